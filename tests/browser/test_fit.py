"""Every screen in every language, at four sizes of phone. To add one, open it and call `look`."""

import pytest
from playwright.sync_api import expect

from cuehall.carom.drills.book import FAMILY_EXAMPLES
from tests.browser.online import client, holding
from tests.browser.reader import DESKTOPS, Reader
from tests.browser.training import photo_file
from tests.camera.clips import BALLS, TABLE, write_miss
from tests.camera.drawn import write_picture
from tests.hall_process import PATIENCE
from tests.server.seats import host, join, scoring
from tests.training.player import Trainee, shots
from tests.words import LANGUAGES

__all__ = ["client"]
LONG_NAME, UNBROKEN_NAME = "Nguyễn Thị Phương Thảo", "Wolfeschlegelsteinhausen"
MY_TURN = ".shoot:enabled"
PIXELS_OUT_OF_SIGHT = "(box, language) => (showLanguage(language), box.scrollHeight - box.clientHeight)"


@pytest.fixture
def read(visit):
    """Opens a page. Whatever did not fit on it fails the test at its end."""
    readers = []

    def read(*arguments, **options):
        readers.append(Reader(visit, *arguments, **options))
        return readers[-1]

    yield read
    assert not (faults := "\n".join(reader.faults for reader in readers if reader.found)), faults


def test_the_hall_and_the_one_player_games(read):
    reader = read("/")
    reader.look("hall", "article")
    reader.page.locator("[href='#player']").first.click()
    reader.look("your data", "dialog[open]")
    for path, at in ("nowhere", ".not-found"), ("pool-rush", ".intro"), ("lightning-break", ".welcome"):
        reader.go(f"/{path}")
        reader.look(path, at)
    reader.press("lightning-break.help.open")
    reader.each_tab("help")
    reader.page.keyboard.press("Escape")
    reader.page.locator(".rank-button").click()
    reader.look("records", "dialog[open]")


def test_practice_and_the_notebook(read, client, tmp_path):
    player, example = Trainee(client), FAMILY_EXAMPLES["side_angle"]
    entry = player.keep("A", balls=example.balls, stroke=example.stroke.model_dump())
    player(f"notebook/entries/{entry}/study", {})
    player(f"notebook/entries/{entry}/results", {"id": "r", "day": "2026-03-04", "scored": 4, "tries": 10})
    key = player.share("first").rpartition("/")[2]
    reader = read(f"/three-cushion?mode=practice&set={key}", holding(player))
    page = reader.page
    reader.look("shared set", ".cards article")
    reader.press("match.close")
    reader.look("practice", MY_TURN)
    reader.press("coach.hint")
    reader.look("hint", ".way-card")
    reader.glance("coach.about")
    reader.glance("coach.more", ".all-ways .found button")
    reader.press("coach.closeHint")
    reader.press("match.cueControls")
    reader.look("cue", ".cue-panel")
    reader.press("match.close")
    reader.press("practice.practice")
    reader.look("panel", ".prospects")
    for name in "share", "places":
        reader.glance(f"practice.{name}")
    reader.press("practice.keep")
    reader.look("keep", "dialog form")
    page.route("**/notebook/entries", lambda route: route.fulfill(status=500), times=1)
    reader.press("practice.keep")
    reader.look("refusal", "dialog .toast.foul")
    page.keyboard.press("Escape")
    reader.glance("practice.drills", ".drills article")
    reader.press("practice.diamondSystems")
    reader.look("systems", ".stage-labels span")
    reader.press("practice.fromPhoto")
    photo_file(tmp_path / "table.jpg", example.balls)
    page.set_input_files("dialog input[type=file]", tmp_path / "table.jpg")
    reader.look("photo", ".picture")
    page.keyboard.press("Escape")
    reader.glance("practice.fromVideo")
    reader.press("practice.notebook")
    reader.look("notebook", ".cards article")
    reader.glance("notebook.share")
    reader.glance("notebook.print", ".print .diagram")
    page.locator(".cards footer button").click()
    reader.look("results", ".real-results li")
    reader.press("match.close")
    reader.press("match.close")
    reader.press("practice.myTable")
    reader.press("my-table.add")
    reader.look("my table", ".arrival-test")
    page.keyboard.press("Escape")
    reader.press("match.menu")
    reader.glance("practice.progress", ".weakest")


