import json
import re
import sys
import unittest

from support import BUILD, ENV, ROOT, SANITIZED, Case, talk

PYTHON = [sys.executable, ROOT / "examples/mastermind.py"]
LIBRARY = BUILD / "lib/libmastermind.so"
LOADED = {"MASTERMIND_LIBRARY": str(LIBRARY)}
needs_library = unittest.skipIf(SANITIZED or not LIBRARY.exists(), "no library that Python can load")


class Examples(Case):
    def win(self, command, **options):
        """Plays a program's random game with the hints of mm-cli."""
        with talk(command, **options) as game:
            self.assertIn("Guess 4 pegs", game.stdout.readline())
            rows = []
            while not rows or "bbbb" not in rows[-1]:
                hint = self.cli("solve", "--json", "--file", "-", typed="".join(rows)).stdout
                print(json.loads(hint)["guess"].lower(), file=game.stdin)
                board = list(iter(game.stdout.readline, "\n"))
                self.assertEqual(board[:-1], rows)
                rows = board
            self.assertEqual(game.stdout.read(), f"You won with guess {len(rows)}!\n")
        self.assertEqual(game.returncode, 0)
        self.assertIn("4 pegs", self.call(command, typed="BWR\n", **options).stderr)

    def test_classic(self):
        self.win([BUILD / "examples/classic"])

    @needs_library
    def test_python(self):
        self.win(PYTHON, env={**ENV, **LOADED})

    @needs_library
    def test_python_keeps_a_long_seed(self):
        for seed in (5, 2**40 + 5, 2**64 - 1):
            secret = self.events("--seed", str(seed), typed="give up")[-1]["secret"]
            self.assertIn("You won with guess 1!", self.call([*PYTHON, str(seed)], secret, env=LOADED).stdout)
        for seed in (-1, 2**64, "five"):
            self.assertRegex(self.call([*PYTHON, str(seed)], env=LOADED, status=1).stderr, "^Usage")

    def test_python_declares_what_it_calls(self):
        source = PYTHON[1].read_text()
        self.assertEqual(set(re.findall(r"lib\.(mm_\w+)", source)), set(re.findall(r'declare\("(\w+)', source)))

    def test_python_without_the_library(self):
        missing = {"MASTERMIND_LIBRARY": str(self.folder / "missing.so")}
        self.assertRegex(self.call(PYTHON, env=missing, status=1).stderr, "^Cannot load .*MASTERMIND_LIBRARY")
        imported = self.call([sys.executable, "-B", "-c", "import mastermind"], env=missing, status=1,
                             cwd=ROOT / "examples")
        self.assertIn("ImportError: Cannot load", imported.stderr)

    def test_custom_rng(self):
        self.assertRegex(self.call([BUILD / "examples/custom_rng"]).stdout,
                         "^congruential: [BWRGPO]{4}\nscripted: BWRG\n$")

    def test_bot(self):
        secret = self.events("--seed", "7", "--preset", "super", typed="give up")[-1]["secret"]
        self.assertRegex(self.call([BUILD / "examples/bot", "7", "super"]).stdout,
                         rf"(?s)^ 32768 left.* {secret} gets bbbbb\nWon in \d")

    def test_bot_with_named_colors(self):
        for colors in ([], ["pink,blue,empty"]):
            rules = ["--preset", "box", *(f"--colors={each}" for each in colors)]
            secret = self.events("--seed", "7", *rules, typed="give up")[-1]["secret"]
            self.assertIn(f" {secret} gets bbbb\n", self.call([BUILD / "examples/bot", "7", "box", *colors]).stdout)
        self.assertIn("unknown-name", self.call([BUILD / "examples/bot", "7", "box", "red,mud"], status=1).stderr)


class Docs(Case):
    def test_the_transcripts_are_true(self):
        """Runs each `$` line of a console block, with its `>` lines. A line of `...` stands for any lines.

        A command must succeed, unless it ends in a comment such as `# status 1`.
        """
        blocks = [block for page in [ROOT / "README.md", ROOT / "lib/text/README.md", *ROOT.glob("docs/*.md")]
                  for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.S)]
        self.assertGreater(len(blocks), 5)
        for step in "".join(blocks).split("$ ")[1:]:
            command, shown = re.split(r"\n(?!> )", step, maxsplit=1)
            command = command.replace("\n> ", "\n")
            status = re.search(r"# status (\d+)$", command)
            done = self.call(["bash", "-o", "pipefail", "-c", f"({command}\n) 2>&1"],
                             status=int(status[1]) if status else 0,
                             env={"PATH": f"{BUILD}/cli:{ENV['PATH']}"})
            self.assertRegex(done.stdout, "(?s)^" + re.escape(shown).replace("\\.\\.\\.\\\n", ".*") + "$")

    def test_the_links_lead_somewhere(self):
        pages = [*ROOT.glob("*.md"), *(page for folder in ("docs", "lib/*", "tests", "examples")
                                       for page in ROOT.glob(f"{folder}/*.md"))]
        for page in pages:
            for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page}: {name}")
                if anchor.startswith("L"):
                    self.assertIn(" mm_score(", target.read_text().splitlines()[int(anchor[1:]) - 1])
                elif anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text().lower().replace("`", ""), re.M)
                    self.assertIn(anchor, [heading.replace(" ", "-") for heading in headings], page)
