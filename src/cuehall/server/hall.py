"""The hall: its games, its log, and the tables that are in use in this process."""

import asyncio
import logging
import re
import secrets
import signal
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Annotated
from weakref import WeakValueDictionary

from fastapi import Depends
from starlette.requests import HTTPConnection

from cuehall.game.rules import Listing
from cuehall.messages import Message
from cuehall.server.live.channel import LiveChannel
from cuehall.server.live.pacing import Pacer
from cuehall.server.live.pubsub import PubSub
from cuehall.server.logs.game_log import GameLog
from cuehall.server.logs.history import AnyRules
from cuehall.server.logs.uptime import Uptime
from cuehall.server.logs.writer import BatchWriter, run_in_database
from cuehall.server.metrics import Metrics
from cuehall.server.protocol.table import Update
from cuehall.server.reasons import ServerReason
from cuehall.shots.simulate import warm_up
from cuehall.store.log import DatabaseDownError, Log, TableGoneError

RECENT_TABLES = 2000
"""A table that nobody listens to stays in memory until so many others have been used."""

_TABLE_ID = re.compile(r"[\w-]{1,32}", re.ASCII)
logger = logging.getLogger("cuehall")


class Hall:
    def __init__(self, log: Log, games: Iterable[AnyRules], pubsub: PubSub, claim_seconds: float) -> None:
        self.log = log
        self.writer = BatchWriter(log)
        self.pubsub = pubsub
        self.live = LiveChannel(pubsub, remember_seconds=claim_seconds)
        self.pacer = Pacer()
        self.metrics = Metrics()
        self.uptime = Uptime()
        self.observers: list[Callable[[GameLog], None]] = []
        """Told of a table whenever it has changed or is looked at."""
        self.ready = threading.Event()
        self.broken = False
        self._games = {rules.name: rules for rules in games}
        self._tables: WeakValueDictionary[str, GameLog] = WeakValueDictionary()
        self._recent: OrderedDict[str, GameLog] = OrderedDict()
        self._catching_up: set[asyncio.Task[None]] = set()
        self.metrics.tables.set_function(self._tables.__len__)
        pubsub.subscribe("written", lambda _, table_id, number: self.note_head(table_id, number))
        pubsub.subscribe("rewritten", lambda _, table_id: self.drop_table(table_id))
        pubsub.subscribe("connected", self.live.presence.resynchronize)

    def prepare(self) -> None:
        """Compiles or loads the engine. It blocks, for many seconds the first time."""
        try:
            warm_up()
            for rules in self._games.values():
                rules.warm_up()
        except Exception:
            # A hall that can never play must not go on telling its players to wait.
            logger.exception("The engine could not be started, so the server is stopping.")
            self.broken = True
            signal.raise_signal(signal.SIGTERM)
            return
        self.ready.set()
        logger.info("The engine is ready.")

    def rules_of(self, game: str) -> AnyRules:
        if game not in self._games:
            raise ServerReason.NO_SUCH_GAME.error(games=", ".join(self._games))
        return self._games[game]

    async def open_table(
        self, rules: AnyRules, setup: Message, player: str, address: str = "", table_id: str | None = None
    ) -> GameLog:
        # Whoever knows a table's id may watch it, so it must not be guessable.
        game_log = GameLog(table_id or secrets.token_urlsafe(16), rules, self)
        await game_log.open(setup, player, address)
        return self._keep(game_log)

    async def game_log(self, table_id: str) -> GameLog:
        """The table as this process last saw it."""
        game_log = self._tables.get(table_id)
        if game_log is None:
            game = (
                await run_in_database(self.log.game_at, table_id) if _TABLE_ID.fullmatch(table_id) else None
            )
            if game is None:
                raise ServerReason.NO_SUCH_TABLE.error()
            game_log = GameLog(table_id, self.rules_of(game), self)
        game_log = self._keep(game_log)
        if game_log.number == 0:
            await game_log.catch_up()
        self.notice(game_log)
        return game_log

    def notice(self, game_log: GameLog) -> None:
        for observe in self.observers:
            observe(game_log)

    def watched_tables(self) -> list[str]:
        return [game_log.id for game_log in self._tables.values() if game_log.listeners]

    def note_head(self, table_id: str, number: int) -> None:
        """The table's log has grown so far, perhaps through another server."""
        game_log = self._tables.get(table_id)
        if game_log and game_log.listeners and game_log.number < number:
            task = asyncio.create_task(self._catch_up(game_log))
            self._catching_up.add(task)
            task.add_done_callback(self._catching_up.discard)

    def drop_table(self, table_id: str) -> None:
        """The table has been deleted or rewritten. Its room's pages learn that when they connect again."""
        self._tables.pop(table_id, None)
        self._recent.pop(table_id, None)
        self.live.disconnect(table_id)

    def reload_tables(self, table_ids: Iterable[str]) -> None:
        """Their stored events have changed, so every server must read them again."""
        for table_id in table_ids:
            self.drop_table(table_id)
            self.pubsub.publish("rewritten", table_id, subject=table_id)

    def away_from(self, game_log: GameLog) -> Mapping[str, float]:
        return self.live.presence.away(game_log.id, game_log.listing.players) if game_log.listing else {}

    def written(self, game_log: GameLog, updates: Sequence[Update], was: Listing | None) -> None:
        self.uptime.note_working(time.time())
        self.pubsub.publish("written", game_log.id, game_log.number, subject=game_log.id)
        for update in updates:
            self.metrics.events.labels(game_log.rules.name, getattr(update.event, "type", "")).inc()
        self.live.send_presence(game_log.id)
        before, status = (listing.status if listing else "closed" for listing in (was, game_log.listing))
        if status != before:
            # A code or a whole id would let a reader of the log into a private room.
            logger.info("Room %.6s is %s.", game_log.id, status)

    async def _catch_up(self, game_log: GameLog) -> None:
        with suppress(DatabaseDownError, TableGoneError):
            await game_log.catch_up()
        self.live.send_presence(game_log.id)

    def _keep(self, game_log: GameLog) -> GameLog:
        game_log = self._tables.setdefault(game_log.id, game_log)
        self._recent[game_log.id] = game_log
        self._recent.move_to_end(game_log.id)
        if len(self._recent) > RECENT_TABLES:
            self._recent.popitem(last=False)
        return game_log


async def ready_hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    if not hall.ready.is_set():
        raise ServerReason.PREPARING.error()
    return hall


ReadyHall = Annotated[Hall, Depends(ready_hall)]
