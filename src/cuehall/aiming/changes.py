"""What a player does to the aim, in a player's terms, and the stroke that each change leads to."""

from math import atan2, degrees, dist
from typing import Annotated, Literal

from pydantic import Field

from cuehall.aiming.thickness import AimSolver, Cut
from cuehall.messages import Message
from cuehall.shots.shot import Stroke

POINT = 0.01
"""One point of thickness. Thinner than this is off the ball."""


class Aim(Message):
    stroke: Stroke
    chosen: Cut | None = None
    """The cut that the player asked for. It is kept while it is out of reach, in case it comes back."""


class Turn(Message):
    type: Literal["turn"] = "turn"
    aim: float


class Nudge(Message):
    """One point of thickness; off a ball, a turn of `degrees`."""

    type: Literal["nudge"] = "nudge"
    way: Literal[1, -1]
    """1 is to the left."""
    degrees: float = Field(gt=0, le=10)


class Thickness(Message):
    """On the ball aimed at, or else on the one nearest to the cue's line."""

    type: Literal["thickness"] = "thickness"
    thickness: float = Field(ge=POINT, le=1)


class Mirror(Message):
    type: Literal["mirror"] = "mirror"


class Cue(Message):
    """Another power, english or elevation, with the aim corrected to keep the thickness."""

    type: Literal["cue"] = "cue"
    speed: float
    side: float
    follow: float
    elevation: float


Change = Annotated[Turn | Nudge | Thickness | Mirror | Cue, Field(discriminator="type")]


def changed(solver: AimSolver, aim: Aim, change: Change) -> Aim:
    stroke = aim.stroke
    if isinstance(change, Turn):
        return Aim(stroke=stroke.model_copy(update={"aim": change.aim % 360}))
    cut = solver.cut(stroke)
    match change:
        case Cue():
            stroke = Stroke(aim=stroke.aim, **change.model_dump(exclude={"type"}))
            wanted = aim.chosen or cut
        case Nudge():
            # The chosen cut is exact, so that steps from it gather no rounding.
            return _nudged(solver, stroke, aim.chosen if cut and cut.is_like(aim.chosen) else cut, change)
        case Thickness():
            near = cut or aim.chosen or _nearest(solver, stroke)
            wanted = Cut(ball=near.ball, thickness=change.thickness, side=near.side)
        case Mirror():
            wanted = cut and Cut.at(cut.ball, -cut.offset)
    return _toward(solver, stroke, wanted)


def _toward(solver: AimSolver, stroke: Stroke, wanted: Cut | None) -> Aim:
    return Aim(stroke=(wanted and solver.aimed(stroke, wanted)) or stroke, chosen=wanted)


def _nudged(solver: AimSolver, stroke: Stroke, cut: Cut | None, nudge: Nudge) -> Aim:
    if cut is None:
        stroke = _turned(stroke, nudge.way * nudge.degrees)
        met = solver.cut(stroke)
        # A step onto a ball lands on its very edge, so that it undoes the step off.
        edge = met and Cut.at(met.ball, -nudge.way * (1 - POINT))
        on_edge = edge and solver.aimed(stroke, edge)
        return Aim(stroke=on_edge, chosen=edge) if on_edge else Aim(stroke=stroke)
    offset = cut.offset + nudge.way * POINT
    if abs(offset) < 1 - POINT + 1e-9 or abs(offset) < abs(cut.offset):
        return _toward(solver, stroke, Cut.at(cut.ball, offset))
    return Aim(stroke=_off_the_ball(solver, stroke, cut.ball, nudge.way))


def _off_the_ball(solver: AimSolver, stroke: Stroke, ball: str, way: int) -> Stroke:
    balls = solver.shot.balls
    turn = degrees(POINT * 2 * solver.shot.geometry.radius / dist(balls[ball], balls[solver.shot.cue_ball]))
    while turn < 90 and (cut := solver.cut(_turned(stroke, way * turn))) and cut.ball == ball:
        turn *= 1.5
    return _turned(stroke, way * turn)


def _nearest(solver: AimSolver, stroke: Stroke) -> Cut:
    """The ball nearest to the cue's line, and the side of it that the line passes."""
    shot = solver.shot
    x, y = shot.balls[shot.cue_ball]
    past = {
        ball: (stroke.aim - degrees(atan2(ball_y - y, ball_x - x)) + 180) % 360 - 180
        for ball, (ball_x, ball_y) in shot.balls.items()
        if ball != shot.cue_ball
    }
    ball = min(past, key=lambda name: abs(past[name]))
    return Cut(ball=ball, thickness=POINT, side="right" if past[ball] > 0 else "left")


def _turned(stroke: Stroke, turn: float) -> Stroke:
    return stroke.model_copy(update={"aim": (stroke.aim + turn) % 360})
