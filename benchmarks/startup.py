"""How long `cuehall serve` takes to show its page and to play a shot, the very first time and afterwards."""

import argparse
import os
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

import httpx2
from figures import figure, heading, machine

sys.path.append(str(Path(__file__).parent.parent))
from tests.hall_process import CUEHALL, PATIENCE

WARM_STARTS = 7


def start(folder: str, checkout: Path | None = None) -> tuple[float, float]:
    """Seconds until the hall's page is served, and until a new table's first shot is answered."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = {"NUMBA_CACHE_DIR": folder, "CUEHALL_DATABASE": f"sqlite:///{folder}/hall.sqlite3"}
    settings |= {"PYTHONDONTWRITEBYTECODE": ""}  # As an installed copy has its bytecode.
    settings |= {"PYTHONPATH": f"{checkout}/src"} if checkout else {}
    command, bearer = [*CUEHALL, "serve", "--port", str(port)], {"Authorization": f"Bearer {'a' * 32}"}
    with httpx2.Client(base_url=f"http://127.0.0.1:{port}", headers=bearer, timeout=PATIENCE) as client:
        began = perf_counter()
        with subprocess.Popen(command, env=os.environ | settings, stderr=subprocess.DEVNULL) as hall:
            try:
                answer_to(lambda: client.get("/"))
                page = perf_counter() - began
                table = answer_to(lambda: client.post("/api/games/three-cushion/tables", json={})).json()
                order = {"number": 1, "command": {"type": "shoot", "stroke": {"aim": 0, "speed": 3}}}
                client.post(f"/api/tables/{table['table']}/orders", json=order).raise_for_status()
                return page, perf_counter() - began
            finally:
                hall.kill()


def answer_to(ask) -> httpx2.Response:
    deadline = perf_counter() + PATIENCE
    while perf_counter() < deadline:
        with suppress(httpx2.TransportError):
            if (answer := ask()).is_success:
                return answer
        sleep(0.02)
    sys.exit(f"the hall had not answered after {PATIENCE} s")


def main(against: Path | None) -> None:
    heading(f"Starting the hall ({machine()})")
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as earlier:
        page, shot = start(folder)
        figure("very first start: the page is up", f"{page:.1f} s")
        figure("very first start: the first shot", f"{shot:.1f} s", "under 30 s", shot < 30)
        releases = [(folder, None), (earlier, against)] if against else [(folder, None)]
        if against:
            start(earlier, against)
        # Turn about, so that both meet the same state of the machine.
        starts = [[start(*release)[1] for release in releases] for _ in range(WARM_STARTS)]
        now, *then = map(median, zip(*starts, strict=True))
        figure(f"later starts: the first shot, median of {WARM_STARTS}", f"{now:.2f} s", "under 3 s", now < 3)
        for was in then:
            figure(f"the same on {against}", f"{was:.2f} s; {now / was:.2f}×")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--against", type=Path, metavar="CHECKOUT", help="an earlier release, its pages built"
    )
    main(**vars(parser.parse_args()))
