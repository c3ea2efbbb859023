"""The stroke that a player most likely meant, among those that differ from theirs in one or two parts.

Almost any part can be changed so that a miss scores. But players mean good strokes and make small mistakes,
so each stroke that scores is weighed by its chance, by how usual it is, and by how near it is.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from cuehall.ai.coach.player import Player
from cuehall.ai.coach.ranking import way_keys
from cuehall.ai.coach.rounding import round_strokes
from cuehall.ai.coach.survey import FOLLOW_SPREAD, SIDE_SPREAD, USUAL_FOLLOW
from cuehall.ai.diagnosis.mistakes import AIM, FOLLOW, PARTS, SIDE, SPEED, Changes
from cuehall.ai.sampling import evenly, unit_errors
from cuehall.ai.trials import Trials
from cuehall.aiming.notation import Notation, notation_of
from cuehall.carom.families import Numbers
from cuehall.physics.structs import Flags, Floats
from cuehall.shots.simulate import simulate

_CHANCE_POWER, _SPREAD, _UNUSUAL, _OTHER_WAY, _KISS = 4, 1.5, 0.06, 0.3, 0.55
"""Fitted on other positions than those of `benchmarks/diagnosis.py`."""
_REACH, _LEAST_OF_TWO = 3.0, 0.25
"""In usual mistakes: the largest change of a part, and the smallest that is worth naming beside another."""
_ONE_WILL_DO = 0.65
"""The share of the appeal of two changes that one change must have."""
_STEPS, _PAIRS, _TRIES, _MOST_TRIED = 60, 400, 128, 120
_DRIFT = 0.3
"""In usual mistakes: how far rounding may move a part that was right."""
_TOUCH = 0.85
"""What each figure that needs "a touch" more or less leaves of a stroke's appeal."""
_BREADTHS, _ROUNDING_KEEPS = (1, 3), 0.6
"""Rounding looks further off if it would keep less than this share of the chance."""


class Correction(NamedTuple):
    stroke: Floats
    parts: tuple[int, ...]
    """Those that it changes, the largest change first."""
    size: float
    """Of the change, in usual mistakes."""
    chance: float
    appeal: float
    """The chance, less for a kiss or for unusual english or speed."""


def ways_of(trials: Trials, strokes: Floats) -> Numbers:
    """In a gathering game only the first contact counts, as the second is often the ball that was missed."""
    courses = trials.courses(strokes)
    return np.asarray(courses["way"][:, 0]) if trials.play.gathers else way_keys(courses)


def correction_of(around: Changes, player: Player) -> Correction | None:
    """It changes two parts only where one will not do. None if no such stroke scores."""
    one = _likeliest(around, player, _single_changes())
    if one and one.appeal >= _ONE_WILL_DO:
        return one
    two = _likeliest(around, player, _double_changes())
    return one if one and (two is None or one.appeal >= _ONE_WILL_DO * two.appeal) else two


def rounded(around: Changes, player: Player, found: Correction) -> Floats | None:
    """In a coach's figures, with the same mistakes mended and the rest as near as can be to how it was."""
    trials, parts, best = around.trials, list(found.parts), None
    [way], wanted = ways_of(trials, found.stroke[None]), around.to(found.stroke)[0]
    for breadth in _BREADTHS:
        strokes, touches = round_strokes(trials, player, found.stroke[None], breadth)
        rows = np.flatnonzero(trials.exactly(strokes)["scores"])
        rows = rows[ways_of(trials, strokes[rows]) == way]
        changes = np.array([around.to(stroke)[0] for stroke in strokes[rows]]).reshape(-1, len(PARTS))
        mends = (changes[:, parts] * np.sign(wanted[parts]) > 0.01).all(axis=1)
        if mends.any():
            rows, drift = (
                rows[mends],
                np.square(np.delete(changes[mends], parts, axis=1) / _DRIFT).sum(axis=1),
            )
            chances = _chances(trials, player, strokes[rows])
            merits = _appeal(trials, strokes[rows], chances) * _TOUCH ** touches[rows] * np.exp(-drift)
            order = np.argsort(-merits, kind="stable").tolist()
            row = next((row for row in order if _reads_otherwise(around, strokes[rows[row]], parts)), None)
            if row is None:
                best = strokes[rows[order[0]]] if best is None else best
                continue
            best = strokes[rows[row]]
            if chances[row] >= _ROUNDING_KEEPS * found.chance:
                break
    return best


def _reads_otherwise(around: Changes, stroke: Floats, parts: list[int]) -> bool:
    """Whether its description differs from the miss's in each part. "Too thick" needs a thinner figure."""
    trials = around.trials
    one, other = (
        _figures(notation_of(simulate(trials.shot.with_stroke(trials.stroke_of(each)))))
        for each in (around.stroke, stroke)
    )
    return all(one[part] != other[part] for part in parts)


