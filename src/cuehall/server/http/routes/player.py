"""A player's own data."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Iterator
from dataclasses import asdict
from functools import partial

from fastapi import APIRouter, Depends, Request
from fastapi.responses import StreamingResponse

from cuehall.server.hall import ReadyHall
from cuehall.server.limits import hold_download
from cuehall.server.logs.history import run_in_bulk
from cuehall.server.players import Player
from cuehall.server.protocol.player import Unfinished
from cuehall.server.unfinished import find_unfinished
from cuehall.store.log import Log
from cuehall.store.matches import matches_of
from cuehall.store.players import forget, rows_of
from cuehall.store.real.reading import scoreboards_of

router = APIRouter(prefix="/api/player", include_in_schema=False)


@router.get("/data", dependencies=[Depends(hold_download)])
async def download(hall: ReadyHall, player: Player) -> StreamingResponse:
    """All that is stored of the player, as one JSON document that is sent piece by piece."""
    next_piece = partial(next, _data_of(hall.log, player), "")
    # Before the answer begins, so that a database that is down is still told as a refusal.
    first = await run_in_bulk(next_piece)

    async def pieces() -> AsyncIterator[str]:
        yield first
        while piece := await run_in_bulk(next_piece):
            yield piece

    return StreamingResponse(pieces(), media_type="application/json", headers={"Cache-Control": "no-store"})


@router.get("/unfinished")
async def read_unfinished(hall: ReadyHall, player: Player) -> Unfinished | None:
    return await find_unfinished(hall, player)


@router.post("/forget")
async def remove(hall: ReadyHall, player: Player, request: Request) -> None:
    # With years of tables it may outlast the time that `run_in_database` allows.
    await asyncio.to_thread(hall.log.query, forget, player, time.time())
    await request.app.state.eraser.erase_now()


def _data_of(log: Log, player: str) -> Iterator[str]:
    rows, matches = log.query(rows_of, player), log.query(matches_of, player)
    rows["scoreboards"] = log.query(scoreboards_of, player)
    logs = [*(seat for seat in rows["seats"] if seat["seat"]), *rows["scoreboards"]]
    head = {"format": "cuehall-player", "version": 1, **rows, "matches": [asdict(one) for one in matches]}
    yield json.dumps(head, ensure_ascii=False).removesuffix("}") + ', "logs": {'
    for index, table_id in enumerate(row["table_id"] for row in logs):
        yield f'{"," if index else ""}\n"{table_id}": ['
        for number, page in enumerate(log.pages(table_id)):
            yield ("," if number else "") + ",\n".join(page)
        yield "]"
    yield "}}"
