"""The ways to score from a position, and the chance of a stroke."""

from collections.abc import Mapping
from itertools import islice
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator

from cuehall.ai.coach.advice import Advice, advised
from cuehall.ai.coach.player import Player
from cuehall.ai.courses import families_of
from cuehall.ai.forgiving.error import REFERENCE_ERROR, TRIES, StrokeError
from cuehall.ai.forgiving.search import search
from cuehall.ai.gathering.advice import gathering_advice
from cuehall.ai.gathering.outlook import run_of
from cuehall.ai.option import Option
from cuehall.ai.pool.options import PoolOption, pool_chances, pool_options
from cuehall.ai.pool.trials import PoolError, PoolTrials, Style, scale_for
from cuehall.ai.strokes import rows_of, stroke_in
from cuehall.ai.trials import Trials, WayFilter
from cuehall.aiming.thickness import AimSolver
from cuehall.carom.families import FAMILIES, Family
from cuehall.disciplines.discipline import Discipline
from cuehall.errors import field_error, read_as
from cuehall.match.terms import Average
from cuehall.messages import Message
from cuehall.physics.structs import Floats
from cuehall.shots.shot import MAX_ELEVATION, Shot
from cuehall.shots.simulate import not_a_shot, simulate

TRIALS_A_SECOND = 200_000
"""What `seconds` stands for. It is fixed, so that a seed gives the same answer on a slower machine."""
MOST_OPTIONS = 20
LONGEST = 600.0

ErrorArgument = Literal["reference"] | Mapping[str, float] | None
Deviation = Annotated[float, Field(ge=0, le=90, strict=True)]


class Deviations(Message):
    """A stroke's standard deviations, in degrees, m/s and tips."""

    aim: Deviation = 0
    speed: Deviation = 0
    side: Deviation = 0
    follow: Deviation = 0


