"""The stroke to advise for a line: the player's likeliest, in round figures if those do nearly as well."""

from functools import cache
from itertools import product
from math import cos, sin, tau
from typing import NamedTuple

import numpy as np

from cuehall.ai.coach.player import Player
from cuehall.ai.coach.ranking import Line, line_keys
from cuehall.ai.sampling import unit_errors
from cuehall.ai.strokes import SQUIRT, between, rows_of
from cuehall.ai.trials import Trials, lean_of
from cuehall.aiming.notation import FRACTIONS, speed_scale
from cuehall.aiming.thickness import AimSolver, Cut
from cuehall.physics.structs import Floats

NEARLY = 0.9
"""The share of the best chance that round figures must keep."""
_FIELD = 48
_HEATS = ((0.15, 12), (0.25, 6), (0.25, 3))
"""Each heat's share of the trials, and the strokes that go on from it."""
_ROUNDING, _FINAL = 0.22, 0.13
_NEAR_TIPS = 14
"""How many of the round places of the tip are tried, nearest first."""
_AIM_STEPS = np.array([-0.5, 0.0, 0.5])
"""Of the aim's spread, for a stroke whose aim need not be round."""


class Choice(NamedTuple):
    """One search for a line's stroke, of about `budget` trials."""

    trials: Trials
    line: Line
    player: Player
    budget: int
    random: np.random.Generator

    def likeliest(self) -> Floats:
        """A few strokes, the best first."""
        known = self.line.strokes[: max(_FIELD, len(self.line.strokes) // 2)]
        field = known[np.sort(self.random.permutation(len(known))[:_FIELD])]
        for heat, (share, kept) in enumerate(_HEATS):
            field, centred = self._race(field, share, kept)
            if heat < len(_HEATS) - 1:
                # Scoring strokes lie in thin sheets, and the step from one of them to another runs along it.
                one, other = centred[self.random.integers(len(centred), size=(2, 2 * kept))]
                children = one + between(other, one) * self.random.uniform(-0.6, 0.6, (2 * kept, 1))
                field = np.vstack([field, self._on_line(np.vstack([centred, children]))])
        return field

    def rounded(self) -> Floats:
        """One stroke: all in round figures, or else all but its aim, or else as it was found."""
        best = self.likeliest()[:1]
        tiers = [self._on_line(strokes) for strokes in self._round_strokes(best)]
        finalists = [self._race(tier, _ROUNDING / len(tiers), 2)[0] for tier in tiers if len(tier)]
        field = np.vstack([*finalists, best])
        points = self.player.tries(self.trials, field, self._errors(_FINAL, len(field)))["points"]
        start = 0
        for tier in finalists:
            row = start + int(np.argmax(points[start : start + len(tier)]))
            if points[row] >= NEARLY * points[-1]:
                return np.asarray(field[row])
            start += len(tier)
        return np.asarray(best[0])

    def _round_strokes(self, best: Floats) -> list[Floats]:
        aim, speed, side, follow = best[0].tolist()
        tips = _round_tips()
        tips = tips[np.argsort(np.hypot(tips[:, 0] - side, 0.6 * (tips[:, 1] - follow)))[:_NEAR_TIPS]]
        speeds, lengths = speed_scale(self.trials.shot)
        halves = np.floor(2 * np.interp(speed, speeds, lengths)) + np.array([0, 1])
        blows = product(np.interp(halves / 2, lengths, speeds), tips)
        near = self.trials.playable(
            np.array([[aim + SQUIRT * (tip[0] - side), power, *tip] for power, tip in blows])
        )

        solver = AimSolver(self.trials.shot)
        cut = solver.cut(self.trials.stroke_of(best[0]))
        if cut is None:
            turns = _AIM_STEPS * self.player.spreads(self.trials, best)[0, 0]
            return [np.vstack([near + np.array([turn, 0, 0, 0]) for turn in turns])]

        def aimed(*shares: float) -> Floats:
            cuts = [Cut(ball=cut.ball, side=cut.side, thickness=min(max(each, 0.02), 1)) for each in shares]
            strokes = (solver.aimed(self.trials.stroke_of(row), each) for row in near for each in cuts)
            return rows_of(*filter(None, strokes))

        named = sorted((top / bottom for top, bottom in FRACTIONS), key=lambda f: abs(f - cut.thickness))
        return [aimed(*named[:2]), aimed(round(cut.thickness, 2))]

    def _race(self, field: Floats, share: float, kept: int) -> tuple[Floats, Floats]:
        """The best of the field, and the same strokes moved towards the middles of their margins."""
        stats = self.player.tries(self.trials, field, self._errors(share, len(field)))
        rows = np.argsort(0.25 * stats["kisses"] - stats["points"], kind="stable")[:kept]
        return field[rows], field[rows] + lean_of(stats[rows])

    def _errors(self, share: float, strokes: int) -> Floats:
        return unit_errors(max(round(share * self.budget / strokes), 8), self.random)

    def _on_line(self, strokes: Floats) -> Floats:
        strokes, courses = self.trials.scoring(self.trials.playable(strokes))
        clean = courses["kiss"] <= self.line.needs_kiss
        return np.asarray(strokes[clean & (line_keys(courses) == self.line.key)])


@cache
def _round_tips() -> Floats:
    """The centre, and half tips at each half hour; near the centre, at every third half hour."""
    places = [(0.0, 0.0)]
    for halves in range(2, 9):
        angles = [tau * half_hour / 24 for half_hour in range(0, 24, 3 if halves < 4 else 1)]
        places += [(halves / 2 * sin(angle), halves / 2 * cos(angle)) for angle in angles]
    return np.array(places)
