"""Shots before aims: a busy server answers aims in batches, and an overloaded one lets them lag."""

import asyncio
from collections import deque
from collections.abc import Callable
from math import inf
from time import monotonic
from typing import Any, TypeVar

T = TypeVar("T")

BATCH_SECONDS = 0.015
"""Under a frame. Work that is done in one go finds its code in the processor's cache, and costs less."""
BUSY_ARRIVALS = 10
"""Work waits for a batch only while this many pieces arrive within that time."""
TURN_SECONDS = 0.002
"""A shot needs several turns of the event loop on its way to the disk and back, so no turn may grow long."""


class Pacer:
    """Runs short pieces of work in order of arrival."""

    def __init__(self) -> None:
        self._waiting: deque[tuple[Callable[[], Any], asyncio.Future[Any]]] = deque()
        self._arrivals = deque([-inf], maxlen=BUSY_ARRIVALS)

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        result: asyncio.Future[T] = loop.create_future()
        self._arrivals.append(monotonic())
        self._waiting.append((work, result))
        if len(self._waiting) == 1:
            if self._arrivals[-1] - self._arrivals[0] < BATCH_SECONDS:
                loop.call_later(BATCH_SECONDS, self._run_batch)
            else:
                self._run_batch()
        return result

    def _run_batch(self) -> None:
        until = monotonic() + TURN_SECONDS
        while self._waiting and monotonic() < until:
            work, result = self._waiting.popleft()
            if result.cancelled():
                continue
            try:
                result.set_result(work())
            except Exception as error:
                result.set_exception(error)
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._run_batch)
