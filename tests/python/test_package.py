"""The installed package, beside mm-cli. MM_BUILD names the build folder."""

import dataclasses
import json
import os
import pickle
import random
import re
import resource
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import libmastermind as mm
import pytest

ROOT = Path(__file__).resolve().parents[2]
BOARDS = [({}, ""), ({"preset": "super"}, "--preset super"), ({"preset": "box"}, "--preset box"),
          ({"digits": 3}, "--digits 3"), ({"pegs": 3, "colors": 8, "hard": True}, "--pegs 3 --colors 8 --hard"),
          ({"digits": 3, "blanks": True, "guesses": 9}, "--digits 3 --blanks --guesses 9"),
          ({"colors": ["red", "blue", "pink"]}, "--colors red,blue,pink"), ({"symbols": "XYZ"}, "--symbols XYZ"),
          ({"preset": "box", "colors": 5, "blanks": True}, "--preset box --colors 5 --blanks")]


def cli(flags, typed=""):
    return subprocess.run([Path(os.environ["MM_BUILD"], "cli/mm-cli"), *flags.split()], input=typed, text=True,
                          capture_output=True, check=True).stdout


def events(flags, typed=""):
    return [json.loads(line) for line in cli(f"--json {flags}", typed).splitlines()]


def as_json(value):
    """Without what the JSON may leave out."""
    if dataclasses.is_dataclass(value):
        value = vars(value)
    if isinstance(value, dict):
        return {name: as_json(each) for name, each in value.items() if each not in (None, (), []) and name != "event"}
    return [as_json(each) for each in value] if isinstance(value, (list, tuple)) else value


def arguments(rows):
    return " ".join("{}:{},{}".format(*row) for row in rows)


@pytest.mark.parametrize("given, flags", BOARDS)
def test_a_game_is_that_of_the_command_line(given, flags):
    rules = mm.Rules(**given)
    game, solver = mm.Game(rules, seed=7), mm.Solver(rules)
    while game.state == "playing":
        assert game.secret is None
        hint = solver.hint(game)
        typed = "".join(f"{row.guess}\n" for row in game.rows) + "hint\n"
        assert as_json(hint) == as_json(events(f"--seed 7 {flags}", typed)[-2])
        assert solver.count(game) == len(solver.secrets(game.rows)) == hint.left
        assert game.guess(hint.guess) == game.rows[-1][1:]
    assert game.secret == events(f"--seed 7 {flags}", "give up")[-1]["secret"]
    *moves, summary = events(f"review {flags} {arguments(game.rows)}")
    review = solver.review(game)
    assert as_json(review.moves) == [pytest.approx(as_json(move), abs=1e-5) for move in moves]
    assert (review.par, review.lost) == pytest.approx((summary["par"], summary["lost"]), abs=1e-5)
    copy = pickle.loads(pickle.dumps(game))
    assert (copy.rules, copy.rows, str(copy)) == (rules, game.rows, str(game))
    assert {rules} == {eval(repr(rules), vars(mm)), pickle.loads(pickle.dumps(rules)), copy.rules}


@pytest.mark.parametrize("level", [None, "easy", "hard"])
def test_a_puzzle_is_that_of_the_command_line(level):
    rules = mm.Rules(digits=3)
    puzzle = mm.puzzle(rules, seed=1, level=level)
    flags = "puzzle --digits 3 --seed 1 --count 1" + (f" --level {level}" if level else "")
    start, *steps, end = events(flags)
    assert ([row._asdict() for row in puzzle.rows], puzzle.level) == (start["rows"], start["level"])
    reasons = mm.Solver(rules).reasons(puzzle.rows)
    assert (as_json(reasons.steps), reasons.conclusion) == (as_json(steps), end["conclusion"])
    assert puzzle.secret == end["secret"] and f"\n{puzzle}\n" in cli(flags)
    post = mm.read(f"A title\n{puzzle}")
    assert (post.rules, post.rows, post.skipped) == (rules, list(puzzle.rows), (1,))
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle


def test_each_player_gets_each_clue_once():
    *wanted, none, _ = events("--secret BWRG", "PPGG\nPPOO\n" + "clue\n" * 12)[3:]
    wanted = [as_json(clue) for clue in wanted if clue["kind"] != "none"]
    assert none["kind"] == "none" and len(wanted) > 2
    shared = mm.Solver()
    for solver in (lambda: shared, lambda: shared, mm.Solver):
        game, told = mm.Game(secret="BWRG"), []
        game.guess("PPGG"), game.guess("PPOO")
        while clue := solver().clue(game):
            told.append(as_json(clue))
            game = mm.Game.load(game.save())
        assert told == wanted


