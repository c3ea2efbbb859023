"""Hints and the review of a match in eight-ball and nine-ball. These routes are the page's own."""

from fastapi import APIRouter

from cuehall.ai.pool.hint import PoolHint, pool_hint, pool_review
from cuehall.match.reasons import MatchReason
from cuehall.match.state import Match
from cuehall.server.http.routes.coach import Asked
from cuehall.server.http.routes.review import finished_turns
from cuehall.server.http.services import AverageQuery, CurrentCaller
from cuehall.server.players import Player
from cuehall.server.protocol.pool_coach import PoolHintRequest, ReviewedPoolShot
from cuehall.server.reasons import ServerReason

router = APIRouter(prefix="/api/tables/{table_id}/pool", include_in_schema=False)


@router.post("/hint")
async def give_hint(about: PoolHintRequest, asked: Asked, player: Player) -> PoolHint:
    match = _of_pool(asked.live_match(about))
    if match.over:
        raise MatchReason.MATCH_OVER.error()
    await asked.game_log.note_aid(player, "hints")
    return await asked.search(
        lambda cancelled: pool_hint(match.undeclared(), about.average, about.top, cancelled)
    )


@router.get("/review/{number}")
async def review_shot(
    table_id: str, number: int, caller: CurrentCaller, average: AverageQuery = None
) -> ReviewedPoolShot:
    """Shots are numbered from 1."""
    turns = await finished_turns(caller, table_id)
    if not 1 <= number <= len(turns):
        raise ServerReason.NO_SUCH_SHOT.error(shots=len(turns))
    turn = turns[number - 1]
    match = _of_pool(turn.before)
    found = await caller.search(lambda cancelled: pool_review(turn, average, cancelled))
    return ReviewedPoolShot(
        **dict(found),
        shots=len(turns),
        side=match.side,
        position=match.position,
        stroke=turn.stroke,
        outcome=turn.outcome,
    )


def _of_pool(match: Match) -> Match:
    if not match.discipline.pockets_balls:
        raise ServerReason.OTHER_GAME.error()
    return match
