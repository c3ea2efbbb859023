"""What the longest room costs another table, on loopback: python benchmarks/long_room.py [SHOTS]

A bot fills one match with shots, and the server is restarted. While that room is looked at and replayed,
another room plays a shot every 20 ms. The figures are that room's slowest answers and the server's memory.
"""

import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2
from figures import figure, heading, machine

sys.path.append(str(Path(__file__).parent.parent))
from tests.hall_process import PATIENCE, HallProcess
from tests.server.seats import pair

FLAGS = "--limit", "requests_per_second=100000"


def shoot(seats, turn, number):
    """Returns whose turn it is next."""
    stroke = {"aim": number * 37 % 360, "speed": 3}
    answer = seats[turn == "B1"].shoot(stroke, number)
    answer.raise_for_status()
    return answer.json()["room"]["turn"]


def memory(hall):
    """Megabytes in use."""
    lines = httpx2.get(f"{hall.url}/metrics").text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith("process_resident_memory")) / 1e6


def fetch(hall, path, headers):
    with httpx2.stream("GET", hall.url + path, headers=headers, timeout=PATIENCE) as answer:
        for _ in answer.iter_raw():
            pass


def measure(what, hall, client, paths, headers):
    seats, turn, delays = pair(client, targets=[200, 200]), "A1", []
    before = most = memory(hall)
    with ThreadPoolExecutor(len(paths)) as pool:
        began, reads = time.perf_counter(), [pool.submit(fetch, hall, path, headers) for path in paths]
        while not delays or not all(read.done() for read in reads):
            sent = time.perf_counter()
            turn = shoot(seats, turn, len(delays))
            delays.append(1000 * (time.perf_counter() - sent))
            most = max(most, memory(hall))
            time.sleep(0.02)
        for read in reads:
            read.result()
    figure(f"{what}: time", f"{time.perf_counter() - began:.2f} s")
    figure(f"{what}: another table's slowest", f"{max(delays):.0f} ms", "100 ms", max(delays) < 100)
    figure(f"{what}: memory gained", f"{most - before:.0f} MB", "100 MB", most - before < 100)


def main(shots=4990):
    heading(f"A room of {shots:,} shots, on {machine()}")
    with (
        tempfile.TemporaryDirectory() as folder,
        HallProcess(Path(folder), *FLAGS) as hall,
        httpx2.Client(base_url=hall.url, timeout=PATIENCE) as client,
    ):
        seats, turn = pair(client, targets=[200, 200]), "A1"
        for number in range(shots):
            turn = shoot(seats, turn, number) if turn else sys.exit("The bot has won; ask for fewer shots.")
        seats[0].do("resign")
        replays, headers = "/api/lobby/replays", seats[0].headers
        key = seats[0].get(f"{replays}/{seats[0].snapshot['table']}/1/key").json()
        hall.kill()
        hall.start()
        # The AI's kernels load in the background, and their memory is not the room's.
        time.sleep(5)
        shoot(pair(client), "A1", 0)
        for what, paths in [
            ("first look", [f"/api/rooms/{seats[0].code}"]),
            ("8 replays of no match", [f"{replays}/unknown"] * 8),
            ("8 replays of it all", [f"{replays}/{key}"] * 8),
        ]:
            measure(what, hall, client, paths, headers)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
