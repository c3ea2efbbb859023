"""The player who sent a request, with their stored rows and their share of the AI's threads."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, TypeVar, TypeVarTuple

from fastapi import Depends, Query, Request
from sqlalchemy import Connection

from cuehall.disciplines.registry import DISCIPLINES
from cuehall.match.terms import Average
from cuehall.server.hall import Hall, ReadyHall
from cuehall.server.limits import MEGABYTE, address_in
from cuehall.server.logs.searches import Cancelled, Searches
from cuehall.server.logs.writer import run_in_database
from cuehall.server.players import Player
from cuehall.server.reasons import LimitReason
from cuehall.shots.equipment import Equipment
from cuehall.store.connections import DatabaseDownError, WriteConflictError
from cuehall.training.notebook.space import bytes_used
from cuehall.training.own_tables import chosen_equipment

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
AverageQuery = Annotated[Average | None, Query()]
"""None is the game's usual one."""
Skip = Annotated[int, Query(ge=0, lt=2**31)]
UtcOffset = Annotated[int, Query(ge=-86_400, le=86_400)]
"""Seconds that the player's clock is ahead of UTC."""


class Caller:
    """One player, for the length of one request."""

    def __init__(self, hall: Hall, player: str, request: Request) -> None:
        self.hall, self.player, self._request = hall, player, request
        self.address = address_in(request.scope)

    async def query(self, use: Callable[[Connection, str, *Arguments], T], *arguments: *Arguments) -> T:
        """Runs a query that takes a connection and a player first, so none can reach another's rows."""
        return await run_in_database(lambda: self.hall.log.query(use, self.player, *arguments))

    async def try_to_keep(
        self, use: Callable[[Connection, *Arguments], None], *arguments: *Arguments
    ) -> None:
        """For what can be worked out again or done without, so that a full disk stops no answer."""
        with suppress(DatabaseDownError, WriteConflictError):
            await run_in_database(lambda: self.hall.log.query(use, *arguments))

    async def search(self, search: Callable[[Cancelled], T]) -> T:
        searches: Searches = self._request.app.state.searches
        return await searches.run(search, self.player, self.address, self._disconnected())

    async def equipment(self, game: str) -> Equipment:
        """The player's chosen table for that game, or else the hall's."""
        chosen = await self.query(chosen_equipment, game)
        return chosen or Equipment(
            size=DISCIPLINES[game].size, physics=self._request.app.state.settings.physics
        )

    def count_as_new_table(self) -> None:
        """For whatever stores much at once."""
        self._request.app.state.limits.tables.take(self.address)

    async def reserve(self, size: int) -> None:
        """Refuses if so many more bytes are too much for the notebook, or for the address today."""
        state = self._request.app.state
        megabytes = state.settings.notebook_megabytes
        if size and await self.query(bytes_used) + size > megabytes * MEGABYTE:
            raise LimitReason.NOTEBOOK_TOO_LARGE.error(megabytes=megabytes)
        state.limits.notebook_bytes.take(self.address, size)

    async def _disconnected(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass


async def _caller(hall: ReadyHall, player: Player, request: Request) -> Caller:
    return Caller(hall, player, request)


CurrentCaller = Annotated[Caller, Depends(_caller)]
