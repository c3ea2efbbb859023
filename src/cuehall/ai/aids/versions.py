"""Other strokes of one way: for an easier next shot, and for a harder one for the other side after a miss."""

from typing import Literal, NamedTuple, get_args

import numpy as np

from cuehall.ai.aids.hint import Way, described
from cuehall.ai.coach.advice import HOPELESS, Advice, Lead
from cuehall.ai.coach.choice import is_on_line
from cuehall.ai.coach.leave import Ahead, ahead_of
from cuehall.ai.coach.player import Player, shown_errors
from cuehall.ai.coach.ranking import Line, line_keys
from cuehall.ai.coach.rounding import round_strokes
from cuehall.ai.sampling import unit_errors
from cuehall.ai.strokes import SQUIRT, rows_of, stroke_in
from cuehall.ai.trials import Cancelled, Trials
from cuehall.physics.structs import Floats
from cuehall.shots.shot import Shot

Kind = Literal["position_version", "safe_version"]

LEAST_GAIN, ERRORS_CLEAR = 0.05, 3
"""A version must gain so much of the next shot's chance, and so many standard errors of that gain."""
KEPT = 0.7
"""And it must keep this share of the way's chance."""
_SCOUTED, _FIELD = 6000, 120
_BREADTH = np.array([0.2, 0.3, 1.2, 1.5])
"""Of the thickness, of the speed's logarithm, and in tips."""


def versions_of(shot: Shot, average: float | None, cancelled: Cancelled | None = None) -> list[Way]:
    """Of the way that the shot's stroke scores by. A gathering game's strokes are for position already."""
    stroke = stroke_in(shot)
    trials, rows = Trials(shot, elevation=stroke.elevation, cancelled=cancelled), rows_of(stroke)
    courses = trials.courses(rows)
    if trials.play.gathers or trials.play is not trials.discipline.play or not courses["scores"][0]:
        return []
    player, line = Player.of(trials.discipline, average), Line(int(line_keys(courses)[0]), rows, False)
    search = _Search(
        trials, line, player, Advice.of(trials, rows[0], player).chance, np.random.default_rng(0)
    )
    field = search.scouted(float(courses["to_degrees"][0]) if not courses["ahead"][0] else 10.0)
    ahead = search.ahead(field, unit_errors(40, search.random))
    return [*filter(None, (search.version(kind, field, ahead) for kind in get_args(Kind)))]


class _Search(NamedTuple):
    trials: Trials
    line: Line
    player: Player
    chance: float
    random: np.random.Generator

    def scouted(self, degrees_a_ball: float) -> Floats:
        [stroke] = self.line.strokes
        steps = _BREADTH * unit_errors(_SCOUTED, self.random)
        steps[:, 0] = steps[:, 0] * degrees_a_ball + SQUIRT * steps[:, 2]
        steps[:, 1] = stroke[1] * np.expm1(steps[:, 1])
        strokes = self.trials.scoring(self.trials.playable(stroke + steps))[0]
        return np.vstack([stroke, strokes[is_on_line(self.trials, self.line, strokes)][:_FIELD]])

    def ahead(self, strokes: Floats, errors: Floats) -> Ahead:
        average = self.trials.discipline.checked_average(self.player.average)
        return ahead_of(self.trials, strokes, self.player, average, errors)

    def version(self, kind: Kind, field: Floats, ahead: Ahead) -> Way | None:
        best = self._race(kind, field[np.argsort(-self._merits(kind, ahead))[:12]], 128, 2)
        field = np.vstack([round_strokes(self.trials, self.player, each[None]).strokes for each in best])
        field = np.unique(field[is_on_line(self.trials, self.line, field)], axis=0)
        if not len(field):
            return None
        [stroke] = self._race(kind, self._race(kind, field, 48, 6), 256, 1)

        # The figures come from errors that the search never saw, since its own favour the lucky.
        both = self.ahead(np.vstack([self.line.strokes, stroke]), shown_errors())
        chances, noise = (
            (both.own, both.own_noise) if kind == "position_version" else (both.other, both.other_noise)
        )
        gain = (chances[1] - chances[0]) * (1 if kind == "position_version" else -1)
        advice = Advice.of(self.trials, stroke, self.player)
        if gain < max(LEAST_GAIN, ERRORS_CLEAR * np.hypot(*noise)):
            return None
        if advice.chance < max(KEPT * self.chance, HOPELESS):
            return None
        lead = Lead(reason=kind, figure=chances[1], rival_figure=chances[0], rival_chance=self.chance)
        return described(self.trials, advice._replace(lead=lead), self.player)

    def _race(self, kind: Kind, field: Floats, tries: int, kept: int) -> Floats:
        merits = self._merits(kind, self.ahead(field, unit_errors(tries, self.random)))
        return np.asarray(field[np.argsort(-merits, kind="stable")[:kept]])

    def _merits(self, kind: Kind, ahead: Ahead) -> Floats:
        """The leave, with a little for the chance, and much against losing nearly too much of that."""
        share = ahead.chance / max(self.chance, HOPELESS)
        leave = ahead.own if kind == "position_version" else -ahead.other
        return np.asarray(leave + 0.05 * share - 0.5 * np.maximum(KEPT + 0.1 - share, 0))
