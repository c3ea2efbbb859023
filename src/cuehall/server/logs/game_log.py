"""One table in this process: its log folded into a state, and those who listen to it."""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from cuehall.game.records import Aid
from cuehall.game.refusal import RefusalError
from cuehall.game.rules import HOUSE, CommandContext, Listing
from cuehall.messages import Message
from cuehall.server.logs.history import FIRST_PAGE, AnyRules, History, Step
from cuehall.server.logs.uptime import Uptime
from cuehall.server.logs.writer import BatchWriter, run_in_database
from cuehall.server.protocol.table import Update
from cuehall.server.reasons import ServerReason
from cuehall.store.log import Entry, Log, WriteConflictError
from cuehall.store.matches import note_aid
from cuehall.store.rooms import RoomRow

Listener = Callable[[Update], None]

MOST_MISSED = 3
"""Every update carries the whole view, so a page that was long away needs only the last few."""


class LogServices(Protocol):
    """What a table needs of the hall."""

    log: Log
    writer: BatchWriter
    uptime: Uptime

    def away_from(self, game_log: "GameLog") -> Mapping[str, float]: ...

    def notice(self, game_log: "GameLog") -> None: ...

    def written(self, game_log: "GameLog", updates: Sequence[Update], was: Listing | None) -> None: ...


class GameLog:
    """A cache of the log as far as it has been read. It can be dropped and loaded again at any time."""

    def __init__(self, table_id: str, rules: AnyRules, hall: LogServices) -> None:
        self.id = table_id
        self.rules = rules
        self.state: object = None
        self.number = 0
        self.listing: Listing | None = None
        self._changed_at = 0
        self.listeners: set[Listener] = set()
        self.address = ""
        """Of whoever last sent a command. The AI's move is queued under it."""
        self.history = History(hall.log, table_id, rules)
        self._hall = hall
        self._lock = asyncio.Lock()
        self._aids: set[tuple[str, Aid]] = set()
        self._recent_states: deque[object] = deque(maxlen=MOST_MISSED)

    async def open(self, setup: Message, player: str, address: str = "") -> None:
        """Raises WriteConflictError if it is a room and its code is taken."""
        context = self._context(player)
        await self._append([self.rules.open(setup, context)], context.now, address)

    async def command(self, command: Message, player: str, number: int | None = None) -> list[Update]:
        """Stores what the command leads to, then tells everyone. With `number`, only after that event."""

        def decide() -> Sequence[Message]:
            if number is not None and not self.is_unchanged_since(number):
                raise ServerReason.STALE.error()
            return self.rules.decide(self.state, command, self._context(player))

        return await self._write(decide)

    async def note_aid(self, player: str, aid: Aid) -> None:
        """Call it before the help is given."""
        if self.is_new_aid(player, aid):
            await run_in_database(self._hall.log.query, note_aid, self.id, player, aid)
            self._aids.add((player, aid))

    def is_new_aid(self, player: str, aid: Aid | None) -> bool:
        return aid is not None and (player, aid) not in self._aids

    def is_unchanged_since(self, number: int) -> bool:
        """Whether a command made after that event still applies. A restarted clock changes nothing."""
        return self._changed_at <= number <= self.number

    async def apply_timeouts(self) -> None:
        """Catches up, and stores the events of expired clocks."""
        await self._write(tuple)

    async def catch_up(self) -> None:
        """Loads what other processes have written."""
        async with self._lock:
            await self._load_new()

    async def listen(self, listener: Listener, known: int) -> None:
        """Tells the listener the last few updates after number `known`, and from then on every one."""
        async with self._lock:
            await self._load_new()
            missed = min(self.number - known, len(self._recent_states))
            if missed > 0:
                after = self.number - missed
                steps = self._fold(
                    self._recent_states[-missed], after, await self.history.events(after, missed)
                )
                for step in steps:
                    listener(self.history.update(step))
            self.listeners.add(listener)

    async def _write(self, decide: Callable[[], Sequence[Message]]) -> list[Update]:
        # Optimistic: the log is not read first. After a write conflict, a refusal or a command with no
        # effect, load any new events and decide again.
        async with self._lock:
            while True:
                context = self._context(HOUSE)
                now = context.now
                try:
                    if timeouts := self.rules.lapse(self.state, context):
                        await self._append(timeouts, now)
                        continue
                    if events := decide():
                        return await self._append(events, now)
                except (WriteConflictError, RefusalError):
                    if not await self._load_new():
                        raise
                else:
                    if not await self._load_new():
                        return []

    async def _append(self, events: Sequence[Message], now: float, address: str = "") -> list[Update]:
        steps, was = self._fold(self.state, self.number, events), self.listing
        listing = self.rules.listing(steps[-1].state)
        records = self.rules.records(self.state, steps[-1].state)
        bodies = [self.rules.encode(event) for event in events]
        entry = Entry(
            self.id, self.rules.name, self.number, now, bodies, records, _room_row(was, listing, address)
        )
        await self._hall.writer.append(entry)
        updates = self._advance(steps, listing, broadcast=True)
        self._hall.written(self, updates, was)
        return updates

    async def _load_new(self) -> bool:
        """The table changes only once all has been read, so that nobody acts on a state from the middle."""
        steps: deque[Step] = deque(maxlen=FIRST_PAGE)
        async for page in self.history.steps(self.state, self.number):
            steps += page
        if not steps:
            return False
        if steps[0].number > self.number + 1:
            skipped_to = steps.popleft()
            self.state, self.number, self._changed_at = skipped_to.state, skipped_to.number, skipped_to.number
        self._advance(steps, self.rules.listing(steps[-1].state), broadcast=bool(self.listeners))
        return True

    def _fold(self, state: object, after: int, events: Sequence[Message]) -> list[Step]:
        steps = []
        for number, event in enumerate(events, after):
            steps.append(self.history.step(state, number, event))
            state = steps[-1].state
        return steps

    def _advance(self, steps: Sequence[Step], listing: Listing | None, *, broadcast: bool) -> list[Update]:
        self.listing, updates = listing, []
        for step in steps:
            self._recent_states.append(self.state)
            self.state, self.number = step.state, step.number
            if not self.rules.is_aside(step.event):
                self._changed_at = self.number
            if broadcast:
                updates.append(self.history.update(step))
                for tell in tuple(self.listeners):
                    tell(updates[-1])
        self._hall.notice(self)
        return updates

    def _context(self, player: str) -> CommandContext:
        now, away = time.time(), self._hall.away_from(self)
        return CommandContext(player, now, secrets.randbits(32), away, self._hall.uptime.since(now))


def _room_row(was: Listing | None, listing: Listing | None, address: str) -> RoomRow | None:
    if listing is None:
        return RoomRow(was.code, was.public, "closed", was.due, "") if was else None
    if listing == was:
        return None
    card = listing.card.model_dump_json()
    return RoomRow(listing.code, listing.public, listing.status, listing.due, card, address)
