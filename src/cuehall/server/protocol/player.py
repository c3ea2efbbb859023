"""The messages with which a browser finds its player, or takes one over."""

from typing import Annotated, Literal

from pydantic import Field

from cuehall.match.terms import Average, Mode
from cuehall.messages import Message

BrowserSettings = dict[str, str]
"""What the browser remembers beside the key, such as the language and My average."""


class Identity(Message):
    token: str


class PlayerSummary(Message):
    """Enough to recognise a player by."""

    name: str
    """The last that they took in a room or a group, or empty."""
    matches: int
    positions: int


class Departure(Message):
    settings: BrowserSettings


class Handover(Message):
    address: str
    code: str


class Arrival(Message):
    code: Annotated[str, Field(max_length=64, pattern=r"^[A-Za-z0-9_-]*$")]


class HandedPlayer(Identity, Departure):
    summary: PlayerSummary
    choice: Literal["take", "keep", "ask"]
    """The browser asks if both its own player and this one have a history. Otherwise nothing can be lost."""


class WantedLink(Departure):
    origin: Annotated[str, Field(max_length=200)]
    """The page's own address."""


class DeviceLink(Message):
    link: str
    qr_code: str | None
    """An image's address. Null if no other device can reach the hall."""
    minutes: int


class LinkCode(Arrival):
    purpose: Literal["device", "restore"]


class LinkedPlayer(Message):
    summary: PlayerSummary
    same: bool
    """The browser is that player already."""
    merges: bool
    """The browser has a history of its own, which would be merged with that player's."""


class LinkOutcome(Identity):
    settings: BrowserSettings = Field(default_factory=dict)


class ChosenAverage(Message):
    average: Average


class LinkAddress(Message):
    address: str | None
    """Null if no other device can reach the hall."""


class Unfinished(Message):
    """A match, rack or practice that the player can continue."""

    game: str
    """The name of its page."""
    mode: Mode | Literal["online"]
    address: dict[str, str]
    """The query that opens it on that page."""
    scores: tuple[int, int] | None
    """Null in practice."""


__all__ = [
    "DeviceLink",
    "HandedPlayer",
    "Handover",
    "LinkAddress",
    "LinkOutcome",
    "LinkedPlayer",
    "PlayerSummary",
    "Unfinished",
]
