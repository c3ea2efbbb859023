"""The last shot again, and the review of a finished match. These routes are the page's own."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from fastapi import APIRouter
from pydantic import TypeAdapter

from cuehall.ai.aids.keys import answer_key
from cuehall.ai.aids.remedy import Remedy, remedy_for
from cuehall.ai.aids.review import ShotReview, review, summary_of
from cuehall.disciplines.position import Side
from cuehall.game.rules import HOUSE
from cuehall.match.reasons import MatchReason
from cuehall.match.state import Turn
from cuehall.server.finished import match_named
from cuehall.server.http.services import AverageQuery, Caller, CurrentCaller
from cuehall.server.logs.writer import run_in_database
from cuehall.server.protocol.coach import MatchSummary, ReviewedShot, ShotAgain, SideSummary
from cuehall.server.reasons import ServerReason
from cuehall.shots.playback import playback_of
from cuehall.shots.simulate import simulate
from cuehall.store.reviews import keep_review, kept_reviews

REVIEWS_A_REQUEST = 2
T = TypeVar("T")


class _Question(NamedTuple, Generic[T]):
    """One that the coach answers about a shot, once for each average."""

    name: str
    work_out: Callable[..., T]
    form: TypeAdapter[T]


_REVIEW = _Question("review", review, TypeAdapter(ShotReview))
_REMEDY = _Question[Remedy | None]("remedy", remedy_for, TypeAdapter(Remedy | None))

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
    answers = partial(_answers, caller, table_id, {number: turn}, average)
    found = (await answers(_REVIEW))[number]
    remedy = None if turn.outcome.points > 0 else (await answers(_REMEDY))[number]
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
        remedy=remedy,
    )


@router.get("/summary")
async def sum_up(table_id: str, caller: CurrentCaller, average: AverageQuery = None) -> MatchSummary:
    """Of the shots that people played. Each request reviews a few more, until none is left."""
    played = await finished_turns(caller, table_id)
    turns = {n: turn for n, turn in enumerate(played, 1) if turn.before.shooter != HOUSE}
    by_side: dict[Side, dict[int, ShotReview]] = {}
    for number, found in (await _answers(caller, table_id, turns, average, _REVIEW)).items():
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


async def _answers(
    caller: Caller, match: str, turns: Mapping[int, Turn], average: float | None, question: _Question[T]
) -> dict[int, T]:
    """Those that are kept and a few more, by the shots' numbers."""
    shots = {number: turn.before.shot(turn.stroke) for number, turn in turns.items()}
    keys = {number: answer_key(shot, question.name, number, average) for number, shot in shots.items()}
    kept = await run_in_database(lambda: caller.hall.log.query(kept_reviews, match, [*keys.values()]))

    async def work_out(number: int) -> None:
        ask = partial(question.work_out, shots[number], average, options=turns[number].before.terms)
        found = await caller.search(lambda cancelled: ask(cancelled=cancelled))
        kept[keys[number]] = body = question.form.dump_json(found).decode()
        await caller.try_to_keep(keep_review, match, number, keys[number], body, time.time())

    for number in [number for number, key in keys.items() if key not in kept][:REVIEWS_A_REQUEST]:
        await work_out(number)
    return {number: question.form.validate_json(kept[key]) for number, key in keys.items() if key in kept}
