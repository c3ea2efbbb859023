"""What the server asks of the process that reads an upload."""

from typing import Annotated, Literal, Self

from pydantic import Field

from cuehall.disciplines.position import DEFAULT_GAME
from cuehall.disciplines.registry import Game
from cuehall.game.refusal import Param, RefusalError
from cuehall.messages import Message
from cuehall.tables.constants import Physics
from cuehall.tables.geometry import Size

Task = Literal["position", "shots", "calibration"]
"""The first is from a picture, and the others from a video."""
PICTURE_MEGABYTES = 60
PICTURE_SECONDS = 120


class Announced(Message):
    """What a page knows of a file before it sends it."""

    bytes: int = Field(0, ge=0)
    seconds: float = Field(0, ge=0)


class Wanted(Message):
    game: Game = DEFAULT_GAME
    corners: list[Annotated[float, Field(ge=-1, le=2)]] | None = Field(None, min_length=8, max_length=8)
    """Across and down for each, as shares of the picture's width and height."""
    long_first: bool = False
    """The first two corners are the ends of a long side."""
    since: float = Field(0, ge=0, le=86_400)
    """Seconds into the video at which to begin. The corners are those of that frame."""
    slowed: float | None = Field(None, ge=1, le=32)
    """How many times slower than life the video is. By default the balls' roll tells."""


class Job(Wanted):
    task: Task
    size: Size | None
    physics: Physics | None
    minutes: int
    """Of the longest video."""
    seconds: int
    megabytes: int
    """The most time and memory that the process may take."""


class Refused(Message):
    """The last line of an answer that had already begun."""

    type: Literal["refused"] = "refused"
    detail: str
    reason: str
    params: dict[str, Param]

    @classmethod
    def of(cls, refusal: RefusalError) -> Self:
        return cls(detail=str(refusal), reason=refusal.reason, params=refusal.params)
