"""A shot: a table, where its balls lie, and how one of them is set going."""

import re
from math import hypot, isfinite
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from cuehall.disciplines.discipline import Discipline
from cuehall.disciplines.pool.spots import CUE, head_spot, with_cue_ball_near
from cuehall.disciplines.position import (
    DEFAULT_GAME,
    Call,
    Conditions,
    Fouls,
    Group,
    Position,
    Zone,
    read_conditions,
)
from cuehall.disciplines.registry import DISCIPLINES, Game
from cuehall.errors import PLAINER, read_as, with_plain_errors
from cuehall.messages import Documented
from cuehall.physics.state import MAX_BALLS
from cuehall.physics.strike import MAX_TIPS
from cuehall.tables.constants import Overrides, Physics, merged, physics_for
from cuehall.tables.geometry import Geometry, Size, TableName, geometry_of

MAX_SPEED = 15.0
MAX_SPIN = 1000.0
MAX_ELEVATION = 80.0
LEEWAY = 1 + 1e-9
"""A vector that was scaled to a limit may exceed it by rounding."""
NUMBERED = ("cue", *map(str, range(1, 16)))
"""The balls of a table with pockets."""

Number = Annotated[float, Field(strict=True)]
"""Not a string and not a boolean."""


def discipline_of(table: str, game: str | None = None) -> Discipline | None:
    """None for a shot that has no referee."""
    return DISCIPLINES[game or DEFAULT_GAME] if game or table == "carom" else None


def balls_of(table: str, game: str | None = None) -> tuple[str, ...]:
    """Every ball that a shot may have, the usual cue ball first."""
    discipline = discipline_of(table, game)
    return discipline.balls if discipline else NUMBERED


def on_the_games_table(fields: object) -> object:
    """A document, with the `table` that its `game` is played on."""
    game = fields.get("game") if isinstance(fields, dict) else None
    if not (isinstance(fields, dict) and isinstance(game, str) and game in DISCIPLINES):
        return fields
    discipline = DISCIPLINES[game]
    if fields.get("table", discipline.table) != discipline.table:
        raise ValueError(f"table: {discipline.slug} is played on the {discipline.table} table")
    return fields | {"table": discipline.table}


def size_for(table: str, game: str | None, size: Size | None) -> Size | None:
    """The given measures over the game's own. A ValueError says why the table cannot have them."""
    if game and (usual := DISCIPLINES[game].size):
        size = usual.model_copy(update=size.model_dump(exclude_none=True)) if size else usual
    geometry_of(table, size)
    return size


def unknown_ball(name: str, table: str, game: str | None) -> str:
    discipline, known = discipline_of(table, game), ", ".join(balls_of(table, game))
    owner = discipline.slug if discipline and game else f"the {table} table"
    games = [each.name for each in DISCIPLINES.values() if each.table == table and name in each.balls]
    advice = f'; for {name}, give "game": "{games[0]}"' if games else ""
    return f"{owner} has no ball {name[:40]!r}; its balls are {known}{advice}"


def _two_numbers(place: object) -> object:
    if isinstance(place, list | tuple) and len(place) != 2:
        raise ValueError(f"a position is [x, y], with decimal points, but this is a list of {len(place)}")
    return place


def _plain_id(value: object) -> object:
    if isinstance(value, bool) or not isinstance(value, str | int | float | None):
        raise ValueError("should be a string or a number")
    if isinstance(value, float) and not isfinite(value):
        raise ValueError("should be a string or a finite number under 300 digits")
    if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        raise ValueError(PLAINER["string_unicode"])
    return value


Id = Annotated[str | int | float | None, BeforeValidator(_plain_id)]
Place = Annotated[tuple[Number, Number], BeforeValidator(_two_numbers)]


@with_plain_errors
class Stroke(Documented):
    aim: Number
    """The cue's direction in degrees, anticlockwise from +x."""
    speed: Number = Field(gt=0, le=MAX_SPEED)
    """What a level cue gives the ball, in m/s."""
    side: Number = 0.0
    """In tips, right positive. With `follow`, at most 5 from the centre."""
    follow: Number = 0.0
    """In tips, draw negative."""
    elevation: Number = Field(0.0, ge=0, le=MAX_ELEVATION)
    """In degrees. The cue is raised further where it must be."""

    @model_validator(mode="after")
    def _on_the_ball(self) -> Self:
        tips = hypot(self.side, self.follow)
        if tips > MAX_TIPS * LEEWAY:
            raise ValueError(
                f"side and follow are {tips:.7g} tips from the centre, but the limit is {MAX_TIPS:g}"
            )
        return self


class Motion(Documented):
    velocity: tuple[Number, Number]
    """In m/s."""
    spin: tuple[Number, Number, Number] = (0.0, 0.0, 0.0)
    """In rad/s, right-handed about x, y and z."""


@with_plain_errors
class Launch(Motion):
    """A ball's start with no cue: up to 15 m/s and 1,000 rad/s."""

    @field_validator("velocity", "spin")
    @classmethod
    def _within_limit(cls, vector: tuple[float, ...], info: ValidationInfo) -> tuple[float, ...]:
        most, unit = (MAX_SPEED, "m/s") if info.field_name == "velocity" else (MAX_SPIN, "rad/s")
        if hypot(*vector) > most * LEEWAY:
            raise ValueError(f"is {hypot(*vector):.7g} {unit}, but the limit is {most:g}")
        return vector


