"""The history, and the commands of a game beyond guessing."""

import os
import re
import shutil

from support import Case, Terminal, shell

GAME = shell("--secret", "BWRG")


class History(Case):
    def start(self, command, then="Guess 1>"):
        self.terminals = getattr(self, "terminals", 0) + 1
        terminal = Terminal(self, command, width=160, height=50, name=f"tmux{self.terminals}")
        terminal.wait(then)
        return terminal

    def keep(self, *games):
        self.history.mkdir(exist_ok=True)
        for age, typed in enumerate(games):
            path = self.history / f"{9 - age}.mm"
            secret = self.events("--seed", str(age), typed="give up")[-1]["secret"]
            self.cli("--seed", str(age), "--save", path, typed=typed.replace("BWRG", secret))
            os.utime(path, (age, age))
        return secret

    def test_stats_count_finished_games_in_order(self):
        self.keep("BBBB\nBWRG", "BBBB", "BBBB\nWWWW\nBWRG", "resign")
        (self.history / "torn.mm").write_text("libmastermind saved game 1\npegs")
        wanted = {"event": "stats", "played": 3, "won": 2, "streak": 0, "best_streak": 2,
                  "histogram": [0, 1, 1], "aided": 0, "daily_streak": 0, "best_daily_streak": 0}
        self.assertEqual(self.events("stats"), [wanted])
        self.assertEqual(self.events(typed="stats")[1], wanted)
        self.assertHas(self.events("stats", "--hard")[0], played=0)
        done = self.cli("stats")
        self.assertIn("2.50 guesses on average. Par is 4.34.", done.stdout)
        self.assertIn("torn.mm", done.stderr)
        self.assertTrue((self.history / "torn.mm").exists())

    def test_review_without_rows_takes_the_last_finished_game(self):
        self.keep("BBBB\nWWWW\nBWRG", "BBBB")
        self.start(shell("review"), "Solved in 3 guesses")
        self.assertIn("needs rows", self.cli("review", status=2).stderr)

    def test_pipes_json_and_no_history_write_nothing(self):
        self.cli("--daily", typed="BBWW\nresign")
        self.start(GAME + " --json", '"start"').enter("BWRG", "status=0")
        self.start(GAME + " --no-history").enter("BWRG", "You won")
        self.assertFalse(self.history.exists())

    def boards(self):
        return sorted(re.findall(r"row (\w+)", each.read_text()) for each in self.history.glob("*.mm"))

    def test_two_terminals_are_two_plays(self):
        secret = self.keep("BBWW")
        first, second = self.start(shell(), "Go on with it?"), self.start(shell(), "Go on with it?")
        for terminal in first, second:
            terminal.enter("", "Guess 2>")
        first.enter("RRRR", "Guess 3>")
        self.assertIn("solved in 2, with 1 hint", second.enter(secret, "Review your moves?"))
        first.enter("give up", "You gave up")
        self.assertEqual(self.boards(), sorted([["BBWW", "RRRR"], ["BBWW", secret]]))
        self.assertHas(self.events("stats")[0], played=1, won=1, aided=1, histogram=[0, 1])

    def test_a_later_move_in_another_terminal_leaves_a_win_unaided(self):
        secret = self.events("--seed", "3", typed="give up")[-1]["secret"]
        first, second = self.start(shell("--seed", "3")), self.start(shell("--seed", "3"))
        for terminal in first, second:
            terminal.enter("BBWW", "Guess 2>")
        second.enter(secret, "You won in 2")
        first.enter("RRRR", "Guess 3>")
        self.assertHas(self.events("stats")[0], played=1, aided=0, histogram=[0, 1])

    def test_the_daily_is_played_once(self):
        daily = shell("--daily", "--pegs", "8")
        first = self.start(daily)
        first.enter("BBWWRRGG", "Guess 2>")
        first.enter("quit", "status=0")
        self.start(daily, "Guess 2>").enter("resign", "You gave up")
        self.start(daily, "You gave up")
        self.assertHas(self.events("stats", "--pegs", "8")[0], played=1, won=0)

    def test_leaving_tries_a_failed_write_once_more(self):
        for last, prompt, rows in (("RRRR", "Guess 2>", ["RRRR"]), ("BWRG", "Review your moves?", ["BWRG"])):
            for leave in ("quit", "Enter"), ("C-d",):
                shutil.rmtree(self.history, ignore_errors=True)
                self.history.write_text("in the way")
                terminal = self.start(GAME)
                terminal.enter(last, prompt)
                self.history.unlink()
                terminal.press(*leave)
                terminal.wait("status=0")
                self.assertEqual(self.boards(), [rows])

    def test_a_folder_that_cannot_be_written_costs_one_warning(self):
        self.history.write_text("in the way")
        terminal = self.start("TERM=dumb " + GAME)
        terminal.enter("BBWW", "Guess 2>")
        screen = terminal.enter("BBWW", "Guess 3>")
        self.assertEqual(screen.count("Cannot keep games"), 1)
        self.assertIn("repeats guess 1", screen)

    def test_a_folder_that_cannot_be_reached_is_not_taken_for_empty(self):
        loop = self.folder / "loop"
        loop.symlink_to(loop)
        self.assertIn("Cannot read", self.cli("stats", env={"XDG_STATE_HOME": str(loop)}).stderr)

    def test_a_game_that_its_file_cannot_take_is_offered(self):
        terminal = self.start("TERM=dumb " + shell("--seed", "7", "--save", str(self.history / "missing/folder/game")))
        terminal.enter("BBWW", "Guess 2>")
        terminal.enter("quit", "the next start offers it")
        self.start(shell(), "Go on with it?").enter("quit", "status=0")

    def test_commands_at_the_last_prompt(self):
        terminal = self.start(shell("--seed", "1"))
        terminal.enter("BBWW", "Guess 2>")
        terminal.enter("give up", "Review your moves?")
        terminal.enter("n", "Play another game?")
        terminal.enter("review", "uck")
        terminal.enter("stats", "Played 1")
        terminal.enter("n", "status=0")

    def test_save_replaces_only_its_own_copy(self):
        (self.folder / "notes").write_text("mine")
        replies = self.events("--secret", "BWRG", typed="save notes\nsave a b \nBBWW\nsave a b\nsave")
        self.assertEqual([each["event"] for each in replies[1:-1]],
                         ["error", "saved", "guess", "saved", "error"])
        self.assertEqual((self.folder / "notes").read_text(), "mine")
        self.assertHas(self.events("--resume", "a b")[0], turns=1)

    def test_a_file_is_replaced_if_the_player_says_yes(self):
        for name in "game", "copy":
            self.cli("--secret", "BBBB", "--save", name, typed="BBBB")
        won = (self.folder / "game").read_text()
        self.start(GAME + " --save game", "holds a finished game. Replace it? [y/N]").enter("", "status=1")
        self.assertEqual((self.folder / "game").read_text(), won)
        terminal = self.start(GAME + " --save game", "Replace it?")
        terminal.enter("y", "Guess 1>")
        terminal.enter("save copy", "Replace it?")
        terminal.enter("n", "will not be overwritten")
        self.assertEqual((self.folder / "copy").read_text(), won)
        terminal.enter("save copy", "Replace it?")
        terminal.enter("yes", "is saved in copy")
        for name in "game", "copy":
            self.assertIn("state playing", (self.folder / name).read_text())

    def test_a_game_that_lost_its_file_is_offered(self):
        terminal = self.start(shell("--seed", "1", "--save", "game"))
        terminal.enter("BBWW", "Guess 2>")
        self.cli("--resume", "game", typed="PPPP")
        terminal.enter("OOOO", "save FILE")
        terminal.enter("quit", "the next start offers it")
        self.start(shell(), "O O O O")

    def test_a_play_that_a_script_changed_is_left_alone(self):
        terminal = self.start(GAME)
        terminal.enter("BBWW", "Guess 2>")
        path, = self.history.glob("*.mm")
        self.cli("--resume", path, typed="PPPP")
        terminal.enter("OOOO", "Guess 3>")
        self.assertEqual(sorted(each.read_text().split("row ")[-1][:4] for each in self.history.glob("*.mm")),
                         ["OOOO", "PPPP"])

    def test_new_spares_an_unfinished_file(self):
        replies = self.events("--secret", "BWRG", "--save", "game", typed="BBWW\nnew\nresign")
        self.assertEqual([each["event"] for each in replies], ["start", "guess", "end", "start", "end"])
        self.assertHas(self.events("--resume", "game")[-1], turns=1, state="playing")

    def test_a_guess_comes_before_a_command(self):
        replies = self.events("--pegs", "3", "--symbols", "NEW", "--secret", "NEW", typed="new")
        self.assertHas(replies[-1], state="won")
