"""Setting a question, and the coach's answer to it."""

from collections.abc import Sequence

import numpy as np

from cuehall.ai.aids.hint import Way, first_stroke, hint, way_of
from cuehall.ai.solve import family_played
from cuehall.ai.trials import Cancelled, WayFilter
from cuehall.carom.drills.book import BOOK, Drill
from cuehall.disciplines.position import Position
from cuehall.game.records import DRILL
from cuehall.match.practice import with_ball_moved
from cuehall.shots.equipment import Equipment, resized
from cuehall.shots.mirror import Flip, mirrored, mirrored_stroke
from cuehall.shots.shot import Stroke
from cuehall.tables.constants import physics_for
from cuehall.training.fields import MOST_TITLE
from cuehall.training.quiz.choosing import Candidate
from cuehall.training.quiz.making import made_question
from cuehall.training.quiz.question import Plan, Question
from cuehall.training.reasons import TrainingReason

MOVED = 0.02
"""Metres each way, at most: enough to change the figures of a stroke, and seldom its idea."""
_FLIPS: tuple[tuple[Flip, ...], ...] = ((), ("left_right",), ("top_bottom",), ("left_right", "top_bottom"))


def set_question(
    plan: Plan,
    number: int,
    stored: Sequence[Candidate],
    table: Equipment,
    average: float,
    seed: int | None = None,
    cancelled: Cancelled | None = None,
) -> Question:
    random = np.random.default_rng(seed)
    for each in stored:
        if drill := _drill_in(each.subject):
            position, stroke = _drill_views(drill)[number % len(_FLIPS)]
            table = Equipment(physics=physics_for("carom", BOOK.physics))
            family = family_played(table.shot(position, stroke))
        else:
            position = _varied(resized(each.position, None, table.size), table, random)
            if (found := first_stroke(table.shot(position), cancelled)) is None:
                continue
            family = each.family or family_played(table.shot(position, found))
        return Question(
            subject=each.subject,
            position=position,
            table=table,
            family=family,
            again=each.again,
            title=each.title[:MOST_TITLE],
        )
    if plan.source == "set" and number == 1:
        raise TrainingReason.NO_FAIR_POSITION.error()
    return made_question(table, average, plan.family, random, cancelled)


def advice_for(question: Question, average: float | None, cancelled: Cancelled | None = None) -> Way | None:
    """A drill's own stroke; else the coach's first way of the question's family, or of any."""
    shot, drill = question.table.shot(question.position), _drill_in(question.subject)
    for position, stroke in _drill_views(drill) if drill else ():
        if position == question.position:
            return way_of(shot.with_stroke(stroke), average)
    for only in WayFilter(family=question.family), None:
        if ways := hint(shot, average, top=1, only=only, cancelled=cancelled).ways:
            return ways[0]
    return None


def _drill_in(subject: str) -> Drill | None:
    return BOOK.named(subject.removeprefix(DRILL))


def _drill_views(drill: Drill) -> list[tuple[Position, Stroke]]:
    """A drill is mirrored and never moved, so that its own stroke stays the answer."""
    views = []
    for flips in _FLIPS:
        position, stroke = drill.position, drill.stroke
        for flip in flips:
            position, stroke = mirrored(position, flip), mirrored_stroke(stroke, flip)
        views.append((position, stroke))
    return views


def _varied(position: Position, table: Equipment, random: np.random.Generator) -> Position:
    opening = position.opening
    for flip in _FLIPS[random.integers(len(_FLIPS))]:
        position = mirrored(position, flip, table.size)
    for ball, place in position.balls.items():
        x, y = (place + random.uniform(-MOVED, MOVED, 2)).tolist()
        position = with_ball_moved(position, ball, (x, y), table.size)
    return position.model_copy(update={"opening": opening})
