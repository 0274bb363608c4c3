import json
import os
import re
import resource
import signal
import struct
import subprocess
import unittest

from support import CLI, ROOT, Case, cases, shell, talk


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

    def test_clues_are_not_counted_twice_after_resuming(self):
        *_, first, end = self.events("--secret", "RGRG", "--save", "game", typed="PPOO\nRBBB\nBBBB\nclue\n")
        self.assertHas(first, kind="settled", color="R", exact=True)
        self.assertHas(end, hints=1)
        *clues, end = self.events("--resume", "game", typed="clue\n" * 5)[1:]
        self.assertEqual([each.get("color") for each in clues], ["B", "P", "O", None, None])
        self.assertHas(end, hints=1)

    def test_a_stored_game_knows_its_clues(self):
        text = (ROOT / "tests/saves/4-clues.txt").read_text()
        (self.folder / "game").write_text(text)
        fourth = self.events("--seed", "42", typed="PPOO\nBBWW\n" + "clue\n" * 4)[-2]
        self.assertEqual(self.events("--resume", "game", typed="clue\n")[1]["message"], fourth["message"])
        for clues in ("clues 0 0 0 0", "clues 0 0 0 0 64", "clues 0 0 0 0 0 0"):
            (self.folder / "game").write_text(re.sub("clues .*", clues, text))
            self.assertIn("needs 5 numbers below 64", self.cli("--resume", "game", status=1).stderr)

    def test_obvious_clues_are_free(self):
        *clues, end = self.events("--secret", "RGRG", typed="PPOO\nclue\nclue\n")[2:]
        self.assertEqual([each["color"] for each in clues], ["P", "O"])
        self.assertHas(end, hints=0)

    def test_released_files_resume(self):
        for name, _, facts in cases("saves"):
            self.game.write_bytes((ROOT / "tests/saves" / name).read_bytes())
            self.assertHas(self.events("--resume", "game", typed="give up")[-1], secret=facts.split()[4])

    def test_a_script_overwrites_no_file(self):
        unfinished, won = ((ROOT / f"tests/saves/1-{state}.txt").read_text() for state in ("playing", "won"))
        for text in (unfinished, won, "my notes\n", "", unfinished.replace("game 1", "game 2")):
            self.game.write_text(text)
            self.assertHas(self.events("--save", "game", typed="y\n", status=1)[0], code="file-exists")
            self.assertIn("not be overwritten", self.cli(typed="save game\ny\n").stderr)
            self.assertEqual(self.game.read_text(), text)
        self.assertIn("not be overwritten", self.cli("--save", ".", status=1).stderr)

    def test_a_file_that_another_program_wrote_is_left_alone(self):
        self.cli("--secret", "BWRG", "--save", "game")
        with talk([CLI, "--json", "--resume", "game"], cwd=self.folder, stderr=subprocess.PIPE) as first:
            first.stdout.readline()
            self.cli("--resume", "game", typed="BWRG")
            self.game.unlink()
            self.cli("--secret", "OOOO", "--save", "game", typed="PPPP")
            theirs = self.game.read_text()
            said, complaints = first.communicate("BBWW\nRRGG\nsave mine\n")
        self.assertEqual([json.loads(line).get("saved") for line in said.splitlines()], [False, False, None, False])
        self.assertEqual(complaints.count("save FILE"), 2)
        self.assertEqual(self.game.read_text(), theirs)
        self.assertHas(self.events("--resume", "mine")[0], turns=2)

    def test_of_two_programs_that_move_at_once_only_one_saves(self):
        for _ in range(20):
            self.game.unlink(missing_ok=True)
            self.cli("--secret", "BWRG", "--save", "game")
            games = [talk([CLI, "--json", "--resume", self.game], stderr=subprocess.DEVNULL) for _ in range(2)]
            for game in games:
                game.stdout.readline()
            for game, guess in zip(games, ("BBBB", "WWWW")):
                game.stdin.write(f"{guess}\n")
            replies = [json.loads(game.communicate()[0].splitlines()[0]) for game in games]
            saved, = [reply["guess"] for reply in replies if reply["saved"]]
            self.assertIn(f"row {saved}", self.game.read_text())

    def test_a_refused_file_is_left_untouched(self):
        good = (ROOT / "tests/saves/1-playing.txt").read_text()
        for text, cause in ((good[:-4], "line 15: The saved game is cut short"),
                            (good + " " * 2**20, "1 MB"), ("BBWW:bw", "not a saved game")):
            self.game.write_text(text)
            self.assertIn(cause, self.cli("--resume", "game", typed="BBBB\n", status=1).stderr)
            self.assertEqual(self.game.read_text(), text)

    def test_symbolic_links_and_permissions_are_kept(self):
        self.cli("--secret", "BWRG", "--save", "game")
        self.game.chmod(0o640)
        (self.folder / "link").symlink_to("game")
        self.cli("--resume", "link", typed="BBBB\n")
        self.assertIn("row BBBB", self.game.read_text())
        self.assertEqual(self.game.stat().st_mode & 0o777, 0o640)

    @unittest.skipUnless(os.geteuid() == 0, "only root can give a file away")
    def test_root_keeps_the_owner_and_the_group(self):
        self.cli("--secret", "BWRG", "--save", "game")
        os.chown(self.game, 1234, 5678)
        self.cli("--resume", "game", typed="BBBB\n")
        self.assertIn("row BBBB", self.game.read_text())
        self.assertEqual((self.game.stat().st_uid, self.game.stat().st_gid), (1234, 5678))

    def test_a_signal_leaves_no_temporary_file(self):
        self.cli("--secret", "BWRG", "--save", "game")
        for number in [signal.SIGTERM, signal.SIGHUP] * 10:
            with talk([CLI, "--json", "--resume", self.game],
                      preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as game:
                game.stdin.write("BBBB\n" * 200)  # keeps it busy saving
                for _ in range(3):
                    game.stdout.readline()
                game.send_signal(number)
                self.assertEqual(game.wait(), -number)
            self.assertEqual(os.listdir(self.folder), ["game"])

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

    def test_leaving_tries_a_failed_write_once_more(self):
        for name, leave in ("a", "quit\n"), ("b", ""):
            with talk([CLI, "--json", "--seed", "1", "--save", f"{name}/game"], cwd=self.folder,
                      stderr=subprocess.DEVNULL) as game:
                game.stdin.write("BBBB\n")
                self.assertEqual([json.loads(game.stdout.readline())["saved"] for _ in range(2)], [False, False])
                (self.folder / name).mkdir()
                self.assertHas(json.loads(game.communicate(leave)[0]), event="end", saved=True)
            self.assertHas(self.events("--resume", f"{name}/game")[0], turns=1)

    def test_a_closed_pipe_ends_the_program_quietly_with_the_game_saved(self):
        with talk([CLI, "--json", "--seed", "1", "--save", self.game], stderr=subprocess.PIPE) as game:
            game.stdout.readline()
            game.stdout.close()
            game.stdin.write("BBBB\n")
            self.assertEqual((game.stderr.read(), game.wait()), ("", -signal.SIGPIPE))
        self.assertIn("row BBBB", self.game.read_text())
        done = self.call(["sh", "-c", shell("puzzle", "--digits", "3", "--count", "1000") + " | head -1"])
        self.assertEqual((done.stdout.count("\n"), done.stderr), (1, ""))

    def test_a_kill_keeps_every_move_that_was_answered(self):
        self.cli("--secret", "BWRG", "--save", "game")
        turns = 0
        for awaited in range(1, 21):
            with talk([CLI, "--json", "--resume", self.game]) as game:
                game.stdout.readline()
                # More guesses than are awaited, so that the kill finds the game busy saving.
                game.stdin.write("BBBB\n" * 200)
                replies = [game.stdout.readline() for _ in range(awaited)]
                game.kill()
                replies += game.stdout.readlines()
            answered = turns + len(replies)
            self.assertHas(json.loads(replies[-1]), turn=answered, saved=True)
            turns = self.events("--resume", "game")[0]["turns"]
            # A move is saved before it is answered, and the kill may fall in between.
            self.assertIn(turns, (answered, answered + 1))

    def test_a_save_never_writes_into_the_old_file(self):
        """A kill finds a half-written file only by luck. A second name for it always tells."""
        self.cli("--secret", "BWRG", "--save", "game")
        before = self.game.read_text()
        os.link(self.game, self.folder / "old")
        self.cli("--resume", "game", typed="BBBB\n")
        self.assertIn("row BBBB", self.game.read_text())
        self.assertEqual((self.folder / "old").read_text(), before)


@unittest.skipUnless(hasattr(os, "setxattr"), "no access lists")
class AccessLists(Case):
    # The owner and user 4242 may read and write, and the group nothing.
    LIST = struct.pack("<I" + "HHi" * 5, 2, 1, 6, -1, 2, 6, 4242, 4, 0, -1, 16, 6, -1, 32, 0, -1)

    def give_list(self, path, kind):
        try:
            os.setxattr(path, f"system.posix_acl_{kind}", self.LIST)
        except OSError as error:
            self.skipTest(f"no access lists here: {error}")

    def test_a_list_is_kept(self):
        self.cli("--seed", "1", "--save", "game")
        self.give_list(self.folder / "game", "access")
        self.cli("--resume", "game", typed="BBWW")
        self.assertEqual(os.getxattr(self.folder / "game", "system.posix_acl_access"), self.LIST)

    def test_only_a_new_file_gets_the_list_of_its_folder(self):
        self.cli("--seed", "1", "--save", "old")
        self.give_list(self.folder, "default")
        self.cli("--resume", "old", typed="BBWW")
        self.cli("--seed", "1", "--save", "new")
        self.assertNotIn("system.posix_acl_access", os.listxattr(self.folder / "old"))
        self.assertEqual(os.getxattr(self.folder / "new", "system.posix_acl_access"), self.LIST)
