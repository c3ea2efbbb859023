import json
import re

from playwright.sync_api import expect

from cuehall.carom.drills.book import BOOK
from cuehall.carom.systems.numbering import SYSTEMS
from cuehall.shots.shot import Shot
from cuehall.shots.simulate import simulate
from cuehall.training.fields import MOST_SET_BYTES
from tests.browser.carom import CaromPage, sit_down

CORNER = BOOK.named("corner_5_from_the_corner")
SUM = "50 \N{MINUS SIGN} 20 = 30"
BALLS = {"white": (0.6, 0.4), "yellow": (0.3, 1.2), "red": (2.2, 0.3)}
AS_ON_PLAIN_HTTP = """
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    addEventListener("copy", ({ target }) => (window.copied = target.value));
"""


def row(game, system):
    return game.page.locator(f".system.{system}")


def test_a_corner_5_drill_is_read_played_counted_and_watched_again(visit, hall):
    game = sit_down(visit, hall, visiting={"pixels": True}, mode="practice")
    page = game.page
    game.button("Drills").click()
    expect(page.locator(".drills article")).to_have_count(11)
    game.button(f"9. Corner-5: {SUM}").click()
    expect(row(game, "five_and_half")).to_contain_text(SUM)
    expect(row(game, "plus")).to_contain_text("Needs a short rail first")
    expect(page.locator(".systems .real")).to_contain_text(re.compile(r"Real path\s*(29|30)"))
    expect(page.locator(".stage-labels span", has_text="45")).to_have_count(1)

    game.button("Center").click()
    expect(row(game, "no_english")).not_to_contain_text("side english")
    game.button("Apply").click()
    expect(row(game, "no_english")).to_contain_text("Needs zero side english")
    played = game.shoot()
    assert (played.stroke, played.outcome.points) == (CORNER.stroke, 1)
    expect(page.locator(".current-drill")).to_contain_text("With the stroke shown: 1 of 1")

    game.ready()
    events = len(game.events())
    game.button("Watch again").click()
    game.choose("1/10")
    cloth, seen = page.locator(".table-space").bounding_box(), []
    for time in ("1.5", "0.5", "1.5"):
        game.slider("Time in the shot").fill(time)
        expect(page.locator(".watch-bar")).to_contain_text(f"{time} s")
        game.still()
        seen.append(page.screenshot(clip=cloth))
    assert seen[0] == seen[2] != seen[1]
    expect(game.button("SHOOT")).to_be_disabled()
    game.press("Escape")
    game.ready()
    assert len(game.events()) == events

    page.reload()
    expect(page.locator(".current-drill")).to_contain_text("With the stroke shown: 1 of 1")


def test_apply_after_a_ball_keeps_the_arrival_or_says_that_it_cannot(visit, hall):
    game = sit_down(
        visit, hall, {"white": (1.0, 0.75), "yellow": (0.2, 1.2), "red": (1.8, 1.05)}, mode="practice"
    )
    five = row(game, "five_and_half")
    game.button("Diamond systems").click()
    game.aim_along(22.5)
    game.button("1/4").click()
    expect(five).to_contain_text("= 14.6")
    game.button("Apply").dblclick()
    expect(five).to_contain_text("= 14.8")

    game.button("Center").click()
    game.button("1/2").click()
    game.button("Apply").click()
    expect(game.page.locator(".systems [role=status]")).to_contain_text("no thickness")
    assert game.shoot().stroke.side == 0


def test_a_shot_from_a_match_travels_by_link_and_by_file(visit, hall, tmp_path):
    game = sit_down(visit, hall, BALLS, mode="two_players")
    game.page.evaluate(AS_ON_PLAIN_HTTP)
    game.button("Side 2").click()
    game.aim_along(33)
    played = game.shoot()
    game.button("Watch again").click()
    game.button("Share this shot").click()
    game.button("Copy link").click()
    expect(game.page.locator(".share")).to_contain_text("Link copied")
    address = game.page.evaluate("window.copied")
    with game.page.expect_download() as download:
        game.button("Save shot file").click()
    saved = download.value.path().read_bytes()
    assert simulate(Shot.from_dict(json.loads(saved))).final == played.position.balls
    game.page.close()

    page = visit("/healthz")
    page.goto(address.replace("#", "?quality=low#"))
    expect(page.locator(".remark")).to_contain_text("The shot is set up")
    friend = CaromPage(page, hall)
    assert (friend.match().practice, friend.shoot().playback) == (True, played.playback)
    assert "#" not in page.url

    events = len(friend.events())
    page.evaluate("hash => (location.hash = hash)", address.partition("#")[2][:-9])
    expect(page.get_by_role("alert")).to_contain_text("This link is damaged")
    friend.button("Share").click()
    for content, reason in [
        (saved[:-30], "damaged or incomplete"),
        (saved + b" " * MOST_SET_BYTES, "too large"),
    ]:
        (file := tmp_path / f"{reason}.json").write_bytes(content)
        page.set_input_files("input[type=file]", file)
        expect(page.locator(".share")).to_contain_text(reason)
    assert len(friend.events()) == events

    utf16 = {"name": "shot.json", "mimeType": "text/plain", "buffer": saved.decode().encode("utf-16")}
    page.set_input_files("input[type=file]", utf16)
    expect(friend.remark).to_contain_text("The shot is set up")
    assert (friend.match().position.balls, friend.events()[-1].stroke) == (BALLS, played.stroke)


def test_on_a_phone_the_guide_and_the_menu_lead_to_the_table(visit, hall):
    small = {"phone": True, "viewport": {"width": 667, "height": 375}}
    game = sit_down(visit, hall, visiting=small, mode="two_players")
    game.button("Menu").tap()
    game.button("Rules and guide").tap()
    game.button("Plus").tap()
    expect(game.page.locator(".lesson")).to_contain_text(f"{SYSTEMS['plus'].standard.speed:g} m/s")
    game.button("Try it on the table").tap()
    expect(game.page.locator(".stage-labels span", has_text="20 + 40 = 60")).to_be_visible()

    game.button("Menu").tap()
    game.button("Drills").tap()
    game.button("1. UMB break").tap()
    expect(game.remark).to_contain_text("UMB break")
    game.ready()
    assert game.shoot().outcome.points == 1
