"""Finding the best strokes in a pool position: many are tried a little, and the better ones more and more."""

from typing import NamedTuple

import numpy as np

from cuehall.ai.pool.candidates import AIM, BALL, CHANCE, COLUMNS, FOLLOW, POCKET, SIDE, SPEED, SQUIRT, X, Y
from cuehall.ai.pool.kernels import (
    END_X,
    END_Y,
    FIRST_FAIR,
    FIRST_SCORES,
    FOLLOW_UP_COST,
    LEAN,
    SCORING,
    VALUE,
)
from cuehall.ai.pool.trials import PoolTrials
from cuehall.ai.sampling import evenly
from cuehall.physics.state import NOTHING
from cuehall.physics.structs import Flags, Floats

GOOD_POT = 0.85
"""If the best direct pot is less likely than this, banks, caroms and kicks are searched too."""
POOR_POT = 0.6
"""If the best shot of any kind is less likely than this, safeties are weighed against it."""
CELL = 0.2
"""m. Two strokes for one pot are the same plan if they leave the cue ball in the same square of this side."""
BREAK_COST = 15
"""In trials of another shot."""


class Plan(NamedTuple):
    row: Floats
    """A candidate."""
    value: float
    """The chance of winning the rack."""
    chance: float
    scores: bool
    """When played exactly."""


