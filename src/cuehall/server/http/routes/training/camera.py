"""Pictures and videos of a real table, and what follows from a filmed shot."""

import json
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, suppress
from typing import TYPE_CHECKING, Annotated, get_args

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect

from cuehall.ai.aids.remedy import remedy_for
from cuehall.aiming.notation import as_filmed
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.game.refusal import ImpossibleError, RefusalError
from cuehall.match.practice import shot_on
from cuehall.server.camera.jobs import PICTURE_SECONDS, Announced, Job, Refused, Task, Wanted
from cuehall.server.camera.uploads import Uploads
from cuehall.server.http.services import Caller, CurrentCaller
from cuehall.server.protocol.coach import Mending
from cuehall.server.protocol.training import FilmedStroke
from cuehall.server.settings import Settings
from cuehall.tables.geometry import geometry_of
from cuehall.training.notebook import filmed
from cuehall.training.notebook.space import ROW_BYTES

if TYPE_CHECKING:
    from cuehall.server.camera.reader import Reader

router = APIRouter(prefix="/api", include_in_schema=False)
UPLOAD_PATHS = [f"/api/camera/{task}" for task in get_args(Task)]
STREAMED = {"Cache-Control": "no-store", "X-Accel-Buffering": "no", "X-Content-Type-Options": "nosniff"}
GONE = 499
"""The status for a request whose sender has left. Nobody receives it."""


async def _until_answered() -> AsyncIterator[AsyncExitStack]:
    """It closes after the answer's last byte, or when the sender leaves."""
    async with AsyncExitStack() as stack:
        yield stack


@router.get("/camera/{task}")
async def check_upload(
    task: Task, file: Annotated[Announced, Query()], request: Request, caller: CurrentCaller
) -> None:
    """A browser hears no refusal until it has sent the whole file, so a page asks first."""
    request.app.state.uploads.check(task, file, caller.address)


@router.post("/camera/{task}")
async def read_upload(
    task: Task,
    wanted: Annotated[Wanted, Query()],
    request: Request,
    caller: CurrentCaller,
    until: Annotated[AsyncExitStack, Depends(_until_answered)],
) -> Response:
    """The body is the file itself. The answer has a `Report` on each line that is not blank."""
    uploads: Uploads = request.app.state.uploads
    uploads.check(task, Announced(bytes=int(request.headers.get("content-length", 0))), caller.address)
    job = await _job(task, wanted, caller, request.app.state.settings)
    try:
        reader, first = await uploads.read(job, request.stream(), caller.address, until), b"\n"
        while first.isspace():
            first = await reader.line(request.is_disconnected)
    except ClientDisconnect:
        return Response(status_code=GONE)
    if (report := json.loads(first))["type"] == "refused":
        raise ImpossibleError(report["detail"], report["reason"], report["params"])
    return StreamingResponse(
        _lines(first, reader, request), media_type="application/x-ndjson", headers=STREAMED
    )


async def _job(task: Task, wanted: Wanted, caller: Caller, settings: Settings) -> Job:
    """A carom game is taken to be filmed on the player's chosen table."""
    is_carom = DISCIPLINES[wanted.game].table == "carom"
    table = await caller.equipment(wanted.game) if is_carom else None
    return Job(
        **dict(wanted),
        task=task,
        size=table and geometry_of("carom", table.size).size,
        physics=table and table.physics,
        minutes=settings.video_minutes,
        seconds=min(settings.upload_seconds, PICTURE_SECONDS)
        if task == "position"
        else settings.upload_seconds,
        megabytes=settings.upload_memory_megabytes,
    )


async def _lines(line: bytes, reader: "Reader", request: Request) -> AsyncIterator[bytes]:
    with suppress(ClientDisconnect):
        try:
            while line:
                yield line
                line = await reader.line(request.is_disconnected)
        except RefusalError as refusal:
            yield Refused.of(refusal).model_dump_json().encode() + b"\n"


@router.post("/filmed/remedy")
async def mend_filmed_shot(played: FilmedStroke, caller: CurrentCaller) -> Mending:
    shot = shot_on(played.table, played.position, played.stroke)
    found = await caller.search(lambda cancelled: remedy_for(shot, played.average, cancelled=cancelled))
    if found and found.corrected:
        corrected = found.corrected.model_copy(update={"notation": as_filmed(found.corrected.notation)})
        found = found.model_copy(update={"corrected": corrected})
    return Mending(remedy=found)


@router.post("/filmed/results")
async def count_filmed_shot(shot: filmed.FilmedTry, caller: CurrentCaller) -> filmed.Counted | None:
    """None if the shot was not played from one of the notebook's positions."""
    await caller.reserve(ROW_BYTES)
    return await caller.query(filmed.count_try, shot)
