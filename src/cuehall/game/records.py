"""What games keep beside their logs, as rows: who sat where, and the results.

Records are stored in the same transaction as the events that bring them about.
"""

from base64 import urlsafe_b64encode
from dataclasses import dataclass
from hashlib import sha256
from typing import ClassVar, Literal

ONLINE = "online"
"""The mode of a match that is played in a room."""
TWO_PLAYERS = "two_players"
"""The mode of a match that two people play on one device."""
REAL = "real"
"""The mode of a match on a real table."""
PAPER = "paper"
"""What spreadsheets give as the mode of a result that was typed in."""

ENTRY, DRILL, LESSON, MADE, MATCH = "entry:", "drill:", "lesson:", "made:", "match:"
"""One of these and an id make a try's subject, which names its position however it was mirrored or moved."""
Aid = Literal["hints", "trajectory"]
"""Help that keeps a match out of the player's average."""


@dataclass(frozen=True, slots=True)
class SeatRecord:
    """The player is at this table, which so becomes their latest in its game."""

    player: str
    seat: str | None = "A1"
    """None once they have stood up."""
    name: str | None = None
    """Only in a room."""


@dataclass(frozen=True, slots=True)
class SideRecord:
    target: int
    score: int
    innings: int
    high_run: int
    shots: int
    name: str | None = None
    """As Setup gave it. In a room, names are kept with the seats."""
    kept: int = 0
    fouls: int = 0
    """In pool: the shots that kept the table, and those that fouled."""

    @property
    def average(self) -> float:
        return self.score / max(1, self.innings)


@dataclass(frozen=True, slots=True)
class MatchRecord:
    """A match has ended."""

    number: int
    """Among the table's matches, from 1."""
    discipline: str
    mode: str
    level: str | None
    """The AI's, where it played."""
    bank_points: int
    ending: str
    winner: int | None
    """None for a draw."""
    take_backs: bool
    sides: tuple[SideRecord, SideRecord]

    def result_for(self, side: int) -> Literal["won", "lost", "drew"]:
        return "drew" if self.winner is None else "won" if self.winner == side else "lost"


@dataclass(frozen=True, slots=True)
class MatchReopened:
    """The winning shot has been taken back, so the match has no result for now."""

    number: int


@dataclass(frozen=True, slots=True)
class Entrant:
    """A player on one side of a real match."""

    player: str
    name: str
    vouched: bool
    """The result goes into their record without being confirmed."""


@dataclass(frozen=True, slots=True)
class ScoreboardRecord:
    """A match on a real table has been opened."""

    recorder: str
    group_id: str | None
    discipline: str
    day: str
    entrants: tuple[Entrant | None, Entrant | None]
    """None for a guest."""


@dataclass(frozen=True, slots=True)
class DrillRecord:
    """More attempts at a drill, which are added to the player's counts."""

    player: str
    drill: str
    attempts: int
    scored: int


@dataclass(frozen=True, slots=True)
class TryRecord:
    """A shot that counts as the player's own."""

    player: str
    discipline: str
    number: int
    """Among the shots of its test or match."""
    source: Literal["test", "shown", "match", "aided_match"]
    """`shown` is a test's shot whose stroke was given beforehand."""
    subject: str
    family: str | None
    scored: bool
    position: str
    """As JSON, on the game's own table."""
    miss: str | None = None
    """The whole shot as JSON, if it missed and its mistake can be named."""


@dataclass(frozen=True, slots=True)
class HomeworkRecord:
    """A counted shot of a test of homework."""

    player: str
    assignment: str
    number: str
    scored: bool
    setup: dict[str, object]
    """The position and the table that it was played on, as JSON has them."""


@dataclass(frozen=True, slots=True)
class RackRecord:
    """A one-player game's rack as it stands. The game's subclass has a field for each column."""

    kept_in: ClassVar[str]
    """The SQL table, which has one row for each rack."""
    player: str


Record = (
    SeatRecord
    | MatchRecord
    | MatchReopened
    | ScoreboardRecord
    | DrillRecord
    | TryRecord
    | HomeworkRecord
    | RackRecord
)


def replay_key(table_id: str, number: int) -> str:
    """Names a finished match in a link. The table's id, which opens the live room, cannot be had from it."""
    return urlsafe_b64encode(sha256(f"{table_id}/{number}".encode()).digest()).decode()[:22]
