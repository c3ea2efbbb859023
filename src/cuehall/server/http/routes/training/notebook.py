"""The notebook."""

import time
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect

from cuehall.match.practice import shot_from, shot_on
from cuehall.server.finished import match_named
from cuehall.server.hall import ReadyHall
from cuehall.server.http.services import AverageQuery, CurrentCaller, Skip, UtcOffset
from cuehall.server.limits import hold_download
from cuehall.server.logs.writer import run_in_database
from cuehall.server.notebook.transfers import Transfers
from cuehall.server.protocol.training import Copy, Keep, Sharing, ToPrint
from cuehall.training.cards import Card, Entered, card_of
from cuehall.training.fields import Key, Title
from cuehall.training.notebook import deleting, entries, reading, results, sets
from cuehall.training.notebook.space import ROW_BYTES
from cuehall.training.notebook.study import Advised, keep_advised, keep_study, study

router = APIRouter(prefix="/api/notebook", include_in_schema=False)
UPLOAD_PATH = "/api/notebook/files"


async def _transfers(request: Request) -> Transfers:
    transfers: Transfers = request.app.state.transfers
    return transfers


HallTransfers = Annotated[Transfers, Depends(_transfers)]


@router.get("/sets")
async def list_sets(caller: CurrentCaller) -> list[sets.EntrySet]:
    return await caller.query(sets.sets_of)


@router.post("/sets")
async def name_set(wanted: sets.SetName, caller: CurrentCaller) -> None:
    await caller.reserve(ROW_BYTES)
    await caller.query(sets.name_set, wanted, time.time())


@router.post("/sets/{set_id}/delete")
async def delete_set(set_id: Key, caller: CurrentCaller) -> None:
    await caller.query(deleting.delete_set, set_id, time.time())


@router.post("/sets/{set_id}/restore")
async def restore_set(set_id: Key, caller: CurrentCaller) -> None:
    await caller.query(deleting.restore_set, set_id, time.time())


@router.post("/sets/{set_id}/share")
async def share_set(set_id: Key, wanted: Sharing, caller: CurrentCaller) -> None:
    await caller.query(sets.share_set, set_id, wanted.shared)


@router.get("/sets/{set_id}/file", dependencies=[Depends(hold_download)])
async def save_set(set_id: Key, caller: CurrentCaller, transfers: HallTransfers) -> StreamingResponse:
    entry_ids = await caller.query(entries.entry_ids_in, set_id)
    return StreamingResponse(transfers.file_as_json(caller.player, entry_ids), media_type="application/json")


@router.post("/files")
async def open_set(
    new: Annotated[sets.SetName, Query()], request: Request, caller: CurrentCaller, transfers: HallTransfers
) -> None:
    """The body is the file itself."""
    caller.count_as_new_table()
    with suppress(ClientDisconnect):
        await transfers.open_file(caller, request.stream(), new.id, new.name)


@router.get("/deleted")
async def list_deleted(caller: CurrentCaller) -> list[deleting.Deleted]:
    return await caller.query(deleting.recently_deleted, time.time())


@router.get("/shared/{key}")
async def read_shared(key: str, hall: ReadyHall, skip: Skip = 0) -> reading.SharedSet:
    return await run_in_database(hall.log.query, reading.shared_page, key, skip)


@router.post("/shared/{key}/copy")
async def copy_shared(key: str, copy: Copy, caller: CurrentCaller, transfers: HallTransfers) -> None:
    caller.count_as_new_table()
    await transfers.copy(caller, key, copy.id)


@router.get("/entries")
async def list_entries(
    caller: CurrentCaller,
    set_id: Annotated[Key | None, Query()] = None,
    search: Annotated[Title, Query()] = "",
    skip: Skip = 0,
) -> reading.Page:
    return await caller.query(reading.page_of, set_id, search, skip)


@router.post("/entries")
async def keep(wanted: Keep, caller: CurrentCaller) -> str:
    """Gives the id of the set that it went into."""
    if isinstance(wanted.table, str):
        shot = shot_from(await match_named(caller.hall, wanted.table), wanted.position, wanted.stroke)
    else:
        shot = shot_on(wanted.table, wanted.position, wanted.stroke)
    row = entries.new_row(shot, wanted)
    await caller.reserve(row["bytes"])
    return await caller.query(entries.add, wanted.into, wanted.id, row, time.time())


@router.get("/entries/{entry_id}")
async def open_entry(entry_id: Key, caller: CurrentCaller) -> reading.Opened:
    return await caller.query(reading.open_entry, entry_id)


@router.post("/entries/{entry_id}")
async def edit_entry(entry_id: Key, change: entries.Edit, caller: CurrentCaller) -> None:
    await caller.reserve(await caller.query(entries.growth, entry_id, change))
    await caller.query(entries.edit, entry_id, change)


@router.post("/entries/{entry_id}/delete")
async def delete_entry(entry_id: Key, caller: CurrentCaller) -> None:
    await caller.query(deleting.delete_entry, entry_id, time.time())


@router.post("/entries/{entry_id}/restore")
async def restore_entry(entry_id: Key, caller: CurrentCaller) -> None:
    await caller.query(deleting.restore_entry, entry_id, time.time())


@router.post("/entries/{entry_id}/study")
async def study_entry(entry_id: Key, caller: CurrentCaller, average: AverageQuery = None) -> reading.Entry:
    shot = entries.shot_in(await caller.query(entries.row_of, entry_id))
    return await caller.query(
        keep_study, entry_id, await caller.search(lambda cancelled: study(shot, average, cancelled))
    )


@router.post("/entries/{entry_id}/card")
async def make_card(entry_id: Key, wanted: ToPrint, caller: CurrentCaller) -> Card:
    row = await caller.query(entries.row_of, entry_id)
    equipment = await caller.equipment(row.discipline)
    kept = Advised.model_validate_json(row.advised) if row.advised else None
    entered = Entered(entries.shot_in(row), row.title, row.note, kept)
    card, advised = await caller.search(
        lambda cancelled: card_of(entered, equipment, wanted.average, wanted.address, cancelled)
    )
    if advised and advised != kept:
        await caller.try_to_keep(keep_advised, caller.player, entry_id, advised)
    return card


@router.get("/entries/{entry_id}/results")
async def read_results(entry_id: Key, caller: CurrentCaller, utc_offset: UtcOffset = 0) -> results.Results:
    return await caller.query(results.results_of, entry_id, utc_offset)


@router.post("/entries/{entry_id}/results")
async def add_result(entry_id: Key, result: results.RealResult, caller: CurrentCaller) -> None:
    await caller.reserve(ROW_BYTES)
    await caller.query(results.add_result, entry_id, result)


@router.post("/results/{result_id}/delete")
async def delete_result(result_id: Key, caller: CurrentCaller) -> None:
    await caller.query(results.delete_result, result_id)
