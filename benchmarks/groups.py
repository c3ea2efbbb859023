"""A group's pages at the usual size, at ten times that, and at the largest: python benchmarks/groups.py

The server is a real `cuehall serve` on loopback, and Chromium loads the pages with its files cached. All of a
group's matches are of one game and one season, which is the worst case for the standings.
"""

import sys
import time
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import httpx2
from figures import figure, heading, machine, skipped
from playwright.sync_api import sync_playwright
from sqlalchemy import insert, select

from cuehall.store import schema
from cuehall.store.database import open_database

sys.path.append(str(Path(__file__).parent.parent))
from tests.browser.conftest import launch_chromium
from tests.club.members import Club, new_homework
from tests.hall_process import HallProcess
from tests.postgres import Postgres, find_programs

SIZES = [(40, 2_000, 20), (400, 20_000, 200), (500, 50_000, 200)]
"""Members, matches and assignments."""
POSITIONS, WITH_RESULTS, LOADS = 10, 3, 5
SHOWN = """selector => new Promise(done => {
    const look = () => document.querySelector(selector) ? done(performance.now()) : setTimeout(look, 2);
    look();
})"""


def filled_club(client, engine, members, matches, assignments):
    """One match and one member are made over HTTP, and the others are copies of their rows."""
    club, random = Club(client), Random(0)
    ann, bob = club.join("Ann"), club.join("Bob")
    played = club.play(club.teacher, ann, bob, [2, 1, 3])
    homework = [club.assign(POSITIONS)]
    homework += [club.teacher(f"{club.path}/homework", new_homework()) for _ in range(assignments - 1)]
    players = [f"{members}-{number}" for number in range(members - 3)]
    with engine.begin() as connection:

        def add(table, rows):
            connection.execute(insert(table), list(rows))

        add(schema.players, ({"id": one, "joined_at": 0} for one in players))
        member = {"group_id": club.id, "role": "member", "joined_at": 0}
        add(
            schema.group_members,
            (member | {"player": one, "id": one, "name": f"Player {one}"} for one in players),
        )
        ids = [f"{members}-match-{number}" for number in range(matches - 1)]
        days = {one: str(date(date.today().year, 1, 1) + timedelta(random.randrange(365))) for one in ids}
        pairs = {one: random.sample(players, 2) for one in ids}
        add(schema.tables, ({"id": one, "game": "scoreboard", "opened_at": 0} for one in ids))
        for table in schema.scoreboards, schema.matches, schema.sides, schema.real_scores:
            rows = connection.execute(select(table).filter_by(table_id=played)).mappings().all()
            copies = []
            for one, row in product(ids, rows):
                own = {
                    "table_id": one,
                    "id": one,
                    "replay": one,
                    "day": days[one],
                    "player": pairs[one][row.get("side", 0)],
                }
                copies.append({name: own.get(name, value) for name, value in row.items()})
            add(table, copies)
        results = product(homework[-WITH_RESULTS:], players, range(1, POSITIONS + 1))
        made = {"scored": 4, "tries": 10, "at": 0}
        add(
            schema.homework_results,
            (made | {"assignment": a, "player": p, "number": n} for a, p, n in results),
        )
        if engine.name == "postgresql":
            connection.exec_driver_sql("ANALYZE")
    return club, homework[-1]


def pages_of(club, homework):
    """Each one's address, what shows once it is whole, and its heaviest request."""
    tab = f"group={club.id}&tab="
    return {
        "homework": (f"{tab}homework", ".rows li", f"{club.path}/homework"),
        "grid": (f"homework={homework}", ".results", f"homework/{homework}/grid"),
        "standings": (f"{tab}standings", ".standings", f"{club.path}/standings"),
        "matches": (f"{tab}matches", ".match", f"{club.path}/matches"),
        "members": (f"{tab}members", ".rows li", f"{club.path}/members"),
    }


def timed(ask, path):
    start = time.perf_counter()
    ask(path)
    return 1000 * (time.perf_counter() - start)


def measure(browser, hall):
    engine, times = open_database(hall.database), {}
    with httpx2.Client(base_url=hall.url, timeout=60) as client:
        for size in SIZES:
            club, homework = filled_club(client, engine, *size)
            page = browser.new_page()
            page.add_init_script(f"localStorage.setItem('cuehall.token', '{club.teacher.token}')")
            for name, (query, selector, path) in pages_of(club, homework).items():
                loads = []
                for _ in range(LOADS):
                    page.goto(f"{hall.url}/groups?{query}", wait_until="commit")
                    loads.append(page.evaluate(SHOWN, selector))
                request = median(timed(club.teacher, path) for _ in range(LOADS))
                times.setdefault(name, []).append((median(loads), request))
            page.close()
        for name, ((usual, _), (tenfold, _), _) in times.items():
            loads, requests = (
                ", ".join(f"{ms:.0f}" for ms in each) for each in zip(*times[name], strict=True)
            )
            figure(
                f"{name}: the page", f"{loads} ms; {tenfold / usual:.1f}×", "at most 3×", tenfold <= 3 * usual
            )
            figure("  its heaviest request", f"{requests} ms")
        for name, path in ("standings", f"{club.path}/standings"), ("grid", f"homework/{homework}/grid"):
            figure(f"the largest {name} as .xlsx", f"{timed(club.teacher, f'{path}/xlsx'):.0f} ms")
    engine.dispose()


if __name__ == "__main__":
    print(f"{machine()}\nMembers, matches and assignments: {SIZES}")
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = launch_chromium(playwright)
        heading("SQLite")
        with HallProcess(Path(folder)) as hall:
            measure(browser, hall)
        heading("PostgreSQL")
        if find_programs():
            with Postgres() as postgres, HallProcess(Path(folder), database=postgres.new_database()) as hall:
                measure(browser, hall)
        else:
            skipped("the same", "no PostgreSQL")