def search(trials: PoolTrials, budget: int, random: np.random.Generator, top: int = 1) -> list[Plan]:
    """Different plans, the best first. Each is fair when played exactly. It costs about `budget` trials."""
    shot, style = trials.shot, trials.style
    if not trials.targets:
        return []
    if shot.opening:
        return _breaks(trials, budget // BREAK_COST, random, top)
    pots: list[Plan] = []
    if not (shot.push_out or shot.safety):
        rows = trials.pots(budget // 14, random)
        figures = trials.exactly(rows)
        pots = _narrowed(trials, rows, figures, figures[:, VALUE] * rows[:, CHANCE], budget, random, top)
    safeties: list[Plan] = []
    if _best_chance(pots) < GOOD_POT:
        rows = _scattered(trials, budget // 4, random, kicks=_best_chance(pots) < POOR_POT)
        figures = trials.exactly(rows)
        # How sure such a shot is shows only under errors, so the softer ones are tried first.
        pots += _narrowed(
            trials, rows, figures, figures[:, VALUE] - 0.03 * rows[:, SPEED], budget // 2, random, top
        )
        if not pots or (style.safeties and _best_chance(pots) < POOR_POT):
            merits = figures[:, VALUE] - 0.02 * rows[:, SPEED]
            safeties = _narrowed(trials, rows, figures, merits, budget // 2, random, top, scoring=False)
    pots = sorted(pots, key=lambda plan: -plan.value)[: _finalists(budget, top)]
    if style.looks_further and len(pots) > 1:
        tries = max(round(0.4 * budget / (len(pots) * FOLLOW_UP_COST)), 2)
        gains = trials.gains(np.array([plan.row for plan in pots]), tries, random).tolist()
        pots = [plan._replace(value=plan.value + gain) for plan, gain in zip(pots, gains, strict=True)]
    return sorted(pots + safeties, key=lambda plan: -plan.value)[:top]


def _best_chance(plans: list[Plan]) -> float:
    return max((plan.chance for plan in plans), default=0.0)


def _finalists(budget: int, top: int) -> int:
    return max(round(budget**0.5 / 13), top)


def _narrowed(
    trials: PoolTrials,
    rows: Floats,
    figures: Floats,
    merits: Floats,
    budget: int,
    random: np.random.Generator,
    top: int,
    *,
    scoring: bool = True,
) -> list[Plan]:
    """The best of the rows that score when played exactly, or else of those that are fair and do not."""

    def as_wanted(figures: Floats) -> Flags:
        return np.asarray((figures[:, FIRST_FAIR] > 0) & (figures[:, FIRST_SCORES] == scoring))

    def best(count: int, *, distinct: bool = False) -> Floats:
        order = np.argsort(-merits, kind="stable")
        order = order[as_wanted(figures)[order]]
        if distinct:
            ends = figures[order][:, [END_X, END_Y]] // CELL
            keys = np.column_stack([rows[order][:, [BALL, POCKET]], ends])
            order = order[np.sort(np.unique(keys, axis=0, return_index=True)[1])]
        return np.column_stack([rows, figures])[order[:count]]

    if not as_wanted(figures).any():
        return []
    finalists = _finalists(budget, top)
    for count, distinct in (
        (max(budget // 80, 2 * top), False),
        (max(budget // 320, top), False),
        (finalists, True),
    ):
        kept = best(count, distinct=distinct)
        rows = _varied(trials, kept, random) if distinct else kept[:, :COLUMNS].copy()
        figures = trials.tried(rows, min(budget // (10 * len(rows)) + 4, 200), random)
        merits = figures[:, VALUE]
    rows = best(finalists, distinct=True)[:, :COLUMNS].copy()
    figures = trials.tried(rows, min(budget // (8 * len(rows)) + 8, 600), random)
    return _plans(rows, figures)


def _plans(rows: Floats, figures: Floats) -> list[Plan]:
    return [
        Plan(row, float(each[VALUE]), float(each[SCORING]), bool(each[FIRST_SCORES]))
        for row, each in zip(rows, figures, strict=True)
    ]


def _varied(trials: PoolTrials, kept: Floats, random: np.random.Generator) -> Floats:
    """Each row as it is, and turned to the middle of its margin with small changes of speed and english."""
    rows, figures, copies = kept[:, :COLUMNS], kept[:, COLUMNS:], 5
    varied = rows.repeat(copies, axis=0)
    speed, side, follow = random.standard_normal((3, len(varied))) * (np.arange(len(varied)) % copies > 0)
    lean = figures[:, LEAN] / np.maximum(figures[:, SCORING], 1e-9)
    varied[:, AIM] += lean.repeat(copies) + SQUIRT * 0.2 * side
    varied[:, SPEED] *= np.exp(0.06 * speed)
    varied[:, SIDE] += 0.2 * side
    varied[:, FOLLOW] += 0.3 * follow
    return np.vstack([rows, trials.playable(varied)])


def _scattered(trials: PoolTrials, count: int, random: np.random.Generator, *, kicks: bool) -> Floats:
    """Strokes at every part of the legal balls and, with `kicks`, half of them in any direction."""
    shot, table, places = trials.shot, trials.shot.geometry, trials.setup.positions
    across, power, tips, turn, around, away, which, kind = evenly(count, 8, random).T
    balls = places[np.array(trials.targets)[(which * len(trials.targets)).astype(np.intp)]]
    rows = np.zeros((count, COLUMNS))
    rows[:, [X, Y]], rows[:, BALL] = places[0], NOTHING
    if trials.up_to is not None and trials.up_to < table.length:
        rows[:, X], rows[:, Y] = trials.up_to * (1 - away**2), table.width * around
    elif trials.up_to is not None:
        way = np.column_stack([np.cos(2 * np.pi * around), np.sin(2 * np.pi * around)])
        rows[:, [X, Y]] = balls + way * (4 * table.radius + 0.25 * away**2)[:, None]
    to_x, to_y = (balls - rows[:, [X, Y]]).T
    edge = np.arcsin(np.minimum(2 * table.radius / np.maximum(np.hypot(to_x, to_y), 1e-9), 1))
    anywhere = (kind < 0.5) & (kicks and trials.up_to != table.length) | shot.push_out
    aims = np.where(anywhere, 2 * np.pi * across, np.arctan2(to_y, to_x) + edge * (2 * across - 1))
    rows[:, SPEED] = 0.2 * 10**power if shot.push_out else np.where(anywhere, 1.2 * 4**power, 0.5 * 10**power)
    rows[:, SIDE] = 0.7 * trials.style.tips * np.sqrt(tips) * np.cos(2 * np.pi * turn)
    rows[:, FOLLOW] = 0.9 * trials.style.tips * np.sqrt(tips) * np.sin(2 * np.pi * turn)
    rows[:, AIM] = np.degrees(aims) + SQUIRT * rows[:, SIDE]
    return trials.playable(rows)


def _breaks(trials: PoolTrials, budget: int, random: np.random.Generator, top: int) -> list[Plan]:
    """Hard and nearly full on the nearest legal ball."""
    places, hardest = trials.setup.positions, trials.power[1]
    to_x, to_y = min((places[ball] - places[0] for ball in trials.targets), key=lambda way: np.hypot(*way))
    across, power, follow = evenly(max(budget // 10, 8 * top), 3, random).T
    rows = np.zeros((len(across), COLUMNS))
    rows[:, [X, Y]], rows[:, BALL] = places[0], NOTHING
    off_centre = trials.shot.geometry.radius * (across - 0.5) / np.hypot(to_x, to_y)
    rows[:, AIM] = np.degrees(np.arctan2(to_y, to_x) + off_centre)
    rows[:, SPEED], rows[:, FOLLOW] = hardest * (0.75 + 0.25 * power), 2 * follow - 1.5
    figures = trials.exactly(trials.playable(rows))
    order = np.lexsort((-figures[:, VALUE], -figures[:, FIRST_SCORES]))
    rows = rows[order[figures[order, FIRST_FAIR] > 0][: max(top, 6)]]
    plans = _plans(rows, trials.tried(rows, budget // 8, random))
    return sorted(plans, key=lambda plan: (not plan.scores, -plan.value))[:top]
