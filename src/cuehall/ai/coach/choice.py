"""The stroke to advise for a line: the player's likeliest, in round figures if those do nearly as well."""

from typing import NamedTuple

import numpy as np

from cuehall.ai.coach.player import Player
from cuehall.ai.coach.ranking import Line, line_keys
from cuehall.ai.coach.rounding import round_strokes
from cuehall.ai.sampling import unit_errors
from cuehall.ai.strokes import between
from cuehall.ai.trials import Trials, lean_of
from cuehall.physics.structs import Floats

NEARLY = 0.9
"""The share of the best chance that round figures must keep."""
_FIELD = 48
_HEATS = ((0.15, 12), (0.25, 6), (0.25, 3))
"""Each heat's share of the trials, and the strokes that go on from it."""
_ROUNDING, _FINAL = 0.22, 0.13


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
        tiers = [self._on_line(strokes) for strokes in round_strokes(self.trials, self.player, best)]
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

    def _race(self, field: Floats, share: float, kept: int) -> tuple[Floats, Floats]:
        """The best of the field, and the same strokes moved towards the middles of their margins."""
        stats = self.player.tries(self.trials, field, self._errors(share, len(field)))
        faults = 0.25 * stats["kisses"] + self.trials.foul_cost * stats["fouls"]
        rows = np.argsort(faults - stats["points"], kind="stable")[:kept]
        return field[rows], field[rows] + lean_of(stats[rows])

    def _errors(self, share: float, strokes: int) -> Floats:
        return unit_errors(max(round(share * self.budget / strokes), 8), self.random)

    def _on_line(self, strokes: Floats) -> Floats:
        strokes, courses = self.trials.scoring(self.trials.playable(strokes))
        clean = courses["kiss"] <= self.line.needs_kiss
        return np.asarray(strokes[clean & (line_keys(courses) == self.line.key)])
