"""Who is in which room, on any server. It is never stored.

Each server renews a short lease for each player connected to it, so the players of a killed server soon
count as away. Just after a start nothing is known, and absence counts from the start.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterable

from cuehall.server.live.pubsub import PubSub

LEASE_SECONDS = 15
RENEW_SECONDS = 5
HTTP_CLIENT = "http"
"""Stands for the server of a player who has no socket, and is present by making requests."""


class Presence:
    def __init__(self, pubsub: PubSub, remember_seconds: float, changed: Callable[[str], None]) -> None:
        """The time at which a player left is kept for `remember_seconds`."""
        self._pubsub, self._remember_seconds, self._changed = pubsub, remember_seconds, changed
        self._connected: dict[str, Counter[str]] = {}
        self._leases: dict[str, dict[tuple[str, str], float]] = {}
        self._known_from = time.time()
        pubsub.subscribe("lease", lambda _, *lease: self._store_lease(*lease))
        pubsub.subscribe("renew_leases", lambda _: self.renew())

    def arrive(self, table_id: str, player: str) -> None:
        self._connected.setdefault(table_id, Counter())[player] += 1
        self._publish_lease(table_id, player, self._pubsub.server, LEASE_SECONDS)
        self._changed(table_id)

    def leave(self, table_id: str, player: str) -> None:
        connected = self._connected[table_id]
        connected[player] -= 1
        if not connected[player]:
            del connected[player]
            if not connected:
                del self._connected[table_id]
            self._grant_lease(table_id, player, self._pubsub.server, 0)

    def note_request(self, table_id: str, player: str) -> None:
        if (
            self._leases.get(table_id, {}).get((player, HTTP_CLIENT), 0)
            < time.time() + LEASE_SECONDS - RENEW_SECONDS
        ):
            self._grant_lease(table_id, player, HTTP_CLIENT, LEASE_SECONDS)

    def present(self, table_id: str) -> set[str]:
        now = time.time()
        leased = {player for (player, _), until in self._leases.get(table_id, {}).items() if until > now}
        return leased | self._connected.get(table_id, {}).keys()

    def away(self, table_id: str, players: Iterable[str]) -> dict[str, float]:
        """Those of the players who are not present, and since when."""
        present, leases = self.present(table_id), self._leases.get(table_id, {})
        return {
            player: max([self._known_from, *(until for (who, _), until in leases.items() if who == player)])
            for player in players
            if player not in present
        }

    def is_watched_elsewhere(self, table_id: str) -> bool:
        now, leases = time.time(), self._leases.get(table_id, {})
        return any(
            by not in (self._pubsub.server, HTTP_CLIENT) and until > now for (_, by), until in leases.items()
        )

    def resynchronize(self) -> None:
        """After a time in which nothing could be heard from the other servers."""
        self._known_from = time.time()
        self._pubsub.publish("renew_leases")
        self.renew()

    def renew(self) -> None:
        """Call it every RENEW_SECONDS."""
        for table_id, players in self._connected.items():
            for player in players:
                self._publish_lease(table_id, player, self._pubsub.server, LEASE_SECONDS)
        now = time.time()
        for table_id, leases in list(self._leases.items()):
            expired = [(key, until) for key, until in leases.items() if until <= now]
            for key, until in expired:
                if until < now - self._remember_seconds:
                    del leases[key]
            if not leases:
                del self._leases[table_id]
            if any(until > now - LEASE_SECONDS for _, until in expired):
                self._changed(table_id)

    def _grant_lease(self, table_id: str, player: str, server: str, seconds: float) -> None:
        self._publish_lease(table_id, player, server, seconds)
        self._store_lease(table_id, player, server, seconds)
        self._changed(table_id)

    def _publish_lease(self, table_id: str, player: str, server: str, seconds: float) -> None:
        self._pubsub.publish("lease", table_id, player, server, seconds, subject=(table_id, player, server))

    def _store_lease(self, table_id: str, player: str, server: str, seconds: float) -> None:
        leases, now = self._leases.setdefault(table_id, {}), time.time()
        was_present = leases.get((player, server), 0) > now
        leases[player, server] = now + seconds
        if was_present != (seconds > 0):
            self._changed(table_id)
