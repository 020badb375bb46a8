"""The browser version in real Chromium. Run `.ci/package web` first.

The page is one canvas, so the tests choose places on it, and look at what it stores and downloads.
"""

import base64
import functools
import http.server
import json
import shutil
import threading
import time
import unittest
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Page, sync_playwright

DIST = Path(__file__).resolve().parents[2] / "target" / "dist"
FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"]
# Places in a phone's window, and in a laptop's.
FIRST_MOVE = (150, 503)
HIDE_ANSWERS, PLAY = (1020, 28), (268, 28)
SHARE_MENU, SAVE_AS_PDF = (864, 83), (920, 279)


class Files(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def packed(lesson: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(lesson.encode())).decode().rstrip("=")


def page_link(page: str) -> str:
    return "#v=1&page=" + packed(f'format = 2\ntitle = ""\n[[page]]\n{page}')


def stored(page: Page) -> dict[str, str]:
    return page.evaluate("({...localStorage})")


def progress(page: Page) -> dict[str, Any]:
    return json.loads(stored(page).get("nimlab/progress.json", "{}")).get("progress", {})


def lessons(page: Page) -> list[str]:
    return [text for key, text in stored(page).items() if key.endswith(".toml")]


def beaten(page: Page) -> str:
    return json.dumps([learner.get("beaten") for learner in progress(page).get("learners", {}).values()])


class BrowserCase(unittest.TestCase):
    def setUp(self) -> None:
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Files, directory=DIST / "web"))
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.addCleanup(self.close_server)
        self.address = f"http://127.0.0.1:{self.server.server_port}/"
        playwright = self.enterContext(sync_playwright())
        self.browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        self.addCleanup(self.browser.close)

    def close_server(self) -> None:
        self.server.shutdown()
        self.server.server_close()

    def laptop(self) -> BrowserContext:
        return self.browser.new_context(viewport={"width": 1280, "height": 800})

    def visit(self, context: BrowserContext, address: str) -> Page:
        page = context.new_page()
        page.goto(address)
        page.wait_for_selector("#message", state="hidden", timeout=90_000)
        page.wait_for_timeout(1000)
        return page

    def until(self, page: Page, is_done: Callable[[], object], act: Callable[[], object] = lambda: None) -> None:
        give_up = time.monotonic() + 60
        while not is_done():
            self.assertLess(time.monotonic(), give_up, progress(page))
            act()
            page.wait_for_timeout(700)


class PageTest(BrowserCase):
    def win(self, page: Page, takes: str) -> None:
        """With only odd takes from an odd pile, any moves win."""
        page.goto(self.address + page_link(f'position = "sub{{{takes}}}(5)"\nplay = "first"\nopponent = "perfect"'))
        self.until(page, lambda: takes in beaten(page), lambda: page.touchscreen.tap(*FIRST_MOVE))

    def test_games_won_by_touch_in_two_tabs_are_there_after_a_reload_with_no_network(self) -> None:
        phone = self.browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
        requests: list[str] = []
        phone.on("request", lambda request: requests.append(request.url))
        first, second = self.visit(phone, self.address), self.visit(phone, self.address)
        self.win(second, "1,3")
        first.bring_to_front()
        self.win(first, "1,5")
        first.evaluate("navigator.serviceWorker.ready")
        self.close_server()
        again = self.visit(phone, self.address + "#p=2%2C9")
        self.until(again, lambda: progress(again)["position"] == "nim(2,9)")
        self.assertTrue("1,3" in beaten(again) and "1,5" in beaten(again))
        self.assertEqual([url for url in requests if not url.startswith(self.address)], [])

    def download_pdf(self, page: Page) -> None:
        with page.expect_download(timeout=60_000) as download:
            for place in (SHARE_MENU, SAVE_AS_PDF):
                page.mouse.move(*place)
                page.wait_for_timeout(700)
                page.mouse.click(*place, delay=100)
        self.assertEqual(download.value.suggested_filename, "xor-grid.pdf")
        self.assertEqual(Path(download.value.path()).read_bytes()[:5], b"%PDF-")

    def test_the_one_file_opens_from_a_disk_keeps_a_lesson_and_downloads_a_pdf(self) -> None:
        laptop, address = self.laptop(), (DIST / "nimlab.html").as_uri() + "#p=3,5,7"
        page = self.visit(laptop, address)
        self.download_pdf(page)
        page.keyboard.press("Control+k")
        self.until(page, lambda: lessons(page))
        page.reload()
        page.wait_for_selector("#message", state="hidden", timeout=90_000)
        page.wait_for_timeout(1000)
        page.keyboard.press("Control+k")
        self.until(page, lambda: [text.count("[[page]]") for text in lessons(page)] == [2])

    def test_long_work_gives_way_with_or_without_suspending(self) -> None:
        for script in ("", "delete WebAssembly.Suspending"):
            laptop = self.laptop()
            laptop.add_init_script(script)
            page = self.visit(laptop, self.address + "#p=chomp(" + ",".join(["40"] * 14) + ")")
            # The PDF needs the same worker, so the search must have been cancelled.
            page.goto(self.address + "#p=3,5,6")
            self.until(page, lambda page=page: progress(page).get("position") == "nim(3,5,6)")
            self.download_pdf(page)
            laptop.close()

    def test_hidden_answers_and_a_game_outlast_a_reload_of_a_link(self) -> None:
        page = self.visit(self.laptop(), self.address + "#p=3,5,7")

        def guard() -> str:
            return stored(page).get("guard", "")

        page.mouse.click(*HIDE_ANSWERS, delay=100)
        self.until(page, lambda: "is_hiding:true" in guard())
        page.mouse.click(*PLAY, delay=100)
        self.until(page, lambda: "is_playing:true" in guard())
        before = guard()
        page.reload()
        page.wait_for_selector("#message", state="hidden", timeout=90_000)
        # The app writes this again whenever it no longer describes the screen.
        page.wait_for_timeout(3000)
        self.assertEqual(guard(), before)

    def test_a_browser_without_webgl_is_told_so(self) -> None:
        page = self.laptop().new_page()
        page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
        page.goto(self.address)
        page.wait_for_selector("text=needs WebGL", timeout=90_000)


if __name__ == "__main__":
    unittest.main()
