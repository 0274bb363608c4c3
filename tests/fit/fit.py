"""Fits the model of lib/solver/par.c to the measurements in this folder.

Usage: fit.py

It prints the constants as they stand in par.c, and then the errors on boards that were held out.
The boards of tests/cases/par*.tsv take no part in any fit.
"""
import math
import random
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gather import HARD, MOST_LISTED, NO_REPEATS, Board, Position

HERE = Path(__file__).resolve().parent
FOLDS = 10
# About how far a whole strategy's average lies from the best one's.
TREE_ERROR = 0.025

Vector = NDArray[np.float64]


class Run(NamedTuple):
    """A line of data: a whole strategy, or one game by the hints."""
    is_game: bool
    positions: list[Position]


Runs = dict[Board, list[Run]]


def read_lines(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text().splitlines() if not line.startswith("#")]


def read_runs() -> Runs:
    runs: Runs = defaultdict(list)
    for path in sorted(HERE.glob("*.tsv")):
        for pegs, colors, flags, method, text in read_lines(path):
            pairs = [pair.split(":") for pair in text.split()]
            positions = [(int(secrets), float(guesses)) for secrets, guesses in pairs]
            runs[Board(int(pegs), int(colors), int(flags))].append(Run(method == "hints", positions))
    return dict(runs)


def board_of(options: str) -> Board:
    words = options.replace("--preset bulls-and-cows", "--pegs 4 --colors 10 --no-repeats").split()
    flags = NO_REPEATS * ("--no-repeats" in words) + HARD * ("--hard" in words)
    return Board(int(words[words.index("--pegs") + 1]), int(words[words.index("--colors") + 1]), flags)


def read_held_out() -> dict[Board, float]:
    paths = sorted((HERE.parent / "cases").glob("par*.tsv"))
    return {board_of(line[0]): float(line[1]) for path in paths for line in read_lines(path)}


def best_known(board: Board, runs: list[Run]) -> tuple[float, float]:
    """An average and its standard error. Games count only where no whole strategy is known, and
    their lengths scatter more with more colors."""
    trees = [run.positions[0][1] for run in runs if not run.is_game]
    if trees:
        return min(trees), TREE_ERROR
    scatter = (0.06 + 0.03 * board.colors) / math.sqrt(len(runs))
    return sum(run.positions[0][1] for run in runs) / len(runs), math.hypot(TREE_ERROR, scatter)


def par_terms(board: Board) -> dict[str, list[float]]:
    """As in par_of_all_codes(), by the names of their weights."""
    p, c = board.pegs, board.colors
    hard, distinct = bool(board.flags & HARD), bool(board.flags & NO_REPEATS)
    spare = max(0, c - p)
    groups = {
        "any_board": (True, [1, c, c / p, p, p * math.log2(c), p * p * math.log2(c), p / c ** 2, p / c ** 3]),
        "hard_mode": (hard, [c / p, c * c / p, (c / p) ** 2, c * c / p ** 3, p * c, (p / c) ** 2]),
        "no_repeats": (distinct, [1 / c, p / c, p * p / c, (p / c) ** 2, p * p / (1 + spare), p * (spare == 0)]),
        "both_flags": (hard and distinct, [math.log2(p) * math.log2(board.codes()), math.log2(p) * c]),
    }
    return {name: [term * applies for term in terms] for name, (applies, terms) in groups.items()}


def par_row(board: Board) -> Vector:
    return np.array([term for terms in par_terms(board).values() for term in terms])


def fit_par(runs: Runs) -> Vector:
    """Least squares, in which a board counts by how well it is known."""
    averages, errors = np.array([best_known(board, runs[board]) for board in runs]).T
    rows = np.array([par_row(board) for board in runs])
    return np.array(np.linalg.lstsq(rows / errors[:, None], averages / errors, rcond=None)[0])


def shape_terms(board: Board) -> list[float]:
    """As in shape_by()."""
    p, c = board.pegs, board.colors
    return [1, p, 1 / c, c / p, c / p * bool(board.flags & HARD), p / c * bool(board.flags & NO_REPEATS)]