class Settings(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    top: int = Field(3, ge=1, le=MOST_OPTIONS)
    seconds: float = Field(1, gt=0, le=LONGEST)
    seed: int = Field(0, ge=0)
    elevation: float = Field(0, ge=0, le=MAX_ELEVATION)
    threads: int = Field(1, ge=1, le=256)
    average: Average | None = None
    error: Literal["reference"] | Deviations | None = None
    first: str | None = None
    family: Family | None = None

    @field_validator("error", mode="before")
    @classmethod
    def _one_kind_of_error(cls, error: object, info: ValidationInfo) -> object:
        if error is not None and info.data.get("average") is not None:
            raise ValueError("give an average or an error, not both")
        if isinstance(error, Mapping):
            return read_as(Deviations, dict(error), "it")
        if error is None or (isinstance(error, str) and error == "reference"):
            return error
        raise ValueError(
            'should be "reference", or standard deviations such as {"aim": 0.1, "speed": 0.05, "side": 0.1}'
        )

    @classmethod
    def of(cls, **settings: object) -> "Settings":
        return read_as(cls, settings, "the settings")

    def shooter(self, discipline: Discipline) -> Player | StrokeError:
        if self.error is None:
            return Player.of(discipline, self.average)
        if self.error == "reference":
            return REFERENCE_ERROR
        return StrokeError(np.array([*self.error.model_dump().values()], dtype=np.float64))

    def pool_error(self, discipline: Discipline) -> PoolError:
        if self.error is None:
            return PoolError.of_player(scale_for(discipline, discipline.checked_average(self.average)))
        if self.error == "reference":
            return PoolError(growth=tuple(REFERENCE_ERROR.deviations.tolist()))
        return PoolError((self.error.aim, self.error.speed, self.error.side, self.error.follow))


def solve(
    shot: Shot,
    top: int = 3,
    seconds: float = 1.0,
    seed: int = 0,
    *,
    average: float | None = None,
    error: ErrorArgument = None,
    first: str | None = None,
    family: str | None = None,
    elevation: float = 0.0,
    opening: bool = False,
    run_out: bool = False,
    threads: int = 1,
) -> list[Option]:
    """Up to `top` different ways to score in the shot's game. The list is empty if none was found.

    They are the ways that a player of this `average` would see, in round figures. Of the first three the
    likeliest leads, unless another's leave is worth more. Each game has a default average, which is 0.6 in
    three-cushion. In the other carom games the way with the longest `run` comes first.

    With `error` instead, which is "reference" or the standard deviations of `aim`, `speed`, `side`
    and `follow`, they are the strokes that score most often under it. `first` and `family` ask for ways off
    that ball, or of that family. The shot's own stroke is ignored. `seconds` stands for a fixed number of
    trial strokes, so a seed repeats on any number of threads. The cue is held at `elevation`, or as near as
    the rails and balls allow. With `opening` the red must be hit first and directly.

    In pool they are `PoolOption`s, ranked by the chance of winning the rack, and may be safeties. With
    `run_out` there is no opponent, and they are ranked by the chance of pocketing every ball in turn.
    """
    if not isinstance(shot, Shot):
        raise not_a_shot("solve", shot)
    wanted = {"average": average, "error": error, "first": first, "family": family, "elevation": elevation}
    asked = Settings.of(top=top, seconds=seconds, seed=seed, threads=threads, **wanted)
    if (discipline := shot.discipline) and discipline.pockets_balls:
        return [
            *_solve_pool(
                shot.model_copy(update={"opening": opening or shot.opening}), discipline, asked, run_out
            )
        ]
    if run_out:
        raise field_error("run_out", "applies only to eight-ball and nine-ball")
    only = WayFilter(asked.first, asked.family)
    trials = Trials(shot, elevation=asked.elevation, opening=opening, only=only, threads=asked.threads)
    return best_options(trials, asked.top, asked.seconds, asked.shooter(trials.discipline), asked.seed)


def chance(shot: Shot, average: float | None = None, *, error: ErrorArgument = None) -> float:
    """That the shot's own stroke scores for a player of this average (as in `solve`), or under `error`.

    A stroke always meets the same errors, so it has one figure wherever that is shown.
    """
    if not isinstance(shot, Shot):
        raise not_a_shot("chance", shot)
    asked, stroke = Settings.of(average=average, error=error), stroke_in(shot)
    if (discipline := shot.discipline) and discipline.pockets_balls:
        return pool_chances(shot, asked.pool_error(discipline))[0]
    trials = Trials(shot, elevation=stroke.elevation)
    [stats] = asked.shooter(trials.discipline).tries(trials, rows_of(stroke))
    return float(stats["points"] / stats["tries"])


def _solve_pool(shot: Shot, discipline: Discipline, asked: Settings, run_out: bool) -> list[PoolOption]:
    if asked.family:
        raise field_error("family", f"the shots of {discipline.slug} have no families")
    discipline.check(shot.geometry, shot.balls, shot.conditions)
    error, style = asked.pool_error(discipline), Style(safeties=not run_out, alone=run_out)
    trials = PoolTrials(
        shot, error, style, first=asked.first, elevation=asked.elevation, threads=asked.threads
    )
    average = discipline.checked_average(asked.average) if asked.error is None else None
    return pool_options(trials, asked.top, asked.seconds, asked.seed, average)


def best_options(
    trials: Trials,
    top: int,
    seconds: float,
    shooter: Player | StrokeError,
    seed: int = 0,
) -> list[Option]:
    if isinstance(shooter, Player):
        return [option_of(trials, each, shooter) for each in best_advice(trials, top, seconds, shooter, seed)]
    budget = _budget(seconds)
    budget = max(budget - top * TRIES, budget // 2)
    found = search(trials, shooter, budget, np.random.default_rng(seed), top)
    # The search's own figures favour the lucky, so the stated chance comes from errors that it never saw.
    options = (option_of(trials, Advice.of(trials, row, shooter), shooter) for row in found.strokes)
    return sorted(options, key=lambda each: -each.chance)


def best_advice(trials: Trials, top: int, seconds: float, player: Player, seed: int = 0) -> list[Advice]:
    search = gathering_advice if trials.play.gathers else advised
    return [*islice(search(trials, player, _budget(seconds), seed), top)]


def _budget(seconds: float) -> int:
    return max(round(seconds * TRIALS_A_SECOND), 1000)


def option_of(trials: Trials, advice: Advice, shooter: Player | StrokeError) -> Option:
    row, stroke = advice.stroke, trials.stroke_of(advice.stroke)
    return Option(
        stroke=stroke,
        chance=advice.chance,
        average=shooter.average if isinstance(shooter, Player) else None,
        path=list(simulate(trials.shot.with_stroke(stroke)).reading.path),
        family=family_of(trials, row),
        kiss=advice.kiss,
        cut=AimSolver(trials.shot).cut(stroke),
        run=run_of(trials, row, shooter) if isinstance(shooter, Player) else None,
    )


def family_of(trials: Trials, row: Floats) -> Family | None:
    """None for a stroke that meets no ball or, in three-cushion, no cushion."""
    if not trials.discipline.play.families:
        return None
    courses = trials.courses(row[None])
    [index] = families_of(courses)
    return FAMILIES[index] if index >= 0 and courses["first"][0] >= 0 else None


def family_played(shot: Shot) -> Family | None:
    """Of the shot's own stroke."""
    stroke = stroke_in(shot)
    return family_of(Trials(shot, elevation=stroke.elevation), rows_of(stroke)[0])
