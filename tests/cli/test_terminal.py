import contextlib
import os
import pty
import re
import shlex
import subprocess
import unittest

import support
from support import BUILD, ENV, Case, shell

GAME = shell("--secret", "BWRG", "--guesses", "40")


class Terminal(support.Terminal):
    def __init__(self, case, command, **options):
        state = shlex.quote(str(case.folder / "state"))
        super().__init__(case, f"export XDG_STATE_HOME={state}; {command}", **options)

    def play(self, *guesses):
        screen = self.wait("Guess 1>")
        for turn, guess in enumerate(guesses, 2):
            screen = self.enter(guess, f"Guess {turn}>")
        return screen


class Board(Case):
    GUESSES = [first + second + "PP" for first in "BWRG" for second in "BWRG"]

    def test_empty_rows_reach_the_limit(self):
        screen = Terminal(self, shell("--secret", "BWRG", "--guesses", "10")).play("BBWW")
        self.assertEqual(re.findall(r"(?m)^ ?(\d+) +\. ", screen), [str(n) for n in range(2, 11)])

    def test_the_legend_dims_only_what_one_row_rules_out(self):
        terminal = Terminal(self, GAME)
        self.assertEqual(re.findall(r"\((.)\)", terminal.play("BBWW", "PPPP")), ["P"])
        terminal.wait("\x1b[2m(P) purple", "-e")
        self.assertEqual(re.findall(r"\((.)\)", terminal.enter("GRWB", "Guess 4>")), ["P", "O"])

    def test_rows_come_before_instructions(self):
        screen = Terminal(self, GAME, width=40, height=12).play(*self.GUESSES[:8])
        self.assertEqual(re.findall(r"(?m)^ (\d) +[BW] ", screen), list("12345678"))

    def test_hidden_rows_are_marked(self):
        screen = Terminal(self, GAME, width=40, height=12).play(*self.GUESSES[:12])
        self.assertRegex(screen, r"^\[B\] \[W\] .*\nRows 1-5 are hidden.*\n 6 ")

    def test_a_wide_board_gets_narrow_pegs(self):
        terminal = Terminal(self, shell("--pegs", "12", "--secret", "BWRG" * 3), width=40, height=12)
        self.assertIn("WRGB" * 3 + " | " + "w" * 12, terminal.play("WRGB" * 3))

    def test_a_long_note_scrolls_whole(self):
        terminal = Terminal(self, GAME, width=40, height=8)
        terminal.play()
        terminal.enter("help", "another game")
        terminal.wait("The order of b", "-S", "-")

    def test_the_linux_console_gets_its_own_colors(self):
        terminal = Terminal(self, "TERM=linux " + GAME)
        self.assertIn("[B] [B] [W] [W] | b w", terminal.play("BBWW"))
        self.assertNotIn("48;5", terminal.wait("Guess 2>", "-e"))

    def test_a_resize_redraws(self):
        terminal = Terminal(self, GAME, width=40, height=12)
        self.assertNotIn("Each b", terminal.play(*self.GUESSES[:6]))
        terminal.press("BW")
        terminal.wait("Guess 7> BW")
        terminal.tmux("resize-window", "-x", 80, "-y", 24)
        terminal.wait("each w one in a wrong place.")
        terminal.wait("Guess 7>")
        terminal.enter("RG" if os.environ["MM_LIBEDIT"] == "true" else "BWRG", "You won in 7")

    @unittest.skipUnless(os.environ["MM_LIBEDIT"] == "true", "built without libedit")
    def test_ctrl_arrows_move_by_words(self):
        terminal = Terminal(self, GAME)
        terminal.play()
        terminal.press("black red", "C-Left", "white ", "C-Right", " green", "Enter")
        terminal.wait("You won in 1")

    def test_the_lines_to_share_follow_the_locale(self):
        for locale, rows in ("C", "bw.. / .... / bbbb"), ("C.UTF-8", "⚫⚪➖➖\n  ➖➖➖➖\n  ⚫⚫⚫⚫"):
            terminal = Terminal(self, f"LC_ALL={locale} " + shell("--secret", "BWRG"), name=locale)
            terminal.play("BBWW", "PPOO")
            self.assertIn(f"Mastermind (classic), solved in 3\n  {rows}\n", terminal.enter("BWRG", "Review"))


