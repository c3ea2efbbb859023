"""What this server tells the others that share its database. The log is the truth: any of it may be lost."""

import asyncio
import json
import secrets
import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any

from cuehall.server.logs.writer import run_in_database
from cuehall.store.log import DatabaseDownError
from cuehall.store.notices import Notices

BATCH_SECONDS = 0.01
"""A busy server sends its news in batches, since PostgreSQL delivers notices one at a time."""


class PubSub:
    """With no notices, as on SQLite, it sends and receives nothing."""

    def __init__(self, notices: Notices | None) -> None:
        self.server = secrets.token_hex(4)
        self._notices = notices
        self._handlers: dict[str, Callable[..., object]] = {}
        self._unsent: dict[Hashable, list[Any]] = {}
        self._pending = asyncio.Event()

    def subscribe(self, kind: str, handler: Callable[..., object]) -> None:
        """`handler` gets the sender's name and the values. `connected` is sent when listening starts."""
        self._handlers[kind] = handler

    def publish(self, kind: str, *values: Any, subject: Hashable = None) -> None:
        """Of what is still unsent, only the newest of a kind and a subject is kept."""
        if self._notices:
            self._unsent[kind, subject] = [self.server, kind, *values]
            self._pending.set()

    async def run(self) -> None:
        if not self._notices:
            return
        loop = asyncio.get_running_loop()

        def call_in_loop(callback: Callable[..., object], *arguments: object) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(callback, *arguments)

        callbacks = (
            lambda lines: call_in_loop(self._dispatch, lines),
            lambda: call_in_loop(self._handlers["connected"]),
        )
        threading.Thread(target=self._notices.listen, args=callbacks, name="notices", daemon=True).start()
        try:
            while await self._pending.wait():
                await self.flush()
                await asyncio.sleep(BATCH_SECONDS)
        finally:
            self._notices.stop()

    async def flush(self) -> None:
        self._pending.clear()
        lines = [json.dumps(values, separators=(",", ":")) for values in self._unsent.values()]
        self._unsent.clear()
        if self._notices and lines:
            with suppress(DatabaseDownError):
                await run_in_database(self._notices.send, lines)

    def _dispatch(self, lines: list[str]) -> None:
        own = f'["{self.server}"'
        for line in lines:
            if not line.startswith(own):
                server, kind, *values = json.loads(line)
                # During an upgrade, a newer server may say what this one does not know.
                if kind in self._handlers:
                    self._handlers[kind](server, *values)
