"""What an operator chooses."""

import ipaddress
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields

from cuehall.rooms.terms import MOST_EVENTS
from cuehall.store.database import default_url
from cuehall.tables.constants import Physics, physics_for


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Those for an address leave room for a club of forty behind it. docs/hosting.md explains each."""

    message_bytes: int = 65536
    messages_per_second: int = 250
    """On one socket. A page asks at most one question a frame."""
    requests_per_second: int = 200
    sockets_per_address: int = 400
    rooms_per_address: int = 100
    tables_per_hour: int = 4000
    notebook_megabytes: int = 200
    notebook_megabytes_per_day: int = 2000
    wrong_codes_per_hour: int = 40
    emotes_per_minute: int = 20
    simulate_queue: int = 64
    ai_queue: int = 64
    uploads: int = 4
    uploads_per_address: int = 3
    upload_megabytes: int = 2000
    upload_seconds: int = 3600
    upload_memory_megabytes: int = 2000
    upload_niceness: int = 10
    video_minutes: int = 30
    claim_seconds: int = 120
    room_idle_seconds: int = 7200
    room_events: int = MOST_EVENTS


@dataclass(frozen=True)
class Settings(Limits):
    database: str = field(default_factory=default_url)
    physics: Physics = field(default_factory=lambda: physics_for("carom"))
    """The constants of the hall's carom table."""
    trusted_proxies: Sequence[str] = ()
    """Addresses or networks whose X-Forwarded-For is believed."""
    servers: Mapping[str, str] = field(default_factory=dict)
    """Other halls to offer, by name."""
    keep_days: int = 0
    """After its last event, before an abandoned table is pruned. 0 keeps it for ever."""
    prune_inherited: bool = False
    """Whether that goes for the tables of release 0.1.0 too."""
    public_url: str | None = None
    """Where others reach the hall, if the host has said."""
    network_url: str | None = None
    """The likeliest address on the local network, if the hall listens there."""

    @property
    def shared_url(self) -> str | None:
        return self.public_url or self.network_url


def read_limits(given: Iterable[str]) -> dict[str, int]:
    names, limits = [limit.name for limit in fields(Limits)], {}
    for one in given:
        name, _, number = one.partition("=")
        if name not in names:
            raise ValueError(f"--limit {one}: there is no such limit. The limits are {', '.join(names)}.")
        if not re.fullmatch("[1-9][0-9]{0,8}", number):
            raise ValueError(f"--limit {one}: should be a whole number of at least 1, as in {name}=100.")
        limits[name] = int(number)
    return limits


def read_proxies(given: Iterable[str]) -> list[str]:
    try:
        return [str(ipaddress.ip_network(one)) for one in given]
    except ValueError as error:
        raise ValueError(f"--trusted-proxy: {error}.") from None


def read_servers(given: Iterable[str]) -> dict[str, str]:
    servers = {}
    for one in given:
        found = re.fullmatch(r"(?:([^=]+)=)?(https?://([^\s/?#@]+))/?", one)
        if not found:
            raise ValueError(f"--server {one}: should be an address such as Club=https://hall.example.org.")
        servers[found[1] or found[3]] = found[2]
    return servers
