"""Puzzles as people post them: with prose around the rows, and no board given."""

import ctypes
import json
import random
import subprocess
import unittest

from support import BUILD, CLI, ENV, SANITIZED, Case, cases, flags
from test_forms import Row

LIBRARY = BUILD / "lib/libmastermind.so"
ROWS = ["682: One number is correct and well placed", "614: One number is correct but wrongly placed",
        "206: Two numbers are correct but wrongly placed"]
MEANT = "682:1,0 614:0,1 206:0,2"
ROWS_IN_MANY_FORMS = [
    ROWS,
    ["1. 6 8 2 - one right, in the right place", "2. 6 1 4 - one misplaced", "3. 2 0 6 - two misplaced"],
    ["In 682, one digit is well placed", "In 614, one digit is misplaced", "In 206, two are misplaced"],
    ["682 1A0B", "614 0A1B", "206 0A2B"],
    ["682,1,0", "614,0,1", "206,0,2"],
    ["One digit is well placed: 682", "One digit is misplaced: 614", "Two digits are misplaced: 206"],
    ["Guess 1: 682 -> 1 bull, 0 cows", "Guess 2: 614 -> 0 bulls, 1 cow", "Guess 3: 206 -> 0 bulls, 2 cows"],
    ["BBWW:bw", "BBRG:ww", "ROOB:bbw"],
]


def rows_of(reply):
    if reply["event"] == "error":
        return "error"
    return " ".join("{guess}:{black},{white}".format(**row) for row in reply["rows"])


