import re

from support import ROOT, Case, cases


class Usage(Case):
    def test_wrong_command_lines(self):
        wrong = {
            "--pegs 4x": "4x", "--seed -1": "-1", "--seed 18446744073709551616": "whole number",
            "--pegs 4294967300": "1 to 12", "--pegs": "needs a value", "--hard=yes": "no value",
            "--pegs=": "whole number", "--symbols=": "not empty", "--fast": "--fast", "-x": "-x",
            "dance": "dance", "play now": "now", "--preset grand": "bulls-and-cows",
            "--color=pink": "always", "--seed 1 --daily": "not both", "--secret BWRX": "X",
            "--pegs 5 --colors 4 --no-repeats": "repeats", "--symbols AAB": "twice",
            "--symbols ABC --colors 4": "4 symbols", "--symbols 0123456789ABCDEFG": "16",
            "score BBBB": "a secret and a guess", "score --seed 1 BBBB BBBB": "--seed",
            "score BBBB BBB": "The guess", "solve BBWW": "feedback", "review": "rows",
            "solve BBWW:b --file x": "not both", "strategy --first BB": "--first",
            "strategy --threads 0": "1 to 256", "strategy --strategy best": "knuth",
            "--pegs \x1b[2J": "\\x1B[2J", "--colors red,\x1b[2J": "\\x1B",
            "--colors 4x": "2 to 16", "--colors=": "2 to 16", "--colors red blue": "like red,green,blue",
            "--colors red,mud": '"mud" is not', "--colors grey,red,gray": "twice: choose from black",
            "--colors 8 --preset box": "only 6 colors", "--preset box --symbols ABC": "6 colors red,",
            "--symbols ABC --colors red,blue": "2 colors red,blue, but has 3",
            "--colors red,blue,pink --symbols AB": "but has 2", "--no-leading-zero": "symbol 0",
            "--digits 4 --no-leading-zero --secret 0123": "--secret breaks a rule: In this game",
            "score --digits 2 --no-leading-zero 01 10": "secret does not start with 0",
            "--digits 3 --pegs 3": "cannot go with", "--symbols 012 --digits 3": "cannot go with",
            "--digits 3 --colors 6": "cannot go with", "--colors red,blue --digits 3": "cannot go with",
            "--digits 13": "1 to 12",
            "solve --pegs 3 --colors 10 682:1,0": "--digits 3", "solve --digits 4 682:b": "--digits 3",
            "solve BWRGP:bw": "--pegs 5", "solve BWR,1,0": "--pegs 3", "score BWRG 0123": "--digits 4",
            "score BWRG BWRY": "--colors 7", "score BWRG ABCD": "--symbols", "score BWRG blue": "give --colors",
            "score BWRG 🔴🔵🟢🟣": "no blue. To have it, give --colors", "solve R_B_:b": "--blanks",
            "solve --preset bulls-and-cows 5512:1,1": "use --digits 4 --distinct-secret.",
            "--blanks --secret BW_G": "empty hole", "--distinct-secret --secret BBWR": "repeat a color",
        }
        for line, cause in wrong.items():
            with self.subTest(line):
                done = self.cli(*line.split(), status=2)
                self.assertIn(cause, done.stderr)
                self.assertEqual(done.stdout, "")
                (error,) = self.events(*line.split(), status=2)
                self.assertIn(cause, error["message"])

    def test_advice_is_true_or_absent(self):
        advised = {"score BWRG pink": "give --colors", "score --blanks BWRG RGBY": "--colors 7."}
        for line, advice in advised.items():
            self.assertIn(advice, self.cli(*line.split(), status=2).stderr)
        for line in ("score BWRG n", "score BWRG RRG0", "score --preset box RGBY RRGO", "solve RRGO:b RRGOO:bw"):
            self.assertNotIn("--", self.cli(*line.split(), status=2).stderr)

    def test_any_bytes_stay_valid_json(self):
        (error,) = self.events(b'"\\\xff\n' + "é".encode() * 600, status=2)
        self.assertIn('"\\\\xFF\\x0Aéé', error["message"])

    def test_score(self):
        for secret, guess, feedback in cases("scores"):
            done = self.cli("score", "--colors", "16", "--pegs", str(len(secret)), secret, guess)
            self.assertEqual(done.stdout, feedback + "\n")
        self.assertEqual(self.events("score", "BWRG", "BBWW"), [dict(event="score", black=1, white=1)])

    def test_version(self):
        self.assertEqual(self.cli("--version").stdout, f"mm-cli {self.events('--version')[0]['version']}\n")


