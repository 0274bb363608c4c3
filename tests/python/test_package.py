"""The installed package, beside mm-cli. MM_BUILD names the build folder."""

import array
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
from collections import Counter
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
    reasons = mm.Solver(rules).reasons(puzzle)
    assert (as_json(reasons.steps), reasons.conclusion) == (as_json(steps), end["conclusion"])
    assert puzzle.secret == end["secret"] and f"\n{puzzle}\n" in cli(flags)
    post = mm.read(f"A title\n{puzzle}")
    assert (post.rules, post.rows, post.skipped) == (rules, list(puzzle.rows), (1,))
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle
    assert json.loads(json.dumps(dataclasses.asdict(puzzle)))["rules"]["symbols"] == "0123456789"


def test_a_code_may_be_color_indices():
    game = mm.Game(secret=(0, 1, 2, 3))
    assert game.guess([0, 0, 1, 1]) == mm.score(range(4), array.array("b", [0, 0, 1, 1])) == (1, 1)
    assert game.rows[0].guess == "BBWW" and mm.Solver().count([([0, 0, 1, 1], 1, 1)]) == 208


def test_parts_and_ranks_agree_with_plain_scoring():
    solver, rows = mm.Solver(), ["BBWW:bw"]
    parts = solver.parts(rows, "BRRG")
    assert parts == Counter(mm.score(secret, "BRRG") for secret in solver.secrets(rows)) and parts.exact
    ranked = solver.rank(rows, "knuth", count=10**9)
    assert len(ranked) == 1296 and ranked[0].guess == solver.hint(rows, "knuth").guess
    assert [each.cost for each in ranked] == sorted(max(solver.parts(rows, each.guess).values()) for each in ranked)
    assert [each.possible for each in ranked].count(True) == 208 and len(solver.rank(rows, "entropy", count=5)) == 5
    assert not mm.Solver(mm.Rules(pegs=12, colors=16)).parts([], range(12)).exact


def test_rules_tell_their_names_and_flags():
    box, lock = mm.Rules("box", hard=True, blanks=True), mm.Rules("bulls-and-cows")
    assert box.names == ("red", "green", "blue", "yellow", "black", "white", "empty") and lock.names is None
    assert (box.hard, box.no_repeats, lock.hard, lock.no_repeats) == (True, False, False, True)


def test_only_hints_and_ranks_need_the_same_limit():
    game, solver = mm.Game(mm.Rules(guesses=10), secret="BWRG"), mm.Solver()
    game.guess("BBWW")
    assert solver.count(game) == sum(solver.parts(game, "BRRG").values()) == solver.review(game).moves[0].after == 208
    for ask in solver.hint, solver.rank:
        with pytest.raises(mm.Error, match="guesses=0.*guesses=10"):
            ask(game)
    with pytest.raises(mm.Error, match="hard=False.*hard=True"):
        solver.count(mm.Game(mm.Rules(hard=True)))


def test_a_bad_row_is_named_and_a_contradiction_has_fixes():
    for rows in ["BBWW:-", "BBWX:b"], ["BBWW:-", ("BBW", 1, 0)], ["BBWW:-", ("RRGG", 3, 1)], ["BBWW:-", "BBBB:b"]:
        with pytest.raises(mm.Error) as caught:
            mm.Solver().count(rows)
        assert caught.value.line == 2
    assert caught.value.fixes == pickle.loads(pickle.dumps(caught.value)).fixes
    assert caught.value.fixes[:3] == ((2, 0, 0), (1, 0, 1), (1, 1, 0))
    assert caught.value.fixes[0].row == 2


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
    ("unknown-name", lambda: mm.puzzle(level="cruel")), ("bad-rules", lambda: mm.Rules(pegs=4, digits=3)),
    ("unknown-color", lambda: mm.Game().guess([0, 1, 2, 6])), ("unknown-color", lambda: mm.score([-1] * 4, "BBBB")),
    ("wrong-length", lambda: mm.Game().guess([0] * 20)), ("bad-argument", lambda: mm.Solver().rank(count=0)),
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


def test_a_fork_gets_games_that_another_thread_was_using():
    game, stop = mm.Game(secret="BWRG"), threading.Event()

    def play():
        while not stop.is_set():
            game.guess("BBWW"), game.undo()

    with ThreadPoolExecutor() as pool:
        pool.submit(play)
        try:
            for _ in range(50):
                if (child := os.fork()) == 0:
                    signal.alarm(20)
                    os._exit(game.guess("BWRG").black != 4)
                assert os.waitpid(child, 0)[1] == 0
        finally:
            stop.set()


def test_the_interpreter_ends_while_a_thread_is_in_the_solver():
    program = """import threading, time, libmastermind as mm
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.1)
slow = Slow()
threading.Thread(target=mm.Solver(mm.Rules(colors=9)).hint, args=((), "optimal"), daemon=True).start()
time.sleep(0.05)"""
    assert [subprocess.run([sys.executable, "-c", program]).returncode for _ in range(15)] == [0] * 15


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
    ("README.md", 0, "bbbb"), ("docs/python.md", 0, "bbbb"), ("docs/python.md", 1, "wasteful"),
    ("docs/python.md", 1, "(-1.0, False)\n(1.0, False)\n(0.0, False)\n"), ("examples/python/README.md", 0, "bbbb"),
    ("docs/python.md", 2, '"reasons": ["'),
])
def test_the_manual(page, index, wanted):
    program = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.S)[index]
    output = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert wanted in output
    assert "10_000" not in program or len([json.loads(line) for line in output.splitlines()]) == 10_000
