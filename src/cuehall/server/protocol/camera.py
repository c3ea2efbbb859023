"""What a page hears about a picture or a video that it has sent: one report on each line of the answer.

A place in a picture is given as shares of its width and height, from the top left.
"""

from collections.abc import Iterable
from typing import Literal, Self

from cuehall.aiming.notation import Notation
from cuehall.camera.marks import Marks, Pixel
from cuehall.camera.reasons import Doubt
from cuehall.game.refusal import Param
from cuehall.match.commands import SetUp
from cuehall.messages import Message, Point
from cuehall.server.camera.jobs import Refused, Task, Wanted
from cuehall.shots.playback import Playback
from cuehall.tables.constants import Physics
from cuehall.tables.layout import Layout
from cuehall.tracking.analysis import Played
from cuehall.tracking.calibration import FEWEST_SHOTS


class Unsure(Message):
    reason: str
    params: dict[str, Param]

    @classmethod
    def all_of(cls, doubts: Iterable[Doubt]) -> list[Self]:
        return [cls(reason=doubt.reason, params=doubt.params) for doubt in doubts]


class Marked(Message):
    corners: list[Point]
    """In order round the table. The first two are the ends of a long side."""
    balls: dict[str, Point]
    bend: float
    """The lens's."""

    @classmethod
    def of(cls, marks: Marks) -> Self:
        def shares(pixel: Pixel) -> Point:
            return round(pixel[0] / marks.picture[0], 5), round(pixel[1] / marks.picture[1], 5)

        balls = {ball: shares(pixel) for ball, pixel in marks.balls.items()}
        return cls(corners=[*map(shares, marks.corners)], balls=balls, bend=marks.bend)


class Opened(Message):
    type: Literal["opened"] = "opened"
    key: str
    """Tells a video from others, so that its shots count once."""
    picture: tuple[int, int]
    still: str
    """The picture or the first frame as a `data:` address, for a browser that cannot decode the file."""


class Progress(Message):
    type: Literal["progress"] = "progress"
    step: Literal["tracking", "fitting", "calibrating"]
    share: float | None
    """None if the video does not say how long it is."""
    shots: int


class Found(Message):
    type: Literal["found"] = "found"
    marks: Marked
    doubts: list[Unsure]


class CameraMove(Message):
    time: float
    warp: list[tuple[float, float, float]]
    """The homography from a shot's first frame to those from this time on."""


class Filmed(Message):
    type: Literal["filmed"] = "filmed"
    start: float
    struck: float
    end: float
    """These three are the video's times."""
    slowed: float
    doubts: list[Unsure]
    scores: bool | None
    rmse: float
    played: Played | None
    """None if the shot is tracked only."""
    notation: Notation | None
    """The likeliest stroke in the coach's terms, if all of it is known."""
    shot: SetUp
    diamonds: dict[str, Point]
    """Where the balls that were seen lay."""
    layout: Layout
    playback: Playback
    marks: Marked
    still: str | None
    paths: dict[str, list[tuple[float, float, float]]]
    """Real seconds since the stroke, and the ball's place. These, the marks and the still are of `start`."""
    moves: list[CameraMove]


class Calibrated(Message):
    type: Literal["calibrated"] = "calibrated"
    physics: Physics
    used: int
    tested: int
    before: float
    after: float
    """The median error in metres of the shots that were left out, under the old constants and the new."""
    marks: Marked
    doubts: list[Unsure]


class Finished(Message):
    type: Literal["finished"] = "finished"


Report = Opened | Progress | Found | Filmed | Calibrated | Finished | Refused

__all__ = ["FEWEST_SHOTS", "Report", "Task", "Wanted"]
