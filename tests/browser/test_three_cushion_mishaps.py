"""Presses that come twice or too soon, reloads, second tabs and a server that fails: nothing is lost."""

import pytest
from playwright.sync_api import expect

from cuehall.carom.drills.book import BOOK
from tests.browser.carom import CaromPage, sit_down
from tests.hall_process import wait_for

BALLS = {"white": (0.9, 0.4), "red": (1.7, 1.1), "yellow": (0.4, 1.1)}
# The server really refuses this question: no turn is as wide as that.
SPOIL_THE_NEXT_NUDGE = """() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (!text.includes("nudge")) return send.call(this, text);
        WebSocket.prototype.send = send;
        window.letThrough = () => this.send(text.replace(/"degrees":[.\\d]+/, '"degrees":99'));
    };
}"""


def shots(game):
    return [event for event in game.events() if event.type == "played"]


def miss(game):
    game.aim_along(270, reach=0.2)
    game.slider("POWER").fill("0.8")
    played = game.shoot()
    game.ready()
    return played


def test_shoot_waits_for_a_hint_and_is_called_off_by_a_refused_aim(visit, hall):
    game = sit_down(visit, hall, BALLS, mode="versus_ai", targets=[1, 15])
    page, held = game.page, []
    page.evaluate(SPOIL_THE_NEXT_NUDGE)
    game.press("ArrowLeft", "Enter")
    page.evaluate("letThrough()")
    expect(page.get_by_role("alert")).to_contain_text("was not applied")
    game.ready()
    assert shots(game) == []

    page.route("**/hint", lambda route: held.append(route))
    game.button("AI Hint").click()
    game.press("Enter")
    expect(page.get_by_text("Waiting for the server")).to_be_visible()
    assert shots(game) == []
    assert game.shoot(held[0].continue_).outcome.points == 1

    game.button("Review").click()
    game.press("r")
    game.button("Keep the result").click()
    assert game.match().winner == 0
    game.button("Open in Practice").click()
    game.button("Back to the review").click()
    expect(page.get_by_role("region", name="Review")).to_contain_text("Shot 1 of 1")


def test_a_match_outlives_double_clicks_reloads_and_other_modes(visit, hall):
    game = sit_down(visit, hall, BALLS)
    page = game.page
    miss(game)
    miss(game)
    game.button("Replay").dblclick()
    expect(game.button("Redo the shot")).to_be_visible()
    expect(game.button("Watch again")).to_be_hidden()
    assert len(game.match().turns()) == 1
    game.button("Redo the shot").click()
    expect(game.remark).to_contain_text("Yellow Missed both balls")
    assert (len(game.match().turns()), game.match().take_backs) == (2, False)

    game.ready()
    game.button("Setup").click()
    game.button("Start Match").click()
    game.button("Keep playing").click()
    game.press("Escape")
    for name in ("1/4", "Side 2", "35°"):
        game.button(name).click()
    expect(page.locator(".elevation-card output")).to_have_text("35°")
    expect(game.badge).to_contain_text("(25%)")
    game.switch_to("Free Practice")
    game.switch_to("2 Players")
    page.reload()
    expect(game.remark).to_contain_text("Yellow Missed both balls")
    game.ready()
    stroke = game.shoot().stroke
    assert (stroke.speed, stroke.side, stroke.elevation, len(shots(game))) == (0.8, 2, 35, 3)


def test_a_drill_outlives_a_reload_a_slip_and_a_link_in_another_tab(visit, hall):
    drill = BOOK.named("draw")
    page = visit("/three-cushion?mode=practice&drill=draw")
    expect(page.locator(".current-drill")).to_contain_text("Draw")
    game = CaromPage(page, hall)
    game.drag(game.on_screen(*drill.position.balls["red"]), game.on_screen(0.5, 0.5))
    expect(page.get_by_role("alert")).to_have_text("You moved a ball, so the drill has ended.")
    expect(game.remark).not_to_contain_text("Draw")
    assert "drill" not in page.url
    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(page.locator(".current-drill")).to_contain_text("Draw")

    game.button("Share").click()
    expect(game.button("Copy link")).to_be_enabled()
    link, events = page.get_by_role("textbox", name="Link").input_value(), game.events()
    other = page.context.new_page()
    other.goto(link.replace("#", "?quality=low#"))
    expect(other.locator(".remark")).to_contain_text("The shot is set up")
    other.close()
    page.reload()
    game.ready()
    assert (game.events(), "drill=draw" in page.url) == (events, True)
    assert game.shoot().stroke == drill.stroke


def test_a_shot_that_fails_is_told_and_one_whose_answer_is_lost_is_played_once(visit, hall):
    game = sit_down(visit, hall, mode="versus_ai", level="easy")
    page = game.page
    game.button("Other break spot").click()
    game.wait_until(lambda match: match.position.balls["white"][1] == pytest.approx(0.71 - 0.1825))
    game.ready()
    page.route("**/orders", lambda route: route.fulfill(status=500, body="Internal Server Error"), times=1)
    game.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Something went wrong on the server")
    game.ready()

    page.route("**/orders", lambda route: (route.fetch(), route.abort()), times=1)
    game.aim_along(270, reach=0.2)
    game.press("Enter")
    game.skip()
    wait_for(lambda: len(shots(game)) > 1, "the AI's move")
    game.button("Skip").click()
    expect(game.remark.locator("bdi")).to_have_text(["White", "AI"])
    expect(page.locator(".notice, .toast")).to_have_count(0)
    assert [shot.cue_ball for shot in shots(game)].count("white") == 1
