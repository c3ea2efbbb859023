"""The drills, whose strokes tools/find_drills.py finds, and an example of each family."""

from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from cuehall.carom.families import Family
from cuehall.disciplines.position import Position
from cuehall.messages import Message
from cuehall.shots.shot import Shot, Stroke

Span = tuple[float, float]
FILE = Path(__file__).with_name("drills.json")


class StrokeRanges(Message):
    """Where to look for the stroke."""

    aim: Span
    speed: Span
    side: Span
    follow: Span
    elevation: Span


class SystemLine(Message):
    """A line of Five & Half. It fixes the stroke, and the balls are put where that takes the white."""

    start: float
    aim: float


class Drill(Message):
    name: str
    """Attempts and the page's words are kept under it, so it never changes."""
    position: Position
    route: list[str]
    """What the recommended stroke hits, up to the second ball."""
    search: StrokeRanges | SystemLine
    error_scale: float = 1
    """The stroke is chosen to forgive this multiple of the reference stroke error. A beginner needs more."""
    gathers: float | None = None
    """Metres. The stroke must leave the cue ball and its object balls within so much of each other."""
    stroke: Stroke
    chance: float
    """Of the recommended stroke, under the reference stroke error."""


class Book(Message):
    physics: dict[str, Any]
    """The drills are played under these constants in every hall, so that each stroke does as it says."""
    drills: list[Drill]

    def named(self, name: str) -> Drill | None:
        return next((drill for drill in self.drills if drill.name == name), None)

    def of(self, game: str) -> list[Drill]:
        return [drill for drill in self.drills if drill.position.game == game]

    def shot(self, drill: Drill) -> Shot:
        return Shot(**drill.position.shot_fields, stroke=drill.stroke, physics=self.physics)


BOOK = Book.model_validate_json(FILE.read_bytes())
FAMILY_EXAMPLES = {
    family: Shot(**document, physics=BOOK.physics)
    for family, document in TypeAdapter(dict[Family, Any])
    .validate_json(FILE.with_name("families.json").read_bytes())
    .items()
}
