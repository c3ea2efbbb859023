"""A newcomer's first point, and the controls' explanations."""

from playwright.sync_api import expect

from cuehall.training.introduction import introduction
from tests.browser.axe import serious_findings
from tests.browser.carom import CaromPage, touch
from tests.browser.online import HURRY
from tests.words import words_of

RING = """(control) => {
    const [box, ring] = [control.getBoundingClientRect(), getComputedStyle(control, "::before")];
    return [box.left + parseFloat(ring.left), box.top + parseFloat(ring.top)];
}"""
FINGER = 8
"""Pixels by which each tap misses, in both directions."""


def test_a_newcomer_with_a_clumsy_finger_scores_and_goes_back_to_their_match(visit, hall):
    upright = {"phone": True, "viewport": {"width": 360, "height": 740}}
    page = visit("/three-cushion?mode=versus_ai", before=lambda page: page.add_init_script(HURRY), **upright)
    game, card = CaromPage(page, hall), page.get_by_role("region", name="Introduction")
    match = game.table_id

    def tap_near(x, y):
        game.press("Shift")
        page.touchscreen.tap(x + FINGER, y - FINGER)

    page.locator(".offer").tap()
    expect(card).to_contain_text("1/4")
    game.ready()
    assert serious_findings(page) == []
    tap_near(*game.on_screen(*introduction("three_cushion").spot))
    expect(card).to_contain_text("2/4")
    game.button("Cue controls").tap()
    tap_near(*page.locator(".tip-card .tip-pad").evaluate(RING))
    expect(card).to_contain_text("3/4")
    tap_near(*page.locator(".power .travel").evaluate(RING))
    expect(card).to_contain_text("3 cushions")
    game.button("SHOOT").tap()
    expect(card).to_contain_text("You scored a point!")
    assert game.match().sheet.tallies[0].score == 1
    game.button("Play").tap()
    page.wait_for_url(f"**table={match}*")
    game.ready()
    expect(page.locator(".offer, .introduction")).to_have_count(0)

    game.button("Cue controls").tap()
    flip, explanation = game.button("R/L"), page.get_by_role("tooltip")
    box = flip.bounding_box()
    with touch(game, [(box["x"] + 20, box["y"] + 20)]):
        expect(explanation).to_contain_text("Right or left")
    expect(page.locator(".axis output").first).to_have_text("0")
    game.button("F/D").hover()
    expect(explanation).to_contain_text("Follow or draw")
    game.button("75°").focus()
    game.press("Tab")
    expect(page.get_by_text("↑ Min")).to_have_accessible_description(words_of("explanations")["minimum"])


def test_the_home_page_offers_the_introduction_only_on_a_first_visit(visit, hall):
    page = visit("/", phone=True)
    offer = page.get_by_role("link", name="Learn to play")
    offer.tap()
    expect(page.get_by_role("region", name="Introduction")).to_contain_text("1/4")
    CaromPage(page, hall).ready()
    page.get_by_role("button", name="Skip").tap()
    page.wait_for_url("**mode=versus_ai*")
    page.goto(hall.url)
    expect(page.get_by_role("link", name="Today’s practice")).to_be_visible()
    expect(offer).to_have_count(0)
