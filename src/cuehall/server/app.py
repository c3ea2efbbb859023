"""Puts the hall together as an ASGI application."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from cuehall.ai.aids.hint import warm_up
from cuehall.ai.pool.hint import warm_up as warm_up_pool
from cuehall.server.camera.uploads import Uploads
from cuehall.server.eraser import Eraser
from cuehall.server.games import games
from cuehall.server.hall import Hall
from cuehall.server.http.guard import RequestGuard
from cuehall.server.http.pages import Pages, release
from cuehall.server.http.refusals import answer_refusals
from cuehall.server.http.routes import (
    coach,
    devices,
    engine,
    groups,
    identity,
    lobby,
    player,
    pool_coach,
    practice,
    review,
    rooms,
    scoreboard,
    tables,
)
from cuehall.server.http.routes.training import camera, course, notebook, own_tables, progress
from cuehall.server.limits import ClientLimits
from cuehall.server.live import socket
from cuehall.server.live.pubsub import PubSub
from cuehall.server.logs.background import prune_tables, renew_presence, run_timers
from cuehall.server.logs.lobby import Lobby
from cuehall.server.logs.opponent import Opponent
from cuehall.server.logs.searches import Searches
from cuehall.server.notebook.erasing import keep_erasing
from cuehall.server.notebook.steps import Steps
from cuehall.server.notebook.transfers import Transfers
from cuehall.server.settings import Settings
from cuehall.store.database import open_database
from cuehall.store.log import Log
from cuehall.store.notices import Notices


def create_app(settings: Settings) -> FastAPI:
    pages_release = release()
    database = open_database(settings.database)
    hall = Hall(Log(database), games(settings), PubSub(Notices.of(database)), settings.claim_seconds)
    limits, searches = ClientLimits(settings), Searches(settings.ai_queue)
    opponent, steps = Opponent(searches), Steps()
    eraser = Eraser(hall.log)

    def prepare() -> None:
        hall.prepare()
        # Shots can be played meanwhile; a search that comes early waits for the compiler.
        warm_up()
        warm_up_pool()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        # The pages are served meanwhile; a daemon, so that stopping need not wait for the compiler.
        threading.Thread(target=prepare, name="prepare", daemon=True).start()
        background = hall.pubsub.run(), run_timers(hall), renew_presence(hall), prune_tables(hall, settings)
        tasks = [asyncio.create_task(work) for work in (*background, keep_erasing(hall.log, steps))]
        tasks.append(asyncio.create_task(eraser.run()))
        hall.observers.append(opponent.notice)
        yield
        opponent.stop()
        for task in tasks:
            task.cancel()
        await hall.pubsub.flush()
        hall.log.close()

    # FastAPI's own documentation pages load their scripts from other hosts, so only the schema is served.
    app = FastAPI(
        title="cuehall", version=version("cuehall"), lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.state.hall, app.state.settings, app.state.release = hall, settings, pages_release
    app.state.limits, app.state.lobby = limits, Lobby(hall, settings, limits)
    app.state.searches, app.state.opponent = searches, opponent
    app.state.transfers = Transfers(hall.log, steps)
    app.state.eraser, app.state.uploads = eraser, Uploads(settings)
    app.add_middleware(
        RequestGuard, limits, settings.message_bytes, [notebook.UPLOAD_PATH, *camera.UPLOAD_PATHS]
    )
    if settings.trusted_proxies:
        app.add_middleware(ProxyHeadersMiddleware, list(settings.trusted_proxies))
    answer_refusals(app)
    training = notebook, progress, course, own_tables, camera
    for routes in (
        tables,
        rooms,
        lobby,
        coach,
        review,
        pool_coach,
        practice,
        *training,
        engine,
        identity,
        devices,
        player,
        scoreboard,
        groups,
        socket,
    ):
        # `include_router` would build each route again at its first request, under warning filters that
        # Numba's thread may be changing.
        app.router.routes += routes.router.routes
    app.router.default, app.router.redirect_slashes = Pages(), False
    return app
