"""Opening a page's socket to a table."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from cuehall.server.hall import ready_hall
from cuehall.server.http.refusals import REFUSALS
from cuehall.server.limits import address_in
from cuehall.server.live.connection import Connection, receive, refused
from cuehall.server.players import player_of
from cuehall.server.protocol.table import Hello, Outdated

HELLO_SECONDS = 10

router = APIRouter()


@router.websocket("/api/tables/{table_id}/socket")
async def serve_socket(socket: WebSocket, table_id: str) -> None:
    state = socket.app.state
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
        try:
            with state.limits.sockets.hold(address_in(socket.scope)):
                hello = Hello.model_validate_json(await asyncio.wait_for(receive(socket), HELLO_SECONDS))
                if hello.release == state.release:
                    player, hall = player_of(hello.token), await ready_hall(socket)
                    await Connection(socket, hall, await hall.game_log(table_id), player).serve(hello.number)
                else:
                    await socket.send_text(Outdated().model_dump_json())
        except REFUSALS as error:
            await socket.send_text(refused(socket, None, error).model_dump_json())
        await socket.close()
