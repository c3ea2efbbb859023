"""A group's matches, its standings, and fair targets."""

import time
from base64 import b64encode
from typing import Annotated

from fastapi import APIRouter, Depends, Query

from cuehall.club.groups import standings
from cuehall.disciplines.position import DEFAULT_GAME
from cuehall.disciplines.registry import CaromGame
from cuehall.server.http.services import CurrentCaller, Skip, UtcOffset
from cuehall.server.limits import hold_download
from cuehall.server.logs.history import run_in_bulk
from cuehall.training.fields import Key

router = APIRouter(prefix="/api/groups", include_in_schema=False)
Season = Annotated[int | None, Query(ge=1969, le=2200)]


@router.get("/{group_id}/matches")
async def list_matches(group_id: Key, caller: CurrentCaller, skip: Skip = 0) -> standings.GroupMatches:
    return await caller.query(standings.matches_in, group_id, skip)


@router.get("/{group_id}/standings")
async def read_standings(
    group_id: Key,
    caller: CurrentCaller,
    game: CaromGame = DEFAULT_GAME,
    season: Season = None,
    utc_offset: UtcOffset = 0,
) -> standings.Standings:
    return await caller.query(standings.standings_of, group_id, game, season, time.time() + utc_offset)


@router.get("/{group_id}/standings/xlsx", dependencies=[Depends(hold_download)])
async def save_standings(
    group_id: Key, caller: CurrentCaller, game: CaromGame = DEFAULT_GAME, season: Season = None
) -> str:
    """In Base64."""
    sheet = standings.standings_sheet(await read_standings(group_id, caller, game, season), game)
    return b64encode(await run_in_bulk(sheet.as_xlsx)).decode()


@router.get("/{group_id}/targets")
async def suggest_targets(
    group_id: Key,
    white: Annotated[Key, Query()],
    yellow: Annotated[Key, Query()],
    caller: CurrentCaller,
    game: CaromGame = DEFAULT_GAME,
) -> standings.Suggestion:
    """`white` and `yellow` are members' ids."""
    return await caller.query(standings.suggest_targets, group_id, game, white, yellow)
