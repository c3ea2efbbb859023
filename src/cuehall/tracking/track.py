"""A tracked shot: where a camera saw each ball, and when, in seconds and metres."""

from collections.abc import Mapping
from functools import cached_property
from itertools import combinations
from math import dist
from typing import Any, Literal, Self

import numpy as np
from pydantic import Field, ValidationInfo, field_validator, model_validator

from cuehall.disciplines.pool.spots import CUE
from cuehall.disciplines.registry import Game
from cuehall.errors import read_as, with_plain_errors
from cuehall.messages import Message, Point, unsent
from cuehall.shots.shot import Id, Shot, balls_of, on_the_games_table, size_for, unknown_ball
from cuehall.tables.constants import Overrides, physics_for
from cuehall.tables.geometry import Geometry, Size, geometry_of
from cuehall.tracking.scale import scale_fault
from cuehall.tracking.trail import MOVED, Trail, first_to_move

SLACK = 0.01
"""m. A ball at rest may seem to be this far inside a cushion or another ball."""
LOST = 0.2
"""Seconds. A ball that is not seen for so long at the end of a track may have dropped."""


def _with_table(fields: dict[str, Any]) -> dict[str, Any]:
    is_pool = isinstance(balls := fields.get("balls"), Mapping) and CUE in balls and not fields.get("game")
    return {"table": "pool"} | fields if is_pool else fields


class Setting(Message):
    """What a shot was played on. `game`, `table` and `size` mean what they do in a shot."""

    id: Id = None
    """Echoed in the fit."""
    game: Game | None = unsent(None)
    table: Literal["carom", "pool"] = unsent("carom")
    """By default the game's, or `pool` if a ball is named `cue`."""
    size: Size | None = Field(None, validate_default=True)

    @model_validator(mode="before")
    @classmethod
    def _on_its_table(cls, fields: object) -> object:
        return on_the_games_table(_with_table(fields) if isinstance(fields, dict) else fields)

    @field_validator("size")
    @classmethod
    def _size_suits(cls, size: Size | None, info: ValidationInfo) -> Size | None:
        return size_for(info.data.get("table", "carom"), info.data.get("game"), size)

    @staticmethod
    def of(fields: Mapping[str, Any]) -> "Setting":
        """From a track's document."""
        own = {
            name: value for name, value in _with_table(dict(fields)).items() if name in Setting.model_fields
        }
        return read_as(Setting, own, "a track")

    @property
    def geometry(self) -> Geometry:
        return geometry_of(self.table, self.size)


@with_plain_errors
class Track(Setting):
    balls: dict[str, Trail]
    cue: str = Field("", validate_default=True)
    """The ball that was struck. By default `cue`, or else the one that moves first."""

    @field_validator("balls", mode="before")
    @classmethod
    def _known_balls(cls, balls: object, info: ValidationInfo) -> object:
        if isinstance(balls, Mapping) and info.data.keys() >= {"game", "table"}:
            table, game = info.data["table"], info.data["game"]
            if not balls:
                raise ValueError("should contain at least one ball")
            for name in (str(name) for name in balls if name not in balls_of(table, game)):
                raise ValueError(unknown_ball(name, table, game))
        return balls

    @field_validator("cue")
    @classmethod
    def _named_or_first_to_move(cls, cue: str, info: ValidationInfo) -> str:
        if cue or not info.data.keys() >= {"table", "size", "balls"}:
            return cue
        if CUE in info.data["balls"]:
            return CUE
        return first_to_move(info.data["balls"], geometry_of(info.data["table"], info.data["size"]).radius)

    @model_validator(mode="after")
    def _a_shot_on_the_table(self) -> Self:
        if self.cue not in self.balls:
            raise ValueError(f"cue: {self.cue[:40]!r} is not among the balls")
        trails = {name: trail.steady() for name, trail in self.balls.items()}
        if fault := scale_fault(trails, self.geometry) or self.geometry.fault(self.position):
            raise ValueError(fault)
        if np.sum(np.hypot(*(trails[self.cue][:, 1:] - self.position[self.cue]).T) > MOVED) < 3:
            raise ValueError(
                f"cue: {self.cue} needs at least 3 samples in motion, so that its launch can be fitted"
            )
        self.shot()  # The game may not allow this cue ball.
        return self

    @classmethod
    def from_dict(cls, document: object) -> Self:
        """Read a track's document. A ValueError names the field that is wrong, or the likely cause."""
        return read_as(cls, document, "a track")

    def shot(self, physics: Overrides = None) -> Shot:
        """Its position, with no stroke yet."""
        setting = {name: getattr(self, name) for name in Setting.model_fields}
        return Shot(
            **setting, balls=self.position, cue_ball=self.cue, physics=physics_for(self.table, physics)
        )

    @property
    def names(self) -> list[str]:
        """Of its balls, in the order in which the engine numbers them."""
        return [name for name in balls_of(self.table, self.game) if name in self.balls]

    @property
    def first_mover(self) -> str:
        return first_to_move(self.balls, self.geometry.radius)

    @property
    def pocketed(self) -> set[str]:
        """The balls that were lost at a pocket, or last seen in one."""
        ends = max(trail.t[-1] for trail in self.balls.values()) - LOST
        return {name for name, trail in self.balls.items() if trail.ends_in_pocket(self.geometry, ends)}

    @property
    def begins(self) -> float:
        """The time of the first sample."""
        return min(trail.t[0] for trail in self.balls.values())

    @cached_property
    def position(self) -> dict[str, Point]:
        """Where the balls lay: their first samples, eased out of the cushions and out of each other."""
        table, radius = self.geometry, self.geometry.radius
        places = {name: np.array([trail.x[0], trail.y[0]]) for name, trail in self.balls.items()}
        for _ in range(40):
            for one, other in combinations(places.values(), 2):
                if 0 < (overlap := 2 * radius - dist(one, other)) < SLACK:
                    apart = (one - other) * 0.5 * overlap / dist(one, other)
                    one[:], other[:] = one + apart, other - apart
            for place in places.values():
                inside = np.clip(place, radius, [table.length - radius, table.width - radius])
                if 0 < dist(inside, place) < SLACK and table.bad_place((place[0], place[1]), leeway=0):
                    place[:] = inside
        return {name: (float(x), float(y)) for name, (x, y) in places.items()}


Tracked = Track | Mapping[str, Any]
"""A track, or its document."""
