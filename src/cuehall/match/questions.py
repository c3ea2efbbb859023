"""What a page may ask while its player lines up a stroke."""

from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field, field_validator

from cuehall.aiming.changes import Aim, Change, Thickness, changed
from cuehall.aiming.notation import Pace, pace_of
from cuehall.aiming.projection import Projection, projection_of
from cuehall.aiming.thickness import AimSolver, Cut
from cuehall.aiming.trajectory import Trajectory, trajectory_of
from cuehall.carom.systems.applying import Apply, applied
from cuehall.carom.systems.numbering import SystemName
from cuehall.carom.systems.rails import Diamonds, diamonds_of
from cuehall.disciplines.position import Call
from cuehall.match.declaring import Declaration, aimed_call, declared, nearest_legal_place
from cuehall.match.reasons import MatchReason
from cuehall.match.state import Match
from cuehall.messages import Message, Point, unsent
from cuehall.shots.shot import Shot, Stroke
from cuehall.shots.simulate import simulate

MOST_CHANGES = 64


class AimRequest(Declaration):
    """Unlike a shot's, its `place` may be anywhere: the answer gives the nearest legal one."""

    type: Literal["look"] = "look"
    aim: Aim
    changes: list[Annotated[Change | Apply, Field(discriminator="type")]] = Field(max_length=MOST_CHANGES)
    """Made to the aim in this order."""
    trajectory: bool = False
    system: SystemName | None = None
    """Asks for the diamond systems, with the numbers of this one along the rails."""

    @field_validator("changes")
    @classmethod
    def _one_search(cls, changes: list[Change | Apply]) -> list[Change | Apply]:
        if sum(isinstance(change, Apply) for change in changes) > 1:
            raise ValueError("may contain only one apply, because each needs a search")
        return changes


class AimPreview(Message):
    aim: Aim
    minimum_elevation: float
    hit: Cut | None
    out_of_reach: bool
    """The chosen cut cannot be had with this stroke, so the aim has stayed."""
    arrival_lost: bool
    """No thickness keeps the Arrival with the standard stroke, so Apply has changed nothing."""
    line: list[Point]
    ghost: Point | None
    """Where the cue ball first touches something."""
    trajectory: Trajectory | None
    diamonds: Diamonds | None
    pace: Pace | None = unsent(None)
    """In the carom games: the speed as the coach gives it."""
    place: Point | None = unsent(None)
    """Of the cue ball in hand, if the request moved it."""
    projection: Projection | None = unsent(None)
    """In pool: the short lines after the first contact."""
    call: Call | None = unsent(None)
    """The ball and the pocket that the stroke is aimed at, when a call may be made."""


def answer(match: Match, question: object) -> AimPreview:
    request = AimRequest.model_validate(question)
    if request.trajectory and not match.aided:
        raise MatchReason.TRAJECTORY_NOT_ALLOWED.error()
    reads_systems = request.system or any(isinstance(change, Apply) for change in request.changes)
    if reads_systems and not (match.practice and match.aided and match.discipline.diamond_systems):
        raise MatchReason.SYSTEMS_ONLY_IN_PRACTICE.error()
    place = request.place and nearest_legal_place(match, request.place)
    position = declared(match, request.model_copy(update={"place": place}), complete=False)
    if position == match.position:
        solver = _solver_for(match)
    else:
        match = replace(match, position=position)
        solver = AimSolver(match.shot())
    aim = request.aim
    if aim.chosen and aim.chosen.ball not in match.position.balls.keys() - {match.position.cue_ball}:
        raise MatchReason.CUT_NOT_ON_OBJECT_BALL.error()
    arrival_lost = False
    for change in request.changes:
        after = (
            applied(solver, aim, change.system) if isinstance(change, Apply) else changed(solver, aim, change)
        )
        aim, arrival_lost = after or aim, after is None
    lead = solver.lead(aim.stroke)
    trajectory = diamonds = None
    if request.trajectory or request.system:
        result = simulate(solver.shot.with_stroke(aim.stroke))
        needed = match.discipline.demands(match.table, match.position.conditions).cushions
        trajectory = trajectory_of(result, match.judge(result), needed) if request.trajectory else None
        diamonds = diamonds_of(result, request.system) if request.system else None
    projection = None
    if match.discipline.pockets_balls:
        targets = position.balls if position.push_out else match.discipline.targets(position)
        projection = projection_of(simulate(solver.shot.with_stroke(aim.stroke)), targets)
    return AimPreview(
        aim=aim,
        minimum_elevation=lead.least_elevation,
        hit=lead.cut,
        out_of_reach=aim.chosen is not None and not aim.chosen.is_like(lead.cut),
        arrival_lost=arrival_lost,
        line=lead.line,
        ghost=lead.line[-1] if lead.touches else None,
        trajectory=trajectory,
        diamonds=diamonds,
        pace=None if match.discipline.pockets_balls else pace_of(solver.shot, aim.stroke),
        place=place,
        projection=projection,
        call=projection and aimed_call(match, position, projection),
    )


@lru_cache(maxsize=512)
def _solver_for(match: Match) -> AimSolver:
    """A player asks about one position many times over."""
    return AimSolver(match.shot())


def warm_up() -> None:
    solver = AimSolver(Shot(balls={"white": (1, 1), "red": (2, 1)}))
    changed(solver, Aim(stroke=Stroke(aim=0, speed=1)), Thickness(thickness=0.5))