class Play(Case):
    def test_the_board_is_redrawn_in_place(self):
        terminal = Terminal(self, GAME)
        terminal.wait("Guess 1>")
        terminal.enter("BBWW", "Guess 2>")
        terminal.enter("blue", "Unknown color")
        screen = terminal.enter("PPOO", "Guess 3>")
        self.assertEqual(screen.count(" 1    B   B   W   W  | b w"), 1)
        self.assertRegex(screen, "(?s)^Mastermind.*orange.*38 guesses left")
        self.assertNotIn("Unknown", screen)
        terminal.wait("48;5;16m", "-e")

    def test_a_long_game_in_a_small_window_keeps_the_colors_in_view(self):
        terminal = Terminal(self, GAME, width=44, height=16)
        for turn in range(1, 20):
            terminal.wait(f"Guess {turn}>")
            terminal.press("BBBB", "Enter")
        self.assertRegex(terminal.wait("Guess 20>"), r"(?s)^\[B\] .* \[O\]\n.*19 +B +B +B +B")

    def test_the_end_offers_a_review_and_another_game(self):
        terminal = Terminal(self, GAME)
        terminal.wait("Guess 1>")
        terminal.enter("hint", "Next guess")
        self.assertIn("solved in 1, with 1 hint", terminal.enter("BWRG", "Review your moves?"))
        self.assertIn("luck saved", terminal.enter("y", "Play another game?"))
        terminal.enter("y", "Guess 1>")
        self.assertIn("--seed", terminal.enter("give up", "Play another game?"))
        terminal.enter("n", "status=0")

    @unittest.skipUnless(os.environ["MM_LIBEDIT"] == "true", "built without libedit")
    def test_the_up_arrow_brings_back_the_last_guess(self):
        terminal = Terminal(self, GAME)
        terminal.wait("Guess 1>")
        terminal.enter("BWRO", "Guess 2>")
        terminal.enter("left", "secrets are left")
        terminal.press("Up", "BSpace", "G", "Enter")
        terminal.wait("You won in 2")

    def test_no_locale_drops_a_key_peg(self):
        terminal = Terminal(self, "LC_ALL=C " + shell("solve"))
        terminal.wait("Feedback for")
        terminal.enter("BBWR:⚫⚪", "B B W R | bw")
        terminal.enter("fix 1 b⚪⚪", "B B W R | bww")

    def test_a_typo_that_ends_the_dialogue_can_be_corrected(self):
        terminal = Terminal(self, shell("solve"), height=60)
        terminal.wait("Feedback for")
        terminal.enter("bbbb", "Type review, undo, fix or quit>")
        terminal.enter("bw", "The game is over")
        terminal.enter("fix 1 BWRG:bbb", "20 secrets are left")
        terminal.enter("BWRO:bbbb", "Solved in 2")
        terminal.enter("review", "perfect play")
        terminal.enter("quit", "status=0")

    def test_errors_are_folded_between_words(self):
        terminal = Terminal(self, f"{shell('solve', 'BBWW:maybe')}; {shell('solve')}", width=37, height=60)
        terminal.wait("Feedback for")
        words = terminal.enter("?!", '"?!" is not').split()
        message = self.events("solve", "BBWW:maybe", status=2)[0]["message"]
        self.assertIn(message, " ".join(words))
        self.assertEqual(" ".join(words).count(message[message.index("give b"):]), 2)

    def test_advice_is_folded_between_words(self):
        terminal = Terminal(self, shell("solve", "--preset", "box"), height=60)
        terminal.wait("Feedback for")
        terminal.enter("RRGG:-", "256 secrets")
        self.assertIn("\nfeedback.\n", terminal.enter("RRGG:b", "Check the rows") + terminal.wait("feedback.\n"))

    def test_ctrl_c_and_ctrl_d_leave_the_terminal_as_it_was(self):
        terminal = Terminal(self, f"for i in 1 2; do stty -g >before; (trap - INT; exec {GAME}); "
                                  'code=$?; stty -g | cmp - before && echo "same $code"; done', height=40)
        terminal.wait("Guess 1>")
        terminal.press("C-d")
        terminal.wait("same 0", "-S", "-")
        terminal.wait("Guess 1>")
        terminal.press("BW")
        terminal.wait("Guess 1> BW")
        terminal.press("C-c")
        terminal.wait("same 130")

    def test_ctrl_c_stays_ignored(self):
        for term in ("xterm", "dumb"):
            with self.subTest(term):
                terminal = Terminal(self, f"trap '' INT; TERM={term} {GAME}", name=term)
                terminal.wait("Guess 1>")
                terminal.press("C-c")
                terminal.enter("BBWW", "Guess 2>")
                terminal.enter("quit", "status=0")

    def test_a_dumb_terminal_gets_plain_lines(self):
        terminal = Terminal(self, "TERM=dumb " + GAME)
        terminal.wait("Guess 1>")
        terminal.enter("BBWW", "Guess 2>")
        terminal.enter("PPOO", "Guess 3>")
        screen = terminal.wait("Guess 3>", "-e")
        self.assertEqual(screen.count(" 1 | B B W W | bw"), 2)
        self.assertNotIn("\x1b", screen)

    def test_no_color(self):
        self.assertNotIn("\x1b", Terminal(self, "NO_COLOR=1 " + GAME).wait("Guess 1>", "-e"))


