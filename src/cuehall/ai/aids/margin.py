"""What lies around a stroke: the picture of its margin, and the smallest change that would have scored.

Both move the stroke as the player's controls do: on a ball, a change of english or power keeps the thickness.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from math import hypot
from typing import Literal

from cuehall.ai.coach.ranking import way_keys
from cuehall.ai.solve import chance
from cuehall.ai.strokes import rows_of, stroke_in
from cuehall.ai.trials import Trials
from cuehall.aiming.changes import POINT
from cuehall.aiming.thickness import AimSolver, Cut
from cuehall.messages import Message
from cuehall.physics.state import NOTHING
from cuehall.physics.strike import MAX_TIPS
from cuehall.shots.shot import LEEWAY, Shot, Stroke

_COLUMNS, _ROWS = range(12, -13, -1), range(8, -9, -1)
_COLUMN_THICKNESS, _COLUMN_DEGREES, _ROW_TIPS = 2 * POINT, 0.25, 0.25

_NEAR = 15
"""Steps. A miss that no change this small would have saved is not a near one."""
_SLIGHT = 3
"""Steps. A stroke this close is the one that the player meant, even if the miss met other things first."""
_LEAST_CHANCE, _LEAST_CHANCE_IF_SLIGHT = 0.05, 0.01
"""A stroke that a club player makes less often is a fluke. The coach's own ways go down to about 0.02."""
_JUST_PAST = 0.5
"""Degrees."""
_STEP_DEGREES, _STEP_TIPS, _STEP_POWER = 0.1, 0.1, 0.02

Change = Literal[
    "thinner", "thicker", "aim_left", "aim_right", "left", "right", "follow", "draw", "harder", "softer"
]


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


class Remedy(Message):
    change: Change
    """`left`, `right`, `follow` and `draw` move the tip that way."""
    amount: float
    """Points of thickness, degrees of aim, tips, or per cent of the power."""
    stroke: Stroke
    """With the change made. It scores."""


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
        softest, hardest = self._trials.discipline.power
        if "speed" in changes and not softest <= stroke.speed <= hardest:
            return None
        if self.cut is None or (stroke, cut) == (self.stroke, self.cut):
            return stroke
        return self._solver.aimed(stroke, cut) if cut else None

    @cached_property
    def edge(self) -> Cut | None:
        """The side of a ball that a stroke which meets none first only just passes."""
        turned = (self.varied(None, aim=self.stroke.aim + way * _JUST_PAST) for way in (1, -1))
        return next(filter(None, (self._solver.cut(stroke) for stroke in turned if stroke)), None)

    def onto_the_edge(self, thickness: float) -> Stroke | None:
        cut = self.edge and self.edge.model_copy(update={"thickness": thickness})
        return self._solver.aimed(self.stroke, cut) if cut else None

    def score(self, strokes: Sequence[Stroke | None]) -> list[bool]:
        scores = iter(self._trials.exactly(rows_of(*filter(None, strokes)))["scores"].tolist())
        return [stroke is not None and next(scores) for stroke in strokes]

    def keeps_the_way(self, stroke: Stroke) -> bool:
        courses = self._trials.courses(rows_of(self.stroke, stroke))
        if self._trials.play.gathers:  # The point's second contact is often the ball that was missed.
            return int(courses["way"][0, 0]) in (NOTHING, courses["way"][1, 0])
        way, mended = way_keys(courses)
        return bool(way == mended)

    def has_kiss(self, stroke: Stroke) -> bool:
        return bool(self._trials.courses(rows_of(stroke))["kiss"][0])

    def chance_of(self, stroke: Stroke) -> float:
        return chance(self._trials.shot.with_stroke(stroke))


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


def remedy_for(shot: Shot) -> Remedy | None:
    """The smallest change of one thing that makes the shot's stroke score by its way; None if none does."""
    around = _Surroundings(shot)
    if around.score([around.stroke])[0]:
        return None
    slight = _scoring(around, range(1, _SLIGHT + 1), _LEAST_CHANCE_IF_SLIGHT)
    larger = _scoring(around, range(_SLIGHT + 1, _NEAR + 1), _LEAST_CHANCE)
    by_the_way = chain(
        sorted(slight, key=lambda each: not around.keeps_the_way(each.stroke)),
        (each for each in larger if around.keeps_the_way(each.stroke)),
    )
    clean = (each for each in by_the_way if not around.has_kiss(each.stroke))
    # The coach offers a way with a kiss where it finds no other, so one step back to that is a remedy too.
    return next(chain(clean, _scoring(around, [1], _LEAST_CHANCE_IF_SLIGHT)), None)


def _scoring(around: _Surroundings, sizes: Sequence[int], least_chance: float) -> Iterator[Remedy]:
    """The changes of so many steps that score, the smallest first."""
    for steps in sizes:
        changes = list(_changes(around, steps))
        scored = around.score([stroke for _, _, stroke in changes])
        for (change, amount, stroke), scores in zip(changes, scored, strict=True):
            if stroke and scores and around.chance_of(stroke) >= least_chance:
                yield Remedy(change=change, amount=max(round(amount, 1), 0.1), stroke=stroke)


def _changes(around: _Surroundings, steps: int) -> Iterator[tuple[Change, float, Stroke | None]]:
    """Each change of so many steps, in the order in which a coach would name them."""
    stroke, cut = around.stroke, around.cut
    turn, tips, power = steps * _STEP_DEGREES, steps * _STEP_TIPS, steps * _STEP_POWER
    if cut:
        thinner = steps * POINT * (1 if cut.side == "right" else -1)
        yield "thinner", steps, around.varied(around.cut_moved(thinner))
        thicker = around.varied(around.cut_moved(-thinner))
        if cut.thickness + steps * POINT <= 1:
            yield "thicker", steps, thicker
        elif thicker:
            # It has passed through full ball, so it is named as a turn of the aim.
            left = (thicker.aim - stroke.aim + 180) % 360 - 180
            yield "aim_left" if left > 0 else "aim_right", abs(left), thicker
    else:
        # On a ball's edge, a step of the aim is several points of thickness and can pass over all that score.
        for points in (steps - fifths / 5 for fifths in range(5)):
            yield "thicker", points, around.onto_the_edge(points * POINT)
        yield "aim_left", turn, around.varied(None, aim=stroke.aim + turn)
        yield "aim_right", turn, around.varied(None, aim=stroke.aim - turn)
    yield "left", tips, around.varied(cut, side=stroke.side - tips)
    yield "right", tips, around.varied(cut, side=stroke.side + tips)
    yield "follow", tips, around.varied(cut, follow=stroke.follow + tips)
    yield "draw", tips, around.varied(cut, follow=stroke.follow - tips)
    yield "harder", 100 * power, around.varied(cut, speed=stroke.speed * (1 + power))
    yield "softer", 100 * power, around.varied(cut, speed=stroke.speed * (1 - power))
