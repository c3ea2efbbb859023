"""What a player did in a tracked shot, in a coach's terms and with a range for each figure."""

from typing import Any, Literal

import numpy as np

from cuehall.aiming.notation import speed_scale
from cuehall.aiming.thickness import thickness
from cuehall.messages import Message
from cuehall.physics.strike import MAX_TIPS
from cuehall.physics.structs import Floats
from cuehall.shots.result import Result
from cuehall.shots.shot import MAX_SPEED, Shot
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import Overrides, physics_for
from cuehall.tracking.estimate import FADED_SIDE, Estimate, estimate
from cuehall.tracking.fitting import Fit, fit
from cuehall.tracking.track import Track, Tracked
from cuehall.tracking.trail import UNDER_WAY

FOLLOWED = 0.08
"""m. A shot that the engine follows less closely than this is tracked only."""
MOST_WALK = 0.04
"""So is one that it follows only by chance, with a model's error larger than this."""
DEVIATIONS = 2.7
"""How far a range reaches to each side. It is more than 2 because errors are not normal."""
LEAST_REACH = np.array([0.02, 0.15, 0.15, 0.02])
REACH_BY_WALK = np.array([2, 40, 60, 4])
WIDEST = 0.5, 3.5, 3.5, 0.5
"""For the offset, side, follow and the logarithm of the speed. A wider range makes a figure unknown."""


class Figure(Message):
    value: float
    low: float
    high: float


class Played(Message):
    """A figure that the track cannot tell is None."""

    first: str | None
    """The ball that the cue ball met before anything else, if it did."""
    thickness: Figure | None
    """The share of that ball that was covered."""
    passes: Literal["left", "right"] | None
    """The side of it that was met, as the player saw it. None if the range includes a full ball."""
    side: Figure | None
    follow: Figure | None
    """Both in tips."""
    speed: Figure | None
    """In m/s."""
    lengths: Figure | None
    """The same speed in table lengths, on a table without pockets."""


class Analysis(Message):
    shot: Shot
    """With the likeliest stroke, and the places and constants under which that follows the track.

    For a shot that is tracked only, it is the track's position with no stroke.
    """
    start: float
    """The track's time at which the ball was struck."""
    rmse: float
    """In metres, from the balls that moved."""
    scores: bool | None
    """By the rules of the track's game. None if there are none, or the track does not tell."""
    played: Played | None
    """None if the shot is tracked only, because the engine cannot follow it."""

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json") | {"shot": self.shot.to_dict()}


def analyse(track: Tracked | Fit, *, physics: Overrides = None, seed: int = 0) -> Analysis:
    """What was played in a tracked shot. Given its `Fit`, it goes on from that, under its constants."""
    fitted = track if isinstance(track, Fit) else fit(track, physics=physics, seed=seed)
    track, found = fitted.track, estimate(fitted)
    if found.rmse > FOLLOWED or found.walk > MOST_WALK:
        position = track.shot(fitted.shot.physics)
        return Analysis(
            shot=position, start=fitted.start, rmse=found.rmse, scores=_scores(track, None), played=None
        )
    shot = found.model.shot(found.closest)
    if any(impact.hit == "stick" for impact in simulate(shot).impacts):  # The track shows no second hit.
        shot = shot.model_copy(update={"physics": physics_for(shot.table, shot.physics, {"ideal_cue": True})})
    return Analysis(
        shot=shot,
        start=track.begins + found.model.start(found.closest),
        rmse=found.rmse,
        scores=_scores(track, simulate(shot)),
        played=_played(found, fitted.shot),
    )


def _scores(track: Track, result: Result | None) -> bool | None:
    """The engine's verdict if the same balls move and drop as in the track, else what that rules out."""
    discipline = track.shot().discipline
    if discipline is None:
        return None
    if result and result.verdict and _agrees(track, result):
        return result.verdict.scores
    if discipline.pockets_balls:
        return None if track.pocketed and track.cue not in track.pocketed else False
    return None if sum(trail.moves() for trail in track.balls.values()) > 2 else False


def _agrees(track: Track, result: Result) -> bool:
    for name, trail in track.balls.items():
        seen, simulated = (
            np.hypot(*(rows[:, 1:3] - rows[0, 1:3]).T).max()
            for rows in (trail.steady(), result.segments[name])
        )
        if (seen > UNDER_WAY and trail.moves() and not simulated) or (
            simulated > UNDER_WAY and not trail.moves()
        ):
            return False
    ends = max(trail.t[-1] for trail in track.balls.values())
    lost = {name for name, trail in track.balls.items() if trail.t[-1] < ends}
    return track.pocketed <= set(result.pocketed) <= track.pocketed | lost


def _ranges(found: Estimate, first: str | None) -> Floats:
    """A row each for the offset, side, follow and the logarithm of the speed: its value, low and high."""

    def figures(terms: Floats) -> Floats:
        tried = found.model.shot(terms)
        assert tried.stroke is not None
        met, stroke = thickness(tried), tried.stroke
        offset = met.offset if met and met.ball == first else np.nan
        return np.array([offset, stroke.side, stroke.follow, np.log(stroke.speed)])

    values, high = figures(found.terms), found.model.bounds[1]
    nudges = np.where(found.terms + 1e-7 < high, 1e-7, -1e-8)
    slopes = np.array([figures(found.terms + nudge) - values for nudge in np.diag(nudges)]) / nudges[:, None]
    by_slopes = np.einsum("if,ij,jf->f", slopes, found.covariance, slopes)
    if abs(values[1]) < FADED_SIDE:
        by_slopes[1] = min(by_slopes[1], FADED_SIDE**2)
    by_probes = np.array([(figures(terms) - values) / worse for terms, worse in found.probes])
    by_rivals = np.array([figures(terms) - values for terms in found.rivals])
    ends = []
    for way in (-1, 1):
        deviations = np.fmax(np.sqrt(by_slopes), np.fmax.reduce(way * by_probes))
        parts = (
            DEVIATIONS * deviations,
            (way * by_rivals).max(axis=0),
            found.walk * REACH_BY_WALK,
            LEAST_REACH,
        )
        ends.append(values + way * np.linalg.norm(parts, axis=0))
    return np.column_stack([values, *ends])


def _played(found: Estimate, position: Shot) -> Played:
    """Table lengths are those of `position`, which has the constants that the player knows."""
    first = cut.ball if (cut := thickness(found.model.shot(found.terms))) else None
    ranges = _ranges(found, first)
    ranges[1:3] = ranges[1:3].clip(-MAX_TIPS, MAX_TIPS)
    offset, side, follow, pace = (
        row if row[2] - row[1] < widest else None for row, widest in zip(ranges, WIDEST, strict=True)
    )
    speed = None if pace is None else np.minimum(np.exp(pace), MAX_SPEED)
    share, passes = None, None
    if offset is not None:
        away = np.copysign(1, offset[0]) * offset
        share = np.clip(1 - np.array([away[0], away.max(), away.min()]), 0, 1)
        passes = None if away.min() < 0 else ("left" if offset[0] > 0 else "right")
    return Played(
        first=first,
        thickness=_figure(share),
        passes=passes,
        side=_figure(side),
        follow=_figure(follow),
        speed=_figure(speed),
        lengths=_figure(
            None if speed is None or position.geometry.pockets else np.interp(speed, *speed_scale(position))
        ),
    )


def _figure(numbers: Floats | None) -> Figure | None:
    return (
        None
        if numbers is None
        else Figure(**dict(zip(Figure.model_fields, numbers.round(3).tolist(), strict=True)))
    )
