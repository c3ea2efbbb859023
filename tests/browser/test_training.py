import csv
import json
import shutil
import subprocess
from math import dist
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from cuehall.carom.drills.book import FAMILY_EXAMPLES
from cuehall.files.links import shot_as_link
from cuehall.tables.geometry import CAROM
from cuehall.training.dials import arrival_on, roll_seconds
from tests.browser.axe import serious_findings
from tests.browser.training import TrainingPage, photo_file
from tests.hall_process import CUEHALL, HallProcess, wait_for
from tests.needs import need
from tests.server.seats import pair, scoring
from tests.training.player import shots

BALLS = {"white": (0.7, 0.9), "yellow": (0.5, 0.3), "red": (2.1, 0.4)}
NOTE = "얇게 치고 길게 보낸다"


@pytest.mark.parametrize("phone", [False, True])
def test_the_loop_from_a_photo_to_progress_survives_a_restart_and_follows_the_player(visit, tmp_path, phone):
    with HallProcess(tmp_path) as hall:
        table, sent = TrainingPage(visit, hall, phone=phone), []
        page = table.page
        page.on("request", lambda request: sent.append(len(request.post_data_buffer or b"")))
        table.from_panel("From a photo")
        (tmp_path / "notes.jpg").write_text("no picture")
        table.pick(tmp_path / "notes.jpg")
        table.told("can't open that file as a picture")
        pixels = photo_file(tmp_path / "table.jpg", BALLS)
        table.pick(tmp_path / "table.jpg")
        table.mark(pixels)
        table.push("Set up")
        table.wait_until(lambda match: dist(match.position.balls["yellow"], BALLS["yellow"]) < 0.05)
        assert all(dist(table.match().position.balls[ball], BALLS[ball]) < 0.05 for ball in BALLS)
        assert max(sent) < 1000

        table.ready()
        table.push("AI Hint")
        expect(page.locator(".way-card")).to_be_visible()
        table.from_panel("Keep")
        table.field("Title").fill("<b>어젯밤</b>")
        table.field("Note").fill(NOTE)
        table.field("With my stroke").check()
        table.dialog.get_by_role("button", name="Keep").dblclick()
        table.told("Kept in “My positions”")
        table.from_panel("Test me")
        table.push("My positions (1)")
        page.wait_for_url("**test=*")
        for aid in "AI Hint", "Trajectory", "Replay":
            expect(table.button(aid)).to_have_count(0)
        table.take_shot()
        expect(table.remark).to_be_visible()
        hall.kill()
        hall.start()
        page.reload()
        expect(page.locator(".debrief")).to_contain_text("Third cushion" if not phone else "Coach")
        assert serious_findings(page) == []
        table.push("Try again")
        expect(table.remark).to_contain_text("does not count")
        table.take_shot()
        table.push("Next")
        expect(page.locator(".scoreboard")).to_contain_text("2/10")

        # The code on the sheet, scanned by the player's other device.
        [entry] = table.api("notebook/entries")["entries"]
        link = shot_as_link(FAMILY_EXAMPLES["bank"])
        other = TrainingPage(visit, hall, token=table.token, phone=not phone)
        other.page.goto(f"{hall.url}/three-cushion?position={entry['id']}&quality=low#shot={link}")
        expect(other.remark).to_contain_text("The shot is set up")
        other.page.locator(".entry-bar").get_by_text("<b>어젯밤</b>").click()
        other.field("Made").fill("4")
        other.push("Add result")
        expect(other.dialog).to_contain_text("4 of 10")
        expect(other.dialog.locator(".chart rect")).to_have_count(2)
        assert serious_findings(other.page) == []
        other.push("Close")
        # A new photo is not that position. It is zoomed from the end, so the page has to ask.
        other.from_panel("From a photo")
        pixels = photo_file(tmp_path / "end.jpg", BALLS, zoom=3, side=180)
        other.pick(tmp_path / "end.jpg")
        other.mark(pixels)
        other.push("Set up")
        expect(other.dialog).to_contain_text("long or short?")
        other.push("Short")
        other.wait_until(lambda match: dist(match.position.balls["red"], BALLS["red"]) < 0.05)
        expect(other.page.locator(".entry-bar")).to_have_count(0)
        other.from_panel("Progress")
        expect(other.dialog).to_contain_text("Weakest:")
        assert serious_findings(other.page) == []
        with other.download("Save as CSV").open(encoding="utf-8-sig") as file:
            rows = {row["kind"]: (row["position"], row["tries"]) for row in csv.DictReader(file)}
        assert rows == {"real": ("<b>어젯밤</b>", "10"), "test": ("<b>어젯밤</b>", "1")}
        other.push("Practise it")
        other.page.wait_for_url("**test=*")


