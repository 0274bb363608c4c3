"""Plays the web page in headless Chromium. MM_SCREENSHOTS may name a folder for pictures."""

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


class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


class Page(Case):
    def open(self, query, phone=False):
        server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(Quiet, directory=BUILD / "examples/web"))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("headless disable-gpu disable-quic no-first-run disable-background-networking "
                     "disable-component-update disable-sync disable-dev-shm-usage window-size=900,1100").split():
            options.add_argument("--" + flag)
        options.add_argument(f"--user-data-dir={self.folder}")
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        if phone:
            options.add_experimental_option("mobileEmulation", {
                "deviceMetrics": {"width": 340, "height": 700, "pixelRatio": 2, "touch": True}})
        self.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.addCleanup(self.browser.quit)
        self.browser.get(f"http://127.0.0.1:{server.server_port}/{query}")
        WebDriverWait(self.browser, 60).until(lambda _: self.find("#palette button"))

    def tearDown(self):
        if folder := os.environ.get("MM_SCREENSHOTS"):
            self.browser.save_screenshot(f"{folder}/{self._testMethodName}.png")
        self.assertEqual([entry for entry in self.browser.get_log("browser") if entry["level"] == "SEVERE"], [])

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
        hint = self.events("--seed", "2026", typed="BBWW\nhint")[2]
        self.assertEqual(self.letters("#draft .pegs"), hint["guess"])
        self.press(Keys.ENTER, "6", Keys.BACKSPACE, secret.lower(), Keys.ENTER)
        self.assertEqual(self.find("#message").text, "You won with guess 3!")
        self.find("#review").click()
        self.assertIn("perfect play averages 4.34", self.find("#verdicts").text)

    def test_touch_on_a_phone(self):
        self.open("?preset=super&seed=18446744073709551615", phone=True)
        for _ in range(3):
            self.find("#hint").click()
            self.find("#guess").click()
        self.find("#draft button:nth-child(3)").click()
        self.find("#palette [title=cyan]").click()
        self.assertEqual(self.letters("#draft button:nth-child(3)"), "C")
        self.assertIn("4 of 12", self.find("#message").text)
        self.assertEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), 340)

    def test_the_address_holds_the_game(self):
        self.open("?preset=bulls-and-cows&seed=<b>1")
        self.assertIn('"<b>1" is not a seed', self.find("#message").text)
        self.find("#resign").click()
        self.find("#again").click()
        self.press("0011", Keys.ENTER)
        self.assertIn("no repeats", self.find("#message").text)
        self.find("#resign").click()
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
        self.assertEqual(self.find("#message").text, "You won with guess 1!")

    def test_colors_by_name(self):
        self.open("?colors=pink,brown,empty")
        self.find("#resign").click()
        self.find("#again").click()
        self.assertIn("colors=pink%2Cbrown%2Cempty", self.browser.current_url)
        self.assertEqual(self.paint("pink"), "rgba(255, 175, 215, 1)")
        self.find("#palette .hole").click()
        self.press("pbe", Keys.ENTER)
        self.assertEqual(self.letters("#board li .pegs"), "_PB_")


if __name__ == "__main__":
    unittest.main()
