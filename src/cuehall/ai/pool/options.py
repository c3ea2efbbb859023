"""The strokes that the search finds in pool, as a player or a program is told them."""

from typing import Literal

import numpy as np

from cuehall.ai.option import Option
from cuehall.ai.pool.candidates import BALL, COLUMNS, POCKET, X, Y
from cuehall.ai.pool.kernels import FAIR, SCORING
from cuehall.ai.pool.search import Plan, search
from cuehall.ai.pool.trials import PoolError, PoolTrials, Style
from cuehall.ai.sampling import unit_errors
from cuehall.ai.strokes import rows_of, stroke_in
from cuehall.aiming.thickness import AimSolver
from cuehall.disciplines.position import Call
from cuehall.match.commands import Shoot
from cuehall.messages import Point
from cuehall.pool.lightning.referee import Feat, feats_of
from cuehall.shots.result import Result
from cuehall.shots.shot import Shot, Stroke
from cuehall.shots.simulate import simulate
from cuehall.tables.geometry import POCKET_NAMES, PocketName

TRIALS_A_SECOND = 100_000
"""What `seconds` stands for in pool, where every shot is played to rest."""
TRIES = 1000
"""For a chance that is stated."""

Kind = Literal["pot", Feat, "kick", "safety", "push_out", "break"]


class PoolOption(Option):
    """Played exactly it is no foul, and it scores unless it is a safety, a push-out or the break."""

    kind: Kind
    rack_chance: float
    """An estimate of the chance of winning the rack, by which options are ranked."""
    foul_chance: float
    ball: str | None
    pocket: PocketName | None
    """What it pockets, and where."""
    place: Point | None
    """For the cue ball, when it is in hand."""
    call: Call | None
    """Where the shot needs one."""
    cue_ball_stops: Point

    def played_from(self, shot: Shot) -> Shot:
        return _shot_of(shot, self.stroke, self.place, self.call, safety=shot.safety)


def pool_options(
    trials: PoolTrials, top: int, seconds: float, seed: int, average: float | None
) -> list[PoolOption]:
    budget = max(round(seconds * TRIALS_A_SECOND), 1000)
    plans = search(trials, max(budget - top * TRIES, budget // 2), np.random.default_rng(seed), top)
    return [_described(trials, plan, average) for plan in plans if plan.scores or not trials.style.alone]


def pool_chances(shot: Shot, error: PoolError) -> tuple[float, float]:
    """That the shot's own stroke scores, and that it fouls. It always meets the same errors."""
    stroke = stroke_in(shot)
    trials = PoolTrials(
        shot.model_copy(update={"in_hand": False}),
        error,
        Style(position=False),
        elevation=stroke.elevation,
        calls=False,
    )
    row = np.zeros((1, COLUMNS))
    row[:, :X], row[:, [X, Y]] = rows_of(stroke), shot.balls[shot.cue_ball]
    [figures] = trials.with_errors(row, unit_errors(TRIES, np.random.default_rng(0)))
    return round(float(figures[SCORING]), 6), abs(round(1 - float(figures[FAIR]), 6))


def command_of(trials: PoolTrials, plan: Plan) -> Shoot:
    shot, (aim, speed, side, follow, x, y) = trials.shot, plan.row[:BALL].tolist()
    call = shot.call
    if trials.calls and plan.scores:
        call = Call(ball=trials.setup.names[int(plan.row[BALL])], pocket=POCKET_NAMES[int(plan.row[POCKET])])
    return Shoot(
        stroke=Stroke(aim=aim, speed=speed, side=side, follow=follow, elevation=trials.elevation),
        place=(x, y) if shot.in_hand else None,
        call=call,
        safety=shot.safety or (trials.calls and not plan.scores),
        push_out=shot.push_out,
    )


def _shot_of(shot: Shot, stroke: Stroke, place: Point | None, call: Call | None, *, safety: bool) -> Shot:
    balls = shot.balls | {shot.cue_ball: place} if place else shot.balls
    return shot.model_copy(update={"balls": balls, "call": call, "safety": safety}).with_stroke(stroke)


def _described(trials: PoolTrials, plan: Plan, average: float | None) -> PoolOption:
    command = command_of(trials, plan)
    shot = _shot_of(trials.shot, command.stroke, command.place, command.call, safety=command.safety)
    result, (chance, foul_chance) = simulate(shot), pool_chances(shot, trials.error)
    ball = _ball_potted(trials, plan, result)
    drop = next((each for each in result.contacts if each.ball == ball and each.pocket), None)
    return PoolOption(
        stroke=command.stroke,
        chance=chance,
        average=average,
        path=list(result.reading.path),
        cut=AimSolver(shot).cut(command.stroke),
        kind=_kind_of(result, ball),
        rack_chance=min(max(plan.value, 0), 1),
        foul_chance=foul_chance,
        ball=ball,
        pocket=drop and drop.pocket,
        place=command.place,
        call=command.call,
        cue_ball_stops=result.final[shot.cue_ball],
    )


def _ball_potted(trials: PoolTrials, plan: Plan, result: Result) -> str | None:
    if not plan.scores:
        return None
    meant = trials.setup.names[int(plan.row[BALL])]
    return meant if meant in result.pocketed else result.pocketed[0]


def _kind_of(result: Result, ball: str | None) -> Kind:
    shot = result.shot
    if shot.opening:
        return "break"
    if ball is None:
        return "push_out" if shot.push_out else "safety"
    if result.reading.cushions_before_first:
        return "kick"
    drop = next(each for each in result.impacts if (each.ball, each.hit) == (ball, "pocket"))
    feats = feats_of(result, drop, result.steps[0])
    return feats[0] if feats else "pot"
