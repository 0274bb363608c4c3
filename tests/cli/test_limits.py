"""Input at and past each limit, in 256 MB of address space."""

import resource
import unittest

from support import SANITIZED, Case


def confine():
    resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))


@unittest.skipIf(SANITIZED, "sanitizers reserve much memory")
class Confined(Case):
    def test_past_a_limit(self):
        past = [("solve --file /dev/zero", "", 1, "1 MB"), ("--resume /dev/zero", "", 1, "1 MB"),
                ("solve --file -", "BBBB:-\n" * 10001, 1, "10000 rows"),
                ("solve" + " BBBB:-" * 10001, "", 2, "10000 rows"),
                ("solve " + "B" * 5000, "", 2, "4096"), ("--guesses 10001", "", 2, "10000"),
                ("strategy --pegs 12 --colors 16", "", 1, "16777216"),
                ("strategy --pegs 8 --colors 8 --strategy knuth", "", 1, "not enough memory: a tree of this board"),
                ("solve --pegs 7 --colors 8 --strategy knuth BBBBBBB:-", "", 1, "1048576"),
                ("strategy --pegs 5 --colors 16 --strategy optimal", "", 1, "lookahead"),
                ("strategy --threads 257", "", 2, "256"), ("strategy --width 1025", "", 2, "1024")]
        for line, typed, status, cause in past:
            self.assertIn(cause, self.cli(*line.split(), typed=typed, status=status, preexec_fn=confine).stderr)

    def test_at_a_limit(self):
        for board in ("--pegs 12 --colors 16", "--pegs 5 --colors 16"):
            self.assertHas(self.events(*board.split(), typed="hint", preexec_fn=confine)[1], event="hint")
        end = self.events("--secret", "BWRG", typed="BBBB\n" * 10001, preexec_fn=confine)[-1]
        self.assertHas(end, state="lost", turns=10000)
        rows = "BBWW:bw\n" * 10000
        self.assertHas(self.events("solve", "--file", "-", typed=rows, preexec_fn=confine)[0], left=208)
        (tree,) = self.events("strategy", "--strategy", "knuth", "--threads", "256", preexec_fn=confine)
        self.assertHas(tree, total=5801)

    def test_threads_that_take_too_much_memory_give_way(self):
        line = "strategy --colors 7 --strategy optimal --threads 64"
        self.assertHas(self.events(*line.split(), preexec_fn=confine)[0], total=11228)
