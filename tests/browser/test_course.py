"""From the hall's page into Today's practice, and on to a lesson of the course."""

import re

from playwright.sync_api import expect

from tests.browser.training import TrainingPage


def test_todays_practice_teaches_a_lesson_that_the_course_then_shows(visit, hall):
    table = TrainingPage(visit, hall)
    page = table.page
    page.goto(hall.url)
    with page.expect_request("**/three-cushion?today") as asked:
        page.route("**/three-cushion?today", lambda route: route.fulfill(body=""))
        page.get_by_role("link", name="Today’s practice").click()
    page.goto(f"{asked.value.url}&quality=low")
    expect(page.locator(".lesson-note")).to_contain_text("Standard stroke, to the red first: 3/8 ball")
    expect(page).to_have_url(re.compile(r"\?test=[\w-]+&quality=low$"))

    page.goto(f"{hall.url}/three-cushion?lesson=outside_angle-corner&step=3&quality=low")
    bar = page.locator(".lesson-bar")
    expect(bar).to_contain_text("3/4")
    table.push("Next position")
    expect(bar).to_contain_text("The red is now half a diamond")
    expect(page).to_have_url(re.compile("step=4"))
    table.ready()
    assert table.shoot().outcome.points == 1
    table.push("Outside angle, into the corner")
    expect(table.dialog).to_contain_text("0 of 10 lessons complete")
    table.push("Test me on this lesson")
    expect(page.locator(".scoreboard")).to_contain_text("1/4")