def test_the_camera(read, tmp_path):
    reader = read("/three-cushion?camera")
    page, picker = reader.page, "dialog input[type=file]"
    page.set_input_files(picker, write_miss(tmp_path / "miss.webm", "libvpx-vp9"))
    page.locator(".diagnosis .mistake").wait_for(timeout=1000 * PATIENCE)
    page.locator(".working").wait_for(state="detached")
    reader.look("filmed shot", ".what-was-played")
    reader.press("camera.markCorners")
    reader.look("corners of a video", ".mark")
    reader.go("/three-cushion?camera")
    reader.press("placing.photoTitle")
    page.set_input_files(f"{picker}[accept^=image]", write_picture(tmp_path / "a.png", TABLE.picture(BALLS)))
    reader.press("camera.find")
    page.locator(".mark").first.wait_for(timeout=1000 * PATIENCE)
    reader.look("found in a photo", ".mark")


def test_the_introduction_the_course_and_tests(read):
    reader = read("/three-cushion")
    reader.look("newcomer", ".offer")
    reader.press("hud.offer")
    for step in "aim", "tip", "power":
        reader.look(f"introduction {step}", f"[data-stage={step}]")
        reader.press("introduction.doIt")
    reader.look("introduction shoot", "[data-stage=shoot]")
    reader.press("match.shoot")
    reader.look("introduction scored", "[data-stage=scored]")
    reader.press("match.menu")
    reader.press("practice.course")
    reader.look("course", ".course article")
    reader.page.locator(".course article > button").first.click()
    reader.look("lesson", ".lesson-bar")
    reader.press("match.menu")
    reader.press("practice.today")
    reader.look("today", ".lesson-note")
    reader.press("match.shoot")
    reader.look("debrief", ".debrief[aria-busy=false]")
    reader.press("match.menu")
    reader.press("practice.testMe")
    reader.look("tests", ".topics")
    reader.press("quiz.mixed")
    reader.page.locator(".debrief").wait_for(state="detached")
    reader.press("match.shoot")
    reader.page.locator(".debrief[aria-busy=false]").wait_for()
    reader.glance("quiz.finish")


