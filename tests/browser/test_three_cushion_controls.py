"""Each control and key, judged by the stroke that is really played."""

from math import hypot

import pytest
from playwright.sync_api import expect

import cuehall
from tests.browser.carom import sit_down
from tests.browser.slow_link import SlowLink

BALLS = {"white": (1.0, 0.7), "red": (2.0, 0.7), "yellow": (0.5, 1.2)}

# Which way the cue and its dashed line point in the next frame, in degrees.
POINTING = """async () => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const shown = cuehallStage.scene.children.filter(({ visible }) => visible);
    const cue = shown.find(({ material }) => material?.shininess === 70);
    const tip = cue.up.clone().negate().applyQuaternion(cue.quaternion);
    const { geometry } = shown.find(({ material }) => material?.uniforms?.dash?.value === 0.035);
    const [corners, last] = [geometry.attributes.position, geometry.drawRange.count - 1];
    const line = { x: corners.getX(last) - corners.getX(0), y: corners.getY(last) - corners.getY(0) };
    return [tip, line].map(({ x, y }) => (Math.atan2(y, x) * 180) / Math.PI);
}"""


def practice(visit, hall, **visiting):
    game = sit_down(visit, hall, BALLS, visiting, mode="practice")
    game.click_at(*BALLS["red"])
    return game


@pytest.fixture
def game(visit, hall):
    return practice(visit, hall)


def offset_of(stroke):
    return cuehall.thickness(cuehall.Shot(balls=BALLS, stroke=stroke)).offset


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_thickness_buttons_keys_and_wheel(game):
    game.button("Aim left").click()
    for name, words in [("3/4", "(75%)"), ("1/3", "(33%)"), ("1/4", "(25%)"), ("1/8", "Thin 1/8")]:
        game.button(name).click()
        expect(game.badge).to_contain_text(words)
    game.button("1/2").click()
    game.button("Aim left").click()
    expect(game.badge).to_have_text("Half ball 1/2 (49%) – Cut Right")
    assert offset_of(game.shoot_and_take_back().stroke) == pytest.approx(0.51)

    game.button("Side").click()
    game.button("Aim right").click()
    game.press("ArrowRight", "ArrowRight", "ArrowLeft")
    game.page.mouse.move(*game.on_screen(1.5, 0.3))
    game.page.mouse.wheel(0, 100)
    expect(game.badge).to_have_text("Half ball 1/2 (46%) – Cut Left")
    assert offset_of(game.shoot_and_take_back().stroke) == pytest.approx(-0.54)

    game.aim_along(270)
    game.press("ArrowLeft", "Shift+ArrowLeft")
    expect(game.badge).to_have_text("No ball on the line")
    assert game.shoot_and_take_back().stroke.aim == pytest.approx(270.3, abs=0.01)
    game.button("1/1").click()
    assert offset_of(game.shoot().stroke) == pytest.approx(0, abs=1e-6)


def test_a_drag_turns_the_cue_finer_on_a_ball_and_finer_again_with_shift(game):
    def turn_from(aim):
        game.aim_along(aim)
        x, y = game.on_screen(1.9, 0.7)
        game.drag((x, y), (x, y - 32))
        return (game.shoot_and_take_back().stroke.aim - aim + 180) % 360 - 180

    free, on_ball = turn_from(270), turn_from(0)
    game.page.keyboard.down("Shift")
    with_shift = turn_from(0)
    assert free > 3 * on_ball > 9 * with_shift > 0


def test_a_click_beside_the_cue_ball_leaves_the_aim(game):
    game.click_at(1.0, 0.56)
    assert offset_of(game.shoot().stroke) == pytest.approx(0, abs=0.005)


