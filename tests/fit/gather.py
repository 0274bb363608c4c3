"""Measures the guesses that good play needs, as data for fit.py.

Usage: gather.py LIBRARY trees [BOARD...] >>trees.tsv
       gather.py LIBRARY games FIRST_SEED LAST_SEED [BOARD...] >>games.tsv

A board is PEGS,COLORS,FLAGS, with the flags of mm_rules. By default, a grid of boards is measured.
Each line is a board, a method, and positions as SECRETS:GUESSES, of which the first is the start.
"""
import ctypes
import math
import random
import sys
from contextlib import closing
from typing import Any, Iterator, NamedTuple

import numpy as np

NO_REPEATS, HARD = 1, 2
AUTO, LOOKAHEAD = 0, 6
MOST_LISTED = 1 << 20
# Smaller boards are proved by every review.
FEWEST_CODES = 100
SAMPLE = 8192
CODE_BYTES = 16

Position = tuple[int, float]


class Board(NamedTuple):
    pegs: int
    colors: int
    flags: int

    def codes(self) -> int:
        return math.perm(self.colors, self.pegs) if self.flags & NO_REPEATS else int(self.colors ** self.pegs)

    def draw_secret(self, rng: random.Random) -> bytes:
        colors = range(self.colors)
        pegs = rng.sample(colors, self.pegs) if self.flags & NO_REPEATS else rng.choices(colors, k=self.pegs)
        return bytes([self.pegs, *pegs]).ljust(CODE_BYTES, b"\0")


def all_boards() -> Iterator[Board]:
    for pegs in range(2, 13):
        for colors in range(2, 17):
            for flags in range(4):
                if colors >= pegs or not flags & NO_REPEATS:
                    yield Board(pegs, colors, flags)


def check(status: int) -> None:
    if status:
        raise RuntimeError(f"The library failed with status {status}.")


class Solver:
    """An mm_solver. A code is the bytes of an mm_code: its length, and then its pegs."""

    def __init__(self, library: ctypes.CDLL, board: Board) -> None:
        self.library = library
        self.handle = ctypes.c_void_p()
        rules = (ctypes.c_uint32 * 13)(board.pegs, board.colors, 0, board.flags)
        check(library.mm_solver_create(rules, ctypes.byref(self.handle)))

    def close(self) -> None:
        self.library.mm_solver_destroy(self.handle)

    def restart(self) -> None:
        while self.library.mm_solver_remove(self.handle, ctypes.c_size_t(0)) == 0:
            pass

    def play(self, guess: bytes, secret: bytes) -> None:
        feedback = ctypes.create_string_buffer(2)
        check(self.library.mm_score(secret, guess, feedback))
        check(self.library.mm_solver_add(self.handle, guess + feedback.raw, None))

    def count(self) -> int:
        count, exact = ctypes.c_uint64(), ctypes.c_bool()
        check(self.library.mm_solver_count(self.handle, ctypes.byref(count), ctypes.byref(exact), None))
        return count.value

    def hint(self) -> bytes:
        hint = (ctypes.c_uint64 * 8)()
        check(self.library.mm_solver_suggest(self.handle, AUTO, hint, None))
        return bytes(hint)[:CODE_BYTES]

    def sample(self) -> Any:
        """The candidates, or a random choice of them, as rows of bytes."""
        capacity, stored = min(self.count(), MOST_LISTED), ctypes.c_size_t()
        codes = ctypes.create_string_buffer(capacity * CODE_BYTES)
        check(self.library.mm_solver_list(self.handle, codes, ctypes.c_size_t(capacity), ctypes.byref(stored), None))
        rows = np.frombuffer(memoryview(codes), np.uint8).reshape(-1, CODE_BYTES)[:stored.value]
        return rows if len(rows) <= SAMPLE else rows[np.random.default_rng(0).integers(len(rows), size=SAMPLE)]

    def look_ahead(self, width: int) -> tuple[bytes, float]:
        """The first guess and the average of lookahead's tree."""
        tree, guess = ctypes.c_void_p(), ctypes.create_string_buffer(CODE_BYTES)
        check(self.library.mm_solver_set_width(self.handle, width))
        check(self.library.mm_solver_tree(self.handle, LOOKAHEAD, None, ctypes.byref(tree), None))
        check(self.library.mm_tree_guess(tree, ctypes.c_size_t(0), guess))
        total = self.library.mm_tree_total(tree)
        self.library.mm_tree_destroy(tree)
        return guess.raw, total / self.count()


