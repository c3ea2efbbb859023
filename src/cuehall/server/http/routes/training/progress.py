"""Tests and progress."""

import time
from base64 import b64encode
from functools import partial

from fastapi import APIRouter, Depends

from cuehall.ai.aids.remedy import remedy_for
from cuehall.ai.aids.review import Debrief, review_beside
from cuehall.club.groups.homework.doing import question_for
from cuehall.disciplines.position import DEFAULT_GAME
from cuehall.disciplines.registry import CaromGame, Game
from cuehall.server.finished import finished_match
from cuehall.server.http.services import AverageQuery, CurrentCaller, Skip, UtcOffset
from cuehall.server.limits import hold_download
from cuehall.server.logs.history import run_in_bulk
from cuehall.server.protocol.training import OwnSide, WantedQuestion
from cuehall.server.reasons import ServerReason
from cuehall.training import habits, match_shots, progress
from cuehall.training.course import STEPS
from cuehall.training.quiz.choosing import candidates
from cuehall.training.quiz.question import Question
from cuehall.training.quiz.rules import Quiz
from cuehall.training.quiz.setting import advice_for, set_question
from cuehall.training.racks import RackProgress, rack_progress
from cuehall.training.reasons import TrainingReason
from cuehall.training.spreadsheet import progress_sheet

MISTAKES_A_REQUEST = 4

router = APIRouter(prefix="/api", include_in_schema=False)


@router.post("/quiz/question")
async def find_question(
    wanted: WantedQuestion, caller: CurrentCaller, game: CaromGame = DEFAULT_GAME
) -> Question:
    """It changes nothing, so a page asks for the next while the player is still aiming."""
    plan, number = wanted.plan, wanted.number
    if plan.source == "homework":
        return await caller.query(question_for, plan.homework or "", game, number)
    if plan.source == "misses" and number == 1:
        await read_matches(caller, game)
    stored = await caller.query(candidates, game, plan, number, wanted.asked)
    equipment = await caller.equipment(game)
    return await caller.search(
        lambda cancelled: set_question(game, plan, number, stored, equipment, wanted.average, None, cancelled)
    )


@router.get("/tables/{table_id}/debrief")
async def debrief(table_id: str, caller: CurrentCaller, average: AverageQuery = None) -> Debrief:
    """A test's last shot beside the coach's."""
    game_log = await caller.hall.game_log(table_id)
    await game_log.catch_up()
    if not isinstance(quiz := game_log.state, Quiz):
        raise ServerReason.OTHER_GAME.error()
    if quiz.standing.stage != "answered" or (turn := quiz.match.last) is None:
        raise TrainingReason.SHOT_NOT_TRIED.error()
    shot, question = turn.before.shot(turn.stroke), quiz.standing.question
    review = await caller.search(
        lambda cancelled: review_beside(shot, average, advice_for(question, average, cancelled))
    )
    taught = review.advice.stroke if review.advice and question.counted_as in STEPS else None
    remedy = await caller.search(
        lambda cancelled: remedy_for(shot, average, taught=taught, cancelled=cancelled)
    )
    for miss in await caller.query(habits.unnamed_misses, shot.position.game, 1):
        if miss.shot == shot:
            await caller.try_to_keep(habits.name_mistake, caller.player, miss, remedy)
    return Debrief(**dict(review), remedy=remedy)


@router.post("/progress/habits")
async def read_habits(
    caller: CurrentCaller, game: CaromGame = DEFAULT_GAME, average: AverageQuery = None
) -> habits.Habits:
    """Each request names the mistakes of a few more misses, until none is waiting."""
    misses = await caller.query(habits.unnamed_misses, game, MISTAKES_A_REQUEST)
    remedies = await caller.search(
        lambda cancelled: [remedy_for(miss.shot, average, cancelled=cancelled) for miss in misses]
    )
    for miss, remedy in zip(misses, remedies, strict=True):
        await caller.query(habits.name_mistake, miss, remedy)
    return await caller.query(habits.habits_of, game)


@router.get("/progress")
async def read_progress(
    caller: CurrentCaller, game: Game = DEFAULT_GAME, utc_offset: UtcOffset = 0
) -> progress.Progress:
    return await caller.query(progress.progress_of, game, utc_offset, time.time())


@router.get("/progress/racks")
async def read_racks(caller: CurrentCaller, game: Game, utc_offset: UtcOffset = 0) -> RackProgress:
    return await caller.query(rack_progress, game, utc_offset)


@router.get("/progress/matches")
async def list_matches(
    caller: CurrentCaller, game: Game = DEFAULT_GAME, skip: Skip = 0
) -> progress.MatchPage:
    return await caller.query(progress.match_page, game, skip)


@router.get("/progress/matches/{table_id}/side")
async def read_own_side(table_id: str, caller: CurrentCaller) -> OwnSide:
    return OwnSide(side=await caller.query(match_shots.own_side, table_id))


@router.post("/progress/matches/{table_id}/side")
async def say_own_side(table_id: str, said: OwnSide, caller: CurrentCaller) -> OwnSide:
    await caller.query(match_shots.say_own_side, table_id, said.side)
    return said


@router.post("/progress/read-matches")
async def read_matches(caller: CurrentCaller, game: CaromGame = DEFAULT_GAME) -> int:
    """Counts the shots of the latest matches that are not yet counted, and gives how many those were."""
    unread = await caller.query(match_shots.unread_matches, game)
    for each in unread:
        match = await finished_match(caller.hall, each.table_id, each.record.number)
        records = await run_in_bulk(partial(match_shots.tries_in, match, each, caller.player))
        await caller.query(match_shots.keep_tries, each, records)
    return len(unread)


@router.get("/progress/csv", dependencies=[Depends(hold_download)])
async def save_progress(
    caller: CurrentCaller, game: Game = DEFAULT_GAME, utc_offset: UtcOffset = 0, decimal_comma: bool = False
) -> str:
    sheet = await caller.query(progress_sheet, game, utc_offset)
    return await run_in_bulk(partial(sheet.as_csv, decimal_comma=decimal_comma))


@router.get("/progress/xlsx", dependencies=[Depends(hold_download)])
async def save_progress_as_xlsx(
    caller: CurrentCaller, game: Game = DEFAULT_GAME, utc_offset: UtcOffset = 0
) -> str:
    """In Base64."""
    sheet = await caller.query(progress_sheet, game, utc_offset)
    return b64encode(await run_in_bulk(sheet.as_xlsx)).decode()
