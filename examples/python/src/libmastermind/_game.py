"""The game."""

import os
from threading import RLock
from typing import Any, Protocol

from ._calls import call, check, encoded, items, refusal, unsigned, written
from ._native import ffi, lib
from ._results import Feedback, Row, State
from ._rules import Code, Rules, rules_or_classic

STATES: dict[int, State] = {lib.MM_PLAYING: "playing", lib.MM_WON: "won", lib.MM_LOST: "lost"}
FEEDBACKS = [Feedback(black, white) for black in range(lib.MM_MAX_PEGS + 1) for white in range(lib.MM_MAX_PEGS + 1)]
play_text = lib.play_text


class Generator(Protocol):
    def randrange(self, stop: int, /) -> int: ...


def row_of(rules: Rules, row: Any) -> Row:
    return Row(rules._write(row.guess), row.feedback.black, row.feedback.white)


def score(secret: Code, guess: Code, rules: Rules | None = None) -> Feedback:
    """The feedback that a guess gets, on the classic board unless rules are given."""
    board, feedback = rules_or_classic(rules), ffi.new("mm_feedback *")
    check(lib.mm_score(board._read(secret), board._read(guess), feedback))
    return Feedback(feedback.black, feedback.white)


class Game:
    """A game whose secret comes from one of `seed`, `secret` and `rng`, or else from the system."""
    # Every call of the library lets other threads run. The calls are brief, so one lock serves all games, and a
    # fork can wait until none is half changed.
    _lock = RLock()
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release)

    def __init__(self, rules: Rules | None = None, *, seed: int | None = None, secret: Code | None = None,
                 rng: Generator | None = None) -> None:
        if sum(source is not None for source in (seed, secret, rng)) > 1:
            raise TypeError("give only one of seed, secret and rng")
        board, made = rules_or_classic(rules), ffi.new("mm_game **")
        if seed is not None:
            check(lib.mm_game_create_seeded(board._c, unsigned("seed", seed, 64), made))
        elif secret is not None:
            code = board._read(secret)
            call(lib.mm_secret_check, board._c, code)
            check(lib.mm_game_create_with_secret(board._c, code, made))
        elif rng is not None:
            user = ffi.new_handle(rng)
            check(lib.mm_game_create(board._c, ffi.new("mm_rng *", [lib.draw_below, user]), made))
        else:
            check(lib.mm_game_create(board._c, ffi.NULL, made))
        self._adopt(board, made[0])

    def _adopt(self, rules: Rules, game: Any) -> None:
        self._rules, self._c = rules, ffi.gc(game, lib.mm_game_destroy)
        self._error = ffi.new("mm_error *")

    @classmethod
    def load(cls, text: str) -> "Game":
        """A game from the text of save(), or of a file that mm-cli saved."""
        data, made, game = encoded(text), ffi.new("mm_game **"), cls.__new__(cls)
        call(lib.mm_game_load, data, len(data), made)
        game._adopt(Rules._of(lib.mm_game_rules(made[0])), made[0])
        return game

    def save(self) -> str:
        """The whole game as text. It gives the secret away to anyone who tries."""
        with self._lock:
            return written(lib.mm_game_save, self._c)

    def guess(self, code: Code) -> Feedback:
        """Plays a guess. One that is refused costs no turn."""
        data = encoded(self._rules._text(code))
        with self._lock:
            reply: int = play_text(self._c, data, len(data), self._error)
            if reply < 0:
                check(-reply, self._error)
        return FEEDBACKS[reply]

    def undo(self) -> None:
        """Takes back the last row."""
        with self._lock:
            status = lib.mm_game_undo(self._c)
        if status == lib.MM_ERR_NOT_FOUND:
            raise refusal(status, "There is no guess to undo.")
        check(status)

    def resign(self) -> None:
        """Ends the game as lost."""
        with self._lock:
            check(lib.mm_game_resign(self._c))

    @property
    def rules(self) -> Rules:
        """The board."""
        return self._rules

    @property
    def rows(self) -> list[Row]:
        """A copy of the rows, the oldest first."""
        with self._lock:
            return [row_of(self._rules, row) for row in items("mm_row *", lib.mm_game_row, self._c)]

    @property
    def state(self) -> State:
        """One of "playing", "won" and "lost"."""
        with self._lock:
            return STATES[lib.mm_game_state(self._c)]

    @property
    def secret(self) -> str | None:
        """None while the game goes on."""
        code = ffi.new("mm_code *")
        with self._lock:
            return None if lib.mm_game_secret(self._c, code) else self._rules._write(code)

    def __str__(self) -> str:
        with self._lock:
            return written(lib.mm_game_render, self._c, 0).rstrip("\n")

    def __repr__(self) -> str:
        return f"<Game {self.state}, rows={len(self.rows)}, {self._rules!r}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).load, (self.save(),)