def test_balls_are_typed_dragged_mirrored_and_undone(visit, hall):
    table = TrainingPage(visit, hall)
    for name in "Training", "Notebook", "My table", "From a photo", "Mirror left to right":
        expect(table.button(name)).to_be_in_viewport(ratio=1)
    table.push("Coordinates")
    table.field("red, along").fill("9")
    table.push("Set up")
    expect(table.field("red, along")).to_be_focused()
    table.field("red, along").fill("1,5")
    table.field("red, across").fill("0")
    table.push("Set up")
    table.wait_until(lambda match: match.position.balls["red"] == pytest.approx((0.5325, CAROM.radius)))
    table.ready()
    typed, mouse = table.match().position, table.page.mouse
    mouse.move(*table.on_screen(*typed.balls["red"]))
    mouse.down()
    mouse.move(*table.on_screen(1.42, 1.42 - CAROM.radius - 0.006), steps=3)
    expect(table.page.get_by_text("4.0 / 3.9")).to_be_visible()
    mouse.up()
    table.wait_until(lambda match: match.position.balls["red"][1] == 1.42 - CAROM.radius)
    table.push("Undo")
    table.wait_until(lambda match: match.position == typed)
    table.push("Mirror top to bottom")
    table.wait_until(
        lambda match: match.position.balls["red"] == pytest.approx((0.5325, 1.42 - CAROM.radius))
    )


def test_a_file_becomes_a_set_that_is_searched_stepped_through_shared_and_deleted(visit, hall, tmp_path):
    table = TrainingPage(visit, hall)
    page, cards = table.page, table.page.locator(".notebook article")
    (tmp_path / "Bad.jsonl").write_text(shots(1) + shots(1, cue_ball="red"))
    (tmp_path / "Lesson.jsonl").write_text(shots(30, stroke=FAMILY_EXAMPLES["bank"].stroke.model_dump()))
    table.push("Share")
    table.pick(tmp_path / "Bad.jsonl")
    table.told("Line 2: This shot uses the red")
    table.pick(tmp_path / "Lesson.jsonl")
    expect(cards).to_have_count(24)
    table.push("Show more")
    expect(cards).to_have_count(30)
    assert serious_findings(page) == []
    table.field("Search").fill("SHOT 28")
    expect(cards).to_have_count(1)
    table.push("Notes and results: shot 28")
    table.field("Note").fill("typed, and closed at once")
    table.press("Escape")
    expect(cards).to_contain_text("typed, and closed at once")
    table.push("shot 28")
    table.push("Next position")
    expect(page.locator(".entry-bar")).to_contain_text("30/30")
    page.reload()
    expect(page.locator(".entry-bar")).to_contain_text("shot 29")

    table.push("Notebook")
    table.push("Share")
    table.push("Make a link")
    link = table.field("Link").input_value().removeprefix(hall.url)
    pupil = TrainingPage(visit, hall, link, phone=True)
    pupil.push("shot 3")
    pupil.push("Shared set")
    pupil.push("Copy to my notebook")
    expect(pupil.field("Set")).to_contain_text("Lesson (30)")
    table.push("Withdraw the link")
    expect(table.button("Make a link")).to_be_visible()
    TrainingPage(visit, hall, link).told("This link was withdrawn")
    table.push("Close")
    table.push("Delete set")
    expect(cards).to_have_count(0)
    table.push("Restore “Lesson”")
    expect(table.field("Set")).to_contain_text("Lesson (30)")


@pytest.mark.parametrize(("paper", "size"), [("A4", "(A4)"), ("Letter", "(letter)")])
def test_a_set_prints_six_to_a_page_with_the_command_lines_caption(visit, hall, tmp_path, paper, size):
    need(shutil.which("pdftotext"), "Poppler's pdftotext")
    table = TrainingPage(visit, hall)
    # Titles of one line to five, up to the longest that there can be.
    documents = [
        shot.to_dict() | {"id": f"{name} {'뒤돌리기 ' * 8 * (number % 4)}"[:120].strip(), "note": NOTE}
        for number, (name, shot) in enumerate(FAMILY_EXAMPLES.items())
    ]
    table.api.upload("".join(json.dumps(each) + "\n" for each in documents))
    table.push("Notebook")
    saved = table.download("Save file")
    table.push("Print")
    expect(table.dialog).to_contain_text("There are no QR codes")
    expect(table.dialog.locator(".code")).to_have_count(0)
    table.push("Close")
    table.page.route(
        "**/api/address?*", lambda route: route.fulfill(json={"address": "https://hall.example"})
    )
    table.push("Print")
    table.choose(paper)
    expect(table.dialog).to_contain_text("8 diagrams")
    expect(table.dialog.locator(".code")).to_have_count(8)
    table.page.pdf(path=tmp_path / "set.pdf", prefer_css_page_size=True)
    info, text = (
        subprocess.run([*command], capture_output=True, encoding="utf-8", check=True).stdout
        for command in (["pdfinfo", tmp_path / "set.pdf"], ["pdftotext", tmp_path / "set.pdf", "-"])
    )
    assert size in info
    assert ["".join(each.split()).count(NOTE.replace(" ", "")) for each in text.split("\f")] == [6, 2, 0]

    subprocess.run(
        [*CUEHALL, "simulate", saved, "--plot", tmp_path / "set.svg"], capture_output=True, check=True
    )
    plotted = " ".join(each.text for each in ElementTree.parse(tmp_path / "set.svg").iterfind("{*}text"))
    captions = table.dialog.locator(".sheets :is(.stroke, p.figures)").all_inner_texts()
    assert len(captions) == 16
    assert [each for each in captions if each.removesuffix(" Saved stroke.") not in plotted] == []


