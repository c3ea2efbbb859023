"""The opponent and the coach in one-cushion, straight rail and four-ball, against their targets.

Intervals are 95%. No fit has seen these seeds. A full run takes about eight minutes of one core.
"""

import argparse
import time
from functools import cache
from math import exp, hypot

import numpy as np
from figures import figure, heading, machine
from self_play import GAMES, MATCH, average_of, match_sums, self_play

import cuehall
from cuehall.ai.aids.hint import hint, warm_up
from cuehall.ai.coach.player import Player
from cuehall.ai.opponent import Skill, choose_move
from cuehall.ai.solve import MOST_OPTIONS

POSITION_SCALES = {"straight_rail": 1.22, "four_ball": 0.97}
"""The multiples of the stroke error at which taking the likeliest point averages about 4."""


@cache
def measured(discipline, skill, size, seed):
    """The average from chances and from outcomes, each with its margin. Long runs need more shots."""
    matches = max(round(size * (5 + 4 * (skill.average if skill.position else 4) ** 0.5)), 3)
    seeds = ([seed, round(100 * skill.average), skill.position, match] for match in range(matches))
    sums = np.array([match_sums(discipline, skill, each) for each in seeds]).T
    return average_of(*sums[:2]), average_of(*sums[2:]), matches * MATCH


def text(value, margin):
    return f"{value:.2f} ({value * exp(-margin):.2f} to {value * exp(margin):.2f})"


def levels(discipline, size, seed):
    play = discipline.play
    for average in sorted({*play.averages, *play.levels.values()}):
        expected, made, shots = measured(discipline, Skill.by_average(discipline, average), size, seed)
        met = abs(expected[0] / average - 1) <= 0.15
        figure(
            f"asked for {average:g}: from the chances of {shots:,} shots", text(*expected), "within 15%", met
        )
        figure("  from their outcomes", text(*made))


def position(discipline, size, seed):
    if scale := POSITION_SCALES.get(discipline.name):
        skill = Skill(20, Player(scale))  # Its average only sets the number of shots.
        ahead, blind = (
            measured(discipline, skill._replace(position=each), size, seed)[0] for each in (True, False)
        )
        ratio = ahead[0] / blind[0]
        figure("taking the likeliest point", text(*blind), "about 4")
        figure("playing for the run, with the same error", text(*ahead))
        figure("  their ratio", text(ratio, hypot(ahead[1], blind[1])), "at least 1.7", ratio >= 1.7)


def times(discipline, size, seed):
    warm_up()
    skill = Skill.by_average(discipline, discipline.play.levels["medium"])
    shots = [turn.trials.shot for turn in self_play(discipline, skill, max(round(60 * size), 8), [seed])][::4]
    if "finishing" in discipline.conditions:
        shots += [cuehall.Shot(game=each.game, balls=each.balls, finishing=True) for each in shots[1:4]]
    works = {
        "a move": lambda shot: choose_move(shot, skill, seed=0),
        "a hint": lambda shot: hint(shot, None),
        "every way": lambda shot: shot.finishing or hint(shot, None, top=MOST_OPTIONS),
    }
    for name, work in works.items():
        seconds = []
        for shot in shots:
            start = time.process_time()
            work(shot)
            seconds.append(time.process_time() - start)
        both = f"{np.median(seconds):.3f} s, {max(seconds):.3f} s"
        figure(
            f"CPU time of {name} in {len(shots)} positions: median, most",
            both,
            "at most 1 s",
            max(seconds) <= 1,
        )


PARTS = {"position": position, "levels": levels, "times": times}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--scale", type=float, default=1, help="the share of the full sample to run")
    parser.add_argument("--seed", type=int, default=2, help="the fits begin their seeds with 1")
    arguments = parser.parse_args()
    print(machine())
    for game in map(GAMES.get, arguments.games):
        heading(game.slug)
        for part in map(PARTS.get, arguments.only):
            part(game, arguments.scale, arguments.seed)
