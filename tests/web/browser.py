"""Drives the web pages in headless Chromium. MM_SCREENSHOTS may name a folder for pictures."""

import contextlib
import functools
import http.server
import os
import shutil
import threading

from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from support import BUILD, Case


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
        self.resize(1100, 900)
        self.devtools("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}])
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

    def heard(self):
        return " ".join(self.find("#message[role=status]").text.split())

    def hear(self, words):
        with contextlib.suppress(TimeoutException):
            self.until(lambda: words in self.heard())
        self.assertIn(words, self.heard())

    def open(self, query):
        self.browser.get(f"{self.origin}/{query}")
        self.until(lambda: not self.find("#message").text.startswith(("Loading", "Making")))

    def click(self, *names):
        for name in names:
            self.find("#" + name).click()

    def title(self):
        return self.find("#title").get_property("textContent")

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
