"""Reading a table's log in pages, off the event loop, so that a long one delays no other table."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, TypeVar

from cuehall.game.rules import Rules
from cuehall.messages import Message
from cuehall.server.logs.writer import run_in_database
from cuehall.server.protocol.table import Update
from cuehall.store.log import Log

T = TypeVar("T")
AnyRules = Rules[Any, Any, Any]

FIRST_PAGE, LATER_PAGES = 16, 64
"""In events. Catching up on a live table seldom needs more than the first."""

# Parsing holds the interpreter, so all long reads share one thread, and take turns there a page at a time.
_bulk = ThreadPoolExecutor(1, "history")


@dataclass(frozen=True, slots=True)
class Step:
    """An event, and the state that it leads to."""

    number: int
    event: Message
    state: object


class History:
    def __init__(self, log: Log, table_id: str, rules: AnyRules) -> None:
        self._log, self._table_id, self._rules = log, table_id, rules

    async def events(self, after: int, most: int) -> list[Message]:
        """A few events, numbered from `after` + 1 on."""
        read = partial(self._log.read, self._table_id, after, most)
        return await run_in_database(lambda: list(map(self._decoder(), read())))

    async def steps(self, state: object, after: int, until: int = 2**31) -> AsyncIterator[list[Step]]:
        """Pages of the steps that follow `state`, which is the one after event number `after`."""
        decode, size = self._decoder(), FIRST_PAGE

        def read_page() -> list[Step]:
            steps: list[Step] = []
            for body in self._log.read(self._table_id, after, min(size, until - after)):
                steps.append(self.step(steps[-1].state if steps else state, after + len(steps), decode(body)))
                _let_others_run()
            return steps

        while page := await (run_in_database if size == FIRST_PAGE else run_in_bulk)(read_page):
            yield page
            if len(page) < size or page[-1].number == until:
                return
            state, after, size = page[-1].state, page[-1].number, LATER_PAGES

    def step(self, state: object, after: int, event: Message) -> Step:
        return Step(after + 1, event, self._rules.apply(state, event))

    def update(self, step: Step) -> Update:
        return Update(number=step.number, event=step.event, view=self._rules.view(step.state))

    def _decoder(self) -> Callable[[str], Message]:
        return partial(self._rules.decode, name_of=cache(partial(self._log.name_at, self._table_id)))


async def run_in_bulk(work: Callable[[], T]) -> T:
    """For a few milliseconds of a long job."""
    return await asyncio.get_running_loop().run_in_executor(_bulk, work)


def _let_others_run() -> None:
    """Otherwise the event loop waits out Python's switch interval after each of its system calls."""
    time.sleep(0)
