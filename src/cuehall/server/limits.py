"""Counting what each address, socket and player has used, and refusing what is too much."""

import ipaddress
import time
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import contextmanager
from math import ceil

from starlette.requests import Request
from starlette.types import Scope

from cuehall.game.refusal import Reason
from cuehall.server.reasons import LimitReason
from cuehall.server.settings import Limits

HOUR, DAY = 3600, 86_400
MEGABYTE = 1_000_000
MOST_REMEMBERED = 100_000
EMOTES_AT_ONCE = 3
DOWNLOADS_AT_ONCE = 8


class RateLimit:
    """A token bucket for each key: `at_once` to begin with, and `per_second` more as time goes by."""

    def __init__(self, reason: Reason, per_second: float, at_once: float) -> None:
        self._reason, self._rate, self._full = reason, per_second, at_once
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def check(self, key: Hashable = None, amount: float = 1) -> float:
        """Refuses if too little is left."""
        now = time.monotonic()
        left, then = self._buckets.get(key, (self._full, now))
        left = min(self._full, left + (now - then) * self._rate)
        if left < amount:
            raise self._reason.error(seconds=ceil((amount - left) / self._rate))
        return left

    def take(self, key: Hashable = None, amount: float = 1) -> None:
        self._buckets[key] = self.check(key, amount) - amount, time.monotonic()
        self._buckets.move_to_end(key)
        if len(self._buckets) > MOST_REMEMBERED:
            self._buckets.popitem(last=False)


class ConcurrencyLimit:
    """So many at the same time for each key."""

    def __init__(self, reason: Reason, most: int) -> None:
        self._reason, self._most = reason, most
        self._held: Counter[Hashable] = Counter()

    @contextmanager
    def hold(self, key: Hashable = None) -> Iterator[int]:
        """Gives how many are now held."""
        if self._held[key] >= self._most:
            raise self._reason.error()
        self._held[key] += 1
        try:
            yield self._held[key]
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]


class ClientLimits:
    """Each process counts for itself."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        requests, tables, codes = (
            limits.requests_per_second,
            limits.tables_per_hour,
            limits.wrong_codes_per_hour,
        )
        self.requests = RateLimit(LimitReason.TOO_MANY_REQUESTS, requests, 5 * requests)
        self.tables = RateLimit(LimitReason.TOO_MANY_TABLES, tables / HOUR, tables)
        stored = limits.notebook_megabytes_per_day * MEGABYTE
        self.notebook_bytes = RateLimit(LimitReason.TOO_MUCH_STORED, stored / DAY, stored)
        self.wrong_codes = RateLimit(LimitReason.TOO_MANY_WRONG_CODES, codes / HOUR, codes)
        self.emotes = RateLimit(LimitReason.TOO_MANY_EMOTES, limits.emotes_per_minute / 60, EMOTES_AT_ONCE)
        self.sockets = ConcurrencyLimit(LimitReason.TOO_MANY_SOCKETS, limits.sockets_per_address)
        self.simulations = ConcurrencyLimit(LimitReason.TOO_MANY_SIMULATIONS, limits.simulate_queue)
        self.room_creations = ConcurrencyLimit(LimitReason.TOO_MANY_NEW_ROOMS, limits.rooms_per_address)
        self.downloads = ConcurrencyLimit(LimitReason.TOO_MANY_DOWNLOADS, DOWNLOADS_AT_ONCE)

    def for_socket(self) -> RateLimit:
        rate = self._limits.messages_per_second
        return RateLimit(LimitReason.TOO_MANY_MESSAGES, rate, 2 * rate)


async def hold_download(request: Request) -> AsyncIterator[None]:
    """A dependency for a route with a long answer. It holds its place until the last byte is sent."""
    with request.app.state.limits.downloads.hold(address_in(request.scope)):
        yield


def address_in(scope: Scope) -> str:
    """Who is counted. An IPv6 subscriber has a whole /64 to choose from."""
    host: str = (scope.get("client") or ("",))[0][:64]
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