def test_rooms_matches_and_the_guide(read, client):
    seat = host(client, LONG_NAME, targets=[1, 1], shot_clock=60)
    reader = read(f"/three-cushion?room={seat.code}", holding(seat))
    page = reader.page
    reader.look("waiting", "dialog[open]:not(.loading)")
    guest = join(client, seat.code, UNBROKEN_NAME)
    reader.look("room", MY_TURN)
    reader.press("match.menu")
    reader.look("room menu", ".menu")
    page.set_viewport_size({"width": 667, "height": 375})
    expect(page.locator(".menu .resign")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    seat.shoot({"aim": 0, "speed": 0.8})
    guest.score()
    reader.look("result", ".room-ending")
    reader.press("coach.review")
    reader.look("review", ".review .way-card")
    reader.glance("coach.summary", "dialog[open] h3")
    reader.press("match.menu")
    reader.press("match.modes.online", "radio")
    page.locator("#player-name").wait_for()
    reader.each_tab("lobby")
    reader.press("online.tabs.past", "radio")
    reader.look("my matches", ".listing .tag")
    page.keyboard.press("Escape")
    reader.press("match.menu")
    reader.press("match.rules")
    page.locator(".guide").wait_for()
    reader.each_tab("guide")


def test_the_end_of_a_match_on_one_device(read, client):
    player = Trainee(client)
    terms = {"mode": "two_players", "targets": [1, 1], "names": [UNBROKEN_NAME, LONG_NAME]}
    opened = player("games/three-cushion/tables", terms)
    command = {"type": "shoot", "stroke": scoring(opened["view"]["position"])}
    player(f"tables/{opened['table']}/orders", {"number": None, "command": command})
    reader = read(f"/three-cushion?mode=two_players&table={opened['table']}", holding(player))
    reader.look("end screen", ".own-side .segmented:enabled")


@pytest.mark.parametrize("game", ["three-cushion", "four-ball", "eight-ball", "nine-ball"])
def test_a_match_against_the_ai(read, game):
    # Only a Korean page also gives four-ball's scores as clubs say them.
    reader = read(f"/{game}?mode=versus_ai", locale="ko")
    reader.look(game, f"{MY_TURN}, .power[aria-disabled=false]")
    reader.press("match.menu")
    reader.look(f"{game} menu", ".menu")
    reader.press("match.setup")
    reader.look(f"{game} setup", ".setup")
    reader.page.set_viewport_size({"width": 844, "height": 390})
    fields = reader.page.locator(".setup .fields")
    hidden = {language: fields.evaluate(PIXELS_OUT_OF_SIGHT, language) for language in LANGUAGES}
    assert hidden == dict.fromkeys(LANGUAGES, 0)


def test_the_pool_pages_other_screens(read, client):
    reader = read("/nine-ball?mode=practice")
    reader.look("pool practice", ".power[aria-disabled=false]")
    reader.press("pool.hint")
    reader.look("pool hint", ".hint b")
    for key in "pool.progress", "pool.share", "match.rules":
        reader.press("match.menu")
        reader.press(key)
        reader.look(key, "dialog[open]:not(.loading, .menu)")
        reader.page.keyboard.press("Escape")
    seat = host(client, UNBROKEN_NAME, game="nine_ball")
    guest = join(client, seat.code, LONG_NAME)
    reader = read(f"/nine-ball?room={seat.code}", holding(seat))
    reader.look("pool room", ".power[aria-disabled=false]")
    seat.shoot({"aim": 0, "speed": 5})
    guest.do("resign")
    reader.look("pool result", ".room-ending")
    reader.press("pool.review.title")
    reader.look("pool review", ".reviewed svg")


def test_the_scoreboard(read):
    reader = read("/scoreboard")
    page = reader.page
    reader.press("real-scores.typeIn")
    reader.look("scoreboard setup", "[type=date]")
    page.get_by_label("White player's name").fill(UNBROKEN_NAME)
    page.get_by_label("Yellow player's name").fill(LONG_NAME)
    page.get_by_label("White target", exact=True).fill("1")
    reader.press("scoreboard.me")
    reader.press("scoreboard.startMatch")
    reader.look("board", ".panel .score")
    reader.glance("scoreboard.second.title")
    reader.press("scoreboard.actions.point")
    reader.look("scoresheet", ".final")
    reader.press("scoreboard.newMatch")
    reader.look("real matches", ".real-record li")


def test_groups(read, client):
    teacher = Trainee(client)
    teacher.upload(shots(2))
    reader = read("/groups", holding(teacher))
    page = reader.page
    reader.look("groups", "form")
    reader.fill("groups.groupName", "Tuesday evening class")
    reader.fill("groups.yourName", UNBROKEN_NAME)
    reader.press("groups.home.create")
    invitation = page.locator(".address").inner_text()
    reader.glance("groups.pair.label")
    for tab in "members", "standings", "matches", "tables", "settings", "homework":
        reader.press(f"groups.tabs.{tab}", "link")
        reader.look(f"group {tab}", f".tabs [aria-current][href*={tab}]")
    reader.press("groups.homework.assign")
    page.get_by_label("Set or lesson").select_option(label="File (2)")
    reader.look("assigning", "dialog[open]")
    reader.press("groups.homework.assign")

    pupil = read("/groups")
    pupil.page.goto(invitation)
    pupil.look("joining", ".sight")
    pupil.fill("groups.yourName", LONG_NAME)
    pupil.press("groups.join.label")
    pupil.page.get_by_role("link", name="File").click()
    pupil.look("homework", ".diagram")
    page.get_by_role("link", name="File").click()
    reader.look("homework results", ".results tbody tr")


def test_a_desktop(read, client):
    reader = read("/three-cushion?mode=practice", sizes=DESKTOPS)
    reader.look("desktop practice", ".prospects")
    reader.glance("hud.training", ".training")
    reader.press("coach.hint")
    reader.look("desktop hint", ".way-card")
    reader.press("match.modes.versus_ai", "radio")
    reader.look("desktop match", ".levels")
    seat = host(client, LONG_NAME, game="four_ball", shot_clock=60)
    join(client, seat.code, UNBROKEN_NAME)
    read(f"/four-ball?room={seat.code}", holding(seat), DESKTOPS).look("desktop room", ".aim-bar .resign")
