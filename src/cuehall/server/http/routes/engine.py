"""The public routes that need no table."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from cuehall.errors import EventCapError
from cuehall.messages import Message
from cuehall.server.hall import ReadyHall
from cuehall.server.http.refusals import documented
from cuehall.server.logs.writer import run_in_database
from cuehall.server.reasons import ServerReason
from cuehall.shots.documents import ResultDocument
from cuehall.shots.shot import Shot
from cuehall.shots.simulate import simulate

router = APIRouter()
_simulator = ThreadPoolExecutor(1, "simulate")


class Health(Message):
    status: Literal["ready"] = "ready"


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", responses=documented(503))
async def health(hall: ReadyHall) -> Health:
    """Answers 200 while shots can be played: the engine is ready and the database takes writes."""
    await run_in_database(hall.log.check)
    return Health()


@router.get("/metrics", include_in_schema=False)
async def metrics(request: Request) -> Response:
    return Response(generate_latest(request.app.state.hall.metrics.registry), media_type=CONTENT_TYPE_LATEST)


@router.post("/api/simulate", responses=documented(400, 403, 413, 422, 429, 503))
async def simulate_shot(shot: Shot, request: Request, _: ReadyHall) -> ResultDocument:
    """Plays a shot to its end. On the carom table, constants that it leaves out are this hall's."""
    try:
        shot = Shot.from_dict(await request.json(), carom_physics=request.app.state.settings.physics)
        with request.app.state.limits.simulations.hold():
            return await asyncio.wrap_future(_simulator.submit(lambda: simulate(shot).to_document()))
    except (ValueError, EventCapError) as error:
        raise ServerReason.IMPOSSIBLE_SHOT.error(fault=str(error)) from None
