"""Reads a stroke in each of the systems."""

from functools import lru_cache
from math import cos, radians, sin
from typing import Literal, NamedTuple

from cuehall.carom.systems.numbering import Standard, System, systems_on
from cuehall.carom.systems.real_path import Landing, arrival_of, landing_of, line_at
from cuehall.carom.systems.scales import Frame, Line, Mirror
from cuehall.messages import Message, Point
from cuehall.shots.documents import Impact
from cuehall.shots.result import Result
from cuehall.shots.shot import Launch, Shot
from cuehall.shots.simulate import simulate
from cuehall.tables.geometry import CUSHIONS

Runs = Literal["short", "long", "astray"]
Reason = Literal[
    "no_cushion",
    "needs_long_rail",
    "needs_short_rail",
    "ball_first",
    "side_english",
    "start_off_scale",
    "aim_off_scale",
    "arrival_off_scale",
]


class SystemReading(Message):
    """Numbers are in the system's own points, to a tenth."""

    standard: Standard
    """With its english on the side that suits this way round the table."""
    reason: Reason | None = None
    """Why the system does not apply; None if it does."""
    start: float | None = None
    aim: float | None = None
    arrival: float | None = None
    """By the system's arithmetic."""
    mark: Point | None = None
    """Where that Arrival is: the ball's centre for Five & Half, and on the row of diamonds for the others."""
    real: float | None = None
    """The Arrival of the real path; None if that takes other cushions."""
    runs: Runs | None = None
    """Set where, from this very place, the system misses its Arrival by more than it is good for.

    The standard stroke is judged, or after a ball the stroke itself. `astray` is by other cushions.
    """


class DiamondReading(Message):
    five_and_half: SystemReading
    plus: SystemReading
    no_english: SystemReading
    after_ball: str | None
    """The ball that is hit before any cushion. The line is then the cue ball's after it."""
    line: tuple[Point, Point]
    """The line that was read, from the diamonds behind it to those ahead."""
    real_cushions: tuple[str, ...]
    """The first three that the cue ball would meet with no ball in its way."""
    real_landing: Point | None
    """Its centre at the third."""
    real_through: Point | None
    """Where it is then heading on the row of diamonds."""


def diamond_systems(shot: Shot) -> DiamondReading:
    """The shot's stroke in Five & Half, Plus and No English, beside where the engine lands the cue ball."""
    if shot.table != "carom":
        raise ValueError("table: the diamond systems are for the carom table")
    if shot.stroke is None:
        raise ValueError("stroke: missing; the diamond systems read the line of a stroke")
    return read_systems(simulate(shot))


class Approach(NamedTuple):
    """How the cue ball comes to its first cushion."""

    line: Line
    ball: Impact | None
    """Its last contact with a ball before that."""
    cushion: Impact | None


def read_systems(result: Result) -> DiamondReading:
    shot, approach = result.shot, approach_of(result)
    frame, line = Frame.of(shot.size), approach.line
    landing = landing_of(simulate(_alone(result, approach.ball)))
    return DiamondReading(
        **{name: _read(system, shot, approach, landing) for name, system in systems_on(shot.size).items()},
        after_ball=approach.ball.hit if approach.ball else None,
        line=(frame.through(line.reversed()), frame.through(line)),
        real_cushions=landing.cushions,
        real_landing=landing.third[:2] if landing.third else None,
        real_through=frame.through(landing.third) if landing.third else None,
    )


def approach_of(result: Result) -> Approach:
    shot, stroke = result.shot, result.shot.stroke
    assert stroke is not None
    line = Line(*shot.balls[shot.cue_ball], cos(radians(stroke.aim)), sin(radians(stroke.aim)))
    ball, cushion = _before_the_cushion(result)
    if ball and cushion:
        line = line_at(result, cushion.t) or line
    return Approach(line, ball, cushion)