@with_plain_errors
class Shot(Documented):
    """It needs a `stroke` or a `launch` only when it is simulated."""

    id: Id = None
    """Echoed in the result."""
    note: str | None = None
    """A remark for people. A diagram shows it."""
    game: Game | None = None
    """It sets the usual table, size and balls, and the referee. Without it a carom shot is three-cushion."""
    table: TableName = "carom"
    size: Size | None = Field(None, validate_default=True)
    """For a carom or pool table, or balls, of another size."""
    in_hand: bool = Field(False, strict=True)
    """In pool, `solve` may move the cue ball. If `balls` has none, it is put on or near the head spot."""
    balls: dict[str, Place] = Field(min_length=1, max_length=MAX_BALLS)
    """Each ball's centre, in metres from a corner: x along the long side, y along the short one."""
    cue_ball: str = Field("", validate_default=True)
    """By default `white`, or `cue` on a table with pockets."""
    opening: bool = Field(False, strict=True)
    """Makes the shot the break. In a carom game the red must then be hit first and directly."""
    zone: Zone | None = None
    """In straight rail, the call when both object balls lie in one corner zone. After `inside`, one of them
    must be driven out."""
    finishing: bool = Field(False, strict=True)
    """In four-ball, the player has reached the target and needs a three-cushion point."""
    behind_head_string: bool = Field(False, strict=True)
    """In eight-ball, the cue ball starts there, and must cross it to hit a ball that lies behind it."""
    group: Group | None = None
    """In eight-ball, the shooter's. Without one the table is open."""
    fouls: Fouls = 0
    """In nine-ball, the shooter's fouls in a row so far. The third loses the rack."""
    call: Call | None = None
    """In eight-ball, only this ball in this pocket counts. Without a call any pocket does."""
    safety: bool = Field(False, strict=True)
    """In eight-ball, the turn passes whatever drops."""
    push_out: bool = Field(False, strict=True)
    """In nine-ball, only a scratch is a foul, and nothing scores."""
    stroke: Stroke | None = None
    launch: Launch | None = None
    physics: Physics = Field(None, validate_default=True)
    """Constants that replace the table's own, or "pooltool" for that simulator's."""

    @model_validator(mode="before")
    @classmethod
    def _on_the_games_table(cls, fields: object) -> object:
        return on_the_games_table(fields)

    @field_validator("size")
    @classmethod
    def _size_suits(cls, size: Size | None, info: ValidationInfo) -> Size | None:
        return size_for(info.data.get("table", "carom"), info.data.get("game"), size)

    @field_validator("balls")
    @classmethod
    def _balls_fit(cls, balls: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
        if not info.data.keys() >= {"game", "table", "size"}:
            return balls
        table, game = info.data["table"], info.data["game"]
        known = balls_of(table, game)
        for name in balls:
            if name not in known:
                raise ValueError(unknown_ball(name, table, game))
        geometry = geometry_of(table, info.data["size"])
        eased = geometry.eased(balls)
        if info.data.get("in_hand") and CUE in known and CUE not in eased:
            return with_cue_ball_near(geometry, eased, head_spot(geometry))
        return eased

    @field_validator("cue_ball")
    @classmethod
    def _cue_ball_is_there(cls, name: str, info: ValidationInfo) -> str:
        if info.data.keys() >= {"game", "table", "balls"}:
            name = name or balls_of(info.data["table"], info.data["game"])[0]
            if name not in info.data["balls"]:
                raise ValueError(f"{name[:40]!r} is not among the balls")
        return name

    @model_validator(mode="after")
    def _conditions_hold(self) -> Self:
        if discipline := self.discipline:
            discipline.check(self.geometry, self.balls, self.conditions)
        elif given := self.conditions.given:
            raise ValueError(f"{given[0]}: applies only to a shot that has a game")
        return self

    @field_validator("launch")
    @classmethod
    def _one_start(cls, launch: Launch | None, info: ValidationInfo) -> Launch | None:
        if launch and info.data.get("stroke"):
            raise ValueError("a shot can have a stroke or a launch, not both")
        return launch

    @field_validator("physics", mode="before", json_schema_input_type=Physics | Literal["pooltool"] | None)
    @classmethod
    def _over_the_table(cls, overrides: object, info: ValidationInfo) -> object:
        table = info.data.get("table", "carom")
        return merged(table, info.context if table == "carom" else None, overrides)

    @classmethod
    def from_dict(cls, document: object, *, carom_physics: Overrides = None) -> Self:
        """Read a shot's document. A ValueError names the field that is wrong.

        A carom shot takes the constants that it leaves out from `carom_physics`, your own table's.
        """
        return read_as(cls, document, "a shot", context=carom_physics)

    @property
    def geometry(self) -> Geometry:
        """The table at this shot's size: `length`, `width`, the balls' `radius`, and `pockets`."""
        return geometry_of(self.table, self.size)

    @property
    def discipline(self) -> Discipline | None:
        """The game whose referee judges the shot, if any does."""
        return discipline_of(self.table, self.game)

    @property
    def conditions(self) -> Conditions:
        return Conditions(*read_conditions(self))

    @property
    def position(self) -> Position:
        return Position(game=self.game or DEFAULT_GAME, balls=self.balls, **self.conditions._asdict())

    def to_dict(self) -> dict[str, Any]:
        """The shot's document. It names the constants only if they are not the table's own."""
        unset = {name for name in Conditions._fields if not getattr(self, name)}
        document = self.model_dump(mode="json", exclude_none=True, exclude=unset)
        if self.physics == physics_for(self.table):
            del document["physics"]
        elif self.physics == physics_for(self.table, "pooltool"):
            document["physics"] = "pooltool"
        return document

    def with_stroke(self, stroke: Stroke) -> Self:
        """The same position, struck this way."""
        return self.model_copy(update={"stroke": read_as(Stroke, stroke, "a stroke"), "launch": None})
