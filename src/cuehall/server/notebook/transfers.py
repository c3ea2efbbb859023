"""Copying a shared set, opening a set's file, and saving one."""

import asyncio
import json
import tempfile
import time
from collections.abc import AsyncIterable, AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from itertools import islice
from typing import IO
from weakref import WeakValueDictionary

from cuehall.disciplines.registry import DISCIPLINES
from cuehall.files.reasons import FileReason
from cuehall.server.http.services import Caller
from cuehall.server.limits import ConcurrencyLimit
from cuehall.server.notebook.steps import ROWS_PER_STEP, Steps
from cuehall.server.reasons import LimitReason
from cuehall.store.connections import DiskFullError
from cuehall.store.log import Log
from cuehall.training.fields import MOST_SET_BYTES
from cuehall.training.notebook import entries, filling, set_files, space
from cuehall.training.notebook.entries import NewRow

MOST_PER_ADDRESS = 50
"""Sets that are being added at one time. A class of forty may all copy a lesson at once."""
FILES_IN_MEMORY = 2
MOST_LINES = 1_000_000
"""A hundred for each position of a full notebook. Each takes time to read, even an empty one."""
SHOTS_PER_STEP = 25
"""Reading or writing a shot takes several times as long as storing it."""


class Transfers:
    def __init__(self, log: Log, steps: Steps) -> None:
        self._log, self._steps = log, steps
        self._per_address = ConcurrencyLimit(LimitReason.TOO_MANY_NEW_SETS, MOST_PER_ADDRESS)
        self._per_player: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._files = asyncio.Semaphore(FILES_IN_MEMORY)

    async def copy(self, caller: Caller, key: str, set_id: str) -> None:
        async with self._turn_of(caller):
            if await caller.query(filling.is_added, set_id):
                return
            owner, name, ids, size = await self._steps.run(self._log.query, filling.original_of, key)
            await _reserve_set(caller, len(ids), size)
            await self._add(
                caller.player,
                set_id,
                name,
                len(ids),
                lambda part: self._log.query(filling.copies_of, owner, ids[part]),
            )

    async def open_file(self, caller: Caller, body: AsyncIterable[bytes], set_id: str, name: str) -> None:
        async with self._turn_of(caller):
            if await caller.query(filling.is_added, set_id):
                return
            with self._temporary_file() as file:
                await _receive(body, file)
                async with self._files:
                    tables = {game: await caller.equipment(game) for game in DISCIPLINES}
                    unread, rows = set_files.read_set(file, tables), list[NewRow]()
                    while more := await self._steps.run(lambda: list(islice(unread, SHOTS_PER_STEP))):
                        rows += more
                    await _reserve_set(caller, len(rows), sum(row["bytes"] for row in rows))
                    await self._add(caller.player, set_id, name, len(rows), lambda part: rows[part])

    async def file_as_json(self, player: str, entry_ids: Sequence[str]) -> AsyncIterator[str]:
        """The pieces of one JSON string."""

        def piece(ids: Sequence[str]) -> str:
            text = set_files.write_set(self._log.query(entries.rows_of, player, ids))
            return json.dumps(text, ensure_ascii=False)[1:-1]

        yield '"'
        for start in range(0, len(entry_ids), SHOTS_PER_STEP):
            yield await self._steps.run(piece, entry_ids[start : start + SHOTS_PER_STEP])
        yield '"'

    @contextmanager
    def _temporary_file(self) -> Iterator[IO[bytes]]:
        try:
            with tempfile.TemporaryFile() as file:
                yield file
        except OSError as error:
            self._log.report(failure := DiskFullError(f"the temporary folder: {error.strerror}"))
            raise failure from error

    @asynccontextmanager
    async def _turn_of(self, caller: Caller) -> AsyncIterator[None]:
        """A player adds one set at a time, so each is checked against the room that the last one left."""
        with self._per_address.hold(caller.address):
            async with self._per_player.setdefault(caller.player, asyncio.Lock()):
                yield

    async def _add(
        self, player: str, set_id: str, name: str, count: int, rows_in: Callable[[slice], Sequence[NewRow]]
    ) -> None:
        query = self._log.query
        id_start = await self._steps.run(query, filling.begin, player, set_id, name, time.time())

        def store(start: int) -> None:
            rows = rows_in(slice(start, start + ROWS_PER_STEP))
            query(filling.fill, player, set_id, id_start, start, rows)

        for start in range(0, count, ROWS_PER_STEP):
            await self._steps.run(store, start)
        await self._steps.run(query, filling.finish, player, set_id)


async def _receive(body: AsyncIterable[bytes], file: IO[bytes]) -> None:
    lines = 0
    async for piece in body:
        file.write(piece)
        lines += max(piece.count(b"\n"), piece.count(b"\r"))
        if file.tell() > MOST_SET_BYTES:
            raise FileReason.FILE_TOO_LARGE.error(kilobytes=MOST_SET_BYTES // 1000)
        if lines > MOST_LINES:
            raise FileReason.FILE_DAMAGED.error(line=MOST_LINES, cause="the file has too many lines")
    file.seek(0)


async def _reserve_set(caller: Caller, count: int, size: int) -> None:
    await caller.query(space.check_room, count, 1)
    await caller.reserve(size + space.ROW_BYTES)
