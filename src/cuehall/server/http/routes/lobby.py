"""What the page needs of online play besides the public routes. These change with the page."""

from fastapi import APIRouter, Depends, Request
from fastapi.responses import StreamingResponse

from cuehall.disciplines.position import DEFAULT_GAME
from cuehall.disciplines.registry import DISCIPLINES, Game
from cuehall.game.records import replay_key
from cuehall.rooms.rules import Rooms
from cuehall.server.finished import room_match
from cuehall.server.hall import ReadyHall
from cuehall.server.http.routes.tables import snapshot_of
from cuehall.server.limits import address_in, hold_download
from cuehall.server.logs.lobby import LobbyReason, ReadyLobby
from cuehall.server.logs.replays import stream_replay
from cuehall.server.logs.writer import run_in_database
from cuehall.server.players import Player
from cuehall.server.protocol.rooms import Reception, Server
from cuehall.server.protocol.table import Snapshot

router = APIRouter(prefix="/api/lobby", include_in_schema=False)


@router.get("")
async def enter(hall: ReadyHall, player: Player, request: Request, game: Game = DEFAULT_GAME) -> Reception:
    servers = [Server(name=name, url=url) for name, url in request.app.state.settings.servers.items()]
    held = await run_in_database(hall.log.rooms.held_by, player, Rooms.name_for(DISCIPLINES[game]))
    return Reception(servers=servers, seats_in=list(held))


@router.get("/rooms/{code}")
async def find_room(code: str, lobby: ReadyLobby, player: Player, request: Request) -> Snapshot:
    game_log = await lobby.find(code, player, address_in(request.scope))
    await game_log.apply_timeouts()
    return snapshot_of(game_log, player)


@router.get("/replays/{table_id}/{number}/key")
async def key_of_replay(table_id: str, number: int, hall: ReadyHall) -> str:
    """What stands for the match in a link. Unlike the table's id, it opens nothing else."""
    if await room_match(hall, table_id, number) is None:
        raise LobbyReason.NO_SUCH_REPLAY.error()
    return replay_key(table_id, number)


@router.get("/replays/{key}", dependencies=[Depends(hold_download)])
async def replay(key: str, hall: ReadyHall) -> StreamingResponse:
    named = await run_in_database(hall.log.find_replay, key)
    if named is None or (found := await room_match(hall, *named)) is None:
        raise LobbyReason.NO_SUCH_REPLAY.error()
    rules, span = found
    return StreamingResponse(stream_replay(hall.log, rules, *named, span), media_type="application/json")