def report(board: Board, method: str, positions: list[Position]) -> None:
    print(*board, method, " ".join(f"{count}:{guesses:.3f}" for count, guesses in positions), sep="\t", flush=True)


def measure_tree(solver: Solver, board: Board) -> None:
    """The whole tree, and the subtrees on the way to a few secrets."""
    width = 6 if board.codes() <= 3000 else 3 if board.codes() <= 15000 else 2 if board.codes() <= 170000 else 1
    opening, average = solver.look_ahead(width)
    positions = [(board.codes(), average)]
    rng = random.Random(str(board))
    for _ in range(2):
        secret = board.draw_secret(rng)
        solver.restart()
        solver.play(opening, secret)
        while solver.count() > 2:
            guess, average = solver.look_ahead(width)
            positions.append((solver.count(), average))
            solver.play(guess, secret)
    report(board, f"width-{width}", positions)


def replies(codes: Any, guess: bytes) -> Any:
    """A number for each code's feedback, which is 0 for the win."""
    pegs = np.frombuffer(guess, np.uint8)[1:1 + guess[0]]
    secrets = codes[:, 1:1 + guess[0]]
    black = (secrets == pegs).sum(axis=1)
    shared = sum(np.minimum((secrets == color).sum(axis=1), (pegs == color).sum()) for color in set(pegs))
    return (len(pegs) - black) * CODE_BYTES + len(pegs) - shared


def luck_of(solver: Solver, guess: bytes, secret: bytes) -> float:
    """Roughly the guesses that the feedback saves. It averages zero however rough it is, so adding
    it to the length of a game takes out most of the noise and brings in no bias."""
    sample = replies(solver.sample(), guess)
    shares = np.bincount(sample, minlength=CODE_BYTES ** 2) / len(sample)
    bits = max(1, -sum(share * math.log2(share) for share in shares if share))
    sizes = np.maximum(1, shares * solver.count())
    rest = 2 - 1 / sizes + np.log2((sizes + 7) / 8) / bits
    rest[0] = 0
    reply = replies(np.frombuffer(secret, np.uint8).reshape(1, -1), guess)[0]
    return float(shares @ rest - rest[reply])


def measure_game(solver: Solver, board: Board, opening: bytes, rng: random.Random) -> None:
    """One game by the hints, with its luck taken out."""
    secret = board.draw_secret(rng)
    counts: list[int] = []
    costs: list[float] = []
    solver.restart()
    while True:
        guess = solver.hint() if counts else opening
        counts.append(solver.count())
        costs.append(1 + luck_of(solver, guess, secret))
        if guess == secret:
            break
        solver.play(guess, secret)
    report(board, "hints", [(count, sum(costs[i:])) for i, count in enumerate(counts) if count > 2])


def affords_tree(board: Board) -> bool:
    """Whether the whole tree takes only seconds. The orders of eight colors take minutes."""
    if board.flags & NO_REPEATS and board.pegs >= 8:
        return False
    return board.codes() <= (70000 if board.flags & HARD else 41000)


def is_in_grid_of_games(board: Board) -> bool:
    if board.codes() <= MOST_LISTED:
        return not affords_tree(board)
    return board.pegs in (6, 8, 10, 12) and board.colors in (4, 6, 9, 12, 16)


def measure_games(solver: Solver, board: Board, seeds: range) -> None:
    """Listed boards need the closer fit, so they get more games."""
    opening = solver.hint()
    for seed in seeds:
        rng = random.Random(f"{board} {seed}")
        for _ in range(3 if board.codes() <= MOST_LISTED else 1):
            measure_game(solver, board, opening, rng)


def boards_named(names: list[str]) -> list[Board]:
    return [Board(*map(int, name.split(","))) for name in names]


def main() -> None:
    path, mode, *rest = sys.argv[1:]
    library = ctypes.CDLL(path)
    library.mm_tree_total.restype = ctypes.c_uint64
    if mode == "trees":
        grid = [board for board in all_boards() if board.codes() >= FEWEST_CODES and affords_tree(board)]
        for board in boards_named(rest) or grid:
            with closing(Solver(library, board)) as solver:
                measure_tree(solver, board)
    else:
        seeds = range(int(rest[0]), int(rest[1]) + 1)
        for board in boards_named(rest[2:]) or list(filter(is_in_grid_of_games, all_boards())):
            with closing(Solver(library, board)) as solver:
                measure_games(solver, board, seeds)


if __name__ == "__main__":
    main()
