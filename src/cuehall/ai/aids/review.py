"""A shot that was played beside the coach's, and what a match's shots add up to."""

from collections import Counter
from collections.abc import Mapping

from cuehall.ai.aids.hint import Way, hint, line_of
from cuehall.ai.solve import chance, family_played
from cuehall.ai.strokes import stroke_in
from cuehall.ai.trials import Cancelled
from cuehall.carom.families import Family
from cuehall.messages import Message
from cuehall.shots.playback import Segment
from cuehall.shots.shot import Shot
from cuehall.shots.simulate import simulate

WORST = 3
LEAST_LOSS = 0.1
"""A stroke whose chance is within this of the coach's was no poor decision."""


class ShotReview(Message):
    scored: bool
    chance: float
    family: Family | None
    line: list[Segment]
    """The cue ball's, up to the second ball if it got there."""
    advice: Way | None
    """The first of the hint's ways."""


class Decision(Message):
    number: int
    """Of the shot in its match, from 1."""
    chance: float
    advised_chance: float
    advised_family: Family | None


class FamilyResult(Message):
    family: Family | None
    """None for the shots that met no ball or no cushion."""
    shots: int
    points: int


class Summary(Message):
    worst: list[Decision]
    """The misses that gave away most of the coach's chance."""
    families: list[FamilyResult]
    """The most played first."""


def review(
    shot: Shot, average: float | None, *, bank_points: int = 1, cancelled: Cancelled | None = None
) -> ShotReview:
    elevation = stroke_in(shot).elevation
    asked = hint(shot, average, elevation=elevation, top=1, bank_points=bank_points, cancelled=cancelled)
    return review_beside(shot, average, next(iter(asked.ways), None))


def review_beside(shot: Shot, average: float | None, advice: Way | None) -> ShotReview:
    result = simulate(shot)
    return ShotReview(
        scored=bool(result.verdict and result.verdict.scores),
        chance=chance(shot, average),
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
            advised_chance=each.advice.chance,
            advised_family=each.advice.family,
        )
        for number, each in reviews.items()
        if each.advice and not each.scored and each.advice.chance - each.chance >= LEAST_LOSS
    ]
    shots = Counter(each.family for each in reviews.values())
    points = Counter(each.family for each in reviews.values() if each.scored)
    return Summary(
        worst=sorted(decisions, key=lambda each: each.chance - each.advised_chance)[:WORST],
        families=[FamilyResult(family=name, shots=n, points=points[name]) for name, n in shots.most_common()],
    )
