"""Plays the web page in headless Chromium. MM_SCREENSHOTS may name a folder for pictures."""

import contextlib
import datetime
import functools
import http.server
import os
import shutil
import threading
import unittest

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from support import BUILD, Case


class Files(http.server.SimpleHTTPRequestHandler):
    """Serves the page, except for the `missing` file, and holds the worker back until `released`."""
    missing = None
    released = threading.Event()

    def do_GET(self):
        if self.path == "/worker.js":
            self.released.wait()
        with contextlib.suppress(ConnectionError):
            if self.path == self.missing:
                self.send_error(404)
            else:
                super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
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
        self.devtools("Emulation.setEmulatedMedia", features=[])
        self.resize(900, 900)

    def tearDown(self):
        if folder := os.environ.get("MM_SCREENSHOTS"):
            self.browser.save_screenshot(f"{folder}/{self._testMethodName}.png")
        errors = [entry for entry in self.browser.get_log("browser") if entry["level"] == "SEVERE"]
        self.assertEqual([entry for entry in errors if not (Files.missing and entry["source"] == "network")], [])

    def devtools(self, command, **parameters):
        self.browser.execute_cdp_cmd(command, parameters)

    def resize(self, width, height):
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1,
                      mobile=width < 500)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=width < 500)

    def until(self, condition):
        WebDriverWait(self.browser, 60, poll_frequency=0.05).until(lambda _: condition())

    def hear(self, words):
        self.until(lambda: words in self.find("[role=status]").text)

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
        self.click("resign")
        self.browser.switch_to.alert.accept()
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
        self.assertIn("Perfect play averages 4.34 guesses", self.find("#verdicts").text)
        self.assertEqual(self.letters("#verdicts .row"), "1BBWW" + feedback)
        self.assertEqual(len(self.letters("#verdicts .better .pegs")), 4)
        self.assertIn("Secrets left: 1296 →", self.find("#verdicts li").text)
        self.assertNotIn("estimated", self.find("#verdicts").text)
        self.assertIn("classic, game 2026: solved in 3, with 1 hint\n", self.copied("share"))

    def test_touch_on_a_phone(self):
        self.resize(340, 700)
        self.open("?preset=super&seed=18446744073709551615")
        for _ in range(3):
            self.hint()
            self.find("#guess").click()
        self.find("#draft button:nth-child(3)").click()
        self.find("#palette [title=cyan]").click()
        self.assertEqual(self.letters("#draft button:nth-child(3)"), "C")
        self.assertIn("4 of 12", self.find("#message").text)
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

    def test_a_damaged_game_is_left_alone(self):
        self.open("?seed=1")
        self.browser.execute_script("localStorage['mastermind?preset=classic&seed=1'] = 'mud'")
        self.open("?seed=1")
        self.hear("cannot be read")
        self.press("rrgg", Keys.ENTER)
        self.assertIn("mud", self.browser.execute_script("return Object.values(localStorage)"))

    def test_todays_game_is_played_once(self):
        self.open("")
        before = datetime.date.today()
        self.click("today")
        seed = self.copied("link").removeprefix(f"{self.origin}/?preset=classic&seed=")
        self.assertIn(seed, [day.strftime("%Y%m%d") for day in (before, datetime.date.today())])
        self.click("resign")
        self.browser.switch_to.alert.dismiss()
        self.resign()
        self.click("again")
        self.open(f"?seed=0{seed}")
        self.assertEqual(self.letters("#secret .pegs"), self.events("--seed", seed, typed="give up")[-1]["secret"])
        self.assertIn(": not solved", self.copied("share"))

    def test_the_solver_shows_progress_and_marks_estimates(self):
        self.resize(390, 720)
        self.open("?preset=super&seed=3")
        shares = []
        while self.find("#hint").is_displayed():
            self.hint()
            shares.append(self.find("#progress").get_property("value"))
            self.click("guess")
        self.assertGreater(max(shares), 0)
        Files.released.clear()
        self.click("review")
        self.assertTrue(self.find("#progress").is_displayed())
        Files.released.set()
        self.hear("review is ready")
        self.assertIn("averages about", self.find("#verdicts .summary").text)
        self.assertIn("(estimated)", self.find("#verdicts li").text)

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
        self.find("#draft button").send_keys(Keys.TAB, Keys.TAB)
        self.press("r")
        self.assertEqual(self.find("#draft button:nth-child(3)").accessible_name, "Hole 3: red")
        self.assertEqual(self.focused(), "Hole 4: unfilled")
        self.press("gr", Keys.ARROW_RIGHT, "rr", Keys.ENTER)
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

    def test_a_failed_load_says_so(self):
        for Files.missing in ("/mastermind.wasm", "/page.js"):
            self.open("")
            self.hear("The game did not load")
        Files.missing = "/worker.js"
        self.open("")
        self.click("hint")
        self.hear("The solver did not load")


if __name__ == "__main__":
    unittest.main()