def test_estimates_are_marked():
    solver = mm.Solver(mm.Rules(pegs=12, colors=16))
    assert solver.secrets().sampled and not mm.Solver().secrets().sampled and mm.Solver().count().exact


@pytest.mark.parametrize("code, use", [
    ("unknown-color", lambda: mm.Game().guess("BWRX")), ("not-text", lambda: mm.Game().guess("BWRG\0B")),
    ("not-text", lambda: mm.score("BWR\ud800", "BWRG")), ("bad-rules", lambda: mm.Rules(pegs=13)),
    ("bad-rules", lambda: mm.Rules(symbols="A" * 99)), ("unknown-name", lambda: mm.Rules("mega")),
    ("bad-argument", lambda: mm.Game(seed=-1)), ("bad-argument", lambda: mm.Solver().count([("BBWW", 256, 0)])),
    ("not-found", lambda: mm.Game().undo()), ("bad-rules", lambda: mm.Solver().hint(mm.Game(mm.Rules("super")))),
    ("contradiction", lambda: mm.Solver().hint(["BBBB:b", "BBBB:bb"])),
    ("unknown-name", lambda: mm.puzzle(level="cruel")),
])
def test_refusals(code, use):
    with pytest.raises(mm.Error) as caught:
        use()
    assert caught.value.code == code and str(caught.value).endswith(".")
    assert pickle.loads(pickle.dumps(caught.value)).code == code


@pytest.mark.parametrize("wrong", [1.5, b"BWRG", object(), [None], [(1, 2, 3)]])
def test_wrong_types(wrong):
    for use in (mm.Game, mm.Game().guess, mm.Game.load, mm.Solver, mm.Solver().hint, mm.puzzle, mm.read,
                lambda it: mm.Game(seed=it), lambda it: mm.Rules(colors=it), lambda it: mm.score(it, it)):
        with pytest.raises(TypeError):
            use(wrong)


def test_generators():
    class Broken(random.Random):
        def randrange(self, stop):
            raise KeyError("broken")

    class Wild(random.Random):
        def randrange(self, stop):
            return stop

    game, twin = mm.Game(rng=random.Random(1)), random.Random(1)
    assert game.guess("".join(game.rules.symbols[twin.randrange(6)] for _ in range(4))).black == 4
    with pytest.raises(KeyError):
        mm.Game(rng=Broken())
    with pytest.raises(mm.Error, match="generator"):
        mm.Game(rng=Wild())


def test_threads_share_a_solver_and_a_game():
    solver, shared = mm.Solver(), mm.Game(secret="BWRG")

    def play(seed):
        game = mm.Game(seed=seed)
        while game.state == "playing":
            game.guess(solver.hint(game).guess)
        shared.guess("BBWW")
        return game.rows, solver.count(shared)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(play, range(300))) == list(map(play, range(300)))
    assert len(shared.rows) == 600


def test_a_fork_gets_a_solver_that_is_free():
    solver = mm.Solver()
    with solver._at([]):
        if (child := os.fork()) == 0:
            signal.alarm(60)
            os._exit(solver.count() != 1296)
    assert os.waitpid(child, 0)[1] == 0


def test_ctrl_c_stops_long_work():
    """The timer can only fire if other threads run. The proof would take far longer."""
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
    solver = mm.Solver(mm.Rules(pegs=4, colors=9))
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        solver.hint(strategy="optimal")
    assert solver.count() == 9**4


def test_nothing_leaks():
    def peak_after(rounds):
        for _ in range(rounds):
            game, solver = mm.Game.load(mm.Game(rules, secret="BW").save()), mm.Solver(rules)
            game.guess("BB"), solver.review(game), solver.reasons(game), solver.clue(game), mm.read("BBWW:b")
            with suppress(mm.Error):
                game.guess("X")
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

    rules = mm.Rules(pegs=2, colors=2)
    if (child := os.fork()) == 0:  # whose peak starts anew
        before = peak_after(500)
        os._exit(peak_after(10_000) - before > 1000)
    assert os.waitpid(child, 0)[1] == 0


@pytest.mark.parametrize("page, index, wanted", [
    ("README.md", 0, "bbbb"), ("docs/python.md", 0, "bbbb"), ("docs/python.md", 1, "white=0)], 1, True)"),
    ("docs/python.md", 2, "wasteful"), ("docs/python.md", 3, '"reasons": ["'),
])
def test_the_manual(page, index, wanted):
    program = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.S)[index]
    output = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert wanted in output
    assert "10_000" not in program or len([json.loads(line) for line in output.splitlines()]) == 10_000
