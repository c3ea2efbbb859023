"""The second channel: live aim, emotes and presence. Nothing on it is stored, and only the newest counts."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from cuehall.messages import Message
from cuehall.server.live.outbox import Outbox
from cuehall.server.live.presence import Presence
from cuehall.server.live.pubsub import PubSub
from cuehall.server.logs.game_log import GameLog
from cuehall.server.protocol.table import Company, Sign


@dataclass(slots=True)
class Subscribers:
    game_log: GameLog
    outboxes: set[Outbox] = field(default_factory=set)
    presence_sent: Company | None = None


class LiveChannel:
    def __init__(self, pubsub: PubSub, remember_seconds: float) -> None:
        self.presence = Presence(pubsub, remember_seconds, self.send_presence)
        self._pubsub = pubsub
        self._subscribers: dict[str, Subscribers] = {}
        pubsub.subscribe("sign", lambda _, *sign: self._send(*sign))

    @contextmanager
    def subscribe(self, game_log: GameLog, player: str, outbox: Outbox) -> Iterator[None]:
        """Only rooms have a live channel. For any other table it does nothing."""
        if game_log.listing is None:
            yield
            return
        subscribers = self._subscribers.setdefault(game_log.id, Subscribers(game_log))
        self.presence.arrive(game_log.id, player)
        subscribers.outboxes.add(outbox)
        if subscribers.presence_sent:
            outbox.post(subscribers.presence_sent)
        try:
            yield
        finally:
            subscribers.outboxes.remove(outbox)
            if not subscribers.outboxes:
                del self._subscribers[game_log.id]
            self.presence.leave(game_log.id, player)

    def broadcast(self, game_log: GameLog, player: str, sign: Message, exclude: Outbox | None = None) -> None:
        subject = f"{player} {type(sign).__name__}"
        text = Sign(number=game_log.number, player=player, sign=sign).model_dump_json()
        self._send(game_log.id, subject, text, exclude)
        if self.presence.is_watched_elsewhere(game_log.id):
            self._pubsub.publish("sign", game_log.id, subject, text, subject=(game_log.id, subject))

    def disconnect(self, table_id: str) -> None:
        if subscribers := self._subscribers.get(table_id):
            for outbox in subscribers.outboxes:
                outbox.close()

    def send_presence(self, table_id: str) -> None:
        subscribers = self._subscribers.get(table_id)
        if subscribers is None or subscribers.game_log.listing is None:
            return
        players = subscribers.game_log.listing.players
        watching = len(self.presence.present(table_id).difference(players))
        company = Company(away=self.presence.away(table_id, players), watching=watching)
        if company != subscribers.presence_sent:
            subscribers.presence_sent = company
            self._send(table_id, "company", company.model_dump_json())

    def _send(self, table_id: str, subject: str, text: str, exclude: Outbox | None = None) -> None:
        if subscribers := self._subscribers.get(table_id):
            for outbox in subscribers.outboxes:
                if outbox is not exclude:
                    outbox.replace(subject, text)
