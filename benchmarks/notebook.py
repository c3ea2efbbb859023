"""Shots and hints at other tables while large sets are handled: python benchmarks/notebook.py

The server is a real `cuehall serve` on loopback. Four online matches play a shot every 0.2 s each, and one
player asks for a hint every second. Run it on a quiet machine.
"""

import asyncio
import json
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median, quantiles

import httpx2
from crowd import Match
from figures import figure, heading, machine, random_balls, skipped
from online import on_servers, until_idle

sys.path.append(str(Path(__file__).parent.parent))
from tests.postgres import Postgres, find_programs
from tests.training.player import Trainee, shots

MATCHES, SHOT_EVERY, HINT_EVERY = 4, 0.2, 1.0
PUPILS, LESSON = 8, 5000
QUIET_SECONDS, PATIENCE = 8, 300
LARGE_FILE = shots(10_000, note="Thin on the left, and let it run long. " * 22)


async def shoot_until(done, match):
    delays = []
    while not done():
        await asyncio.sleep(match.random.uniform(0, 2 * SHOT_EVERY))
        delays.append(await match.shoot())
    return delays


def ask_hints_until(done, player):
    """Each is for a new position, so that no answer is a remembered one."""
    delays = []
    table = player("games/three-cushion/tables", {"mode": "practice"})["table"]
    while not (delays and done()):
        time.sleep(HINT_EVERY)
        position = {"balls": random_balls(Random()), "cue_ball": "white"}
        player(
            f"tables/{table}/orders", {"number": None, "command": {"type": "set_up", "position": position}}
        )
        start = time.perf_counter()
        player(f"tables/{table}/hint", {"number": len(delays) + 2, "elevation": 0})
        delays.append(time.perf_counter() - start)
    return delays


async def measure(halls):
    with httpx2.Client(base_url=halls[0].url, timeout=PATIENCE) as client:
        await run_jobs(halls, client)


async def run_jobs(halls, client):
    teacher, collector, learner = (Trainee(client) for _ in range(3))
    teacher.upload(shots(LESSON, note="Thin on the left, and let it run long into the corner."))
    link, pupils = teacher.share("file"), [Trainee(client) for _ in range(PUPILS)]
    ask_hints_until(lambda: True, learner)
    await until_idle(halls)

    def copy_delete_and_bring_back(pupil):
        pupil(f"{link}/copy", {"id": "copy"})
        for action in "delete", "restore":
            pupil(f"notebook/sets/copy/{action}", {})
        assert pupil.sets() == [("File", LESSON)]

    def open_and_save(player):
        assert player.upload(LARGE_FILE).is_success
        assert json.loads(player("notebook/sets/file/file").partition("\n")[0])["id"] == "shot 0"

    jobs = {
        "nothing else": (time.sleep, [QUIET_SECONDS]),
        f"{PUPILS} pupils copy, delete and bring back {LESSON:,} positions": (
            copy_delete_and_bring_back,
            pupils,
        ),
        f"a file of {len(LARGE_FILE) / 1e6:.0f} MB is opened and saved": (open_and_save, [collector]),
    }
    with ThreadPoolExecutor(PUPILS + 1) as threads:
        for what, (work, doers) in jobs.items():
            await beside(what, halls, learner, threads, work, doers)


async def beside(what, halls, learner, threads, work, doers):
    matches = [await Match.open(halls, Random(seed)) for seed in range(MATCHES)]
    loop, start = asyncio.get_running_loop(), time.perf_counter()
    job = asyncio.gather(*(loop.run_in_executor(threads, work, each) for each in doers))
    hinting = loop.run_in_executor(threads, ask_hints_until, job.done, learner)
    shooting = asyncio.gather(*(shoot_until(job.done, match) for match in matches))
    await job
    figure(what, f"{time.perf_counter() - start:.1f} s")
    delays, hints = [1000 * delay for some in await shooting for delay in some], await hinting
    p99 = quantiles(delays, n=100, method="inclusive")[-1]
    figure(
        f"  {len(delays)} shots: median, p99",
        f"{median(delays):.0f} ms, {p99:.0f} ms",
        "p99 < 100 ms",
        p99 < 100,
    )
    figure(f"  {len(hints)} hints: median, longest", f"{median(hints):.2f} s, {max(hints):.2f} s")


if __name__ == "__main__":
    print(f"{machine()}; load {os.getloadavg()[0]:.1f}")
    heading("SQLite")
    on_servers(measure)
    heading("PostgreSQL")
    if find_programs():
        with Postgres() as postgres:
            on_servers(measure, database=postgres.new_database())
    else:
        skipped("the same", "no PostgreSQL")
