"""The envelopes that every game's messages travel in. A game's own module types their contents."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field

from cuehall.game.refusal import Param
from cuehall.messages import Documented, Message
from cuehall.tables.layout import Layout

__all__ = ["FromPage", "FromServer", "Order", "Receipt", "Refusal", "Snapshot"]

Number = Annotated[int, Field(ge=0, le=2**31 - 1)]


class Refusal(Documented):
    detail: str
    """The cause, in English."""
    code: str
    """The kind of refusal."""
    reason: str
    """The cause, as a stable name."""
    params: dict[str, Param]
    """The values that the cause's words hold."""


class Snapshot(Message):
    """A table as it stands after `number` events."""

    table: str
    number: int
    layout: Layout
    view: Any
    you: str
    """The asking player's public id, as views name them."""


class Update(Message):
    type: Literal["update"] = "update"
    number: int
    event: Any
    view: Any
    """The table after the event."""

    @cached_property
    def text(self) -> str:
        """As JSON, made once for all who are sent it."""
        return self.model_dump_json()


class Order(Message):
    number: Number | None
    """The last event that the sender knew of, so that an order sent twice is carried out once. Null for an
    order that holds whatever has happened meanwhile."""
    command: dict[str, Any]


class Receipt(Message):
    updates: list[Update]


class Hello(Message):
    type: Literal["hello"]
    token: str
    number: Number
    release: str


class Ask(Message):
    type: Literal["ask"]
    id: Number
    number: Number
    question: dict[str, Any]


class Gesture(Message):
    type: Literal["gesture"]
    gesture: dict[str, Any]


class Ping(Message):
    """A page cannot see the socket's own pings, and after a sleep it must learn whether the line is dead."""

    type: Literal["ping"]


class Pong(Message):
    type: Literal["pong"] = "pong"
    now: float


class Sign(Message):
    """Something that a player does and that is never stored."""

    type: Literal["sign"] = "sign"
    number: int
    """The event that it follows."""
    player: str
    sign: Any


class Company(Message):
    """Who is in the room."""

    type: Literal["company"] = "company"
    away: dict[str, float]
    """The seated players who are not, and since when."""
    watching: int


class Welcome(Message):
    """Sent once the page has been told all that it missed."""

    type: Literal["welcome"] = "welcome"
    now: float
    """The server's time, in seconds since the epoch."""


class Outdated(Message):
    """The page is of another release than the server."""

    type: Literal["outdated"] = "outdated"


class Answer(Message):
    type: Literal["answer"] = "answer"
    id: int
    answer: Any


class Refused(Message):
    type: Literal["refused"] = "refused"
    id: int | None
    """Of the question, if it was one."""
    refusal: Refusal


PageMessage = Annotated[Ask | Gesture | Ping, Field(discriminator="type")]
FromPage = Hello | PageMessage
FromServer = Welcome | Outdated | Update | Answer | Refused | Pong | Sign | Company
