"""The pool AI's strength, and the averages of its levels.

python benchmarks/pool.py [ghost] [eight] [levels] [--racks N] [--seconds S] [--first-seed N]
"""

import argparse
import time

import numpy as np
from figures import figure, heading, machine, mean_and_margin, share_interval

import cuehall
from cuehall.ai.pool.opponent import PoolSkill, choose_command, with_error
from cuehall.ai.pool.options import TRIALS_A_SECOND
from cuehall.ai.pool.trials import PoolError, Style
from cuehall.disciplines.pool.spots import spotted
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.game.rules import CommandContext
from cuehall.match import moves
from cuehall.match.rules import Matches
from cuehall.match.state import Match
from cuehall.match.terms import Terms
from cuehall.tables.constants import physics_for

DEVIATIONS = {"aim": 0.125, "speed": 0.075, "side": 0.125, "follow": 0.125}
ERROR = PoolError(tuple(DEVIATIONS.values()))


def share(what, count, total, target=None):
    low, high = share_interval(count, total)
    value = f"{count / total:.1%} ({low:.1%} to {high:.1%})"
    figure(
        f"{what}, of {total}", value, f"{target:.0%}" if target else "", target and count / total >= target
    )


def timing(times):
    value = f"{np.mean(times):.2f} s, at most {max(times):.2f} s"
    figure("one core's time for a shot", value, "1 s", max(times) <= 1)


def runs_out(seed, seconds, times):
    """Break straight at 9 m/s, take ball in hand, and pocket the 9 with no miss or foul."""
    random = np.random.default_rng(seed)

    def play(shot):
        return cuehall.simulate(shot.with_stroke(with_error(shot.stroke, ERROR, (0.01, 15), random)))

    result = play(cuehall.rack("nine_ball", seed).with_stroke(cuehall.Stroke(aim=0, speed=9)))
    while not result.verdict.wins:
        in_hand, balls = result.shot.opening, result.final
        if not (in_hand or result.verdict.scores):
            return False
        balls = balls if "9" in balls else spotted(result.shot.geometry, balls, "9")
        shot, began = cuehall.Shot(game="nine_ball", balls=balls, in_hand=in_hand), time.process_time()
        options = cuehall.solve(shot, top=1, seconds=seconds, seed=seed, error=DEVIATIONS, run_out=True)
        times.append(time.process_time() - began)
        if not options:
            return False
        result = play(options[0].played_from(shot))
    return True


def rack_between(game, skills, seed, times):
    """The finished match, which side 0 breaks. `times` has a list for each side."""
    rules, random = Matches(DISCIPLINES[game], physics_for("pool")), np.random.default_rng(seed)
    context = CommandContext("both", 0.0, seed)
    match = rules.apply(None, rules.open(Terms(), context))
    while not match.over:
        began = time.process_time()
        command = choose_command(match, skills[match.side], seed=int(random.integers(2**32)))
        times[match.side].append(time.process_time() - began)
        [event] = rules.decide(match, command, context)
        match = rules.apply(match, event)
    return match


def ghost(seeds, seconds):
    heading("Nine-ball against the ghost")
    times = []
    share("racks run out", sum(runs_out(seed, seconds, times) for seed in seeds), len(seeds), 0.9)
    timing(times)


def eight(seeds, seconds):
    heading("Eight-ball against itself without look-ahead and safeties; the two take turns to break")
    full = PoolSkill(ERROR, Style(), round(seconds * TRIALS_A_SECOND))
    plain = full._replace(style=Style(position=False, looks_further=False, safeties=False))
    wins, runs, times = [], [], []
    for seed in seeds:
        side, order = seed % 2, -1 if seed % 2 else 1
        match = rack_between("eight_ball", (full, plain)[::order], seed, (times, [])[::order])
        wins.append(match.winner == side)
        if side == 0:
            runs.append(match.winner == 0 and match.sheet.tallies[1].shots == 0)
    share("racks won", sum(wins), len(wins), 0.65)
    share("breaks that it ran out", sum(runs), len(runs))
    timing(times)


def balls_run(discipline, skill, seed):
    """The pots in a row of a player who takes ball in hand after a break, with no opponent."""
    random, shot = np.random.default_rng(seed), cuehall.rack(discipline.name, seed)
    broken = cuehall.simulate(shot.with_stroke(cuehall.Stroke(aim=0, speed=9)))
    balls = (
        spotted(shot.geometry, broken.final, discipline.last)
        if discipline.last in broken.pocketed
        else broken.final
    )
    position = cuehall.Shot(game=discipline.name, balls=balls, in_hand=True).position
    match, run = Match(Terms(), shot.physics, ("one", "one"), position), 0
    skill = skill._replace(style=skill.style._replace(alone=True, safeties=False))
    while match.side == 0 and not match.over:
        command = choose_command(match, skill, seed=int(random.integers(2**32)))
        played, _ = moves.shoot(match, command, CommandContext("one", 0.0, seed))
        match, run = match.after(played), run + played.outcome.scores
    return run


def levels(seeds, _seconds):
    heading("Pots in a row from ball in hand after a break, at each scale of the stroke error")
    for discipline in (each for each in DISCIPLINES.values() if each.pockets_balls):
        for average, scale in discipline.play.error_scales.items():
            run, margin = mean_and_margin(
                [balls_run(discipline, PoolSkill.at_scale(scale), seed) for seed in seeds]
            )
            met = abs(run / average - 1) <= 0.15
            figure(
                f"{discipline.slug} at scale {scale:g}",
                f"{run:.2f} ± {margin:.2f}",
                f"{average:g} ± 15%",
                met,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=["ghost", "eight", "levels"])
    parser.add_argument("--racks", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=0.4)
    parser.add_argument(
        "--first-seed", type=int, default=10_000, help="The AI was tuned on seeds below 1,000."
    )
    asked = parser.parse_args()
    print(machine())
    runs_out(0, 0.01, [])  # It compiles the search.
    for part in asked.parts:
        {"ghost": ghost, "eight": eight, "levels": levels}[part](
            range(asked.first_seed, asked.first_seed + asked.racks), asked.seconds
        )
