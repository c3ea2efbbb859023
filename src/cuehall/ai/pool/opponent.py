"""The pool opponent: it chooses a stroke for the error that it has, and then plays it with that error."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cuehall.ai.pool.options import command_of
from cuehall.ai.pool.search import Plan, search
from cuehall.ai.pool.trials import PoolError, PoolTrials, Style, scale_for
from cuehall.ai.strokes import rows_of, within_limits
from cuehall.ai.trials import Cancelled
from cuehall.disciplines.discipline import Choice, Discipline
from cuehall.match.commands import Choose, Shoot
from cuehall.match.state import Match
from cuehall.match.terms import Terms
from cuehall.shots.shot import Stroke

PLAYS_POSITION_UP_TO, LOOKS_FURTHER_UP_TO = 6.0, 2.0
"""Scales of the stroke error."""
EVEN = 0.5
"""With a worse chance of the rack than this, it takes a choice that is offered, or thinks of a push-out."""


class PoolSkill(NamedTuple):
    error: PoolError
    style: Style
    trials: int

    @classmethod
    def at_scale(cls, scale: float) -> "PoolSkill":
        """A beginner takes the likeliest pot with little english, and thinks no further."""
        plans, looks = scale <= PLAYS_POSITION_UP_TO, scale <= LOOKS_FURTHER_UP_TO
        style = Style(position=plans, looks_further=looks, safeties=plans, tips=4.3 if plans else 1.5)
        return cls(PoolError.of_player(scale), style, 10_000 if looks else 4000 if plans else 2000)

    @classmethod
    def of(cls, discipline: Discipline, terms: Terms) -> "PoolSkill":
        if terms.level == "hard":
            return HARD
        average = discipline.checked_average(discipline.play.levels.get(terms.level, terms.ai_average))
        return cls.at_scale(scale_for(discipline, average))


HARD = PoolSkill(PoolError.of_player(0.7), Style(), 30_000)


def choose_command(
    match: Match, skill: PoolSkill, *, seed: int, cancelled: Cancelled | None = None
) -> Shoot | Choose:
    random, choices = np.random.default_rng(seed), match.choices

    def best_in(match: Match) -> tuple[PoolTrials, Plan | None]:
        calls = match.allowed.must_call
        trials = PoolTrials(match.shot(), skill.error, skill.style, calls=calls, cancelled=cancelled)
        return trials, next(iter(search(trials, skill.trials, random)), None)

    if "rerack_for_opponent" in choices:  # An illegal break has left the balls together.
        return Choose(type="rerack")
    if "spot_ball" in choices:
        return Choose(type="spot_ball")
    trials, plan = best_in(match)
    if plan is None or plan.value < EVEN:
        ways_out: tuple[Choice, ...] = "pass_back", "rerack"
        if choice := next((each for each in ways_out if each in choices), None):
            return Choose(type=choice)
        if match.allowed.push_out and skill.style.safeties:
            pushing, push = best_in(replace(match, position=match.position.changed(push_out=True)))
            if push and (plan is None or push.value > plan.value):
                trials, plan = pushing, push
    if plan is None:  # No stroke that it tried was legal.
        stroke = Stroke(aim=round(random.uniform(0, 360), 3), speed=4)
        return Shoot(stroke=stroke, safety=match.allowed.must_call)
    command = command_of(trials, plan)
    return command.model_copy(
        update={"stroke": with_error(command.stroke, skill.error, trials.power, random)}
    )


def with_error(
    stroke: Stroke, error: PoolError, power: tuple[float, float], random: np.random.Generator
) -> Stroke:
    played = rows_of(stroke) + error.at(stroke.speed) * random.standard_normal(4)
    aim, speed, side, follow = within_limits(played, power)[0].tolist()
    return Stroke(aim=aim, speed=speed, side=side, follow=follow)
