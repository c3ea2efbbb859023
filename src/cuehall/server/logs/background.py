"""What every server does by itself, whether or not anybody is connected to it."""

import asyncio
import logging
import time
from contextlib import suppress
from itertools import count

from cuehall.server.hall import Hall
from cuehall.server.live.presence import RENEW_SECONDS
from cuehall.server.logs.writer import run_in_database
from cuehall.server.settings import Settings
from cuehall.store.log import DatabaseDownError, TableGoneError, WriteConflictError
from cuehall.store.pruning import abandoned, prune

TICK_SECONDS = 0.25
TICKS_PER_CHECK = 8
TABLES_PER_QUERY = 500
PRUNE_EVERY_SECONDS = 3600
PAUSE_SECONDS = 0.02
"""Between two deletions, so that shots get the database's write lock."""

logger = logging.getLogger("cuehall")


async def run_timers(hall: Hall) -> None:
    """Runs shot clocks out, closes abandoned rooms, and finds events whose notification was lost."""
    up = True
    running: dict[str, asyncio.Task[None]] = {}
    async with asyncio.TaskGroup() as group:
        for tick in count():
            try:
                due = await run_in_database(hall.log.rooms.due, time.time())
                if hall.ready.is_set():
                    hall.uptime.note_working(time.time())
                    # A task each, so that a room with a long log to load holds up no other room's clock.
                    running = {table_id: task for table_id, task in running.items() if not task.done()}
                    for table_id in set(due) - running.keys():
                        running[table_id] = group.create_task(_apply_timeouts(hall, table_id))
                if tick % TICKS_PER_CHECK == 0:
                    await _check_heads(hall)
                if not up:
                    logger.info("The database is reachable again.")
                up = True
            except DatabaseDownError as error:
                if up:
                    logger.warning("The database is unreachable: %s", error)
                up = False
            hall.metrics.database_up.set(up)
            await asyncio.sleep(TICK_SECONDS)


async def renew_presence(hall: Hall) -> None:
    while True:
        await asyncio.sleep(RENEW_SECONDS)
        hall.live.presence.renew()


async def prune_tables(hall: Hall, settings: Settings) -> None:
    while settings.keep_days:
        before, after_id, pruned = time.time() - settings.keep_days * 86400, "", 0
        with suppress(DatabaseDownError):
            while found := await run_in_database(
                hall.log.query, abandoned, before, settings.prune_inherited, after_id, TABLES_PER_QUERY
            ):
                for table_id in found:
                    with suppress(WriteConflictError):
                        await run_in_database(hall.log.query, prune, table_id, before)
                        pruned += 1
                    await asyncio.sleep(PAUSE_SECONDS)
                after_id = found[-1]
        if pruned:
            logger.info("Abandoned games deleted: %d.", pruned)
        await asyncio.sleep(PRUNE_EVERY_SECONDS)


async def _apply_timeouts(hall: Hall, table_id: str) -> None:
    try:
        with suppress(DatabaseDownError, TableGoneError):
            await (await hall.game_log(table_id)).apply_timeouts()
    except Exception:
        # One unreadable log must not stop every other room's clock.
        logger.exception("The clock of room %.6s could not be updated.", table_id)


async def _check_heads(hall: Hall) -> None:
    watched = hall.watched_tables()
    for start in range(0, len(watched), TABLES_PER_QUERY):
        table_ids = watched[start : start + TABLES_PER_QUERY]
        heads = await run_in_database(hall.log.heads, table_ids)
        for table_id in table_ids:
            if table_id in heads:
                hall.note_head(table_id, heads[table_id])
            else:
                hall.drop_table(table_id)
