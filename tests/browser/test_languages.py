"""Every screen in every language on a small phone. CUEHALL_SCREENS names a folder to save them in."""

import os
import re
from functools import reduce
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cuehall.carom.drills.book import FAMILY_EXAMPLES
from tests.browser.online import HURRY, SMALL, client, holding
from tests.browser.training import photo_file
from tests.server.seats import host, join
from tests.training.player import Trainee
from tests.words import LANGUAGES, words_of

__all__ = ["client"]
MISFITS = (
    f"() => {{ {Path(__file__).with_name('misfits.js').read_text(encoding='utf-8')}; return misfits(); }}"
)


class Reader:
    """Finds controls by the keys of their words, such as `practice.keep`."""

    def __init__(self, visit, language, path, script="", device=SMALL):
        self.language, self.faults, self.size = language, [], "" if device is SMALL else "desktop "
        self.page = visit(path, locale=language, before=lambda page: page.add_init_script(script), **device)

    def words(self, key):
        area, *path = key.split(".")
        return reduce(dict.get, path, words_of(area, self.language))

    def press(self, key, role="button"):
        # Or the press might be taken for the second half of a double click.
        self.page.keyboard.press("Shift")
        dialogs = self.page.locator("dialog[open]")
        within = dialogs.last if dialogs.count() else self.page
        within.get_by_role(role, name=self.words(key), exact=True).first.click()

    def look(self, name, at):
        expect(self.page.locator(at).first).to_be_visible()
        self.page.evaluate("() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 60)))")
        self.faults += [f"{name}, {fault}" for fault in self.page.evaluate(MISFITS)]
        if folder := os.environ.get("CUEHALL_SCREENS"):
            self.page.screenshot(path=f"{folder}/{self.language} {self.size}{name}.png")

    def glance(self, key, at="dialog[open]:not(.loading)"):
        """At the dialog that the button opens."""
        self.press(key)
        self.look(key, at)
        self.page.keyboard.press("Escape")

    def each_tab(self, name):
        for number, tab in enumerate(
            self.page.locator("dialog[open] :is(nav, .segmented)").first.locator("input, button").all()
        ):
            self.page.keyboard.press("Shift")
            tab.click()
            self.look(f"{name} {number}", "dialog[open]")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_hall_and_the_pool_games_fit(visit, hall, language):
    reader = Reader(visit, language, "/")
    page = reader.page
    reader.look("hall", "article")
    expect(page.locator("html")).to_have_attribute("lang", language)
    reader.press("hall.yourData", "link")
    reader.look("your data", "dialog[open]")
    for path, at in ("nowhere", ".not-found"), ("pool-rush", ".intro"), ("lightning-break", ".welcome"):
        page.goto(f"{hall.url}/{path}?quality=low")
        reader.look(path, at)
    reader.press("lightning-break.help.open")
    reader.each_tab("help")
    page.keyboard.press("Escape")
    page.locator(".rank-button").click()
    reader.look("records", "dialog[open]")
    assert reader.faults == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_practice_and_training_fit(visit, client, tmp_path, language):
    player, example = Trainee(client), FAMILY_EXAMPLES["side_angle"]
    entry = player.keep("A", balls=example.balls, stroke=example.stroke.model_dump())
    player(f"notebook/entries/{entry}/study", {})
    player(f"notebook/entries/{entry}/results", {"id": "r", "day": "2026-03-04", "scored": 4, "tries": 10})
    reader = Reader(visit, language, "/three-cushion?mode=practice", holding(player) + ";" + HURRY)
    page = reader.page
    reader.look("practice", ".shoot:enabled")
    reader.press("coach.hint")
    reader.look("hint", ".way-card")
    reader.glance("coach.more", ".all-ways .found button")
    reader.press("coach.closeHint")
    reader.press("match.cueControls")
    reader.look("cue", ".cue-panel")
    reader.press("match.close")
    reader.press("practice.practice")
    reader.look("panel", ".prospects")
    for key in "keep", "places", "share":
        reader.glance(f"practice.{key}")
    reader.glance("practice.drills", ".drills article")
    reader.press("practice.diamondSystems")
    page.locator(".practice-panel .scroller").evaluate("(list) => list.scrollTo(0, 140)")
    reader.look("systems", ".stage-labels span")
    reader.press("practice.fromPhoto")
    photo_file(tmp_path / "table.jpg", example.balls)
    page.set_input_files("dialog input[type=file]", tmp_path / "table.jpg")
    reader.look("photo", ".picture")
    page.keyboard.press("Escape")
    reader.press("practice.notebook")
    reader.look("notebook", ".cards article")
    reader.glance("notebook.share")
    reader.glance("notebook.print", ".print .diagram")
    page.locator(".cards footer button").click()
    reader.look("results", ".real-results li")
    reader.press("match.close")
    reader.press("match.close")
    reader.glance("practice.progress", ".weakest")
    reader.press("practice.myTable")
    reader.press("my-table.add")
    reader.look("my table", ".arrival-test")
    page.keyboard.press("Escape")
    reader.press("practice.testMe")
    reader.look("tests", ".topics")
    reader.press("quiz.mixed")
    page.wait_for_url("**test=*")
    reader.press("match.shoot")
    reader.look("debrief", ".debrief[aria-busy=false]")
    reader.glance("quiz.finish")
    page.set_viewport_size({"width": 375, "height": 667})
    page.locator(".turn-prompt button").click()
    reader.look("debrief upright", ".debrief")
    assert reader.faults == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_matches_rooms_and_the_guide_fit(visit, hall, client, language):
    seat = host(client, "Nguyễn Thị Phương Thảo", targets=[1, 1], shot_clock=60)
    reader = Reader(visit, language, f"/three-cushion?room={seat.code}", holding(seat) + ";" + HURRY)
    page = reader.page
    reader.look("waiting", "dialog[open]:not(.loading)")
    guest = join(client, seat.code)
    reader.look("room", ".shoot:enabled")
    seat.shoot({"aim": 0, "speed": 0.8})
    guest.score()
    reader.look("result", ".room-ending")
    reader.press("coach.review")
    reader.look("review", ".review .way-card")
    reader.glance("coach.summary", "dialog[open] h3")
    page.goto(f"{hall.url}/three-cushion?mode=versus_ai&quality=low")
    reader.look("match", ".shoot:enabled")
    reader.press("match.menu")
    reader.look("menu", ".menu")
    reader.glance("match.setup")
    reader.press("match.menu")
    reader.press("match.modes.online", "radio")
    reader.look("lobby", "#player-name")
    reader.each_tab("lobby")
    page.keyboard.press("Escape")
    reader.press("match.menu")
    reader.press("match.rules")
    reader.look("guide", ".guide")
    reader.each_tab("guide")

    wide = Reader(visit, language, "/three-cushion?mode=practice", device={})
    wide.look("practice", ".shoot:enabled")
    wide.press("coach.hint")
    wide.look("hint", ".way-card")
    wide.press("match.modes.versus_ai", "radio")
    wide.look("match", ".levels")
    assert not (faults := reader.faults + wide.faults), "\n".join(faults)


