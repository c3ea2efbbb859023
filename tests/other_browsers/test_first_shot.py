"""A first shot with each kind of controls, in Firefox and in WebKit."""

import pytest

from tests.hall_process import HallProcess, wait_for
from tests.other_browsers.drivers import firefox, virtual_screen, webkit

NOTE_ERRORS = """(() => {
    window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
})()"""
DOWN, UP = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    with HallProcess(tmp_path_factory.mktemp("hall")) as hall:
        yield hall


@pytest.fixture(scope="module", params=[firefox, webkit])
def browser(request, tmp_path_factory):
    with virtual_screen() as screen, request.param(tmp_path_factory.mktemp("profile"), screen) as browser:
        yield browser


def until(browser, expression):
    return wait_for(lambda: browser.evaluate(expression), expression)


def move_to(x, y):
    return {"type": "pointerMove", "x": round(x), "y": round(y)}


def use_mouse(browser, *steps):
    browser.perform([{"type": "pointer", "id": "mouse", "actions": steps}])


def place_of(ball):
    return f"cuehallStage.scene.getObjectByName('{ball}').position.toArray()"


def box_of(browser, selector):
    return until(browser, f"document.querySelector('{selector}')?.getBoundingClientRect().toJSON()")


def press_shoot(browser):
    box = box_of(browser, "button.shoot:enabled")
    use_mouse(browser, move_to(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), DOWN, UP)


def hold_on_the_table(browser):
    box_of(browser, ".power[aria-disabled=false]")
    use_mouse(browser, move_to(*browser.evaluate("cuehallStage.toScreen([1.9, 0.635])")), DOWN)
    until(browser, "document.querySelector('.power').ariaValueNow > 20")
    use_mouse(browser, UP)


@pytest.mark.parametrize(
    ("address", "ball", "shoot"),
    [
        ("three-cushion?mode=practice", "white", press_shoot),
        ("eight-ball?mode=practice", "cue", hold_on_the_table),
    ],
)
def test_the_table_is_drawn_and_a_shot_moves_the_ball(browser, hall, address, ball, shoot):
    browser.open(f"{hall.url}/{address}&quality=low")
    browser.evaluate(NOTE_ERRORS)
    until(browser, "window.cuehallStage?.drawCalls > 0 && !cuehallStage.busy")
    start = browser.evaluate(place_of(ball))
    shoot(browser)
    until(browser, f"Math.abs({place_of(ball)}[0] - {start[0]}) > 0.1")
    assert browser.evaluate("errors") == []