def test_power_by_bar_and_keys(game):
    box = game.slider("POWER").bounding_box()
    x, y = middle_of(game.slider("POWER"))
    game.drag((x, y), (box["x"] - 20, y))
    assert game.shoot_and_take_back().stroke.speed == 0.8
    # The button last clicked must not be pressed again by Space or Enter.
    game.button("Aim left").click()
    game.press("Space", "Space", "ArrowUp", "ArrowDown", "ArrowDown", "Shift+ArrowUp")
    stroke = game.shoot_and_take_back(lambda: game.press("Enter")).stroke
    assert (stroke.speed, offset_of(stroke)) == pytest.approx((0.8 + 0.16 * 7.2, 0.01), abs=0.005)
    game.drag((x, y), (box["x"] + box["width"] + 10, y))
    assert game.shoot().stroke.speed == 8
    expect(game.slider("POWER")).to_have_value("8")


def test_the_tip_and_the_elevation_keep_the_thickness(game):
    def played():
        shot = game.shoot_and_take_back()
        assert abs(offset_of(shot.stroke)) == pytest.approx(0.5, abs=1e-3)
        return shot.stroke.side, shot.stroke.follow, shot.stroke.elevation

    game.button("1/2").click()
    for name in ["Side 2", "R/L", "Tip left", "Height 3", "F/D", "Tip up", "Tip up", "Tip down", "35°"]:
        game.button(name).click()
    expect(game.page.get_by_text("piqué", exact=True)).to_be_visible()
    assert played() == (-2.1, -2.9, 35)

    game.button("Center").click()
    game.button("Tip right").click()
    game.press("m", "m", "m", "]", "]", "]", "[")
    assert played() == (0.1, 0, 10)

    x, y = middle_of(game.page.get_by_role("img", name="Tip Position"))
    game.slider("Elevation / Massé").fill("4")
    game.drag((x, y), (x + 90, y - 90))
    side, follow, elevation = played()
    assert (side == follow, 4.9 < hypot(side, follow) <= 5, elevation) == (True, True, 4)

    game.button("Center").click()
    game.page.mouse.move(*middle_of(game.button("Tip down")))
    game.page.mouse.down()
    expect(game.page.get_by_text("5.0 draw", exact=True)).to_be_visible()
    game.page.mouse.up()
    assert played() == (0, -5, 4)


def test_the_cue_is_raised_beside_a_rail_and_a_short_masse_is_out_of_reach(game):
    game.button("1/2").click()
    game.slider("POWER").fill("0.8")
    for name in ["Height 2", "F/D", "75°"]:
        game.button(name).click()
    expect(game.badge).to_have_text("You can't hit red at 50% from here")
    expect(game.page.get_by_text("super massé")).to_be_visible()
    game.set_up(**BALLS | {"white": (0.04, 0.7)})
    game.aim_along(0)
    played = game.shoot_and_take_back()
    assert (played.stroke.elevation, played.elevation > 15) == (0, True)
    expect(game.page.locator(".elevation-card.raised")).to_contain_text(f"↑ Min {played.elevation:.0f}° here")


def test_trajectory_angles_and_the_practice_panel(game):
    figures = game.page.locator(".stage-labels span")
    game.aim_along(300)
    game.button("Angles").click()
    expect(figures.first).to_have_text("60°")
    game.press("t")
    expect(figures).to_have_count(0)
    expect(game.button("Angles")).to_be_disabled()
    game.button("Trajectory").click()
    expect(figures.first).to_have_text("60°")

    game.drag(game.on_screen(*BALLS["yellow"]), game.on_screen(2.01, 0.7))
    game.wait_until(lambda match: match.position.balls["yellow"] == pytest.approx((2.0615, 0.7), abs=0.004))
    game.choose("Yellow")
    game.wait_until(lambda match: match.position.cue_ball == "yellow")
    game.ready()
    before = game.match().position
    assert game.shoot().cue_ball == "yellow"
    game.button("Replay this position").click()
    game.wait_until(lambda match: match.position == before)
    game.button("Reset balls").click()
    game.wait_until(lambda match: match.position.balls["red"] == (2.13, 0.71))
    game.button("Hide the Practice panel").click()
    expect(game.button("Reset balls")).to_be_hidden()
    game.button("Practice").click()
    expect(game.button("Reset balls")).to_be_visible()


