"""Homework. A test of it asks for its positions as every test does."""

import time
from base64 import b64encode
from typing import Annotated

from fastapi import APIRouter, Depends, Path

from cuehall.club.groups.homework import assigning, doing, grid
from cuehall.club.groups.homework.pictures import Replay
from cuehall.disciplines.position import DEFAULT_GAME
from cuehall.disciplines.registry import CaromGame
from cuehall.server.http.services import CurrentCaller, Skip
from cuehall.server.limits import hold_download
from cuehall.server.logs.history import run_in_bulk
from cuehall.training.fields import Key
from cuehall.training.notebook.space import ROW_BYTES
from cuehall.training.quiz.question import Plan

router = APIRouter(prefix="/api", include_in_schema=False)
Number = Annotated[int, Path(ge=1, le=assigning.MOST_POSITIONS)]
POSITION_BYTES = 5 * ROW_BYTES
"""About what a position's copy takes, without its note."""


@router.get("/groups/{group_id}/homework")
async def list_homework(group_id: Key, caller: CurrentCaller, skip: Skip = 0) -> doing.AssignmentPage:
    return await caller.query(doing.assignments_in, group_id, skip)


@router.post("/groups/{group_id}/homework")
async def assign(group_id: Key, new: assigning.NewHomework, caller: CurrentCaller) -> str:
    positions = await caller.query(assigning.positions_for, group_id, new)
    await caller.reserve(sum(POSITION_BYTES + len(each.note.encode()) for each in positions))
    return await caller.query(assigning.assign, group_id, new, positions, time.time())


@router.get("/homework")
async def list_waiting(caller: CurrentCaller) -> list[doing.Assignment]:
    return await caller.query(doing.waiting_for, time.time())


@router.get("/homework/{homework_id}")
async def open_homework(homework_id: Key, caller: CurrentCaller) -> doing.Homework:
    return await caller.query(doing.open_homework, homework_id)


@router.post("/homework/{homework_id}")
async def change_terms(homework_id: Key, terms: assigning.HomeworkTerms, caller: CurrentCaller) -> None:
    await caller.query(assigning.change_terms, homework_id, terms)


@router.post("/homework/{homework_id}/delete")
async def delete_homework(homework_id: Key, caller: CurrentCaller) -> None:
    await caller.query(assigning.delete_assignment, homework_id)


@router.get("/homework/{homework_id}/plan")
async def plan_test(homework_id: Key, caller: CurrentCaller, game: CaromGame = DEFAULT_GAME) -> Plan:
    return await caller.query(doing.plan_for, homework_id, game)


@router.get("/homework/{homework_id}/strokes/{number}")
async def show_stroke(homework_id: Key, number: Number, caller: CurrentCaller) -> Replay | None:
    return await caller.query(doing.stroke_shown, homework_id, number)


@router.post("/homework/{homework_id}/results/{number}")
async def enter_result(
    homework_id: Key, number: Number, result: doing.TableResult, caller: CurrentCaller
) -> None:
    await caller.query(doing.enter_result, homework_id, number, result, time.time())


@router.get("/homework/{homework_id}/grid")
async def read_grid(homework_id: Key, caller: CurrentCaller, skip: Skip = 0) -> grid.Grid:
    return await caller.query(grid.grid_page, homework_id, skip)


@router.get("/homework/{homework_id}/grid/xlsx", dependencies=[Depends(hold_download)])
async def save_grid(homework_id: Key, caller: CurrentCaller) -> str:
    """In Base64."""
    sheet = await caller.query(grid.grid_sheet, homework_id)
    return b64encode(await run_in_bulk(sheet.as_xlsx)).decode()


@router.get("/homework/{homework_id}/attempts/{member_id}/{number}")
async def list_attempts(
    homework_id: Key, member_id: Key, number: Number, caller: CurrentCaller
) -> list[grid.Attempt]:
    return await caller.query(grid.attempts_of, homework_id, member_id, number)


@router.get("/homework/{homework_id}/attempts/{member_id}/{number}/{index}")
async def replay(
    homework_id: Key, member_id: Key, number: Number, index: Annotated[int, Path(ge=0)], caller: CurrentCaller
) -> Replay:
    return await caller.query(grid.replay_of, homework_id, member_id, number, index)
