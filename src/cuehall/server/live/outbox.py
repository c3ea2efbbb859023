"""What is waiting to go to one page."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager, suppress

from fastapi import WebSocketDisconnect

from cuehall.messages import Message
from cuehall.server.protocol.table import Update

MOST_UNSENT = 64

Send = Callable[[str], Awaitable[None]]


class Outbox:
    """Posting never waits and never piles up, so a slow reader delays nobody else."""

    def __init__(self) -> None:
        self._waiting: dict[Hashable, str] = {}
        self._pending = asyncio.Event()
        self._deadline = asyncio.timeout(None)
        self._closed = False

    def post(self, message: Message) -> None:
        self.replace(object(), message.model_dump_json())

    def post_update(self, update: Update) -> None:
        self.replace(object(), update.text)

    def replace(self, subject: Hashable, text: str) -> None:
        """Takes the place of anything still unsent on the same subject."""
        if self._closed:
            return
        self._waiting.pop(subject, None)
        self._waiting[subject] = text
        self._pending.set()
        if len(self._waiting) > MOST_UNSENT:
            self.close()

    def close(self) -> None:
        """Ends `delivering` with a TimeoutError. The page connects again, and catches up from the log."""
        if not self._closed:
            self._closed = True
            self._deadline.reschedule(0)

    @asynccontextmanager
    async def delivering(self, send: Send) -> AsyncIterator[None]:
        """Sends what is posted, until the block ends or the outbox is closed because too much is waiting."""
        delivery = asyncio.create_task(self._deliver(send))
        try:
            async with self._deadline:
                yield
        finally:
            delivery.cancel()

    async def _deliver(self, send: Send) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while await self._pending.wait():
                self._pending.clear()
                while self._waiting:
                    await send(self._waiting.pop(next(iter(self._waiting))))
