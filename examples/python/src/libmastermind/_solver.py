"""The codebreaker."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any

from ._calls import call, check, items, line, number_named, text_of, unsigned, written
from ._game import Game, row_of
from ._native import ffi, lib
from ._results import Clue, Count, Fact, Hint, Move, Part, Reasons, Review, Secrets, Step
from ._rules import Rules, rules_or_classic

Position = Game | Iterable[tuple[str, int, int] | str]
KINDS = {lib.MM_CLUE_OUT: "out", lib.MM_CLUE_IN: "in", lib.MM_CLUE_SETTLED: "settled",
         lib.MM_CLUE_NOT_AT: "not-at", lib.MM_CLUE_AT_MOST: "at-most"}


def pack(rules: Rules, rows: Iterable[tuple[str, int, int] | str]) -> Any:
    given = list(rows)
    if isinstance(rows, str) or not all(isinstance(row, str) or (isinstance(row, (tuple, list)) and len(row) == 3)
                                        for row in given):
        raise TypeError('expected a game, or a list of rows such as [("BBWW", 1, 1)] or ["BBWW:bw"]')
    packed = ffi.new("mm_row[]", len(given))
    for index, row in enumerate(given):
        if isinstance(row, str):
            call(lib.mm_row_parse, rules._c, line(row), packed + index)
        else:
            guess, black, white = row
            code = rules._read(guess)
            packed[index] = code[0], (unsigned("black", black, 8), unsigned("white", white, 8))
    return packed


def fact_of(rules: Rules, clue: Any) -> Fact:
    kind, count = KINDS[clue.kind], lib.mm_clue_count(clue)
    return Fact(kind, rules.symbols[clue.color], clue.peg + 1 if kind in ("settled", "not-at") else None,
                count if kind == "at-most" or count > 1 else None)


def parts_of(rules: Rules, part: Any) -> Iterator[Part]:
    while part:
        yield Part(row=None if part.row == lib.MM_NO_ROW else part.row + 1,
                   uses=tuple(fact_of(rules, part.uses + i) for i in range(part.use_count)),
                   facts=tuple(fact_of(rules, part.facts + i) for i in range(part.fact_count)),
                   suppose=fact_of(rules, part.supposed) if part.supposed else None,
                   parts=tuple(parts_of(rules, part.parts)))
        part = part.next


def step_of(rules: Rules, reasons: Any, step: int) -> Step:
    return Step(rows=tuple(row[0] + 1 for row in items("size_t *", lib.mm_reasons_row, reasons, step)),
                facts=tuple(fact_of(rules, fact) for fact in items("mm_clue *", lib.mm_reasons_fact, reasons, step)),
                message=written(lib.mm_reasons_render, reasons, step),
                parts=tuple(parts_of(rules, lib.mm_reasons_parts(reasons, step))))


def move_of(rules: Rules, turn: int, move: Any) -> Move:
    return Move(turn, *row_of(rules, move.row), before=move.before, after=move.after, total=move.total,
                expected=move.expected, best_guess=rules._write(move.best), best_total=move.best_total,
                best_expected=move.best_expected, luck=move.luck, possible=move.possible,
                ruled_out_by=None if move.possible else move.ruled_out_by + 1,
                verdict=text_of(lib.mm_move_verdict(move)), exact=move.exact, counted=move.counted)


class Solver:
    """Answers questions about any number of games under its rules, and gets faster as it goes.

    Each question takes a game, or a list of rows like ("BBWW", 1, 1) and "BBWW:bw".
    Threads take turns at one solver.
    """

    def __init__(self, rules: Rules | None = None) -> None:
        self._rules = rules_or_classic(rules)
        self._open()

    def _open(self) -> None:
        made = ffi.new("mm_solver **")
        check(lib.mm_solver_create(self._rules._c, made))
        check(lib.mm_solver_set_progress(made[0], lib.keep_going, ffi.NULL))
        self._parts = ffi.gc(made[0], lib.mm_solver_destroy), Lock(), os.getpid()

    @property
    def rules(self) -> Rules:
        """The board."""
        return self._rules

    @contextmanager
    def _at(self, position: Position) -> Iterator[Any]:
        rows = [] if isinstance(position, Game) else pack(self._rules, position)
        solver, lock, process = self._parts
        if process != os.getpid():  # a fork may have caught another thread in the middle of its work
            ffi.gc(solver, None)
            self._open()
            solver, lock, process = self._parts
        with lock:
            if isinstance(position, Game):
                with position._lock:
                    call(lib.mm_solver_set_game, solver, position._c)
            else:
                call(lib.mm_solver_set_rows, solver, rows, len(rows))
            yield solver

    def hint(self, position: Position = (), strategy: str = "auto") -> Hint:
        """The best next guess, or that of a strategy such as "knuth"."""
        hint = ffi.new("mm_hint *")
        number = lib.MM_STRATEGY_AUTO if strategy == "auto" else number_named(lib.mm_strategy_name, 0, strategy)
        with self._at(position) as solver:
            call(lib.mm_solver_suggest, solver, number, hint)
        return Hint(self._rules._write(hint.guess), hint.left, hint.exact, hint.possible, hint.proved, hint.sampled,
                    lib.mm_hint_wins(hint) or None)

    def count(self, position: Position = ()) -> Count:
        """How many secrets fit."""
        number, exact = ffi.new("uint64_t *"), ffi.new("bool *")
        with self._at(position) as solver:
            call(lib.mm_solver_count, solver, number, exact)
        count = Count(number[0])
        count.exact = exact[0]
        return count

    def secrets(self, position: Position = ()) -> Secrets:
        """The secrets that fit, in order."""
        stored, sampled = ffi.new("size_t *"), ffi.new("bool *")
        with self._at(position) as solver:
            call(lib.mm_solver_list, solver, ffi.NULL, 0, stored)
            codes = ffi.new("mm_code[]", stored[0])
            call(lib.mm_solver_list, solver, codes, len(codes), stored)
            call(lib.mm_solver_sampled, solver, sampled)
        secrets = Secrets(map(self._rules._write, codes))
        secrets.sampled = sampled[0]
        return secrets

    def clue(self, position: Position) -> Clue | None:
        """A clue that the game has not had, or None. Rows remember nothing, and always get their first."""
        clue, error = ffi.new("mm_clue *"), ffi.new("mm_error *")
        with self._at(position) as solver:
            if isinstance(position, Game):
                with position._lock:
                    status = lib.mm_game_next_clue(position._c, solver, clue, error)
            else:
                status = lib.mm_solver_clue(solver, 0, clue, error)
            if status == lib.MM_ERR_NOT_FOUND:
                return None
            check(status, error)
            rows, count = ffi.new("size_t[]", lib.mm_solver_turns(solver)), ffi.new("size_t *")
            exact = ffi.new("bool *")
            call(lib.mm_solver_clue_rows, solver, clue, rows, len(rows), count, exact)
        fact = fact_of(self._rules, clue)
        return Clue(fact.kind, fact.color, fact.peg, text_of(clue.message),
                    tuple(row + 1 for row in rows[0:count[0]]), exact[0])

    def review(self, position: Position) -> Review:
        """Grades each guess, and tells skill from luck."""
        made, summary = ffi.new("mm_review **"), ffi.new("mm_summary *")
        try:
            with self._at(position) as solver:
                call(lib.mm_solver_review, solver, made)
            check(lib.mm_review_summary(made[0], summary))
            moves = enumerate(items("mm_move *", lib.mm_review_move, made[0]), 1)
            return Review(tuple(move_of(self._rules, turn, move) for turn, move in moves), summary.turns, summary.par,
                          summary.lost, summary.luck, summary.remaining, summary.exact,
                          written(lib.mm_review_render, made[0], 0))
        finally:
            lib.mm_review_destroy(made[0])

    def reasons(self, position: Position) -> Reasons:
        """What the rows prove, step by step."""
        made = ffi.new("mm_reasons **")
        try:
            with self._at(position) as solver:
                call(lib.mm_solver_reasons, solver, made)
            reasons, steps = made[0], lib.mm_reasons_steps(made[0])
            level = lib.mm_level_name(lib.mm_reasons_level(reasons))
            return Reasons(tuple(step_of(self._rules, reasons, step) for step in range(steps)),
                           written(lib.mm_reasons_render, reasons, steps), lib.mm_reasons_exact(reasons),
                           text_of(level) if level else None)
        finally:
            lib.mm_reasons_destroy(made[0])

    def __repr__(self) -> str:
        return f"Solver({self._rules!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._rules,)
