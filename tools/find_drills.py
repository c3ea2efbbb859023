"""Finds each drill's stroke on the default constants, and writes carom/drills/drills.json again.

Of the strokes within a drill's `search` that score by its `route`, it keeps the one that forgives most,
which is the middle of the margin. Name drills or games as arguments to find only those again.
"""

import json
import sys
from collections import Counter
from itertools import combinations, product

import numpy as np

from cuehall.ai.forgiving.error import REFERENCE
from cuehall.ai.sampling import evenly, unit_errors
from cuehall.carom.drills.book import BOOK, FILE, Book, Drill, StrokeRanges, SystemLine
from cuehall.carom.systems.numbering import SYSTEMS
from cuehall.carom.systems.real_path import line_at, standard_shot
from cuehall.disciplines.position import Position
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.physics.strike import MAX_TIPS
from cuehall.physics.structs import Flags, Floats
from cuehall.shots.batch import simulate_many
from cuehall.shots.shot import Shot, Stroke
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import physics_for
from cuehall.tables.geometry import CAROM

PHYSICS = physics_for("carom")
STEPS = np.array([0.02, 0.1, 0.1, 0.1, 1.0])
"""Aim, speed, side, follow and elevation, as finely as a player can set them."""
NUDGES = np.array(list(product((-4, 0, 4), (0,), (-1, 0, 1), (-1, 0, 1), (0,))))
ERRORS = np.pad(REFERENCE * unit_errors(600, np.random.default_rng(0)), ((0, 0), (0, 1)))


def stroke_of(row: Floats) -> Stroke:
    return Stroke(**dict(zip(Stroke.model_fields, row.round(2).tolist(), strict=True)))


def on_the_ball(rows: Floats) -> Floats:
    return rows[np.hypot(rows[:, 2], rows[:, 3]) <= MAX_TIPS]


def succeeding(shot: Shot, rows: Floats, gathers: float | None) -> Flags:
    scores, final = simulate_many(shot, rows)
    if gathers:
        in_play = [shot.cue_ball, *DISCIPLINES[shot.position.game].targets(shot.position)]
        for one, other in combinations(map([*shot.balls].index, in_play), 2):
            scores &= np.hypot(*(final[:, one] - final[:, other]).T) <= gathers
    return scores


def chance_of(
    shot: Shot, row: Floats, tries: int = len(ERRORS), share: float = 1, gathers: float | None = None
) -> float:
    return float(succeeding(shot, on_the_ball(row + ERRORS[:tries] * row[1] * share), gathers).sum() / tries)


def depth_of(drill: Drill, shot: Shot, row: Floats, tries: int) -> float:
    """How far inside its margin a stroke is. Small errors count too, to keep it off the edges."""
    return sum(
        chance_of(shot, row, tries, share * drill.error_scale, drill.gathers) for share in (0.1, 0.3, 1)
    )


def route_of(shot: Shot, row: Floats) -> list[str]:
    """A shot that scores only because the first ball has moved the second teaches nothing."""
    result = simulate(shot.with_stroke(stroke_of(row)))
    until, others = result.reading.contacts[-1], shot.balls.keys() - {shot.cue_ball}
    kissed = any({touch.ball, touch.hit} <= others for touch in result.impacts[:until])
    lucky = kissed and result.reading.cushions_before_first < 3
    return [*result.reading.path, *(["kiss"] if lucky else [])]