class InStep(Case):
    """--help, the manual page, the docs and both completions, against what the parser takes."""

    def commands(self):
        listing = re.search(r"^Commands:\n(.*?)\n\n", self.cli("--help").stdout, re.M | re.S)[1]
        return [line.split()[0] for line in listing.splitlines()]

    def manual(self):
        done = self.call(["groff", "-man", "-ww", "-Tascii", "-P-cbou", ROOT / "cli/mm-cli.1"])
        self.assertEqual(done.stderr, "")
        return done.stdout

    def helped(self, command):
        return set(re.findall(r"^  (--[a-z-]+)", self.cli(command, "--help").stdout, re.M))

    def bash(self, *words):
        script = ('source "$1"; shift; COMP_WORDS=(mm-cli "$@"); COMP_CWORD=$#; _mm_cli; '
                  'echo "${COMPREPLY[@]}"')
        done = self.call(["bash", "-c", script, "bash", ROOT / "cli/completion.bash", *words])
        return set(done.stdout.split())

    def zsh(self, command):
        script = 'words=(mm-cli $2 -); CURRENT=3; _arguments() { print -l -- $@ }; source $1'
        return self.call(["zsh", "-fc", script, "zsh", ROOT / "cli/completion.zsh", command]).stdout

    def test_commands(self):
        commands = self.commands()
        refusal = self.cli("?", status=2).stderr
        self.assertEqual(re.split(", | or ", re.search(r"choose (.*)\.", refusal)[1]), commands)
        self.assertEqual({word for word in self.bash("") if not word.startswith("-")}, {*commands, "help"})
        self.assertIn(f"1:command:({' '.join(commands)} help)", self.zsh(""))
        manual, docs = self.manual(), (ROOT / "docs/cli.md").read_text()
        described = re.search(r"^COMMANDS\n(.*?)^\S", manual, re.M | re.S)[1]
        self.assertEqual(re.findall(r"^ {7}([a-z-]+)", described, re.M), commands)
        for command in commands:
            self.assertRegex(manual, rf"(?m)^ +mm-cli \[?{command}\b")
            self.assertEqual(self.cli("help", command).stdout, self.cli(command, "--help").stdout)
            self.assertTrue(command == "play" or f"`mm-cli {command}`" in docs, command)

    def test_help_is_followed_by_one_command(self):
        self.assertEqual(self.bash("help", ""), set(self.commands()))
        self.assertEqual(self.bash("help", "solve", ""), set())
        self.assertEqual(self.zsh("help"), f"1:command:(help)\n2:command:({' '.join(self.commands())})\n")

    def test_the_first_help_is_for_players(self):
        first = self.cli("help").stdout
        self.assertEqual(first, self.cli("--help").stdout)
        self.assertNotIn("knuth", first)
        for command in ("play", "solve", "strategy"):
            self.assertIn("knuth", self.cli("help", command).stdout)
        self.assertIn("dance", self.cli("help", "dance", status=2).stderr)

    def test_options(self):
        every = set().union(*map(self.helped, self.commands()))
        idle = {"puzzle": {"--hard", "--guesses"}, "score": {"--hard", "--guesses", "--color"},
                "review": {"--guesses"}, "stats": {"--color"}}
        for command in self.commands():
            helped = self.helped(command)
            self.assertEqual(self.bash(command, "--"), helped)
            self.assertEqual(set(re.findall(r"^--[a-z-]+", self.zsh(command), re.M)), helped)
            taken = {option for option in every if option in ("--help", "--version") or self.takes(command, option)}
            self.assertEqual(taken - helped, idle.get(command, set()))
            self.assertLessEqual(helped, taken)
        self.assertEqual(set(re.findall(r"^ {7}(--[a-z-]+)", self.manual(), re.M)), every)
        docs = "".join((ROOT / f"docs/{page}.md").read_text() for page in ("cli", "boards", "typing", "scripts"))
        self.assertLessEqual(set(re.findall(r"--[a-z][a-z-]+", docs)), every)

    def takes(self, command, option):
        value = {"--preset": "super", "--strategy": "auto", "--tree": "dot", "--color": "auto",
                 "--date": "2026-01-01", "--level": "easy"}
        switch = re.search(f"{option}  ", self.cli("--help").stdout)
        given = [option] if switch else [option, value.get(option, "4")]
        # The stray argument stops every command before it does any work.
        return "does not take" not in self.cli(command, *given, "stray", status=2).stderr

    def test_choices(self):
        manual = (ROOT / "cli/mm-cli.1").read_text().replace("\\-", "-")
        for option in ("--preset", "--strategy", "--tree", "--color"):
            refusal = self.cli("strategy", option, "?", status=2).stderr
            choices = re.split(", | or ", re.search("needs (.*), not", refusal)[1])
            self.assertEqual(self.bash("strategy", option, ""), set(choices))
            self.assertEqual(self.bash("strategy", option, "=", choices[0]), {choices[0]})
            self.assertIn(f"({' '.join(choices)})", self.zsh("strategy"))
            for choice in choices:
                self.assertIn(choice, manual)
        self.assertEqual(self.bash("s"), {name for name in self.commands() if name.startswith("s")})

    def test_color_names(self):
        names = re.search(r"choose from (.*)\.", self.cli("--colors", "mud", status=2).stderr)[1].split(", ")
        self.assertEqual(self.bash("--colors", ""), set(names))
        self.assertEqual(self.bash("--colors", "=", "red,blue,b"), {"red,blue,black", "red,blue,brown"})
        self.assertIn("_values -s , color " + " ".join(names) + "\n", self.zsh("play"))
        manual, docs = self.manual(), (ROOT / "docs/boards.md").read_text().replace("*", "").lower()
        for name in names:
            self.assertIn(name, manual)
            self.assertIn(name, docs)
