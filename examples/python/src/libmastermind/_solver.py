"""The codebreaker."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields
from functools import cache
from itertools import compress
from threading import Lock, get_ident, main_thread
from typing import Any, Protocol

from ._calls import Error, Fix, call, check, items, line, number_named, refusal, text_of, unsigned, written
from ._game import FEEDBACKS, Game, row_of
from ._native import ffi, lib
from ._results import Clue, Count, Fact, Hint, Move, Part, Parts, Ranked, Reasons, Review, Row, Secrets, Step
from ._rules import Code, Rules, rules_or_classic


class HasRows(Protocol):
    """A game, a puzzle or a post."""

    @property
    def rules(self) -> Rules: ...

    @property
    def rows(self) -> Iterable[Row]: ...


Rows = Iterable[tuple[Code, int, int] | str]
Position = HasRows | Rows
KINDS = {lib.MM_CLUE_OUT: "out", lib.MM_CLUE_IN: "in", lib.MM_CLUE_SETTLED: "settled",
         lib.MM_CLUE_NOT_AT: "not-at", lib.MM_CLUE_AT_MOST: "at-most"}


def pack(rules: Rules, rows: Rows) -> Any:
    given = list(rows)
    if isinstance(rows, str) or not all(isinstance(row, str) or (isinstance(row, (tuple, list)) and len(row) == 3)
                                        for row in given):
        raise TypeError('expected a game, or a list of rows such as [("BBWW", 1, 1)] or ["BBWW:bw"]')
    packed = ffi.new("mm_row[]", len(given))
    for index, row in enumerate(given):
        try:
            if isinstance(row, str):
                call(lib.mm_row_parse, rules._c, line(row), packed + index)
            else:
                code = rules._read(row[0])
                packed[index] = code[0], (unsigned("black", row[1], 8), unsigned("white", row[2], 8))
        except Error as fault:
            raise Error(fault.message, fault.code, index + 1) from None
    return packed


def set_rows(solver: Any, rows: Any) -> None:
    """A contradiction comes with its fixes."""
    error, made = ffi.new("mm_error *"), ffi.new("mm_conflict **")
    status = lib.mm_solver_set_rows(solver, rows, len(rows), error)
    if status != lib.MM_ERR_CONTRADICTION:
        return check(status, error)
    row, fixes = ffi.new("size_t *"), list[Fix]()
    try:
        call(lib.mm_solver_set_rows, solver, ffi.NULL, 0)
        call(lib.mm_solver_explain_rows, solver, rows, len(rows), made)
        for feedback in items("mm_feedback *", lambda at, item: bool(lib.mm_conflict_fix(made[0], at, row, item))):
            fixes.append(Fix(row[0] + 1, feedback.black, feedback.white))
    finally:
        lib.mm_conflict_destroy(made[0])
    raise Error(text_of(error.message), text_of(lib.mm_status_string(status)), error.line, tuple(fixes))


def check_rules(theirs: Rules, ours: Rules, with_limit: bool) -> None:
    names = [each.name for each in fields(Rules) if with_limit or each.name != "guesses"]
    for name in names:
        if getattr(theirs, name) != getattr(ours, name):
            raise refusal(lib.MM_ERR_RULES, f"The solver has {name}={getattr(ours, name)!r}, "
                                            f"but these rows are under {name}={getattr(theirs, name)!r}.")


@cache
def strategy_named(name: str) -> int:
    return int(lib.MM_STRATEGY_AUTO) if name == "auto" else number_named(lib.mm_strategy_name, 0, name)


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

    Each question takes a game, a puzzle, or a list of rows like ("BBWW", 1, 1) and "BBWW:bw".
    Only hints and ranks depend on the guess limit, so the other questions take a game with any.
    Threads take turns at one solver.
    """

    def __init__(self, rules: Rules | None = None) -> None:
        self._rules = rules_or_classic(rules)
        self._with_limit: dict[int, Solver] = {}
        self._open()

    def _open(self) -> None:
        made = ffi.new("mm_solver **")
        check(lib.mm_solver_create(self._rules._c, made))
        self._state = ffi.gc(made[0], lib.mm_solver_destroy), Lock(), os.getpid()

    @property
    def rules(self) -> Rules:
        """The board."""
        return self._rules

    def _serving(self, position: Any, needs_limit: bool) -> "Solver":
        """This one, or its twin for a game with another limit."""
        rules = getattr(position, "rules", self._rules)
        if rules is self._rules or rules == self._rules:
            return self
        check_rules(rules, self._rules, needs_limit)
        return self._with_limit.get(rules.guesses) or self._with_limit.setdefault(rules.guesses, Solver(rules))

    @contextmanager
    def _at(self, position: Any, needs_limit: bool = False) -> Iterator[Any]:
        serving = self._serving(position, needs_limit)
        rows = None if isinstance(position, Game) else pack(self._rules, getattr(position, "rows", position))
        solver, lock, process = serving._state
        if process != os.getpid():  # a fork may have caught another thread in the middle of its work
            ffi.gc(solver, None)
            serving._open()
            solver, lock, process = serving._state
        with lock:
            # Only the main thread gets Ctrl-C. A callback on another would crash an interpreter that is ending.
            on_progress = lib.keep_going if get_ident() == main_thread().ident else ffi.NULL
            lib.mm_solver_set_progress(solver, on_progress, ffi.NULL)
            if rows is None:
                with position._lock:
                    call(lib.mm_solver_set_game, solver, position._c)
            else:
                set_rows(solver, rows)
            yield solver

    def hint(self, position: Position = (), strategy: str = "auto") -> Hint:
        """The best next guess, or that of a strategy such as "knuth"."""
        hint = ffi.new("mm_hint *")
        with self._at(position, needs_limit=True) as solver:
            call(lib.mm_solver_suggest, solver, strategy_named(strategy), hint)
        return Hint(self._rules._write(hint.guess), hint.left, hint.exact, hint.possible, hint.proved, hint.sampled,
                    lib.mm_hint_wins(hint) or None)

    def rank(self, position: Position = (), strategy: str = "auto", count: int = 10) -> list[Ranked]:
        """Up to `count` of the best guesses by a strategy, the best first."""
        if unsigned("count", count, 64) == 0:
            raise refusal(lib.MM_ERR_ARGUMENT, "count=0 is out of range.")
        room = min(count, self._rules.colors ** self._rules.pegs, lib.MM_MAX_LISTED)
        ranked, stored = ffi.new("mm_ranked[]", room), ffi.new("size_t *")
        with self._at(position, needs_limit=True) as solver:
            call(lib.mm_solver_rank, solver, strategy_named(strategy), ranked, room, stored)
        return [Ranked(self._rules._write(each.guess), each.cost, each.possible, each.exact)
                for each in ranked[0:stored[0]]]

    def parts(self, position: Position, guess: Code) -> Parts:
        """How a guess splits the secrets that fit. Feedback that none of them gives is left out."""
        code, split = self._rules._read(guess), ffi.new("mm_parts *")
        with self._at(position) as solver:
            call(lib.mm_solver_split, solver, code, split)
        sizes = ffi.unpack(ffi.cast("uint64_t *", split.secrets), self._rules.pegs * (lib.MM_MAX_PEGS + 1) + 1)
        parts = Parts(compress(zip(FEEDBACKS, sizes), sizes))
        parts.exact = split.exact
        return parts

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
                # The long part is done first, so that other games need not wait for it.
                call(lib.mm_solver_possible, solver, ffi.new("uint32_t[]", lib.MM_MAX_PEGS), ffi.new("bool *"))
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
