"""Erasing what was deleted from a notebook more than a day ago."""

import asyncio
import time
from contextlib import suppress

from cuehall.server.notebook.steps import ROWS_PER_STEP, Steps
from cuehall.store.log import DatabaseDownError, Log, WriteConflictError
from cuehall.training.notebook import deleting
from cuehall.training.quiz.titles import erase_titles, tests_of

EVERY_SECONDS = 60


async def keep_erasing(log: Log, steps: Steps) -> None:
    while True:
        with suppress(DatabaseDownError, WriteConflictError):
            await erase_expired(log, steps, time.time())
        await asyncio.sleep(EVERY_SECONDS)


async def erase_expired(log: Log, steps: Steps, now: float) -> None:
    for player in await steps.run(log.query, deleting.players_with_expired, now):
        entry_ids = await steps.run(log.query, deleting.expired_entries, player, now)
        expired = set(entry_ids)
        # The titles go first, so that a run that is cut short still finds them the next time.
        for table_id in await steps.run(log.query, tests_of, player):
            await steps.run(log.query, erase_titles, table_id, expired)
        for start in range(0, len(entry_ids), ROWS_PER_STEP):
            some = entry_ids[start : start + ROWS_PER_STEP]
            await steps.run(log.query, deleting.erase_entries, player, some, now)
        await steps.run(log.query, deleting.erase_sets, player, now)
