"""Boards of named colors and of digits, and what is said about lines that fit no board."""

import itertools
import random
import re

from support import Case

BOX = "red,green,blue,yellow,black,white"


class Colors(Case):
    def names(self):
        return re.search(r"choose from (.*)\.", self.cli("--colors", "mud", status=2).stderr)[1].split(", ")

    def test_the_box(self):
        start, guess, _ = self.events("--preset", "box", "--secret", "KBYW", typed="blue black yellow red")
        self.assertHas(start, symbols="RGBYKW", names=BOX.split(","), max_guesses=10, no_leading_zero=None)
        self.assertHas(guess, guess="BKYR", black=1, white=2)
        self.assertEqual(self.events("--colors", BOX, "--guesses", "10")[0], start)

    def test_flags_in_any_order(self):
        boards = {("--preset=super", "--colors=blue,black,red", "--symbols=XYZ"): ("XYZ", "blue,black,red", 5),
                  ("--preset=box", "--symbols=123456", "--pegs=3"): ("123456", BOX, 3),
                  ("--preset=box", "--colors=3", "--symbols=XYZ"): ("XYZ", "red,green,blue", 4),
                  ("--preset=box", "--digits=3"): ("0123456789", None, 3)}
        for given, (symbols, names, pegs) in boards.items():
            for order in itertools.permutations(given):
                self.assertHas(self.events(*order)[0], symbols=symbols, names=names and names.split(","), pegs=pegs)

    def test_the_usual_colors_by_name_are_the_classic_board(self):
        for output in ([], ["--json"]):
            game = ["--seed", "1", *output]
            self.assertEqual(self.cli(*game, "--colors=black,white,red,green,purple,orange", typed="give up").stdout,
                             self.cli(*game, typed="give up").stdout)

    def test_each_name_has_its_own_paint(self):
        names, paints = self.names(), {}
        for some in (names[:16], names[-16:]):
            legend = self.cli("--colors", ",".join(some), "--color=always").stdout
            for paint, name in re.findall(r"48;5;(\d+)m.\x1b\[0m (?:or . )?([a-z]+)", legend):
                self.assertEqual(paints.setdefault(name, paint), paint)
        self.assertEqual(len(set(paints.values())), len(names))

    def test_empty_is_a_hole(self):
        rules = ("--colors", "red,empty", "--pegs", "2")
        game = self.cli(*rules, "--secret", "EE", typed="empty red\ngive up").stdout
        for shown in ("R red, _ or E empty", " 1 | _ R | b", "The secret was __."):
            self.assertIn(shown, game)
        self.assertIn("It is __.\n", self.cli("solve", *rules, "RR:-").stdout)
        self.assertHas(self.events("solve", *rules, "RR:-")[0], guess="EE")

    def test_a_saved_game_has_its_names(self):
        rules = ["--colors", "red,blue,pink", "--symbols", "XYZ"]
        start = self.events(*rules, "--save", "game")[0]
        for agreeing in ([], rules, rules[:2], rules[2:], ["--colors", "3"]):
            self.assertEqual(self.events("--resume", "game", *agreeing)[0], start)
        for other in ("--colors red,blue,grey --symbols XYZ", "--colors blue,red,pink", "--colors 2",
                      "--colors 4", "--symbols RBP", "--preset box", "--digits 4", "--no-leading-zero"):
            for command in ("--resume game", "solve --file game"):
                self.assertIn(f"which has {' '.join(rules)}.",
                              self.cli(*command.split(), *other.split(), status=2).stderr)

    def test_names_agree_with_a_game_that_saved_none(self):
        self.cli("--colors", "3", "--save", "game")
        self.cli("--resume", "game", "--colors", "black,white,red")
        self.cli("--resume", "game", "--colors", "black,white,blue", status=2)


class Replay(Case):
    def replay(self, rules):
        text = self.cli(*rules, "--seed", "9", typed="give up").stdout
        return re.search("Replay it: mm-cli(.*) --seed 9\n", text)[1].split()

    def test_it_is_short(self):
        for rules in ("", "--preset box", "--preset box --colors 4", "--preset box --symbols 123456",
                      "--preset box --pegs 5 --guesses 0", "--colors blue,red", "--colors 8",
                      "--digits 4 --no-repeats --no-leading-zero", "--pegs 3 --symbols ABC"):
            self.assertEqual(self.replay(rules.split()), rules.split())

    def test_it_gives_the_same_game(self):
        chance = random.Random(1)
        names = f"{BOX},pink,brown,empty,grey".split(",")
        for _ in range(150):
            count = chance.randint(4, 10)
            some = chance.choice([chance.sample(names, count), names[:count]])
            symbols = chance.choice(["0123456789", "BWRGPOYCMT", "abcdefghi0"])[:count]
            rules = chance.choice([[], ["--preset=box"], ["--preset=bulls-and-cows"]]) + chance.choice([
                [], ["--colors=4"], ["--digits=3"], ["--colors=" + ",".join(some)],
                ["--colors=" + ",".join(some), "--symbols=" + symbols], ["--colors=4", "--symbols=" + symbols],
                ["--colors=black,white,red,green", "--symbols=" + symbols[:4]]])
            rules += [each for each in ("--hard", "--no-repeats", "--guesses=0") if chance.random() < 0.3]
            if "0" in self.events(*rules)[0]["symbols"] and chance.random() < 0.5:
                rules.append("--no-leading-zero")
            with self.subTest(rules):
                saves = []
                for each in (rules, self.replay(rules)):
                    (self.folder / "game").unlink(missing_ok=True)
                    self.cli(*each, "--seed", "9", "--save", "game", typed="give up")
                    saves.append((self.folder / "game").read_text())
                self.assertEqual(*saves)


