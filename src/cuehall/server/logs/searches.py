"""The AI's work: off the event loop, shared fairly, and dropped when nobody waits for it any more."""

import asyncio
import threading
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from cuehall.server.limits import ConcurrencyLimit
from cuehall.server.reasons import LimitReason, ServerReason

T = TypeVar("T")
Cancelled = Callable[[], bool]

MOST_FOR_ONE_PLAYER = 4
YIELD_SECONDS = 10.0
"""For so long after a search of theirs, an address or a player lets those who have had none go first."""


@dataclass(frozen=True, slots=True, eq=False)
class _Job:
    address: str
    player: str
    arrived: float
    work: Callable[[], Any]
    answer: asyncio.Future[Any]


class Searches:
    """Addresses take turns, and so do the players behind one address. Tokens are free, and addresses not."""

    def __init__(self, most: int, workers: int | None = None) -> None:
        self._most, self._workers_wanted = most, workers
        self._share = ConcurrencyLimit(LimitReason.TOO_MANY_SEARCHES, MOST_FOR_ONE_PLAYER)
        self._waiting: list[_Job] = []
        self._running = 0
        self._yields_until: dict[Hashable, float] = {}

    async def run(
        self, search: Callable[[Cancelled], T], player: str, address: str, gone: Awaitable[object]
    ) -> T:
        """`gone` completes when the asker has stopped waiting. The search is told so through its argument."""
        leaving, dropped = asyncio.ensure_future(gone), threading.Event()
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        job = _Job(address, player, time.monotonic(), lambda: search(dropped.is_set), answer)
        try:
            with self._share.hold(player):
                self._admit(job)
                self._start_next()
                either: list[asyncio.Future[Any]] = [answer, leaving]
                await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
                if not answer.done():
                    raise ServerReason.SEARCH_DROPPED.error()
                return answer.result()
        finally:
            if job in self._waiting:
                self._waiting.remove(job)
            dropped.set()
            answer.cancel()
            leaving.cancel()

    @cached_property
    def _workers(self) -> int:
        """One core is left to the event loop."""
        from cuehall.physics.compiled import CORES

        return self._workers_wanted or max(1, CORES - 1)

    @cached_property
    def _threads(self) -> ThreadPoolExecutor:
        return ThreadPoolExecutor(self._workers, "search")

    def _admit(self, job: _Job) -> None:
        """A full queue refuses the latest search of whoever has most of it."""
        self._waiting.append(job)
        if len(self._waiting) + self._running > self._most:
            addresses = Counter(one.address for one in self._waiting)
            players = Counter(one.player for one in self._waiting)
            last = max(reversed(self._waiting), key=lambda one: (addresses[one.address], players[one.player]))
            self._waiting.remove(last)
            last.answer.set_exception(LimitReason.AI_BUSY.error())

    def _start_next(self) -> None:
        if not self._waiting or self._running == self._workers:
            return
        now = time.monotonic()

        def turn_of(key: Hashable, job: _Job) -> float:
            return max(job.arrived, self._yields_until.get(key, 0))

        address = min(self._waiting, key=lambda one: turn_of(one.address, one)).address
        theirs = (one for one in self._waiting if one.address == address)
        job = min(theirs, key=lambda one: turn_of((address, one.player), one))
        oldest = self._waiting[0].arrived
        self._waiting.remove(job)
        self._yields_until = {key: until for key, until in self._yields_until.items() if until > oldest}
        self._yields_until |= dict.fromkeys([address, (address, job.player)], now + YIELD_SECONDS)
        self._running += 1
        work = asyncio.get_running_loop().run_in_executor(self._threads, job.work)
        work.add_done_callback(lambda _: self._finish(job, work))

    def _finish(self, job: _Job, work: asyncio.Future[Any]) -> None:
        self._running -= 1
        error = work.exception()
        if error and not job.answer.done():
            job.answer.set_exception(error)
        elif not job.answer.done():
            job.answer.set_result(work.result())
        self._start_next()
