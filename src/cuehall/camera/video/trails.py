"""From what was followed between two quiet moments to one shot's track."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cuehall.camera.balls.naming import name_balls
from cuehall.camera.images import lengths
from cuehall.camera.marks import legal
from cuehall.camera.reasons import Doubt, Unsure
from cuehall.camera.table.view import View
from cuehall.camera.video.following import Followed
from cuehall.disciplines.discipline import Discipline
from cuehall.physics.structs import Floats
from cuehall.tracking.trail import MOVED, Trail, first_to_move

LEAD = 0.3
"""Seconds of a track before its stroke."""
LEAST_SAMPLES, LEAST_WAY = 5, 0.06
"""Of the cue ball in motion, and the metres that it goes."""
RESTING_GAP = 1.0
"""Seconds between samples of a resting ball. More would make any fit look closer than it is."""


class Trails(NamedTuple):
    rows: dict[str, Floats]
    """Each ball's t, x and y, in the video's time. The first row is where it lay."""
    cue: str
    struck: float
    """When the cue ball was last seen at rest."""
    doubts: list[Doubt]


def departure(view: View, rows: Floats) -> int | None:
    """The index of the first sample of a ball that has left its place for good."""
    pixels = view.pixels(rows[:, 1:], view.table.radius)
    away = (lengths(rows[:, 1:] - rows[0, 1:]) > MOVED / 2) & (lengths(pixels - pixels[0]) > 1.2)
    far = (lengths(rows[:, 1:] - rows[0, 1:]) > MOVED) & (lengths(pixels - pixels[0]) > 2.5)
    if far.sum() < 2:
        return None
    # Something that passes in front may shift a resting ball's outline, but not by a whole width.
    clear = np.flatnonzero(lengths(rows[:, 1:] - rows[0, 1:]) > 2 * view.table.radius)
    surely = clear[0] if len(clear) >= 2 else len(rows) - 1
    return int(np.flatnonzero(~away[:surely])[-1]) + 1 if far[surely] else None


def trails_of(
    view: View, balls: list[Followed], discipline: Discipline, lost: list[Followed]
) -> Trails | None:
    """None if no cue ball was struck, as when balls are placed by hand."""
    rows = [_cleaned(np.array([row for row in ball.samples if row[0] not in ball.rough])) for ball in balls]
    departures = [departure(view, each) for each in rows]
    rolling = {
        n: each for n, each in enumerate(rows) if (first := departures[n]) and _is_struck(each[first - 1 :])
    }
    if not rolling:
        return None
    # What rolled is a ball, and what vanished from where it lay may have been a hand.
    scores = [
        1.0 if n in rolling else ball.score - 0.4 * (ball in lost and departures[n] is None)
        for n, ball in enumerate(balls)
    ]
    names, unclear = name_balls([ball.face for ball in balls], scores, discipline.balls)
    cues = {names[n]: n for n in rolling if names.get(n) in discipline.cue_balls}
    if not cues:
        return None
    held = {n: _held_until(rows[n], departures[n]) for n in names}
    outsets = {name: held[n][(departure(view, held[n]) or 1) - 1 :] for name, n in cues.items()}
    cue = _first_struck(outsets, view.table.radius)
    struck = float(outsets[cue][0, 0])

    named = {}
    for n, name in sorted(names.items(), key=lambda each: discipline.balls.index(each[1])):
        # What was gone before the stroke was a hand, or a ball that a hand took.
        if not (balls[n] in lost and rows[n][-1, 0] < struck - LEAD and departures[n] is None):
            named[name] = _from(held[n], max(struck - LEAD, rows[cues[cue]][0, 0]), struck)
    for name, place in legal(view.table, {name: each[0, 1:] for name, each in named.items()}).items():
        each = named[name]
        each[(each[:, 1:] == each[0, 1:]).all(axis=1), 1:] = place

    missing = [
        name
        for n, name in names.items()
        if balls[n] in lost and name in named and not as_trail(named[name]).ends_in_pocket(view.table, np.inf)
    ]
    late = [name for n, name in names.items() if rows[n][0, 0] > struck and departures[n] in (1, 2, 3)]
    doubts = [] if balls[cues[cue]].has_lain else [Unsure.BEGUN.doubt()]
    for unsure, which in (
        (
            Unsure.BALLS_MISSING,
            [] if discipline.pockets_balls else [b for b in discipline.balls if b not in named],
        ),
        (Unsure.BALL_NAMES, [name for name in unclear if name in named]),
        (Unsure.BALLS_LATE, late),
        (Unsure.BALLS_LOST, missing),
    ):
        if which:
            doubts.append(unsure.doubt(balls=", ".join(which)))
    return Trails(named, cue, struck, doubts)


def as_trail(rows: Floats) -> Trail:
    t, x, y = rows.round(4).T.tolist()
    return Trail(t=t, x=x, y=y)


def _first_struck(outsets: dict[str, Floats], radius: float) -> str:
    """Each ball's rows begin with its last at rest. Where they leave the order open, the directions tell."""
    first_seen = min(rows[1, 0] for rows in outsets.values())
    together = {
        name: as_trail(np.column_stack([np.arange(len(rows)), rows[:, 1:]]))
        for name, rows in outsets.items()
        if rows[0, 0] < first_seen
    }
    return first_to_move(together, radius)


