"""Slips of the hand, reloads and a failing server cost no shot, no work and no time."""

import signal

import pytest
from playwright.sync_api import expect

from tests.browser.lightning import LightningPage
from tests.browser.staging import fail_once
from tests.hall_process import wait_for
from tests.pool.lightning.racks import LAST_BALL, NINE_IN_THE_WAY, STRAIGHT_POT

SMALL = {"width": 844, "height": 390}


def middle_of(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_click_shoots_nothing_and_the_way_to_a_control_keeps_the_aim(visit, hall):
    game = LightningPage(visit, hall, STRAIGHT_POT, viewport=SMALL)
    page, spot = game.page, game.on_screen(1.5, 1.0)
    game.click(spot, seconds=0.054)
    expect(page.get_by_role("alert")).to_contain_text("Hold to draw the cue back")
    game.press("Pause")
    page.get_by_role("button", name="Resume").dblclick(delay=30)
    game.ready()
    x, y = middle_of(game.slider)
    for finger in (x, y), (x, y + 6), None:
        game.touch(1, finger)

    for control in page.locator(".tip-pad"), game.slider:
        page.mouse.move(*spot)
        aim = game.aim
        game.glide(spot, middle_of(control))
        assert game.aim == aim
    assert (game.power, game.shots()[1:]) == (0, [])

    # As a Korean layout sends them.
    game.type_key("ㅈ", "KeyW")
    game.type_key("ㅇ", "KeyD")
    game.press("Music")
    page.keyboard.down("Space")
    wait_for(lambda: game.power > 0.05, "the cue to be drawn")
    page.keyboard.up("Space")
    (shot,) = wait_for(lambda: game.shots()[1:], "the shot")
    assert (shot.stroke.aim, shot.stroke.side, shot.stroke.follow) == pytest.approx((aim, 1, 1), abs=1e-3)
    expect(page.get_by_role("button", name="Music")).to_have_attribute("aria-pressed", "false")


def test_a_foul_stays_until_the_player_acts_and_a_reload_keeps_it_and_the_stroke(visit, hall):
    game = LightningPage(visit, hall, NINE_IN_THE_WAY, viewport=SMALL, clock=True)
    page, foul = game.page, game.page.locator(".foul-call")
    page.keyboard.type("sss")
    game.shoot(90, 0.3)
    game.ready()
    page.clock.fast_forward(20_000)
    assert foul.evaluate("call => [call.getAnimations().length, getComputedStyle(call).opacity]") == [0, "1"]
    page.keyboard.type("wa")
    page.keyboard.press("Shift+ArrowLeft")
    expect(foul).to_have_count(0)

    aim = game.aim
    page.reload()
    page.get_by_role("button", name="Resume").press("Enter")
    game.ready()
    expect(foul).to_contain_text("The 9 is put back on the table.")
    expect(page.get_by_role("img", name="Cue tip: 1 follow, 1 left")).to_be_visible()
    assert game.aim == aim


def test_a_reload_during_the_winning_shot_or_after_it_shows_the_result(visit, hall):
    game = LightningPage(visit, hall, LAST_BALL, viewport=SMALL)
    page = game.page
    page.keyboard.type("sss")
    assert game.shoot(90, 0.4).call.win
    for _ in range(2):
        page.reload()
        expect(game.dialog).to_contain_text("New personal best")

    page.evaluate("sessionStorage.clear()")
    page.reload()
    expect(page.get_by_role("img", name="Hit the 1 first")).to_be_visible()


def test_a_failed_shot_rack_or_pause_is_told_and_loses_nothing(visit, hall):
    game = LightningPage(visit, hall, STRAIGHT_POT, viewport=SMALL)
    page, table, told = game.page, game.table_id, game.page.get_by_role("alert")
    page.keyboard.press("Shift+ArrowLeft")
    aim = game.aim
    fail_once(page, "**/orders", 500)
    game.slider.press("PageDown")
    game.slider.press("Enter")
    expect(told).to_have_text("Something went wrong on the server. Please try again.")
    game.ready()
    assert (game.aim, game.shots()[1:]) == (aim, [])

    fail_once(page, "**/orders", 500)
    fail_once(page, "**/tables", 429)
    game.press("Pause")
    covered_at = game.seconds_shown
    game.press("New rack")
    expect(game.dialog).to_contain_text("You will give up this rack.")
    game.press("New rack")
    expect(told.last).to_contain_text("The server is busy")
    game.press("Resume")
    game.ready()
    assert (game.table_id, game.aim) == (table, aim)
    assert game.events()[-2].clock == pytest.approx(covered_at, abs=0.15)

    fail_once(page, "**/career", 500)
    page.reload()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("button", name="Resume")).to_be_visible()


def test_no_covered_second_is_charged_when_the_server_is_away_or_the_page_dies(visit, hall):
    game = LightningPage(visit, hall, STRAIGHT_POT, viewport=SMALL)
    page = game.page
    wait_for(lambda: game.seconds_shown > 0.5, "the clock to run")

    # The server dies with a shot on its way to it.
    game.aim_along(0)
    game.pull(0.1)
    drawn_at = game.seconds_shown
    page.route("**/orders", lambda route: (hall.kill(), route.abort()), times=1)
    page.mouse.up()
    try:
        expect(page.locator(".notice")).to_contain_text("Can't connect to the server")
        expect(page.locator(".table-cover")).to_be_attached()
        covered_at = game.seconds_shown
    finally:
        hall.start()
    expect(page.locator(".notice")).to_have_count(0)
    wait_for(lambda: game.stored().paused, "the pause")
    (shot,) = game.shots()[1:]
    assert drawn_at - 0.05 <= shot.clock <= game.stored().clock.seconds <= covered_at + 0.05
    game.press("Resume")
    game.ready()

    # The page goes, and its pause with it.
    wait_for(lambda until=game.seconds_shown + 0.5: game.seconds_shown > until, "the clock to run")
    table, address, seen = game.table_id, page.url, game.seconds_shown - 10
    page.evaluate("window.fetch = () => new Promise(() => {}); 0")
    page.goto(f"{hall.url}/healthz")
    left_at = game.stored(table).clock.read(page.evaluate("Date.now() / 1000"))
    assert not game.stored(table).paused
    page.goto(address)
    wait_for(lambda: game.stored(table).paused, "the pause")
    assert seen - 0.05 <= game.stored(table).clock.seconds <= left_at


def test_a_silent_outage_is_not_charged(visit, hall):
    game = LightningPage(visit, hall, STRAIGHT_POT, viewport=SMALL)
    wait_for(lambda: game.seconds_shown > 0.5, "the clock to run")
    before = game.seconds_shown
    hall.process.send_signal(signal.SIGSTOP)
    try:
        # In case the last answer was still on its way to the page.
        game.page.wait_for_timeout(300)
        silent_at = game.seconds_shown
        expect(game.page.locator(".notice")).to_contain_text("The server is not responding")
    finally:
        hall.process.send_signal(signal.SIGCONT)
    wait_for(lambda: game.stored().paused, "the pause")
    charged = game.stored().clock.seconds + game.stored().card.penalty_seconds
    assert before - 3 <= charged <= silent_at + 0.15


def test_space_on_the_language_list_plays_no_shot(visit, hall):
    game = LightningPage(visit, hall, STRAIGHT_POT, viewport=SMALL)
    game.page.evaluate("addEventListener('keydown', (key) => (window.taken = key.defaultPrevented))")
    game.page.get_by_role("combobox", name="Language").press("Space", delay=600)
    assert (game.page.evaluate("window.taken"), game.power, game.shots()[1:]) == (False, 0, [])
