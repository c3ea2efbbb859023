"""A carom shot as a card to take to the table. A printed sheet and `--plot` both show these."""

from collections.abc import Iterator
from typing import NamedTuple

import segno

from cuehall.ai.solve import family_played
from cuehall.ai.trials import Cancelled
from cuehall.aiming.notation import Notation, notation_of
from cuehall.carom.families import Family, goes_twice_around
from cuehall.disciplines.position import Position
from cuehall.files.links import shot_as_link
from cuehall.messages import Message, Point
from cuehall.shots.diagram.shapes import Drawing, Label, Shape, Sheet
from cuehall.shots.diagram.shot import draw_paths, draw_position
from cuehall.shots.diagram.table import FOR_PAPER, INK
from cuehall.shots.equipment import Equipment, resized
from cuehall.shots.result import Result
from cuehall.shots.shot import Shot, Stroke, balls_of
from cuehall.shots.simulate import simulate
from cuehall.tables.diamonds import ACROSS, ALONG, in_diamonds
from cuehall.tables.geometry import Geometry
from cuehall.training.notebook.study import Advised, advised_for, scores

WHITE = "#ffffff"


class Played(Message):
    """A stroke in the figures that a caption is made of."""

    family: Family | None
    twice_around: bool
    first: str | None
    """The first ball."""
    notation: Notation
    stroke: Stroke


class Card(Message):
    title: str
    note: str
    position: Position
    places: dict[str, Point]
    """In diamonds."""
    played: Played | None
    """None if no way to score was found."""
    own_stroke: bool
    diagram: str
    qr_code: str | None
    """The first is SVG, and the second the address of an image."""


class Entered(NamedTuple):
    """A position of the notebook."""

    shot: Shot
    title: str
    note: str
    advised: Advised | None


def card_of(
    entered: Entered, table: Equipment, average: float, address: str | None, cancelled: Cancelled
) -> tuple[Card, Advised | None]:
    """On the player's table: with the stroke that was kept if that scores there, and else with the coach's.

    The QR code leads to `address`, with the shot's link after it. Without an address there is no code.
    """
    kept, advised = entered.shot, entered.advised
    shot = table.shot(resized(kept.position, kept.size, table.size), kept.stroke)
    if not (own := scores(shot)):
        advised = advised_for(shot, average, advised, cancelled)
        shot = shot.model_copy(update={"stroke": advised.stroke})
    result = simulate(shot) if shot.stroke else None
    drawing = diagram_of(result) if result else _numbered(draw_position(shot, shot.balls, FOR_PAPER), shot)
    code = segno.make_qr(f"{address}#shot={shot_as_link(shot)}", error="l") if address else None
    card = Card(
        title=entered.title,
        note=entered.note,
        position=shot.position,
        places=places_of(shot),
        played=played_in(result) if result else None,
        own_stroke=own,
        diagram=Sheet([drawing], WHITE).svg(),
        qr_code=code.svg_data_uri(omitsize=True, light=WHITE) if code else None,
    )
    return card, advised


def diagram_of(result: Result) -> Drawing:
    return _numbered(draw_paths(result, FOR_PAPER), result.shot)


def places_of(shot: Shot) -> dict[str, Point]:
    return {ball: in_diamonds(shot.geometry, place) for ball, place in shot.balls.items()}


def played_in(result: Result) -> Played:
    shot, verdict = result.shot, result.verdict
    assert verdict is not None
    family = family_played(shot) if len(shot.balls) == len(balls_of(shot.table, shot.game)) else None
    family = family
    return Played(
        family=family,
        twice_around=verdict.scores
        and goes_twice_around(family, verdict.cushions)
        and family != "around_the_table",
        first=result.first,
        notation=notation_of(result),
        stroke=shot.stroke,
    )


def _numbered(drawing: Drawing, shot: Shot) -> Drawing:
    return drawing.with_shapes(_rail_numbers(shot.geometry))


def _rail_numbers(table: Geometry) -> Iterator[Shape]:
    """Those that the balls' places and the caption's cushions are counted by, on all four rails."""
    out = table.frame_width + 0.034
    for number in range(ALONG + 1):
        for y in (-out, table.width + out):
            yield Label((table.length * number / ALONG, y), str(number), 0.062, INK)
    for number in range(ACROSS + 1):
        for x in (-out, table.length + out):
            yield Label((x, table.width * number / ACROSS), str(number), 0.062, INK)
