import json
import re

from support import CLI, Case, cases, flags, talk


class Rows(Case):
    def test_cases(self):
        for rules, rows, answer in cases("solve"):
            kind, value = re.match(r"(left|contradiction|error):? (.*)", answer).groups()
            status = ["left", "contradiction", "error"].index(kind)
            with self.subTest(rows):
                (event,) = self.events("solve", *flags(rules), *rows.split(), status=status)
                if kind == "error":
                    self.assertIn(value, event["message"])
                elif kind == "contradiction":
                    self.assertHas(event, code=kind, rows=[int(row) for row in value.split(",")])
                elif event["exact"] or "not exact" not in value:
                    self.assertHas(event, event="hint", left=int(value.split(",")[0]), exact=True)

    def test_text(self):
        self.assertRegex(self.cli("solve", "1122 = 0", "rrgg none", "POPO:2,2").stdout,
                         r"^ 1 \| B B W W \| -\n 2 .*\n 3 .*\n4 secrets are left.\n"
                         r"They are PPOO, POOP, OPPO, OOPP.\nNext guess: \w{4}")
        large = self.cli("solve", "--pegs", "9", "--colors", "9", "BBBBBBBBB:-").stdout
        self.assertRegex(large, "About .* estimate")
        done = self.cli("solve", "BBWW:-", "PPPO:b", "BWBW:w", status=1)
        self.assertRegex(done.stderr, "rows 1 and 3 .*\n.*\n  row 3 had got - instead of w")

    def test_rows_are_facts_in_hard_mode(self):
        (hint,) = self.events("solve", "--hard", "BBWW:-", "BBRR:-")
        self.assertHas(hint, left=81, possible=True)

    def test_files(self):
        rows = "\ufeff# evening\r\n\r\nBBWW:bw\r\n 2 | B B R G | ww\r\n"
        self.assertHas(self.events("solve", "--file", "-", typed=rows)[0], left=24)
        self.assertIn("no rows", self.cli("solve", "--file", "-").stderr)
        bad = {(rows + "BBXW:b").encode(): 'line 5: Unknown color "BBXW"',
               (rows + "BBWW:b").encode(): "line 5: No secret fits rows 1 and 3",
               rows.encode("utf-16-le"): "line 1: The text is UTF-16"}
        for contents, cause in bad.items():
            (self.folder / "rows").write_bytes(contents)
            self.assertIn(cause, self.cli("solve", "--file", "rows", status=1).stderr)
        for name, cause in (("none", "No such file"), (".", "directory"), ("/dev/zero", "1 MB")):
            self.assertIn(cause, self.cli("review", "--file", name, status=1).stderr)


class Dialogue(Case):
    def test_it_finds_a_secret(self):
        with talk([CLI, "solve", "--json"]) as solver:
            while (reply := json.loads(solver.stdout.readline()))["event"] == "hint":
                solver.stdin.write(self.cli("score", "OGGP", reply["guess"]).stdout)
            self.assertHas(json.loads(solver.stdout.readline()), event="end", state="won", secret="OGGP")

    def test_mistakes_are_explained_and_it_goes_on(self):
        typed = "undo\nbbww -\nBWBW w\nbbbw\nRRGG\nRRGX b\nxyz\nhelp\nleft\nundo\n1 1\nquit\nb\n"
        events = self.events("solve", "--strategy", "knuth", typed=typed)
        self.assertEqual([each.get("code") or each.get("left") or each["event"] for each in events],
                         [1296, "not-found", 256, "contradiction", "impossible-feedback", "bad-feedback",
                          "unknown-color", "bad-feedback", "help", 256, 1296, 208, "end"])
        self.assertEqual(events[3]["fixes"][0], dict(row=2, black=0, white=0))

    def test_in_words(self):
        done = self.cli("solve", typed="BBWW -\nBWBW w\nRRGG bbbb\n")
        self.assertIn("Row 2 was not taken", done.stdout)
        self.assertIn("Solved in 2 guesses: the secret is RRGG", done.stdout)
        self.assertHas(self.events("solve", "--guesses", "1", typed="b")[-1], state="lost")


class Strategy(Case):
    def test_report(self):
        arguments = ["strategy", "--strategy", "knuth", "--guesses", "4"]
        self.assertHas(self.events(*arguments, env={"MM_KERNEL": "plain"})[0], secrets=1296, total=5801,
                       worst=5, opening="BBWW", histogram=[1, 6, 62, 533, 694], proved=False,
                       kernel="plain", exceeds_limit=True)
        self.assertRegex(self.cli(*arguments).stdout, r"(?s)4.4761.*exceeds the limit.* 5 +694 #{50}\n")
        self.assertHas(self.events("strategy")[0], total=5625, proved=True)
        self.assertIn("plain", self.cli("strategy", env={"MM_KERNEL": "abacus"}, status=2).stderr)

    def test_trees(self):
        arguments = ["strategy", "--pegs", "2", "--colors", "2", "--strategy", "first", "--tree"]
        last = dict(guess="WB", replies={})
        self.assertEqual(json.loads(self.cli(*arguments, "json").stdout), dict(guess="BB", replies={
            "0,0": dict(guess="WW", replies={}), "1,0": dict(guess="BW", replies={"0,2": last})}))
        dot = self.cli(*arguments, "dot").stdout
        self.assertEqual(re.findall('label="(.*)"', dot), ["BB", "-", "WW", "b", "BW", "ww", "WB"])

    def test_refusals(self):
        refused = {"--strategy optimal --guesses 4": "No strategy", "--pegs 8 --colors 8": "1048576",
                   "--strategy optimal --preset super": "lookahead"}
        for line, cause in refused.items():
            self.assertIn(cause, self.cli("strategy", *line.split(), status=1).stderr)


class Review(Case):
    def test_cases(self):
        for rows, *figures in cases("review"):
            *moves, summary = self.events("review", *rows.split())
            self.assertHas(moves[-1], event="move", turn=len(moves), exact=True,
                           **dict(zip(["before", "after", "total", "best_total"], map(int, figures))))
            self.assertHas(summary, event="summary", par=4.340278)

    def test_an_unfinished_game_tells_no_more_than_its_rows(self):
        self.cli("--secret", "OGPO", "--save", "game", typed="BBWW\nRRGG\n")
        for command in ("review", "solve"):
            self.assertEqual(self.cli(command, "--file", "game").stdout,
                             self.cli(command, "BBWW:-", "RRGG:w").stdout)
