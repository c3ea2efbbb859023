"""Advice in a pool match: the best shots for a player, with the lines to draw."""

from cuehall.ai.pool.options import PoolOption, pool_chances, pool_options
from cuehall.ai.pool.trials import PoolError, PoolTrials, Style, scale_for
from cuehall.ai.solve import solve
from cuehall.ai.trials import Cancelled
from cuehall.disciplines.pool.nine_ball import NINE_BALL
from cuehall.match.state import Match, Turn
from cuehall.messages import Message
from cuehall.shots.playback import Segment, paths_of
from cuehall.shots.shot import Shot
from cuehall.shots.simulate import simulate

HINT_SECONDS = 0.5


class PoolWay(PoolOption):
    lines: dict[str, list[Segment]]
    """The paths of the cue ball, the first ball and the pocketed ball."""


class PoolHint(Message):
    ways: list[PoolWay]
    """Best first."""


class PoolReview(Message):
    chance: float
    """That the stroke which was played scores."""
    best: PoolWay | None


def pool_hint(match: Match, average: float | None, top: int, cancelled: Cancelled | None = None) -> PoolHint:
    average, shot = match.discipline.checked_average(average), match.shot()
    trials = PoolTrials(
        shot, _error(match, average), Style(), calls=match.allowed.must_call, cancelled=cancelled
    )
    ways = []
    for option in pool_options(trials, top, HINT_SECONDS, 0, average):
        result = simulate(option.played_from(shot))
        balls = [ball for ball in dict.fromkeys((shot.cue_ball, result.first, option.ball)) if ball]
        ways.append(PoolWay(**dict(option), lines=paths_of(result, balls)))
    return PoolHint(ways=ways)


def pool_review(turn: Turn, average: float | None, cancelled: Cancelled | None = None) -> PoolReview:
    match = turn.before
    chance, _ = pool_chances(match.shot(turn.stroke), _error(match, average))
    return PoolReview(
        chance=chance, best=next(iter(pool_hint(match.undeclared(), average, 1, cancelled).ways), None)
    )


def warm_up() -> None:
    """Compile the search, or load it from the cache."""
    solve(Shot(game=NINE_BALL.name, balls={"1": (2, 1), "9": (1, 1)}, in_hand=True), seconds=0.01)


def _error(match: Match, average: float | None) -> PoolError:
    return PoolError.of_player(scale_for(match.discipline, match.discipline.checked_average(average)))
