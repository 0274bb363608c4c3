"""One game in a second browser."""

import os
import shutil
from unittest.mock import patch

from selenium import webdriver
from selenium.webdriver.firefox.service import Service

from browser import Page


class Firefox(Page):
    def test_a_game_in_firefox(self):
        options = webdriver.FirefoxOptions()
        options.add_argument("-headless")
        service = Service(shutil.which("geckodriver"), log_path=os.devnull)
        with webdriver.Firefox(service=service, options=options) as firefox, patch.object(self, "browser", firefox):
            self.open("?seed=1")
            self.hint()
            self.click("guess")
            self.open("?seed=1")
            self.hear("Guess 2. You took 1 hint.")
            self.win("--seed", "1")
            self.click("review")
            self.hear("review is ready")
