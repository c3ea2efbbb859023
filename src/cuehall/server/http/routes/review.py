"""The last shot again, and the review of a finished match. These routes are the page's own."""

from collections import OrderedDict

from fastapi import APIRouter

from cuehall.ai.aids.review import ShotReview, review, summary_of
from cuehall.disciplines.position import Side
from cuehall.game.rules import HOUSE
from cuehall.match.reasons import MatchReason
from cuehall.match.state import Turn
from cuehall.server.finished import match_named
from cuehall.server.http.services import AverageQuery, Caller, CurrentCaller
from cuehall.server.protocol.coach import MatchSummary, ReviewedShot, ShotAgain, SideSummary
from cuehall.server.reasons import ServerReason
from cuehall.shots.playback import playback_of
from cuehall.shots.simulate import simulate

REVIEWS_A_REQUEST = 2
REVIEWS_KEPT = 4000
"""Some 5 kB each: enough for a class to sum up their matches at once."""
_reviews: OrderedDict[tuple[str, int, bool, float | None], str] = OrderedDict()
"""As JSON, by the shot, the options that matter and the average. The one used longest ago comes first."""

router = APIRouter(prefix="/api/tables/{table_id}", include_in_schema=False)


@router.get("/last-shot")
async def show_last_shot(table_id: str, caller: CurrentCaller) -> ShotAgain | None:
    """None if there is none, or the balls now lie on a table of another size or with other constants."""
    match = await match_named(caller.hall, table_id)
    if (turn := match.last) is None or turn.before.equipment != match.equipment:
        return None
    playback = playback_of(simulate(turn.before.shot(turn.stroke)))
    return ShotAgain(start=turn.before.position, stroke=turn.stroke, playback=playback)


@router.get("/review/{number}")
async def review_shot(
    table_id: str, number: int, caller: CurrentCaller, average: AverageQuery = None
) -> ReviewedShot:
    """Shots are numbered from 1."""
    turns = await finished_turns(caller, table_id)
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
        run=found.run,
        family=found.family,
        path=found.line,
        best=found.advice,
    )


@router.get("/summary")
async def sum_up(table_id: str, caller: CurrentCaller, average: AverageQuery = None) -> MatchSummary:
    """Of the shots that people played. Each request reviews a few more, until none is left."""
    played = await finished_turns(caller, table_id)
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


async def finished_turns(caller: Caller, table_id: str) -> list[Turn]:
    """From the break on. A replay's key stands for its table."""
    match = await match_named(caller.hall, table_id)
    if not match.over:
        raise MatchReason.REVIEW_BEFORE_THE_END.error()
    return match.turns()[::-1]


def _key(turn: Turn, average: float | None) -> tuple[str, int, bool, float | None]:
    terms = turn.before.terms
    return turn.before.shot(turn.stroke).model_dump_json(), terms.bank_points, terms.foul_penalty, average


def _known_review(turn: Turn, average: float | None) -> ShotReview | None:
    if (key := _key(turn, average)) not in _reviews:
        return None
    _reviews.move_to_end(key)
    return ShotReview.model_validate_json(_reviews[key])


async def _review(caller: Caller, turn: Turn, average: float | None) -> ShotReview:
    if known := _known_review(turn, average):
        return known
    shot, options = turn.before.shot(turn.stroke), turn.before.terms
    found = await caller.search(lambda cancelled: review(shot, average, options=options, cancelled=cancelled))
    _reviews[_key(turn, average)] = found.model_dump_json()
    if len(_reviews) > REVIEWS_KEPT:
        _reviews.popitem(last=False)
    return found
