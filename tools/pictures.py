"""Photographs the running games, and makes the home-screen icons from icon.svg.

Each game is taken whole for the docs. The three large cards on the hall's page also get the table alone.
Start a hall, then: python tools/pictures.py http://127.0.0.1:8000
"""

import base64
import sys
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT))
from tests.browser.conftest import launch_chromium  # noqa: E402

PUBLIC = ROOT / "client" / "public"
DOCS = ROOT / "docs" / "pictures"
WIDTH, HEIGHT = 1280, 720
SHARPNESS = 2
MARGIN = 0.28
"""Metres round the cloth in the hall's pictures."""
PATIENCE_MS = 120_000

Place = tuple[float, float, float]
Pose = Callable[[Page], list[Place]]
"""Plays up to the moment to be shown, and answers the places that its card, if any, must show."""


def corners(length: float, width: float) -> list[Place]:
    return [(x, y, 0) for x in (-MARGIN, length + MARGIN) for y in (-MARGIN, width + MARGIN)]


def three_cushion(page: Page) -> list[Place]:
    page.get_by_role("radio", name="Play vs AI").click()
    page.get_by_role("button", name="Trajectory").click()
    page.get_by_role("radio", name="3D Orbit").click()
    page.get_by_role("button", name="AI Hint").click()
    page.locator(".way-card").wait_for()
    lamp = (1.42, 0.71, 1.2)
    return [*corners(2.84, 1.42), lamp]


def pool_rush(page: Page) -> list[Place]:
    x, y = page.evaluate("cuehallStage.toScreen([0.635, 0.635, 0.036])")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 150, y)
    return corners(2.54, 1.27)


def lightning_break(page: Page) -> list[Place]:
    page.mouse.move(*page.evaluate("cuehallStage.toScreen([1.9, 0.635])"))
    return corners(2.54, 1.27)


def eight_ball(page: Page) -> list[Place]:
    page.get_by_role("radio", name="Free Practice").click()
    page.wait_for_url("**mode=practice*")
    groove = page.locator(".power[aria-disabled=false] .groove").bounding_box()
    assert groove
    page.mouse.move(groove["x"], groove["y"])
    page.mouse.down()
    page.mouse.move(groove["x"], groove["y"] + groove["height"])
    with page.expect_response("**/orders"):
        page.mouse.up()
    page.locator(".power[aria-disabled=true]").wait_for()
    page.locator(".power[aria-disabled=false]").wait_for()
    page.get_by_role("button", name="AI Hint").click()
    page.get_by_role("region", name="AI Hint").wait_for()
    return []


def visit(browser: Browser, address: str) -> Page:
    page = browser.new_page(
        viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=SHARPNESS, reduced_motion="reduce"
    )
    page.set_default_timeout(PATIENCE_MS)
    page.goto(f"{address}?quality=high")
    return page


def take(browser: Browser, hall: str, pose: Pose) -> None:
    game = pose.__name__.replace("_", "-")
    page = visit(browser, f"{hall}/{game}")
    page.wait_for_function("() => window.cuehallStage?.drawCalls > 0")
    places = pose(page)
    # Long enough for the server's aim line to arrive.
    page.wait_for_timeout(3000)
    page.wait_for_function("() => !cuehallStage.busy")
    save(page, DOCS / f"{game}.webp")
    if places:
        page.evaluate(
            "document.querySelectorAll('#hud, .stage-labels').forEach((e) => (e.style.opacity = 0))"
        )
        save(page, PUBLIC / "pictures" / f"{game}.webp", *round_table(page, places))
    page.close()


def take_hall(browser: Browser, hall: str) -> None:
    page = visit(browser, f"{hall}/")
    # The cards that were just taken are not in the built page yet.
    page.route(
        "**/pictures/*", lambda route: route.fulfill(path=PUBLIC / route.request.url.removeprefix(f"{hall}/"))
    )
    page.reload(wait_until="networkidle")
    save(page, DOCS / "hall.webp")
    page.close()


def take_scoreboard(browser: Browser, hall: str) -> None:
    page = visit(browser, f"{hall}/scoreboard")
    page.get_by_label("White player's name").fill("Ann")
    page.get_by_label("Yellow player's name").fill("지민")
    page.get_by_role("button", name="Start Match").click()
    page.get_by_role("button", name="End inning").wait_for()
    for run in 1, 0, 3, 2, 0, 1, 2, 4, 0, 0, 3:
        for button in ["+1"] * run + ["End inning"]:
            page.get_by_role("button", name=button, exact=True).click()
            # Or the next press would be taken for the second half of a double click.
            page.keyboard.press("Shift")
    save(page, DOCS / "scoreboard.webp")
    page.close()


def round_table(page: Page, places: list[Place]) -> tuple[float, float, float]:
    """The left, top and width of a part of the window, in its proportions, that just holds the places."""
    xs, ys = zip(
        *page.evaluate("all => all.map((place) => cuehallStage.toScreen(place))", places), strict=True
    )
    width = min(WIDTH, max(max(xs) - min(xs), (max(ys) - min(ys)) * WIDTH / HEIGHT))
    height = width * HEIGHT / WIDTH
    left, top = (min(xs) + max(xs) - width) / 2, (min(ys) + max(ys) - height) / 2
    return min(max(left, 0), WIDTH - width), min(max(top, 0), HEIGHT - height), width


def save(page: Page, path: Path, left: float = 0, top: float = 0, width: float = WIDTH) -> None:
    """The browser crops, scales and encodes, so no imaging library is needed."""
    encoded = page.evaluate(
        """async ([png, part, size]) => {
            const whole = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
            await whole.decode();
            const canvas = Object.assign(document.createElement("canvas"), size);
            const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
            pen.drawImage(whole, ...part, 0, 0, size.width, size.height);
            return canvas.toDataURL("image/webp", 0.82).split(",")[1];
        }""",
        [
            base64.b64encode(page.screenshot()).decode(),
            [SHARPNESS * length for length in (left, top, width, width * HEIGHT / WIDTH)],
            {"width": WIDTH, "height": HEIGHT},
        ],
    )
    path.write_bytes(base64.b64decode(encoded))


def make_icons(browser: Browser) -> None:
    # Home screens cut their own shape, so the cloth fills the square and the balls keep to its middle.
    icon = (PUBLIC / "icon.svg").read_text().replace('viewBox="0 0 64 64"', 'viewBox="-7 -5 78 78"')
    icon = icon.replace('width="64" height="64" rx="14"', 'x="-7" y="-5" width="78" height="78"')
    for size in 192, 512:
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin: 0; line-height: 0">{icon}</body>')
        page.screenshot(path=PUBLIC / f"icon-{size}.png")
        page.close()


def main(hall: str) -> None:
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        make_icons(browser)
        for pose in three_cushion, pool_rush, lightning_break, eight_ball:
            take(browser, hall, pose)
        take_hall(browser, hall)
        take_scoreboard(browser, hall)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1].rstrip("/"))
