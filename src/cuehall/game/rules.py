"""The contract between a game and the log that keeps it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from pydantic import TypeAdapter

from cuehall.game.records import Aid, Record
from cuehall.game.refusal import NotAllowedError, Reason
from cuehall.messages import Message

HOUSE = "house"
"""The player in whose name the server itself acts. No token leads to it."""

State = TypeVar("State")
Event = TypeVar("Event", bound=Message)
Command = TypeVar("Command", bound=Message)


class GameReason(Reason):
    NO_QUESTIONS = NotAllowedError, "This game does not support aim previews or other queries."
    NO_GESTURES = NotAllowedError, "Emotes are only available in online rooms."


@dataclass(frozen=True, slots=True)
class CommandContext:
    """All that a game may know of the outside world."""

    player: str
    now: float
    """The server's time, in seconds since the epoch."""
    seed: int
    away: Mapping[str, float] = field(default_factory=dict)
    """In a room: since when each absent player has been away."""
    up_since: float = 0.0
    """Since when the server has been able to take commands. A clock must not charge for any earlier time."""


@dataclass(frozen=True, slots=True)
class Listing:
    """What the hall must know of a room without reading its log."""

    code: str
    public: bool
    status: Literal["waiting", "playing", "finished"]
    players: Sequence[str]
    due: float
    """When `lapse` will next have something to say."""
    card: Message
    """The room as the lobby shows it."""


class Rules(ABC, Generic[State, Event, Command]):
    """A game, with no clock, socket or database inside it.

    `open` and `decide` may run the engine and may refuse. `apply` only does the bookkeeping for an event
    that has happened, so a stored game reads the same whatever becomes of the engine. States are immutable.
    """

    name: str
    """As in the page's address, and as stored with every table."""
    table: str
    setups: TypeAdapter[Any]
    commands: TypeAdapter[Command]
    events: TypeAdapter[Event]

    @abstractmethod
    def open(self, setup: Any, context: CommandContext) -> Event:
        """A table's first event, which pins the constants and terms that it is played under."""

    @abstractmethod
    def decide(self, state: State, command: Command, context: CommandContext) -> Sequence[Event]: ...

    @abstractmethod
    def apply(self, state: State | None, event: Event) -> State:
        """The state after the event; there is none before the first."""

    @abstractmethod
    def view(self, state: State) -> Message:
        """What every page at the table is shown."""

    @abstractmethod
    def records(self, before: State | None, state: State) -> Sequence[Record]:
        """The rows that change with that step. They are stored together with its events."""

    def encode(self, event: Event) -> str:
        """The event as it is stored, which is without any player's name."""
        return event.model_dump_json()

    def decode(self, body: str, name_of: Callable[[str], str]) -> Event:
        """`name_of` looks up what a player is called at this table."""
        return self.events.validate_json(body)

    def answer(self, state: State, question: object) -> Message:
        """A quick look ahead that changes nothing, such as an aim line. It must take about a millisecond."""
        raise GameReason.NO_QUESTIONS.error()

    def aid_in(self, state: State, answer: Message) -> Aid | None:
        """The help that the answer gives in a match, which is noted beside the player's seat."""
        return None

    def listing(self, state: State) -> Listing | None:
        """For as long as the table is a room that can be found by its code."""
        return None

    def lapse(self, state: State, context: CommandContext) -> Sequence[Event]:
        """What the passing of time alone has brought about. Any server may ask, at any moment."""
        return ()

    def is_aside(self, event: Event) -> bool:
        """Whether a command that was given before this event still means the same after it."""
        return False

    def is_house_to_move(self, state: State) -> bool:
        """Whether the server is to play the next shot, as the AI."""
        return False

    def overheard(self, state: State, player: str, answer: Message) -> Message | None:
        """What the others at the table see of a player's question. It is never stored."""
        return None

    def gesture(self, state: State, player: str, gesture: object) -> Message:
        """What everyone at the table sees of a player's gesture. It is never stored."""
        raise GameReason.NO_GESTURES.error()

    def warm_up(self) -> None:
        """Loads whatever compiled code the game needs beyond the engine's own."""
