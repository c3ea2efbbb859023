"""Using the database from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from cuehall.store.database import CONNECTIONS
from cuehall.store.log import DatabaseDownError, Entry, Log, WriteConflictError

TIMEOUT = 10
"""Seconds. A write that outlasts them may still go through, and is then found like another server's."""
MAX_ENTRIES_PER_COMMIT = 100

Reply = TypeVar("Reply")
Arguments = TypeVarTuple("Arguments")

# Threads of its own, so that no search or simulation ever stands between a shot and the disk.
_threads = ThreadPoolExecutor(CONNECTIONS, "store")


async def run_in_database(use: Callable[[*Arguments], Reply], *arguments: *Arguments) -> Reply:
    try:
        async with asyncio.timeout(TIMEOUT):
            return await asyncio.get_running_loop().run_in_executor(_threads, use, *arguments)
    except TimeoutError:
        raise DatabaseDownError(f"no answer in {TIMEOUT} s") from None


class BatchWriter:
    """This process's one writer. What arrives during a commit shares the next, so commits stay few."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._waiting: list[tuple[Entry, asyncio.Future[bool]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def append(self, entry: Entry) -> None:
        """Returns once the entry is on disk."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, stored))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write())
        if not await asyncio.shield(stored):
            raise WriteConflictError

    async def _write(self) -> None:
        while batch := self._waiting[:MAX_ENTRIES_PER_COMMIT]:
            try:
                outcomes = await run_in_database(self._log.append_each, [entry for entry, _ in batch])
            except Exception as error:
                # Those behind would only wait as long again to learn the same.
                for _, stored in self._waiting:
                    stored.set_exception(error)
                self._waiting.clear()
            else:
                for (_, stored), outcome in zip(batch, outcomes, strict=True):
                    stored.set_result(outcome)
                del self._waiting[: len(batch)]
