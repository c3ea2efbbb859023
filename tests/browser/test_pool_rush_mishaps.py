"""Every drop can be read, and neither a reset nor a failing server loses the rack."""

from playwright.sync_api import expect

from tests.browser.lightning import LightningPage
from tests.browser.rush import RushPage
from tests.browser.staging import fail_once

SCRATCH = "Scratch — cue ball resets after the balls stop."


def test_each_drop_of_a_shot_stays_long_enough_to_read(visit, hall):
    by_a_pocket = {"cue": (1.3, 0.3), "3": (1.26, 0.11), "5": (1.33, 0.08), "4": (2, 1)}
    rush = RushPage(visit, hall, by_a_pocket, clock=True)
    page, panel = rush.page, rush.page.locator(".panel")
    rush.pull(264, 1)
    rush.release_and_stop_the_clock()
    shot = rush.events()[-1]
    assert [drop.ball for drop in shot.drops] == ["3", "5", "cue"]
    page.clock.fast_forward(int(1000 * shot.playback.duration) + 400)
    expect(rush.status).to_have_text("Cue ball reset. Shoot again.")
    page.clock.fast_forward(1500)
    for text in "Ball 5 down.", "Ball 3 down.", SCRATCH:
        expect(panel.get_by_text(text)).to_be_visible()
    page.clock.fast_forward(5000)
    expect(panel.locator(".earlier")).to_be_empty()

    page.clock.resume()
    page.reload()
    expect(rush.status).to_have_text("Cue ball reset. Shoot again.")


def test_a_failure_is_told_in_words_and_a_reset_can_be_undone(visit, hall):
    rush = RushPage(visit, hall, left=9)
    page, before, told = rush.page, rush.status.inner_text(), rush.page.get_by_role("alert")
    reset = page.get_by_role("button", name="Reset Rack")
    fail_once(page, "**/orders", 500)
    rush.shoot(200, 0.2)
    expect(told).to_have_text("Something went wrong on the server. Please try again.")
    expect(rush.status).to_have_text(before)

    fail_once(page, "**/tables", 429)
    reset.press("Enter")
    expect(told.last).to_contain_text("The server is busy")
    expect(rush.status).to_have_text(before)

    reset.dblclick()
    expect(rush.status).to_have_text("Shots: 0 · Pocketed: 0 · Left: 10")
    page.get_by_role("button", name="Undo").click()
    expect(rush.status).to_have_text(before)
    shots = rush.stored().shots
    rush.pull(200, 0.1)
    with page.expect_response("**/orders"):
        rush.release()
    assert rush.stored().shots == shots + 1


def test_a_key_copied_in_one_pool_game_makes_the_same_player_in_the_other(visit, hall):
    rush = RushPage(visit, hall, permissions=["clipboard-read", "clipboard-write"])
    rush.page.get_by_role("button", name="Other Device").click()
    rush.page.get_by_role("button", name="Copy my key").click()
    expect(rush.page.get_by_role("dialog").get_by_role("status")).to_have_text("Copied")
    key = rush.page.evaluate("navigator.clipboard.readText()")
    assert key == rush.token

    other = LightningPage(visit, hall, phone=True)
    other.press("Rank and best times")
    other.press("Other Device")
    other.page.get_by_label("Key from another device").fill(key)
    other.press("Use this key")
    with other.page.expect_navigation():
        other.page.get_by_role("button", name="Change key").tap()
    other.ready()
    assert other.stored().player == rush.stored().player
