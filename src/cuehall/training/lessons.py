"""The drills, families and systems as a page presents them, with the paths for their diagrams."""

from functools import cache

import numpy as np

from cuehall.aiming.notation import Notation, notation_of
from cuehall.carom.drills.book import BOOK, FAMILY_EXAMPLES, Drill, SystemLine
from cuehall.carom.families import Family
from cuehall.carom.systems.numbering import SYSTEMS, Holds, Standard, System, SystemName
from cuehall.carom.systems.rails import RailNumber, rail_numbers
from cuehall.carom.systems.real_path import standard_shot
from cuehall.carom.systems.scales import Mirror
from cuehall.disciplines.position import DEFAULT_GAME, Position
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.match.commands import SetUp
from cuehall.match.practice import with_every_ball
from cuehall.messages import Message, Point
from cuehall.shots.equipment import resized
from cuehall.shots.result import Result
from cuehall.shots.shot import Shot, Stroke
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import physics_for
from cuehall.tables.geometry import CAROM

_SIXTH_DIAMOND = SYSTEMS["no_english"].start.marks[5][0]
_EXAMPLES: dict[SystemName, tuple[float, float]] = {
    "five_and_half": (50, 20),
    "plus": (20, 40),
    "no_english": (_SIXTH_DIAMOND, _SIXTH_DIAMOND - 20),
}
"""Start and Aim."""


class Sketch(Message):
    """For a small diagram, which draws every table at the size of the match table."""

    balls: dict[str, Point]
    lines: list[tuple[Point, Point]]
    """Those on the cloth."""
    way: list[Point] | None
    """The cue ball's, up to the second ball."""

    @classmethod
    def of(cls, shot: Shot, way: list[Point] | None) -> "Sketch":
        position = resized(shot.position, shot.size, None)
        return cls(balls=position.balls, lines=DISCIPLINES[position.game].lines(CAROM), way=way)


class DrillCard(Sketch):
    name: str
    stroke: Stroke
    notation: Notation
    chance: float
    system: SystemName | None
    """The one that the drill teaches."""


class Example(Message):
    """A system's standard stroke, played on one line."""

    start: float
    aim: float
    arrival: float
    shot: SetUp
    line: tuple[Point, Point]
    way: list[Point]
    mark: Point


class SystemCard(Message):
    standard: Standard
    holds: Holds
    numbers: list[RailNumber]
    example: Example


class FamilyCard(Message):
    shot: SetUp
    way: list[Point]


class Lessons(Message):
    families: dict[Family, FamilyCard]
    drills: list[DrillCard]
    systems: dict[SystemName, SystemCard]


@cache
def lessons(game: str = DEFAULT_GAME) -> Lessons:
    """Only the drills differ by game. Every game needs Five & Half, whose 50 − 20 sets a table's dial."""
    return Lessons(
        families={family: _family_card(shot) for family, shot in FAMILY_EXAMPLES.items()},
        drills=[_drill_card(drill) for drill in BOOK.of(game)],
        systems={name: _system_card(system) for name, system in SYSTEMS.items()},
    )


def _drill_card(drill: Drill) -> DrillCard:
    result = simulate(BOOK.shot(drill))
    return DrillCard(
        **drill.model_dump(include={"name", "stroke", "chance"}),
        **dict(Sketch.of(result.shot, way_to_verdict(result))),
        notation=notation_of(result),
        system="five_and_half" if isinstance(drill.search, SystemLine) else None,
    )


def _family_card(shot: Shot) -> FamilyCard:
    result, position = simulate(shot), Position(balls=shot.balls, cue_ball="white")
    set_up = SetUp(position=position, physics=BOOK.physics, stroke=shot.stroke)
    return FamilyCard(shot=set_up, way=way_to_verdict(result))


def _system_card(system: System) -> SystemCard:
    start, aim = _EXAMPLES[system.name]
    shot = standard_shot(system, start, aim, physics_for("carom", BOOK.physics), clearance=0.3)
    assert shot is not None
    arrival, position = system.formula(start, aim), Position(balls=with_every_ball(shot), cue_ball="white")
    example = Example(
        start=start,
        aim=aim,
        arrival=arrival,
        shot=SetUp(position=position, physics=BOOK.physics, stroke=shot.stroke),
        line=(system.start.point_of(start), system.aim.point_of(aim)),
        way=_way(simulate(shot), 2),
        mark=system.arrival.point_of(arrival),
    )
    numbers = rail_numbers(system.name, system.size, Mirror(system.frame))
    return SystemCard(standard=system.standard, holds=system.holds, numbers=numbers, example=example)


def way_to_verdict(result: Result) -> list[Point]:
    """The cue ball's, in a shot that scores, as a `Sketch` has it."""
    return _way(result, result.reading.contacts[-1])


def _way(result: Result, last_contact: int) -> list[Point]:
    """Six chords to each stretch of the cue ball's motion, which is smooth at a diagram's size."""
    cue_ball, end = result.shot.cue_ball, result.impacts[last_contact].t
    changes = np.unique(result.segments[cue_ball][:, 0].clip(max=end))
    times = np.interp(np.arange(6 * len(changes) - 5) / 6, range(len(changes)), changes)
    table = result.shot.geometry
    places = result.positions(times)[cue_ball] * [CAROM.length / table.length, CAROM.width / table.width]
    return [(x, y) for x, y in places.round(3).tolist()]
