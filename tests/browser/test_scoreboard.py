"""A match on the scoreboard, through a lost network, a closed tab and a killed server."""

from playwright.sync_api import expect

from tests.browser.axe import serious_findings


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def scores(page):
    return expect(page.locator(".panel .score"))


def test_every_press_counts_once_and_the_result_is_the_players(visit, hall):
    page = visit("/scoreboard")
    page.get_by_label("White player's name").fill("<b>Ann</b>")
    page.get_by_label("Yellow player's name").fill("Bob")
    button(page, "This is me").first.click()
    page.get_by_label("White target", exact=True).fill("6")
    page.get_by_role("radio", name="2").check()
    button(page, "Start Match").click()
    button(page, "+1").dblclick()
    button(page, "End inning").dblclick()
    page.keyboard.press("PageDown")
    button(page, "Second screen").click()
    second = visit(page.get_by_role("dialog").get_by_role("link").inner_text().removeprefix(hall.url))
    page.keyboard.press("Escape")
    scores(second).to_have_text(["2", "1"])
    second.keyboard.press("PageDown")
    expect(button(second, "+1")).to_have_count(0)
    assert serious_findings(page) == []

    context = page.context
    context.set_offline(True)
    for key in "PageDown", "PageDown", "b", "PageUp":
        page.keyboard.press(key)
    button(page, "Bank +2").click()
    scores(page).to_have_text(["4", "2"])
    expect(page.get_by_text("Offline. 5 button presses are saved on this device.")).to_be_visible()
    page.close()
    context.set_offline(False)
    page = context.new_page()
    page.goto(hall.url)
    scores(second).to_have_text(["4", "2"])

    page.get_by_role("link", name="Scoreboard").click()
    scores(page).to_have_text(["4", "2"])
    page.keyboard.press("+")
    hall.kill()
    page.keyboard.press("+")
    expect(page.get_by_text("Provisional until saved on the server")).to_be_visible()
    page.get_by_role("button", name="Bob, inning 1:").click()
    page.get_by_label("Points", exact=True).fill("3")
    button(page, "Save").click()
    hall.start()
    expect(second.locator(".final")).to_have_text(["6 / 6", "3 / 15"])
    expect(second.get_by_role("heading", level=2)).to_contain_text("<b>Ann</b>")

    assert serious_findings(page) == []
    button(page, "New Match").click()
    expect(page.locator(".real-record li")).to_contain_text(["Won 6/6 : 3/15 · Bob"])
    expect(page.locator(".real-record li")).to_contain_text(["2 innings · Avg 3.000 · High run 4"])
    assert serious_findings(page) == []