def terms_of(system: System, line: Line) -> tuple[float | None, float | None]:
    """Start and Aim of a line that is already mirrored. Each is None if the line crosses another rail."""
    through = system.frame.through
    return system.start.number_at(through(line.reversed())), system.aim.number_at(through(line))


def _before_the_cushion(result: Result) -> tuple[Impact | None, Impact | None]:
    ball = None
    for touch in result.impacts:
        if touch.ball == result.shot.cue_ball and touch.hit != "stick":
            if touch.hit in CUSHIONS:
                return ball, touch
            ball = touch
    return ball, None


def _alone(result: Result, ball: Impact | None) -> Shot:
    """The cue ball on an empty table, moving as it does after the stroke, or after that ball."""
    shot = result.shot
    rows = result.segments[shot.cue_ball]
    row = rows[rows[:, 0].searchsorted(ball.t, side="right") - 1] if ball else rows[0]
    _, x, y, vx, vy, _, _, wx, wy, wz = row[:10].tolist()
    launch = Launch.model_construct(velocity=(vx, vy), spin=(wx, wy, wz))
    alone = {shot.cue_ball: (x, y)}
    return shot.model_copy(update={"balls": alone, "stroke": None, "launch": launch, "opening": False})


def _read(system: System, shot: Shot, approach: Approach, landing: Landing) -> SystemReading:
    mirror = Mirror.of(system.frame, approach.line)
    line, standard = mirror.line(approach.line), _turned(system.standard, mirror)
    to_short, to_long = system.frame.reaches(line, -system.frame.radius)
    long_first = to_long < to_short + 1e-9
    reason: Reason | None = None
    if not approach.cushion:
        reason = "no_cushion"
    elif long_first != (system.cushions[0] == "top"):
        reason = "needs_short_rail" if long_first else "needs_long_rail"
    elif system.name == "no_english" and approach.ball:
        reason = "ball_first"
    elif system.name == "no_english" and shot.stroke and shot.stroke.side:
        reason = "side_english"
    if reason:
        return SystemReading(standard=standard, reason=reason)

    start, aim = map(_tenths, terms_of(system, line))
    if start is None or not system.start.covers(start):
        return SystemReading(standard=standard, reason="start_off_scale")
    if aim is None or not system.aim.covers(aim):
        return SystemReading(standard=standard, reason="aim_off_scale", start=start)
    # From the rounded terms, so that the sum that a player sees adds up.
    arrival = round(system.formula(start, aim), 1) + 0.0
    if not system.arrival.covers(arrival):
        return SystemReading(
            standard=standard, reason="arrival_off_scale", start=start, aim=aim, arrival=arrival
        )
    real = arrival_of(system, landing, mirror)
    judged = real if approach.ball else arrival_of(system, _standard_landing(shot, standard, landing), mirror)
    return SystemReading(
        standard=standard,
        start=start,
        aim=aim,
        arrival=arrival,
        mark=mirror.point(system.arrival.point_of(arrival)),
        real=_tenths(real),
        runs=_runs(judged, arrival, system.holds.points),
    )


@lru_cache
def _turned(standard: Standard, mirror: Mirror) -> Standard:
    return standard.model_copy(update={"side": mirror.side(standard.side)})


def _standard_landing(shot: Shot, standard: Standard, own: Landing) -> Landing:
    """Along the shot's aim, with the cue as level as the rail and the other balls let it be."""
    assert shot.stroke is not None
    if (stroke := standard.along(shot.stroke.aim)) == shot.stroke:
        return own
    return landing_of(simulate(_alone(simulate(shot.with_stroke(stroke)), None)))


def _runs(real: float | None, arrival: float, points: float) -> Runs | None:
    if real is None:
        return "astray"
    if abs(real - arrival) <= points:
        return None
    return "long" if real > arrival else "short"


def _tenths(number: float | None) -> float | None:
    return None if number is None else round(number, 1) + 0.0