def test_the_language_is_chosen_on_any_page_remembered_and_loaded_alone(visit, hall):
    page, fetched = visit("/pool-rush", locale="tr-TR"), []
    expect(page.locator("html")).to_have_attribute("lang", "tr")
    page.on("request", lambda request: fetched.extend(re.findall(r"\.(\w\w)-[\w-]+\.json", request.url)))
    page.locator(".language select").select_option(label="한국어")
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    page.goto(f"{hall.url}/three-cushion?mode=practice&quality=low")
    page.get_by_role("button", name=words_of("practice", "ko")["notebook"], exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text(words_of("notebook", "ko")["empty"])
    assert (set(fetched), page.title()) == ({"ko"}, words_of("pages", "ko")["three-cushion"]["title"])
    page.goto(f"{hall.url}/?lang=es")
    expect(page.locator(".motto")).to_have_text(words_of("hall", "es")["motto"])
    page.locator(".language select").select_option("vi")
    expect(page.locator("html")).to_have_attribute("lang", "vi")
    for _ in range(2):
        page.go_back()
        expect(page.locator("html")).to_have_attribute("lang", "vi")


def test_a_page_whose_words_fail_to_load_says_so_and_opens_when_they_come(visit):
    page = visit("/", locale="es", before=lambda page: page.route("**/*.json", lambda route: route.abort()))
    expect(page.get_by_role("dialog")).to_have_text(words_of("pages", "es")["notLoaded"])
    page.unroute("**/*.json")
    expect(page.locator(".motto")).to_have_text(words_of("hall", "es")["motto"])
    expect(page.get_by_role("dialog")).to_have_count(0)
