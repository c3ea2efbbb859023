"""Measures the diamond systems on the default constants, and writes carom/systems/measured.json.

For each system it tries every stroke that a coach might name, and keeps the one that makes the arithmetic
truest. Run it after a change of the engine or its constants, and then tools/find_drills.py.
"""

from dataclasses import replace
from itertools import combinations, product
from math import hypot

import numpy as np

from cuehall.carom.systems.accuracy import miss_at, steps, worst_miss
from cuehall.carom.systems.numbering import MEASURED, SYSTEMS, Holds, Measured, Standard, System
from cuehall.carom.systems.real_path import standard_arrival
from cuehall.tables.constants import physics_for

PHYSICS = physics_for("carom")
SPARE = 0.3
"""Points kept in hand at the lines that are tried, for those between them."""


def with_strokes(system: System, speeds: list[float], sides: list[float]) -> list[System]:
    return [
        replace(system, standard=Standard(speed=speed, side=side, follow=follow))
        for speed, side, follow in product(speeds, sides, [1, 1.5, 2])
    ]


def five_and_half() -> System:
    """Of the strokes that hold with clearance to spare, the one with least english."""

    def badness(system: System) -> tuple[float, float]:
        holds = system.holds
        in_range = worst_miss(system, holds.start, holds.aim, PHYSICS, 5) / holds.points
        return max(in_range, miss_at(system, 50, 20, PHYSICS) / 1.2, 0.9), hypot(
            system.standard.side, system.standard.follow
        )

    return min(with_strokes(SYSTEMS["five_and_half"], [2.2, 2.5, 2.8, 3], [2, 2.5, 3, 3.5]), key=badness)


def plus() -> System:
    """The stroke that holds over the widest range of numbers."""
    starts, aims = steps((10, 60), 5), steps((10, 60), 5)

    def widest(system: System) -> tuple[int, Holds]:
        points = system.holds.points
        misses = np.array([[miss_at(system, start, aim, PHYSICS) for aim in aims] for start in starts])
        sums = np.add.outer(starts, aims) <= 80
        ranges = [
            (int(sums[a : b + 1, c : d + 1].sum()), (starts[a], starts[b]), (aims[c], aims[d]))
            for (a, b), (c, d) in product(
                combinations(range(len(starts)), 2), combinations(range(len(aims)), 2)
            )
            if misses[a : b + 1, c : d + 1].max() <= points - SPARE and sums[b, c] and sums[a, d]
        ]
        size, start, aim = max(ranges, default=(0, (0, 0), (0, 0)))
        return size, Holds(start=start, aim=aim, points=points)

    tried = [
        (*widest(system), system) for system in with_strokes(SYSTEMS["plus"], [2.5, 3], [-1.5, -2, -2.5])
    ]
    _, holds, system = max(tried, key=lambda found: found[0])
    return replace(system, holds=holds)


def no_english() -> System:
    """Arrival and Aim keep ten a diamond. Each diamond's Start is the whole number that fits the formula."""

    def numbered(system: System) -> System:
        plain = replace(
            system, start=system.frame.along_rail(-system.frame.setback, [5.0 * n for n in range(1, 9)], 1)
        )
        numbers = []
        for start, _ in plain.start.marks:
            reals = {
                aim: standard_arrival(plain, start, aim, PHYSICS)
                for aim in steps((0, min(start + 10, 40)), 1)
            }
            fits = [
                aim + real / 1.5
                for aim, real in reals.items()
                if real is not None and 0 <= real <= 50 and aim <= 1.15 * start
            ]
            numbers.append(float(round((min(fits) + max(fits)) / 2)) if fits else start)
        holds = Holds(start=(numbers[2], numbers[-1]), aim=(0, 40), points=system.holds.points)
        return replace(system, start=system.frame.along_rail(-system.frame.setback, numbers, 1), holds=holds)

    tried = map(numbered, with_strokes(SYSTEMS["no_english"], [2, 2.2, 2.5], [0]))
    return min(
        tried, key=lambda system: worst_miss(system, system.holds.start, system.holds.aim, PHYSICS, 2.5)
    )


def main() -> None:
    systems = five_and_half(), plus(), no_english()
    measured = Measured(
        standard={system.name: system.standard for system in systems},
        holds={system.name: system.holds for system in systems},
        no_english_start=[number for number, _ in systems[2].start.marks],
    )
    MEASURED.write_text(measured.model_dump_json(indent=1) + "\n", encoding="utf-8")
    for system in systems:
        worst = worst_miss(system, system.holds.start, system.holds.aim, PHYSICS, 1)
        print(f"{system.name}: {system.standard}; {system.holds}; worst miss {worst:.1f}")
    print("No English Start:", measured.no_english_start)


if __name__ == "__main__":
    main()
