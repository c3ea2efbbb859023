"""Trying candidates from one pool position, on as many threads as are asked for."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from math import hypot, radians
from typing import NamedTuple

import numpy as np

from cuehall.ai.pool.candidates import COLUMNS, LINES_SHAPE, SQUIRT, X, Y, aim_along, list_lines
from cuehall.ai.pool.kernels import FIGURES, FOLLOW_UP_COST, FOLLOW_UPS, Scratch, assess, look_further
from cuehall.ai.pool.prospects import Task
from cuehall.ai.sampling import evenly, unit_errors
from cuehall.ai.strokes import within_limits
from cuehall.ai.trials import Cancelled, SearchCancelledError
from cuehall.disciplines.discipline import Discipline, Options
from cuehall.disciplines.pool.referee import PoolRule
from cuehall.errors import field_error
from cuehall.physics.state import NOTHING, World
from cuehall.physics.structs import Floats
from cuehall.shots.kernel_input import setup_of
from cuehall.shots.shot import Shot

_SLICE = 1024
"""Trials in one call of a kernel, at most: about ten milliseconds."""

Four = tuple[float, float, float, float]


class PoolError(NamedTuple):
    """Standard deviations of aim in degrees, speed in m/s, and side and follow in tips."""

    fixed: Four = (0, 0, 0, 0)
    growth: Four = (0, 0, 0, 0)
    """What each m/s of the stroke adds."""

    @classmethod
    def of_player(cls, scale: float) -> "PoolError":
        """At scale 1 a usual stroke is about 0.12° off, which is a professional's error."""
        return cls((0.09 * scale, 0.005 * scale, 0.08 * scale**0.7, 0.08 * scale**0.7), (0.015 * scale,) * 4)

    def at(self, speed: float) -> Floats:
        return np.add(self.fixed, np.multiply(speed, self.growth))


def scale_for(discipline: Discipline, average: float) -> float:
    """Of the stroke error of a player who pockets so many balls in a row, from ball in hand after a break."""
    averages, scales = np.log(sorted(discipline.play.error_scales.items())).T
    return float(np.exp(np.interp(np.log(average), averages, scales)))


class Style(NamedTuple):
    """How much a player thinks."""

    position: bool = True
    """Whether a stroke is valued by what it leaves."""
    looks_further: bool = True
    """Whether the next shot is searched too."""
    safeties: bool = True
    alone: bool = False
    """There is no opponent: the aim is to run out."""
    tips: float = 4.3


class PoolTrials:
    def __init__(
        self,
        shot: Shot,
        error: PoolError,
        style: Style,
        *,
        calls: bool | None = None,
        first: str | None = None,
        elevation: float = 0.0,
        threads: int = 1,
        cancelled: Cancelled | None = None,
    ) -> None:
        """With `calls`, each stroke counts only with its own call. None means on the last ball."""
        discipline = shot.discipline
        assert discipline is not None
        self.shot, self.style, self.power, self.elevation = shot, style, discipline.power, elevation
        self.error = error
        self.setup = setup = setup_of(shot)
        targets, allowed = (
            discipline.targets(shot.position),
            discipline.allowed(shot.geometry, shot.position, Options()),
        )
        if first and first not in targets:
            raise field_error("first", f"should be {' or '.join(targets)}")
        self.targets = [setup.names.index(ball) for ball in ([first] if first else targets)]
        """The numbers of the balls that a stroke may meet first."""
        self.up_to = None if shot.opening else allowed.place_up_to
        """The greatest x for the cue ball, if the search may move it. It never does for the break."""
        self.calls = (allowed.must_call if calls is None else calls) and not (shot.call or shot.safety)
        self._cancelled, rule, usual = cancelled, setup.rule.pool, error.at(discipline.play.usual_speed)
        later = PoolRule.new(last=rule.last, lowest_first=rule.lowest_first, called=NOTHING)
        task = {
            "rule": rule,
            "next": later,
            "ahead": later,
            "wanted": sum(1 << ball for ball in self.targets),
            "in_hand": self.up_to is not None,
            "up_to": self.up_to or 0,
            "calls": self.calls,
            "plans": style.position,
            "alone": style.alone,
            "tips": style.tips,
            "hardest": discipline.power[1],
            "elevation": elevation,
            "error": error.fixed,
            "error_growth": error.growth,
            "aim_error": radians(hypot(usual[0], SQUIRT * usual[2])),
        }
        self._workers = [(World.new(), Task.new(**task), self._scratch()) for _ in range(threads)]

    def pots(self, count: int, random: np.random.Generator) -> Floats:
        """So many candidates along the open lines; none if there is no such line."""
        (world, task, (places, _, _, lines, _)), table = self._workers[0], self.setup.table
        balls, in_hand = (1 << len(places)) - 2, self.up_to is not None
        found = list_lines(table, task, places, balls, int(task.wanted), in_hand, lines)
        rows = np.zeros((count if found else 0, COLUMNS))
        aim_along(table, world, task, places, lines[:found], in_hand, evenly(count, 6, random), rows)
        return self.playable(rows)

    def playable(self, rows: Floats) -> Floats:
        """Within the game's limits, and rounded, so that a stroke is tried just as it is written down."""
        rows[:, :X] = within_limits(rows[:, :X], self.power)
        if self.up_to is not None:
            rows[:, X : Y + 1] = np.floor(rows[:, X : Y + 1] * 1e4 + 1e-6) / 1e4
        return rows

    def exactly(self, rows: Floats) -> Floats:
        """Each row's figures with no error. It fills in the call of a row that scores and has none."""
        return self.with_errors(rows, np.zeros((1, 4)))

    def tried(self, rows: Floats, tries: int, random: np.random.Generator) -> Floats:
        """Each row's figures over so many tries, the first of them exact."""
        return self.with_errors(rows, np.vstack([np.zeros(4), unit_errors(max(tries - 1, 1), random)]))

    def with_errors(self, rows: Floats, errors: Floats) -> Floats:
        figures = np.zeros((len(rows), FIGURES))
        self._share(assess, (errors,), rows, figures, len(errors))
        return figures

    def gains(self, rows: Floats, tries: int, random: np.random.Generator) -> Floats:
        """What searching the next shot adds to each row's value."""
        gains, shared = (
            np.zeros(len(rows)),
            (unit_errors(tries, random), evenly(tries * FOLLOW_UPS, 6, random)),
        )
        self._share(look_further, shared, rows, gains, tries * FOLLOW_UP_COST)
        return gains

    def _scratch(self) -> Scratch:
        first, second, third = (self.setup.positions.copy() for _ in range(3))
        return first, second, third, np.empty(LINES_SHAPE), np.empty((FOLLOW_UPS, COLUMNS))

    def _share(
        self, play: Callable[..., None], shared: tuple[Floats, ...], rows: Floats, out: Floats, cost: int
    ) -> None:
        """Rows do not affect each other, so the way they are shared among threads changes nothing."""
        size = max(_SLICE // cost, 1)
        starts = iter(range(0, len(rows), size))

        def work(worker: tuple[World, Task, Scratch]) -> None:
            for start in starts:
                if self._cancelled and self._cancelled():
                    raise SearchCancelledError
                play(
                    self.setup.table, *worker, *shared, rows[start : start + size], out[start : start + size]
                )

        if len(self._workers) == 1:
            work(self._workers[0])
            return
        with ThreadPoolExecutor(len(self._workers)) as pool:
            list(pool.map(work, self._workers))
