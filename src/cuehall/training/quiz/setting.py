"""Setting a question, and the coach's answer to it."""

from collections.abc import Sequence
from math import dist

import numpy as np

from cuehall.ai.aids.hint import Way, first_stroke, hint, way_of
from cuehall.ai.solve import family_played
from cuehall.ai.strokes import stroke_in
from cuehall.ai.trials import Cancelled, WayFilter
from cuehall.carom.drills.book import BOOK
from cuehall.disciplines.position import Position
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.game.records import DRILL
from cuehall.shots.equipment import Equipment, resized, table_under, with_balls
from cuehall.shots.mirror import Flip, mirrored, mirrored_stroke
from cuehall.shots.shot import Shot, Stroke
from cuehall.tables.constants import physics_for
from cuehall.tables.placing import nearest_free_place
from cuehall.training.course import STEPS
from cuehall.training.fields import MOST_TITLE
from cuehall.training.quiz.choosing import Candidate
from cuehall.training.quiz.making import made_question
from cuehall.training.quiz.question import Plan, Question
from cuehall.training.reasons import TrainingReason

MOVED = 0.02
"""Metres each way, at most: enough to change the figures of a stroke, and seldom its idea."""
_FLIPS: tuple[tuple[Flip, ...], ...] = ((), ("left_right",), ("top_bottom",), ("left_right", "top_bottom"))


def set_question(
    game: str,
    plan: Plan,
    number: int,
    stored: Sequence[Candidate],
    table: Equipment,
    average: float,
    seed: int | None = None,
    cancelled: Cancelled | None = None,
) -> Question:
    discipline, random = DISCIPLINES[game], np.random.default_rng(seed)
    task = plan.task(number)
    for each in stored:
        if taught := _taught(each.subject):
            # A lesson that is being taught lies as its words and its standard stroke have it.
            position, stroke = _views(taught)[0 if task and task.part == "lesson" else number % len(_FLIPS)]
            table = Equipment(size=discipline.size, physics=physics_for(discipline.table, BOOK.physics))
            family = family_played(table.shot(position, stroke))
        else:
            position = _varied(resized(each.position, discipline.size, table.size), table, random)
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
    return made_question(discipline, table, average, (task or plan).family, random, cancelled)


def advice_for(question: Question, average: float | None, cancelled: Cancelled | None = None) -> Way | None:
    """A drill's or a lesson's own stroke; else the coach's first way of the question's family, or of any."""
    shot, taught = question.table.shot(question.position), _taught(question.counted_as)
    for position, stroke in _views(taught) if taught else ():
        if position == question.position:
            return way_of(shot.with_stroke(stroke), average)
    for only in WayFilter(family=question.family), None:
        if ways := hint(shot, average, top=1, only=only, cancelled=cancelled).ways:
            return ways[0]
    return None


def _taught(subject: str) -> Shot | None:
    """The shot of a drill or of a lesson's position."""
    if step := STEPS.get(subject):
        return step.lesson.shot(step.step)
    drill = BOOK.named(subject.removeprefix(DRILL))
    return BOOK.shot(drill) if drill else None


def _views(taught: Shot) -> list[tuple[Position, Stroke]]:
    """It is mirrored and never moved, so that its own stroke stays the answer."""
    views = []
    for flips in _FLIPS:
        position, stroke = taught.position, stroke_in(taught)
        for flip in flips:
            position, stroke = mirrored(position, flip, taught.size), mirrored_stroke(stroke, flip)
        views.append((position, stroke))
    return views


def _varied(position: Position, table: Equipment, random: np.random.Generator) -> Position:
    """A ball moves less when it lies near another, where millimetres change the shot."""
    for flip in _FLIPS[random.integers(len(_FLIPS))]:
        position = mirrored(position, flip, table.size)
    geometry, balls = table_under(position, table.size), dict(position.balls)
    for ball, place in position.balls.items():
        others = [at for name, at in balls.items() if name != ball]
        gap = min(dist(place, at) for at in others) - 2 * geometry.radius
        x, y = (place + min(MOVED, gap / 4) * random.uniform(-1, 1, 2)).tolist()
        balls[ball] = nearest_free_place(geometry, (x, y), others)
    moved = with_balls(position, balls, geometry)
    return moved if moved.conditions == position.conditions else position
