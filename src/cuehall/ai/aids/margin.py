"""The picture of a stroke's margin.

It moves the stroke as the player's controls do: on a ball, a change of english keeps the thickness.
"""

from collections.abc import Sequence
from math import hypot

from cuehall.ai.strokes import rows_of, stroke_in
from cuehall.ai.trials import Trials
from cuehall.aiming.changes import POINT
from cuehall.aiming.thickness import AimSolver, Cut
from cuehall.messages import Message
from cuehall.physics.strike import MAX_TIPS
from cuehall.shots.shot import LEEWAY, Shot, Stroke

_COLUMNS, _ROWS = range(12, -13, -1), range(8, -9, -1)
_COLUMN_THICKNESS, _COLUMN_DEGREES, _ROW_TIPS = 2 * POINT, 0.25, 0.25


class MarginColumn(Message):
    cut: Cut | None
    """Its thickness; None if the stroke meets no ball first, or the column is off the ball's edge."""
    turn: float | None
    """If the stroke meets no ball first: degrees to the left of the present aim."""


class Margin(Message):
    """A grid with the present stroke in its middle cell. Power, follow and elevation do not vary."""

    columns: list[MarginColumn]
    """From the aim that is furthest to the left to the one furthest to the right."""
    sides: list[float]
    """Each row's side english in tips, from right english down to left."""
    aims: list[list[float | None]]
    """By row and column: the aim that gives that cell; None where it cannot be played."""
    scores: list[list[bool]]


class _Surroundings:
    def __init__(self, shot: Shot) -> None:
        self.stroke = stroke_in(shot)
        self._trials = Trials(shot, elevation=self.stroke.elevation)
        self._solver = AimSolver(shot)
        self.cut = self._solver.cut(self.stroke)

    def cut_moved(self, to_the_left: float) -> Cut | None:
        offset = self.cut.offset + to_the_left if self.cut else 1.0
        return Cut.at(self.cut.ball, offset) if self.cut and abs(offset) < 1 else None

    def varied(self, cut: Cut | None, **changes: float) -> Stroke | None:
        """The stroke with these changes, aimed for the cut if it is on a ball; None if that cannot be."""
        stroke = self.stroke.model_copy(update=changes)
        if hypot(stroke.side, stroke.follow) > MAX_TIPS * LEEWAY:
            return None
        if self.cut is None or (stroke, cut) == (self.stroke, self.cut):
            return stroke
        return self._solver.aimed(stroke, cut) if cut else None

    def score(self, strokes: Sequence[Stroke | None]) -> list[bool]:
        scores = iter(self._trials.exactly(rows_of(*filter(None, strokes)))["scores"].tolist())
        return [stroke is not None and next(scores) for stroke in strokes]


def margin_of(shot: Shot) -> Margin:
    """Which thicknesses and english around those of the shot's stroke score."""
    around = _Surroundings(shot)
    stroke = around.stroke
    columns = [
        MarginColumn(cut=around.cut_moved(step * _COLUMN_THICKNESS) if step else around.cut, turn=None)
        if around.cut
        else MarginColumn(cut=None, turn=step * _COLUMN_DEGREES)
        for step in _COLUMNS
    ]
    sides = [stroke.side + step * _ROW_TIPS for step in _ROWS]
    grid = [
        [around.varied(column.cut, side=side, aim=stroke.aim + (column.turn or 0)) for column in columns]
        for side in sides
    ]
    return Margin(
        columns=columns,
        sides=sides,
        aims=[[cell.aim if cell else None for cell in row] for row in grid],
        scores=[around.score(row) for row in grid],
    )
