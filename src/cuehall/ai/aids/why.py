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
Shift = Literal[
    "thinner", "thicker", "aim_left", "aim_right", "softer", "harder", "left", "right", "draw", "follow"
]

LIKELY_KISS = 0.15
FEWER_KISSES, _KEPT = 0.75, 0.5
"""A shift avoids the kiss if it leaves at most the first share of kisses, and the second of points."""
_SHIFTS = np.array([0.5, 0.1, 0.5, 0.5])
"""In degrees, as a share of the speed, and in tips."""
_FINE = 4
"""A span is tried at so many steps from each round figure to the next."""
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
    matters_most: Part | None
    """The player's error in this part alone misses most often. None if no error alone misses."""
    matters_least: Part | None
    """None unless it misses less than half as often."""
    against_kiss: Shift | Literal["none"] | None
    """Where a kiss is likely: the change that avoids it, or that there is none."""


def why_of(trials: Trials, stroke: Floats, player: Player, kiss: float) -> Why:
    around = Around(trials, stroke, AimSolver(trials.shot))
    spreads = player.spreads(trials, stroke[None])[0]
    misses = around.misses_by_part(spreads)
    most, least = max(misses, key=misses.__getitem__), min(misses, key=misses.__getitem__)
    return Why(
        span=around.span(sorted(misses, key=misses.__getitem__)),
        big_ball=around.big_ball(spreads),
        matters_most=most if misses[most] else None,
        matters_least=least if misses[least] < misses[most] / 2 else None,
        against_kiss=around.against_kiss(player) if kiss >= LIKELY_KISS else None,
    )


class Around(NamedTuple):
    trials: Trials
    stroke: Floats
    solver: AimSolver

    @property
    def cut(self) -> Cut | None:
        return self.solver.cut(self.trials.stroke_of(self.stroke))

    def misses_by_part(self, spreads: Floats) -> dict[Part, float]:
        """The share of misses if the player errs in that part and in no other."""
        tried = self.stroke + np.eye(4)[:, None] * spreads * _QUANTILES[:, None]
        scores = self.trials.exactly(self.trials.playable(tried.reshape(-1, 4)))["scores"].reshape(4, -1)
        parts: list[Part] = ["thickness" if self.cut else "aim", "speed", "side", "follow"]
        return dict(zip(parts, (1 - scores.mean(axis=1)).tolist(), strict=True))

    def span(self, parts: list[Part]) -> Span | None:
        """Of the thickness, which players think of first, or else of the first part that has one."""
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

    def against_kiss(self, player: Player) -> Shift | Literal["none"]:
        """The three best of the small and the larger shifts are tried again, with other errors."""
        shifts = [shift for size in (1, 2) for shift in self.shifted(size).items()]
        for errors in (shown_errors()[-_TRIES // 2 :], shown_errors()[: 3 * _TRIES]):
            stats = player.tries(self.trials, np.array([self.stroke, *(row for _, row in shifts)]), errors)
            kisses, points = (stats[each][1:] / max(stats[each][0], 1) for each in ("kisses", "points"))
            rows = np.argsort(kisses + 2 * np.maximum(_KEPT + 0.2 - points, 0), kind="stable")[:3]
            shifts = [shifts[row] for row in rows]
        helps = (kisses[rows] <= FEWER_KISSES) & (points[rows] >= _KEPT)
        return shifts[int(np.argmax(helps))][0] if helps.any() else "none"

    def shifted(self, size: float) -> dict[Shift, Floats]:
        """The stroke with each part changed each way, by so many touches or half tips."""
        cut, names = self.cut, list[Shift](("softer", "left", "draw", "harder", "right", "follow"))
        steps = np.diag(size * _SHIFTS * [1, self.stroke[1], 1, 1])[1:]
        rows = self._aimed(self.stroke + np.vstack([-steps, steps]), cut.thickness if cut else 0)
        twice, both_ways = np.tile(self.stroke, (2, 1)), np.array([-size, size])
        if cut:
            names += ["thinner", "thicker"]
            twice = self._aimed(twice, cut.thickness + TOUCH * both_ways)
        else:
            names += ["aim_right", "aim_left"]
            twice[:, 0] += _SHIFTS[0] * both_ways
        strokes = self.trials.playable(np.vstack([rows, twice]))
        return {name: row for name, row in zip(names, strokes, strict=True) if not np.isnan(row[0])}

    def _span(self, part: Part) -> Span | None:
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
        values = np.interp(
            np.arange(_FINE * (len(figures) - 1) + 1) / _FINE, np.arange(len(figures)), figures
        )
        rows = np.tile(self.stroke, (len(values), 1))
        if part != "thickness":
            rows[:, ("speed", "side", "follow").index(part) + 1] = (
                np.interp(values, lengths, speeds) if part == "speed" else values
            )
        shares = values if part == "thickness" else cut.thickness if cut else 0
        misses = values[~self._scores_alike(self._aimed(rows, shares))]
        low, high = misses[misses <= own].max(initial=-np.inf), misses[misses >= own].min(initial=np.inf)
        inside = figures[(low < figures) & (figures < high)]
        # A third and three eighths are too close to make a span.
        if len(inside) < 2 or inside[-1] - inside[0] < 2 * TOUCH:
            return None
        return Span(part=part, least=inside[0], most=inside[-1])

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
