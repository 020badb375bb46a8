"""A teacher and a class at one browser. Run `.ci/package web` first."""

import base64
import json
import tempfile
import unittest
import zipfile
import zlib
from pathlib import Path
from typing import Any

from playwright.sync_api import Download, Page
from test_page import SHARE_MENU, BrowserCase, lessons, packed, progress

ROOT = Path(__file__).resolve().parents[2]
HOMEWORK = "#v=1&lesson=" + packed(
    "format = 2\ntitle = 'Week 1'\nhomework = true\n[[page]]\nposition = '5 7'\nask = 'nim-sum'"
)
# Places in a laptop's window.
LESSON_TITLE, WORKSHEETS, SHEET_AS_PDF = (140, 123), (266, 70), (94, 761)
LEARNER_MENU, NEW_NAME = (1195, 28), (1070, 129)
SHARE_A_LINK, COPY_THE_LINK = (910, 122), (430, 705)
ANSWER, FINISH, HAND_IN, FIRST_QUESTION = (700, 278), (1204, 115), (470, 305), (450, 388)
SPREADSHEET, FOR_EXCEL = (710, 121), (720, 160)


def click(page: Page, *places: tuple[int, int]) -> None:
    for place in places:
        page.mouse.move(*place)
        page.wait_for_timeout(600)
        page.mouse.click(*place, delay=100)
        page.wait_for_timeout(600)


def press(page: Page, *keys: str) -> None:
    for key in keys:
        page.keyboard.press(key)
        page.wait_for_timeout(700)


def retype(page: Page, text: str) -> None:
    press(page, "Control+a")
    page.keyboard.type(text, delay=40)
    page.wait_for_timeout(700)


def reload(page: Page) -> None:
    page.reload()
    page.wait_for_selector("#message", state="hidden", timeout=90_000)
    page.wait_for_timeout(1500)


def downloaded(page: Page, *places: tuple[int, int]) -> Download:
    with page.expect_download(timeout=60_000) as download:
        click(page, *places)
    return download.value


def sign_in(page: Page, name: str, code: str) -> None:
    for text in (name, code):
        retype(page, text)
        press(page, "Enter")


def hand_in(page: Page) -> tuple[str, dict[str, Any]]:
    file = downloaded(page, HAND_IN)
    return file.suggested_filename, json.loads(Path(file.path()).read_text())


