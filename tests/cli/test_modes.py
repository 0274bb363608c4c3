"""Puzzles and duels."""

import json
import os
import pty
import signal
import subprocess
import termios

from support import CLI, ENV, Case, Terminal, shell

LOCK = ("puzzle", "--digits", "3", "--seed", "1")


class Puzzle(Case):
    def secret(self, *rules):
        return self.events(*rules, typed="give up")[-1]["secret"]

    def test_the_rows_leave_the_secret_of_the_seed(self):
        for rules in (["--digits", "3"], ["--preset", "box"], ["--preset", "bulls-and-cows", "--no-leading-zero"]):
            shown, end = self.events("puzzle", *rules, "--seed", "5")
            rows = ["{guess}:{black},{white}".format(**row) for row in shown["rows"]]
            self.assertEqual(self.events("solve", *rules, *rows)[-1]["secrets"], [self.secret(*rules, "--seed", "5")])
            self.assertHas(end, event="end", state="playing", secret=None, seed="5")

    def test_an_answer_is_right_or_breaks_a_row(self):
        secret = self.secret(*LOCK[1:])
        _, wrong, typo, right, end = self.events(*LOCK, typed=f"809\n\n12\n{secret}\n111")
        self.assertHas(wrong, event="answer", right=False, breaks=1)
        self.assertHas(typo, code="wrong-length")
        self.assertHas(right, right=True, breaks=None)
        self.assertHas(end, state="won", turns=2, secret=secret)
        said = self.cli(*LOCK, typed="809").stdout
        self.assertIn("1. 809: two digits are right but misplaced\n", said)
        self.assertIn("809 breaks row 1, which would have said that three digits are right and well placed", said)
        self.assertNotIn("bull", self.cli(*LOCK, "--no-repeats", "--count", "3").stdout)

    def test_giving_up_tells_the_answer_and_the_replay_line_works(self):
        said = self.cli("puzzle", "--digits", "3", typed="give up").stdout
        self.assertIn("The answer is", said)
        self.assertEqual(self.cli(*said.split("mm-cli")[1].split(), typed="give up").stdout, said)

    def test_the_daily_puzzle_has_its_own_secret_and_is_named_by_its_day(self):
        day = ["--daily", "--date", "2026-03-01"]
        self.assertNotEqual(self.secret("puzzle", *day), self.secret(*day))
        self.assertIn("puzzle --daily --date 2026-03-01\n", self.cli("puzzle", *day).stdout)
        for bad in ("2026-02-30", "20260301", "2026-3-1", "2026-03-01x"):
            self.assertIn("day of the calendar", self.cli("--daily", "--date", bad, status=2).stderr)
        self.assertIn("--daily", self.cli(*day[1:], status=2).stderr)

    def test_a_hint_is_the_next_step_and_giving_up_shows_them_all(self):
        puzzle, first, second, end = self.events(*LOCK, "--level", "medium", typed="hint\nhint\ngive up")
        self.assertHas(puzzle, event="puzzle", level="medium")
        rows = [f"{row['guess']}:{row['black']},{row['white']}" for row in puzzle["rows"]]
        *steps, hint = self.events("solve", "--why", "--digits", "3", *rows)
        self.assertEqual([first, second], steps[:2])
        self.assertEqual([{"event": "step", **step} for step in end["steps"]], steps)
        self.assertHas(hint, secrets=[end["secret"]], steps_exact=True)
        said = self.cli(*LOCK, "--level", "medium", typed="give up").stdout
        self.assertIn(f"{len(steps)}. {steps[-1]['message']}\nSo the code is {end['secret']}.", said)
        self.assertEqual(self.cli(*said.split("mm-cli")[1].split(), typed="give up").stdout, said)
        self.assertHas(self.events(*LOCK, typed="hint\n" * 20)[-2], code="not-found")

    def test_a_step_has_its_parts(self):
        first, second, *_ = self.events("solve", "--why", "--digits", "3",
                                        *"973:0,1 806:1,0 942:0,1 182:0,0 314:0,1".split())
        self.assertEqual(first["parts"], [{"row": 4, "uses": [], "facts": first["facts"]}])
        supposition = second["parts"][0]
        self.assertEqual(set(supposition), {"suppose", "facts", "parts"})
        self.assertEqual(supposition["parts"][-1]["facts"], [])
        sheet = self.cli("--json", "puzzle", "--level", "hard", "--seed", "1", "--count", "9").stdout
        self.assertRegex(sheet, r'{"kind":"in","color":".","count":2}')
        self.assertRegex(sheet, r'{"kind":"at-most","color":".","count":1}')

    def test_the_dialogue_takes_why_clue_and_board(self):
        _, _, why, clue, board, _ = self.events("solve", typed="RRGG:-\nwhy\nclue\nboard")
        self.assertHas(why, event="hint", left=256, steps_exact=True)
        self.assertEqual([step["rows"] for step in why["steps"]], [[1]])
        self.assertHas(clue, event="clue", kind="out", color="R", rows=[1])
        self.assertHas(board, event="help", message=" 1 | R R G G | -\n")
        self.assertIn("1. Row 1 (RRGG) has nothing right", self.cli("solve", typed="RRGG:-\nwhy").stdout)

    def test_any_puzzle_of_a_sheet_can_be_pasted(self):
        for rules in (["--digits", "3"], [], ["--preset", "bulls-and-cows"], ["--colors", "red,blue,empty,green"]):
            for level in (["--level", "easy"], ["--level", "medium"], []):
                start = ["puzzle", *rules, *level, "--seed", "5"]
                puzzles, answers = self.cli(*start, "--count", "3").stdout.split("\f")
                events = self.events(*start, "--count", "3")
                ends = [each for each in events if each["event"] == "end"]
                self.assertEqual([end["seed"] for end in ends], ["5", "6", "7"])
                self.assertEqual([end["steps_exact"] for end in ends], [True] * 3)
                self.assertEqual(events[0], self.events(*start)[0])
                self.assertHas(events[1], event="step")
                self.assertEqual(answers.count("So the code is"), 3)
                for text, end in zip(puzzles.strip().split("\n\n")[1:], ends, strict=True):
                    self.assertHas(self.events("solve", *rules, "--file", "-", typed=text)[0], secrets=[end["secret"]])

    def test_a_sheet_has_no_puzzle_twice(self):
        for colors, too_few in ("3", False), ("2", True):
            done = self.cli("--json", "puzzle", "--pegs", "2", "--colors", colors, "--count", "10", "--seed", "1")
            puzzles = [each["rows"] for each in map(json.loads, done.stdout.splitlines()) if each["event"] == "puzzle"]
            self.assertEqual(len({frozenset(map(str, rows)) for rows in puzzles}), len(puzzles))
            self.assertEqual((len(puzzles) < 10, "too few" in done.stderr), (too_few, too_few))

    def test_why_in_a_game_is_a_hint(self):
        _, idle, _, why, end = self.events("--secret", "BBWW", typed="why\nRRGG\nwhy")
        self.assertHas(idle, event="why", steps=[])
        self.assertEqual([step["message"] for step in why["steps"]],
                         ["Row 1 (RRGG) has nothing right, so red and green are out."])
        self.assertHas(end, hints=1)

    def test_a_sheet_fits_the_page_and_explains_its_word(self):
        for rules in ["--digits", "3", "--no-repeats"], ["--preset", "super"]:
            sheet = self.cli("puzzle", *rules, "--level", "hard", "--seed", "1", "--count", "10").stdout
            self.assertLessEqual(max(map(len, sheet.splitlines())), 80)
            self.assertEqual(sheet.count('"Misplaced" means'), 1)

    def test_a_level_that_the_board_lacks(self):
        self.assertIn("No hard puzzle", self.cli("puzzle", "--pegs", "1", "--level", "hard", status=1).stderr)


