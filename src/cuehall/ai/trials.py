"""Trying strokes from one position, and counting what that has cost."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, NoReturn

import numpy as np
from numpy.typing import NDArray

from cuehall.ai.courses import Course, families_of, read_courses
from cuehall.ai.kernels import (
    Ending,
    Records,
    Task,
    TrialOutcome,
    TrialStats,
    play_exactly,
    play_to_rest,
    play_with_errors,
)
from cuehall.ai.strokes import within_limits
from cuehall.carom.families import CUSHION_FIRST, FAMILIES, Family
from cuehall.disciplines.discipline import Discipline, Options
from cuehall.disciplines.play import Leaves
from cuehall.disciplines.position import Position
from cuehall.errors import field_error
from cuehall.physics.state import AT_REST, WHEN_SETTLED, World
from cuehall.physics.structs import Flags, Floats
from cuehall.shots.kernel_input import setup_of
from cuehall.shots.shot import Shot, Stroke

Cancelled = Callable[[], bool]
"""Answers True once nobody waits for the search. It is asked every few milliseconds, so keep it cheap."""
Spreads = Callable[[Floats, Records], Floats]
"""From strokes and their courses to standard deviations: degrees of aim, m/s, and tips of side and follow."""

_SLICE = 4096
"""Trials in one call of a kernel, at most: about ten milliseconds."""


class _Scratch(threading.local):
    """A new world's logs take milliseconds to touch, which is much for a short search."""

    def __init__(self) -> None:
        self.world = World.new()


_scratch = _Scratch()


class SearchCancelledError(Exception):
    """The search was dropped because its `cancelled` said so."""


class WayFilter(NamedTuple):
    """Narrows what counts as scoring."""

    first: str | None = None
    """The ball to meet first: directly, unless the family goes to a cushion first."""
    family: Family | None = None


def lean_of(stats: Records) -> Floats:
    """The mean of each stroke's errors that scored: the way to the middle of its margin."""
    sums = np.column_stack([stats[part] for part in ("aim", "speed", "side", "follow")])
    return np.asarray(sums / np.maximum(stats["points"], 1)[:, None])


def _no_game(shot: Shot) -> NoReturn:
    raise ValueError(f"table: three-cushion is played on the carom table, not on {shot.table}")


def _first_balls(discipline: Discipline, shot: Shot, only: WayFilter) -> list[str]:
    opener = discipline.demands(shot.geometry, shot.conditions).opener
    balls = [opener] if opener else discipline.targets(shot.position)
    if only.first == shot.cue_ball:
        raise field_error("first", f"{only.first} is the cue ball; name {' or '.join(balls)}")
    if only.first and only.first not in balls:
        named = f"the break must hit the {opener} first" if opener else f"should be {' or '.join(balls)}"
        raise field_error("first", named)
    if only.family and only.family not in (families := discipline.play.families):
        raise field_error("family", f"should be one of {', '.join(families)} in {discipline.slug}")
    return balls


