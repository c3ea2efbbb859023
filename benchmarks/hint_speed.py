"""A hint's CPU time in the tracked match's positions. `--against CHECKOUT` also times another version.

The two versions take turns at each position, so a change in the machine's speed affects both alike.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from figures import figure, heading, machine, skipped
from tracked_match import ABSENT, played_shots

import cuehall
from cuehall.ai.aids.hint import hint

AVERAGE = 0.6


def hint_seconds(position):
    shot, start = cuehall.Shot(**position), time.process_time()
    hint(shot, AVERAGE)
    return time.process_time() - start


def beside(checkout, positions):
    """For each position: this version's time, and that of the checkout."""
    command, path = [sys.executable, __file__, "--worker"], {"PYTHONPATH": str(checkout / "src")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=os.environ | path, text=True, **pipes) as other:
        for position in positions:
            print(json.dumps(position), file=other.stdin, flush=True)
            theirs = float(other.stdout.readline())
            yield hint_seconds(position), theirs


def main(checkout):
    print(machine())
    positions = [{"balls": each.shot.balls, "cue_ball": each.shot.cue_ball} for each in played_shots()[1::2]]
    if not positions:
        skipped("the hint's time", ABSENT)
        return
    heading(f"A hint's CPU time in {len(positions)} positions, after one to warm up")
    asked = [positions[0], *positions]
    rows = beside(checkout, asked) if checkout else ((hint_seconds(each),) for each in asked)
    own, *other = (median(times[1:]) for times in zip(*rows, strict=True))
    figure("median", f"{own:.3f} s")
    for theirs in other:
        figure("median of the checkout", f"{theirs:.3f} s")
        figure("times as fast", f"{theirs / own:.1f}", "2, against 0.2.0", theirs >= 2 * own)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT")
    parser.add_argument("--worker", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.worker:
        for line in sys.stdin:
            print(hint_seconds(json.loads(line)), flush=True)
    else:
        main(arguments.against)
