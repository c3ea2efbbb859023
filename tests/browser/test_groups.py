"""A club night on the groups' page."""

import httpx2
from playwright.sync_api import expect

from tests.browser.axe import serious_findings
from tests.browser.carom import CaromPage
from tests.hall_process import PATIENCE
from tests.training.player import Trainee, shots

NAME = "<b>Ann</b>"


def press(page, name, role="button"):
    # Or the press might be taken for the second half of a double click.
    page.keyboard.press("Shift")
    page.get_by_role(role, name=name, exact=True).last.click()


def test_a_teacher_makes_a_group_and_sees_a_members_homework(visit, hall):
    teacher = visit("/groups")
    teacher.get_by_label("Name of the group").fill("Tuesday class")
    teacher.get_by_label("Your name in the group").fill("Mr Kim")
    press(teacher, "Create group")
    ann = visit("/groups", phone=True)
    ann.goto(teacher.locator(".address").inner_text())
    expect(ann.locator(".sight")).to_contain_text("Teachers also see your homework results")
    ann.get_by_label("Your name in the group").fill(NAME)
    press(ann, "Join")
    expect(ann.get_by_text("No homework yet.")).to_be_visible()

    press(teacher, "Pair a tablet")
    tablet = visit("/groups")
    tablet.goto(teacher.locator("dialog .address").inner_text())
    press(tablet, "Pair this device")
    expect(tablet.get_by_role("heading", name="This device is paired")).to_be_visible()
    expect(teacher.locator(".rows b")).to_have_text([NAME, "Mr Kim Teacher", "Tablet 1"])
    expect(teacher.locator("dialog[open]")).to_have_count(0)

    with httpx2.Client(base_url=hall.url, timeout=PATIENCE) as client:
        Trainee(client, teacher.evaluate("localStorage['cuehall.token']")).upload(shots(1))
    press(teacher, "Homework", "link")
    press(teacher, "Assign homework")
    teacher.get_by_label("Set or lesson").select_option(label="File (1)")
    press(teacher, "Assign homework")
    expect(teacher.locator(".rows b")).to_have_text("File")

    ann.goto(hall.url)
    ann.get_by_role("link", name="Homework: File").click()
    ann.get_by_label("Made").fill("4")
    press(ann, "Save")
    expect(ann.locator(".outcome")).to_contain_text("Real table: 4 of 10")
    assert serious_findings(ann) == []
    ann.goto(f"{hall.url}{ann.get_by_role('link', name='Play as a test').get_attribute('href')}&quality=low")
    CaromPage(ann, hall)
    press(ann, "SHOOT")
    press(ann, "Result")
    press(ann, "Back to the homework", "link")
    expect(ann.locator(".outcome")).to_contain_text("In tests:")

    teacher.get_by_role("link", name="File").click()
    expect(teacher.locator(".results tbody tr")).to_contain_text([NAME])
    expect(teacher.locator(".results td").last).to_contain_text("4/10")
    assert serious_findings(teacher) == []
    with teacher.expect_download() as saved:
        press(teacher, "Save as spreadsheet")
    assert saved.value.suggested_filename == "Tuesday class File.xlsx"
    teacher.locator("button.mark").click()
    expect(teacher.locator("dialog .trail")).to_have_count(3)
