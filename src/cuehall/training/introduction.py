"""The shot with which a newcomer makes a first point."""

from functools import cache
from math import cos, dist, hypot, radians, sin

from cuehall.carom.course.book import lessons_of
from cuehall.carom.drills.book import BOOK
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.match.commands import SetUp
from cuehall.messages import Message, Point
from cuehall.shots.shot import Stroke

LEAST_TIPS = 1.9
"""From the centre, so that setting the tip is a step of its own."""
TURNED_AWAY = 50
"""Degrees between the aim that the player is given and the one that scores."""
SOFTER = 3
"""Times softer than the stroke that scores, which still lets the dashed line reach the first ball."""


class Introduction(Message):
    start: SetUp
    """Its stroke has the aim, the tip and the power still to be set."""
    stroke: Stroke
    """The one that scores."""
    spot: Point
    """Where to tap for that aim: beside the first ball."""
    targets: list[str]
    cushions: int
    """How many a point needs before the second ball."""


@cache
def introduction(game: str) -> Introduction:
    """The reference position of the course's first lesson that is played off centre."""
    discipline = DISCIPLINES[game]
    for lesson in lessons_of(game):
        shot = lesson.shot(0)
        stroke = shot.stroke
        if stroke and lesson.passes and hypot(stroke.side, stroke.follow) >= LEAST_TIPS:
            break
    else:
        raise LookupError(f"no lesson of {game} is played off centre")
    position = shot.position
    x, y = position.balls[position.cue_ball]
    reach, aim = dist((x, y), position.balls[lesson.route[0]]), radians(stroke.aim)
    unset = Stroke(aim=(stroke.aim + TURNED_AWAY) % 360, speed=round(stroke.speed / SOFTER, 1))
    return Introduction(
        start=SetUp(position=position, size=discipline.size, physics=BOOK.physics, stroke=unset),
        stroke=stroke,
        spot=(x + reach * cos(aim), y + reach * sin(aim)),
        targets=discipline.targets(position),
        cushions=discipline.demands(shot.geometry, position.conditions).cushions,
    )
