"""A shot that was played beside the coach's, and what a match's shots add up to."""

from collections import Counter
from collections.abc import Mapping

from cuehall.ai.aids.hint import Way, hint, line_of
from cuehall.ai.aids.remedy import Remedy
from cuehall.ai.coach.player import Player
from cuehall.ai.gathering.outlook import run_of
from cuehall.ai.solve import chance, family_played
from cuehall.ai.strokes import rows_of, stroke_in
from cuehall.ai.trials import Cancelled, Trials
from cuehall.carom.families import Family
from cuehall.disciplines.discipline import Options
from cuehall.messages import Message
from cuehall.shots.playback import Segment
from cuehall.shots.shot import Shot
from cuehall.shots.simulate import simulate

WORST = 3
LEAST_LOSS = 0.1
"""A stroke whose chance is within this of the coach's was no poor decision."""
LEAST_RUN_LOSS = 0.25
"""Where shots are played for a run: the share of the coach's run, and the points, that a poor one loses."""


class ShotReview(Message):
    scored: bool
    chance: float
    run: float | None
    """To expect from the stroke, as in an `Option`."""
    family: Family | None
    line: list[Segment]
    """The cue ball's, up to the second ball if it got there."""
    advice: Way | None
    """The first of the hint's ways."""


class Debrief(ShotReview):
    remedy: Remedy | None
    """None after a point."""


class Decision(Message):
    number: int
    """Of the shot in its match, from 1."""
    chance: float
    run: float | None
    advised_chance: float
    advised_run: float | None
    advised_family: Family | None

    @property
    def loss(self) -> float:
        if self.run is None or self.advised_run is None:
            return self.advised_chance - self.chance
        return self.advised_run - self.run


class FamilyResult(Message):
    family: Family | None
    """None for the shots that met too little to be named."""
    shots: int
    points: int


class Summary(Message):
    worst: list[Decision]
    """The misses that gave away most of the coach's chance, or the strokes that gave away most of the run."""
    families: list[FamilyResult]
    """The most played first."""


def review(
    shot: Shot, average: float | None, *, options: Options | None = None, cancelled: Cancelled | None = None
) -> ShotReview:
    elevation = stroke_in(shot).elevation
    asked = hint(shot, average, elevation=elevation, top=1, options=options, cancelled=cancelled)
    return review_beside(shot, average, next(iter(asked.ways), None), options)


def review_beside(
    shot: Shot, average: float | None, advice: Way | None, options: Options | None = None
) -> ShotReview:
    result, stroke = simulate(shot), stroke_in(shot)
    trials = Trials(shot, elevation=stroke.elevation, options=options)
    return ShotReview(
        scored=bool(result.verdict and result.verdict.scores),
        chance=chance(shot, average),
        run=run_of(trials, rows_of(stroke)[0], Player.of(trials.discipline, average)),
        family=family_played(shot),
        line=line_of(result),
        advice=advice,
    )


def summary_of(reviews: Mapping[int, ShotReview]) -> Summary:
    """Of one player's shots, by their numbers."""
    decisions = [
        Decision(
            number=number,
            chance=each.chance,
            run=each.run,
            advised_chance=each.advice.chance,
            advised_run=each.advice.run,
            advised_family=each.advice.family,
        )
        for number, each in reviews.items()
        if each.advice and _is_poor(each, each.advice)
    ]
    shots = Counter(each.family for each in reviews.values())
    points = Counter(each.family for each in reviews.values() if each.scored)
    return Summary(
        worst=sorted(decisions, key=lambda each: -each.loss)[:WORST],
        families=[FamilyResult(family=name, shots=n, points=points[name]) for name, n in shots.most_common()],
    )


def _is_poor(played: ShotReview, advice: Way) -> bool:
    """A point that scatters the balls is a poor decision too, where shots are played for a run."""
    if played.run is None or advice.run is None:
        return not played.scored and advice.chance - played.chance >= LEAST_LOSS
    return advice.run - played.run >= LEAST_RUN_LOSS * max(advice.run, 1)
