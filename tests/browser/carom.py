"""Drives the three-cushion page as a player would, and reads from the log what was really played."""

import secrets
from contextlib import contextmanager
from functools import cached_property
from math import cos, radians, sin

import httpx2
from playwright.sync_api import expect

from cuehall.disciplines.position import Position
from cuehall.match.events import Placed
from cuehall.store.database import open_database
from cuehall.store.log import Entry, Log
from tests.hall_process import PATIENCE, wait_for
from tests.match.playing import RULES

RADIUS = 0.03075


def place(log, table_id, position):
    placed = Placed(position=position).model_dump_json()
    log.append(Entry(table_id, RULES.name, len(log.read(table_id)), 0.0, [placed], {}))


def sit_down(visit, hall, balls=None, visiting=None, **terms):
    """Opens the page at a table that is ready for the test, which saves it a second load."""
    token = secrets.token_hex(16)
    bearer = {"Authorization": f"Bearer {token}"}
    opened = httpx2.post(
        f"{hall.url}/api/games/{RULES.name}/tables", json=terms, headers=bearer, timeout=PATIENCE
    )
    if balls:
        place(
            Log(open_database(hall.database)), opened.json()["table"], Position(balls=balls, cue_ball="white")
        )

    def know_the_player(page):
        page.add_init_script(f"localStorage.setItem('cuehall.token', '{token}')")

    return CaromPage(visit("/three-cushion", before=know_the_player, **visiting or {}), hall)


@contextmanager
def touch(game, *moments):
    """Each moment lists where the fingers are; they lift after the last."""
    session = game.page.context.new_cdp_session(game.page)
    for index, fingers in enumerate(moments):
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(fingers)]
        session.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if index else "touchStart", "touchPoints": points},
        )
    yield
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


class CaromPage:
    def __init__(self, page, hall):
        self.page, self.hall = page, hall
        self.ready()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def choose(self, name):
        self.page.get_by_role("radio", name=name, exact=True).first.click()

    def slider(self, name):
        return self.page.get_by_role("slider", name=name)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    @property
    def remark(self):
        return self.page.locator(".remark [role=status]")

    @property
    def badge(self):
        return self.page.locator(".badge").first

    def ready(self):
        """Waits for the player's turn, with the server's first look at the aim in hand."""
        expect(self.button("SHOOT")).to_be_enabled()
        expect(self.badge).to_have_attribute("aria-busy", "false")
        self.still()

    def still(self):
        self.page.wait_for_function("() => !window.cuehallStage.busy")

    def switch_to(self, mode):
        before = self.table_id
        self.choose(mode)
        self.at_another_table_than(before)

    def at_another_table_than(self, before):
        wait_for(lambda: self.table_id != before, "another table")
        self.ready()

    def on_screen(self, x, y):
        return self.page.evaluate("place => window.cuehallStage.toScreen(place)", [x, y, RADIUS])

    def click_at(self, x, y):
        self.page.mouse.click(*self.on_screen(x, y))

    def drag(self, start, end, **options):
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down(**options)
        mouse.move(*end, steps=4)
        mouse.up(**options)

    def aim_along(self, degrees, reach=0.6):
        position = self.match().position
        x, y = position.balls[position.cue_ball]
        self.click_at(x + reach * cos(radians(degrees)), y + reach * sin(radians(degrees)))

    def shoot(self, how=None):
        """Shoots, skips the roll, and returns the stored event."""
        before = len(self.events())
        self.mark_remarks()
        (how or self.button("SHOOT").click)()
        played = wait_for(lambda: self.events()[before:], "the shot")[0]
        self.skip()
        return played

    def mark_remarks(self):
        """They stay through the backswing, so `skip` must not take one of them for the new verdict."""
        self.page.locator(".remark b").evaluate_all("(all) => all.forEach((one) => (one.dataset.old = ''))")

    def skip(self):
        # A short shot may be over before its button can be pressed.
        self.page.wait_for_function(
            """() => {
                const buttons = [...document.querySelectorAll(".remark button")];
                const skip = buttons.find((button) => /Skip/.test(button.outerHTML));
                skip?.click();
                return !skip && document.querySelector(".remark b:not([data-old])") !== null;
            }""",
            polling=50,
        )

    def shoot_and_take_back(self, how=None):
        played = self.shoot(how)
        self.ready()
        self.press("r")
        expect(self.remark).to_contain_text("taken back")
        self.ready()
        return played

    @property
    def table_id(self):
        return self.page.evaluate("new URLSearchParams(location.search).get('table')")

    @cached_property
    def log(self):
        return Log(open_database(self.hall.database))

    def events(self):
        return [RULES.events.validate_json(body) for body in self.log.read(self.table_id)]

    def match(self):
        match = None
        for event in self.events():
            match = RULES.apply(match, event)
        return match

    def set_up(self, cue_ball="white", **balls):
        """Writes a position into the table's log, as another server might, and reloads."""
        place(self.log, self.table_id, Position(balls=balls, cue_ball=cue_ball))
        self.page.reload()
        self.ready()

    def wait_until(self, holds):
        wait_for(lambda: holds(self.match()), "the table to change")
