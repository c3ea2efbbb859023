"""Plays Lightning Break with a mouse or with fingers, and reads from the log what was really played."""

import secrets
import time
from functools import reduce
from math import cos, hypot, radians, sin

from playwright.sync_api import expect

from cuehall.pool.lightning.commands import Pause
from cuehall.server.players import player_of
from tests.browser.staging import read_events, store_table
from tests.hall_process import wait_for
from tests.pool.lightning.racks import RULES, R, Sitting

SPIES = """
window.buzzes = [];
navigator.vibrate = (pattern) => buzzes.push(pattern) > 0;
window.calls = [];
new MutationObserver(() => {
  for (const call of document.querySelectorAll(".popup, .foul-call"))
    if (!calls.includes(call.textContent)) calls.push(call.textContent);
  window.sparked ||= document.querySelector(".sparks i") !== null;
}).observe(document, { subtree: true, childList: true, characterData: true });
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.sound = this; }
};
window.started = { notes: 0, effects: 0 };
for (const Source of [AudioBufferSourceNode, OscillatorNode]) {
  const start = Source.prototype.start;
  Source.prototype.start = function (...when) {
    started[this.buffer && !this.loop ? "notes" : "effects"] += 1;
    start.apply(this, when);
  };
}
"""


class PullControls:
    """Fingers and the power slider, which the pool pages share."""

    def take_controls(self, page):
        self.page, self.slider = page, page.get_by_role("slider", name="Power")
        self._screen = page.context.new_cdp_session(page)
        self._fingers, self._touched_at = {}, time.time()

    def touch(self, finger, place, seconds=0.016):
        """Puts a finger down or moves it, so long after the last touch; with no place, lifts it."""
        self._touched_at += seconds
        if place is None:
            phase, fingers = "touchEnd", {finger: self._fingers.pop(finger)}
        else:
            phase, fingers = "touchMove" if finger in self._fingers else "touchStart", self._fingers
            fingers[finger] = place
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in fingers.items()]
        touches = {"type": phase, "touchPoints": points, "timestamp": self._touched_at}
        self._screen.send("Input.dispatchTouchEvent", touches)
        # A touch is handed to the page with the next frame.
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def pull(self, power):
        """Takes the slider's handle there, and holds it."""
        box = self.slider.locator(".groove").evaluate("groove => groove.getBoundingClientRect().toJSON()")
        top, down = (box["x"], box["y"]), (box["x"], box["y"] + power * box["height"])
        if self.phone:
            if 2 not in self._fingers:
                self.touch(2, top)
            self.touch(2, down)
        else:
            self.page.mouse.move(*top)
            self.page.mouse.down()
            self.page.mouse.move(*down)


class LightningPage(PullControls):
    """A new player. With `balls`, their latest rack stands like that after the break."""

    def __init__(self, visit, hall, balls=None, *, phone=False, clock=False, **options):
        token = secrets.token_hex(16)
        self.hall, self.phone, self.player, self.token = hall, phone, player_of(token), token
        if balls:
            sitting = Sitting(balls, player=self.player)
            sitting.order(Pause())
            store_table(hall, RULES, sitting.events)
        script = f"localStorage['cuehall.token'] ??= '{token}';{SPIES}"

        def prepare(page):
            page.add_init_script(script)
            if clock:
                page.clock.install()

        self.take_controls(visit("/lightning-break", phone=phone, before=prepare, **options))
        self.dialog = self.page.get_by_role("dialog")
        self.timer = self.page.get_by_role("timer")
        if balls:
            self.press("Resume")
        self.ready()

    @property
    def table_id(self):
        return self.page.evaluate("sessionStorage.getItem('cuehall.lightning-break.table')")

    def events(self, table_id=None):
        return read_events(self.hall, RULES, table_id or self.table_id)

    def stored(self, table_id=None):
        return reduce(RULES.apply, self.events(table_id), None)

    def shots(self):
        return [event for event in self.events() if event.type == "played"]

    def ready(self):
        expect(self.slider).to_have_attribute("aria-disabled", "false")
        self.page.wait_for_function("() => cuehallStage.drawCalls > 0 && !cuehallStage.busy")

    def press(self, name):
        scope = self.dialog if self.dialog.count() else self.page
        button = scope.get_by_role("button", name=name).first
        button.tap() if self.phone else button.click()

    def hide(self, hidden):
        """Headless Chromium hides no tab, so the page is told what a browser would tell it."""
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    @property
    def aim(self):
        return float(self.page.get_by_role("slider", name="Aim").get_attribute("aria-valuenow"))

    @property
    def power(self):
        return int(self.slider.get_attribute("aria-valuenow")) / 100

    def on_screen(self, x, y):
        return self.page.evaluate("place => cuehallStage.toScreen(place)", [x, y, R])

    def click(self, place, seconds):
        """The events carry their own times, so the click is as long as this on a slow machine too."""
        now = time.time()
        for kind, at in ("mousePressed", now - seconds), ("mouseReleased", now):
            press = {"x": place[0], "y": place[1], "button": "left", "clickCount": 1}
            self._screen.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": at, **press})

    def glide(self, start, end):
        """After a rest, moves the mouse in one even sweep."""
        began = time.time() + 1
        for step in range(1, 9):
            x, y = (a + (b - a) * step / 8 for a, b in zip(start, end, strict=True))
            move = {"type": "mouseMoved", "x": x, "y": y, "timestamp": began + step / 60}
            self._screen.send("Input.dispatchMouseEvent", move)

    def type_key(self, key, code):
        for kind in "keyDown", "keyUp":
            self._screen.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})

    @property
    def seconds_shown(self):
        minutes, seconds = self.timer.text_content().split(":")
        return 60 * int(minutes) + float(seconds)

    def aim_along(self, degrees):
        x, y = self.stored().balls["cue"]
        if self.phone:
            self._turn_by_finger(self.on_screen(x, y), degrees)
        else:
            self.page.mouse.move(
                *self.on_screen(x + 0.3 * cos(radians(degrees)), y + 0.3 * sin(radians(degrees)))
            )

    def _turn_by_finger(self, ball, degrees):
        """Swipes on the left of the screen: quickly while far off, then slowly."""
        x, y = 130, 210
        arm = hypot(x - ball[0], y - ball[1])
        anticlockwise = (y - ball[1]) / arm, (ball[0] - x) / arm
        for _ in range(40):
            off = (degrees - self.aim + 180) % 360 - 180
            if abs(off) < 0.03:
                return
            pixels, seconds = (max(-110, min(110, off * 2.5)), 0.004) if abs(off) > 2 else (off / 0.02, 5)
            self.touch(1, (x, y))
            self.touch(1, (x + pixels * anticlockwise[0], y + pixels * anticlockwise[1]), seconds)
            self.touch(1, None)
        raise AssertionError(f"the aim stays at {self.aim}")

    def let_go(self):
        """Returns the shot as it is stored."""
        before = len(self.shots())
        self.touch(2, None) if self.phone else self.page.mouse.up()
        return wait_for(lambda: self.shots()[before:], "the shot")[0]

    def shoot(self, aim, power):
        self.aim_along(aim)
        if not self.phone:
            time.sleep(0.35)  # A mouse that has not rested is taken to be on its way to the slider.
        self.pull(power)
        return self.let_go()

    def charge(self, power):
        """Holds the mouse button until the slider shows at least that power."""
        self.page.mouse.down()
        reached = "power => document.querySelector('.power').ariaValueNow >= 100 * power"
        self.page.wait_for_function(reached, arg=power)
