"""Why a stroke is a good one, read from trials of the strokes around it.

One part is changed at a time, as the controls change it: the thickness stays when the speed or the tip moves.
"""

from typing import Literal, NamedTuple

import numpy as np

from cuehall.ai.coach.player import Player, shown_errors
from cuehall.ai.coach.ranking import way_keys
from cuehall.ai.sampling import normal
from cuehall.ai.trials import Trials
from cuehall.aiming.notation import FRACTIONS, TOUCH, speed_scale
from cuehall.aiming.thickness import AimSolver, Cut
from cuehall.messages import Message
from cuehall.physics.structs import Flags, Floats

Part = Literal["thickness", "aim", "speed", "side", "follow"]
"""The aim takes the place of thickness where a cushion comes first."""
Slip = Literal["thin", "thick", "aim_right", "aim_left", "soft", "hard", "left", "right", "low", "high"]

LIKELY_KISS = 0.15
MOST_KISSES = 0.62
"""An error is named as the cause if this share of the kisses come with it."""
_STEPS = 48
"""A span is tried at so many steps from one end to the other."""
_QUANTILES = normal((np.arange(48) + 0.5) / 48)
_TRIES = 128
_BY_A_CUSHION, _IN_A_CORNER, _OFF_A_CUSHION = 0.15, 0.3, 0.15
"""Metres from the ball's centre to one cushion and to both, and the share of points off one more."""


class Span(Message):
    """Every stroke from one figure to the other scores by the same way, if the rest is kept."""

    part: Part
    least: float
    most: float
    """Shares of the ball, table lengths, or tips."""


class BigBall(Message):
    """The second ball is often met off a further cushion too."""

    ball: str
    where: Literal["corner", "cushion"]


class Why(Message):
    span: Span | None
    """What the stroke forgives most. None if no two round figures both score."""
    big_ball: BigBall | None
    """Beside a span only if it explains it: some of the span's strokes score off the further cushion."""
    matters_most: Part | None
    """The player's error in this part alone misses most often. None if no error alone misses."""
    matters_least: Part | None
    """None unless it misses less than half as often."""
    kiss_cause: Slip | Part | Literal["none"] | None
    """Where a kiss is likely: the error that brings it, the part where one either way does, or neither."""


def why_of(trials: Trials, stroke: Floats, player: Player, kiss: float) -> Why:
    around = Around(trials, stroke, AimSolver(trials.shot))
    spreads = player.spreads(trials, stroke[None])[0]
    misses = around.misses_by_part(spreads)
    most, least = max(misses, key=misses.__getitem__), min(misses, key=misses.__getitem__)
    span, needs_a_cushion_more = around.span(sorted(misses, key=misses.__getitem__)) or (None, False)
    return Why(
        span=span,
        big_ball=around.big_ball(spreads) if span is None or needs_a_cushion_more else None,
        matters_most=most if misses[most] else None,
        matters_least=least if misses[least] < misses[most] / 2 else None,
        kiss_cause=around.kiss_cause(spreads) if kiss >= LIKELY_KISS else None,
    )