def with_best_stroke(drill: Drill, ranges: StrokeRanges) -> Drill:
    shot = Shot(**drill.position.shot_fields, physics=PHYSICS)
    low, high = np.array(list(ranges.model_dump().values())).T
    rows = low + (high - low) * evenly(30_000, 5, np.random.default_rng(0))
    rows = on_the_ball((np.rint(rows / STEPS) * STEPS).round(2))
    rows = rows[np.sort(np.unique(rows, axis=0, return_index=True)[1])]
    scoring = [(row, route_of(shot, row)) for row in rows[succeeding(shot, rows, drill.gathers)][:1500]]
    fitting = [row for row, route in scoring if route == drill.route]
    if not fitting:
        others = Counter(" ".join(route) for _, route in scoring).most_common(4)
        sys.exit(f"{drill.name}: no stroke scores by its route. The commonest are {others}")
    likely = sorted(fitting, key=lambda row: depth_of(drill, shot, row, 40))[-12:]
    near = on_the_ball(np.vstack([row + NUDGES * STEPS for row in likely]).clip(low, high).round(2))
    likely = sorted(
        (row for row in near if route_of(shot, row) == drill.route),
        key=lambda row: depth_of(drill, shot, row, 40),
    )
    best = max(likely[-25:], key=lambda row: depth_of(drill, shot, row, len(ERRORS)))
    return drill.model_copy(update={"stroke": stroke_of(best), "chance": round(chance_of(shot, best), 2)})


def with_best_balls(drill: Drill, line: SystemLine) -> Drill:
    """The two balls stand across the white's path just after the third cushion."""
    standard = standard_shot(SYSTEMS["five_and_half"], line.start, line.aim, PHYSICS, clearance=0.3)
    assert standard is not None
    assert standard.stroke is not None
    row = np.array(list(standard.stroke.model_dump().values())).round(2)
    white = np.round(standard.balls["white"], 4)
    alone = simulate(Shot(balls={"white": white.tolist()}, stroke=stroke_of(row), physics=PHYSICS))
    third = alone.impacts[2].t
    shots = []
    for after, beside, ahead, across in product(
        (0.3, 0.45), (-0.05, -0.04, -0.03, 0.03, 0.04, 0.05), (0.02, 0.05, 0.08), (0.06, 0.08, 0.1)
    ):
        way = line_at(alone, third + after)
        assert way is not None
        here, forward, left = np.array(way[:2]), np.array(way[2:]), np.array([-way.dy, way.dx])
        red = here + beside * left
        yellow = red + ahead * forward - np.sign(beside) * across * left
        balls = {"white": white.tolist(), "yellow": yellow.round(3).tolist(), "red": red.round(3).tolist()}
        if not CAROM.fault(balls):
            shot = Shot(balls=balls, physics=PHYSICS)
            if route_of(shot, row) == ["top", "right", "bottom", "red", "yellow"]:
                shots.append(shot)
    best = max(shots, key=lambda shot: chance_of(shot, row, 200))
    found = {
        "position": Position(balls=best.balls, cue_ball="white"),
        "route": route_of(best, row),
        "stroke": stroke_of(row),
        "chance": round(chance_of(best, row), 2),
    }
    return drill.model_copy(update=found)


def as_text(book: Book) -> str:
    """One field of a drill to a line."""

    def fields(drill: Drill) -> str:
        pairs = drill.model_dump(mode="json", exclude_defaults=True).items()
        return ",\n   ".join(f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in pairs)

    drills = ",\n".join(f"  {{{fields(drill)}}}" for drill in book.drills)
    return f'{{"physics": {json.dumps(book.physics, indent=2)},\n "drills": [\n{drills}\n]}}\n'


def main(names: list[str]) -> None:
    if names and PHYSICS.to_dict() != BOOK.physics:
        sys.exit("The default constants have changed, so every drill must be found again. Name none.")
    found = []
    for drill in BOOK.drills:
        if names and not {drill.name, drill.position.game} & set(names):
            found.append(drill)
            continue
        if isinstance(drill.search, SystemLine):
            found.append(with_best_balls(drill, drill.search))
        else:
            found.append(with_best_stroke(drill, drill.search))
        print(f"{drill.name:<30}{found[-1].chance:>5.0%}  {found[-1].stroke}", flush=True)
    FILE.write_text(as_text(Book(physics=PHYSICS.to_dict(), drills=found)), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
