"""Setting up a position in Free Practice: ball by ball, or a whole shot at once."""

from collections.abc import Iterable
from itertools import product
from math import dist

from cuehall.carom.drills.book import BOOK
from cuehall.disciplines.discipline import Discipline
from cuehall.disciplines.position import DEFAULT_GAME, Position
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.game.refusal import RefusalError
from cuehall.match.commands import (
    Arrangement,
    ChangeTable,
    ChooseCueBall,
    MirrorShot,
    MoveBall,
    PlaceBalls,
    RemoveBall,
    ResetBalls,
    SetUp,
    StartDrill,
)
from cuehall.match.events import Placed
from cuehall.match.reasons import MatchReason
from cuehall.match.state import Match
from cuehall.match.terms import check_power
from cuehall.messages import Point
from cuehall.shots.equipment import Equipment, plain_size, resized, table_under
from cuehall.shots.mirror import mirrored, mirrored_stroke
from cuehall.shots.shot import Shot, Stroke, balls_of
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import Physics, physics_for
from cuehall.tables.diamonds import ACROSS, ALONG, in_metres
from cuehall.tables.geometry import CAROM, Geometry, Size
from cuehall.tables.placing import nearest_free_place, snapped


def arrange(match: Match, command: Arrangement, halls_physics: Physics, seed: int = 0) -> Placed:
    discipline, position, home = match.discipline, match.position, match.home(halls_physics)
    match command:
        case MoveBall():
            check_names(discipline, [command.ball])
            moved = with_ball_moved(position, command.ball, command.to, match.size, snap=command.snap)
            return Placed(position=moved, stroke_before=command.stroke)
        case RemoveBall():
            check_names(discipline, [command.ball])
            if not discipline.pockets_balls or command.ball == position.cue_ball:
                raise MatchReason.BALL_MUST_STAY.error()
            others = {name: place for name, place in position.balls.items() if name != command.ball}
            return Placed(position=_by_hand(match.table, position, others))
        case PlaceBalls():
            check_names(discipline, command.diamonds)
            if command.only:
                _check_balls(discipline, command.diamonds)
            return Placed(position=_at_diamonds(position, command, match.size), stroke_before=command.stroke)
        case MirrorShot():
            return Placed(
                position=mirrored(position, command.flip, match.size),
                stroke=mirrored_stroke(command.stroke, command.flip),
                stroke_before=command.stroke,
            )
        case ChooseCueBall():
            _check_cue_ball(discipline, command.ball)
            return Placed(
                position=_by_hand(match.table, position.changed(cue_ball=command.ball), position.balls)
            )
        case ResetBalls():
            spotted = _opening_on(match, home, seed).changed(opening=discipline.pockets_balls)
            return Placed(position=spotted, physics=home.physics.to_dict(), size=home.size)
        case ChangeTable():
            check_own_table(discipline, command.own_table)
            table = command.own_table or Equipment(size=discipline.size, physics=halls_physics)
            carried = resized(position, match.size, table.size)
            return Placed(
                position=carried if match.practice else _opening_on(match, table, seed),
                physics=table.physics.to_dict(),
                size=table.size,
                home="own" if command.own_table else "hall",
            )
        case SetUp():
            return _set_up(discipline, command, home, halls_physics)
        case StartDrill():
            return _start_drill(discipline, command.name)


def check_own_table(discipline: Discipline, own: Equipment | None) -> None:
    if own and discipline.table != "carom":
        raise MatchReason.OWN_TABLE_IS_CAROM.error()


def with_ball_moved(
    position: Position, ball: str, to: Point, size: Size | None = None, *, snap: bool = False
) -> Position:
    table, others = table_under(position, size), [at for name, at in position.balls.items() if name != ball]
    place = nearest_free_place(table, snapped(table, to, others) if snap else to, others)
    return _by_hand(table, position, position.balls | {ball: place})


def _at_diamonds(position: Position, command: PlaceBalls, size: Size | None) -> Position:
    table = table_under(position, size)
    if command.only:
        position = Position(game=position.game, balls={}, cue_ball=position.cue_ball)
    balls = {name: place for name, place in position.balls.items() if name not in command.diamonds}
    for name, (along, across) in command.diamonds.items():
        if not (0 <= along <= ALONG and 0 <= across <= ACROSS):
            raise MatchReason.PLACE_OFF_THE_TABLE.error(along=ALONG, across=ACROSS)
        balls[name] = nearest_free_place(table, in_metres(table, (along, across)), list(balls.values()))
    return _by_hand(table, position, position.balls | balls)


