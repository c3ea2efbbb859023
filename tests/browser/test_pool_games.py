"""Whole racks of eight-ball and nine-ball, played by touch."""

import re
from math import dist

from playwright.sync_api import expect

import cuehall
from tests.browser.lightning import PullControls
from tests.browser.online import HURRY, client, holding
from tests.hall_process import wait_for
from tests.server.seats import host, join

__all__ = ["client"]
UPRIGHT, ON_ITS_SIDE = {"width": 390, "height": 844}, {"width": 844, "height": 390}
CUE_BALL = "cuehallStage.scene.getObjectByName('cue').position.toArray()"
CONDITIONS = "game", "balls", "opening", "in_hand", "behind_head_string", "group", "fouls"


class PoolPage(PullControls):
    phone = True

    def __init__(self, visit, address, viewport, script=""):
        def prepare(page):
            page.add_init_script(HURRY + script)

        self.take_controls(visit(address, phone=True, viewport=viewport, before=prepare))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def has_turn(self):
        """Waits for that, or for the end."""
        self.page.locator(".power[aria-disabled=false], .match-figures").first.wait_for()
        return not self.button("Result").count()

    def drag_cue_ball(self, right, down):
        """Returns where the finger was lifted."""
        x, y = self.page.evaluate(f"cuehallStage.toScreen({CUE_BALL})")
        for place in (x, y), (x + right, y + down), None:
            self.touch(1, place)
        return x + right, y + down

    def shoot(self, power):
        self.pull(power)
        with self.page.expect_response("**/orders") as answer:
            self.touch(2, None)
        return answer.value.json()["updates"][0]["event"]

    def follow_hint(self):
        self.button("AI Hint").tap()
        hint = self.page.get_by_role("region", name="AI Hint")
        expect(hint).to_contain_text("at your average of 3")
        expect(self.button("AI Hint")).to_have_attribute("aria-busy", "false")
        return self.shoot(int(re.search(r"Power (\d+)", hint.text_content())[1]) / 100)


def test_one_tap_starts_a_rack_against_the_ai_which_outlives_a_reload(visit):
    game = PoolPage(visit, "/", UPRIGHT)
    page = game.page
    link = page.get_by_role("link", name="Nine-ball", exact=True)
    expect(link).to_be_in_viewport()
    # The link does not carry the low quality that tests draw in.
    link.evaluate("link => (link.search += '&quality=low')")
    link.tap()
    assert game.has_turn()
    page.locator(".in-hand").wait_for()
    finger = game.drag_cue_ball(-60, 70)
    assert dist(finger, page.evaluate(f"cuehallStage.toScreen({CUE_BALL})")) > 40
    placed = page.evaluate(CUE_BALL)
    page.reload()
    assert game.has_turn()
    assert game.shoot(1)["start"]["balls"]["cue"] == placed[:2]

    shots = 0
    while game.has_turn():
        assert (shots := shots + 1) < 40
        game.follow_hint()
    expect(page.get_by_role("dialog")).to_contain_text("1 / 1")
    game.button("Review").tap()
    expect(page.get_by_role("dialog")).to_contain_text("chance of success")
    page.keyboard.press("Escape")
    game.button("Menu").tap()
    game.button("Progress").tap()
    expect(page.get_by_role("row", name="Matches won")).to_contain_text(re.compile("[01] of 1"))


def test_a_rack_is_played_online_against_a_program(visit, client):
    ann = host(client, game="eight_ball")
    bob = join(client, ann.code)
    game = PoolPage(visit, f"/eight-ball?room={ann.code}", ON_ITS_SIDE, holding(ann))
    page = game.page
    while (room := bob.room)["winner"] is None:
        assert room["shots"] < 60
        if room["turn"] == "A1":
            expect(page.locator(".racer").first).to_have_attribute("aria-current", "true")
            assert game.has_turn()
            if room["allowed"]["must_call"]:
                page.locator(".pocket[aria-pressed=false]").first.tap()
            game.shoot(1 if room["opening"] else 0.6)
            if room["opening"]:
                page.reload()
            continue
        shot = cuehall.Shot.from_dict({key: room[key] for key in CONDITIONS})
        [best] = (way.to_dict() for way in cuehall.solve(shot, top=1, seconds=0.03, average=7.5))
        body = {"number": room["shots"], **{key: best[key] for key in ("stroke", "place", "call")}}
        body["safety"] = room["allowed"]["must_call"] and not best["call"]
        client.post(f"/api/rooms/{bob.code}/shots", json=body, headers=bob.headers).raise_for_status()
    expect(page.get_by_role("dialog")).to_contain_text(f"{'Ann' if room['winner'] == 'A' else 'Bob'} wins")


def test_practice_arranges_the_balls_and_shows_and_shares_a_shot(visit):
    game = PoolPage(visit, "/eight-ball?mode=practice", ON_ITS_SIDE)
    page, shown = game.page, "cuehallStage.scene.getObjectByName('3').visible"
    assert game.has_turn()
    for on_table in False, True:
        game.button("3").tap()
        expect(game.button("3")).to_have_attribute("aria-pressed", str(on_table).lower())
        assert page.evaluate(shown) == on_table
    with page.expect_response("**/orders") as answer:
        game.drag_cue_ball(200, -60)
    x, _ = answer.value.json()["updates"][0]["view"]["position"]["balls"]["cue"]
    assert x > 1.27
    wait_for(lambda: page.evaluate(CUE_BALL)[0] == x, "the cue ball")

    assert game.has_turn()
    played = game.shoot(0.7)
    game.button("Watch again").tap()
    game.button("Share this shot").tap()
    link = page.get_by_role("textbox", name="Link")
    expect(link).to_have_value(re.compile("/eight-ball#shot="))
    page.evaluate("link => (location.hash = new URL(link).hash)", link.input_value())
    expect(page.locator(".remark")).to_contain_text("The shot is set up")
    assert game.has_turn()
    again = game.shoot(0.72)
    assert again["stroke"] == played["stroke"]
    assert again["playback"] == played["playback"]
