"""Drills, systems and shared shots. These routes are the page's own."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Body, Request

from cuehall.disciplines.position import DEFAULT_GAME
from cuehall.disciplines.registry import DISCIPLINES, CaromGame, Game
from cuehall.files.links import Opening, open_file, open_link, shot_as_file, shot_as_link
from cuehall.match.practice import shot_from
from cuehall.match.terms import Average, fair_targets
from cuehall.server.finished import match_named
from cuehall.server.hall import ReadyHall
from cuehall.server.protocol.practice import File, Link, Shared, ToShare
from cuehall.training.introduction import Introduction, introduction
from cuehall.training.lessons import Lessons, lessons

router = APIRouter(prefix="/api", include_in_schema=False)


@router.get("/practice/lessons")
async def read_lessons(_: ReadyHall, game: CaromGame = DEFAULT_GAME) -> Lessons:
    return lessons(game)


@router.get("/practice/introduction")
async def read_introduction(_: ReadyHall, game: CaromGame = DEFAULT_GAME) -> Introduction:
    return introduction(game)


@router.get("/practice/fair-targets")
async def suggest_targets(white: Average, yellow: Average, game: Game = DEFAULT_GAME) -> tuple[int, int]:
    checked = DISCIPLINES[game].checked_average
    return fair_targets((checked(white), checked(yellow)))


@router.post("/practice/open")
async def open_shot(
    given: Annotated[Link | File, Body(discriminator="type")], request: Request, _: ReadyHall
) -> Opening:
    """Only reads it, so whatever is wrong with it, the player's table stays as it was."""
    physics = request.app.state.settings.physics
    if isinstance(given, Link):
        return await asyncio.to_thread(open_link, given.text, physics)
    return await asyncio.to_thread(open_file, given.content, physics)


@router.post("/tables/{table_id}/share")
async def share(table_id: str, wanted: ToShare, hall: ReadyHall) -> Shared:
    """The shot under the table's constants. A replay's key stands for its table."""
    shot = shot_from(await match_named(hall, table_id), wanted.position, wanted.stroke)
    return Shared(link=shot_as_link(shot), file=shot_as_file(shot))