def _cleaned(rows: Floats) -> Floats:
    """Without brief sightings, or a sample that no ball could have gone to and come back from."""
    if len(rows) < 9:
        return rows
    gaps, steps = np.diff(rows[:, 0]), lengths(np.diff(rows[:, 1:], axis=0))
    breaks = (gaps > max(0.25, 2.5 * float(np.median(gaps)))) | (steps > 0.3 + 3 * np.append(steps[1:], 0))
    runs = np.append(0, np.cumsum(breaks))
    rows = rows.compress((np.bincount(runs)[runs] > 3) | (runs == 0), axis=0)
    if len(rows) < 9:
        return rows
    for _ in range(3):
        speeds = lengths(np.diff(rows[:, 1:], axis=0)) / np.diff(rows[:, 0])
        usual = np.median(sliding_window_view(np.pad(speeds, 3, mode="reflect"), 7), axis=1)
        jumps = (speeds - 3 * usual) * np.diff(rows[:, 0]) > 0.04
        rows = rows[~np.pad(jumps[:-1] & jumps[1:], 1)]
    return rows


def _is_struck(rows: Floats) -> bool:
    """A struck ball is fastest as it sets off, and is seen for most of its way. A carried one is neither."""
    steps, gaps = lengths(np.diff(rows[:, 1:], axis=0)), np.diff(rows[:, 0])
    moving = steps > 0.03 * gaps
    if moving.sum() < LEAST_SAMPLES or lengths(rows[:, 1:] - rows[0, 1:]).max() < LEAST_WAY:
        return False
    seen = gaps < max(0.25, 1.5 * float(np.median(gaps)))
    if steps[seen].sum() < 0.5 * steps.sum() or steps.max() > 0.8 * steps.sum():
        return False
    way = np.append(0, np.cumsum(steps[1:]))
    first, second, last = np.diff(np.interp(np.array([0.02, 0.32, 0.62, 0.92]) * way[-1], way, rows[1:, 0]))
    return bool(first < 1.3 * second and first < last)


def _held_until(rows: Floats, departure: int | None) -> Floats:
    """With every sample before the departure at the place where the ball lay."""
    held = rows.copy()
    held[:departure, 1:] = np.median(rows[:departure, 1:], axis=0)
    if departure is None or len(ahead := rows[departure : departure + 3]) < 3:
        return held
    # From far off, a ball looks unmoved for a frame or two after it has set off.
    speed = lengths(ahead[-1, 1:] - ahead[0, 1:]) / (ahead[-1, 0] - ahead[0, 0])
    left = ahead[0, 0] - min(lengths(ahead[0, 1:] - held[0, 1:]) / (speed + 1e-6), 0.3)
    return np.vstack([held[: max(held[:, 0].searchsorted(left), 1)], held[departure:]])


def _from(rows: Floats, start: float, struck: float) -> Floats:
    """The rows of the shot, with few at rest. A ball that was hidden until later lay there all along."""
    rows = np.vstack([[start, *rows[0, 1:]], rows[rows[:, 0] > start + 1e-3]])
    same = (np.diff(rows[:, 1:], axis=0) == 0).all(axis=1)
    is_due = np.diff((rows[:, 0] - struck) // RESTING_GAP)[:-1] > 0
    return rows.compress(~np.pad(same[:-1] & same[1:] & ~is_due, 1)[: len(rows)], axis=0)
