import json
import os
import random
import resource
import time

from support import CLI, ROOT, Case, cases, talk


class Saving(Case):
    def setUp(self):
        super().setUp()
        self.game = self.folder / "game"

    def test_resume(self):
        self.cli("--preset", "super", "--secret", "BWRGY", "--save", "game", typed="BBWWR\nhint\n")
        start, guess, end = self.events("--resume", "game", "--pegs", "5", typed="BWRGY\n")
        self.assertHas(start, pegs=5, turns=1, rows=[dict(guess="BBWWR", black=1, white=2)])
        self.assertHas(guess, turn=2, state="won", saved=True)
        self.assertEqual(self.events("--resume", "game")[-1], end)
        self.assertHas(end, hints=1)
        self.assertEqual(os.listdir(self.folder), ["game"])
        for flag in ("--pegs=4", "--hard", "--preset=classic"):
            self.assertIn("disagree", self.cli("--resume", "game", flag, status=2).stderr)
        self.assertIn("disagree", self.cli("solve", "--file", "game", "--colors=6", status=2).stderr)

    def test_released_files_resume(self):
        for name, _, facts in cases("saves"):
            self.game.write_bytes((ROOT / "tests/saves" / name).read_bytes())
            self.assertHas(self.events("--resume", "game", typed="give up")[-1], secret=facts.split()[4])

    def test_only_a_finished_game_is_overwritten(self):
        unfinished = (ROOT / "tests/saves/1-playing.txt").read_text()
        for text in (unfinished, "my notes\n", "", unfinished.replace("game 1", "game 2")):
            self.game.write_text(text)
            self.assertIn("not be overwritten", self.cli("--save", "game", status=1).stderr)
            self.assertEqual(self.game.read_text(), text)
        self.assertIn("not be overwritten", self.cli("--save", ".", status=1).stderr)
        self.game.write_bytes((ROOT / "tests/saves/1-won.txt").read_bytes())
        self.cli("--save", "game")
        self.assertIn("state playing", self.game.read_text())

    def test_a_refused_file_is_left_untouched(self):
        good = (ROOT / "tests/saves/1-playing.txt").read_text()
        for text, cause in ((good[:-4], "line 15: The saved game is cut short"),
                            (good + " " * 2**20, "1 MB"), ("BBWW:bw", "not a saved game")):
            self.game.write_text(text)
            self.assertIn(cause, self.cli("--resume", "game", typed="BBBB\n", status=1).stderr)
            self.assertEqual(self.game.read_text(), text)

    def test_links_and_permissions_are_kept(self):
        self.cli("--secret", "BWRG", "--save", "game")
        self.game.chmod(0o640)
        (self.folder / "link").symlink_to("game")
        self.cli("--resume", "link", typed="BBBB\n")
        self.assertIn("row BBBB", self.game.read_text())
        self.assertEqual(self.game.stat().st_mode & 0o777, 0o640)

    def test_a_full_disk_keeps_the_last_move(self):
        self.cli("--secret", "BWRG", "--save", "game")
        room = self.game.stat().st_size + 15
        done = self.cli("--json", "--resume", "game", typed="BBBB\nWWWW\nRRRR\n",
                        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
        self.assertEqual([json.loads(line)["saved"] for line in done.stdout.splitlines()],
                         [True, True, False, False, False])
        self.assertIn("Cannot save to game", done.stderr)
        self.assertEqual(os.listdir(self.folder), ["game"])
        self.assertHas(self.events("--resume", "game")[0], turns=1)

    def test_a_missing_folder_is_reported_and_the_game_goes_on(self):
        done = self.cli("--secret", "BWRG", "--save", "nowhere/game", typed="BWRG\n")
        self.assertIn("No such file", done.stderr)
        self.assertIn("You won", done.stdout)

    def test_a_kill_leaves_a_whole_move(self):
        self.cli("--secret", "BWRG", "--save", "game")
        delays, turns = random.Random(1), 0
        for _ in range(20):
            with talk([CLI, "--json", "--resume", self.game]) as game:
                game.stdout.readline()
                game.stdin.write("BBBB\n" * 200)
                time.sleep(delays.random() / 100)
                game.kill()
                told = turns + game.stdout.read().count("\n")
            turns = self.events("--resume", "game")[0]["turns"]
            self.assertIn(turns, (told, told + 1))
