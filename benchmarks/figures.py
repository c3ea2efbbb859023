"""What the benchmarks share: figures printed against their targets, and seeded positions."""

import os
import platform
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

REFERENCE = Path(os.environ.get("CUEHALL_REFERENCE", Path(__file__).parents[2] / "shared/reference"))
"""The folder of outside data. A benchmark skips what needs it when it is not there."""


def heading(title: str) -> None:
    print(f"\n{title}", flush=True)


def machine() -> str:
    system = f"{platform.system()} {platform.machine()}"
    return f"{system}, {os.cpu_count()} cores, Python {platform.python_version()}"


def figure(what: str, value: str, target: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else "met" if met else "NOT MET"
    print(f"  {what:<58}{value:>28}   {target:<18}{verdict}".rstrip(), flush=True)


def skipped(what: str, why: str) -> None:
    print(f"  {what:<58}skipped: {why}", flush=True)


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    """The mean of independent values, and half the width of its 95% confidence interval."""
    return fmean(values), 1.96 * stdev(values) / sqrt(len(values))


def share_interval(count: int, total: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a share."""
    z = 1.96
    middle, half = count + z * z / 2, z * sqrt(count * (total - count) / total + z * z / 4)
    return (middle - half) / (total + z * z), (middle + half) / (total + z * z)


def random_balls(random: Random) -> dict[str, tuple[float, float]]:
    """The three carom balls, anywhere on the cloth."""
    from cuehall.tables.geometry import CAROM

    edge = CAROM.ball_radius
    while True:
        balls = {
            name: (random.uniform(edge, CAROM.length - edge), random.uniform(edge, CAROM.width - edge))
            for name in ("white", "yellow", "red")
        }
        if not CAROM.fault(balls):
            return balls
