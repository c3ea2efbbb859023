"""A history goes to a second device by its link, and from a lost one by the host's."""

import json
import subprocess

from playwright.sync_api import expect

from cuehall.server.players import player_of
from tests.browser.online import client, holding
from tests.hall_process import CUEHALL, wait_for
from tests.training.player import Trainee

__all__ = ["client"]


def test_a_history_is_offered_saved_merged_and_restored(visit, hall, client):
    def browser_of(player, path="/", **device):
        once = f"if (!localStorage.getItem('cuehall.token')) {holding(player)}"
        return visit(path, before=lambda page: page.add_init_script(once), **device)

    def accept(page, link, title, answer):
        page.goto(link)
        page.get_by_role("dialog", name=title).get_by_role("button", name=answer, exact=True).click()
        expect(page.get_by_text("Your history is now on this device.")).to_be_visible()
        return Trainee(client, page.evaluate("localStorage.getItem('cuehall.token')"))

    ann, phones_own = Trainee(client), Trainee(client)
    ann.keep("A")
    group = ann("groups", {"key": "k", "name": "Tuesday", "teacher": "Ann"})
    phones_own.keep("B")
    desktop = browser_of(ann, f"/groups?group={group}", offers_to_save=True)
    desktop.evaluate("localStorage.setItem('cuehall.three-cushion.average', '0.85')")
    desktop.get_by_role("button", name="Save my history").click()
    with desktop.expect_response("**/device-link") as made:
        desktop.get_by_role("button", name="Use on another device").click()
    expect(desktop.get_by_text("It works once, within 10 minutes.")).to_be_visible()
    assert desktop.evaluate("localStorage['cuehall.save-offered']") == "true"
    phone, link = browser_of(phones_own, phone=True), made.value.json()["link"]
    assert accept(phone, link, "Merge the two histories?", "Merge").token == ann.token
    assert ann.titles() == ["A", "B"]
    phone.goto(f"{hall.url}/three-cushion?quality=low")
    assert wait_for(lambda: ann("player/average"), "the average") == 0.85

    command = [*CUEHALL, "restore", player_of(ann.token), "--database", hall.database, "--address", hall.url]
    used, link = link, subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    codes = [each.rpartition("=")[2] for each in (used, link)]
    new_phone = visit("/", phone=True)
    restored = accept(new_phone, link, "Continue as that player?", "Continue")
    assert not [code for code in codes if code in hall.output.read_text()]
    assert (restored.titles(), ann.titles()) == (["A", "B"], [])
    new_phone.goto(f"{hall.url}/three-cushion?quality=low")
    kept = "localStorage.getItem('cuehall.three-cushion.average')"
    assert json.loads(wait_for(lambda: new_phone.evaluate(kept), "the average")) == 0.85
    desktop.goto(link)
    expect(desktop.get_by_role("alert")).to_contain_text("expired")
