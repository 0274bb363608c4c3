"""Making puzzles, and reading them."""

from dataclasses import dataclass
from functools import cached_property

from ._calls import call, check, encoded, number_named, unsigned, written
from ._game import row_of
from ._native import ffi, lib
from ._results import Post, Row
from ._rules import Rules, rules_or_classic
from ._solver import Solver


@dataclass(frozen=True)
class Puzzle:
    """Rows that leave exactly one secret. str() gives them as on a sheet."""
    rules: Rules
    seed: int
    rows: tuple[Row, ...]
    secret: str

    @cached_property
    def level(self) -> str | None:
        """One of "easy", "medium" and "hard", or None on a board that is too large to tell."""
        return Solver(self.rules).reasons(self).level

    def __str__(self) -> str:
        clues = (written(lib.mm_feedback_describe, self.rules._c, [row[1:]]) for row in self.rows)
        return "\n".join(f"  {i}. {row.guess}: {clue}" for i, (row, clue) in enumerate(zip(self.rows, clues), 1))


def puzzle(rules: Rules | None = None, *, seed: int | None = None, level: str | None = None) -> Puzzle:
    """The puzzle of a seed, which is the same in every release. `level` is "easy", "medium" or "hard"."""
    board, number = rules_or_classic(rules), ffi.new("uint64_t *")
    rows, count, secret = ffi.new("mm_row[]", lib.MM_MAX_PUZZLE_ROWS), ffi.new("size_t *"), ffi.new("mm_code *")
    if seed is None:
        check(lib.mm_random_seed(number))
    else:
        number[0] = unsigned("seed", seed, 64)
    if level is None:
        call(lib.mm_puzzle_make, board._c, number[0], rows, count)
        check(lib.mm_seed_secret(board._c, number[0], secret))
    else:
        grade = number_named(lib.mm_level_name, lib.MM_LEVEL_EASY, level)
        call(lib.mm_puzzle_make_graded, board._c, number[0], grade, rows, count, secret)
    made = Puzzle(board, number[0], tuple(row_of(board, row) for row in rows[0:count[0]]), board._write(secret))
    if level:
        vars(made)["level"] = level
    return made


def read(text: str, rules: Rules | None = None) -> Post:
    """The rules and the rows of a puzzle as it was posted, or of a table. Without rules, the rows choose them."""
    data, made = encoded(text), ffi.new("mm_post **")
    try:
        call(lib.mm_post_read, ffi.NULL if rules is None else rules_or_classic(rules)._c, data, len(data), made)
        found = made[0]
        board = Rules._of(ffi.addressof(found.rules))
        post = Post((board, [row_of(board, row) for row in found.rows[0:found.count]]))
        post.skipped = tuple(found.skipped[0:found.skipped_count])
        return post
    finally:
        lib.mm_post_destroy(made[0])
