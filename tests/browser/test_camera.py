from math import dist

from playwright.sync_api import expect

from tests.browser.axe import serious_findings
from tests.browser.training import TrainingPage
from tests.camera.clips import BALLS, TABLE, write_miss
from tests.camera.drawn import write_picture
from tests.hall_process import PATIENCE

READING = {"timeout": 1000 * PATIENCE}
"""The process that reads an upload may have to compile the fit."""


def test_a_video_goes_from_the_picker_to_its_analysis_and_the_notebook_and_a_photo_to_the_table(
    visit, hall, tmp_path
):
    # Every Chromium plays VP9.
    clip = write_miss(tmp_path / "miss.webm", "libvpx-vp9")
    table = TrainingPage(visit, hall, "/three-cushion?camera")
    page, dialog = table.page, table.dialog
    expect(dialog).to_contain_text("is not kept")
    table.pick(clip)
    expect(dialog.get_by_role("heading", name="Shot 1 at 0:00: missed")).to_be_visible(**READING)
    expect(dialog.locator(".what-was-played")).to_contain_text("right side of the red")
    expect(dialog.locator(".filmed-paths g")).to_have_count(2)
    expect(dialog.locator(".filmed-table canvas")).to_be_visible()
    expect(dialog.locator(".diagnosis .mistake")).to_be_visible(**READING)
    page.wait_for_function("() => document.querySelector('video').videoWidth === 640")
    assert serious_findings(page) == []

    table.push("Keep")
    expect(dialog).to_contain_text("Counted as a real result for “Video of")
    [entry] = table.api("notebook/entries")["entries"]
    [result] = table.api(f"notebook/entries/{entry['id']}/results")["real"]
    assert (result["scored"], result["tries"]) == (0, 1)
    table.push("Open in Practice")
    page.wait_for_url("**mode=practice*")
    table.wait_until(lambda match: dist(match.position.balls["red"], BALLS["red"]) < 0.03)

    table.from_panel("From a photo")
    table.pick(write_picture(tmp_path / "table.png", TABLE.picture(BALLS | {"red": (2.0, 0.3)})))
    table.push("Find automatically")
    expect(dialog.locator(".mark")).to_have_count(7, **READING)
    table.push("Set up")
    table.wait_until(lambda match: dist(match.position.balls["red"], (2.0, 0.3)) < 0.03)
