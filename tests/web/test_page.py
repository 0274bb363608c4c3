"""Plays the web page in headless Chromium. MM_SCREENSHOTS may name a folder for pictures."""

import contextlib
import functools
import http.server
import json
import os
import pathlib
import random
import re
import shutil
import threading
import unittest
from unittest.mock import patch

from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.support.wait import WebDriverWait

from support import BUILD, Case

# What the page of release 1.1 wrote to its local storage. Never make it anew.
STORED_BY_1_1 = json.loads(pathlib.Path(__file__).with_name("stored-by-1.1.json").read_text())


class Files(http.server.SimpleHTTPRequestHandler):
    """Serves a blank and the page, except for the `missing` file, and holds the worker back until `released`."""
    missing = None
    released = threading.Event()

    def do_GET(self):
        if self.path == "/worker.js":
            self.released.wait()
        with contextlib.suppress(ConnectionError):
            if self.path == "/blank":
                self.send_response(200)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(b'<link rel="icon" href="data:,">')
            elif self.path == self.missing:
                self.send_error(404)
            else:
                super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, *arguments):
        pass


class Page(Case):
    @classmethod
    def setUpClass(cls):
        server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(Files, directory=BUILD / "examples/web"))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.addClassCleanup(server.server_close)
        cls.addClassCleanup(server.shutdown)
        cls.origin = f"http://127.0.0.1:{server.server_port}"
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("headless disable-gpu disable-quic no-first-run disable-background-networking "
                     "disable-component-update disable-sync disable-dev-shm-usage window-size=900,1100").split():
            options.add_argument("--" + flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        super().setUp()
        Files.missing = None
        Files.released.set()
        self.devtools("Storage.clearDataForOrigin", origin=self.origin, storageTypes="local_storage")
        self.home = self.browser.current_window_handle
        self.addCleanup(self.close_tabs)
        self.new_tab()

    def tearDown(self):
        if folder := os.environ.get("MM_SCREENSHOTS"):
            self.browser.save_screenshot(f"{folder}/{self._testMethodName}.png")
        errors = [entry for entry in self.browser.get_log("browser") if entry["level"] == "SEVERE"]
        self.assertEqual([entry for entry in errors if not (Files.missing and entry["source"] == "network")], [])

    def new_tab(self):
        self.browser.switch_to.new_window()
        self.resize(900, 900)
        return self.browser.current_window_handle

    def close_tabs(self):
        for tab in set(self.browser.window_handles) - {self.home}:
            self.browser.switch_to.window(tab)
            self.browser.close()
        self.browser.switch_to.window(self.home)

    def devtools(self, command, **parameters):
        self.browser.execute_cdp_cmd(command, parameters)

    def in_every_page(self, script):
        self.devtools("Page.addScriptToEvaluateOnNewDocument", source=script)
        self.browser.execute_script(script)

    def set_date(self, date):
        self.in_every_page(f"""window.RealDate ??= Date;
            window.Date = class extends RealDate {{ constructor() {{ super("{date}T12:00"); }} }};""")

    def store(self, texts):
        self.browser.get(f"{self.origin}/blank")
        self.browser.execute_script("Object.assign(localStorage, arguments[0])", texts)

    def assert_still_stored(self, texts):
        stored = self.browser.execute_script("return { ...localStorage }")
        self.assertEqual({key: stored.get(key) for key in texts}, texts)

    def secret(self, *flags):
        return self.events(*flags, typed="give up")[-1]["secret"]

    def win(self, *flags):
        self.press(self.secret(*flags), Keys.ENTER)
        self.hear("You won")

    def resize(self, width, height):
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1,
                      mobile=width < 500)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=width < 500)

    def until(self, condition):
        WebDriverWait(self.browser, 60, poll_frequency=0.05).until(lambda _: condition())

    def hear(self, words):
        with contextlib.suppress(TimeoutException):
            self.until(lambda: words in self.find("[role=status]").text)
        self.assertIn(words, self.find("[role=status]").text)

    def open(self, query):
        self.browser.get(f"{self.origin}/{query}")
        self.until(lambda: "Loading" not in self.find("#message").text)

    def click(self, *names):
        for name in names:
            self.find("#" + name).click()

    def hint(self):
        self.click("hint")
        self.hear("Try")

    def resign(self):
        self.click("resign", "concede")
        self.hear("The secret was")

    def focused(self):
        return self.browser.switch_to.active_element.accessible_name

    def assert_draft_is_in_view(self):
        draft, table = self.find("#draft").rect, self.find("#table").rect
        self.assertLessEqual(draft["y"] + draft["height"], table["y"] + table["height"])

    def copied(self, name):
        self.devtools("Browser.grantPermissions", origin=self.origin,
                      permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.click(name)
        self.hear("Copied")
        return self.browser.execute_script("return navigator.clipboard.readText()")

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def find_all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def letters(self, selector):
        return "".join(self.find(selector).text.split())

    def press(self, *keys):
        webdriver.ActionChains(self.browser).send_keys(*keys).perform()

    def test_mouse_and_keyboard(self):
        self.open("?seed=2026")
        secret = self.events("--seed", "2026", typed="give up")[-1]["secret"]
        for name in ("black", "black", "white"):
            self.find(f"#palette [title={name}]").click()
        self.find("#guess").click()
        self.assertIn("needs 4 pegs", self.find("#message").text)
        self.press(Keys.ARROW_UP, Keys.ARROW_UP, Keys.ENTER)
        feedback = self.cli("score", secret, "BBWW").stdout.strip("-\n")
        self.assertEqual(self.letters("#board li"), "1BBWW" + feedback)
        self.press("?")
        self.hear("Try")
        hint = self.events("--seed", "2026", typed="BBWW\nhint")[2]
        self.assertEqual(self.letters("#draft .pegs"), hint["guess"])
        self.press(Keys.ENTER, "6", Keys.BACKSPACE, secret.lower(), Keys.ENTER)
        self.hear("You won with guess 3!")
        self.find("#review").click()
        self.hear("review is ready")
        self.assertIn("perfect play averages 4.34", self.find("#verdicts").text)
        self.assertIn("It won.", self.find("#verdicts li:last-child").text)
        self.assertEqual(self.letters("#verdicts .row"), "1BBWW" + feedback)
        self.assertEqual(len(self.letters("#verdicts .better .pegs")), 4)
        self.assertIn("Secrets left: 1296 →", self.find("#verdicts li").text)
        self.assertNotIn("estimated", self.find("#verdicts").text)
        self.assertIn("Mastermind (classic), solved in 3, with 1 hint\n", self.copied("share"))

    def test_touch_on_a_phone(self):
        self.resize(340, 700)
        self.open("?preset=super&seed=18446744073709551615")
        for _ in range(3):
            self.hint()
            self.find("#guess").click()
        self.find("#draft button:nth-child(3)").click()
        self.find("#palette [title=cyan]").click()
        self.assertEqual(self.letters("#draft button:nth-child(3)"), "C")
        self.assertEqual(self.letters("#draft .turn"), "4")
        self.assertEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), 340)

    def test_the_address_holds_the_game(self):
        self.open("?preset=bulls-and-cows&seed=<b>1")
        self.assertIn('"<b>1" is not a seed', self.find("#message").text)
        self.resign()
        self.find("#again").click()
        self.press("0011", Keys.ENTER)
        self.assertIn("no repeats", self.find("#message").text)
        self.resign()
        seed = self.browser.current_url.split("seed=")[1]
        end = self.events("--preset", "bulls-and-cows", "--seed", seed, typed="give up")[-1]
        self.assertEqual(self.letters("#secret .pegs"), end["secret"])
        self.assertIn("bull: right digit", self.find(".legend").text)

    def paint(self, name):
        return self.find(f"#palette [title={name}]").value_of_css_property("background-color")

    def test_the_box(self):
        self.open("?preset=box&colors=red,<b>mud&seed=5")
        self.assertIn("is not the name of a color", self.find("#message").text)
        self.assertEqual(self.letters("#palette"), "RGBYKW")
        self.assertEqual([self.paint("blue"), self.paint("black")], ["rgba(0, 95, 255, 1)", "rgba(0, 0, 0, 1)"])
        self.press(self.events("--preset", "box", "--seed", "5", typed="give up")[-1]["secret"], Keys.ENTER)
        self.hear("You won with guess 1!")

    def test_colors_by_name(self):
        self.open("?colors=pink,brown,empty")
        self.resign()
        self.find("#again").click()
        self.assertIn("colors=pink%2Cbrown%2Cempty", self.browser.current_url)
        self.assertEqual(self.paint("pink"), "rgba(255, 175, 215, 1)")
        self.find("#palette .hole").click()
        self.press("pbe", Keys.ENTER)
        self.assertEqual(self.letters("#board li .pegs"), "_PB_")

    def test_it_explains_the_game(self):
        self.resize(390, 720)
        self.open("?preset=super")
        self.assert_draft_is_in_view()
        self.find("#help details summary").click()
        for words in ("secret code", "no order", "classic: 4 pegs of 6 colors, repeats allowed", "super: 5 pegs",
                      "bulls and cows: 4 pegs of 10 digits, no repeats", "box: "):
            self.assertIn(words, self.find("#help").text)

    def test_the_game_survives_the_menu_reload_back_and_forward(self):
        self.open("?seed=1")
        self.press("rrgg", Keys.ENTER)
        self.find("#preset").send_keys("b")
        self.hear("Press New game")
        self.assertEqual(self.letters("#board .pegs"), "RRGG")
        self.click("again")
        self.press("1234", Keys.ENTER)
        for step, pegs in (("back", "RRGG"), ("refresh", "RRGG"), ("forward", "1234")):
            getattr(self.browser, step)()
            self.hear("Guess 2")
            self.assertEqual(self.letters("#board .pegs"), pegs)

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
        self.assertEqual((self.find("#title").text, self.letters("#draft .pegs")), ("box, game 3", "RG"))
        self.open("?preset=classic")
        self.assertEqual(self.find("#title").text, "classic, game 1")
        self.resign()
        self.click("resume")
        self.assertEqual(self.find("#title").text, "box, game 3")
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
            self.assertEqual(self.letters("#secret"), "Secret" + self.secret("--seed", "20260301"))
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

    def test_a_wrong_date_stays_text(self):
        for date in ("2026-02-30", "20260301", "<img src=x>"):
            self.open(f"?date={date}")
            self.hear(f'"{date}" is not a date')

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
        self.assertEqual(self.find("#title").text, "box, game 20260301")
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
        self.hear("The secret was")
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
        self.assertEqual(self.find("#title").text, "classic, game 58230412")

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

    def test_a_game_in_firefox(self):
        options = webdriver.FirefoxOptions()
        options.add_argument("-headless")
        service = FirefoxService(shutil.which("geckodriver"), log_path=os.devnull)
        with webdriver.Firefox(service=service, options=options) as firefox, patch.object(self, "browser", firefox):
            self.open("?seed=1")
            self.hint()
            self.click("guess")
            self.open("?seed=1")
            self.hear("Guess 2. You took 1 hint.")
            self.win("--seed", "1")
            self.click("review")
            self.hear("review is ready")

    def test_the_solver_shows_progress_and_marks_estimates(self):
        self.resize(390, 720)
        self.open("?preset=super&seed=3")
        shares = []
        while self.find("#hint").is_displayed():
            self.hint()
            shares.append(self.find("#progress").get_property("value"))
            self.click("guess")
        self.assertGreater(max(shares), 0)
        self.browser.refresh()
        self.hear("You won")
        Files.released.clear()
        self.click("review")
        self.assertTrue(self.find("#progress").is_displayed())
        Files.released.set()
        self.hear("review is ready")
        self.assertIn("averages about", self.find("#verdicts .summary").text)
        self.assertIn("(estimated)", self.find("#verdicts li").text)

    def test_a_clue_names_the_rows_that_prove_it(self):
        self.open("?seed=42")
        self.click("clue")
        self.hear("The rows prove nothing")
        self.press("bbww", Keys.ENTER, "bbbb", Keys.ENTER)
        clue = self.cli("--seed", "42", typed="BBWW\nBBBB\nclue").stdout.splitlines()[-2]
        self.assertIn("Row 1 shows that.", clue)
        self.click("clue")
        self.hear(clue)
        told = {clue}
        while "nothing more" not in clue:
            self.open("?seed=42")
            self.click("clue")
            self.until(lambda: "Looking" not in self.find("#message").text)
            self.assertNotIn(clue := self.find("#message").text, told)
            told.add(clue)

    def test_a_stale_hint_is_dropped(self):
        self.open("?seed=1")
        Files.released.clear()
        self.press("rrgg?")
        self.assertTrue(self.find("#progress").is_displayed())
        self.press(Keys.ENTER)
        self.assertFalse(self.find("#progress").is_displayed())
        Files.released.set()
        self.hint()
        self.resign()
        self.assertIn("with 1 hint\n", self.copied("share"))

    def test_a_screen_reader_follows_the_game(self):
        self.open("?seed=1")
        self.find("#draft button").send_keys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT)
        self.press("r")
        self.assertEqual(self.find("#draft button:nth-child(3)").accessible_name, "Hole 3: red")
        self.assertEqual(self.focused(), "Hole 4: unfilled")
        self.press("rrr", Keys.ENTER, Keys.ENTER)
        black = self.events("--seed", "1", typed="give up")[-1]["secret"].count("R")
        self.hear(f"Row 1 (red, red, red, red): {black} black, 0 white. Guess 2")
        self.assertEqual(self.focused(), "Hole 1: unfilled")
        self.find("#hint").send_keys(Keys.ENTER)
        self.hear("Try")
        self.assertRegex(self.find("#message").text, r"Try \w+, \w+, \w+, \w+\.")
        self.assertEqual(self.focused(), "Hint")

    def test_forced_colors(self):
        self.devtools("Emulation.setEmulatedMedia", features=[{"name": "forced-colors", "value": "active"}])
        self.open("?seed=1")
        self.press("bwrg", Keys.ENTER, "p")
        self.assertRegex(self.find("#draft .hole").value_of_css_property("border"), "2px dashed")
        self.assertRegex(self.find("#draft :focus").value_of_css_property("outline"), "solid 3px")
        self.assertEqual(self.paint("black"), "rgba(0, 0, 0, 1)")

    def test_the_buttons_stay_put_on_a_phone(self):
        self.resize(390, 720)
        self.open("?preset=super&seed=3")
        button = self.find("#guess").rect
        self.assertLessEqual(button["y"] + button["height"], 720)
        for turn in range(2, 12):
            self.press("rrggb")
            webdriver.ActionChains(self.browser, duration=0).double_click(self.find("#guess")).perform()
            self.assertIn(f"Guess {turn} of", self.find("#message").text)
            self.assertEqual((self.letters("#draft .pegs"), self.find("#guess").rect), ("", button))
        self.assert_draft_is_in_view()

    def test_erase_empties_a_hint(self):
        self.open("?seed=1")
        self.hint()
        self.find("#draft button").click()
        self.click(*["erase"] * 4)
        self.assertEqual(self.letters("#draft .pegs"), "")

    def test_erase_takes_the_peg_that_is_meant(self):
        self.open("?seed=1")
        self.press("rgpo", Keys.ARROW_RIGHT, "w", Keys.BACKSPACE)
        self.hear("Erased white from hole 2.")
        self.press(Keys.ARROW_LEFT, Keys.BACKSPACE)
        self.find("#draft button").click()
        self.click("erase")
        self.hear("no peg to erase")
        self.assertEqual(self.letters("#draft .pegs"), "PO")

    def test_the_palette_by_keyboard(self):
        self.open("?seed=1")
        self.find("#draft button").send_keys(Keys.TAB)
        self.press(Keys.ENTER, Keys.TAB, Keys.SPACE, Keys.TAB, Keys.ENTER)
        self.hear("Hole 3: red.")
        self.press(Keys.TAB, Keys.SPACE)
        self.assertEqual(self.letters("#draft .pegs"), "BWRG")

    def test_a_win_is_announced_first(self):
        self.open("?seed=1")
        self.win("--seed", "1")
        self.assertRegex(self.browser.switch_to.active_element.text, "^You won with guess 1! Row 1")
        self.press(Keys.TAB)
        self.assertEqual(self.focused(), "Review my moves")

    def test_the_words_are_for_people(self):
        self.open("?preset=bulls-and-cows&seed=1")
        self.assertRegex(self.find("#message").text, r"^The secret has 4 pegs .*\. Guess 1\.$")
        self.press("1234", Keys.ENTER)
        self.resign()
        self.click("review")
        self.hear("review is ready")
        self.assertIn("without a win", self.find("#verdicts .summary").text)
        self.click("replay")
        self.hear("10 digits, no repeats, unlimited guesses. Guess 1.")

    def test_a_full_row_is_typed_over_from_its_start(self):
        self.open("?seed=1")
        self.hint()
        self.press("rgpo")
        self.assertEqual(self.letters("#draft .pegs"), "RGPO")

    def test_a_quick_tap_after_a_peg_counts(self):
        self.open("?seed=1")
        self.press("rgp")
        self.find("#palette [title=red]").click()
        self.browser.execute_script("guess.dispatchEvent(new MouseEvent('click', { detail: 2, bubbles: true }))")
        self.hear("Guess 2")

    def test_large_text_keeps_the_buttons_within_the_width(self):
        self.resize(320, 568)
        self.open("?seed=1")
        self.browser.execute_script("document.documentElement.style.fontSize = '200%'")
        button = self.find("#resign").rect
        self.assertLessEqual(button["x"] + button["width"], 320)

    def assert_all_fits(self, width, height):
        if folder := os.environ.get("MM_SCREENSHOTS"):
            self.browser.save_screenshot(f"{folder}/{width}x{height}-{self.find('#hint').is_displayed()}.png")
        misfits = self.browser.execute_script("""const [width, height] = arguments;
            const parts = "h1, #title, #table, #message, #record, select, main button:not(details *)";
            return [...document.querySelectorAll(parts)]
              .filter((part) => {
                const box = part.getBoundingClientRect();
                return box.right > width || box.bottom > height || part.scrollWidth > part.clientWidth + 1;
              }).map((part) => part.id || part.textContent)""", width, height)
        self.assertEqual(misfits, [])
        self.assertLess(self.find("#title").rect["height"], 25)

    def test_small_screens(self):
        # An unfinished game adds a button to the results.
        self.store(STORED_BY_1_1)
        for day, (width, height) in enumerate(((320, 568), (340, 640), (360, 640), (720, 390)), 1):
            self.resize(width, height)
            for preset, guess in (("super", "rrggb"), ("bulls-and-cows", "1234")):
                with self.subTest(width=width, preset=preset):
                    self.open(f"?preset={preset}&date=2026-03-0{day}")
                    self.assert_draft_is_in_view()
                    self.press(guess, Keys.ENTER)
                    self.assert_all_fits(width, height)
                    self.assert_draft_is_in_view()
                    self.resign()
                    self.assert_all_fits(width, height)
                    secret, table = self.find("#secret .pegs").rect, self.find("#table").rect
                    self.assertTrue(table["y"] <= secret["y"] <= table["y"] + table["height"] - secret["height"])

    def test_a_failed_load_says_so(self):
        for Files.missing in ("/mastermind.wasm", "/page.js"):
            self.open("")
            self.assertEqual(self.find("#message").text, "The game did not load. Check your connection, and reload.")
        for missing in ("/worker.js", "/mastermind.wasm"):
            Files.missing = None
            self.open("")
            Files.missing = missing
            self.click("hint")
            self.hear("The solver did not load. Check your connection")


if __name__ == "__main__":
    unittest.main()