class Midgames:
    """The positions after the start, as arrays."""

    def __init__(self, runs: Runs, par_weights: Vector) -> None:
        found = [(board, run.is_game, *position)
                 for board in runs for run in runs[board] for position in run.positions[1:]]
        self.terms = np.array([shape_terms(board) for board, *_ in found])
        self.par = np.array([par_row(board) @ par_weights for board, *_ in found])
        self.codes = np.array([board.codes() for board, *_ in found], float)
        self.is_game, self.secrets, self.guesses = np.array([rest for _, *rest in found], float).T

    def errors(self, weights: Vector) -> Vector:
        """Those of mm_guesses_to_expect(), with the knee's weights and then the bend's."""
        for_knee, for_bend = np.split(weights, 2)
        knee, bend = 1 + (self.terms @ for_knee) ** 2, 0.25 + (self.terms @ for_bend) ** 2
        way = np.log2(1 + (self.secrets - 2) / knee) / np.log2(1 + (self.codes - 2) / knee)
        excess = (self.par - (2 - 1 / self.codes)) * way / (way + bend * (1 - way))
        return np.array(2 - 1 / self.secrets + excess - self.guesses)


def fit_shape(midgames: Midgames) -> Vector:
    """Gauss-Newton with short steps. One game says less about a position than its whole subtree."""
    trust = 1 - midgames.is_game / 2
    weights = np.array([2, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0], float)
    for _ in range(200):
        errors = midgames.errors(weights)
        slopes = np.array([(midgames.errors(weights + nudge) - errors) / 1e-6 for nudge in np.eye(len(weights)) * 1e-6])
        weights -= np.linalg.lstsq((slopes * trust).T, errors * trust, rcond=None)[0] / 4
    return weights


def print_constants(par_weights: Vector, shape_weights: Vector) -> None:
    sizes = {name: len(terms) for name, terms in par_terms(Board(4, 6, 0)).items()}
    sizes |= dict.fromkeys(["knee_weights", "bend_weights"], len(shape_weights) // 2)
    weights = iter([*par_weights, *shape_weights])
    for name, size in sizes.items():
        print(f"static const double {name}[] = {{{', '.join(f'{next(weights):.6g}' for _ in range(size))}}};")


def print_errors(title: str, errors: list[float], bound: float) -> None:
    sizes = np.abs(errors)
    print(f"{title}: {len(sizes)}, mean error {sizes.mean():.3f}, worst {sizes.max():.3f}, "
          f"{(sizes > bound).sum()} beyond {bound}")


def cross_validate(runs: Runs) -> None:
    """Predicts each board by a fit that leaves it out, along with a tenth of the others."""
    boards = sorted(runs)
    random.Random(0).shuffle(boards)
    pars: dict[tuple[bool, bool], list[float]] = defaultdict(list)
    curves: dict[bool, list[float]] = defaultdict(list)
    for fold in range(FOLDS):
        left_out = {board: runs[board] for board in boards[fold::FOLDS]}
        others = {board: runs[board] for board in boards if board not in left_out}
        weights = fit_par(others)
        for board in left_out:
            kind = (board.codes() > MOST_LISTED, all(run.is_game for run in runs[board]))
            pars[kind].append(float(par_row(board) @ weights) - best_known(board, runs[board])[0])
        midgames = Midgames(left_out, weights)
        for is_game, error in zip(midgames.is_game, midgames.errors(fit_shape(Midgames(others, weights)))):
            curves[bool(is_game)].append(error)
    for (large, by_games), errors in sorted(pars.items()):
        title = f"{'Larger' if large else 'Listed'} boards, against {'a few games' if by_games else 'a strategy'}"
        print_errors(title, errors, 0.25 if large else 0.1)
    for by_games, errors in sorted(curves.items()):
        print_errors(f"Later positions, against {'one game' if by_games else 'a strategy'}", errors, 0.25)


def main() -> None:
    held_out = read_held_out()
    runs = {board: lines for board, lines in read_runs().items() if board not in held_out}
    weights = fit_par(runs)
    print_constants(weights, fit_shape(Midgames(runs, weights)))
    print(f"\nFitted to {len(runs)} boards. Held out:")
    for board, average in held_out.items():
        par = par_row(board) @ weights
        print(f"{board}: par {par:.3f}, known {average:.3f}, error {par - average:+.3f}")
    print("\nCross-validation:")
    cross_validate(runs)


if __name__ == "__main__":
    main()
