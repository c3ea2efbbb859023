"""What each page costs: its first load, its draw calls, its frames at rest, and its delay to a shot.

python benchmarks/pages.py [loads]

Each first load is in the language whose words weigh most. With `loads`, nothing else is measured.

The window is a phone's, 844 × 390, at low quality. A software renderer's frames still take much of the delay,
so it is measured again with the drawing left out.
"""

import gzip
import statistics
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from cuehall.server.http.pages import STATIC

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.browser.conftest import launch_chromium
from tests.hall_process import HallProcess

SHOTS = 7
AT_REST_SECONDS = 3

LOADED = """() => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .map(({ name, transferSize }) => ({ own: name.startsWith(location.origin), bytes: transferSize }))"""

# From the release's own time stamp to the end of the first frame with the struck ball elsewhere.
WATCH = """(name) => {
    const ball = cuehallStage.scene.getObjectByName(name);
    const start = ball.position.clone();
    let released;
    addEventListener("pointerup", (event) => (released = event.timeStamp), { capture: true, once: true });
    window.watched = { delay: null, calls: 0 };
    cuehallStage.afterFrame.add(() => {
        watched.calls = Math.max(watched.calls, cuehallStage.drawCalls);
        if (watched.delay !== null || ball.position.equals(start)) return;
        watched.delay = performance.now() - released;
    });
}"""

WATCHED = """() => {
    const order = performance.getEntriesByType("resource").findLast(({ name }) => name.endsWith("/orders"));
    return order && watched.delay !== null && { ...watched, server: order.duration };
}"""


def draw_back_rush(page):
    x, y = page.evaluate(
        "cuehallStage.toScreen(cuehallStage.scene.getObjectByName('cue').position.toArray())"
    )
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 100, y)


def draw_back_lightning(page):
    page.mouse.move(*page.evaluate("cuehallStage.toScreen([1.9, 0.635])"))
    page.mouse.down()
    page.wait_for_timeout(700)


def press_shoot(page):
    page.get_by_role("button", name="SHOOT").hover()
    page.mouse.down()


GAMES = {
    "/three-cushion": ("white", press_shoot),
    "/pool-rush": ("cue", draw_back_rush),
    "/lightning-break": ("cue", draw_back_lightning),
}


def first_visit(browser, address, language="en"):
    page = browser.new_page(viewport={"width": 844, "height": 390}, locale=language)
    page.set_default_timeout(120_000)
    page.goto(f"{address}?quality=low", wait_until="networkidle")
    return page


def weight(page):
    loaded = page.evaluate(LOADED)
    foreign = sum(not entry["own"] for entry in loaded)
    return f"{sum(entry['bytes'] for entry in loaded) / 1000:.0f} kB | {foreign}"


def print_loads(browser, hall):
    print("| page | language | first load | files from other hosts |")
    print("|---" * 4 + "|")
    for name in sorted({file.stem for file in STATIC.glob("*.html")} - {"404"}):
        words = STATIC.glob(f"assets/{name}.??-*.json")
        heaviest = max(words, key=lambda file: len(gzip.compress(file.read_bytes())))
        language, path = heaviest.name.removeprefix(f"{name}.")[:2], f"/{name}".removesuffix("index")
        with closing(first_visit(browser, hall.url + path, language)) as page:
            print(f"| {path} | {language} | {weight(page)} |", flush=True)


def frames_at_rest(page):
    page.wait_for_timeout(1500)  # The first aim line comes by socket, after the page looks loaded.
    before = page.evaluate("cuehallStage.frames")
    page.wait_for_timeout(1000 * AT_REST_SECONDS)
    return page.evaluate("cuehallStage.frames") - before


def at_table(browser, address):
    page = first_visit(browser, address)
    page.wait_for_function("() => window.cuehallStage?.drawCalls > 0 && !cuehallStage.busy")
    return page


def watch_a_shot(browser, address, ball, draw_back, *, drawn):
    with closing(at_table(browser, address)) as page:
        if not drawn:
            page.evaluate("() => { cuehallStage.renderer.render = () => {}; }")
        page.evaluate(WATCH, ball)
        draw_back(page)
        page.wait_for_timeout(300)
        page.mouse.up()
        return page.wait_for_function(WATCHED, polling=250).json_value()


def measure(browser, address, *how):
    with closing(at_table(browser, address)) as page:
        idle = frames_at_rest(page)
    drawn, undrawn = (
        [watch_a_shot(browser, address, *how, drawn=drawn) for _ in range(SHOTS)] for drawn in (True, False)
    )
    calls = max(shot["calls"] for shot in drawn)
    times = [
        f"{statistics.median(shot[part] for shot in shots):.0f} ms"
        for shots, part in ((drawn, "delay"), (undrawn, "delay"), (undrawn, "server"))
    ]
    return " | ".join(map(str, [calls, idle, *times]))


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        HallProcess(Path(folder)) as hall,
        sync_playwright() as driver,
    ):
        browser = launch_chromium(driver)
        print_loads(browser, hall)
        if "loads" in sys.argv:
            return
        print(
            "\n| page | most draw calls "
            f"| frames in {AT_REST_SECONDS} s at rest | release to motion, median of {SHOTS} "
            "| the same with nothing drawn | the round trip in it |"
        )
        print("|---" * 6 + "|")
        for path, how in GAMES.items():
            print(f"| {path} | {measure(browser, hall.url + path, *how)} |", flush=True)
        print("\nThree-cushion's delay includes the backswing that follows SHOOT.")


if __name__ == "__main__":
    main()
