"""The course and Today's practice."""

import time

from fastapi import APIRouter

from cuehall.disciplines.position import DEFAULT_GAME
from cuehall.disciplines.registry import DISCIPLINES, CaromGame
from cuehall.match.reasons import MatchReason
from cuehall.server.http.routes.tables import read_table
from cuehall.server.http.routes.training.progress import find_question, read_matches
from cuehall.server.http.services import AverageQuery, CurrentCaller, UtcOffset
from cuehall.server.protocol.table import Snapshot
from cuehall.server.protocol.training import WantedQuestion
from cuehall.server.reasons import ServerReason
from cuehall.training import course
from cuehall.training.quiz import today
from cuehall.training.quiz.rules import NewQuiz, Quiz, Quizzes
from cuehall.training.quiz.today_summary import DaySummary, summary_of

router = APIRouter(prefix="/api", include_in_schema=False)


@router.get("/course")
async def read_course(
    caller: CurrentCaller, game: CaromGame = DEFAULT_GAME, average: AverageQuery = None
) -> course.Course:
    results = await caller.query(course.results_of, game)
    return course.course_of(results, DISCIPLINES[game].checked_average(average))


@router.get("/course/{name}")
async def read_lesson(
    name: str, caller: CurrentCaller, game: CaromGame = DEFAULT_GAME, average: AverageQuery = None
) -> course.Teaching:
    lesson = course.lesson_named(game, name)
    return await caller.search(lambda _: course.teaching_of(lesson, average))


@router.post("/today")
async def open_today(
    caller: CurrentCaller,
    game: CaromGame = DEFAULT_GAME,
    average: AverageQuery = None,
    utc_offset: UtcOffset = 0,
) -> Snapshot:
    """The practice of the player's day as far as it has been played, or else a new one."""
    discipline, day = DISCIPLINES[game], today.local_day(time.time(), utc_offset)
    rules, average = (
        caller.hall.rules_of(discipline.slug + Quizzes.suffix),
        discipline.checked_average(average),
    )
    table_id = await caller.query(today.practice_on, game, day)
    if table_id is None:
        caller.count_as_new_table()
        await read_matches(caller, game)
        plan = await caller.query(today.plan_for, game, day, utc_offset, average)
        first = await find_question(
            WantedQuestion(plan=plan, number=1, asked=[], average=average), caller, game
        )
        opened = await caller.hall.open_table(rules, NewQuiz(plan=plan, question=first), caller.player)
        table_id = await caller.query(today.practice_on, game, day) or opened.id
    return await read_table(rules.name, table_id, caller.hall, caller.player)


@router.get("/tables/{table_id}/day-summary")
async def sum_up_day(
    table_id: str, caller: CurrentCaller, average: AverageQuery = None, utc_offset: UtcOffset = 0
) -> DaySummary:
    game_log = await caller.hall.game_log(table_id)
    await game_log.catch_up()
    if not isinstance(quiz := game_log.state, Quiz) or quiz.standing.plan.source != "daily":
        raise ServerReason.OTHER_GAME.error()
    if caller.player not in quiz.match.players:
        raise MatchReason.NOT_IN_MATCH.error()
    day, average = today.local_day(time.time(), utc_offset), quiz.match.discipline.checked_average(average)
    return await caller.query(summary_of, table_id, quiz.standing, day, utc_offset, average)