class SharedBrowserTest(BrowserCase):
    def test_a_lesson_outlasts_refused_downloads_a_second_tab_and_a_reload(self) -> None:
        browser = self.browser.new_context(viewport={"width": 1280, "height": 800}, accept_downloads=False)
        page = self.visit(browser, self.address + "#p=3,5,7")
        press(page, "Control+k", "Alt+5")
        for title in ("First", "Second"):
            click(page, LESSON_TITLE)
            retype(page, title)
            with page.expect_download() as download:
                press(page, "Control+s")
            self.assertIsNotNone(download.value.failure())
        self.visit(browser, self.address).close()
        click(page, LESSON_TITLE)
        retype(page, "Third")

        reload(page)
        press(page, "Control+k")
        self.until(page, lambda: [text.count("[[page]]") for text in lessons(page)] == [2])
        self.assertIn('title = "Third"', lessons(page)[0])

    def test_each_tab_keeps_its_learner_through_a_reload(self) -> None:
        browser = self.laptop()
        tabs = {}
        for name in ("Ann", "Ben"):
            tabs[name] = self.visit(browser, self.address + "#p=3,5,7")
            # The menu has one more name in it each time.
            click(tabs[name], LEARNER_MENU, (NEW_NAME[0], NEW_NAME[1] + 29 * (len(tabs) - 1)))
            retype(tabs[name], name)
            press(tabs[name], "Enter")
        page = tabs["Ann"]
        self.assertEqual(progress(page)["current"], "Ben")
        page.bring_to_front()
        reload(page)
        page.goto(self.address + "#p=2,9")
        self.until(page, lambda: progress(page).get("position") == "nim(2,9)")
        self.assertEqual(progress(page)["current"], "Ann")

    def test_two_pupils_keep_their_own_answers_and_a_second_hand_in_is_told_apart(self) -> None:
        browser = self.laptop()
        page = self.visit(browser, self.address + HOMEWORK)
        for name, code, answer in (("Ann", "apple", "7"), ("Ben", "1234", "12")):
            sign_in(page, name, code)
            retype(page, answer)
            click(page, FINISH)
            first_name, first = hand_in(page)
            self.assertEqual((first["name"], first["answers"][0]["answer"]), (name, [{"text": answer}]))
            reload(page)

        # Ann's name with Ben's code opens nothing, so what is typed next goes into no answer.
        before = progress(page)["homework"]
        sign_in(page, "ann", "1234")
        retype(page, "99")
        self.assertEqual(progress(page)["homework"], before)

        reload(page)
        sign_in(page, "Ben", "1234")
        newer = self.visit(browser, self.address + HOMEWORK)
        sign_in(newer, "Ben", "1234")
        click(newer, FIRST_QUESTION, ANSWER)
        retype(newer, "2")
        page.bring_to_front()
        second_name, second = hand_in(page)
        self.assertEqual([first_name, second_name], ["ben-week-1-version-1.json", "ben-week-1-version-2.json"])
        self.assertEqual((second["pupil"], second["answers"][0]["answer"]), (first["pupil"], [{"text": "2"}]))
        self.assertLess(first["made"], second["made"])

    def test_a_link_that_cannot_be_copied_is_shown_whole_and_has_no_token(self) -> None:
        browser = self.laptop()
        browser.add_init_script("navigator.clipboard.writeText = () => Promise.reject(new Error())")
        page = self.visit(browser, self.address + "?token=SECRET#p=3,5,7")
        click(page, SHARE_MENU, SHARE_A_LINK, COPY_THE_LINK)
        link = page.get_by_role("dialog").get_by_role("textbox").input_value()
        self.assertTrue(link.startswith(self.address + "#v=2&page="), link)
        self.assertIn(b"nim(3,5,7)", zlib.decompress(base64.urlsafe_b64decode(link.split("=")[-1] + "==")))

    def test_a_frame_asks_for_the_address_of_links_and_remembers_it(self) -> None:
        # A service worker would fetch the course page for itself, past the route below.
        browser = self.browser.new_context(viewport={"width": 1280, "height": 800}, service_workers="block")
        browser.add_init_script("navigator.clipboard.writeText = async (text) => { top.copied = text; }")
        frame = f'<body style="margin:0"><iframe src="{self.address}#p=3,5,7" style="border:0;width:100vw;height:100vh">'
        page = browser.new_page()
        page.route("**/course", lambda route: route.fulfill(body=frame, content_type="text/html"))
        for visit in range(2):
            page.goto(self.address + "course")
            page.frame_locator("iframe").locator("#message").wait_for(state="hidden", timeout=90_000)
            page.wait_for_timeout(1500)
            click(page, SHARE_MENU, SHARE_A_LINK)
            if visit == 0:
                retype(page, "https://school.example/nimlab/?token=SECRET")
                press(page, "Enter")
            click(page, COPY_THE_LINK)
            self.assertRegex(page.evaluate("window.copied"), r"^https://school\.example/nimlab/#v=2&page=")

    def test_closing_a_tab_asks_only_when_work_would_be_lost(self) -> None:
        is_held = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
        page = self.visit(self.laptop(), self.address + "#p=3,5,7")
        press(page, "Control+k")
        self.until(page, lambda: lessons(page))
        self.assertFalse(page.evaluate(is_held))
        page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; }")
        press(page, "Control+k")
        page.wait_for_timeout(3000)
        self.assertTrue(page.evaluate(is_held))

    def test_a_reload_does_not_put_a_link_in_the_place_of_later_work(self) -> None:
        page = self.visit(self.laptop(), self.address + "#p=2,9")
        press(page, "Control+l")
        retype(page, "4 6")
        press(page, "Enter")
        self.until(page, lambda: progress(page).get("position") == "nim(4,6)")
        reload(page)
        self.assertEqual((page.url, progress(page)["position"]), (self.address, "nim(4,6)"))

    def test_a_sheet_and_its_key_are_one_download(self) -> None:
        page = self.visit(self.laptop(), self.address)
        press(page, "Alt+5")
        with zipfile.ZipFile(downloaded(page, WORKSHEETS, SHEET_AS_PDF).path()) as archive:
            self.assertEqual(archive.namelist(), ["nim-and-other-games.pdf", "nim-and-other-games-key.pdf"])

    def test_a_dropped_folder_with_a_folder_for_each_pupil_is_marked(self) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in ("Zoë", "Ben"):
            file = folder / f"{name}_1_assignsubmission_file" / "a.json"
            file.parent.mkdir()
            file.write_text((ROOT / "tests/data/hand-in-1.json").read_text().replace("Pupil A", name))

        page = self.visit(self.laptop(), self.address)
        devtools = page.context.new_cdp_session(page)
        data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
        for stage in ("dragEnter", "dragOver", "drop"):
            devtools.send("Input.dispatchDragEvent", {"type": stage, "x": 600, "y": 400, "data": data})
        page.wait_for_timeout(3000)
        with zipfile.ZipFile(downloaded(page, SPREADSHEET, FOR_EXCEL).path()) as workbook:
            texts = workbook.read("xl/sharedStrings.xml").decode()
        self.assertTrue("<t>Zoë</t>" in texts and "<t>Ben</t>" in texts)


if __name__ == "__main__":
    unittest.main()