def test_the_three_cameras(game):
    def seen(place=(2.84, 0)):
        game.still()
        return game.on_screen(*place)

    game.choose("Aim View")
    angle = game.page.get_by_role("button", name="View tilt")
    low = seen()
    game.press("PageUp", "PageUp", "PageDown")
    game.button("Tilt the view up").click()
    game.page.mouse.wheel(0, -100)
    expect(angle).to_have_text("30°")
    assert seen() != low
    angle.dblclick()
    expect(angle).to_have_text("24°")
    game.click_at(1.8, 0.5)
    assert game.shoot_and_take_back().stroke.aim == pytest.approx(345.96, abs=0.05)

    game.choose("3D Orbit")
    first = seen()
    game.drag((600, 300), (700, 330), button="right")
    turned = seen()
    game.page.mouse.wheel(0, -120)
    game.page.wait_for_function(
        "x => window.cuehallStage.toScreen([2.84, 0, 0.03075])[0] !== x", arg=turned[0]
    )
    assert first != turned
    game.click_at(1.0, 0.2)
    assert game.shoot().stroke.aim == pytest.approx(270, abs=0.05)


def test_keys_do_nothing_while_a_dialog_is_open(game):
    game.button("Guide").click()
    game.press("ArrowLeft", "Space", "m", "Enter", "Escape")
    stroke = game.shoot().stroke
    assert (stroke.speed, stroke.elevation, offset_of(stroke)) == pytest.approx((3, 0, 0), abs=0.005)
    assert [event.type for event in game.events()].count("played") == 1


def test_thirty_quick_presses_on_a_slow_line_all_count(visit, hall):
    with SlowLink(hall) as link:
        game = practice(visit, hall, at=link)
        game.press("ArrowRight")
        game.button("3/4").click()
        expect(game.badge).to_contain_text("(75%) – Cut Left")
        stroke = game.shoot(lambda: game.press(*["ArrowLeft"] * 30, "Enter")).stroke
    assert offset_of(stroke) == pytest.approx(-0.25 + 0.30, abs=1e-6)


def test_the_cue_and_its_line_follow_the_pointer_before_any_answer(game):
    game.ready()
    game.page.evaluate(
        """() => {
            const [send, held] = [WebSocket.prototype.send, []];
            WebSocket.prototype.send = function (message) { held.push(() => send.call(this, message)); };
            window.letThrough = () => {
                WebSocket.prototype.send = send;
                for (const pass of held) pass();
            };
        }"""
    )
    game.aim_along(45)
    assert game.page.evaluate(POINTING) == pytest.approx([45, 45], abs=0.1)
    game.drag(game.on_screen(1.4, 1.1), game.on_screen(1.2, 1.25))
    cue, line = game.page.evaluate(POINTING)
    assert cue > 55
    assert line == pytest.approx(cue, abs=0.01)
    expect(game.badge).to_contain_text("Full ball")

    game.page.evaluate("letThrough()")
    expect(game.badge).to_contain_text("No ball")
    assert game.shoot().stroke.aim == pytest.approx(cue, abs=0.01)


def test_keys_on_a_russian_layout_and_for_english_and_a_long_turn_of_the_wheel(game):
    keyboard = game.page.context.new_cdp_session(game.page)
    for key, code in ("\u044a", "BracketRight"), ("\u0432", "KeyD"), ("\u0432", "KeyD"):
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    game.button("F/D").click()
    game.button("1/2").click()
    game.page.mouse.move(*game.on_screen(1.5, 0.3))
    game.page.mouse.wheel(0, 300)
    game.button("Side 3").focus()
    stroke = game.shoot(lambda: game.press("Tab", "Shift+W", "Enter")).stroke
    assert (stroke.side, stroke.follow, stroke.elevation) == (1, -0.9, 5)
    assert abs(abs(offset_of(stroke)) - 0.5) == pytest.approx(0.03, abs=1e-3)
