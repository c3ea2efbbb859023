"""The messages of online rooms."""

from cuehall.match.questions import AimPreview as Answer
from cuehall.match.questions import AimRequest as Question
from cuehall.messages import Message
from cuehall.rooms.career import Career
from cuehall.rooms.commands import Command, Emote, LiveCue
from cuehall.rooms.events import Event
from cuehall.rooms.terms import RoomTerms as Setup
from cuehall.rooms.view import Card
from cuehall.rooms.view import RoomView as View
from cuehall.server.protocol.table import Update
from cuehall.tables.layout import Layout

__all__ = [
    "Answer",
    "Card",
    "Career",
    "Command",
    "Event",
    "Gesture",
    "Question",
    "Reception",
    "Replay",
    "Setup",
    "Sign",
    "View",
]

Gesture = Emote
Sign = Emote | LiveCue


class Server(Message):
    name: str
    url: str


class Reception(Message):
    servers: list[Server]
    """The other halls that this one's operator lists."""
    seats_in: list[str]
    """The codes of the unfinished rooms in which the player has a seat, the latest first."""


class Replay(Message):
    layout: Layout
    updates: list[Update]
