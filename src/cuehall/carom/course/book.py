"""The lessons, in the order in which they are taught. tools/find_course.py finds their strokes."""

from pathlib import Path
from typing import Literal, NamedTuple

from cuehall.carom.course.figures import LONG_CUSHIONS, FigureAimer, Figures, Passes
from cuehall.carom.drills.book import BOOK
from cuehall.carom.families import Family
from cuehall.disciplines.position import DEFAULT_GAME, Position
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.messages import Message, Point
from cuehall.shots.equipment import Equipment
from cuehall.shots.shot import Shot
from cuehall.tables.constants import physics_for
from cuehall.tables.diamonds import ACROSS, ALONG, in_metres
from cuehall.tables.geometry import geometry_of

FILE = Path(__file__).with_name("lessons.jsonl")
LEVELS = (0.6, 0.9, 1.2)
"""The three-cushion average that each level leads up to. The other games have only the first."""
LEAST_TIPS = 0.5
"""A smaller change of side or of height is not named."""

Topic = Literal[
    "standard",
    "corner",
    "short",
    "long",
    "thin",
    "thick",
    "draw",
    "far",
    "open",
    "twice_around",
    "short_cushion",
    "two_cushions",
    "cushion",
    "ticky",
]
"""What sets a lesson apart from the others of its family. The page has a title and a sentence for each."""
Change = Literal[
    "thinner", "thicker", "nearer", "further", "less_side", "more_side", "lower", "higher", "softer", "harder"
]
"""`nearer` and `further` move the place on the first cushion."""
Direction = Literal["to_short", "from_short", "to_long", "from_long"]
"""Towards or away from the nearest cushion of that kind, which reads the same in a mirror."""


class Variation(NamedTuple):
    ball: str
    by: Point
    """Diamonds along the table and across it."""
    figures: Figures


class Lesson(Message):
    id: str
    """Results and links are kept under it, so it never changes."""
    game: str = DEFAULT_GAME
    level: int = 1
    family: Family
    topic: Topic = "standard"
    balls: dict[str, Point]
    """The reference position, in diamonds."""
    route: list[str]
    """What every stroke of the lesson meets first."""
    passes: Passes | None = None
    """None when a cushion comes first."""
    standard: Figures
    variations: list[Variation]

    @property
    def table(self) -> Equipment:
        """The drills' constants hold in every hall, so that each stroke does as it says."""
        discipline = DISCIPLINES[self.game]
        return Equipment(size=discipline.size, physics=physics_for(discipline.table, BOOK.physics))

    @property
    def positions(self) -> list[Position]:
        """The reference position, and then each variation. A *step* is an index into this list."""
        return [self.position(), *(self.position(each.ball, each.by) for each in self.variations)]

    def position(self, moved: str | None = None, by: Point = (0, 0)) -> Position:
        discipline = DISCIPLINES[self.game]
        table = geometry_of(discipline.table, discipline.size)
        balls = {
            ball: in_metres(table, (x + by[0], y + by[1]) if ball == moved else (x, y))
            for ball, (x, y) in self.balls.items()
        }
        position = Position(game=self.game, balls=balls, cue_ball=discipline.cue_balls[0])
        return discipline.handed_to(table, position, 0)

    def shot(self, step: int) -> Shot:
        """With the stroke that the lesson teaches there."""
        figures = [self.standard, *(each.figures for each in self.variations)][step]
        shot = self.table.shot(self.positions[step])
        stroke = FigureAimer(shot, self.route[0], self.passes).stroke(figures)
        assert stroke is not None
        return shot.with_stroke(stroke)

    def direction(self, ball: str, by: Point) -> Direction:
        (x, y), (along, across) = self.balls[ball], by
        if along:
            return "to_short" if along * (x - ALONG / 2) >= 0 else "from_short"
        return "to_long" if across * (y - ACROSS / 2) >= 0 else "from_long"

    def changes(self, figures: Figures) -> list[Change]:
        """How these figures differ from the standard stroke."""
        standard, hit = self.standard, figures.hit - self.standard.hit
        aim: tuple[float, float, Change, Change] = (hit, 0.01, "thinner", "thicker")
        if not self.passes:
            start = self.balls[DISCIPLINES[self.game].cue_balls[0]][self.route[0] not in LONG_CUSHIONS]
            aim = (hit if standard.hit > start else -hit, 0.01, "nearer", "further")
        parts: list[tuple[float, float, Change, Change]] = [
            aim,
            (abs(figures.side) - abs(standard.side), LEAST_TIPS, "less_side", "more_side"),
            (figures.follow - standard.follow, LEAST_TIPS, "lower", "higher"),
            (figures.lengths - standard.lengths, 0.01, "softer", "harder"),
        ]
        return [more if step > 0 else less for step, least, less, more in parts if abs(step) >= least]


LESSONS = {lesson.id: lesson for lesson in map(Lesson.model_validate_json, FILE.read_bytes().splitlines())}
"""By id."""


def lessons_of(game: str) -> list[Lesson]:
    return [lesson for lesson in LESSONS.values() if lesson.game == game]
