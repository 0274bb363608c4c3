"""The record, over random histories that are played on a terminal with a calendar of our own."""

import datetime
import json
import os
import pty
import random
import re
import shutil
import subprocess

from support import BUILD, ENV, ROOT, Case

PROGRAM = BUILD / "tests/cli/mm-cli-fake-clock"
BOARDS = [(), ("--preset", "box")]


class Model:
    """The rules of the record, as docs/history.md states them. A game is its rules and its seed or day."""

    def __init__(self):
        self.begun, self.results = {}, {}

    def stats(self, rules, today):
        results = {game: result for (board, game), result in self.results.items() if board == rules}
        wins = [result for result in results.values() if result]
        run = "".join("w" if result else " " for result in results.values())
        days = {game: "w" if result else " " for game, result in results.items()
                if isinstance(game, datetime.date) and self.begun[rules, game] == game <= today}
        calendar = "".join(days.get(today - datetime.timedelta(back), " " if back else "") for back in range(200))
        longest = max((guesses for guesses, _ in wins), default=0)
        return {"event": "stats", "played": len(results), "won": len(wins), "aided": sum(aided for _, aided in wins),
                "streak": len(run.split(" ")[-1]), "best_streak": max(map(len, run.split(" "))),
                "histogram": [sum(guesses == i + 1 for guesses, _ in wins) for i in range(longest)],
                "daily_streak": len(calendar.split(" ")[0]), "best_daily_streak": max(map(len, calendar.split(" ")))}