def test_my_table_is_set_by_its_test_shots_and_played_on(visit, hall):
    table = TrainingPage(visit, hall)
    table.push("My table")
    table.push("Add a table")
    table.choose("2.30")
    table.push("Start")
    table.push("Stop")
    assert 0.5 <= float(table.field("Seconds").input_value()) < 5
    table.push("Set the dial")
    table.told("the time must be from")
    table.field("Seconds").fill("8,5")
    table.push("Set the dial")
    expect(table.dialog).to_contain_text("With this setting, that roll takes 8.5 s")
    table.dialog.locator(".arrival-test text", has_text="40").click()
    assert serious_findings(table.page) == []
    table.press("Escape")
    table.wait_until(lambda match: arrival_on(match.size, match.physics) == pytest.approx(34, abs=0.1))
    match = table.match()
    assert (match.size.length, roll_seconds(match.size, match.physics, 6)) == (
        2.3,
        pytest.approx(8.5, rel=0.01),
    )
    table.push("My table")
    table.push("Delete this table")
    table.wait_until(lambda match: match.size is None)
    table.page.locator(".toasts").get_by_role("button", name="Undo").click()
    table.wait_until(lambda now: now.physics == match.physics)


def test_a_match_with_no_shot_follows_the_chosen_table_and_a_default_one_counts(visit, hall):
    table = TrainingPage(visit, hall, "/three-cushion?mode=two_players")
    scoreboard = table.page.locator(".scoreboard")
    expect(scoreboard).to_contain_text("Table 2.84 m")
    table.switch_to("Free Practice")
    table.push("My table")
    table.push("Add a table")
    table.choose("2.54")
    table.field("Length (m)").click()
    table.page.keyboard.type("254")
    expect(table.field("Length (m)")).to_have_attribute("aria-invalid", "true")
    expect(table.field("Width (m)")).to_have_value("1.27")
    table.dialog.get_by_role("button", name="Close").click()
    table.wait_until(lambda match: match.size and match.size.length == 2.54)
    table.switch_to("2 Players")
    expect(scoreboard).to_contain_text("My table 2.54 m")

    against_the_ai = table.api(
        "games/three-cushion/tables", {"mode": "versus_ai", "targets": [1, 1], "own_table": None}
    )
    shot = {"type": "shoot", "stroke": scoring(against_the_ai["view"]["position"])}
    table.api("own-tables/chosen", {"id": None})
    table.page.goto(f"{hall.url}/three-cushion?mode=versus_ai&table={against_the_ai['table']}&quality=low")
    table.ready()
    table.api(f"tables/{table.table_id}/orders", {"number": None, "command": shot})
    assert [week["average"] for week in table.api("progress")["averages"]] == [1]


def test_an_old_online_match_is_reviewed_from_progress_and_a_shot_kept_in_one_press(visit, hall):
    table = TrainingPage(visit, hall)
    host, guest = pair(table.api.client, targets=[1, 1])
    host.shoot({"aim": 0, "speed": 0.8})
    left = host.room["balls"]
    guest.score()
    table = TrainingPage(visit, hall, token=host.token)
    table.push("Progress")
    expect(table.dialog.get_by_role("row").last).to_contain_text("Bob")
    table.push("Review")
    table.push("Next shot")
    expect(table.page.locator(".review[aria-busy=false]")).to_contain_text("Shot 2 of 2")
    for _ in range(2):
        table.push("Keep in the notebook")
        table.told("Kept in")
    [entry] = wait_for(lambda: table.api("notebook/entries")["entries"], "the kept shot")
    assert entry["shot"]["position"]["balls"] == left


def test_reviewing_an_old_match_leaves_the_one_under_way_in_its_place(visit, hall):
    table = TrainingPage(visit, hall, "/three-cushion?mode=two_players")
    table.shoot()
    under_way = table.table_id
    old = table.api("games/three-cushion/tables", {"mode": "two_players", "targets": [1, 1]})
    shot = {"type": "shoot", "stroke": scoring(old["view"]["position"])}
    table.api(f"tables/{old['table']}/orders", {"number": 1, "command": shot})
    table.switch_to("Free Practice")
    table.push("Progress")
    table.push("Review")
    expect(table.page.locator(".review[aria-busy=false]")).to_contain_text("Shot 1 of 1")
    table.switch_to("2 Players")
    assert table.table_id == under_way


def test_a_drill_is_tried_with_its_stroke_hidden(visit, hall):
    table = TrainingPage(visit, hall)
    table.push("Drills")
    table.push("Test me on this drill")
    table.page.wait_for_url("**test=*")
    table.take_shot()
    table.choose("Free Practice")
    table.push("Drills")
    expect(table.dialog.locator(".tally").first).to_have_text("Without help: 0 of 1")
