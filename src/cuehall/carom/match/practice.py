"""Setting up a position in Free Practice: ball by ball, or a whole shot at once."""

from itertools import product
from math import dist

from cuehall.carom.diamonds import ACROSS, ALONG, in_metres
from cuehall.carom.drills.book import BOOK
from cuehall.carom.equipment import Equipment, plain_size, resized
from cuehall.carom.match.commands import (
    Arrangement,
    ChangeTable,
    ChooseCueBall,
    MirrorShot,
    MoveBall,
    PlaceBalls,
    ResetBalls,
    SetUp,
    StartDrill,
)
from cuehall.carom.match.events import Placed
from cuehall.carom.match.reasons import MatchReason
from cuehall.carom.match.state import Match
from cuehall.carom.match.terms import check_power
from cuehall.carom.mirror import mirrored, mirrored_stroke
from cuehall.carom.position import Position
from cuehall.carom.spots import break_position
from cuehall.messages import Point
from cuehall.shots.constants import Physics, physics_for
from cuehall.shots.placing import nearest_free_place, snapped
from cuehall.shots.shot import Shot
from cuehall.shots.simulate import simulate
from cuehall.shots.tables import CAROM, Size, geometry_of


def arrange(match: Match, command: Arrangement, halls_physics: Physics) -> Placed:
    position, home = match.position, match.home(halls_physics)
    match command:
        case MoveBall():
            moved = with_ball_moved(position, command.ball, command.to, match.size, snap=command.snap)
            return Placed(position=moved, stroke_before=command.stroke)
        case PlaceBalls():
            return Placed(position=_at_diamonds(position, command, match.size), stroke_before=command.stroke)
        case MirrorShot():
            return Placed(
                position=mirrored(position, command.flip, match.size),
                stroke=mirrored_stroke(command.stroke, command.flip),
                stroke_before=command.stroke,
            )
        case ChooseCueBall():
            return Placed(position=Position(balls=position.balls, cue_ball=command.ball))
        case ResetBalls():
            spotted = break_position(position.cue_ball, home.size, opening=False)
            return Placed(position=spotted, physics=home.physics.to_dict(), size=home.size)
        case ChangeTable():
            table = command.own_table or Equipment(physics=halls_physics)
            carried = resized(position, match.size, table.size)
            return Placed(
                position=carried if match.practice else break_position(position.cue_ball, table.size),
                physics=table.physics.to_dict(),
                size=table.size,
                home="own" if command.own_table else "hall",
            )
        case SetUp():
            return _set_up(command, home, halls_physics)
        case StartDrill():
            return _start_drill(command.name)


def with_ball_moved(
    position: Position, ball: str, to: Point, size: Size | None = None, *, snap: bool = False
) -> Position:
    table, others = geometry_of("carom", size), [at for name, at in position.balls.items() if name != ball]
    place = nearest_free_place(table, snapped(table, to, others) if snap else to, others)
    return Position(balls=position.balls | {ball: place}, cue_ball=position.cue_ball)


def _at_diamonds(position: Position, command: PlaceBalls, size: Size | None) -> Position:
    table = geometry_of("carom", size)
    balls = {name: place for name, place in position.balls.items() if name not in command.diamonds}
    for name, (along, across) in command.diamonds.items():
        if not (0 <= along <= ALONG and 0 <= across <= ACROSS):
            raise MatchReason.PLACE_OFF_THE_TABLE.error(along=ALONG, across=ACROSS)
        balls[name] = nearest_free_place(table, in_metres(table, (along, across)), list(balls.values()))
    return Position(balls={name: balls[name] for name in position.balls}, cue_ball=position.cue_ball)


def _set_up(command: SetUp, home: Equipment, halls_physics: Physics) -> Placed:
    position, stroke = command.position, command.stroke
    try:
        size = plain_size(command.size)
        physics = physics_for("carom", halls_physics, command.physics)
    except ValueError as error:
        raise MatchReason.BAD_CONSTANTS.error(fault=str(error)) from None
    check_balls(position, size)
    if stroke:
        check_power(stroke)
    if command.physics is None:
        position, size, physics = resized(position, size, home.size), home.size, home.physics
    return Placed(position=position, physics=physics.to_dict(), size=size, stroke=stroke)


def check_balls(position: Position, size: Size | None) -> None:
    if position.balls.keys() != set(CAROM.balls):
        raise MatchReason.NOT_THE_THREE_BALLS.error()
    if fault := geometry_of("carom", size).fault(position.balls):
        raise MatchReason.BALLS_DO_NOT_FIT.error(fault=fault)


def _start_drill(name: str) -> Placed:
    drill = BOOK.named(name)
    if drill is None:
        raise MatchReason.NO_SUCH_DRILL.error()
    return Placed(position=drill.position, physics=BOOK.physics, stroke=drill.stroke, drill=name)


def with_every_ball(shot: Shot) -> dict[str, Point]:
    """Each ball that the shot leaves out is put as far as can be from all that happens."""
    balls = dict(shot.balls)
    busy = list(balls.values())
    if shot.stroke and len(balls) < len(CAROM.balls):
        result = simulate(shot)
        times = [result.duration * (step / 600) ** 2 for step in range(601)]
        busy += [place for path in result.positions(times).values() for place in path.tolist()]
    table = shot.geometry
    along, across = table.length / CAROM.length, table.width / CAROM.width
    spots = list(
        product([(0.1 + 0.22 * n) * along for n in range(13)], [(0.11 + 0.2 * n) * across for n in range(7)])
    )
    for name in CAROM.balls:
        if name not in balls:
            free = [spot for spot in spots if not table.fault(balls | {name: spot})]
            balls[name] = max(free, key=lambda spot: min(dist(spot, place) for place in busy))
            busy.append(balls[name])
    return {name: balls[name] for name in CAROM.balls}
