import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.hall_process import HallProcess
from tests.needs import need

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 60_000
OFFER_SEEN = "try { localStorage['cuehall.save-offered'] = true } catch {}"
NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"]
ELSEWHERE = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
]
WITHOUT_PIXELS = """for (const name of ["Arrays", "Elements", "ArraysInstanced", "ElementsInstanced"])
    WebGL2RenderingContext.prototype[`draw${name}`] = () => {};"""
"""Filling the canvas in software is slow. The scene is still built and its shaders compiled."""

expect.set_options(timeout=PATIENCE_MS)


def find_chromium(playwright):
    places = [os.environ.get("CUEHALL_CHROMIUM"), *map(shutil.which, NAMES), *ELSEWHERE]
    found = [
        place for place in [*places, playwright.chromium.executable_path] if place and Path(place).exists()
    ]
    need(found, "Chromium: install it, run `uv run playwright install chromium`, or set CUEHALL_CHROMIUM")
    return found[0]


def launch_chromium(playwright):
    # WebGL in software, and the rest of the page without it: three times as fast as all in SwiftShader.
    flags = ["--disable-gpu", "--enable-unsafe-swiftshader", "--disable-background-networking"]
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=flags)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def hall(tmp_path_factory):
    with HallProcess(tmp_path_factory.mktemp("hall"), "--limit", "upload_niceness=1") as hall:
        yield hall


@pytest.fixture
def visit(browser, hall):
    """Opens a page as a new player. An error in its console fails the test. `pixels` paints the table."""
    contexts, errors = [], []

    def note(message):
        # The browser itself reports refusals and lost connections, which tests cause on purpose.
        if message.type == "error" and not message.text.startswith(("Failed to load", "WebSocket conn")):
            errors.append(message.text)

    def visit(path, *, phone=False, at=None, before=None, offers_to_save=False, pixels=False, **options):
        device = {"reduced_motion": "reduce"} | (PHONE if phone else DESKTOP)
        contexts.append(browser.new_context(**device | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", note)
        if not offers_to_save:
            page.context.add_init_script(OFFER_SEEN)
        if not (pixels or os.environ.get("CUEHALL_SCREENS")):
            page.add_init_script(WITHOUT_PIXELS)
        if before:
            before(page)
        page.goto(f"{(at or hall).url}{path}{'&' if '?' in path else '?'}quality=low")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