class Around(NamedTuple):
    trials: Trials
    stroke: Floats
    solver: AimSolver

    @property
    def cut(self) -> Cut | None:
        return self.solver.cut(self.trials.stroke_of(self.stroke))

    @property
    def parts(self) -> list[Part]:
        return ["thickness" if self.cut else "aim", "speed", "side", "follow"]

    def misses_by_part(self, spreads: Floats) -> dict[Part, float]:
        """The share of misses if the player errs in that part and in no other."""
        tried = self.stroke + np.eye(4)[:, None] * spreads * _QUANTILES[:, None]
        scores = self.trials.exactly(self.trials.playable(tried.reshape(-1, 4)))["scores"].reshape(4, -1)
        return dict(zip(self.parts, (1 - scores.mean(axis=1)).tolist(), strict=True))

    def span(self, parts: list[Part]) -> tuple[Span, bool] | None:
        """Of the thickness, which players think of first, or else of the first part that has one.

        With it comes whether some of its strokes meet one cushion more than others.
        """
        spans = (self._span(part) for part in sorted(parts, key=lambda each: each != "thickness"))
        return next(filter(None, spans), None)

    def big_ball(self, spreads: Floats) -> BigBall | None:
        table, [own] = self.trials.shot.geometry, self.trials.courses(self.stroke[None])
        place = self.trials.setup.positions[own["second"]]
        gaps = np.minimum(place, [table.length, table.width] - place)
        if gaps.min() > _BY_A_CUSHION and gaps.max() > _IN_A_CORNER:
            return None
        outcomes = self.trials.exactly(self.trials.playable(self.stroke + spreads * shown_errors()[:_TRIES]))
        cushions = outcomes["cushions"][outcomes["scores"]]
        # Two counts side by side, so that a ball which goes round the table again is not one of them.
        counts = np.bincount(cushions, minlength=2)
        if not len(cushions) or np.minimum(counts[1:], counts[:-1]).max() < _OFF_A_CUSHION * len(cushions):
            return None
        where = "corner" if gaps.max() <= _IN_A_CORNER else "cushion"
        return BigBall(ball=self.trials.setup.names[own["second"]], where=where)

    def kiss_cause(self, spreads: Floats) -> Slip | Part | Literal["none"]:
        """Of the halves of the tries that err one way in a part, or most in it, the one with most kisses."""
        errors = shown_errors()[: 4 * _TRIES]
        # Each row is one try: its spreads are its whole error.
        rows = np.tile(self.stroke, (len(errors), 1))
        kissed = errors[
            self.trials.with_errors(rows, lambda *_: spreads * errors, np.ones((1, 4)))["kisses"] > 0
        ]
        cut = self.cut
        aims: list[Slip] = ["aim_right", "aim_left"]
        if cut:
            aims = ["thick", "thin"] if cut.side == "right" else ["thin", "thick"]
        causes: list[Slip | Part] = [
            aims[0],
            "soft",
            "left",
            "low",
            aims[1],
            "hard",
            "right",
            "high",
            *self.parts,
        ]
        counts = np.hstack([kissed < 0, kissed > 0, abs(kissed) > np.median(abs(errors))]).sum(axis=0)
        return causes[int(np.argmax(counts))] if counts.max() > MOST_KISSES * len(kissed) else "none"

    def _span(self, part: Part) -> tuple[Span, bool] | None:
        if part == "aim":
            return None
        cut, (_, speed, side, follow) = self.cut, self.stroke.tolist()
        speeds, lengths = speed_scale(self.trials.shot)
        if part == "thickness" and cut:
            own, figures = cut.thickness, np.array([top / bottom for top, bottom in FRACTIONS])
        elif part == "speed":
            own = float(np.interp(speed, speeds, lengths))
            figures = np.arange(1, 21) / (2 if own >= 0.95 else 10)
        else:
            own = side if part == "side" else follow
            figures = np.arange(-8, 9) / 2
        values = figures
        # A third and three eighths are too close to make a span.
        while len(figures) > 1 and figures[-1] - figures[0] > 2 * TOUCH:
            rows = np.tile(self.stroke, (len(values), 1))
            if part != "thickness":
                column = ("speed", "side", "follow").index(part) + 1
                rows[:, column] = np.interp(values, lengths, speeds) if part == "speed" else values
            shares = values if part == "thickness" else cut.thickness if cut else 0
            rows = self._aimed(rows, shares)
            misses = values[~self._scores_alike(rows)]
            if len(values) > _STEPS and not len(misses):
                cushions = self.trials.exactly(self.trials.playable(rows))["cushions"]
                return Span(part=part, least=figures[0], most=figures[-1]), 1 in np.diff(np.unique(cushions))
            low, high = misses[misses <= own].max(initial=-np.inf), misses[misses >= own].min(initial=np.inf)
            figures = figures[(low < figures) & (figures < high)]
            values = np.linspace(figures[0], figures[-1], _STEPS + 1) if len(figures) else figures
        return None

    def _aimed(self, rows: Floats, shares: Floats | float) -> Floats:
        """At these thicknesses, with NaN for an aim that there is not. With a cushion first, as they are."""
        if cut := self.cut:
            offsets = np.copysign(1.0, cut.offset) * (1 - np.broadcast_to(shares, len(rows)))
            rows[:, 0] = [
                self.solver.aim(aim, (speed, side, follow, self.trials.elevation), cut.ball, offset)
                for (aim, speed, side, follow), offset in zip(rows.tolist(), offsets.tolist(), strict=True)
            ]
        return rows

    def _scores_alike(self, rows: Floats) -> Flags:
        possible = abs(self.trials.playable(rows) - rows)[:, 1:].max(axis=1) < 0.011
        possible &= ~np.isnan(rows[:, 0])
        courses = self.trials.courses(np.vstack([self.stroke, rows[possible]]))
        ways = way_keys(courses)
        possible[possible] = (
            courses["scores"] & (ways == ways[0]) & (courses["kiss"] <= courses["kiss"][0])
        )[1:]
        return np.asarray(possible)