class Duel(Case):
    def test_the_codemaker_scores_a_point_per_guess(self):
        events = self.events("duel", typed="BWRG\nBBWW\nhint\nRRRR\nBWRG\nOOOO\nOOOO")
        self.assertEqual([each["maker"] for each in events if each["event"] == "round"], [1, 2])
        self.assertHas(events[-1], event="duel", points=[3, 1], winner=1, finished=True)

    def test_giving_up_costs_all_guesses(self):
        self.assertHas(self.events("duel", "--guesses", "4", typed="BWRG\ngive up\nOOOO\n" + "BBBB\n" * 4)[-1],
                       points=[4, 4], winner=0)
        self.assertHas(self.events("duel", "--rounds", "3", typed="BWRG\ngive up")[-1], points=[10, 0], finished=False)

    def test_the_code_stays_unseen_after_ctrl_z(self):
        terminal = Terminal(self, "PS1=shell: bash --norc -i")
        terminal.wait("shell:")
        terminal.enter(shell("duel"), "Code>")
        terminal.press("C-z")
        terminal.wait("Stopped")
        terminal.press("-l", "clear; fg\r")
        terminal.wait("duel\nCode>")
        self.assertNotIn("GROP", terminal.enter("GROP", "guess 1>") + terminal.wait("", "-S", "-"))

    def test_a_signal_at_the_hidden_prompt_brings_the_echo_back(self):
        for number in signal.SIGTERM, signal.SIGQUIT, signal.SIGHUP, signal.SIGTSTP:
            ours, theirs = pty.openpty()
            self.addCleanup(os.close, ours)
            self.addCleanup(os.close, theirs)
            with subprocess.Popen([CLI, "duel"], stdin=theirs, stdout=theirs, env=ENV, cwd=self.folder,
                                  preexec_fn=lambda: (os.setpgrp(), signal.signal(number, signal.SIG_DFL))) as duel:
                shown = b""
                while b"Code>" not in shown:
                    shown += os.read(ours, 4096)
                self.assertFalse(termios.tcgetattr(theirs)[3] & termios.ECHO)
                duel.send_signal(number)
                os.waitid(os.P_PID, duel.pid, os.WEXITED | os.WSTOPPED | os.WNOWAIT)
                duel.kill()
            self.assertTrue(termios.tcgetattr(theirs)[3] & termios.ECHO, number)

    def test_the_code_is_never_shown(self):
        terminal = Terminal(self, shell("duel"))
        terminal.wait("Code>")
        self.assertNotIn("GROX", terminal.enter("GROX", "not on this board"))
        terminal.enter("GROP", "Player 2, guess 1>")
        terminal.press("Up")
        self.assertNotIn("GROP", terminal.enter("BBBB", "Player 2, guess 2>") + terminal.wait("", "-S", "-"))
        terminal.enter("quit", "status=0")
