"""The training loop: photographs, the dials, made positions, and a large notebook and career.

uv run python benchmarks/training.py
"""

import sys
import tempfile
import time
from collections.abc import Mapping
from itertools import combinations, cycle, islice, product
from math import dist
from pathlib import Path
from random import Random
from statistics import fmean, median
from typing import Any

import httpx2
import numpy as np
from figures import figure, heading, machine, random_balls, skipped
from tracked_match import ABSENT, played_shots

from cuehall.disciplines.registry import DISCIPLINES
from cuehall.disciplines.three_cushion import THREE_CUSHION
from cuehall.game.records import MatchRecord, SeatRecord, SideRecord
from cuehall.messages import Point
from cuehall.server.players import player_of
from cuehall.shots.equipment import Equipment
from cuehall.shots.simulate import simulate
from cuehall.store.database import open_database
from cuehall.store.log import Entry, Log
from cuehall.tables.constants import physics_for
from cuehall.tables.geometry import CAROM, Size
from cuehall.training import dials
from cuehall.training.own_tables import LENGTHS
from cuehall.training.photo import read_photo
from cuehall.training.quiz.making import FAIR, made_question
from cuehall.training.quiz.setting import advice_for

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.hall_process import PATIENCE, HallProcess
from tests.training.photographs import mark, misses, photograph
from tests.training.player import Trainee, shots

PHOTOS, ZOOMED, POSITIONS, REQUESTS = 1000, 40, 60, 40
GATHERING_POSITIONS = 8


def misses_in_photo(
    random: np.random.Generator, balls: Mapping[Any, Point], **view: Any
) -> list[list[float]]:
    """For each reading. Of two, the player's answer picks the right one."""
    corners, marks = photograph(random, CAROM, balls, **view)
    readings = read_photo([*map(mark, corners)], {ball: mark(at) for ball, at in marks.items()}, CAROM)
    return [misses(CAROM, balls, each.diamonds) for each in readings]


def zoomed_photos() -> None:
    heading(f"{ZOOMED} photographs for each zoom and viewpoint, from 1.4 to 2.4 m above the floor")
    random = np.random.default_rng(0)
    balls = {"white": (0.5, 0.3), "yellow": (2.0, 1.0), "red": (2.6, 0.4)}
    for zoom, (name, side) in product((0.5, 1, 2, 3, 5), {"end": 0, "side": 90, "anywhere": None}.items()):
        found = [misses_in_photo(random, balls, zoom=zoom, side=side, eyes=(1.4, 2.4)) for _ in range(ZOOMED)]
        swapped = sum(min(map(max, readings)) > 0.5 for readings in found)
        asked = sum(len(readings) > 1 for readings in found) / ZOOMED
        middle = 100 * np.median([min(readings, key=sum) for readings in found])
        told = f"{swapped} swapped, {asked:.0%} asked, median {middle:.1f} cm"
        figure(f"zoom {zoom}, {name}", told, "none swapped", swapped == 0)


def photos() -> None:
    heading(f"{PHOTOS:,} photographs, 1,600 px wide, with marks up to 2 px off each way")
    random, errors = np.random.default_rng(0), []
    for seed in range(PHOTOS):
        balls = random_balls(Random(seed))
        errors += min(misses_in_photo(random, balls), key=sum)
    middle, high = 100 * np.percentile(errors, [50, 95])
    figure("a ball's error: median", f"{middle:.2f} cm", "under 1.5", middle < 1.5)
    figure("95th percentile, and worst", f"{high:.1f} and {100 * max(errors):.0f} cm")


def dial_errors() -> None:
    heading("The dials, over the four sizes and their whole range")
    times, arrivals = [], []
    for length, rolling, arrival in product(LENGTHS, np.linspace(0.7, 1.6, 7), range(26, 35)):
        size = Size(length=length, width=length / 2)
        seconds = round(dials.roll_seconds(size, dials.dialled(size, float(rolling), None), 6), 1)
        physics = dials.dialled(size, dials.rolling_for(size, 6, seconds), arrival)
        times.append(abs(dials.roll_seconds(size, physics, 6) / seconds - 1))
        arrivals.append(abs((dials.arrival_on(size, physics) or 0) - arrival))
    figure("the timed roll repeats within", f"{max(times):.1%}", "5%", max(times) < 0.05)
    figure("50 − 20 repeats within", f"{max(arrivals):.2f}", "1 point", max(arrivals) < 1)


def lie(positions: list[dict[str, tuple[float, float]]]) -> str:
    apart = [dist(*pair) for balls in positions for pair in combinations(balls.values(), 2)]
    gaps = [min(x, y, CAROM.length - x, CAROM.width - y) for balls in positions for x, y in balls.values()]
    return f"{median(apart):.2f} and {median(gaps):.2f} m"


