"""A position, a link or a test of another game opens on that game's page."""

import re

from playwright.sync_api import expect

from cuehall.carom.drills.book import BOOK
from cuehall.files.links import shot_as_link
from tests.browser.training import TrainingPage
from tests.training.test_games import FOUR, MIXED_SET, ZONE


def shown(table, slug):
    expect(table.page).to_have_url(re.compile(f"/{slug}\\?.*table="))
    table.ready()
    return table.api(f"games/{slug}/tables/{table.table_id}")["view"]["position"]


def test_a_link_and_a_set_of_several_games_lead_to_each_games_page(visit, hall):
    table = TrainingPage(visit, hall)
    page = table.page
    table.api.upload(MIXED_SET)
    page.evaluate("link => { location.hash = link }", f"shot={shot_as_link(BOOK.shot(ZONE))}")
    expect(table.remark).to_contain_text("The shot is set up.")
    assert shown(table, "straight-rail") == ZONE.position.model_dump(mode="json")

    table.push("Notebook")
    table.push(FOUR.name)
    expect(page.locator(".entry-bar")).to_contain_text("2/3")
    assert shown(table, "four-ball") == FOUR.position.model_dump(mode="json")

    table.push("Notebook")
    table.push("Test me: Straight rail")
    expect(page).to_have_url(re.compile(r"/straight-rail\?test="))
    expect(table.remark).to_contain_text("Inside")
