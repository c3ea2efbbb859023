"""Drives the training screens as a player would."""

import secrets

import httpx2
import numpy as np
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from cuehall.tables.geometry import CAROM
from tests.browser.carom import CaromPage
from tests.hall_process import PATIENCE
from tests.training.photographs import HIGH, WIDE, photograph
from tests.training.player import Trainee

DOUBLE_CLICK_MS = 550
IN_TRAINING = ("Today’s practice", "Course", "Test me", "Progress")
"""These are not in the Practice panel."""
ORIENTATION, TURN_CLOCKWISE = 0x0112, 6


def photo_file(path, balls, **view):
    """Stored on its side with an Exif tag, as a phone does. Returns the seven pixels to mark."""
    corners, marks = photograph(np.random.default_rng(4), CAROM, balls, error=0, **view)
    picture = Image.new("RGB", (WIDE, HIGH), "#3a332c")
    draw, (x, y) = ImageDraw.Draw(picture), (corners - corners.mean(axis=0)).T
    draw.polygon([*map(tuple, corners[np.argsort(np.arctan2(y, x))])], "#1f6fc0")
    for ball, at in marks.items():
        draw.circle(tuple(at), 9, ball)
    exif = Image.Exif()
    exif[ORIENTATION] = TURN_CLOCKWISE
    picture.rotate(90, expand=True).save(path, exif=exif)
    return [*corners, *marks.values()]


class TrainingPage(CaromPage):
    def __init__(self, visit, hall, path="/three-cushion?mode=practice", token=None, **visiting):
        self.token = token or secrets.token_hex(16)
        self.api = Trainee(httpx2.Client(base_url=hall.url, timeout=PATIENCE), self.token)

        def know_the_player(page):
            page.add_init_script(f"localStorage.setItem('cuehall.token', '{self.token}')")

        super().__init__(visit(path, at=hall, before=know_the_player, **visiting), hall)

    @property
    def dialog(self):
        return self.page.locator("dialog[open]").last

    def push(self, name):
        """Slowly enough not to be taken for the second half of a double click."""
        self.page.wait_for_timeout(DOUBLE_CLICK_MS)
        if name in IN_TRAINING and not self.dialog.count() and not self.button(name).count():
            self.button("Training").or_(self.button("Menu")).click()
            self.dialog.locator("article, .training-links").first.wait_for()
            self.press("Shift")
        within = self.dialog if self.dialog.count() else self.page
        within.get_by_role("button", name=name, exact=True).first.click()

    def from_panel(self, name):
        if not self.page.locator(".practice-panel").count():
            self.push("Practice")
        self.push(name)

    def field(self, name):
        return self.dialog.get_by_label(name, exact=True)

    def pick(self, path):
        self.dialog.locator("input[type=file]").set_input_files(path)

    def told(self, text):
        expect(self.page.locator(".toasts")).to_contain_text(text)

    def mark(self, pixels):
        box = self.page.locator(".picture").bounding_box()
        for x, y in pixels:
            self.page.mouse.click(box["x"] + x / WIDE * box["width"], box["y"] + y / HIGH * box["height"])

    def take_shot(self):
        """In a test, with the stroke as it stands."""
        self.ready()
        self.mark_remarks()
        self.push("SHOOT")
        self.skip()
        expect(self.page.locator(".debrief[aria-busy=false]")).to_be_visible()

    def download(self, name):
        with self.page.expect_download() as saved:
            self.push(name)
        return saved.value.path()
