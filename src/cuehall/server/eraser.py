"""Clears what the database keeps of removed text, at moments when that does not hold up play."""

import asyncio
import logging
import time
from contextlib import suppress

from cuehall.store.log import DatabaseDownError, Log
from cuehall.store.privacy.erasure import finish_erasures, rewrite_tables

CHECK_EVERY_SECONDS = 5
IDLE_SECONDS = 60
"""With no write for so long, the hall counts as idle."""
REST_SECONDS = 2
"""Between two erasures during play, so that a series of removals cannot keep the write lock."""

logger = logging.getLogger("cuehall")


class Eraser:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._lock = asyncio.Lock()
        self._rested_at = 0.0

    async def erase_now(self) -> None:
        """Does the part that is quick. `run` does the rest, and whatever fails here."""
        asked_at = time.monotonic()
        async with self._lock:
            # An erasure that began after the request has done its work too.
            if self._rested_at - REST_SECONDS > asked_at:
                return
            await asyncio.sleep(self._rested_at - time.monotonic())
            self._rested_at = time.monotonic() + REST_SECONDS
            with suppress(DatabaseDownError):
                await asyncio.to_thread(self._log.query, rewrite_tables, "playing")
                await asyncio.to_thread(self._log.query, finish_erasures)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(CHECK_EVERY_SECONDS)
            async with self._lock:
                with suppress(DatabaseDownError):
                    await asyncio.to_thread(self._go_on)

    def _go_on(self) -> None:
        idle = time.monotonic() - self._log.written_at >= IDLE_SECONDS
        if idle and (too_large := self._log.query(rewrite_tables, "idle")):
            logger.warning(
                "Fragments of deleted text may remain in database tables that are too large to rewrite "
                "now (%s). To erase them, stop the server and run VACUUM on its database.",
                ", ".join(too_large),
            )
        self._log.query(finish_erasures)
