"""How often `diagnose` names a known fault in a hinted stroke, and mends it. It takes about three minutes.

The sizes of the faults were chosen before the method was, and its weights were fitted on other positions.
"""

import argparse
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

import numpy as np
from figures import figure, heading, machine, share_interval

import cuehall
from cuehall.ai.aids.hint import HINT_SECONDS
from cuehall.ai.coach.player import Player
from cuehall.ai.strokes import fan_at, rows_of
from cuehall.ai.trials import Trials

PARTS = ("thickness", "side", "follow", "speed")
THICKNESS, DEGREES, TIPS, SPEED = (0.08, 0.25), (1, 3), (1, 2), (1.2, 1.5)
"""A fault's range: in balls, in degrees where a cushion comes first, in tips, and as a factor."""
NAMES = {
    ("thickness", 1): {"too_thin", "too_far_left"},
    ("thickness", -1): {"too_thick", "too_far_right"},
    ("follow", 1): {"too_much_follow", "too_little_draw"},
    ("follow", -1): {"too_little_follow", "too_much_draw"},
    ("speed", 1): {"too_hard"},
    ("speed", -1): {"too_soft"},
}


def hinted(game, average, count, seed):
    """One of the hint's three ways in each random position, in turn."""
    opening, random = cuehall.rack(game), np.random.default_rng(seed)
    table, shots = opening.geometry, []
    while len(shots) < count:
        edge = table.radius
        places = random.uniform(edge, [table.length - edge, table.width - edge], (len(opening.balls), 2))
        balls = dict(zip(opening.balls, map(tuple, places.tolist()), strict=True))
        if not table.fault(balls):
            shot = cuehall.Shot(game=game, balls=balls)
            ways = cuehall.solve(shot, len(shots) % 3 + 1, HINT_SECONDS, average=average)
            shots += [way.played_from(shot) for way in ways[-1:]]
    return shots


def faulted(shot, part, random):
    """A miss with that fault and the fault's right names, or None if it scores or cannot be played.

    Half the faults of the tip and the speed keep the cue's direction, and half keep the thickness.
    """
    stroke, cut, sign = shot.stroke, cuehall.thickness(shot), int(random.choice([-1, 1]))
    if part == "thickness" and cut:
        thinner = 1 if cut.side == "right" else -1
        value = stroke.aim + sign * thinner * random.uniform(*THICKNESS) * fan_at(shot, cut.ball)[1]
    elif part == "thickness":
        value = stroke.aim + sign * random.uniform(*DEGREES)
    elif part == "speed":
        value = stroke.speed * random.uniform(*SPEED) ** sign
    else:
        value = getattr(stroke, part) + sign * random.uniform(*TIPS)
    wrong = stroke.model_copy(update={"aim": value % 360} if part == "thickness" else {part: value})
    softest, hardest = shot.discipline.power
    if np.hypot(wrong.side, wrong.follow) > 5 or not softest <= wrong.speed <= hardest:
        return None
    if part != "thickness" and cut and random.random() < 0.5:
        wrong = cuehall.aim_for(shot.with_stroke(wrong), cut)
    if wrong is None or cuehall.simulate(shot.with_stroke(wrong)).verdict.scores:
        return None
    if part == "side":
        more = "too_much_side" if abs(wrong.side) > abs(stroke.side) else "too_little_side"
        return wrong, {more, "wrong_side"} if wrong.side * stroke.side < 0 else {more}
    return wrong, NAMES[part, sign]


def way_of(shot, stroke):
    """The first two things that it meets, or the first in a gathering game. None for a miss."""
    result = cuehall.simulate(shot.with_stroke(stroke))
    return result.reading.path[: 1 if shot.discipline.play.gathers else 2] if result.verdict.scores else None


def shaken(shot, average, share, random):
    """With that share of the player's error in every part, as at a real table."""
    trials = Trials(shot)
    row = rows_of(shot.stroke)
    row += share * Player.of(shot.discipline, average).spreads(trials, row) * random.normal(size=4)
    return shot.with_stroke(trials.stroke_of(trials.playable(row)[0])) if share else shot


def judge(shots, average, noise, seed):
    random, counts, times = np.random.default_rng(seed), defaultdict(list), []
    for shot in shots:
        for part in PARTS:
            draws = (faulted(shaken(shot, average, noise, random), part, random) for _ in range(4))
            if (miss := next(filter(None, draws), None)) is None:
                continue
            start = time.process_time()
            found = cuehall.diagnose(shot.with_stroke(miss[0]), average)
            times.append(time.process_time() - start)
            way = found.stroke and way_of(shot, found.stroke)
            right = found.part == part and found.mistakes[0] in miss[1]
            counts["the corrected stroke scores by the same way"].append(way == way_of(shot, shot.stroke))
            counts["the fault is named rightly, with its direction"].append(right)
            counts[f"  {part}"].append(right)
            counts["the corrected stroke scores"].append(bool(way))
            counts["two mistakes are named"].append(len(found.mistakes) == 2)
            counts["the coach's own way is called a poor choice"].append(found.part == "way")
    targets = dict(zip(counts, () if noise else (0.9, 0.75), strict=False))
    for what, results in counts.items():
        share, (low, high) = np.mean(results), share_interval(sum(results), len(results))
        target = (f"at least {targets[what]:.0%}", share >= targets[what]) if what in targets else ()
        figure(f"{what} ({len(results)})", f"{share:.0%} ({low:.0%} to {high:.0%})", *target)
    figure("CPU time, median and longest", f"{median(times):.2f}, {max(times):.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="three_cushion")
    parser.add_argument("--average", type=float)
    parser.add_argument("--positions", type=int, default=120)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--noise", type=float, nargs="+", default=[0, 0.5], help="shares of a player's error")
    parser.add_argument("--strokes", type=Path, help="a file that keeps the hinted strokes between runs")
    asked = parser.parse_args()
    print(machine())
    if asked.strokes and asked.strokes.exists():
        shots = [cuehall.Shot.model_validate_json(line) for line in asked.strokes.read_text().splitlines()]
    else:
        shots = hinted(asked.game, asked.average, asked.positions, asked.seed)
        if asked.strokes:
            asked.strokes.write_text("\n".join(shot.model_dump_json() for shot in shots))
    for noise in asked.noise:
        heading(f"One fault, and {noise:g} of the player's error in every part, in {asked.game}")
        judge(shots[: asked.positions], asked.average, noise, asked.seed)
