"""The public routes of online rooms: all that a bot needs."""

from math import dist
from typing import Annotated

from fastapi import APIRouter, Body, Header, Path, Request
from pydantic import Field

from cuehall.disciplines.registry import DISCIPLINES, Game
from cuehall.game.names import Name
from cuehall.match.commands import Choose
from cuehall.match.declaring import Declaration
from cuehall.messages import Documented, Message
from cuehall.rooms.commands import Claim, Leave, NumberedShot, Rematch, Resign, Sit, Stand
from cuehall.rooms.events import PlayedInRoom
from cuehall.rooms.reasons import UsedNumberError
from cuehall.rooms.rules import Rooms
from cuehall.rooms.seating import seat_of
from cuehall.rooms.terms import RoomTerms, Seat
from cuehall.rooms.view import Card, RoomDocument, document_of
from cuehall.server.games import room_at
from cuehall.server.http.refusals import documented
from cuehall.server.limits import address_in
from cuehall.server.logs.game_log import GameLog
from cuehall.server.logs.lobby import ReadyLobby
from cuehall.server.logs.writer import run_in_database
from cuehall.server.players import Caller, Player, fresh_token, player_of
from cuehall.shots.documents import ResultDocument
from cuehall.shots.shot import Stroke

MOST_LISTED = 200
EVENTS_TO_A_READ = 8

router = APIRouter(prefix="/api/rooms", responses=documented(400, 401, 403, 404, 409, 413, 422, 429, 503))
Code = Annotated[str, Path(description="Four letters, in upper or lower case.")]
Key = Annotated[str | None, Header(description="The same key and token always get the same room.")]


class RoomList(Message):
    rooms: list[Card]


class NewRoom(RoomTerms):
    name: Name
    """The player's own."""


class NewSeat(Documented):
    name: Name
    seat: Seat | None = None
    """By default the first that is free."""


class Ticket(Documented):
    code: str
    seat: Seat
    token: str
    """The secret token for this seat. It is the one that was sent, or else a new one."""


class ShotOrder(Declaration):
    number: Annotated[int, Field(ge=0, strict=True)]
    """The room's `shots`."""
    stroke: Stroke


class ShotReport(Message):
    result: ResultDocument
    room: RoomDocument


@router.get("")
async def list_rooms(lobby: ReadyLobby, game: Game | None = None) -> RoomList:
    """The public rooms that are waiting or playing: those with a free seat first, 200 at most.

    With `game`, only those of that game.
    """
    only = Rooms.name_for(DISCIPLINES[game]) if game else None
    cards = await run_in_database(lobby.hall.log.rooms.public_cards, MOST_LISTED, only)
    return RoomList(rooms=[Card.model_validate(card) for card in cards])


@router.post("", status_code=201)
async def open_room(
    room: NewRoom, lobby: ReadyLobby, caller: Caller, request: Request, idempotency_key: Key = None
) -> Ticket:
    """Creates a room, and seats the caller in A1."""
    token, terms = caller or fresh_token(), RoomTerms(**room.model_dump(exclude={"name"}))
    return _ticket(
        await lobby.create(room.name, terms, token, address_in(request.scope), idempotency_key), token
    )


@router.post("/{code}/seats", status_code=201)
async def take_seat(code: Code, seat: NewSeat, lobby: ReadyLobby, caller: Caller, request: Request) -> Ticket:
    """The match begins when every seat is taken. A token that already has a seat keeps it."""
    token = caller or fresh_token()
    game_log = await lobby.find(code, player_of(token), address_in(request.scope))
    await game_log.command(Sit(name=seat.name, seat=seat.seat), player_of(token))
    return _ticket(game_log, token)


@router.get("/{code}")
async def look_at_room(code: Code, lobby: ReadyLobby, caller: Caller, request: Request) -> RoomDocument:
    """Returns the room. A token is optional, and marks its player as present."""
    game_log = await lobby.find_present(code, caller and player_of(caller), address_in(request.scope))
    await game_log.apply_timeouts()
    return document_of(room_at(game_log))


@router.post("/{code}/shots")
async def shoot(
    code: Code, shot: ShotOrder, lobby: ReadyLobby, player: Player, request: Request
) -> ShotReport:
    """Plays a shot and stores it. Sending it again returns the same result without playing it twice."""
    game_log = await lobby.find_present(code, player, address_in(request.scope))
    try:
        with lobby.hall.metrics.commands.time():
            (update,) = await game_log.command(NumberedShot(**dict(shot)), player)
        played = update.event
    except UsedNumberError:
        played = await _stored_shot(game_log, shot.number)
        if (
            (played.player, played.stroke) != (player, shot.stroke)
            or played.result is None
            or not _declares(shot, played)
        ):
            raise
    return ShotReport(result=played.result, room=document_of(room_at(game_log)))


@router.post("/{code}/commands")
async def give_command(
    code: Code,
    command: Annotated[Choose | Resign | Claim | Rematch | Stand | Leave, Body(discriminator="type")],
    lobby: ReadyLobby,
    player: Player,
    request: Request,
) -> RoomDocument:
    """Carries out any action of a seated player other than a shot."""
    game_log = await lobby.find_present(code, player, address_in(request.scope))
    await game_log.command(command, player)
    return document_of(room_at(game_log))


def _declares(shot: ShotOrder, played: PlayedInRoom) -> bool:
    """Whether the stored shot was played with this place and this call."""
    x, y = played.playback.paths[played.cue_ball][0][1:3]
    calls = (
        (played.start.call, played.start.safety, played.start.push_out)
        if played.start
        else (None, False, False)
    )
    return calls == (shot.call, shot.safety, shot.push_out) and dist(shot.place or (x, y), (x, y)) < 1e-4


def _ticket(game_log: GameLog, token: str) -> Ticket:
    room = room_at(game_log)
    return Ticket(code=room.code, seat=seat_of(room, player_of(token)), token=token)


async def _stored_shot(game_log: GameLog, number: int) -> PlayedInRoom:
    """Searches backwards from the last place where it can be: each later shot is an event too."""
    end = game_log.number - (room_at(game_log).shots - 1 - number)
    while end > 0:
        start = max(0, end - EVENTS_TO_A_READ)
        for event in await game_log.history.events(start, end - start):
            if isinstance(event, PlayedInRoom) and event.shot == number:
                return event
        end = start
    raise LookupError(f"shot {number} is not in the log")
