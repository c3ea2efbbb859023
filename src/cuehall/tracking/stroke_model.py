"""A tracked shot as a function of the stroke, and of everything else that is not known exactly.

The terms are the stroke's five numbers and its time; a shift of each ball that moves; and a change of each of
the table's constants. Each is counted from its usual value, in units of how far from that it may well be.
"""

from collections.abc import Sequence
from copy import copy
from math import cos, dist, radians, sin

import numpy as np

from cuehall.physics.loop import place
from cuehall.physics.strike import MAX_TIPS, strike
from cuehall.physics.structs import Floats
from cuehall.shots.kernel_input import setup_of
from cuehall.shots.shot import MAX_ELEVATION, Shot, Stroke
from cuehall.shots.simulate import minimum_elevation
from cuehall.tables.constants import physics_for
from cuehall.tracking.descent import FASTEST, misses
from cuehall.tracking.search import scratch
from cuehall.tracking.strokes import on_the_ball, terms_of_motion

AIM, SPEED, SIDE, FOLLOW, ELEVATION, START = range(6)
STROKE_SPREADS = 30, 3, 2.5, 2.5, 3, 0.5
"""In degrees, m/s, tips and seconds. The elevation is counted from the least that the cue can have."""
PLACE_SPREAD = 0.006
CONSTANTS = {
    # The spread, then the least and the most.
    "sliding_friction": (0.015, 0.1, 0.4),
    "rolling_friction": (0.002, 0.002, 0.03),
    "rolling_friction_growth": (0.001, 0.0, 0.015),
    "spin_deceleration": (2.5, 0.5, 30.0),
    "ball_restitution": (0.02, 0.7, 1.0),
    "ball_friction_fast": (0.02, 0.0, 0.15),
    "ball_friction_slow": (0.025, 0.0, 0.3),
    "cushion_restitution": (0.03, 0.7, 1.0),
    "cushion_restitution_fade": (0.01, 0.0, 0.09),
    "cushion_friction": (0.025, 0.05, 0.4),
    "cushion_frequency_ratio": (0.1, 1.45, 1.99),
    "cushion_tilt": (2.0, 0.0, 25.0),
}
NUDGE = 1e-8
JUMP = 1e-4
"""m. A nudge that moves a ball further has changed the order of contacts, and shows no slope."""


class StrokeModel:
    def __init__(
        self,
        position: Shot,
        stroke: Stroke,
        start: float,
        samples: Floats,
        shifted: Sequence[str],
    ) -> None:
        """`samples` are as `descent` takes them. The aim, speed and start given are the usual ones."""
        table, _, self._places, self._cue, self._names = setup_of(position)
        self._position, self._table, self.samples = position, copy(table), samples
        self._shifted = [self._names.index(name) for name in shifted]
        least = min(minimum_elevation(position, stroke.aim, stroke.side, stroke.follow), MAX_ELEVATION - 1)
        usual = stroke.aim, stroke.speed, 0, 0, least, start
        lows = -np.inf, 0.01, -MAX_TIPS, -MAX_TIPS, least, -np.inf
        highs = np.inf, FASTEST, MAX_TIPS, MAX_TIPS, MAX_ELEVATION, np.inf
        terms = [*zip(usual, STROKE_SPREADS, lows, highs, strict=True)]
        terms += [term for name in shifted for term in _place_terms(position, name)]
        for name, (spread, low, high) in CONSTANTS.items():
            value = getattr(position.physics, name)
            terms.append((value, spread, min(low, value), max(high, value)))
        self._usual, self.spreads, low, high = np.array(terms, dtype=np.float64).T
        self.bounds = (low - self._usual) / self.spreads, (high - self._usual) / self.spreads

    def terms_of(self, stroke: Stroke, start: float) -> Floats:
        given = np.array([*stroke.model_dump().values(), start, *self._usual[START + 1 :]])
        terms = given - self._usual
        terms[AIM] = (terms[AIM] + 180) % 360 - 180
        return np.asarray(np.clip(terms / self.spreads, *self.bounds))

    def start(self, terms: Floats) -> float:
        return float(self._usual[START] + terms[START] * self.spreads[START])

    def shot(self, terms: Floats) -> Shot:
        blow, places, constants = self._values(terms)
        changes = {
            "balls": {name: tuple(places[self._names.index(name)].tolist()) for name in self._position.balls},
            "physics": physics_for(self._position.table, self._position.physics, constants),
        }
        stroke = Stroke(**dict(zip(Stroke.model_fields, [blow[AIM] % 360, *blow[SPEED:]], strict=True)))
        return self._position.model_copy(update=changes).with_stroke(stroke)

    def misses(self, terms: Floats) -> Floats:
        """(samples, 2), in metres."""
        places, guess = self._struck(terms)
        out = np.full(2 * len(self.samples), 10.0)  # As it stays if the engine refuses the launch.
        misses(self._table, scratch.world, scratch.work, (places, self._cue, self.samples), guess, out)
        return out.reshape(-1, 2)

    def slopes(self, terms: Floats) -> Floats:
        """(samples, 2, terms)."""
        here, columns = self.misses(terms), []
        for nudge in NUDGE * np.eye(len(terms)):
            column = (self.misses(terms + nudge) - here) / NUDGE
            if np.abs(column).max() > JUMP / NUDGE:
                column = (here - self.misses(terms - nudge)) / NUDGE
            columns.append(column)
        return np.stack(columns, axis=-1)

    def _values(self, terms: Floats) -> tuple[list[float], Floats, dict[str, float]]:
        values = self._usual + terms * self.spreads
        blow, places, end = values[:START].tolist(), self._places.copy(), START + 1 + 2 * len(self._shifted)
        blow[SIDE], blow[FOLLOW] = on_the_ball(blow[SIDE], blow[FOLLOW])
        places[self._shifted] = values[START + 1 : end].reshape(-1, 2)
        return blow, places, dict(zip(CONSTANTS, values[end:].tolist(), strict=True))

    def _struck(self, terms: Floats) -> tuple[Floats, Floats]:
        blow, places, constants = self._values(terms)
        tilt = radians(constants.pop("cushion_tilt"))
        for name, value in (constants | {"tilt_sin": sin(tilt), "tilt_cos": cos(tilt)}).items():
            setattr(self._table, name, value)
        place(scratch.world, places, self._cue)
        strike(self._table, scratch.world, *blow)
        ball, radius = scratch.world.balls[self._cue], self._position.geometry.radius
        launched = terms_of_motion((ball.vx, ball.vy), (ball.wx, ball.wy, ball.wz), radius)
        return places, np.array([*launched, self.start(terms)])


def _place_terms(position: Shot, name: str) -> list[tuple[float, float, float, float]]:
    """Bounded so that no shift puts the ball into a cushion, a pocket or another ball."""
    table, at = position.geometry, position.balls[name]
    gaps = [dist(at, other) - 2 * table.radius for ball, other in position.balls.items() if ball != name]
    gaps += [dist(at, centre) - radius for centre, radius in table.pockets]
    reach = max(min([0.03, *(0.35 * gap for gap in gaps)]), 1e-7)
    return [
        (
            x,
            PLACE_SPREAD,
            min(max(x - reach, table.radius), x - 1e-7),
            max(min(x + reach, far - table.radius), x),
        )
        for x, far in zip(at, (table.length, table.width), strict=True)
    ]
