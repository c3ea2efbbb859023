"""What a discipline must say so that shots, matches, rooms and the AI can play it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from cuehall.disciplines.play import Leaves, Play
from cuehall.disciplines.position import Conditions, Group, Offer, Position, Side
from cuehall.disciplines.referee import Demands
from cuehall.disciplines.verdict import Outcome, PlayedShot
from cuehall.errors import field_error
from cuehall.messages import Documented, Message, Point
from cuehall.physics.structs import Flags, Floats
from cuehall.tables.geometry import Geometry, Size, TableName

MOST_INNINGS = 200

Choice = Literal["respot", "switch_break_spot", "spot_ball", Offer]
"""What a player may have done to the balls before a shot."""


class Options(Documented):
    """The rules that a match may vary. Each discipline names those that it follows."""

    bank_points: Literal[1, 2] = 1
    """What a three-cushion point is worth when it meets a cushion before the first ball."""
    innings_limit: Annotated[int, Field(ge=1, le=MOST_INNINGS)] | None = None
    """After so many innings each, the side with the greater share of its target wins. Equal shares draw."""
    equalising_inning: bool = False
    """The side that did not break gets a last inning from the opening position, and may draw with it."""
    foul_penalty: bool = True
    """In four-ball, whether a foul costs a point."""
    finishes: Literal[0, 1, 2] = 1
    """In four-ball, the three-cushion points that a side needs after reaching its target."""
    call_every_shot: bool = False
    """In eight-ball, whether every shot needs a call, and not only one on the 8."""


class Allowed(Documented):
    """What the shooter may settle along with the shot."""

    place_up_to: float | None = None
    """With the cue ball in hand, the greatest x for its centre: the head string, or the table's length."""
    calls: list[str] = Field(default_factory=list)
    """The balls that may be called."""
    must_call: bool = False
    """The shot needs a call, or else to be a safety."""
    safety: bool = False
    push_out: bool = False


class SideStanding(Message):
    group: Group | None
    balls: list[str]
    """Those that it has to pocket next, or in turn."""
    fouls: int
    """In a row. At two, the side is warned that another loses the rack."""


class Standing(Message):
    """A rack of pool, for the scoreboard."""

    sides: tuple[SideStanding, SideStanding]
    shots_to_stalemate: int
    """So many more without progress, and the balls are racked again."""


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
    conditions: tuple[str, ...] = ("opening",)
    """The fields of `Conditions` that apply."""
    options: tuple[str, ...] = ()
    """The fields of `Options` that apply."""
    diamond_systems: bool = False
    """Whether practice offers them."""
    pockets_balls: bool = False
    """Whether balls leave the table. Practice then begins with the break, and may take balls away."""
    play: Play

    @property
    def slug(self) -> str:
        """As in its page's address, and in a sentence."""
        return self.name.replace("_", "-")

    def side_of(self, position: Position) -> Side:
        """The side that is to play."""
        return 0 if position.cue_ball == self.cue_balls[0] else 1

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

    def check(self, table: Geometry, balls: Mapping[str, Point], conditions: Conditions) -> None:
        """Raises a ValueError that names the field, if the conditions cannot hold with these balls."""
        for name in conditions.given:
            if name not in self.conditions:
                raise ValueError(f"{name}: does not apply to {self.slug}")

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

    def left_at_the_end(
        self, table: Geometry, position: Position, played: PlayedShot, side: Side
    ) -> Position:
        """The same, for the shot that ends a match."""
        return self.left_by(table, position, played, side)

    @abstractmethod
    def handed_to(self, table: Geometry, position: Position, side: Side) -> Position:
        """The position for that side, when the other has lost its turn without a shot."""

    def leaves(self, table: Geometry, position: Position, final: Floats, left_corners: Flags) -> Leaves:
        """As `left_by`, for many shots that scored. The arrays are by shot and ball."""
        return Leaves(final, np.zeros(len(final)))

    def foul_cost(self, options: Options) -> int:
        """The points that a foul takes from the score."""
        return 0

    def play_in(self, position: Position) -> Play:
        """How people play this position, where the rules ask for another kind of shot than usual."""
        return self.play

    def points_to_win(self, target: int, options: Options) -> int:
        return target

    def at_score(self, position: Position, score: int, target: int) -> Position:
        """The position for a side that has this score, where the rules depend on that."""
        return position

    def lines(self, table: Geometry) -> list[tuple[Point, Point]]:
        """Those that are drawn on the cloth."""
        return []

    def allowed(self, table: Geometry, position: Position, options: Options) -> Allowed:
        return Allowed()

    def standing(self, position: Position) -> Standing | None:
        return None

    def choices(self, table: Geometry, position: Position) -> dict[Choice, Position]:
        """What the player may choose before the shot, and where each choice leaves the balls."""
        return {}
