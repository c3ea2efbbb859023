"""Four-ball, straight rail and one-cushion, each on its own page."""

import json
import re

import pytest
from playwright.sync_api import expect

from cuehall.disciplines.position import Position
from cuehall.match.events import Placed
from cuehall.store.log import Entry
from tests.browser.carom import RADIUS, CaromPage
from tests.browser.online import HURRY, Player, client
from tests.server.seats import host

__all__ = ["client"]
AWAY = {"aim": 180, "speed": 0.2}
"""From the break spot it meets no ball."""


def open_page(visit, hall, address, *scripts, **device):
    def prepare(page):
        for script in (HURRY, *scripts):
            page.add_init_script(script)

    return CaromPage(visit(address, before=prepare, **device), hall)


def set_up(game, name, balls, **conditions):
    position = Position(game=name, balls=balls, cue_ball="white", **conditions)
    number, body = len(game.log.read(game.table_id)), Placed(position=position).model_dump_json()
    game.log.append(Entry(game.table_id, name.replace("_", "-"), number, 0.0, [body], {}))
    game.page.reload()
    game.ready()


def win_by_hints(game):
    dialog = game.page.get_by_role("dialog")
    for _ in range(6):
        game.button("AI Hint").click()
        with game.page.expect_response("**/orders"):
            game.button("SHOOT").click()
        expect(game.page.locator(".shoot:enabled, .match-figures")).to_be_visible()
        if game.button("Result").count():
            return dialog
    raise AssertionError("six hints did not end the match")


@pytest.mark.parametrize(
    ("slug", "phone", "score", "miss"),
    [
        ("four-ball", False, "2 / 1+1", "Foul: the cue ball hit neither red. It costs 1 point"),
        ("straight-rail", True, "1 / 1", "Miss: the break must hit the red before"),
        ("one-cushion", False, "1 / 1", "Miss: the break must hit the red before"),
    ],
    ids=["four-ball", "straight-rail", "one-cushion"],
)
def test_a_match_is_won_against_the_ai_and_drawn_online(visit, hall, client, slug, phone, score, miss):
    game = open_page(visit, hall, f"/{slug}?mode=versus_ai", phone=phone)
    page, before = game.page, game.table_id
    if phone:
        game.button("Menu").click()
    game.button("Setup").click()
    expect(page.get_by_text("Points for a bank shot")).to_have_count(0)
    expect(page.get_by_text("Foul penalty")).to_have_count(int(slug == "four-ball"))
    page.get_by_label("White player's name").fill("김행복")
    page.get_by_label("White target").fill("1")
    game.button("Start Match").click()
    game.at_another_table_than(before)
    result = win_by_hints(game)
    expect(result).to_contain_text("김행복 wins")
    expect(result).to_contain_text(score)

    ann = host(client, game=slug.replace("-", "_"), innings_limit=1)
    bob = Player(visit, hall, f"room={ann.code}", phone=phone)
    expect(bob.page).to_have_url(re.compile(f"/{slug}\\?room={ann.code}"))
    bob.call_oneself("Bob")
    with bob.page.expect_response("**/orders"):
        bob.press_button("Sit here, in B1")
    ann.shoot(AWAY)
    expect(bob.remark).to_contain_text(miss)
    expect(bob.page.locator(".progress")).to_contain_text("1/1")
    bob.ready()
    x, y = ann.room["balls"]["yellow"]
    bob.slider("POWER").fill("0.2")
    bob.click_at(x, y - 0.3)
    bob.button("SHOOT").click()
    bob.sees("The match is a draw")
    expect(bob.page.locator(".score b")).to_have_text(["−1" if slug == "four-ball" else "0"] * 2)
    bob.press_button("Lobby")
    bob.choose("My Matches")
    expect(bob.page.locator(".listing .tag")).to_have_text("Draw")


def test_close_play_in_a_corner_zone_on_a_phone(visit, hall):
    game = open_page(visit, hall, "/straight-rail?mode=practice", phone=True)
    white, red, yellow = (0.2, 0.2), (0.1355, 0.2), (0.18, 0.1)
    set_up(game, "straight_rail", {"white": white, "red": (0.1, 0.15), "yellow": yellow}, zone="inside")
    expect(game.remark).to_contain_text("Inside: this shot must drive a ball out")

    game.slider("POWER").fill("0.11")
    game.button("Softer").tap()
    expect(game.slider("POWER")).to_have_attribute("aria-valuetext", "0.10 m/s")
    game.click_at(0.3, 0.2)
    game.button("SHOOT").tap()
    expect(game.remark).to_contain_text("Foul: neither ball left the corner zone")
    expect(game.remark).to_contain_text("Entered")

    set_up(game, "straight_rail", {"white": white, "red": red, "yellow": (1, 1)})
    game.button("Close-up").tap()
    game.still()
    gap = game.on_screen(white[0] - RADIUS, 0.2)[0] - game.on_screen(red[0] + RADIUS, 0.2)[0]
    assert gap > 3, "pixels for 3 mm"
    game.page.locator(".power .slider").tap()
    assert 0.6 < float(game.slider("POWER").input_value()) < 1


def test_korean_four_balls_result_fits_an_upright_phone(visit, hall):
    stored = json.dumps({"targets": [30, 30], "innings_limit": 1})
    scripts = f"localStorage.setItem('cuehall.four-ball.setup', '{stored}')", HURRY
    page = visit(
        "/four-ball?lang=ko",
        phone=True,
        viewport={"width": 390, "height": 844},
        before=lambda page: page.add_init_script(";".join(scripts)),
    )
    for scores in ["−1", "0"], ["−1", "−1"]:
        page.get_by_role("slider", name="파워").fill("0.1")
        page.locator(".shoot").click()
        expect(page.locator(".score b")).to_have_text(scores)
    figures = page.locator(".match-figures")
    expect(figures).to_contain_text("−1 / 30+1 (−10/300)")
    box = figures.bounding_box()
    assert box["x"] + box["width"] < 390


def test_setup_fits_an_upright_phone_and_takes_an_unseen_name_for_none(visit, hall):
    upright = {"phone": True, "viewport": {"width": 390, "height": 844}}
    game = open_page(visit, hall, "/three-cushion?mode=versus_ai", **upright)
    before = game.table_id
    game.button("Menu").click()
    game.button("Setup").click()
    expect(game.page.get_by_text("Use fair targets")).to_be_visible()
    assert game.page.locator(".setup .fields").evaluate("form => form.scrollWidth - form.clientWidth") == 0
    game.page.get_by_role("dialog").get_by_role("radio", name="2 Players").click()
    game.page.get_by_label("White player's name").fill("\u3164\u200b")
    game.page.get_by_label("Yellow player's name").fill("\u202aAnn\u202c")
    game.button("Start Match").click()
    game.at_another_table_than(before)
    assert game.match().terms.names == (None, "Ann")


def test_settings_stored_before_the_newer_rules_still_hold(visit, hall):
    stored = json.dumps({"targets": [7, 9], "bank_points": 2, "level": "easy"})
    script = f"localStorage.setItem('cuehall.three-cushion.setup', '{stored}')"
    terms = open_page(visit, hall, "/three-cushion", script).match().terms
    assert (terms.targets, terms.bank_points, terms.innings_limit) == ((7, 9), 2, None)
