"""How the opponent plays: its average at each level, and what position play and safety gain it.

Intervals are 95%. A full run takes about twenty minutes of one core; `--scale 0.1` is a tenth of it.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from statistics import median

import numpy as np
from figures import figure, heading, machine, mean_and_margin

import cuehall
from cuehall.ai.aids.hint import warm_up
from cuehall.ai.opponent import HARD, POOR_CHANCE, Skill, choose_move
from cuehall.ai.strokes import rows_of
from cuehall.ai.trials import Trials
from cuehall.disciplines.three_cushion import THREE_CUSHION

MATCH = 25
"""Shots of self-play from one break. Shots in a row depend on each other, but matches do not."""
LEAVES = 12


def chance_of(shot, stroke, skill):
    [stats] = skill.player.tries(Trials(shot), rows_of(stroke))
    return stats["points"] / stats["tries"]


def after(shot, stroke):
    result = cuehall.simulate(shot.with_stroke(stroke))
    cue_ball = shot.cue_ball if result.verdict.scores else "yellow" if shot.cue_ball == "white" else "white"
    return cuehall.Shot(balls=result.final, cue_ball=cue_ball)


def self_play(skill, match):
    """For each shot: whether it scored, the chance that it had, and the CPU time."""
    shot, shots = cuehall.rack("three_cushion"), []
    for number in range(MATCH):
        start = time.process_time()
        move = choose_move(shot, skill, seed=match * MATCH + number)
        took, later = time.process_time() - start, after(shot, move.stroke)
        shots.append((later.cue_ball == shot.cue_ball, chance_of(shot, move.intended, skill), took))
        shot = later
    return shots


def as_average(shares):
    mean, margin = mean_and_margin(shares)
    low, middle, high = (share / (1 - share) for share in (mean - margin, mean, min(mean + margin, 0.99)))
    return middle, f"{middle:.2f} ({low:.2f} to {high:.2f})"


def levels(pool, count):
    heading(f"Self-play: {count * MATCH:,} shots at each average")
    for average in sorted({0.2, 0.6, 2.0, *THREE_CUSHION.play.levels.values()}):
        played = np.array(
            list(pool.map(partial(self_play, Skill.by_average(THREE_CUSHION, average)), range(count)))
        )
        # The chances of its shots give the same mean as their outcomes, with a third of the scatter.
        expected, text = as_average(played[..., 1].mean(axis=1))
        figure(
            f"{average}: from the chances of its shots",
            text,
            "within 15%",
            abs(expected / average - 1) <= 0.15,
        )
        figure("  from their outcomes", as_average(played[..., 0].mean(axis=1))[1])
        figure("  CPU time a move, median", f"{median(played[..., 2].flat):.2f} s")
    played = np.array(list(pool.map(partial(self_play, HARD), range(count))))
    mean, margin = mean_and_margin(played[..., 0].mean(axis=1))
    figure("Hard: shots that score", f"{mean:.1%} ± {margin:.1%}", "at least 85%", mean >= 0.85)
    figure("  CPU time a move, median", f"{median(played[..., 2].flat):.2f} s")


def worth(shot, stroke, skill):
    """Its chance, and the chance of the shot that follows a point and a miss, by a search from each leave."""
    trials, row = Trials(shot), rows_of(stroke)
    tries = trials.playable(
        row + skill.player.spreads(trials, row) * np.random.default_rng(0).normal(size=(200, 4))
    )
    leaves, following = [after(shot, trials.stroke_of(each)) for each in tries], []
    quick = skill._replace(trials=10_000, ways=1)
    for own in (True, False):
        those = [leave for leave in leaves if (leave.cue_ball == shot.cue_ball) == own][:LEAVES]
        chances = [chance_of(leave, choose_move(leave, quick, seed=0).intended, skill) for leave in those]
        following.append(np.mean(chances or [0]))
    return np.array([chance_of(shot, stroke, skill), *following])


def changes(skill, places):
    """What position play, and then safety, change in the three chances; None where they choose alike."""
    shot = cuehall.Shot(balls=dict(zip(("white", "yellow", "red"), places, strict=True)))
    skills = skill._replace(position=False, safety=False), skill._replace(safety=False), skill
    strokes = [choose_move(shot, each, seed=0).intended for each in skills]
    worths = {stroke: worth(shot, stroke, skill) for stroke in set(strokes)} if len(set(strokes)) > 1 else {}
    return [(worths[old], worths[new]) if old != new else None for old, new in pairwise(strokes)]


def foresight(pool, count):
    skill = Skill.by_average(THREE_CUSHION, 1)
    heading(f"Thinking ahead at an average of 1, in {count} random positions")
    found = list(pool.map(partial(changes, skill), cuehall.random_positions(count).tolist()))
    names = ("position play", f"safety, where no way has a chance of {POOR_CHANCE:.0%},")
    for name, column in zip(names, zip(*found, strict=True), strict=True):
        pairs = [pair for pair in column if pair]
        figure(f"{name} changes the shot in", f"{len(pairs) / count:.0%}")
        parts = ("its chance", "the chance of its next shot", "the other side's chance after a miss")
        for index, part in enumerate(parts if len(pairs) > 1 else ()):
            figure(
                f"  and there {part} by",
                "{:+.3f} ± {:.3f}".format(*mean_and_margin([(b - a)[index] for a, b in pairs])),
            )


PARTS = {"levels": (levels, 24), "foresight": (foresight, 250)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--scale", type=float, default=1, help="the share of the full sample to run")
    parser.add_argument("--processes", type=int, default=1, help="cores to use; only the times depend on it")
    arguments = parser.parse_args()
    print(machine())
    with ProcessPoolExecutor(arguments.processes, initializer=warm_up) as workers:
        for part, size in map(PARTS.get, arguments.only):
            part(workers, max(round(size * arguments.scale), 2))
