"""Nothing that a player has written or begun is lost, and nothing private is copied by mistake."""

import re
import unicodedata

from playwright.sync_api import expect

from tests.browser.axe import serious_findings
from tests.browser.carom import CaromPage
from tests.browser.online import PLAIN_HTTP
from tests.browser.training import TrainingPage
from tests.hall_process import wait_for
from tests.training.player import Sitting


def fail(route):
    route.fulfill(status=500) if route.request.method == "POST" else route.continue_()


def test_on_plain_http_a_stacked_dialog_copies_its_link(visit, hall):
    table = TrainingPage(visit, hall)
    table.api.keep()
    table.page.evaluate(PLAIN_HTTP)
    table.push("Notebook")
    table.field("Search").fill(table.token)
    table.page.keyboard.press("ControlOrMeta+a")
    table.page.keyboard.press("ControlOrMeta+x")
    for name in "Share", "Make a link", "Copy link":
        table.push(name)
    expect(table.dialog.get_by_role("status").first).to_have_text("Copied")
    link = table.field("Link").input_value()
    table.push("Close")
    table.field("Search").press("ControlOrMeta+v")
    expect(table.field("Search")).to_have_value(link)


def test_a_deleted_set_is_brought_back_after_another_keep_a_reload_and_a_failure(visit, hall):
    table, name = TrainingPage(visit, hall), "뒤돌" * 32
    table.api.keep("A")
    table.api.keep("B")
    for button in "Notebook", "Delete set", "Close", "Keep":
        table.push(button)
    table.field("Title").focus()
    table.page.keyboard.insert_text(unicodedata.normalize("NFD", name))
    table.push("Keep")
    table.told("Kept in “My positions”")
    table.page.reload()
    table.push("Notebook")
    table.page.route("**/restore", fail, times=1)
    table.push("Restore “First”")
    table.told("Something went wrong on the server")
    assert serious_findings(table.page) == []
    table.push("Restore “First”")
    expect(table.field("Set")).to_have_value("first")
    expect(table.page.locator(".notebook article")).to_have_count(2)
    assert sorted(table.api.titles()) == ["A", "B", name]


def test_a_note_survives_another_device_a_failed_save_and_a_reload(visit, hall):
    table = TrainingPage(visit, hall)
    entry = table.api.keep("Old", "thin")
    path = f"notebook/entries/{entry}"

    def stored():
        found = table.api(path)["entry"]
        return found["title"], found["note"]

    table.push("Notebook")
    table.push("Notes and results: Old")
    expect(table.field("Note")).to_have_value("thin")
    table.api(path, {"note": "thin, from the phone"})
    table.field("Title").fill("New")
    wait_for(lambda: stored() == ("New", "thin, from the phone"), "the title")
    table.field("Note").fill("thin and slow")
    expect(table.field("Note")).to_have_value("thin, from the phone\nand slow")
    wait_for(lambda: stored() == ("New", "thin, from the phone\nand slow"), "both notes")

    table.page.route(f"**/{entry}", fail)
    table.field("Note").fill("written while the server fails")
    table.press("Escape")
    table.told("saved on this device")
    table.page.goto(hall.url)
    table.page.unroute(f"**/{entry}")
    table.page.go_back()
    table.push("Notebook")
    expect(table.page.locator(".notebook article")).to_contain_text("written while the server fails")


def test_a_test_that_was_left_is_continued(visit, hall):
    table = TrainingPage(visit, hall)
    table.api.keep()
    sitting = Sitting(table.api, source="set", set_id="first")
    sitting.miss()
    sitting.go_on()
    table.push("Test me")
    table.push("Continue at position 2")
    expect(table.page.locator(".scoreboard")).to_contain_text("2/10")


def write_too_much(table):
    table.push("Notebook")
    table.push("Notes and results: Mine")
    table.field("Note").fill("private " * 150)
    table.press("Escape")
    assert "private" in stored_in(table.page)


def stored_in(page):
    return page.evaluate("JSON.stringify(localStorage)")


def test_unsaved_text_goes_with_its_player_and_every_tab_follows_a_change_of_key(visit, hall):
    other = TrainingPage(visit, hall)
    other.api.keep("Mine")
    write_too_much(other)
    page = visit("/three-cushion?mode=practice")
    table = CaromPage(page, hall)
    former = table.table_id
    front = page.context.new_page()
    front.goto(hall.url)
    front.get_by_role("link", name="Your data").click()
    front.get_by_label("Key from another device").fill(other.token)
    front.keyboard.press("Enter")
    front.get_by_role("button", name="Change key").press("Enter")
    expect(page).not_to_have_url(re.compile(former))
    table.ready()

    expect(front.get_by_text("This browser now uses that key")).to_be_visible()
    front.get_by_role("button", name="Remove my data").press("Enter")
    with page.expect_event("load"):
        front.get_by_role("button", name="Remove permanently").press("Enter")
    other.page.reload()
    other.push("Notebook")
    wait_for(lambda: "private" not in stored_in(other.page), "the note to go")
