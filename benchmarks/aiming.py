"""The server's work for one aim update, from the page's text to the answer's text, and its accuracy."""

import json
from math import atan2, degrees, hypot
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import Any

from figures import figure, heading, machine, random_balls

import cuehall
from cuehall.disciplines.position import Position
from cuehall.disciplines.three_cushion import THREE_CUSHION
from cuehall.game.rules import CommandContext
from cuehall.match.events import Placed
from cuehall.match.rules import Matches
from cuehall.match.state import Match
from cuehall.match.terms import Terms
from cuehall.server.protocol.table import Answer, Ask
from cuehall.tables.geometry import TABLES

POSITIONS = 2000
UPDATES = 5
"""At each position. The first costs more than the rest, and a player makes dozens."""
RULES = Matches(THREE_CUSHION, cuehall.Physics())


def random_aim(random: Random) -> tuple[Match, cuehall.Stroke]:
    match = RULES.apply(None, RULES.open(Terms(mode="practice"), CommandContext("player", 0, 0)))
    balls = random_balls(random)
    (x, y), (red_x, red_y) = balls["white"], balls["red"]
    stroke = cuehall.Stroke(
        aim=degrees(atan2(red_y - y, red_x - x)),
        speed=random.uniform(0.8, 8),
        side=random.uniform(-3.5, 3.5),
        follow=random.uniform(-3.5, 3.5),
        elevation=random.choice([0, 0, 0, 15, 35, 65, 75]),
    )
    return RULES.apply(match, Placed(position=Position(balls=balls, cue_ball="white"))), stroke


def microseconds(match: Match, stroke: cuehall.Stroke, change: dict[str, Any], trajectory: bool) -> float:
    question = {"aim": {"stroke": stroke.model_dump()}, "changes": [change], "trajectory": trajectory}
    text = json.dumps({"type": "ask", "id": 1, "number": 1, "question": question})
    began = perf_counter()
    ask = Ask.model_validate_json(text)
    Answer(id=ask.id, answer=RULES.answer(match, ask.question)).model_dump_json()
    return (perf_counter() - began) * 1e6


def thickness_error(match: Match, stroke: cuehall.Stroke, offset: float) -> float | None:
    aimed = cuehall.aim_for(match.shot(stroke), cuehall.Cut.at("red", offset))
    if aimed is None:
        return None
    contact = cuehall.simulate(match.shot(aimed)).contacts[0]
    (vx, vy), (x, y), (red_x, red_y) = contact.before.velocity, contact.position, match.position.balls["red"]
    passes = ((red_x - x) * vy - (red_y - y) * vx) / hypot(vx, vy)
    return abs(passes / (2 * TABLES["carom"].ball_radius) - offset)


def main() -> None:
    random = Random(0)
    aims = [random_aim(random) for _ in range(POSITIONS)]
    RULES.warm_up()
    heading(f"One aim update on {POSITIONS:,} random positions and strokes ({machine()})")
    for what, change, trajectory, limit in [
        ("a turn of the cue", {"type": "turn", "aim": 123.0}, False, 150),
        ("a change of thickness", {"type": "thickness", "thickness": 0.5}, False, 150),
        ("a change of thickness, with the trajectory", {"type": "thickness", "thickness": 0.5}, True, 1000),
    ]:
        times = [
            microseconds(match, stroke, change, trajectory) for match, stroke in aims for _ in range(UPDATES)
        ]
        value = f"median {median(times):.0f}, p99 {quantiles(times, n=100)[-1]:.0f} µs"
        figure(what, value, f"under {limit} µs", median(times) < limit)
    tries = (thickness_error(match, stroke, random.uniform(-0.99, 0.99)) for match, stroke in aims)
    errors = [error for error in tries if error is not None]
    what = f"thickness asked against simulated, worst of {len(errors):,}"
    figure(what, f"{100 * max(errors):.5f}%", "within 0.1%", max(errors) < 1e-3)


if __name__ == "__main__":
    main()
