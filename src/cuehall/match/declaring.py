"""What a player settles along with a shot: where the cue ball in hand goes, and what is called."""

from math import atan2, pi, tau

from pydantic import StrictBool

from cuehall.aiming.projection import Projection
from cuehall.disciplines.discipline import Allowed
from cuehall.disciplines.pool.spots import with_cue_ball_near
from cuehall.disciplines.position import Call, Position
from cuehall.match.reasons import MatchReason
from cuehall.match.state import Match
from cuehall.messages import Documented, Point, unsent
from cuehall.shots.shot import Place
from cuehall.tables.geometry import POCKET_NAMES, ROUNDING, Geometry


class Declaration(Documented):
    place: Place | None = unsent(None)
    """For the cue ball, when it is in hand. Without this it is played from where it lies."""
    call: Call | None = unsent(None)
    """In eight-ball. Only that ball in that pocket then counts."""
    safety: StrictBool = unsent(False)
    """In eight-ball, in place of a call: the turn passes whatever drops."""
    push_out: StrictBool = unsent(False)
    """In nine-ball, on the shot after the break."""


def declared(match: Match, declaration: Declaration, *, complete: bool = True) -> Position:
    """The position that the shot is played from. Unless it is `complete`, a call may still be missing."""
    position, allowed = match.position, match.allowed
    call, safety, push_out = declaration.call, declaration.safety, declaration.push_out
    if push_out and not allowed.push_out:
        raise MatchReason.NO_PUSH_OUT.error()
    if (call and not allowed.calls) or (safety and not allowed.safety):
        raise MatchReason.NOTHING_TO_CALL.error()
    if call and safety:
        raise MatchReason.CALL_WITH_SAFETY.error()
    if call and call.ball not in allowed.calls:
        raise MatchReason.WRONG_BALL_CALLED.error(balls=", ".join(allowed.calls))
    if complete and allowed.must_call and not (call or safety):
        raise MatchReason.CALL_NEEDED.error()
    balls = position.balls
    if declaration.place is not None:
        balls = balls | {position.cue_ball: declaration.place}
        _check_place(match.table, allowed, declaration.place, balls)
    return position.changed(balls=balls, call=call, safety=safety, push_out=push_out)


def nearest_legal_place(match: Match, wanted: Point) -> Point:
    """For the cue ball in hand."""
    if (up_to := match.allowed.place_up_to) is None:
        raise MatchReason.NOT_IN_HAND.error()
    return with_cue_ball_near(match.table, match.position.balls, wanted, up_to)[match.position.cue_ball]


def aimed_call(match: Match, position: Position, projection: Projection) -> Call | None:
    """The ball that the stroke sends off, and the pocket that is nearest to its line."""
    if not (calls := match.allowed.calls):
        return None
    ball = projection.hit if projection.hit in calls else calls[0]
    line = projection.object_ball_on if ball == projection.hit else []
    start, end = (
        (line[0], line[-1]) if len(line) > 1 else (position.balls[position.cue_ball], position.balls[ball])
    )
    heading = _direction(start, end)
    turns = [
        abs((_direction(position.balls[ball], centre) - heading + pi) % tau - pi)
        for centre, _ in match.table.pockets
    ]
    return Call(ball=ball, pocket=POCKET_NAMES[turns.index(min(turns))])


def _direction(start: Point, end: Point) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


def _check_place(table: Geometry, allowed: Allowed, place: Point, balls: dict[str, Point]) -> None:
    if allowed.place_up_to is None:
        raise MatchReason.NOT_IN_HAND.error()
    if table.bad_place(place):
        raise MatchReason.PLACE_NOT_ON_CLOTH.error()
    if allowed.place_up_to < table.length and place[0] > allowed.place_up_to + ROUNDING:
        raise MatchReason.PLACE_PAST_HEAD_STRING.error()
    if table.fault(balls):
        raise MatchReason.PLACE_TAKEN.error()