def made_positions() -> None:
    heading(f"{POSITIONS} made positions for each average")
    table, random, made = Equipment(physics=physics_for("carom")), np.random.default_rng(0), []
    for average, family in (
        (0.3, None),
        (0.6, None),
        (1.5, None),
        (0.6, "bias_angle"),
        (0.6, "cross_table"),
        (0.6, "double_the_rail"),
    ):
        seconds, chances, rolls = [], [], []
        for _ in range(POSITIONS):
            start = time.perf_counter()
            question = made_question(THREE_CUSHION, table, average, family, random)
            seconds.append(time.perf_counter() - start)
            advice = advice_for(question, average)
            chances.append(advice.chance)
            rolls.append(simulate(table.shot(question.position, advice.stroke)).duration)
            made += [question.position.balls] * (family is None)
        fair = fmean(FAIR[0] <= chance <= FAIR[1] for chance in chances)
        figure(
            f"average {average}, {family or 'any family'}: mean chance; share fair",
            f"{fmean(chances):.2f}; {fair:.0%}",
        )
        figure(
            "  longest to make; shortest shot",
            f"{max(seconds):.1f}; {min(rolls):.1f} s",
            "ready first",
            max(seconds) < min(rolls),
        )
    figure("median distance between balls, and to a cushion", lie(made))
    if real := played_shots():
        figure("the same in the tracked match", lie([played.shot.balls for played in real]))
    else:
        skipped("the tracked match", ABSENT)


def gathering_positions() -> None:
    heading(
        f"{GATHERING_POSITIONS} made positions in each gathering game, at three averages and for its families"
    )
    random = np.random.default_rng(0)
    for discipline in (each for each in DISCIPLINES.values() if each.play.gathers):
        play, table = discipline.play, Equipment(size=discipline.size, physics=physics_for("carom"))
        levels = {
            f"average {each:g}": (each, [None]) for each in sorted([*play.averages, play.usual_average])
        }
        for name, (average, families) in (levels | {"families": (play.usual_average, play.families)}).items():
            seconds, chances = [], []
            for family in islice(cycle(families), GATHERING_POSITIONS):
                start = time.process_time()
                question = made_question(discipline, table, average, family, random)
                seconds.append(time.process_time() - start)
                chances.append(advice_for(question, average).chance)
            fair = fmean(FAIR[0] <= chance <= FAIR[1] for chance in chances)
            figure(
                f"{discipline.slug}, {name}: mean chance; share fair; longest to make",
                f"{fmean(chances):.2f}; {fair:.0%}; {max(seconds):.1f} s",
            )


def stocked(
    client: httpx2.Client, log: Log, positions: int, matches: int
) -> tuple[Trainee, dict[str, list[str]]]:
    """A player with so much, and the requests that a page makes for each thing that is timed."""
    player = Trainee(client)
    player.upload(shots(positions, note="Thin on the left, and let it run long into the corner."))
    middle = player(f"notebook/entries?skip={positions // 2}")["entries"][0]["id"]
    result = MatchRecord(
        1, "three_cushion", "versus_ai", "easy", 1, "target", 0, False, (SideRecord(15, 15, 30, 4, 44),) * 2
    )
    records, now = [SeatRecord(player_of(player.token)), result], time.time()
    log.append(
        *(
            Entry(f"{matches}-{n}", "three-cushion", 0, now - n * 43_200, ["{}"], records)
            for n in range(matches)
        )
    )
    return player, {
        "open": ["notebook/sets", "notebook/entries?set_id=file"],
        "search, reading every position": ["notebook/entries?search=nowhere"],
        "step": [f"notebook/entries/{middle}"],
        "Progress": ["progress", "progress/matches"],
    }


def large_notebook() -> None:
    heading("5,000 positions and 2,000 matches, against a tenth of each, over HTTP on SQLite")
    with (
        tempfile.TemporaryDirectory() as folder,
        HallProcess(Path(folder), "--limit", "requests_per_second=10000") as hall,
        httpx2.Client(base_url=hall.url, timeout=PATIENCE) as client,
    ):
        log = Log(open_database(hall.database))
        both = stocked(client, log, 5000, 2000), stocked(client, log, 500, 200)
        for what in both[0][1]:
            taken: tuple[list[float], list[float]] = [], []
            for _, (times, (player, paths)) in product(range(REQUESTS), zip(taken, both, strict=True)):
                start = time.perf_counter()
                for path in paths[what]:
                    player(path)
                times.append(1000 * (time.perf_counter() - start))
            large, small = map(median, taken)
            figure(what, f"{large:.1f} ms, {large / small:.1f}×", "200 ms, 3×", large < min(200, 3 * small))


if __name__ == "__main__":
    print(machine())
    for measure in photos, zoomed_photos, dial_errors, made_positions, gathering_positions, large_notebook:
        if measure.__name__ in sys.argv or len(sys.argv) == 1:
            measure()
