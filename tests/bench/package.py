"""The Python package beside plain Python and beside C. Usage: package.py CALLS, the program of calls.c"""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

import libmastermind as mm

Item = TypeVar("Item")


def plain_score(secret: str, guess: str) -> tuple[int, int]:
    black = sum(ours == theirs for ours, theirs in zip(secret, guess))
    return black, sum(min(secret.count(color), guess.count(color)) for color in set(guess)) - black


def seconds(work: Callable[[Item], object], items: Sequence[Item]) -> float:
    start = time.process_time()
    for item in items:
        work(item)
    return time.process_time() - start


def secret_of(rules: mm.Rules, seed: int) -> str:
    game = mm.Game(rules, seed=seed)
    game.resign()
    return game.secret or ""


def random_game(rules: mm.Rules, seed: int) -> mm.Game:
    game = mm.Game(rules, seed=seed)
    for turn in (1, 2, 3):
        if game.state == "playing":
            game.guess(secret_of(rules, turn << 32 | seed))
    return game


def time_guesses() -> None:
    guesses = [code for code in mm.Solver().secrets() if code != "BWRG"] * 7
    ours = min(seconds(mm.Game(secret="BWRG").guess, guesses) for _ in range(20))
    plain = min(seconds(lambda guess: plain_score("BWRG", guess), guesses) for _ in range(20))
    print(f"classic guess: {ours / len(guesses) * 1e6:.2f} us, {ours / plain:.2f}x scoring in plain Python")


def time_questions(preset: str, count: int) -> None:
    rules = mm.Rules(preset)
    games = [random_game(rules, seed) for seed in range(count)]
    native = subprocess.run([sys.argv[1], preset, str(count)], capture_output=True, check=True).stdout.split()
    ours = {"hint": seconds(lambda game: mm.Solver(rules).hint(game), games),
            "review": seconds(lambda game: mm.Solver(rules).review(game), games),
            "rank": seconds(lambda game: mm.Solver(rules).rank(game, "entropy", count=5), games),
            "split": seconds(lambda game: mm.Solver(rules).parts(game, range(rules.pegs)), games),
            "puzzle": seconds(lambda seed: mm.puzzle(rules, seed=seed, level="medium"), range(count))}
    for (name, spent), in_c in zip(ours.items(), native):
        print(f"{preset} {name}: {spent / count * 1000:.3f} ms, {spent / float(in_c):.2f}x C", flush=True)


if __name__ == "__main__":
    time_guesses()
    time_questions("classic", 100)
    time_questions("super", 50)
