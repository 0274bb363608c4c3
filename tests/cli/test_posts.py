"""Puzzles as people post them: with prose around the rows, and no board given."""

import ctypes
import json
import subprocess
import unittest

from support import BUILD, CLI, ENV, SANITIZED, Case, cases, flags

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
        for options, text, meaning in cases("posts"):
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
        self.assertHas(self.solve(text, command="review"), digits=3, skipped=[1, 6])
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
                ("\n".join(["738 ❌❌❌", *ROWS]), "line 1"),
                ("682 -- +", "could")):
            self.assertIn(words, self.solve(text)["message"], text)

    @unittest.skipIf(SANITIZED or not LIBRARY.exists(), "no library that Python can load")
    def test_a_damaged_first_or_last_row_is_never_passed_over(self):
        library, post, taken, lost = ctypes.CDLL(str(LIBRARY)), ctypes.POINTER(Post)(), 0, []
        for rows, at in ((rows, at) for rows in ROWS_IN_MANY_FORMS for at in (0, 2)):
            row = rows[at]
            for damaged in {row[:i] + new + row[i + 1:] for i in range(len(row)) for new in ("", *"xO7 ?.")}:
                text = "\n".join(["A title", *rows[:at], damaged, *rows[at + 1:], "Good luck"]).encode()
                if library.mm_post_read(None, text, ctypes.c_size_t(len(text)), ctypes.byref(post), None) == 0:
                    if (post.contents.count, post.contents.skipped_count) != (3, 2):
                        lost.append(damaged)
                    library.mm_post_destroy(post)
                    taken += 1
        self.assertFalse(lost)
        self.assertGreater(taken, 100)


class Post(ctypes.Structure):
    _fields_ = [("rules", ctypes.c_uint32 * 13), ("rows", ctypes.c_void_p), ("lines", ctypes.c_void_p),
                ("count", ctypes.c_size_t), ("skipped", ctypes.c_void_p), ("skipped_count", ctypes.c_size_t)]
