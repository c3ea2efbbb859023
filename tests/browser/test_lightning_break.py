"""Whole racks, penalties and the clock, through real input."""

from playwright.sync_api import expect

from cuehall.pool.lightning.balls import CENTRE_SPOT
from tests.browser.axe import serious_findings
from tests.browser.lightning import LightningPage
from tests.hall_process import wait_for
from tests.pool.lightning.racks import COMBINATION, NINE_IN_THE_WAY, STRAIGHT_POT, bearing, ghost

SMALL = {"width": 844, "height": 390}


def time_of(seconds):
    return f"{int(seconds // 60)}:{seconds % 60:04.1f}"


def figure(game, name):
    return game.dialog.locator("dl > div", has_text=name).locator("dd")


def test_a_table_is_cleared_by_touch_and_the_time_is_kept(visit, hall):
    game = LightningPage(visit, hall, {"cue": (1.3, 0.8), "8": (1.27, 1.1), "9": (1.27, 0.3)}, phone=True)
    for ball, pocket, power in ("8", (1.27, 1.3), 0.42), ("9", (1.27, -0.03), 0.6):
        game.ready()
        expect(game.page.get_by_role("img", name=f"Hit the {ball} first")).to_be_visible()
        balls = game.stored().balls
        shot = game.shoot(bearing(balls["cue"], ghost(balls[ball], pocket)), power)
        assert [pot.ball for pot in shot.call.pots] == [ball]

    final = time_of(game.stored().card.win.seconds)
    expect(game.dialog).to_contain_text("You sank the 9 as the last ball")
    expect(game.dialog).to_contain_text(f"{final}New personal best")
    expect(game.dialog).to_contain_text("New rank Amateur")
    expect(game.dialog).to_contain_text("Next: Regular")
    for name, value in ("Shots", "3"), ("Fouls", "0"), ("Accuracy", "67%"), ("Personal best", final):
        expect(figure(game, name)).to_have_text(value)
    assert game.timer.text_content() == final
    assert game.page.evaluate("calls") == ["Great Shot!", "Great Shot!2 in a row"]
    assert game.page.evaluate("sparked && buzzes.length >= 2 && Math.max(...buzzes) <= 30")
    assert serious_findings(game.page) == []

    game.press("Play another rack")
    expect(game.page.get_by_text(f"To beat {final}")).to_be_visible()
    expect(game.timer).to_have_text("0:00.0")
    assert len(game.stored().balls) == 10


def test_a_combination_wins_by_mouse_and_its_time_outlives_the_server(visit, hall):
    game = LightningPage(visit, hall, COMBINATION, viewport=SMALL)
    game.aim_along(90)
    # A slow machine lets go late, and this wins at any power from 0.4 up.
    game.charge(0.45)
    assert game.let_go().call.win == "combination"
    expect(game.dialog).to_contain_text("A combination: you hit the 3 first")
    assert "Great Shot!Combination" in game.page.evaluate("calls")
    final = time_of(game.stored().card.win.seconds)

    hall.kill()
    try:
        expect(game.page.locator(".notice")).to_contain_text("server")
    finally:
        hall.start()
    # The same player, on a page that has never spoken to the first server.
    game.page.reload()
    expect(game.dialog).to_contain_text(final)
    game.press("Best times")
    expect(game.dialog.get_by_role("region", name="Early 9s")).to_contain_text(final)
    expect(game.dialog.get_by_role("region", name="Full clearances")).not_to_contain_text(final)
    assert serious_findings(game.page) == []


def test_a_foul_and_a_scratch_are_shown_with_their_reasons_and_added_to_the_clock(visit, hall):
    game = LightningPage(visit, hall, NINE_IN_THE_WAY, viewport=SMALL)
    game.aim_along(90)
    expect(game.page.locator(".stage-labels")).to_contain_text("Wrong ball")
    game.page.keyboard.type("sss")
    assert game.shoot(90, 0.3).call.foul.reason == "wrong_ball"
    game.ready()
    expect(game.page.get_by_role("img", name="On the table: 3, 9.")).to_be_visible()

    game.aim_along(90)
    expect(game.page.locator(".stage-labels")).to_contain_text("Scratch")
    assert game.shoot(90, 0.4).balls["cue"] == CENTRE_SPOT
    game.ready()
    assert game.page.evaluate("calls") == [
        "+10 s Wrong ball first. You hit the 9 before the 3.",
        "+10 s Wrong ball first. You hit the 9 before the 3. The 9 is put back on the table.",
        "+15 s Scratch. The cue ball returns to the centre.",
    ]
    game.press("Pause")
    wait_for(lambda: game.stored().paused, "the pause")
    expect(game.timer).to_have_text(time_of(round(game.stored().clock.seconds + 25, 1)))


def test_a_new_rack_in_mid_shot_leaves_nothing_of_the_old_one(visit, hall):
    up_and_down = {"cue": (0.6, 0.6), "3": (1.2, 0.6), "9": (2.2, 0.2)}
    game = LightningPage(visit, hall, up_and_down, phone=True)
    old = game.table_id
    game.pull(1)
    assert game.let_go().playback.duration > 5
    game.press("New rack")
    game.press("New rack")
    game.ready()
    assert game.table_id != old
    expect(game.timer).to_have_text("0:00.0")
    expect(game.page.get_by_role("img", name="On the table: 1, 2, 3, 4, 5, 6, 7, 8, 9.")).to_be_visible()
    expect(game.page.locator(".foul-call, .popup")).to_have_count(0)


def test_help_a_hidden_tab_and_a_closed_one_stop_the_clock_and_cover_the_table(visit, hall):
    game = LightningPage(visit, hall, STRAIGHT_POT, viewport=SMALL)
    page, table = game.page, game.table_id
    cover = page.locator(".table-cover")

    def paused(expected):
        wait_for(lambda: game.stored(table).paused == expected, "the server's clock")

    wait_for(lambda: game.seconds_shown > 0, "the clock to run")
    game.press("Help")
    paused(True)
    assert cover.bounding_box() == {"x": 0, "y": 0, **SMALL}
    for topic, words in ("Rules", "Scratch: +15 s"), ("Tips", "Plan two or three shots ahead"):
        game.dialog.get_by_role("radio", name=topic).click()
        expect(game.dialog).to_contain_text(words)
    assert serious_findings(page) == []
    page.keyboard.press("Escape")
    paused(False)
    expect(cover).to_have_count(0)

    game.hide(True)
    paused(True)
    page.wait_for_function("() => sound.state === 'suspended'")
    game.hide(False)
    expect(cover).to_be_visible()
    assert serious_findings(page) == []
    game.press("Resume")
    paused(False)
    game.ready()

    address = page.url
    page.goto(f"{hall.url}/healthz")
    paused(True)
    page.goto(address)
    expect(game.dialog).to_contain_text(time_of(round(game.stored(table).clock.seconds, 1)))
    game.press("Resume")
    expect(page.get_by_role("img", name="On the table: 3, 9.")).to_be_visible()
    assert game.table_id == table


def test_without_webgl_the_page_says_so(visit):
    def no_webgl(page):
        page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")

    page = visit("/lightning-break", before=no_webgl)
    expect(page.get_by_role("alert")).to_contain_text("WebGL")
