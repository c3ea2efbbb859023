"""The page on small screens: a phone, by touch alone, and a small window."""

from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect

import cuehall
from tests.browser.carom import CaromPage, sit_down, touch
from tests.browser.reader import PHONES

CONTROLS = """() => [...document.querySelectorAll(".hud :is(button, input, .scoreboard, .turn-hint)")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .map((control) => [control.ariaLabel ?? control.textContent, control.getBoundingClientRect().toJSON()])"""

SPILLING = """() => [...document.querySelectorAll(".hud :is(.card, .remark, .advice)")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)
    .map((box) => box.className)"""

AS_ON_IOS = """() => {
    navigator.audioSession = { type: "auto" };
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
}"""


def from_menu(game, name):
    game.button("Menu").tap()
    game.page.get_by_role("radio", name=name).tap()


def assert_laid_out(page, least=44):
    size = page.viewport_size
    controls = page.evaluate(CONTROLS)
    for name, box in controls:
        assert min(box["width"], box["height"]) >= least - 0.5, name
        assert 0 <= box["left"] < box["right"] <= size["width"], name
        assert 0 <= box["top"] < box["bottom"] <= size["height"], name
    for (name, a), (other, b) in combinations(controls, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert min(across, down) < 0.5, (name, other)


def assert_table_is_clear_and_large(game):
    game.still()
    (left, right), (top, bottom) = map(
        sorted, zip(game.on_screen(0, 0), game.on_screen(2.84, 1.42), strict=True)
    )
    width, height = game.page.viewport_size.values()
    assert (bottom - top > right - left) == (height > width)
    assert max(right - left, bottom - top) > 0.5 * max(width, height)
    for name, box in game.page.evaluate(CONTROLS):
        assert box["right"] < left or box["left"] > right or box["bottom"] < top or box["top"] > bottom, name


def test_controls_are_large_enough_and_nothing_overlaps(visit, hall):
    game = CaromPage(visit("/three-cushion", phone=True), hall)
    page = game.page

    def at_each_size():
        for width, height in PHONES:
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function("(width) => cuehallStage.size.value.width === width", arg=width)
            assert_laid_out(page)
            yield height > width

    for upright in at_each_size():
        expect(page.locator(".turn-hint")).to_be_visible(visible=upright)
        assert_table_is_clear_and_large(game)
    before = game.table_id
    from_menu(game, "Free Practice")
    game.at_another_table_than(before)
    from_menu(game, "Aim View")
    for _ in at_each_size():
        expect(page.locator(".aim-bar")).to_be_visible()
    game.button("Cue controls").tap()
    for _ in at_each_size():
        expect(page.locator(".aim-bar")).to_be_hidden()


def test_a_stroke_is_set_and_played_by_touch(visit, hall):
    game = CaromPage(visit("/three-cushion", phone=True), hall)
    game.button("1/2").tap()
    game.button("Cue controls").tap()
    panel = game.page.get_by_role("region", name="Cue controls")
    pad = panel.get_by_role("img", name="Tip Position").bounding_box()
    x, y, tip = pad["x"] + pad["width"] / 2, pad["y"] + pad["height"] / 2, pad["width"] / 2 * 0.14
    with touch(game, [(x, y)], [(x + 3 * tip, y)], [(x + 2 * tip, y - tip)]):
        expect(panel).to_contain_class("see-through")
    expect(panel).not_to_contain_class("see-through")
    panel.get_by_role("button", name="Aim left").tap()
    bar = game.slider("POWER").bounding_box()
    x = bar["x"] + bar["width"] / 2
    with touch(game, [(x, bar["y"] + bar["height"] / 2)], [(x, bar["y"] + 20)], [(x, bar["y"] - 10)]):
        pass
    shot = game.match().shot(game.shoot(game.button("SHOOT").tap).stroke)
    assert (shot.stroke.side, shot.stroke.follow, shot.stroke.speed) == (2, 1, 8)
    assert round(cuehall.thickness(shot).thickness, 4) in (0.49, 0.51)


def test_in_orbit_a_finger_orbits_a_pinch_zooms_and_a_tap_aims(visit, hall):
    game = CaromPage(visit("/three-cushion", phone=True), hall)
    from_menu(game, "3D Orbit")

    def length():
        game.still()
        return dist(game.on_screen(0, 0.71), game.on_screen(2.84, 0.71))

    side_on = length()
    with touch(game, [(400, 200)], [(420, 200)], [(540, 200)]):
        pass
    turned = length()
    with touch(game, [(400, 200), (440, 200)], [(390, 200), (450, 200)], [(380, 200), (460, 200)]):
        pass
    assert turned < 0.9 * side_on
    assert length() > 1.2 * turned
    game.page.touchscreen.tap(*game.on_screen(1.42, 0.8925))
    aim = game.shoot(game.button("SHOOT").tap).stroke.aim
    assert (aim + 180) % 360 == pytest.approx(180, abs=0.5)


def test_a_small_desktop_window_keeps_its_controls_apart(visit, hall):
    touching = {"white": (1.0, 0.7), "red": (1.0615, 0.7), "yellow": (2.0, 0.3)}
    game = sit_down(visit, hall, touching, mode="versus_ai")
    expect(game.button("Play on")).to_be_visible()
    for width, height in (1000, 640), (1024, 768), (1270, 720), (1366, 650):
        game.page.set_viewport_size({"width": width, "height": height})
        assert_laid_out(game.page, least=24)
        assert game.page.evaluate(SPILLING) == [], (width, height)


def test_nothing_covers_the_table_and_a_steep_aim_view_keeps_the_far_ball(visit, hall):
    balls = {"white": (0.1, 0.1), "red": (0.1615, 0.1), "yellow": (2.78, 1.36)}
    small = {"phone": True, "viewport": {"width": 667, "height": 375}}
    game = sit_down(visit, hall, balls, small, mode="practice")
    page = game.page
    game.shoot_and_take_back()
    expect(game.button("Play on")).to_be_visible()
    assert_laid_out(page)
    remark = page.locator(".remark").bounding_box()
    edge = remark["y"] + remark["height"]
    assert (page.evaluate(SPILLING), game.on_screen(2.84, 1.42)[1] > edge) == ([], True)

    page.touchscreen.tap(*game.on_screen(*balls["yellow"]))
    from_menu(game, "Aim View")
    game.press(*["PageUp"] * 13)
    expect(page.get_by_role("button", name="View tilt")).to_have_text("63°")
    game.still()
    assert game.on_screen(*balls["yellow"])[1] > edge


def test_a_tap_sets_a_slider_the_game_is_heard_and_the_screen_stays_on_for_the_ai(visit, hall):
    game = sit_down(visit, hall, visiting={"phone": True}, mode="versus_ai", level="easy")
    page = game.page
    page.evaluate(AS_ON_IOS)
    bar = game.slider("POWER").bounding_box()
    page.touchscreen.tap(bar["x"] + 2, bar["y"] + bar["height"] - 2)
    expect(page.locator(".power output")).to_contain_text("0.8 m/s speed 1")
    assert page.evaluate("[navigator.audioSession.type, locks]") == ["playback", 0]
    game.button("SHOOT").tap()
    page.wait_for_function("() => locks === 1")
    game.button("Replay").tap()
    page.wait_for_function("() => locks === 0")