class Trials:
    def __init__(
        self,
        shot: Shot,
        *,
        elevation: float = 0.0,
        opening: bool = False,
        only: WayFilter | None = None,
        options: Options | None = None,
        threads: int = 1,
        cancelled: Cancelled | None = None,
    ) -> None:
        self.discipline = discipline = shot.discipline or _no_game(shot)
        if discipline.pockets_balls:
            raise field_error("game", f"this only works in carom games, not in {discipline.slug}")
        if missing := [ball for ball in discipline.balls if ball not in shot.balls]:
            raise ValueError(
                f"balls: {discipline.slug} needs all of its balls, but there is no {' or '.join(missing)}"
            )
        self.opening = opening or shot.opening
        self.shot = shot.model_copy(update={"opening": self.opening})
        discipline.check(shot.geometry, shot.balls, self.shot.conditions)
        self.play = discipline.play_in(self.shot.position)
        self.options = options or Options()
        self.foul_cost = discipline.foul_cost(self.options)
        self.only = only or WayFilter()
        self.targets = _first_balls(discipline, self.shot, self.only)
        """The balls that a stroke may meet first."""
        self.elevation = elevation
        self.spent = 0
        """Strokes tried so far."""
        self.setup = setup_of(self.shot)
        self._task = Task.new(rule=self.setup.rule, cue=self.setup.cue, elevation=elevation)
        self._other_worlds = [World.new() for _ in range(threads - 1)]
        self._cancelled = cancelled

    def exactly(self, strokes: Floats, *, measure_misses: bool = False) -> Records:
        """A `TrialOutcome` for each row of aim, speed, side and follow."""
        outcomes = np.zeros(len(strokes), TrialOutcome.dtype)
        self._play(play_exactly, (), (strokes, outcomes), measures_miss=measure_misses)
        self.spent += len(strokes)
        return outcomes

    def courses(self, strokes: Floats) -> Records:
        """A `Course` for each stroke."""
        courses = np.zeros(len(strokes), Course.dtype)
        self._play(read_courses, (), (strokes, courses), records=True)
        courses["named_by_stroke"] = self.discipline.play.gathers
        self.spent += len(strokes)
        return courses

    def to_rest(self, strokes: Floats) -> tuple[Records, Floats]:
        """An `Ending` for each stroke, and where it leaves the balls, in the game's order."""
        endings = np.zeros(len(strokes), Ending.dtype)
        final = np.zeros((len(strokes), *self.setup.positions.shape))
        self._play(play_to_rest, (), (strokes, endings, final), stop=AT_REST)
        self.spent += len(strokes)
        return endings, final

    def leaves(self, endings: Records, final: Floats) -> Leaves:
        """Of strokes that scored, as `to_rest` gave them."""
        left_corners = endings["left_corners"][:, None] >> np.arange(final.shape[1]) & 1 > 0
        return self.discipline.leaves(self.shot.geometry, self.shot.position, final, left_corners)

    def scoring(self, strokes: Floats) -> tuple[Floats, Records]:
        """The strokes that score as wanted, and their courses."""
        strokes = strokes[self.exactly(strokes)["scores"]]
        courses = self.courses(strokes)
        wanted = self.wanted(courses)
        return strokes[wanted], courses[wanted]

    def wanted(self, courses: Records) -> Flags:
        (first, family), wanted = self.only, np.ones(len(courses), dtype=np.bool_)
        if first:
            wanted &= courses["first"] == self.setup.names.index(first)
            wanted &= (courses["ahead"] == 0) | (family in CUSHION_FIRST)
        return wanted & (families_of(courses) == FAMILIES.index(family)) if family else wanted

    def with_errors(
        self, strokes: Floats, spreads_of: Spreads, errors: Floats, bars: Floats | float = 0.0
    ) -> Records:
        """`TrialStats` for each stroke, the errors being in units of its spreads.

        One that is clearly below its bar is cut short.
        """
        stats = np.zeros(len(strokes), TrialStats.dtype)
        courses = self.courses(strokes)
        spreads = spreads_of(strokes, courses)
        columns = strokes, spreads, courses, np.full(len(strokes), bars, dtype=np.float64), stats
        self._play(play_with_errors, (np.ascontiguousarray(errors),), columns, cost=len(errors))
        self.spent += int(stats["tries"].sum())
        return stats

    def moved_to(self, places: Floats, cue_ball: str) -> "Trials":
        """For a later shot, with the balls at these places, in the shot's order."""
        balls = dict(zip(self.shot.balls, map(tuple, places.tolist()), strict=True))
        position = Position(game=self.discipline.name, balls=balls, cue_ball=cue_ball)
        position = position.changed(finishing=self.shot.finishing and cue_ball == self.shot.cue_ball)
        later = self.shot.model_copy(update=position.shot_fields)
        return Trials(later, cancelled=self._cancelled)

    def playable(self, strokes: Floats) -> Floats:
        """Within the game's limits, and rounded, so that a stroke is tried just as it is written down."""
        return within_limits(strokes, self.discipline.power)

    def stroke_of(self, row: Floats) -> Stroke:
        aim, speed, side, follow = row.tolist()
        return Stroke(aim=aim, speed=speed, side=side, follow=follow, elevation=self.elevation)

    def _play(
        self,
        play: Callable[..., None],
        shared: tuple[Floats, ...],
        columns: tuple[NDArray[Any], ...],
        *,
        cost: int = 1,
        stop: int = WHEN_SETTLED,
        records: bool = False,
        measures_miss: bool = False,
    ) -> None:
        """Rows do not affect each other, so the way they are shared among threads changes nothing."""
        columns = tuple(map(np.ascontiguousarray, columns))
        threads, count, most = len(self._other_worlds) + 1, len(columns[0]), max(_SLICE // cost, 1)
        size = min(most, count // (4 * threads) + 1) if threads > 1 else most
        starts = iter(range(0, count, size))

        def work(world: World) -> None:
            world.stop, world.records, world.measures_miss = stop, records, measures_miss
            world.goal = self.setup.rule.goal
            for start in starts:
                if self._cancelled and self._cancelled():
                    raise SearchCancelledError
                rows = (column[start : start + size] for column in columns)
                play(self.setup.table, world, self.setup.positions, self._task, *shared, *rows)

        if threads == 1:
            work(_scratch.world)
            return
        with ThreadPoolExecutor(threads - 1) as pool:
            others = pool.map(work, self._other_worlds)
            work(_scratch.world)
            list(others)
