"""Whole racks of eight-ball and nine-ball, played by touch."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

import cuehall
from tests.browser.lightning import PullControls
from tests.browser.online import HURRY, client
from tests.hall_process import wait_for
from tests.server.seats import join

__all__ = ["client"]
UPRIGHT, ON_ITS_SIDE = {"width": 390, "height": 844}, {"width": 844, "height": 390}
CUE_BALL = "cuehallStage.scene.getObjectByName('cue').position.toArray()"
CONDITIONS = "game", "balls", "opening", "in_hand", "behind_head_string", "group", "fouls"


class PoolPage(PullControls):
    phone = True

    def __init__(self, visit, address, viewport):
        self.take_controls(
            visit(address, phone=True, viewport=viewport, before=lambda page: page.add_init_script(HURRY))
        )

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
        expect(hint).to_contain_text("Chance")
        expect(self.button("AI Hint")).to_have_attribute("aria-busy", "false")
        return self.shoot(int(re.search(r"Power (\d+)", hint.text_content())[1]) / 100)


@pytest.mark.parametrize(("name", "viewport"), [("Eight-ball", ON_ITS_SIDE), ("Nine-ball", UPRIGHT)])
def test_one_tap_starts_a_rack_against_the_ai_which_outlives_a_reload(visit, name, viewport):
    game = PoolPage(visit, "/", viewport)
    page = game.page
    # The link does not carry the low quality that tests draw in.
    page.get_by_role("link", name=name, exact=True).evaluate("link => (link.search += '&quality=low')")
    page.get_by_role("link", name=name, exact=True).tap()
    assert game.has_turn()
    page.locator(".in-hand").wait_for()
    finger = game.drag_cue_ball(-60, 70)
    assert dist(finger, page.evaluate(f"cuehallStage.toScreen({CUE_BALL})")) > 40
    placed = page.evaluate(CUE_BALL)
    page.reload()
    assert game.has_turn()
    assert page.evaluate(CUE_BALL) == placed
    assert game.shoot(1)["start"]["balls"]["cue"] == placed[:2]

    shots = 0
    while game.has_turn():
        if (shots := shots + 1) == 2:
            board = page.get_by_role("region", name="Scoreboard").text_content()
            page.reload()
            assert game.has_turn()
            expect(page.get_by_role("region", name="Scoreboard")).to_have_text(board)
        assert shots < 40
        game.follow_hint()
    expect(page.get_by_role("dialog")).to_contain_text("1 / 1")
    game.button("Review").tap()
    expect(page.get_by_role("dialog")).to_contain_text("The stroke had a chance of")


@pytest.mark.parametrize(("slug", "viewport"), [("eight-ball", UPRIGHT), ("nine-ball", ON_ITS_SIDE)])
def test_a_rack_is_played_online_against_a_program(visit, client, slug, viewport):
    game = PoolPage(visit, f"/{slug}?online", viewport)
    page = game.page
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("radio", name="Create Room").tap()
    game.button("Create Room").tap()
    bob = join(client, page.get_by_label("Room code").and_(page.locator("output")).text_content())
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


def test_practice_moves_removes_and_puts_back_balls(visit):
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
