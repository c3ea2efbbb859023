"""The coach in the games that are played for a run."""

import re

from playwright.sync_api import expect

from tests.browser.test_carom_games import open_page, set_up
from tests.browser.test_three_cushion_coach import ways

BALLS = {"white": (1.2, 0.5), "yellow": (0.3, 0.45), "red": (0.8, 0.6), "red2": (0.4, 0.3)}


def test_a_four_ball_hint_gives_the_run_and_the_risk_of_the_other_ball(visit, hall):
    game = open_page(visit, hall, "/four-ball?mode=practice")
    set_up(game, "four_ball", BALLS)
    game.button("AI Hint").click()
    expect(ways(game)).to_have_text([re.compile(r"\d+% .* run -?\d+\.\d")] * 3)
    card = game.page.locator(".way-card")
    expect(card).to_contain_text(re.compile(r"Expected run: \d+\.\d.* Risk of touching the yellow: \d+%"))

    game.button("More ways").click()
    game.page.get_by_label("Family").select_option("Cushion first")
    game.page.locator(".found button", has_text="Cushion first to the").first.click()
    expect(card).to_contain_text("First cushion at")
    assert game.shoot().outcome.points == 1
