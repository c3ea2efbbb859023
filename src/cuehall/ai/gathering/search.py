"""The search for the stroke with the longest run: look widely, then breed the best in a few heats."""

from collections.abc import Callable
from math import cos, dist, radians

import numpy as np

from cuehall.ai.gathering.outlook import Outlook
from cuehall.ai.kernels import Records
from cuehall.ai.sampling import evenly, normal, unit_errors
from cuehall.ai.strokes import SQUIRT, between, fan_at
from cuehall.ai.trials import Trials
from cuehall.physics.structs import Flags, Floats

Wanted = Callable[[Records], Flags]
"""Which courses may stay in a race."""

SCOUTING = 0.3
"""The share of a move's trials."""
_ANYWHERE = 0.16
"""The share of scouting strokes that go in any direction. The rest go across the object balls."""
_SIDE_SPREAD, _USUAL_FOLLOW, _FOLLOW_SPREAD = 1.5, 0.3, 2.0
"""In tips."""
_ENOUGH, _WIDER = 12, 1.4
"""With fewer scoring strokes than the first, it looks again at four times as many, spread so much wider."""
_TRIALS_AN_ENTRANT = 30
_HEATS = ((0.3, 12), (0.3, 6), (0.28, 3))
"""Each heat's share of the trials, and the strokes that go on from it."""
_CHILDREN, _KEPT_CHILDREN = 12, 2
"""For each parent: those that are played exactly, and those that go on to meet errors."""
_STEPS = np.array([0.05, 0.18, 0.7, 0.7])
"""From parent to child: of the ball's thickness, of the speed's logarithm, and in tips."""
_LEAN = 1.5


def best_stroke(outlook: Outlook, budget: int, random: np.random.Generator) -> Floats | None:
    """None if nothing was found that scores."""
    found = scouted(outlook, round(SCOUTING * budget), random)
    return raced(outlook, found, round((1 - SCOUTING) * budget), random)[0] if len(found) else None


def scouted(outlook: Outlook, count: int, random: np.random.Generator) -> Floats:
    """The strokes that score, out of about so many. Those that are worth most with no error come first."""
    strokes = _scoring(outlook, _scouting_strokes(outlook.trials, count, 1, random))
    if len(strokes) < _ENOUGH:
        wider = _scouting_strokes(outlook.trials, 4 * count, _WIDER, random)
        strokes = _scoring(outlook, np.vstack([strokes, wider]))
    return strokes


def raced(
    outlook: Outlook, found: Floats, budget: int, random: np.random.Generator, wanted: Wanted | None = None
) -> Floats:
    """A few strokes, the best first. `found` is in the order of `scouted`, and all of it is wanted."""
    field = entrants(found, budget // _TRIALS_AN_ENTRANT, random)
    for heat, (share, kept) in enumerate(_HEATS, 1):
        courses = outlook.trials.courses(field)
        if wanted:
            stays = wanted(courses)
            field, courses = field[stays], courses[stays]
        errors = unit_errors(max(round(share * budget / len(field)), 4), random)
        worth, lean = outlook.with_errors(field, courses, errors)
        rows = np.argsort(-worth, kind="stable")[:kept]
        field = field[rows]
        if heat < len(_HEATS):
            field = np.vstack([field, _offspring(outlook, field + _LEAN * lean[rows], courses[rows], random)])
    return field


def entrants(found: Floats, count: int, random: np.random.Generator) -> Floats:
    """Half are the first. The rest are drawn by lot, since the best leave may come from a narrow stroke."""
    first = count // 2 + 1
    return np.vstack([found[:first], random.permutation(found[first:])[:first]])


def _scoring(outlook: Outlook, strokes: Floats) -> Floats:
    worth, endings = outlook.exactly(strokes)
    rows = np.flatnonzero(endings["scores"])
    if any(outlook.trials.only):
        rows = rows[outlook.trials.wanted(outlook.trials.courses(strokes[rows]))]
    return np.asarray(strokes[rows[np.argsort(-worth[rows], kind="stable")]])


def _offspring(outlook: Outlook, parents: Floats, courses: Records, random: np.random.Generator) -> Floats:
    """The parents where they score, and the best of their children."""
    trials, count = outlook.trials, _CHILDREN * len(parents)
    chosen = (len(parents) * random.random(count) ** 1.5).astype(np.intp)
    steps = _STEPS * random.standard_normal((count, 4)) * random.uniform(0.2, 1.3, (count, 1))
    steps[:, 0] = steps[:, 0] * courses["to_degrees"][chosen] + SQUIRT * steps[:, 2]
    steps[:, 1] *= parents[chosen, 1]
    # Good strokes lie in thin sheets, and the step from one of them to a near one runs along its sheet.
    across = between(parents[random.integers(len(parents), size=count)], parents[chosen])
    kin = (across[:, 0] != 0) & (abs(across[:, 0]) < 0.4 * courses["to_degrees"][chosen])
    steps[kin] = 0.4 * steps[kin] + (across * random.uniform(-0.5, 0.7, (count, 1)))[kin]
    children = _scoring(outlook, trials.playable(parents[chosen] + steps))
    centred = trials.playable(parents)
    return np.vstack([centred[trials.exactly(centred)["scores"]], children[: _KEPT_CHILDREN * len(parents)]])


def _scouting_strokes(trials: Trials, count: int, breadth: float, random: np.random.Generator) -> Floats:
    shot, play = trials.shot, trials.play
    way, *shares = evenly(count, 4, random).T
    power, side, follow = breadth * normal(np.array(shares))
    balls = [trials.only.first] if trials.only.first else trials.targets
    anywhere = 0 if trials.opening else _ANYWHERE * breadth**2
    apart = dist(*(shot.balls[ball] for ball in trials.discipline.targets(shot.position)))
    apart -= 4 * shot.geometry.radius  # So that both legs count only the gap between their balls.
    fans = [
        (*fan_at(shot, ball), dist(shot.balls[shot.cue_ball], shot.balls[ball]) + apart, 1 - anywhere)
        for ball in balls
    ]
    middle, edge, metres, share = np.array([*fans, (180, 180, 1.5, anywhere * len(balls))]).T
    ends = np.cumsum(share) / len(balls)
    fan = np.searchsorted(ends[:-1], way)
    across = 2 * (ends[fan] - way) * len(balls) / share[fan] - 1
    side, follow = _SIDE_SPREAD * side, _USUAL_FOLLOW + _FOLLOW_SPREAD * follow
    # The usual speed is for a way of a metre, and a ball's run grows with the square of its speed.
    speed = play.usual_speed * np.sqrt(metres[fan] + 0.05) * np.exp(play.speed_spread * power)
    aim = middle[fan] + np.minimum(1.05 * edge, 180)[fan] * across + SQUIRT * side
    return trials.playable(
        np.column_stack([aim, speed / cos(radians(min(trials.elevation, 60))), side, follow])
    )
