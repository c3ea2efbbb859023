"""How true the diamond systems are on the default constants, and what it costs to read them."""

import json
from random import Random
from statistics import median, quantiles
from time import thread_time

from aiming import RULES, random_aim
from figures import figure, heading, machine

import cuehall
from cuehall.aiming.changes import Aim
from cuehall.aiming.thickness import AimSolver
from cuehall.carom.systems.accuracy import miss_at, worst_miss
from cuehall.carom.systems.applying import applied
from cuehall.carom.systems.numbering import SYSTEMS
from cuehall.server.protocol.table import Answer, Ask

POSITIONS = READINGS = 2000


def accuracy() -> None:
    heading("The arithmetic against the real path of the standard stroke: the worst miss, in points")
    physics = cuehall.Physics()
    for name, system in SYSTEMS.items():
        start, aim, points = system.holds.start, system.holds.aim, system.holds.points
        worst = worst_miss(system, start, aim, physics, step=1)
        what = f"{name}, Start {start[0]:g} to {start[1]:g}, Aim {aim[0]:g} to {aim[1]:g}"
        figure(what, f"{worst:.1f}", f"within {points:g}", worst <= points)
    miss = miss_at(SYSTEMS["five_and_half"], 50, 20, physics)
    figure("five_and_half, Start 50, Aim 20", f"{miss:.1f}", "within 2", miss <= 2)


def ball_first() -> None:
    heading(f"Apply after a ball: {READINGS:,} readings of random positions, strokes and thicknesses")
    random, times, misses, warned, lost = Random(0), [], [], 0, 0
    while len(times) < READINGS:
        match, stroke = random_aim(random)
        solver, side = AimSolver(match.shot()), random.choice(["left", "right"])
        stroke = solver.aimed(stroke, cuehall.Cut(ball="red", thickness=random.uniform(0.05, 1), side=side))
        for name in ("five_and_half", "plus") if stroke else ():
            before = getattr(cuehall.diamond_systems(match.shot(stroke)), name)
            if before.reason is None:
                began = thread_time()
                aim = applied(solver, Aim(stroke=stroke), name)
                times.append((thread_time() - began) * 1000)
                after = aim and getattr(cuehall.diamond_systems(match.shot(aim.stroke)), name)
                lost += not aim
                warned += bool(after and after.runs)
                if after and not after.runs:
                    misses.append(abs(after.real - before.arrival))
    figure("no thickness keeps the Arrival", f"{lost / len(times):.0%}")
    figure("one does, and the system is said to miss", f"{warned / len(times):.0%}")
    share = sum(miss <= 5 for miss in misses) / len(misses)
    figure(
        f"of the other {len(misses):,}, within 5 of the first reading", f"{share:.1%}", "90%", share >= 0.9
    )
    figure("CPU time of an Apply", f"median {median(times):.1f}, longest {max(times):.1f} ms")


def cushion_first() -> None:
    heading(f"Apply with a cushion first: {READINGS:,} readings a system, from random places")
    random = Random(0)
    for name, system in SYSTEMS.items():
        misses, count = [], 0
        while count < READINGS:
            white = random.uniform(0.031, 2.809), random.uniform(0.031, 1.389)
            stroke = cuehall.Stroke(aim=random.uniform(0, 360), speed=3, elevation=random.choice([0, 35]))
            shot = cuehall.Shot(balls={"white": white}, stroke=stroke)
            before = getattr(cuehall.diamond_systems(shot), name)
            count += before.reason is None
            if before.reason is None and before.runs is None:
                stroke = applied(AimSolver(shot), Aim(stroke=stroke), name).stroke
                real = getattr(cuehall.diamond_systems(shot.with_stroke(stroke)), name).real
                misses.append(abs(real - before.arrival))
        value, points = f"{1 - len(misses) / count:.0%} warned; {max(misses):.1f}", system.holds.points
        figure(
            f"{name}: worst miss with no warning", value, f"within {points:g}", max(misses) < points + 0.05
        )


def speed() -> None:
    heading(f"CPU time of one aim update on {POSITIONS:,} random positions and strokes ({machine()})")
    random, times = Random(0), []
    RULES.warm_up()
    for _ in range(POSITIONS):
        match, stroke = random_aim(random)
        change = random.choice([{"type": "thickness", "thickness": 0.5}, {"type": "turn", "aim": 123.0}])
        look = {
            "aim": {"stroke": stroke.model_dump()},
            "changes": [change],
            "trajectory": True,
            "system": "plus",
        }
        text = json.dumps({"type": "ask", "id": 1, "number": 1, "question": look})
        began = thread_time()
        Answer(id=1, answer=RULES.answer(match, Ask.model_validate_json(text).question)).model_dump_json()
        times.append((thread_time() - began) * 1e6)
    value = f"median {median(times):.0f}, p99 {quantiles(times, n=100)[-1]:.0f} µs"
    figure("with the trajectory and the three systems", value, "under 1000 µs", median(times) < 1000)


if __name__ == "__main__":
    accuracy()
    ball_first()
    cushion_first()
    speed()