class Digits(Case):
    def test_the_lock(self):
        (hint,) = self.events("solve", "--digits", "3", "682:b", "614:w", "206:ww", "738:-", "780:w")
        self.assertHas(hint, secrets=["042"])

    def test_guesses_that_are_freer_than_the_secret(self):
        start, guess, end = self.events("--blanks", "--distinct-secret", "--seed", "7", typed="B__B\ngive up")
        self.assertHas(start, colors=7, symbols="BWRGPOE", blanks=True, distinct_secret=True)
        self.assertHas(guess, guess="BEEB")
        self.assertHas(end, secret=self.events("--no-repeats", "--seed", "7", typed="give up")[-1]["secret"])
        for rules in ("--blanks", "--preset box --blanks", "--digits 3 --distinct-secret --blanks",
                      "--symbols ABC --blanks", "--colors red,empty,blue --blanks", "--colors 8 --blanks"):
            for command in ([], ["puzzle"]):
                said = self.cli(*command, *rules.split(), "--seed", "7", typed="give up").stdout
                self.assertIn(f" {rules} --seed 7", said)

    def test_no_leading_zero_leaves_guesses_free(self):
        rules = ("--digits", "3", "--no-leading-zero")
        start, guess, _ = self.events(*rules, "--secret", "102", typed="012")
        self.assertHas(start, no_leading_zero=True, names=None)
        self.assertHas(guess, guess="012", black=1, white=2)
        self.assertHas(self.events(*rules, "--secret", "012", status=2)[0], code="leading-zero")
        for command in ("play", "solve"):
            self.assertIn("does not start with 0", self.cli(command, *rules).stdout)

    def test_the_words_agree_with_the_library(self):
        """The library's words show in its refusal of feedback that is too long."""
        boards = {"--digits 3": (True, False), "--symbols 123456": (True, False),
                  "--preset bulls-and-cows": (True, True), "--digits 3 --no-repeats": (True, True),
                  "--symbols 012A --no-repeats": (False, False), "--no-repeats": (False, False),
                  "--preset box --symbols 123456 --no-repeats": (False, False)}
        for rules, (digits, bulls) in boards.items():
            with self.subTest(rules):
                game = self.cli(*rules.split(), typed="help\ngive up").stdout.split("Replay")[0].lower()
                dialogue = self.cli("solve", *rules.split(), typed="bbbbbb")
                self.assertEqual(("digit" in game, "peg" in game, "color" in game), (digits, not digits, not digits))
                self.assertEqual("digits" in dialogue.stderr, digits)
                for text in (game, dialogue.stdout, dialogue.stderr):
                    self.assertEqual(("bull" in text, "cow" in text), (bulls, bulls), text)


class Mistyping(Case):
    BOARDS = ([], ["--preset", "box"], ["--preset", "bulls-and-cows"])

    def refusals(self, command, lines, rules=()):
        replies = self.events(command, *rules, typed="\n".join(lines))[1:-1]
        self.assertEqual([each["event"] for each in replies], ["error"] * len(lines))
        return replies

    def test_the_nearest_command(self):
        meant = {"hnit": "hint", "hint please": "hint", "qiut": "quit", "undoo": "undo", "help me": "help",
                 " HLEP\r": "help", "give": "give up", "giv up": "give up", "give me a hint": "hint",
                 "undo 2": "undo", "hint red": "hint", "quit " + "é" * 500: "quit"}
        for command, own in (("play", {"clues": "clue"}), ("solve", {"fxi 2 bw": "fix"})):
            for rules in (*self.BOARDS, ["--colors", "16"]):
                lines = {**meant, **own}
                for reply, nearest in zip(self.refusals(command, lines, rules), lines.values()):
                    self.assertRegex(reply["message"], f"neither .* Did you mean {nearest}\\?$")

    def test_other_words_get_the_list(self):
        for rules in self.BOARDS:
            for command, move, own in (("play", "a guess", "clue"), ("solve", "feedback", "fix")):
                lines = ["pause", "start over", "what next?"]
                for line, reply in zip(lines, self.refusals(command, lines, rules)):
                    self.assertIn(f'"{line}" is neither a command nor {move}.', reply["message"])
                    for each in ("hint", "undo", "quit", own):
                        self.assertIn(each, reply["message"])

    def test_a_mistyped_guess_keeps_its_message(self):
        lines = ["RGXO", "red gren blue red", "blue", "gren gren blak whte", "rgbo x", "yyyy", "ABCD", "12a4", "BWR"]
        for line, reply in zip(lines, self.refusals("play", lines)):
            self.assertHas(self.events("score", line, "BBBB", status=2)[0], message="The secret: " + reply["message"])

    def test_a_mistyped_row_keeps_its_message(self):
        for reply in self.refusals("solve", ["RGXO:bw", "RGLO b", "hnit:b", "bwq", "XO", "1 blak", "bbbbb"]):
            self.assertNotIn("command", reply["message"])

    def test_the_codes_stay(self):
        self.assertEqual([each["code"] for each in self.refusals("play", ["pause", "hint please"])],
                         ["unknown-color"] * 2)
        self.assertEqual([each["code"] for each in self.refusals("solve", ["pause", "hint please"])],
                         ["bad-feedback", "unknown-color"])

    def test_a_guess_may_spell_nearly_a_command(self):
        rules = ("--symbols", "HINTQU")
        self.assertHas(self.events(*rules, "--secret", "QUIT", typed="hnit")[1], guess="HNIT")
        self.assertHas(self.refusals("play", ["hintt"], rules)[0], code="wrong-length",
                       message="A code needs 4 pegs, but this one has 5.")
        self.assertEqual(self.events("solve", *rules, typed="hint b")[1]["row"]["guess"], "HINT")
