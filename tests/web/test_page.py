"""Playing the game's page."""

import os

from selenium import webdriver
from selenium.webdriver.common.keys import Keys

from browser import Files, Page


class Playing(Page):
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
        self.assertIn("Of 1296 possible secrets, its feedback left", self.find("#verdicts li").text)
        self.assertNotIn("estimated", self.find("#verdicts").text)
        self.press(Keys.ESCAPE)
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
        self.assertIn("bull: right digit", self.find(".legend").get_property("textContent"))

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
        self.click("rules")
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

    def test_a_wrong_date_stays_text(self):
        for date in ("2026-02-30", "20260301", "<img src=x>"):
            self.open(f"?date={date}")
            self.hear(f'"{date}" is not a date')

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
        self.assertEqual(self.focused(), "Hole 1: unfilled")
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

    def spoken(self):
        return self.find("#spoken[role=status]").get_property("textContent")

    def test_erase_empties_a_hint(self):
        self.open("?seed=1")
        self.hint()
        self.find("#draft button").click()
        self.click(*["erase"] * 4)
        self.assertEqual(self.letters("#draft .pegs"), "")

    def test_erase_takes_the_peg_that_is_meant(self):
        self.open("?seed=1")
        self.press("rgpo", Keys.ARROW_LEFT, Keys.ARROW_LEFT, "w", Keys.BACKSPACE)
        self.assertEqual(self.spoken(), "Erased white from hole 2.")
        self.press(Keys.ARROW_LEFT, Keys.BACKSPACE)
        self.find("#draft button").click()
        self.click("erase")
        self.assertIn("no peg to erase", self.spoken())
        self.assertEqual(self.letters("#draft .pegs"), "PO")

    def test_pegs_go_to_the_first_empty_hole(self):
        self.open("?seed=1")
        self.press("rrrr")
        self.find("#draft button:nth-child(2)").click()
        self.press("g", *[Keys.BACKSPACE] * 4, "bwrg", "o")
        self.hear("The row is full")
        self.assertEqual(self.letters("#draft .pegs"), "BWRG")

    def test_colors_that_are_plainly_out_are_dimmed(self):
        self.open("?seed=42")
        absent = next(color for color in "BWRGPO" if color not in self.secret("--seed", "42"))
        self.press(absent * 4, Keys.ENTER)
        self.assertEqual([peg.text for peg in self.find_all("#palette .out")], [absent])
        self.click("clue")
        self.hear("That was free.")

    def test_the_end_has_the_record_beside_par(self):
        self.open("?preset=box&seed=1")
        self.assertEqual((self.letters("#secret .pegs"), len(self.find_all("#ahead .row"))), ("????", 9))
        self.press("rrrr", Keys.ENTER)
        self.win("--preset", "box", "--seed", "1")
        self.until(lambda: self.find_all("#chart .par"))
        self.assertEqual(self.find("#chart .par").text, "par 4.3")
        self.assertEqual(self.find("#chart .latest").accessible_name, "1 win in 2")
        self.click("replay", "stats")
        self.assertRegex(self.find("#keeping").text, "(?s)record: box.*Played 1, won 1.*in this browser only")

    def test_a_weak_win_is_told_why(self):
        seed = next(str(seed) for seed in range(999) if len(set(self.secret("--seed", str(seed)))) == 1)
        self.open(f"?seed={seed}")
        self.win("--seed", seed)
        self.click("review")
        self.hear("review is ready")
        self.assertRegex(self.find("#verdicts li").text, "(weak|wasteful).* won by luck")

    def test_motion_is_a_preference(self):
        for seed, (motion, count) in enumerate((("no-preference", 1), ("reduce", 0))):
            self.devtools("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": motion}])
            self.open(f"?seed={seed}")
            moving = self.browser.execute_script("guess.click(); return document.getAnimations().length")
            self.assertEqual(moving, count)

    def test_a_browser_without_simd_is_told_so(self):
        self.in_every_page("WebAssembly.validate = () => false")
        for page in "", "puzzles.html":
            self.open(page)
            self.hear("lacks WebAssembly with SIMD")

    def test_the_palette_by_keyboard(self):
        self.open("?seed=1")
        self.find("#draft button").send_keys(Keys.TAB)
        self.press(Keys.ENTER, Keys.TAB, Keys.SPACE, Keys.TAB, Keys.ENTER)
        self.assertEqual(self.spoken(), "Hole 3: red.")
        self.assertNotIn("Hole", self.find("#message").text)
        self.press(Keys.TAB, Keys.SPACE)
        self.assertEqual(self.letters("#draft .pegs"), "BWRG")

    def test_a_win_is_announced_first(self):
        self.open("?seed=1")
        self.win("--seed", "1")
        self.assertRegex(self.browser.switch_to.active_element.text, r"^You won with guess 1!\sRow 1")
        self.press(Keys.TAB)
        self.assertEqual(self.focused(), "Share")

    def test_the_words_are_for_people(self):
        self.open("?preset=bulls-and-cows&seed=1")
        self.assertRegex(self.find("#message").text, r"^Find the secret: 4 pegs .*\. Guess 1\.$")
        self.press("1234", Keys.ENTER)
        self.resign()
        self.click("review")
        self.hear("review is ready")
        self.assertIn("without a win", self.find("#verdicts .summary").text)
        self.press(Keys.ESCAPE)
        self.click("replay")
        self.hear("10 digits, no repeats, unlimited guesses. Guess 1.")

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
            const parts = "html, h1, #title, #table, #side, #message, #record, .row, select, button";
            return [...document.querySelectorAll(parts)]
              .filter((part) => {
                const box = part.getBoundingClientRect();
                const scrolls = part.matches("html, #table, #side") && part.scrollHeight > part.clientHeight + 1;
                return box.right > width || box.bottom > height || scrolls || part.scrollWidth > part.clientWidth + 1;
              }).map((part) => part.id || part.className || part.tagName)""", width, height)
        self.assertEqual(misfits, [])

    def test_the_whole_board_is_in_view(self):
        # An unfinished game adds a button to the results.
        self.open("?seed=1")
        self.press("rrrr", Keys.ENTER)
        screens = [(*size, scheme) for size in ((360, 640), (1366, 650)) for scheme in ("light", "dark")]
        for day, (width, height, scheme) in enumerate([*screens, (320, 568, "light"), (720, 390, "light")], 1):
            self.resize(width, height)
            media = {"prefers-color-scheme": scheme, "prefers-reduced-motion": "reduce"}
            self.devtools("Emulation.setEmulatedMedia", features=[dict(name=k, value=v) for k, v in media.items()])
            for preset, guess in (("super", "rrggb"), ("bulls-and-cows", "1234")):
                with self.subTest(width=width, preset=preset):
                    self.open(f"?preset={preset}&date=2026-03-0{day}")
                    self.assert_all_fits(width, height)
                    self.press(*[guess, Keys.ENTER] * 9)
                    self.assert_all_fits(width, height)
                    self.resign()
                    self.assert_all_fits(width, height)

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