def _figures(written: Notation) -> tuple[object, ...]:
    """In the order of `PARTS`."""
    cut, tip = written.thickness, (written.tips, written.clock)
    aim = (cut.ball, cut.side, cut.named_share) if cut else [mark.diamonds for mark in written.cushions[:1]]
    return aim, written.named_lengths, tip, tip


def _single_changes() -> Floats:
    """The aim has finer steps, since the band that scores can be narrow."""
    lines = []
    for part, unit in enumerate(np.eye(len(PARTS))):
        steps = np.linspace(-_REACH, _REACH, _STEPS * (2 if part == AIM else 1) + 1)
        lines.append(steps[np.abs(steps) > 1e-9, None] * unit)
    return np.vstack(lines)


def _double_changes() -> Floats:
    """Small changes are sampled more closely."""
    shares = 2 * evenly(_PAIRS, 2, np.random.default_rng(0)) - 1
    sizes = np.sign(shares) * (_LEAST_OF_TWO + (_REACH - _LEAST_OF_TWO) * np.abs(shares) ** 1.5)
    return np.vstack([sizes @ np.eye(len(PARTS))[list(pair)] for pair in combinations(range(len(PARTS)), 2)])


def _likeliest(around: Changes, player: Player, changes: Floats) -> Correction | None:
    """The best stroke of the mistake whose strokes weigh most together."""
    trials, of_aim = around.trials, changes[:, AIM] != 0
    strokes = around.made(changes, keep_thickness=False)
    if around.cut:
        strokes = np.vstack([strokes, around.made(changes[~of_aim], keep_thickness=True)])
        changes = np.vstack([changes, changes[~of_aim]])
    strokes, scores = _played(trials, strokes)
    strokes, changes = strokes[scores], changes[scores]
    [way], ways = ways_of(trials, around.stroke[None]), ways_of(trials, strokes)
    nearness = np.exp(-0.5 * np.square(changes / _SPREAD).sum(axis=1)) * np.where(ways == way, 1, _OTHER_WAY)
    if not len(strokes):
        return None
    # Where many score, a glance picks those that are worth the full number of tries.
    if len(strokes) > _MOST_TRIED:
        glance = _chances(trials, player, strokes, _TRIES // 8)
        rows = np.argsort(-nearness * _appeal(trials, strokes, glance + 0.1) ** _CHANCE_POWER)[:_MOST_TRIED]
        strokes, changes, nearness = strokes[rows], changes[rows], nearness[rows]
    chances = _chances(trials, player, strokes)
    appeal = _appeal(trials, strokes, chances)
    weights = nearness * appeal**_CHANCE_POWER
    # Each part was sampled twice as often if it has finer steps, or was tried in both manners.
    shares = weights * np.where((changes[:, AIM] != 0) | bool(around.cut), 0.5, 1)
    mistakes = np.unique(np.sign(changes), axis=0, return_inverse=True)[1].ravel()
    best = int(np.argmax(weights * (mistakes == np.bincount(mistakes, shares).argmax())))
    sizes = np.abs(changes[best])
    parts = tuple(int(part) for part in np.argsort(-sizes) if sizes[part])
    return Correction(strokes[best], parts, float(np.linalg.norm(sizes)), chances[best], appeal[best])


def _played(trials: Trials, strokes: Floats) -> tuple[Floats, Flags]:
    """The strokes as they are written down, and which of them are within the game's limits and score."""
    playable = trials.playable(strokes)
    within = np.abs(playable - strokes)[:, SPEED:].max(axis=1) < 0.02
    return playable, within & trials.exactly(playable)["scores"]


def _chances(trials: Trials, player: Player, strokes: Floats, tries: int = _TRIES) -> Floats:
    errors = unit_errors(tries, np.random.default_rng(0))
    return np.asarray(player.tries(trials, strokes, errors)["points"] / tries)


def _appeal(trials: Trials, strokes: Floats, chances: Floats) -> Floats:
    play = trials.play
    unusual = (
        (np.log(strokes[:, SPEED] / play.usual_speed) / play.speed_spread) ** 2
        + (strokes[:, SIDE] / SIDE_SPREAD) ** 2
        + ((strokes[:, FOLLOW] - USUAL_FOLLOW) / FOLLOW_SPREAD) ** 2
    )
    clean = np.where(trials.courses(strokes)["kiss"], _KISS, 1)
    return np.asarray((chances + 0.002) * clean * np.exp(-_UNUSUAL * unusual))
