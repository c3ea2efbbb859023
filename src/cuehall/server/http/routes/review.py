"""The coach's review of a finished match. These routes are the page's own."""

from weakref import WeakKeyDictionary

from fastapi import APIRouter

from cuehall.ai.aids.review import ShotReview, review, summary_of
from cuehall.carom.match.reasons import MatchReason
from cuehall.carom.match.state import Turn
from cuehall.carom.match.terms import FIRST_AVERAGE, Side
from cuehall.game.rules import HOUSE
from cuehall.server.finished import match_named
from cuehall.server.http.services import AverageQuery, Caller, CurrentCaller
from cuehall.server.protocol.coach import MatchSummary, ReviewedShot, SideSummary
from cuehall.server.reasons import ServerReason

REVIEWS_A_REQUEST = 2
_reviews: WeakKeyDictionary[Turn, tuple[float, ShotReview]] = WeakKeyDictionary()
"""Each shot's latest review and the average that it was for, kept while its match is in memory."""

router = APIRouter(prefix="/api/tables/{table_id}", include_in_schema=False)


@router.get("/review/{number}")
async def review_shot(
    table_id: str, number: int, caller: CurrentCaller, average: AverageQuery = FIRST_AVERAGE
) -> ReviewedShot:
    """Shots are numbered from 1."""
    turns = await _finished_turns(caller, table_id)
    if not 1 <= number <= len(turns):
        raise ServerReason.NO_SUCH_SHOT.error(shots=len(turns))
    turn = turns[number - 1]
    found = await _review(caller, turn, average)
    return ReviewedShot(
        shots=len(turns),
        side=turn.before.sheet.side,
        position=turn.before.position,
        physics=turn.before.physics.to_dict(),
        size=turn.before.size,
        stroke=turn.stroke,
        outcome=turn.outcome,
        chance=found.chance,
        family=found.family,
        path=found.line,
        best=found.advice,
        best_path=found.advice.line if found.advice else [],
    )


@router.get("/summary")
async def sum_up(table_id: str, caller: CurrentCaller, average: AverageQuery = FIRST_AVERAGE) -> MatchSummary:
    """Of the shots that people played. Each request reviews a few more, until none is left."""
    played = await _finished_turns(caller, table_id)
    turns = {n: turn for n, turn in enumerate(played, 1) if turn.before.shooter != HOUSE}
    known = {n: _known_review(turn, average) for n, turn in turns.items()}
    for number in [n for n in turns if known[n] is None][:REVIEWS_A_REQUEST]:
        known[number] = await _review(caller, turns[number], average)
    by_side: dict[Side, dict[int, ShotReview]] = {}
    for number, found in known.items():
        if found:
            by_side.setdefault(turns[number].before.sheet.side, {})[number] = found
    return MatchSummary(
        reviewed=sum(map(len, by_side.values())),
        shots=len(turns),
        sides=[SideSummary(side=side, **dict(summary_of(by_side[side]))) for side in sorted(by_side)],
    )


async def _finished_turns(caller: Caller, table_id: str) -> list[Turn]:
    """From the break on. A replay's key stands for its table."""
    match = await match_named(caller.hall, table_id)
    if match.winner is None:
        raise MatchReason.REVIEW_BEFORE_THE_END.error()
    return match.turns()[::-1]


def _known_review(turn: Turn, average: float) -> ShotReview | None:
    known = _reviews.get(turn)
    return known[1] if known and known[0] == average else None


async def _review(caller: Caller, turn: Turn, average: float) -> ShotReview:
    shot, bank_points = turn.before.shot(turn.stroke), turn.before.terms.bank_points
    found = _known_review(turn, average) or await caller.search(
        lambda cancelled: review(shot, average, bank_points=bank_points, cancelled=cancelled)
    )
    _reviews[turn] = average, found
    return found
