"""Labels on the table keep off the balls, each other and the controls, and stay on a phone's screen."""

from pathlib import Path

from playwright.sync_api import expect

from cuehall.tables.diamonds import in_metres
from cuehall.tables.geometry import CAROM
from tests.browser.carom import sit_down
from tests.browser.lightning import LightningPage
from tests.pool.lightning.racks import R

FAULTS = Path(__file__).with_name("label_faults.js").read_text().strip().removesuffix(";")
PHONES = (844, 390), (667, 375), (390, 844), (360, 740)


def test_a_hints_labels_are_all_in_sight_and_hide_nothing(visit, hall):
    places = {"white": (6, 0.5), "yellow": (2.5, 1.5), "red": (4, 0.5)}
    balls = {ball: in_metres(CAROM, place) for ball, place in places.items()}
    game = sit_down(visit, hall, balls, {"phone": True}, mode="practice")
    page = game.page
    game.button("AI Hint").tap()
    ways = page.locator(".way-list button")
    expect(ways).to_have_count(3)
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        for way in ways.all():
            way.tap()
            game.ready()
            assert page.evaluate(FAULTS, [balls, CAROM.radius]) == [], (width, height)
            for label in page.locator(".stage-labels span").all():
                expect(label).to_be_visible()
            expect(page.locator(".stage-labels")).to_contain_text("③")


def test_a_pots_popup_stays_on_a_narrow_screen(visit, hall):
    resting = {"5": (2.3, 0.8), "9": (2.3, 0.3)}
    balls = {"cue": (2.1, 0.83), "3": (2.35, 1.08), **resting}
    game = LightningPage(visit, hall, balls, viewport={"width": 360, "height": 740})
    # The popup is short-lived, so the page itself looks as soon as there is one.
    game.page.evaluate(
        f"""given => new MutationObserver(() => {{
            if (document.querySelector(".popup")) window.faults ??= ({FAULTS})(given).then(
                (faults) => [getComputedStyle(document.querySelector(".popup")).visibility, ...faults]);
        }}).observe(document.body, {{ subtree: true, childList: true }})""",
        [resting, R],
    )
    assert [pot.ball for pot in game.shoot(45, 0.3).call.pots] == ["3"]
    game.page.wait_for_function("() => 'faults' in window")
    assert game.page.evaluate("faults") == ["visible"]
