"""What the match page asks of the AI, and what it hears."""

from typing import Any

from pydantic import Field

from cuehall.ai.aids.hint import Hint, Way
from cuehall.ai.aids.margin import Margin
from cuehall.ai.aids.remedy import Remedy
from cuehall.ai.aids.review import Summary
from cuehall.ai.solve import MOST_OPTIONS
from cuehall.disciplines.play import Family
from cuehall.disciplines.position import Position, Side
from cuehall.disciplines.verdict import Outcome
from cuehall.match.terms import Average
from cuehall.messages import Message
from cuehall.server.protocol.table import Number
from cuehall.shots.playback import Playback, Segment
from cuehall.shots.shot import MAX_ELEVATION, Stroke
from cuehall.tables.geometry import Size
from cuehall.training.fields import Key

__all__ = [
    "MOST_OPTIONS",
    "About",
    "AboutMiss",
    "AboutPlayer",
    "AboutStroke",
    "Hint",
    "HintRequest",
    "MatchSummary",
    "Mending",
    "Prospects",
    "Remedy",
    "ReviewedShot",
    "ShotAgain",
]


class About(Message):
    number: Number
    """The last event that the page knows of."""


class HintRequest(About):
    elevation: float = Field(ge=0, le=MAX_ELEVATION)
    average: Average | None = None
    top: int = Field(3, ge=1, le=MOST_OPTIONS)
    first: str | None = None
    family: Family | None = None


class AboutPlayer(About):
    average: Average | None = None


class AboutMiss(AboutPlayer):
    lesson: Key | None = None
    """The one that the player is studying."""


class AboutStroke(AboutPlayer):
    stroke: Stroke


class Prospects(Message):
    chance: float
    margin: Margin


class Mending(Message):
    remedy: Remedy | None
    """None unless the last shot missed."""


class ShotAgain(Message):
    """The last shot, for a page that was not open when it was played."""

    start: Position
    stroke: Stroke
    playback: Playback


class ReviewedShot(Message):
    shots: int
    """In the whole match."""
    side: Side
    position: Position
    physics: dict[str, Any]
    size: Size | None
    stroke: Stroke
    outcome: Outcome
    chance: float
    run: float | None
    family: Family | None
    path: list[Segment]
    """The cue ball's, up to the second ball if it got there."""
    best: Way | None
    remedy: Remedy | None


class SideSummary(Summary):
    side: Side


class MatchSummary(Message):
    reviewed: int
    shots: int
    """That people played. The summary is whole once so many are reviewed."""
    sides: list[SideSummary]