class Posts(Case):
    def solve(self, text, *options, command="solve"):
        done = subprocess.run([CLI, "--json", command, "--file", "-", *options], input=text, text=True,
                              capture_output=True, env=ENV, check=False)
        return json.loads(done.stdout.splitlines()[-1])

    def test_cases(self):
        for options, text, meaning in cases("posts") + cases("doubt"):
            reply = self.solve(text.replace("\\n", "\n").replace("\\t", "\t"), *flags(options))
            self.assertIn(rows_of(reply), meaning.split(" or "), text)

    def test_counted_key_pegs_are_whole_feedback(self):
        self.assertEqual(rows_of(self.solve("BBWW:2b\nRRGG:1b\n")), "BBWW:2,0 RRGG:1,0")
        self.assertEqual(rows_of(self.solve("BBWW: two well placed\nRRGG: one well placed\n")), "error")

    def test_advice_is_for_the_board_that_was_tried(self):
        self.assertIn("--pegs 5", self.solve("BBWWR:bw\nRRGGO:b\n")["message"])
        self.assertNotIn("--pegs", self.solve("BBWW:bw\nRRGGO:b\n")["message"])
        self.assertNotIn("--pegs", self.solve("682:bw\n12:b\n738:-\n")["message"])

    def test_the_reply_tells_the_board_and_what_was_passed_over(self):
        text = "\n".join(["Crack the code!", "", *ROWS, "The digits add up to 6.\x1b[2J"])
        self.assertHas(self.solve(text), digits=3, skipped=[1, 6])
        self.assertIn("line 6", self.solve(text, command="review")["message"])
        self.assertHas(self.solve(text.split("add up")[0], command="review"), digits=3, skipped=[1, 6])
        self.assertHas(self.solve("1122 bw"), preset="classic", digits=None)
        self.assertHas(self.solve("BBWW bw"), preset=None)
        self.assertIn("1 to 6 for BWRGPO", self.cli("solve", "--file", "-", typed="1122 bw").stdout)
        self.assertIn("--digits 3", self.cli("strategy", "--tree", "dot", "--file", "-", typed=text).stderr)
        self.assertHas(self.solve("\n".join(ROWS), "--digits", "3"), digits=None, skipped=None)
        said = self.cli("solve", "--file", "-", typed=text).stdout
        self.assertIn("--digits 3", said)
        self.assertIn("line 6: The digits add up to 6.", said)
        self.assertNotIn("\x1b", said)

    def test_rows_that_fit_the_classic_board_are_colors_unless_they_speak_of_digits(self):
        self.assertEqual(rows_of(self.solve("4215: 0,2")), "GWBP:0,2")
        self.assertEqual(rows_of(self.solve("4215: Two digits are correct but misplaced")), "4215:0,2")

    def test_usual_prose(self):
        for line in ("90% FAIL", "Answer: ___", "All three digits are different", "Puzzle 2", "Good luck!",
                     "Can you crack the 3 digit code?", "Posted 12 March 2021", "Hints:", "CODE = ? ? ?",
                     "A numeric lock has a 3 digit key", "No digit is used twice.", "Level 4"):
            for lines in ([line, *ROWS], [*ROWS, line]):
                self.assertEqual(rows_of(self.solve("\n".join(lines))), MEANT, lines)

    def test_a_tick_after_a_sentence_adds_nothing(self):
        self.assertEqual(rows_of(self.solve(" ✅\n".join(ROWS))), MEANT)

    def test_logs(self):
        for form in ("Guess: {0}\nResponse: {1} bulls, {2} cows", "{0} Grade: {1}H{2}B", "{0} {1}S {2}B",
                     "Enter your guess: {0}\nYour guess has {1} bulls and {2} cows"):
            text = "\n".join(form.format(*row) for row in (("682", 1, 0), ("614", 0, 1), ("206", 0, 2)))
            self.assertEqual(rows_of(self.solve(text)), MEANT, text)

    def test_refusals_name_their_cause(self):
        for text, words in (
                ("\n".join([ROWS[0], "Think hard", ROWS[1]]), "between rows"),
                ("682: one number is corect and well placed", "nearest word is correct"),
                ("682: un chiffre est correct et bien placé", "A row is a line like"),
                ("140: one digit is in the right place\n682: one digit is in the right place", "none misplaced"),
                ("RRGG 1,0\nRBYY 0,2", "--colors 7"),
                ("Red Red Green Green - 1 black\nRed Blue Yellow Yellow - 2 white\nThanks", "line 2"),
                ("🔴🔴🟢🟢 ⚫\n🔴🔵🟡🟡 ⚪⚪", "line 2"),
                ("\n".join(["738 ❌❌❌", *ROWS[:2]]), "line 1"),
                ("Given these clues, 682: one digit is well placed, 614: one is misplaced.", "No line is a row"),
                ("485 Nothing is correct. 264 One digit is correct but misplaced.", "No line is a row"),
                ("Colors: pink, black, white, blue\nBBWW:bw", "could be a row"),
                ("guess,black,white\n1234,1,0\n5678,0,2\nTotal,1,2", 'line 4: Unknown digit "Total"'),
                ("1234 1 0\n5678 0 2\n**3 9 4**", "line 3"),
                ("Hello\n" * 1001 + "BBWW:bw", "line 1001: The limit is 1000 lines"),
                ("A game with 6 colors\n1122: bw", 'fit if the digits are 0 to 9, but "A game with 6 colors" may say'),
                ("Puzzle 7\n1122: bw", "--digits 4"),
                ("Puzzle 7\n682: 1,0\n614: 0,1\n026: 3,0", "A row wins"),
                ("682 -- +", "could")):
            self.assertIn(words, self.solve(text)["message"], text)


PROSE = ["Can you crack it?", "Good luck!", "Puzzle 35 of 100", "Posted on 2024/1/2", "Tell 5 friends", "2024/1/2",
         "The symbols are 0 to 5.", "A game with 6 colors", "Digits run from one to six.", "No digit repeats",
         "Answer: {wrong}", "My friend says {wrong}.", "**{wrong}**", "{wrong}...", "#1 fan", "Total 3 4"]
FORMS = ["{G}: {S}", "{n}. {g} - {S}", "In {G}, {S}", "{G} {B}A{W}B", "{G},{B},{W}", "{S}: {G}", "{G}\n{S}", "{S}\n{G}",
         "Guess {n}: {G} -> {B} bulls, {W} cows", "{G}: {b} well placed,\nand {w} misplaced"]
ODD_FORMS = ["Of {G}, {b} fit and {w} wander", "#{G}: {S}", "{G} (I think) got {B} and {W}", "Then {g} was poor"]
NUMERALS = "none one two three four".split()


def score(secret, guess):
    black = sum(a == b for a, b in zip(secret, guess))
    return black, sum(min(secret.count(each), guess.count(each)) for each in set(guess)) - black