def _by_hand(table: Geometry, position: Position, balls: dict[str, Point]) -> Position:
    """Whatever the earlier shots demanded of the next, such as a break, no longer holds."""
    discipline, placed = DISCIPLINES[position.game], position.changed(balls=balls, opening=False)
    return discipline.handed_to(table, placed, discipline.side_of(placed))


def _opening_on(match: Match, table: Equipment, seed: int) -> Position:
    return match.discipline.opening(table_under(match.position, table.size), match.side, seed)


def _set_up(discipline: Discipline, command: SetUp, home: Equipment, halls_physics: Physics) -> Placed:
    position, stroke = command.position, command.stroke
    try:
        size = plain_size(command.size, discipline.table)
        physics = physics_for(discipline.table, halls_physics, command.physics)
    except ValueError as error:
        raise MatchReason.BAD_CONSTANTS.error(fault=str(error)) from None
    check_position(discipline, position, size)
    if stroke:
        check_power(discipline, stroke)
    if command.physics is None:
        position, size, physics = resized(position, size, home.size), home.size, home.physics
    return Placed(position=position, physics=physics.to_dict(), size=size, stroke=stroke)


def shot_from(match: Match, position: Position, stroke: Stroke | None) -> Shot:
    """On the match's table, from a position and a stroke that a page has sent."""
    return _checked_shot(match.discipline, match.equipment, position, stroke)


def shot_on(table: Equipment, position: Position, stroke: Stroke | None) -> Shot:
    """The same on a carom table that the page has described, such as the one in a video."""
    discipline = DISCIPLINES.get(position.game, DISCIPLINES[DEFAULT_GAME])
    check_own_table(discipline, table)
    return _checked_shot(discipline, table, position, stroke)


def _checked_shot(
    discipline: Discipline, table: Equipment, position: Position, stroke: Stroke | None
) -> Shot:
    check_position(discipline, position, table.size)
    if stroke:
        check_power(discipline, stroke)
    return table.shot(position, stroke)


def check_position(discipline: Discipline, position: Position, size: Size | None) -> None:
    """For one that a page has sent."""
    if position.game != discipline.name:
        raise _wrong_balls(discipline)
    _check_balls(discipline, position.balls)
    _check_cue_ball(discipline, position.cue_ball)
    table = table_under(position, size)
    if fault := table.fault(position.balls):
        raise MatchReason.BALLS_DO_NOT_FIT.error(fault=fault)
    try:
        discipline.check(table, position.balls, position.conditions)
    except ValueError as error:
        raise MatchReason.BALLS_DO_NOT_FIT.error(fault=str(error)) from None


def _check_balls(discipline: Discipline, balls: Iterable[str]) -> None:
    needed = discipline.cue_balls if discipline.pockets_balls else discipline.balls
    if not set(needed) <= set(balls) <= set(discipline.balls):
        raise _wrong_balls(discipline)


def check_names(discipline: Discipline, balls: Iterable[str]) -> None:
    if not set(balls) <= set(discipline.balls):
        raise _wrong_balls(discipline)


def _wrong_balls(discipline: Discipline) -> RefusalError:
    return MatchReason.WRONG_BALLS.error(balls=", ".join(discipline.balls))


def _check_cue_ball(discipline: Discipline, ball: str) -> None:
    if ball not in discipline.cue_balls:
        raise MatchReason.NOT_A_CUE_BALL.error(balls=" or ".join(dict.fromkeys(discipline.cue_balls)))


def _start_drill(discipline: Discipline, name: str) -> Placed:
    drill = BOOK.named(name)
    if drill is None or drill.position.game != discipline.name:
        raise MatchReason.NO_SUCH_DRILL.error()
    return Placed(
        position=drill.position, size=discipline.size, physics=BOOK.physics, stroke=drill.stroke, drill=name
    )


def with_every_ball(shot: Shot) -> dict[str, Point]:
    """Each ball that the shot leaves out is put as far as can be from all that happens."""
    balls, every = dict(shot.balls), balls_of(shot.table, shot.game)
    if shot.discipline and shot.discipline.pockets_balls:
        return balls
    busy = list(balls.values())
    if shot.stroke and len(balls) < len(every):
        result = simulate(shot)
        times = [result.duration * (step / 600) ** 2 for step in range(601)]
        busy += [place for path in result.positions(times).values() for place in path.tolist()]
    table = shot.geometry
    along, across = table.length / CAROM.length, table.width / CAROM.width
    spots = list(
        product([(0.1 + 0.22 * n) * along for n in range(13)], [(0.11 + 0.2 * n) * across for n in range(7)])
    )
    for name in every:
        if name not in balls:
            free = [spot for spot in spots if not table.fault(balls | {name: spot})]
            balls[name] = max(free, key=lambda spot: min(dist(spot, place) for place in busy))
            busy.append(balls[name])
    return {name: balls[name] for name in every}
