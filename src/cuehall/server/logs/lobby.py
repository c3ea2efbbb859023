"""Opening rooms and finding them by their codes, within the limits of each address."""

from contextlib import suppress
from hashlib import sha256
from typing import Annotated
from weakref import WeakValueDictionary

from fastapi import Depends
from starlette.requests import HTTPConnection

from cuehall.disciplines.registry import DISCIPLINES
from cuehall.game.refusal import Reason, TooManyError, UnknownError
from cuehall.rooms.reasons import RoomReason
from cuehall.rooms.rules import Rooms
from cuehall.rooms.terms import Founding, Patience, RoomTerms, fresh_code, read_code
from cuehall.server.hall import Hall, ready_hall
from cuehall.server.limits import ClientLimits
from cuehall.server.logs.game_log import GameLog
from cuehall.server.logs.writer import run_in_database
from cuehall.server.players import player_of
from cuehall.server.settings import Limits
from cuehall.store.log import WriteConflictError

CODES_TO_TRY = 20


class LobbyReason(Reason):
    TOO_MANY_ROOMS = TooManyError, "Too many rooms are open from your address: the limit is {most}."
    NO_FREE_CODE = TooManyError, "All room codes are in use. Try again later."
    NOT_A_CODE = UnknownError, "A room code must be four letters."
    NO_SUCH_ROOM = UnknownError, "There is no room with that code. It may have closed."
    NO_SUCH_REPLAY = UnknownError, "No finished match has that link."


class Lobby:
    def __init__(self, hall: Hall, settings: Limits, limits: ClientLimits) -> None:
        self.hall = hall
        self._settings, self._limits = settings, limits
        self._by_code: WeakValueDictionary[str, GameLog] = WeakValueDictionary()

    async def create(self, name: str, terms: RoomTerms, token: str, address: str, key: str | None) -> GameLog:
        """With a key, the room's id follows from the token and the key, so that a retry finds the room."""
        settings, rules = self._settings, self.hall.rules_of(Rooms.name_for(DISCIPLINES[terms.game]))
        table_id = None if key is None else sha256(f"{token} {key}".encode()).hexdigest()[:32]
        if game_log := await self._existing_room(table_id):
            return game_log
        patience = Patience(claim=settings.claim_seconds, idle=settings.room_idle_seconds)
        most, player = settings.rooms_per_address, player_of(token)
        with self._limits.room_creations.hold(address) as under_way:
            if await run_in_database(self.hall.log.rooms.unfinished_from, address) + under_way > most:
                raise LobbyReason.TOO_MANY_ROOMS.error(most=most)
            self._limits.tables.take(address)
            for _ in range(CODES_TO_TRY):
                founding = Founding(
                    code=fresh_code(),
                    name=name,
                    terms=terms,
                    patience=patience,
                    most_events=settings.room_events,
                )
                with suppress(WriteConflictError):
                    return await self.hall.open_table(rules, founding, player, address, table_id)
                if game_log := await self._existing_room(table_id):
                    return game_log
        raise LobbyReason.NO_FREE_CODE.error()

    async def _existing_room(self, table_id: str | None) -> GameLog | None:
        if table_id is None or await run_in_database(self.hall.log.game_at, table_id) is None:
            return None
        game_log = await self.hall.game_log(table_id)
        await game_log.catch_up()
        if game_log.listing is None:
            raise RoomReason.ROOM_CLOSED.error()
        return game_log

    async def find(self, typed: str, player: str | None, address: str) -> GameLog:
        """The room as this process last saw it."""
        code = read_code(typed)
        if code is None:
            raise LobbyReason.NOT_A_CODE.error()
        game_log = self._by_code.get(code)
        if not _is_seated(game_log, player):
            game_log = await self._look_up(code)
        if game_log is None or game_log.listing is None:
            self._limits.wrong_codes.take(address)
            raise LobbyReason.NO_SUCH_ROOM.error()
        if not game_log.listing.public and not _is_seated(game_log, player):
            # Otherwise a client over the limit could go on guessing: only the right code would succeed.
            self._limits.wrong_codes.check(address)
        return await self.hall.game_log(game_log.id)

    async def find_present(self, typed: str, player: str | None, address: str) -> GameLog:
        """As `find`, for a program: having no socket, it is present by asking."""
        game_log = await self.find(typed, player, address)
        if player and _is_seated(game_log, player):
            self.hall.live.presence.note_request(game_log.id, player)
        return game_log

    async def _look_up(self, code: str) -> GameLog | None:
        table_id = await run_in_database(self.hall.log.rooms.table_of, code)
        if table_id is None:
            return None
        game_log = self._by_code[code] = await self.hall.game_log(table_id)
        await game_log.catch_up()
        return game_log


def _is_seated(game_log: GameLog | None, player: str | None) -> bool:
    return game_log is not None and game_log.listing is not None and player in game_log.listing.players


async def _ready_lobby(connection: HTTPConnection) -> Lobby:
    await ready_hall(connection)
    lobby: Lobby = connection.app.state.lobby
    return lobby


ReadyLobby = Annotated[Lobby, Depends(_ready_lobby)]