class Post(ctypes.Structure):
    _fields_ = [("rules", ctypes.c_uint32 * 13), ("rows", ctypes.POINTER(Row)), ("lines", ctypes.c_void_p),
                ("count", ctypes.c_size_t), ("skipped", ctypes.c_void_p), ("skipped_count", ctypes.c_size_t),
                ("doubtful", ctypes.c_uint32)]


@unittest.skipIf(SANITIZED or not LIBRARY.exists(), "no library that Python can load")
class Doubt(Case):
    def read(self, text):
        """The rows on the board that was found, and whether a line is doubtful. None if it is refused."""
        library, post, data = ctypes.CDLL(str(LIBRARY)), ctypes.POINTER(Post)(), text.encode()
        if library.mm_post_read(None, data, ctypes.c_size_t(len(data)), ctypes.byref(post), None):
            return None
        found = post.contents
        symbols = "0123456789" if found.rules[1] == 10 else "123456"
        rows = [("".join(symbols[peg] for peg in row.pegs[:row.length]), (row.black, row.white))
                for row in found.rows[:found.count]]
        result = rows, bool(found.doubtful)
        library.mm_post_destroy(post)
        return result

    def test_a_damaged_first_or_last_row_is_never_plain_prose(self):
        taken, lost = 0, []
        for rows, at in ((rows, at) for rows in ROWS_IN_MANY_FORMS for at in (0, 2)):
            row = rows[at]
            for damaged in {row[:i] + new + row[i + 1:] for i in range(len(row)) for new in ("", *"xO7 ?.")}:
                if result := self.read("\n".join(["A title", *rows[:at], damaged, *rows[at + 1:], "Good luck"])):
                    taken += 1
                    lost += [damaged] * (len(result[0]) != 3 and not result[1])
        self.assertFalse(lost)
        self.assertGreater(taken, 100)

    def random_post(self, draw, rows, wrong):
        def written(form, number, guess, black, white):
            return form.format(n=number, G=guess, g=" ".join(guess), B=black, W=white, b=NUMERALS[black],
                               w=NUMERALS[white], S=f"{NUMERALS[black]} well placed and {NUMERALS[white]} misplaced")
        form = draw.choice(FORMS)
        lines = [written(form, i, guess, *feedback) for i, (guess, feedback) in enumerate(rows, 1)]
        if draw.random() < 0.1:
            lines[:-1] = [written(FORMS[0], 0, guess, *feedback) for guess, feedback in rows[:-1]]
        for at in 0, -1:
            if draw.random() < 0.2:
                lines[at] = written(draw.choice(ODD_FORMS), 0, rows[at][0], *rows[at][1])
        prose = [each.format(wrong=wrong) for each in draw.sample(PROSE, 4)]
        above, below = prose[:draw.randrange(3)], prose[2 + draw.randrange(3):]
        text = draw.choice(["\n", "\n\n"]).join(above + lines + below)
        # Another digit, or none, could make a sound row that nobody can tell from the one meant.
        at = draw.randrange(len(text))
        if draw.random() < 0.6 and text[at] not in "\n#":
            text = text[:at] + draw.choice(["x", "?", "é"] + [""] * (text[at] in "acdeilps")) + text[at + 1:]
        return text

    def test_a_post_gives_the_right_code_or_is_refused(self):
        draw, taken, forgiven, wrong = random.Random(1), 0, 0, []
        for flags_ in ["--digits", "3"], ["--digits", "4"], ["--pegs", "4", "--symbols", "123456"]:
            events = self.events("puzzle", *flags_, "--seed", "1", "--count", "40")
            puzzles = zip((each for each in events if each["event"] == "puzzle"),
                          (each["secret"] for each in events if each["event"] == "end"))
            for puzzle, secret in puzzles:
                rows = [(row["guess"], (row["black"], row["white"])) for row in puzzle["rows"]]
                for _ in range(40):
                    text = self.random_post(draw, rows, secret[::-1])
                    if result := self.read(text):
                        found, is_doubtful = result
                        taken, forgiven = taken + 1, forgiven + is_doubtful
                        is_true = all(len(guess) == len(secret) and score(secret, guess) == got for guess, got in found)
                        if not is_true or (found != rows and not is_doubtful):
                            wrong.append(text)
        self.assertEqual(wrong, [], "\n\n----\n".join(wrong[:12]))
        self.assertGreater(min(taken - forgiven, forgiven), 200)
