"""Every discipline, by name."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator, WithJsonSchema

from cuehall.disciplines.discipline import Discipline
from cuehall.disciplines.four_ball import FOUR_BALL
from cuehall.disciplines.one_cushion import ONE_CUSHION
from cuehall.disciplines.pool.eight_ball import EIGHT_BALL
from cuehall.disciplines.pool.nine_ball import NINE_BALL
from cuehall.disciplines.straight_rail import STRAIGHT_RAIL
from cuehall.disciplines.three_cushion import THREE_CUSHION

DISCIPLINES: Mapping[str, Discipline] = {
    each.name: each for each in (THREE_CUSHION, ONE_CUSHION, STRAIGHT_RAIL, FOUR_BALL, NINE_BALL, EIGHT_BALL)
}


def _known(name: str) -> str:
    if name not in DISCIPLINES:
        raise ValueError(f"there is no game {name[:40]!r}; it should be one of {', '.join(DISCIPLINES)}")
    return name


def _carom(name: str) -> str:
    if DISCIPLINES[name].pockets_balls:
        raise ValueError(f"this only works in carom games, not in {DISCIPLINES[name].slug}")
    return name


Game = Annotated[str, AfterValidator(_known), WithJsonSchema({"type": "string", "enum": [*DISCIPLINES]})]
"""The name of a discipline."""
CaromGame = Annotated[Game, AfterValidator(_carom)]
