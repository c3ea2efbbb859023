"""A match in the page, from the hall's door to the end screen."""

from math import dist

import pytest
from playwright.sync_api import expect

from cuehall.shots.shot import Stroke
from cuehall.shots.simulate import simulate
from tests.browser.carom import CaromPage, sit_down
from tests.hall_process import HallProcess


def play_for(game, kind):
    """Plays a forgiving stroke of that kind with the page's own controls: english, then a click to aim."""
    match = game.match()
    x, y = match.position.balls[match.position.cue_ball]
    speed = float(game.slider("POWER").input_value())

    def gives(aim, side):
        stroke = Stroke(aim=aim, speed=speed, side=side, follow=2)
        return match.judge(simulate(match.shot(stroke))).kind == kind

    tries = ((tenth / 10, side) for side in (2, -2, 3, -3, 1, -1) for tenth in range(3600))
    aim, side = next(
        (aim, side) for aim, side in tries if all(gives(aim + d, side) for d in (0, -0.02, 0.02))
    )
    game.button("Height 2").click()
    game.button(f"Side {abs(side)}").click()
    if side < 0:
        game.button("R/L").click()
    game.aim_along(aim)
    played = game.shoot()
    assert (played.outcome.kind, played.playback.paths[played.cue_ball][0][1:3]) == (
        kind,
        pytest.approx((x, y), abs=1e-4),
    )
    return played


def start_match(game, white, yellow):
    before = game.table_id
    game.button("Setup").click()
    game.page.get_by_label("White target").fill(str(white))
    game.page.get_by_label("Yellow target").fill(str(yellow))
    game.choose("2")
    game.button("Start Match").click()
    game.at_another_table_than(before)


def test_two_people_play_a_match_to_its_end_screen(visit, hall):
    game = CaromPage(visit("/three-cushion"), hall)
    white, yellow = (game.page.get_by_role("region", name=name, exact=True) for name in ("White", "Yellow"))
    start_match(game, 3, 1)
    assert (game.match().terms.targets, game.match().terms.bank_points) == ((3, 1), 2)

    play_for(game, "point")
    expect(game.remark).to_contain_text("Point: red")
    expect(white).to_contain_text("1/3")
    game.switch_to("Free Practice")
    game.page.go_back()
    expect(game.page.get_by_role("radio", name="2 Players")).to_be_checked()
    game.ready()
    play_for(game, "missed_both")
    expect(game.remark).to_contain_text("Missed both balls")
    expect(yellow).to_have_attribute("aria-current", "true")
    game.ready()
    assert play_for(game, "point").cue_ball == "yellow"

    end = game.page.get_by_role("dialog", name="Yellow wins")
    expect(end).to_contain_text("Congratulations on a great 3-cushion match!")
    expect(end.get_by_role("row", name="Score")).to_contain_text("1 / 3 1 / 1")
    expect(end.get_by_role("radio", name="Neither")).to_be_checked()
    game.choose("Yellow")
    expect(end.get_by_role("radio", name="Yellow")).to_be_checked()
    finished = game.table_id
    game.button("New Match").click()
    game.at_another_table_than(finished)
    expect(white).to_contain_text("0/3")
    expect(end).to_be_hidden()
    game.button("Setup").click()
    expect(game.page.get_by_role("button", name="Use 1.00")).to_be_visible()


def test_settings_that_are_cancelled_with_keep_playing_are_not_used_later(visit, hall):
    game = sit_down(visit, hall, mode="versus_ai", level="medium")
    game.shoot()
    game.choose("Hard")
    game.button("Keep playing").click()
    game.button("Setup").click()
    game.page.get_by_label("White target").fill("3")
    game.page.get_by_role("dialog").get_by_role("button", name="Trajectory").click()
    game.button("Start Match").click()
    game.button("Keep playing").click()
    game.press("Escape")
    expect(game.button("Trajectory")).to_have_attribute("aria-pressed", "false")
    game.switch_to("2 Players")
    assert (game.match().terms.targets, game.match().terms.level) == ((15, 15), "medium")


def test_a_restart_and_a_reload_return_to_the_same_match(visit, tmp_path):
    with HallProcess(tmp_path) as hall:
        game = CaromPage(visit("/three-cushion", at=hall), hall)
        game.press("Space")
        first = game.shoot()
        game.choose("Aim View")
        game.button("Sound").click()
        hall.kill()
        expect(game.page.get_by_text("Can't connect to the server")).to_be_visible()
        hall.start()
        expect(game.page.locator(".notice")).to_be_hidden()
        game.page.evaluate("sessionStorage.clear()")
        game.page.goto(f"{hall.url}/three-cushion?quality=low")
        game.ready()
        expect(game.page.get_by_role("radio", name="Aim View")).to_be_checked()
        expect(game.button("Sound")).to_have_attribute("aria-pressed", "false")
        second = game.shoot()
    start = second.playback.paths[second.cue_ball][0][1:3]
    assert dist(start, first.position.balls[first.position.cue_ball]) < 1e-4
    assert second.stroke.speed == first.stroke.speed == 3.72


def test_fouls_frozen_balls_and_take_backs(visit, hall):
    game = sit_down(visit, hall, {"white": (1.0, 0.7), "red": (1.0615, 0.7), "yellow": (2.0, 0.3)})
    expect(game.remark).to_contain_text("The cue ball is touching red")
    game.button("Spot the balls").click()
    expect(game.button("Play on")).to_be_hidden()
    assert game.match().position.balls["white"] == (0.71, 0.71)

    game.set_up(white=(1.0, 1.388), red=(2.0, 0.7), yellow=(2.0, 0.3))
    game.aim_along(90, reach=0.16)
    foul = game.shoot()
    expect(game.remark).to_contain_text("Foul: double hit")
    game.button("Replay").click()
    expect(game.page.get_by_title("Played with take-backs")).to_be_visible()
    game.ready()
    again = game.shoot()
    assert (again.cue_ball, again.stroke) == ("white", foul.stroke)


def test_without_webgl_the_page_says_so(visit):
    def no_webgl(page):
        page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")

    expect(visit("/three-cushion", before=no_webgl).get_by_role("alert")).to_contain_text("WebGL")