class Progress(Case):
    """The clock is a fake, so the bar depends only on how often the solver reports its work."""

    PROGRAM = str(BUILD / "tests/cli/mm-cli-fake-clock")
    WORK = ["strategy", "--strategy", "optimal", "--threads", "1"]
    BAR_THEN_ERASED = r"(\r\[[# ]{30}\] [ \d.]+%(, about \d+ \w+ left)?\x1b\[K)+\r\x1b\[K"

    def written(self, *arguments, step):
        """Every byte that a terminal gets, from both streams."""
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        env = {**ENV, "TERM": "xterm", "MM_CLOCK_STEP": str(step)}
        with subprocess.Popen([self.PROGRAM, *arguments], stdout=theirs, stderr=theirs, env=env):
            os.close(theirs)
            seen = b""
            with contextlib.suppress(OSError):  # Linux ends a closed terminal with an error
                while more := os.read(ours, 4096):
                    seen += more
        return seen.decode()

    def test_the_bar_is_taken_away_before_the_result(self):
        self.assertRegex(self.written(*self.WORK, step=1), f"^{self.BAR_THEN_ERASED}Strategy optimal")
        self.assertRegex(self.written(*self.WORK, "--json", step=1), f'^{self.BAR_THEN_ERASED}{{"event"')

    def test_quick_work_has_no_bar(self):
        self.assertRegex(self.written(*self.WORK, step=0), "^Strategy optimal")

    def test_a_pipe_gets_no_bar(self):
        done = self.call([self.PROGRAM, *self.WORK], env={"TERM": "xterm", "MM_CLOCK_STEP": "1"})
        self.assertEqual(done.stderr, "")

    def test_memory_and_time_are_told(self):
        terminal = Terminal(self, f"{BUILD}/cli/mm-cli strategy --pegs 7 --colors 8 --threads 1")
        screen = terminal.wait(" left")
        self.assertRegex(screen, r"needs up to \d{3} MB of memory.\n\[[# ]+\] +\d+\.\d\d%, about \d+ \w+ left")
        terminal.press("C-c")
        terminal.wait("status=")

    def test_ctrl_c_stops_the_work(self):
        terminal = Terminal(self, "MM_CLOCK_STEP=1 MM_CLOCK_WAITS=1 " + shlex.join([self.PROGRAM, *self.WORK]))
        terminal.wait("%")
        terminal.press("C-c")
        screen = terminal.wait("status=130")
        self.assertRegex(screen, "^mm-cli: .*cancelled")
        self.assertNotIn("%", screen)


@unittest.skipUnless((BUILD / "examples/curses").exists(), "built without ncurses")
class Curses(Case):
    def test_a_game(self):
        secret = self.events("--seed", "42", typed="give up")[-1]["secret"]
        terminal = Terminal(self, f"{BUILD}/examples/curses 42")
        terminal.wait("q: quit")
        terminal.enter("r", "Fill every place")
        terminal.press("4", "Up", "Up", "Right", "Down", "Down", "Space", "Enter")
        self.assertRegex(terminal.wait("  1 "), r"1 +R +G +W +O .*\n +> +\. +\. +\. +O\n +\^")
        terminal.tmux("resize-window", "-x", 12, "-y", 3)
        terminal.tmux("resize-window", "-x", 70, "-y", 20)
        terminal.press("?")
        terminal.wait("Secrets left")
        terminal.press("Left", "Space", "Right")
        terminal.enter(secret, f"You won with guess 2.\nThe secret was {secret}")
        terminal.press("q")
        terminal.wait("status=0")

    def test_the_peg_at_fault_is_marked(self):
        terminal = Terminal(self, f"{BUILD}/examples/curses 42 bulls-and-cows")
        terminal.wait("q: quit")
        self.assertIn("  >   1   2   1   4\n              !\n", terminal.enter("1214", "is repeated"))

    def test_a_small_window(self):
        terminal = Terminal(self, f"{BUILD}/examples/curses 42", width=40, height=12)
        terminal.wait("q: quit")
        screen = terminal.enter("bbbb\r" * 4 + "wwww", "(2 earlier)")
        self.assertRegex(screen, r"^Mastermind.*elsewhere\n +B +W +R +G +P +O\n")
        self.assertRegex(screen, r"Enter: guess\nSpace.*q: quit\n$")

    def test_named_colors(self):
        terminal = Terminal(self, f"TERM=tmux-256color {BUILD}/examples/curses 42 box blue,black,empty")
        legend = terminal.wait("q: quit", "-e").splitlines()[1]
        self.assertRegex(legend, r"48;5;27m B .*48;5;16m K .*48;5;59m _")
