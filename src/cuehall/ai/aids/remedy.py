"""The mistake in a miss and the corrected stroke, with all that a player is told about them."""

from cuehall.ai.diagnosis.diagnose import diagnosis_of
from cuehall.ai.diagnosis.mistakes import Mistake
from cuehall.ai.solve import family_played
from cuehall.ai.strokes import stroke_in
from cuehall.ai.trials import Cancelled
from cuehall.aiming.notation import Notation, notation_of
from cuehall.aiming.thickness import AimSolver
from cuehall.carom.families import Family, goes_twice_around
from cuehall.disciplines.discipline import Options
from cuehall.messages import Message
from cuehall.shots.result import Result
from cuehall.shots.shot import Shot, Stroke
from cuehall.shots.simulate import simulate


class Corrected(Message):
    stroke: Stroke
    chance: float
    notation: Notation
    family: Family | None
    twice_around: bool
    first: str
    """The first ball."""
    other_way: bool
    """It begins with another ball, side or cushion than the miss did."""


class Remedy(Message):
    mistakes: list[Mistake]
    """The main one first."""
    corrected: Corrected | None
    """None if the coach finds no way to score."""
    family: Family | None
    """Of the shot that the player tried for."""


def remedy_for(
    shot: Shot,
    average: float | None,
    *,
    taught: Stroke | None = None,
    options: Options | None = None,
    cancelled: Cancelled | None = None,
) -> Remedy | None:
    """None if the shot's stroke scores."""
    found = diagnosis_of(shot, average, taught=taught, options=options, cancelled=cancelled)
    if found.part is None:
        return None
    corrected = found.stroke and _described(shot, found.stroke, found.chance)
    family = corrected.family if corrected and found.part != "way" else family_played(shot)
    return Remedy(mistakes=found.mistakes, corrected=corrected, family=family)


def _described(miss: Shot, stroke: Stroke, chance: float) -> Corrected:
    shot = miss.with_stroke(stroke)
    result, family = simulate(shot), family_played(shot)
    assert result.verdict is not None
    return Corrected(
        stroke=shot.stroke,
        chance=chance,
        notation=notation_of(result),
        family=family,
        twice_around=goes_twice_around(family, result.verdict.cushions),
        first=result.first,
        other_way=_beginning(result) != _beginning(simulate(miss)),
    )


def _beginning(result: Result) -> tuple[str, ...]:
    cut = AimSolver(result.shot).cut(stroke_in(result.shot))
    return (cut.ball, cut.side) if cut else tuple(result.reading.path[:1])
