"""Choosing among outlines, and between the two ways in which a table can fill one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import numpy as np

from cuehall.camera.balls.cloth import Cloth
from cuehall.camera.balls.finding import find_balls
from cuehall.camera.images import Image, Picture
from cuehall.camera.marks import Pixel, centred, in_order
from cuehall.camera.reasons import CameraReason, Doubt, Unsure
from cuehall.camera.table.edges import Fitted, fit_edges
from cuehall.camera.table.outline import Outline, outlines
from cuehall.camera.table.rails import Rails, read_rails
from cuehall.camera.table.view import View
from cuehall.physics.structs import Floats
from cuehall.tables.geometry import CUSHION_WIDTH, Geometry
from cuehall.tables.pinhole import MOST_MISFIT, CameraFit, corners_of, fit_camera, round_the_table

MOST_TRIED = 5
RULED_OUT = 10 * MOST_MISFIT
"""In variances, for a rough outline or a user's marks, neither of which allows for the lens's bend."""
DECISIVE = 5.0
"""The logarithm of the odds at which one reading is taken without asking."""
PLAIN, SURE, LEAST = 1.2, 0.7, 0.25
"""Of a reading's `likeness`."""


class Setup(NamedTuple):
    """What the user knows better than the picture shows."""

    corners: Sequence[Pixel] | None = None
    """Of the cushions' noses, in any order."""
    long_first: bool = False
    """The first two corners are the ends of a long side, as they are in `Marks`."""
    turn: bool = False
    """Swap the long and the short side from what would be chosen."""


class FoundTable(NamedTuple):
    view: View
    has_pockets: bool
    doubts: list[Doubt]


class _Reading(NamedTuple):
    fitted: Fitted
    rails: Rails

    @property
    def likeness(self) -> float:
        """To a table, from 0 to 2. Any rectangle has backs, but only a table has noses and diamonds."""
        _, misfit, backs, _ = self.fitted
        own = self.fitted.nose_share + (self.rails.quarters + abs(self.rails.eighths)) / 20
        return float(min(backs.mean() / 0.8, backs.min() / 0.4, 1) * own * (misfit < 2 * MOST_MISFIT))

    @property
    def odds(self) -> float:
        """Their logarithm, apart from a constant that both readings share."""
        view, misfit, _, _ = self.fitted
        pockets = self.rails.middle_pockets * self.rails.has_pockets
        standing = min(CameraFit(0, view.lens).misfit_if_standing, 2)
        return (
            0.6 * self.rails.eighths + 1.2 * pockets + 3 * self.fitted.nose_share - misfit / 3 - standing / 2
        )


def find_table(picture: Picture, table: Geometry, setup: Setup) -> FoundTable:
    image = picture.image
    if setup.corners is None:
        readings = _from_the_cloth(image, table)
    else:
        readings = _from_marks(picture, table, setup.corners, long_first=setup.long_first)
    odds = [reading.odds for reading in readings]
    if len(odds) == 2 and abs(odds[0] - odds[1]) < 2 * DECISIVE:
        odds = [
            each + _ball_odds(image, reading.fitted.view)
            for each, reading in zip(odds, readings, strict=True)
        ]
    best = readings[int(np.argmax(odds))]
    view, doubts = best.fitted.view, []
    is_open = len(odds) == 2 and abs(odds[0] - odds[1]) < DECISIVE
    if setup.corners is None and best.likeness < SURE:
        if is_open:
            raise CameraReason.NO_TABLE_SEEN.error()
        doubts.append(Unsure.CORNERS.doubt())
    if setup.turn:
        others = [reading.fitted.view for reading in readings if reading is not best]
        view = others[0] if others else _turned(view)
    elif is_open:
        doubts.append(Unsure.LONG_SIDE.doubt())
    return FoundTable(view, best.rails.has_pockets, doubts)


def on_table(view: View, table: Geometry) -> View:
    """The same outline, taken for a table of another size."""
    marks = view.lens.sees(corners_of(view.table))
    lens = fit_camera(marks, corners_of(table), view.lens.bend).camera
    return replace(view, lens=lens, table=table, cushion=view.cushion * table.length / view.table.length)


def _from_the_cloth(image: Image, table: Geometry) -> list[_Reading]:
    best: list[_Reading] = []
    best_likeness, runs_out, tried = LEAST, False, list[Floats]()
    for outline in islice(outlines(image), 3 * MOST_TRIED):
        if outline.corners is None:
            runs_out |= not tried
        elif len(tried) < MOST_TRIED and not any(np.abs(outline.corners - old).max() < 3 for old in tried):
            tried.append(outline.corners)
            readings = _readings(image, outline, outline.corners, table)
            likeness = max((reading.likeness for reading in readings), default=0)
            if likeness > best_likeness:
                best, best_likeness = readings, likeness
            if likeness > PLAIN:
                break
    if not best or (runs_out and best_likeness < SURE):
        raise (CameraReason.TABLE_CUT_OFF if runs_out else CameraReason.NO_TABLE_SEEN).error()
    return best


def _readings(image: Image, outline: Outline, corners: Floats, table: Geometry) -> list[_Reading]:
    shape = image.shape[1], image.shape[0]
    marks = round_the_table(centred((corners + 0.5).tolist(), shape))
    if marks is None:
        return []
    fits = [fit_camera(_upright(np.roll(marks, n, axis=0)), corners_of(table, CUSHION_WIDTH)) for n in (0, 1)]
    readings = []
    for lens in (fit.camera for fit in fits if fit.misfit < RULED_OUT):
        fitted = [
            each for each in fit_edges(image, outline, View(lens, table, shape)) if np.isfinite(each.misfit)
        ]
        tried = [_Reading(each, read_rails(image, each.view)) for each in fitted]
        readings += sorted(tried, key=lambda reading: reading.likeness)[-1:]
    return readings


def _from_marks(
    picture: Picture, table: Geometry, corners: Sequence[Pixel], *, long_first: bool
) -> list[_Reading]:
    marks = in_order(centred(corners, picture.size), long_first=long_first)
    orders = [marks] if long_first else [_upright(np.roll(marks, n, axis=0)) for n in (0, 1)]
    readings = []
    for misfit, lens in (fit_camera(order, corners_of(table)) for order in orders):
        if misfit < RULED_OUT:
            view = View(lens, table, (picture.image.shape[1], picture.image.shape[0]))
            readings.append(_Reading(Fitted(view, misfit, np.ones(4), {}), read_rails(picture.image, view)))
    if not readings:
        raise CameraReason.CORNERS_IMPOSSIBLE.error()
    return readings


def _upright(marks: Floats) -> Floats:
    """Turned end for end if need be, so that whichever of x and y runs up the picture grows upward."""
    x, y = marks[1] + marks[2] - marks[0] - marks[3], marks[2] + marks[3] - marks[0] - marks[1]
    down = max(x[1] / np.hypot(*x), y[1] / np.hypot(*y), key=abs)
    return np.roll(marks, 2 * (down > 0), axis=0)


def _turned(view: View) -> View:
    corners = corners_of(view.table)
    marks = _upright(np.roll(view.lens.sees(corners), 1, axis=0))
    return replace(view, lens=fit_camera(marks, corners, view.lens.bend).camera)


def _ball_odds(image: Image, view: View) -> float:
    """In the wrong reading the balls would be half or twice as large as they look."""
    balls, scale = find_balls(image, Cloth(view).emptied(image))
    clear = sum(sorted((ball.score for ball in balls), reverse=True)[:3])
    return float(3 * clear * np.exp(-((np.log(scale) / 0.3) ** 2)))
