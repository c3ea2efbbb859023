"""What a discipline must say so that shots, matches, rooms and the AI can play it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Literal, NamedTuple

from cuehall.disciplines.position import Conditions, Position, Side
from cuehall.disciplines.referee import Demands
from cuehall.disciplines.verdict import Outcome, PlayedShot
from cuehall.errors import field_error
from cuehall.messages import Documented, Point
from cuehall.tables.geometry import Geometry, Size, TableName

Choice = Literal["respot", "switch_break_spot"]
"""What a player may have done to the balls before a shot."""


class Options(Documented):
    """The rules that a match may vary. Each discipline names those that it follows."""

    bank_points: Literal[1, 2] = 1
    """What a three-cushion point is worth when it meets a cushion before the first ball."""


class Play(NamedTuple):
    """How people play a discipline. The coach and the opponent take their strokes and errors from it."""

    usual_speed: float
    """m/s: the median of their strokes."""
    speed_spread: float
    """The standard deviation of the speed's logarithm."""
    error_scales: Mapping[float, float]
    """By average, over the range that clubs see: the multiple of the stroke error that gives that average."""
    usual_average: float
    levels: Mapping[str, float]
    """The averages of the opponent's levels `easy` and `medium`."""
    families: bool = False
    """Whether its shots are sorted into the families of `carom.families`."""

    @property
    def averages(self) -> tuple[float, float]:
        return min(self.error_scales), max(self.error_scales)


class Discipline(ABC):
    """It holds no state. Each method takes the position, and the table that it lies on."""

    name: str
    """As a shot's `game` gives it, and as results are stored under."""
    table: TableName
    size: Size | None = None
    """Its own table's, if that is not the standard one."""
    balls: tuple[str, ...]
    cue_balls: tuple[str, str]
    """Each side's."""
    power: tuple[float, float]
    """The softest and the hardest stroke of a match, in m/s."""
    usual_target: int
    options: tuple[str, ...] = ()
    """The fields of `Options` that apply."""
    diamond_systems: bool = False
    """Whether practice offers them."""
    play: Play

    @property
    def slug(self) -> str:
        """As in its page's address, and in a sentence."""
        return self.name.replace("_", "-")

    def check_options(self, options: Options) -> None:
        """A ValueError names an option that was changed though it does not apply."""
        for name, field in Options.model_fields.items():
            if name not in self.options and getattr(options, name) != field.default:
                raise field_error(name, f"does not apply to {self.slug}")

    def checked_average(self, average: float | None) -> float:
        """None is the usual one. A ValueError names one that is outside the range of the game's players."""
        least, most = self.play.averages
        if average is not None and not least <= average <= most:
            raise field_error("average", f"should be from {least:g} to {most:g} in {self.slug}")
        return average or self.play.usual_average

    @abstractmethod
    def opening(self, table: Geometry, side: Side = 0, seed: int = 0) -> Position:
        """For that side to break. The seed settles whatever is left to chance."""

    @abstractmethod
    def check(self, table: Geometry, balls: Mapping[str, Point], conditions: Conditions) -> None:
        """Raises a ValueError that names the field, if the conditions cannot hold with these balls."""

    @abstractmethod
    def demands(self, table: Geometry, conditions: Conditions) -> Demands:
        """What the referee asks of the shot."""

    @abstractmethod
    def targets(self, position: Position) -> list[str]:
        """The balls that a stroke may be aimed at."""

    @abstractmethod
    def outcome(self, position: Position, played: PlayedShot, options: Options) -> Outcome:
        """What a shot from that position is worth, and why."""

    def plays_on(self, outcome: Outcome) -> bool:
        """Whether the side that played stays at the table."""
        return outcome.points > 0

    @abstractmethod
    def left_by(self, table: Geometry, position: Position, played: PlayedShot, side: Side) -> Position:
        """What a shot from that position leaves for the side that plays next, with any spotting done."""

    @abstractmethod
    def handed_to(self, table: Geometry, position: Position, side: Side) -> Position:
        """The position for that side, when the other has lost its turn without a shot."""

    def choices(self, table: Geometry, position: Position) -> dict[Choice, Position]:
        """What the player may choose before the shot, and where each choice leaves the balls."""
        return {}
