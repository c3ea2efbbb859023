"""Doing long jobs a few milliseconds at a time."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

ROWS_PER_STEP = 100

_thread = ThreadPoolExecutor(1, "notebook")


class Steps:
    """All jobs take turns. After each step they rest for as long as it took.

    That leaves SQLite's one write lock and the interpreter to shots and hints for at least half of the time.
    """

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def run(self, step: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        async with self._turn:
            start = time.monotonic()
            result = await asyncio.get_running_loop().run_in_executor(_thread, step, *arguments)
            await asyncio.sleep(time.monotonic() - start)
            return result
