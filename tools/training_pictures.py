"""Takes the pictures of the coach and of training in docs/pictures, from a hall of its own.

The player and their results are made up. It needs Chromium, Poppler and a Korean font.
"""

import io
import json
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, expect, sync_playwright

from cuehall.carom.drills.book import FAMILY_EXAMPLES
from cuehall.carom.families import Family
from cuehall.game.records import MatchRecord, Record, SeatRecord, SideRecord, TryRecord
from cuehall.server.players import player_of
from cuehall.store.log import Entry

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT))
from tests.browser.conftest import DESKTOP, OFFER_SEEN, launch_chromium  # noqa: E402
from tests.browser.training import TrainingPage  # noqa: E402
from tests.hall_process import HallProcess  # noqa: E402

WIDTH = 960
PATIENCE_MS = 120_000
DAY = 86_400
NOTES: dict[Family, tuple[str, str]] = {
    "outside_angle": ("Last night's miss", "Thinner than it looks."),
    "side_angle": ("옆돌리기", "얇게 치고 길게 보낸다."),
    "inside_angle": ("League, 12th inning", "Watch the kiss."),
    "bias_angle": ("Off the short rail", "Soft, with plenty of side."),
    "double_the_rail": ("Into the corner", ""),
    "cross_table": ("Three across", "Level cue."),
    "bank": ("Three cushions first", ""),
    "rail_first": ("Ticky", ""),
}


def save(picture: bytes | Path, name: str) -> None:
    image = Image.open(io.BytesIO(picture) if isinstance(picture, bytes) else picture)
    image.thumbnail((WIDTH, WIDTH))
    image.save(ROOT / f"docs/pictures/{name}.webp", quality=80)


def stock(table: TrainingPage) -> None:
    """A notebook, and ten weeks of matches, tests and real results."""
    shots = (
        FAMILY_EXAMPLES[name].to_dict() | {"id": title, "note": note} for name, (title, note) in NOTES.items()
    )
    table.api.upload("\n".join(map(json.dumps, shots)))
    table.api("notebook/sets", {"id": "file", "name": "Tuesday"})
    entries, random, player = table.api("notebook/entries")["entries"], Random(3), player_of(table.token)
    position = json.dumps({"balls": FAMILY_EXAMPLES["outside_angle"].balls, "cue_ball": "white"})
    for week in range(10):
        skill, ago = 0.25 + 0.025 * week, 7 * (9 - week)
        sides = SideRecord(15, 15, 36 - week - random.randrange(4), 3, 0), SideRecord(15, 12, 30, 3, 0)
        tries = [
            TryRecord(
                player,
                "three_cushion",
                n,
                "test",
                f"made:{week}",
                random.choice([*NOTES]),
                random.random() < skill + 0.1,
                position,
            )
            for n in range(30)
        ]
        records: list[Record] = [
            SeatRecord(player),
            MatchRecord(1, "three_cushion", "versus_ai", "easy", 1, "target", 0, False, sides),
            *tries,
        ]
        table.log.append(Entry(f"week-{week}", "three-cushion", 0, time.time() - ago * DAY, ["{}"], records))
        result = {
            "id": f"r{week}",
            "day": str(date.today() - timedelta(ago)),
            "scored": round(10 * skill),
            "tries": 10,
        }
        table.api(f"notebook/entries/{entries[week % 5]['id']}/results", result)


def take(browser: Browser, hall: HallProcess, folder: Path) -> None:
    def visit(path: str, before: Any, **_: object) -> Any:
        page = browser.new_page(reduced_motion="reduce", **DESKTOP)
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(OFFER_SEEN)
        before(page)
        page.goto(f"{hall.url}{path}&quality=high")
        return page

    table = TrainingPage(visit, hall)
    page = table.page

    def snap(name: str) -> None:
        page.wait_for_timeout(2500)
        save(page.screenshot(), name)

    stock(table)
    table.push("Notebook")
    snap("notebook")
    table.push("Print")
    expect(table.dialog).to_contain_text("six to a page")
    page.pdf(path=folder / "set.pdf", prefer_css_page_size=True)
    subprocess.run(
        ["pdftoppm", "-png", "-r", "116", "-H", "840", "-singlefile", "set.pdf", "sheet"],
        cwd=folder,
        check=True,
    )
    save(folder / "sheet.png", "sheet")
    table.push("Close")
    table.push("Last night's miss")
    table.push("Close this position")
    table.push("AI Hint")
    snap("coach")
    table.push("Progress")
    snap("progress")
    table.push("Close")
    photograph(table, folder)
    snap("photo")
    page.mouse.up()
    table.push("Close")
    table.choose("Top View")
    table.push("Test me")
    table.push("Outside angle")
    page.wait_for_url("**test=*")
    table.push("1/2")
    table.take_shot()
    snap("test")


def photograph(table: TrainingPage, folder: Path) -> None:
    """Marks a picture of the hall's own table, and holds the last mark."""
    page, layout = table.page, (2.84, 1.42)
    table.push("Close the hint")
    table.push("Trajectory")
    table.choose("3D Orbit")
    page.wait_for_timeout(2500)
    corners = [[x, y, 0.037] for x in (0, layout[0]) for y in (0, layout[1])]
    marks = [page.evaluate("place => cuehallStage.toScreen(place)", corner) for corner in corners]
    marks += [table.on_screen(*place) for place in table.match().position.balls.values()]
    clip = {"x": 240, "y": 70, "width": 820, "height": 560}
    page.evaluate("document.getElementById('hud').style.opacity = 0")
    page.screenshot(path=folder / "table.png", clip=clip)
    page.evaluate("document.getElementById('hud').style.opacity = 1")
    table.push("From a photo")
    table.pick(folder / "table.png")
    box = page.locator(".picture").bounding_box()
    for x, y in marks:
        page.mouse.up()
        scale = box["width"] / clip["width"]
        page.mouse.move(box["x"] + (x - clip["x"]) * scale, box["y"] + (y - clip["y"]) * scale)
        page.mouse.down()


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as made,
        HallProcess(Path(made), "--public-url", "https://hall.example.org") as hall,
        sync_playwright() as playwright,
    ):
        take(launch_chromium(playwright), hall, Path(made))
