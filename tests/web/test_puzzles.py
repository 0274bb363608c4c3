"""The puzzles' page."""

import base64

from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from browser import Page

POST = """<img src=x onerror=alert(0)> Open it!
682: One number is correct and well placed
614: One number is correct but wrongly placed
206: Two numbers are correct but wrongly placed"""


class Puzzles(Page):
    def texts(self, selector):
        return [each.get_property("textContent") for each in self.find_all(selector)]

    def test_an_address_has_the_puzzles_of_the_command_line(self):
        for query, flags in (("digits=3&no-repeats&level=easy", "--digits 3 --no-repeats --level easy"),
                             ("preset=box&level=hard", "--preset box --level hard"),
                             ("colors=pink,blue,red&pegs=2", "--colors pink,blue,red --pegs 2"),
                             ("digits=4&no-leading-zero", "--digits 4 --no-leading-zero")):
            events = self.events("puzzle", *flags.split(), "--count", "20", "--seed", "50")
            self.open(f"puzzles.html?{query}&count=20&seed=50")
            self.assertEqual(self.texts(".tasks .pegs"), [row["guess"] for each in events if each["event"] == "puzzle"
                                                          for row in each["rows"]])
            self.assertEqual(self.texts(".key li"), [each["secret"] for each in events if each["event"] == "end"])
            self.assertEqual(self.texts("#sheet .steps li"),
                             [each["message"] for each in events if each["event"] == "step"])
        self.assertEqual(self.browser.execute_script("return localStorage.length + sessionStorage.length"), 0)

    def test_solving_one(self):
        flags = "puzzle", "--digits", "3", "--no-repeats", "--level", "easy", "--seed", "50"
        end = self.events(*flags, typed="give up")[-1]
        self.resize(360, 640)
        self.open("puzzles.html?digits=3&no-repeats&level=easy&seed=50")
        self.find("#answer").send_keys("12", Keys.ENTER)
        self.hear("needs 3 digits")
        self.find("#answer").send_keys("3", Keys.ENTER)
        self.hear(next(line for line in self.cli(*flags, typed="123").stdout.splitlines() if line.startswith("No: ")))
        self.click("next", "next")
        self.assertEqual(self.texts("#steps li"), [step["message"] for step in end["steps"][:2]])
        for digit in end["secret"]:
            self.find(f"#palette [title='{digit}']").click()
        self.click("check")
        self.hear("Right")
        self.assertEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), 360)
        Select(self.find("#level")).select_by_value("hard")
        self.until(lambda: self.texts("#puzzle h2") == ["Puzzle (hard)"])
        self.assertRegex(self.browser.current_url, r"digits=3&no-repeats&level=hard&seed=\d+$")

    def test_clicks_and_keys_make_one_answer(self):
        self.open("puzzles.html?digits=3&no-repeats&level=easy&seed=490278964")
        for digit in "9467":
            self.find(f"#palette [title='{digit}']").click()
        self.assertEqual(self.find("#answer").get_property("value"), "946")
        self.click("erase")
        self.press(Keys.BACKSPACE, "5")
        self.find("#palette [title='0']").click()
        self.press(Keys.ENTER)
        self.hear("Right: it is 950")

    def test_each_tab_has_an_address_and_keeps_its_puzzle(self):
        self.open("puzzles.html?digits=3&no-repeats&level=easy&seed=50")
        first = self.browser.current_url
        for tab in "to-sheet", "to-paste":
            self.click(tab, "to-solve")
            self.assertEqual(self.browser.current_url, first)
        self.browser.back()
        self.browser.refresh()
        self.until(self.find("#posted").is_displayed)

    def test_a_wrong_address_shows_no_other_puzzle(self):
        for query, words in (("level=<b>cruel", 'no level "<b>cruel"'), ("seed=x", "not a seed"),
                             ("count=0", "1 to 1000"), ("digits=2&colors=red,blue", "not both"),
                             ("colors=mud", "not the name of a color"), ("pegs=1&level=hard", "No hard puzzle")):
            self.open(f"puzzles.html?{query}")
            self.hear(words)
            self.assertEqual(self.find_all(".clues"), [])

    def test_six_puzzles_fill_a_page(self):
        for board, (width, height) in ("digits=3", (8.27, 11.69)), ("preset=super", (8.5, 11)):
            self.open(f"puzzles.html?{board}&level=hard&count=12&seed=1")
            self.assertFalse(self.find(".key").is_displayed())
            pdf = self.browser.execute_cdp_cmd("Page.printToPDF", {"paperWidth": width, "paperHeight": height})
            (self.folder / "sheet.pdf").write_bytes(base64.b64decode(pdf["data"]))
            pages = self.call(["pdftotext", "sheet.pdf", "-"]).stdout.split("\f")
            self.assertEqual([(page.split()[0], page.count("Puzzle ")) for page in pages[:3]],
                             [("Name", 6), ("Name", 6), ("Answers", 0)])
            self.assertTrue(pages[3].startswith("Steps"))

    def paste(self, text):
        self.browser.execute_script("posted.value = arguments[0]", text)
        self.click("read")

    def test_pasting_one(self):
        self.open("puzzles.html")
        self.click("to-paste")
        self.paste(POST)
        self.hear("The code is 042.")
        self.assertEqual(self.texts("#reading .clues .pegs"), ["682", "614", "206"])
        self.assertEqual(self.texts(".skipped li"), ["Line 1: " + POST.splitlines()[0]])
        self.assertEqual(self.find_all("main img"), [])
        self.assertEqual(self.texts("#reading .steps li"),
                         [each["message"] for each in self.events("solve", "--why", "--file", "-", typed=POST)[:-1]])
        self.paste("Puzzle 7\n682: 1A0B")
        self.hear("Line 1: ")
        Select(self.find("#board")).select_by_value("digits=3")
        self.hear("do not leave exactly one code")
        self.paste("682: 0A0B\n682: 1A0B")
        self.until(lambda: "No secret fits" in self.find("#reading").text)