class Record(Case):
    today = datetime.date(2028, 2, 20)

    def clock(self):
        return {"TZ": "UTC", "TERM": "dumb", "MM_NOW": str((self.today - datetime.date(1970, 1, 1)).days * 86400)}

    def ask(self, *arguments, typed=""):
        lines = self.call([PROGRAM, "--json", *arguments], typed, env=self.clock()).stdout.splitlines()
        return json.loads(lines[-1])

    def play(self, arguments, lines, kill=False):
        """Types the lines and quits, or is killed at the prompt after them. Gives all that was shown."""
        ours, theirs = pty.openpty()
        with subprocess.Popen([PROGRAM, *arguments], stdin=theirs, stdout=theirs, stderr=theirs, cwd=self.folder,
                              env={**ENV, **self.clock()}) as program:
            os.close(theirs)
            os.write(ours, "".join(f"{line}\n" for line in [*lines, "rules" if kill else "quit"]).encode())
            shown = b""
            try:
                while not (kill and b"The order of b and w" in shown) and (more := os.read(ours, 4096)):
                    shown += more
            except OSError:  # the end, on Linux
                pass
            program.kill()
        os.close(ours)
        return shown.decode()

    def moves_for(self, start):
        secret = self.ask(*start, typed="give up")["secret"]
        return secret, "RRRR" if secret != "RRRR" else "GGGG"

    def copy_history(self, draw):
        """As cp -r does, which leaves the times in any order; and with copies that an editor leaves."""
        shutil.move(self.history, self.folder / "old")
        shutil.copytree(self.folder / "old", self.history, symlinks=True)
        shutil.rmtree(self.folder / "old")
        for path in sorted(self.history.glob("*.mm")):
            os.utime(path, (0, draw.randrange(1000)))
            shutil.copy(path, f"{path}{draw.choice(['~', '.bak'])}")

    def test_random_histories_agree_with_the_model(self):
        for seed in range(3):
            draw, model, unfinished = random.Random(seed), Model(), {}
            shutil.rmtree(self.history, ignore_errors=True)
            self.history.mkdir()
            for _ in range(60):
                self.today += datetime.timedelta(draw.choice([0, 0, 1, 1, 1, 1, 2]))
                rules = draw.choice(BOARDS[:1] * 3 + BOARDS[1:])
                day = self.today - datetime.timedelta(draw.choice([0, 0, 0, 0, 1, -1]))
                game = day if draw.random() < 0.75 else draw.randrange(4)
                start = [*rules, *(["--daily", "--date", str(day)] if game == day else ["--seed", str(game)])]
                secret, wrong = self.moves_for(start)
                moves = draw.choices([[wrong], [wrong, "undo"], ["hint"]], k=draw.randrange(3))
                ending = draw.choice([[secret]] * 4 + [["give up"], [wrong]])
                key = rules, game
                if game == day and key in model.results:
                    self.assertIn("is over", self.play(start, []))
                    continue
                self.play(start, sum(moves, []) + ending, kill=draw.random() < 0.3)
                earlier = unfinished.setdefault(key, [])
                moves = (earlier.pop() if earlier and game == day else []) + moves + [ending]
                model.begun.setdefault(key, self.today)
                if ending != [wrong]:
                    aided = any(move[-1] in ("undo", "hint") for play in [*earlier, moves] for move in play) or \
                        any(play.count([wrong]) > moves.count([wrong]) for play in earlier)
                    result = sum(move != ["hint"] for move in moves), aided
                    model.results.setdefault(key, ending == [secret] and result)
                else:
                    earlier.append(moves)
                if draw.random() < 0.1:
                    self.copy_history(draw)
                self.assertEqual(self.ask("stats", *rules), model.stats(rules, self.today))
            self.assertGreater(model.stats((), self.today)["best_daily_streak"], 1)

    def test_a_daily_keeps_its_day_through_a_file_of_its_own(self):
        secret, wrong = self.moves_for(["--daily"])
        self.play(["--daily", "--save", "mine"], [wrong])
        self.today += datetime.timedelta(1)
        shown = self.play(["--resume", "mine"], [secret])
        self.assertIn("Mastermind (classic) 2028-02-20, solved in 2", shown)
        self.assertIn("Replay it: mm-cli --daily --date 2028-02-20", shown)
        self.assertHas(self.ask("stats"), played=1, daily_streak=1)

    def test_what_another_play_showed_is_a_hint(self):
        secret, wrong = self.moves_for(["--daily"])
        self.play(["--daily"], [wrong, "hint", wrong, "hint", wrong])
        shown = self.play(["--seed", "20280220"], [secret])
        self.assertIn("another play of this game showed counts as a hint", shown)
        self.assertIn("solved in 1, with 2 hints\r\n", shown)
        self.assertIn("Daily streak: 1 now", shown)
        self.assertIn("solved in 1, with 2 hints\r\n", self.play(["--daily"], []))
        self.assertHas(self.ask("stats"), played=1, aided=1, histogram=[1])

    def test_sittings_with_one_seed(self):
        start, saved, resume = ["--seed", "42"], ["--seed", "42", "--save", "a"], ["--resume", "a"]
        secret, _ = self.moves_for(start)
        for sittings, counted in (
                ([(start, ["BBBB"]), (start, ["BBBB", secret])], dict(won=1, aided=0, histogram=[0, 1])),
                ([(saved, ["BBBB"]), (start, ["RRRR"]), (resume, [secret])], dict(won=1, aided=1, histogram=[0, 1])),
                ([(start, ["BBBB", "give up"]), (start, [secret])], dict(won=0))):
            shutil.rmtree(self.history, ignore_errors=True)
            for arguments, lines in sittings:
                self.play(arguments, lines)
            self.assertHas(self.ask("stats"), played=1, **counted)

    def test_random_sittings_keep_every_play_as_its_player_made_it(self):
        """Restarts, copies of saves, kills and a history that is out of reach, in any order."""
        start = ["--seed", "42"]
        secret, _ = self.moves_for(start)
        for seed in range(12):
            draw, files, made, first = random.Random(seed), {}, [], None
            shutil.rmtree(self.history, ignore_errors=True)
            self.history.mkdir()
            for sitting in range(10):
                name, is_kept = f"{seed}-{sitting}", draw.random() < 0.85
                if files and draw.random() < 0.6:
                    old = draw.choice(sorted(files))
                    name = draw.choice([old, name])
                    (self.folder / name).write_text((self.folder / old).read_text())
                    arguments, rows = ["--resume", name], files.pop(name, None) or files[old]
                else:
                    arguments, rows = [*start, "--save", name], []
                guesses = draw.choices(["BBBB", "RRRR"], k=draw.randrange(1, 3))
                ending = draw.choice([[]] * 5 + [[secret], [secret], ["give up"]])
                rows = rows + guesses + [secret] * (ending == [secret])
                if not is_kept:
                    self.history.rename(self.folder / "away")
                    self.history.write_text("in the way")
                self.play(arguments, guesses + ending, kill=draw.random() < 0.3)
                if not is_kept:
                    self.history.unlink()
                    (self.folder / "away").rename(self.history)
                if not ending:
                    files[name] = rows
                if is_kept and ending and not first:
                    aided = any(other != rows[:len(other)] for other in made)
                    first = dict(played=1, won=0) if ending != [secret] else dict(
                        played=1, aided=aided, histogram=[0] * (len(rows) - 1) + [1])
                made += [rows] * is_kept
                self.assertEqual(self.rows_in(self.folder / name), rows)
                self.assertEqual(sorted(map(self.rows_in, self.history.glob("*.mm"))), sorted(made))
                self.assertHas(self.ask("stats"), **(first or dict(played=0)))

    def rows_in(self, path):
        return re.findall(r"row (\w+)", path.read_text())

    def test_counts_that_an_earlier_release_stored_stay(self):
        secret, wrong = self.moves_for(["--seed", "3"])
        self.history.mkdir()
        self.cli("--seed", "3", "--save", self.history / "game-20280219-1.mm", typed=f"{wrong}\n{wrong}")
        self.cli("--seed", "3", "--save", self.history / "game-20280220-2.mm", typed=f"{wrong}\nundo\n" * 2 + secret)
        self.assertHas(self.ask("stats"), played=1, aided=1, histogram=[0, 0, 1])

    def test_a_play_is_not_offered_once_it_has_gone_on_in_a_file(self):
        self.play(["--seed", "3"], ["BBBB", "save mine"])
        self.play(["--resume", "mine"], ["RRRR"])
        self.assertNotIn("unfinished game", self.play([], []))

    def test_a_secret_that_was_seen_is_a_hint(self):
        secret, _ = self.moves_for(["--daily"])
        self.play(["--daily"], ["give up"])
        self.assertRegex(self.play(["--seed", "20280220"], [secret]),
                         "(?s)only that result counts.*solved in 1, with 1 hint")

    def test_a_daily_from_the_future_is_no_part_of_the_streak(self):
        tomorrow = ["--daily", "--date", "2028-02-21"]
        self.assertIn("does not count for the streak", self.play(tomorrow, self.moves_for(tomorrow)[:1]))
        self.today += datetime.timedelta(1)
        self.assertIn("does not count for the streak", self.play(["--daily"], []))
        self.assertHas(self.ask("stats"), won=1, daily_streak=0, best_daily_streak=0)

    def test_a_review_counts_what_was_taken_back(self):
        shown = self.play(["--secret", "BWRG", "--save", "game"], ["BBWW", "RRGG", "undo", "BWRG", "y"])
        self.assertIn("You won in 3", shown)
        for review in shown, self.play(["review"], []), self.cli("review", "--file", "game").stdout:
            self.assertIn("Solved in 3 guesses, counting 1 taken back", review)

    def test_secrets_and_links_do_not_count(self):
        self.play(["--secret", "BBBB"], ["BBBB"])
        self.cli("--seed", "1", "--save", "elsewhere", typed="give up")
        (self.history / "link.mm").symlink_to(self.folder / "elsewhere")
        self.assertHas(self.ask("stats"), played=0)

    def test_a_damaged_daily_is_kept_and_its_replay_counts_once(self):
        secret, _ = self.moves_for(["--daily"])
        self.play(["--daily"], [secret])
        damaged, = self.history.glob("*.mm")
        damaged.write_text("torn")
        for _ in range(2):
            self.assertIn(f"{damaged.name}, which is damaged", self.play(["--daily"], [secret]))
            (self.history / ".order").unlink()
        self.assertEqual(damaged.read_text(), "torn")
        self.assertHas(self.ask("stats"), played=1, daily_streak=1)

    def test_review_takes_the_last_game_under_the_rules(self):
        self.play(["--preset", "box", "--seed", "1"], ["RRGG", "give up"])
        self.today += datetime.timedelta(1)
        self.play(["--seed", "1"], ["BBWW", "give up"])
        self.assertRegex(self.play(["review", "--preset", "box"], []), "(?s)--preset box, of 2028-02-20.*RRGG")
        self.assertRegex(self.play(["review"], []), "(?s)classic rules, of 2028-02-21.*BBWW")
        self.assertIn("no such game", self.play(["review", "--hard"], []))

    def history_of_release_1_1(self):
        shutil.rmtree(self.history, ignore_errors=True)
        self.history.mkdir()
        for time, line in enumerate((ROOT / "tests/cases/history-1.1.jsonl").read_text().splitlines()):
            name, text = json.loads(line)
            (self.history / name).write_text(text)
            os.utime(self.history / name, (time, time))

    def test_a_history_of_release_1_1_keeps_its_order_whenever_the_takeover_is_killed(self):
        self.today = datetime.date(2026, 12, 30)
        self.history_of_release_1_1()
        wanted = self.ask("stats")
        self.assertHas(wanted, played=5, won=4, streak=1, best_streak=3, daily_streak=1)
        order = (self.history / ".order").read_bytes()
        for written in range(0, len(order), 7):
            self.history_of_release_1_1()
            (self.history / ".order").write_bytes(order[:written])
            self.assertEqual(self.ask("stats"), wanted)
        self.copy_history(random.Random(1))
        self.assertEqual(self.ask("stats"), wanted)
        self.assertHas(self.ask("stats", "--preset", "box"), played=1)
        self.assertIn("is over", self.play(["--daily"], []))
        self.assertIn("You have an unfinished game", self.play([], []))
