"""The stroke to advise for a line: the player's likeliest in round figures."""

from typing import NamedTuple

import numpy as np

from cuehall.ai.coach.player import Player
from cuehall.ai.coach.ranking import Line, line_keys
from cuehall.ai.coach.rounding import Rounded, round_strokes
from cuehall.ai.kernels import Records
from cuehall.ai.sampling import unit_errors
from cuehall.ai.strokes import between
from cuehall.ai.trials import Trials, lean_of
from cuehall.physics.structs import Flags, Floats

NEARLY = 0.92
"""A figure goes without "a touch" more or less if that keeps this share of the chance."""
_FIELD = 40
_HEATS = ((0.18, 10), (0.26, 4))
"""Each heat's share of the trials, and the strokes that go on from it."""
_ROUND_HEATS = ((0.22, 10), (0.18, 4), (0.16, 1))
"""The same, among round strokes."""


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
        """One stroke. Only where no round one near the best scores is it left as it was found."""
        best = self.likeliest()
        field, touches = self._round(best[:1], 1)
        for other in best:
            if len(field) < 3:
                more = self._round(other[None], 2)
                field, touches = np.vstack([field, more.strokes]), np.append(touches, more.touches)
        for share, kept in _ROUND_HEATS:
            if len(field) > kept:
                stats = self.player.tries(self.trials, field, self._errors(share, len(field)))
                rows = np.argsort(-self._merits(stats) * NEARLY**touches, kind="stable")[:kept]
                field, touches = field[rows], touches[rows]
        return np.asarray(field[0] if len(field) else best[0])

    def _round(self, near: Floats, breadth: int) -> Rounded:
        strokes, touches = round_strokes(self.trials, self.player, near, breadth)
        kept = is_on_line(self.trials, self.line, strokes)
        return Rounded(strokes[kept], touches[kept])

    def _merits(self, stats: Records) -> Floats:
        return np.asarray(stats["points"] - 0.25 * stats["kisses"] - self.trials.foul_cost * stats["fouls"])

    def _race(self, field: Floats, share: float, kept: int) -> tuple[Floats, Floats]:
        """The best of the field, and the same strokes moved towards the middles of their margins."""
        stats = self.player.tries(self.trials, field, self._errors(share, len(field)))
        rows = np.argsort(-self._merits(stats), kind="stable")[:kept]
        return field[rows], field[rows] + lean_of(stats[rows])

    def _errors(self, share: float, strokes: int) -> Floats:
        return unit_errors(max(round(share * self.budget / strokes), 8), self.random)

    def _on_line(self, strokes: Floats) -> Floats:
        strokes = self.trials.playable(strokes)
        return np.asarray(strokes[is_on_line(self.trials, self.line, strokes)])


def is_on_line(trials: Trials, line: Line, strokes: Floats) -> Flags:
    """Whether each stroke scores by that line."""
    courses = trials.courses(strokes)
    clean = courses["scores"] & (courses["kiss"] <= line.needs_kiss) & trials.wanted(courses)
    return np.asarray(clean & (line_keys(courses) == line.key))
