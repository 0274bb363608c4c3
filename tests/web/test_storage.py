"""What the game's page keeps: its plays in several tabs, its record, and its files."""

import json
import pathlib
import random
import re

from selenium.webdriver.common.keys import Keys

from browser import Page

# What the page of release 1.1 wrote to its local storage. Never make it anew.
STORED_BY_1_1 = json.loads(pathlib.Path(__file__).with_name("stored-by-1.1.json").read_text())


class Storage(Page):
    def test_giving_up_reaches_another_tab(self):
        self.open("?seed=1")
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window()
        self.open("?seed=1")
        self.resign()
        self.browser.close()
        self.browser.switch_to.window(first)
        self.hear("The secret was")

    def test_a_win_outlasts_giving_up_in_another_tab(self):
        for seed, hears_of_other_tabs in (("1", True), ("2", False)):
            first = self.new_tab()
            self.open(f"?seed={seed}")
            if not hears_of_other_tabs:
                self.browser.execute_script("onstorage = document.onvisibilitychange = null")
            self.click("resign")
            self.new_tab()
            self.open(f"?seed={seed}")
            self.win("--seed", seed)
            self.browser.switch_to.window(first)
            if not hears_of_other_tabs:
                self.click("concede")
            self.hear("another tab. You won")
            self.assertFalse(self.find("#question").is_displayed())
            self.open(f"?seed={seed}")
            self.hear("You won")

    def test_a_result_is_put_back_after_a_late_write(self):
        key = "mastermind?preset=classic&seed=1"
        self.open("?seed=1")
        self.press("r", Keys.BACKSPACE)
        unfinished = self.browser.execute_script("return localStorage[arguments[0]]", key)
        self.win("--seed", "1")
        self.new_tab()
        self.store({key: unfinished})
        self.until(lambda: "state won" in self.browser.execute_script("return localStorage[arguments[0]]", key))

    def test_each_tab_has_its_own_pegs(self):
        first = self.browser.current_window_handle
        self.open("?seed=1")
        self.press("rg")
        self.new_tab()
        self.open("?seed=1")
        self.hint()
        self.press(Keys.ENTER, "p")
        self.browser.switch_to.window(first)
        self.hear("Guess 2. You took 1 hint.")
        self.assertEqual(self.letters("#draft .pegs"), "RG")
        self.open("?seed=1")
        self.assertEqual(self.letters("#draft .pegs"), "RG")

    def test_pegs_and_hints_survive_a_reload(self):
        self.open("?seed=1")
        self.press("r", Keys.ARROW_RIGHT, "g")
        self.open("?seed=1")
        self.assertEqual([hole.text for hole in self.find_all("#draft .peg")], ["R", "", "G", ""])
        self.hint()
        hint = self.letters("#draft .pegs")
        self.open("?seed=1")
        self.hear("You took 1 hint.")
        self.assertEqual(self.letters("#draft .pegs"), hint)
        self.hint()
        self.hint()
        self.click("guess")
        self.hear("You took 1 hint.")
        self.hint()
        self.open("?seed=1")
        self.hear("You took 2 hints.")

    def test_the_plain_address_returns_to_the_unfinished_game(self):
        for query in ("?seed=1", "?preset=box&seed=3", "?seed=2"):
            self.open(query)
            self.press("rg")
        self.resign()
        self.new_tab()
        self.open("")
        self.assertEqual((self.title(), self.letters("#draft .pegs")), ("box, game 3", "RG"))
        self.open("?preset=classic")
        self.hear("This link names no game, so this is your latest.")
        self.assertEqual(self.title(), "classic, game 1")
        self.resign()
        self.click("resume")
        self.assertEqual(self.title(), "box, game 3")
        self.resign()
        self.assertFalse(self.find("#resume").is_displayed())
        self.open("")
        self.hear("Guess 1")

    def test_todays_game_is_played_once(self):
        self.set_date("2026-03-01")
        self.open("")
        self.click("today", "resign", "stay")
        self.assertEqual(self.copied("link"), f"{self.origin}/?preset=classic&date=2026-03-01")
        self.resign()
        for query in ("", "?seed=020260301"):
            self.open(query)
            self.assertEqual(self.letters("#secret .pegs"), self.secret("--seed", "20260301"))
            self.assertIn("date=2026-03-01", self.browser.current_url)
        self.set_date("2026-03-02")
        self.open("")
        self.hear("Guess 1")

    def test_a_daily_finished_after_midnight_keeps_its_day(self):
        self.set_date("2026-03-01")
        self.open("?preset=box")
        self.click("today")
        self.press("r", Keys.BACKSPACE)
        self.set_date("2026-03-02")
        self.open("")
        self.win("--daily", "--date", "2026-03-01", "--preset", "box")
        self.assertEqual(self.copied("share"), "Mastermind (box) 2026-03-01, solved in 1\n⚫⚫⚫⚫\n"
                                               f"{self.origin}/?preset=box&date=2026-03-01")
        self.assertEqual(self.find("#record").text, "Played 1, won 1, daily streak 1.")

    def test_the_record(self):
        for today, day, record in (("01", "01", "1, won 1, daily streak 1"), ("02", "02", "2, won 2, daily streak 2"),
                                   ("04", "03", "3, won 3, daily streak 0"), ("04", "04", "4, won 4, daily streak 1")):
            self.set_date(f"2026-03-{today}")
            self.open(f"?date=2026-03-{day}")
            self.win("--seed", f"202603{day}")
            self.assertEqual(self.find("#record").text, f"Played {record}.")
        self.open("?preset=box&seed=1")
        self.resign()
        self.assertEqual(self.find("#record").text, "Played 1, won 0, daily streak 0.")

    def test_a_game_has_one_copy_under_all_its_addresses(self):
        self.open("?seed=1&colors=red,blue")
        self.resign()
        self.open("?seed=1&colors=RED,BLUE")
        self.hear("The secret was")
        self.assertEqual(self.find("#record").text, "Played 1, won 0, daily streak 0.")

    def test_games_of_release_1_1_open_whole(self):
        self.set_date("2026-03-01")
        self.store(STORED_BY_1_1)
        news = ("You won with guess 2! You took 1 hint.", "Guess 2 of 10. You took 1 hint.", "The secret was",
                "You won with guess 2!")
        for (key, text), words in zip(STORED_BY_1_1.items(), news, strict=True):
            self.open(key.removeprefix("mastermind"))
            self.hear(words)
            rows = [line.split()[1].replace("E", "_") for line in text.splitlines() if line.startswith("row ")]
            shown = self.find_all("#board li:not([id]) .pegs")
            self.assertEqual(["".join(row.text.split()) for row in shown], rows)
        self.set_date("2026-03-02")
        self.open("?date=2026-03-01")
        self.assertEqual(self.find("#record").text, "Played 1, won 1, daily streak 1.")
        self.assert_still_stored(STORED_BY_1_1)
        self.open("")
        self.assertEqual(self.title(), "box, game 20260301")
        self.win("--preset", "box", "--seed", "20260301")

    def test_a_damaged_daily_is_kept_and_dealt_again(self):
        self.set_date("2026-03-02")
        self.open("?date=2026-03-02")
        self.press("r")
        self.set_date("2026-03-03")
        key = "mastermind?preset=classic&seed=20260302"
        another_game = STORED_BY_1_1["mastermind?preset=classic&seed=20260301"]
        damaged = {key: "<img src=x>", key + "+": "", key + "++": another_game}
        self.store(damaged)
        self.open("")
        self.hear("1 stored game cannot be read.")
        self.open("?date=2026-03-02")
        self.hear("cannot be read. It is kept as it was, and the game starts over.")
        self.press(Keys.BACKSPACE)
        self.win("--seed", "20260302")
        self.open("?date=2026-03-02")
        self.hear("You won")
        self.assertEqual(self.find("#record").text, "Played 1, won 1, daily streak 1.")
        self.assert_still_stored(damaged)

    def test_damaged_notes_and_pegs_cost_no_move(self):
        name = "?preset=box&seed=20260301"
        for kind, text in (("notes", "{"), ("notes", '{"begun":1,"order":1}'), ("pegs", "[9,0,0,0]"), ("pegs", "null")):
            damaged = {f"mastermind-{kind}{name}": text}
            self.close_tabs()
            self.new_tab()
            self.devtools("Storage.clearDataForOrigin", origin=self.origin, storageTypes="local_storage")
            self.store(STORED_BY_1_1 | damaged)
            self.open(name)
            self.hear("Part of what was stored for this game cannot be read.")
            self.press("rrrr", Keys.ENTER)
            self.open(name)
            self.hear("Guess 3")
            self.assert_still_stored(damaged)

    def test_it_plays_without_storage(self):
        self.in_every_page("""for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, { get() { throw new Error("forbidden"); } });""")
        self.open("?seed=1")
        self.press("rrrr", Keys.ENTER)
        self.win("--seed", "1")
        self.hear("guess 2!")
        self.hear("not keeping the game")
        self.assertEqual(self.find("#record").text, "Played 1, won 1, daily streak 0.")

    def fill_storage(self):
        self.browser.execute_script("""for (let size = 1 << 22; size; size >>= 1)
            try { for (;;) localStorage.junk = (localStorage.junk ?? "") + "x".repeat(size); } catch {}""")

    def stored_game(self, seed):
        return self.browser.execute_script(f"return localStorage['mastermind?preset=classic&seed={seed}'] ?? ''")

    def test_a_full_storage_loses_no_game(self):
        self.open("?seed=1")
        self.fill_storage()
        self.win("--seed", "1")
        self.hear("not keeping the game")
        self.click("replay")
        self.resign()
        self.assertIn("Played 2, won 1", self.find("#record").text)
        self.browser.back()
        self.hear("You won")
        self.browser.refresh()
        self.hear("You won")
        self.assertEqual(self.stored_game(1), "")
        self.browser.execute_script("delete localStorage.junk")
        self.until(lambda: "state won" in self.stored_game(1) and "not keeping" not in self.find("#message").text)

    def stored_boards(self):
        stored = self.browser.execute_script("return { ...localStorage }")
        return sorted(re.findall(r"row (\w+)", text) for key, text in stored.items() if key.startswith("mastermind?"))

    def test_tabs_that_could_not_store_are_two_plays(self):
        secret = self.secret("--seed", "1")
        self.open("?seed=1")
        first = self.browser.current_window_handle
        self.press("rrrr", Keys.ENTER)
        self.fill_storage()
        self.win("--seed", "1")
        self.hear("not keeping the game")
        self.new_tab()
        self.open("?seed=1")
        self.press("pppp", Keys.ENTER)
        self.resign()
        self.browser.execute_script("delete localStorage.junk")
        self.until(lambda: self.stored_boards() == sorted([["RRRR", secret], ["RRRR", "PPPP"]]))
        self.open("?seed=1")
        self.hear("only that result counts")
        self.assertIn("Played 1, won 1", self.find("#record").text)
        self.browser.switch_to.window(first)
        self.open("?seed=1")
        self.hear("You won with guess 2!")

    def test_a_losing_guess_that_repeats_a_row_stays(self):
        self.open("?preset=box&seed=1")
        self.press(*["rrrr", Keys.ENTER] * 10)
        self.open("?preset=box&seed=1")
        self.assertEqual(self.stored_boards(), [["RRRR"] * 10])
        self.assertIn("not solved after 10 guesses\n", self.copied("share"))

    def entry(self, seed, typed, **notes):
        """A play as a record file has it."""
        (self.folder / "game").unlink(missing_ok=True)
        self.cli("--seed", str(seed), "--save", "game", typed=typed)
        return {"address": f"?preset=classic&seed={seed}", "saved": (self.folder / "game").read_text(),
                "notes": {"begun": 20260301, "order": 1, **notes}}

    def load(self, *entries):
        path = self.folder / "loaded.json"
        path.write_text(json.dumps({"mastermind": 1, "games": entries}))
        self.browser.execute_script("message.textContent = ''")
        self.find("#file").send_keys(str(path))
        self.hear("Loaded")

    def test_a_file_changes_no_result(self):
        self.set_date("2026-03-01")
        self.open("?date=2026-03-01")
        self.win("--seed", "20260301")
        self.load(self.entry(20260301, "BBBB\ngive up", ended=1), self.entry(20260301, "RRRR"))
        self.new_tab()
        self.set_date("2026-03-01")
        self.open("?date=2026-03-01")
        self.assertIn("solved in 1\n", self.copied("share"))
        self.assertEqual(self.find("#record").text, "Played 1, won 1, daily streak 1.")
        self.assertEqual(len(self.stored_boards()), 3)

    def test_random_tabs_files_and_failing_writes_keep_every_play(self):
        secret = self.secret("--seed", "1")
        for seed in range(6):
            draw, made, first = random.Random(seed), [], None
            self.close_tabs()
            self.devtools("Storage.clearDataForOrigin", origin=self.origin, storageTypes="local_storage")
            tabs = []
            for _ in range(3):
                tabs.append(self.new_tab())
                self.open("?seed=1")
            for step in range(12):
                self.browser.switch_to.window(draw.choice(tabs))
                self.open("?seed=1")
                ending = draw.choice([[]] * 6 + [[secret], ["give up"]])
                if draw.random() < 0.4 or not self.find("#guess").is_displayed():
                    rows = draw.choices(["BBBB", "RRRR"], k=draw.randrange(1, 4)) + [secret] * (ending == [secret])
                    entry = self.entry(1, "\n".join(rows + ending), order=draw.randrange(20), ended=draw.randrange(9))
                    self.load(entry)
                    texts = self.browser.execute_script("return { ...localStorage }")
                    self.load(entry)
                    self.assertEqual(self.browser.execute_script("return { ...localStorage }"), texts)
                else:
                    rows = ["".join(row.text.split()) for row in self.find_all("#board li:not([id]) .pegs")]
                    self.browser.execute_script("""window.setItem = Storage.prototype.setItem;
                        if (arguments[0]) Storage.prototype.setItem = () => { throw new Error("full"); };""",
                                                draw.random() < 0.3)
                    if ending == ["give up"]:
                        self.resign()
                    else:
                        rows.append(secret if ending else draw.choice(["BBBB", "RRRR"]))
                        self.press(rows[-1], Keys.ENTER)
                    self.browser.execute_script("Storage.prototype.setItem = window.setItem")
                    self.open("?seed=1")
                made.append(rows)
                first = first or ending
                boards = self.stored_boards()
                self.assertTrue(all(board in made for board in boards), (seed, step, boards, made))
                self.assertTrue(all(any(board[:len(rows)] == rows for board in boards) for rows in made))
            if first:
                self.new_tab()
                self.open("?seed=1")
                self.assertIn(f"Played 1, won {int(first == [secret])}", self.find("#record").text)

    def test_damage_is_reported_once_for_each_game(self):
        keys = [f"mastermind?preset=classic&seed={seed}" for seed in (1, 2, 3)]
        self.store(dict.fromkeys(keys, "torn"))
        self.open("?seed=1")
        self.hear("starts over. 2 other stored games cannot be read.")
        self.load(self.entry(2, "BBBB"), {"saved": "torn"}, None, self.entry(4, "BBBB"))
        self.hear("Loaded 2 games. Left out 2 damaged games.")
        self.open("?seed=9")
        self.assertNotIn("cannot be read", self.find("#message").text)
        self.store({keys[1] + "+": "torn again"})
        self.open("?seed=9")
        self.hear("1 stored game cannot be read.")

    def test_a_game_that_was_offered_as_todays_counts_after_midnight(self):
        self.set_date("2026-03-01")
        self.open("?date=2026-03-01")
        self.set_date("2026-03-02")
        self.browser.refresh()
        self.hear("Guess 1")
        self.win("--seed", "20260301")
        self.assertIn("daily streak 1", self.find("#record").text)

    def test_only_a_guess_begins_tomorrows_game(self):
        self.set_date("2026-03-01")
        self.open("?date=2026-03-02")
        self.hint()
        self.click("guess")
        self.assertIn("cannot count for your daily streak", self.find("#question").text)
        self.click("stay", "resign")
        self.assertIn("cannot count for your daily streak", self.find("#question").text)
        self.set_date("2026-03-02")
        self.open("?date=2026-03-02")
        self.press(*[Keys.BACKSPACE] * 4)
        self.win("--seed", "20260302")
        self.assertIn("daily streak 1", self.find("#record").text)
        self.open("?date=2026-03-03")
        self.press(self.secret("--seed", "20260303"), Keys.ENTER)
        self.click("concede")
        self.hear("You won")
        self.set_date("2026-03-03")
        self.open("?date=2026-03-03")
        self.hear("no part of the daily streak")

    def test_a_page_from_the_back_forward_cache_catches_up(self):
        first = self.browser.current_window_handle
        self.open("?seed=1")
        self.press("rrrr", Keys.ENTER)
        self.until(lambda: "row RRRR" in self.stored_game(1))
        self.browser.execute_script("window.wasCached = true")
        self.browser.get(f"{self.origin}/blank")
        self.new_tab()
        self.open("?seed=1")
        self.win("--seed", "1")
        self.browser.switch_to.window(first)
        self.browser.back()
        self.hear("You won with guess 2!")
        self.assertTrue(self.browser.execute_script("return window.wasCached"))

    def test_the_streak_outlives_its_notes(self):
        for day in "1234":
            self.set_date(f"2026-03-0{day}")
            self.open(f"?date=2026-03-0{day}")
            self.win("--seed", f"2026030{day}")
        self.store({"mastermind-notes?preset=classic&seed=20260303": "{"})
        self.browser.execute_script("delete localStorage['mastermind-notes?preset=classic&seed=20260302']")
        for is_first in (True, False):
            self.open("?date=2026-03-04")
            self.assertEqual("cannot be read" in self.find("#message").text, is_first)
            self.assertIn("streak 4", self.find("#record").text)
        self.open("?date=2026-02-01")
        self.hear("no part of the daily streak")
        self.open("?seed=58230412")
        self.assertEqual(self.title(), "classic, game 58230412")

    def test_the_record_goes_into_a_file_and_back(self):
        self.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder))
        self.open("?seed=1")
        self.win("--seed", "1")
        self.browser.execute_script("document.getElementById('export').click()")
        record, torn = self.folder / "mastermind-record.json", self.folder / "torn.json"
        self.until(lambda: record.exists() and record.read_text().endswith("]}"))
        torn.write_text(record.read_text().replace("state won", ""))
        self.close_tabs()
        self.devtools("Storage.clearDataForOrigin", origin=self.origin, storageTypes="local_storage")
        self.new_tab()
        self.open("?seed=2")
        self.resign()
        for file, words in ((torn, "Nothing was changed"), (record, "Loaded 1 game.")):
            self.find("#file").send_keys(str(file))
            self.hear(words)
        self.assertIn("Played 2, won 1", self.find("#record").text)
