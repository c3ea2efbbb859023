"""What a player of a given average should play."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

import numpy as np

from cuehall.ai.coach.choice import Choice
from cuehall.ai.coach.leave import ahead_of
from cuehall.ai.coach.player import Player
from cuehall.ai.coach.ranking import Line, ranked
from cuehall.ai.coach.survey import survey
from cuehall.ai.forgiving.error import StrokeError
from cuehall.ai.trials import Trials
from cuehall.messages import Message
from cuehall.physics.structs import Floats

SURVEY, EACH_WAY = 0.5, 0.13
"""Shares of the budget, which is for three ways. What is left goes on describing them."""
OFFERED = 3
HOPELESS = 0.05
"""A way with less chance than this is left out, unless it is the best that there is."""
CLEAR_GAIN, CLEAR_WORTH = 0.04, 0.02
"""A less likely way leads only if it changes a next shot's chance by so much, and gains so many points."""
_RIVAL = 0.75
"""No leave makes up for less than this share of the best chance."""
_WIDER = 1.8


class Lead(Message):
    """What a stroke gains over a rival: the likeliest way, or the stroke that it is a version of."""

    reason: Literal["position", "defence", "bank", "run", "position_version", "safe_version"]
    figure: float
    rival_figure: float
    """The next shot's chance, the opponent's after a miss, the points for it, or the expected run."""
    rival_chance: float


class Advice(NamedTuple):
    stroke: Floats
    chance: float
    kiss: float
    bank: float
    """The chance of a point that meets a cushion first."""
    lead: Lead | None = None

    @classmethod
    def of(cls, trials: Trials, stroke: Floats, shooter: Player | StrokeError) -> "Advice":
        [stats] = shooter.tries(trials, stroke[None])
        chance, kiss, bank = (float(stats[each] / stats["tries"]) for each in ("points", "kisses", "banks"))
        return cls(stroke, chance, kiss, bank)


def lines_of(trials: Trials, budget: int, seed: int) -> list[Line]:
    """As a player would rank them. Where no usual stroke scores without a kiss, it looks at unusual ones."""
    random, count = np.random.default_rng(seed), round(SURVEY * budget)
    bank_points = trials.options.bank_points
    lines = ranked(trials, survey(trials, count, random), bank_points)
    if not lines or lines[0].needs_kiss:
        lines = ranked(trials, survey(trials, 4 * count, random, _WIDER), bank_points) or lines
    return lines or ranked(trials, survey(trials, 12 * count, random, _WIDER), bank_points)


def choice_for(trials: Trials, line: Line, player: Player, budget: int, seed: int) -> Choice:
    """A line has its own seed, so its stroke is the same whichever others are asked for."""
    random = np.random.default_rng([seed, line.key % 2**32])
    return Choice(trials, line, player, round(EACH_WAY * budget), random)


def advised(trials: Trials, player: Player, budget: int, seed: int = 0) -> Iterator[Advice]:
    """The three ways that a player would see, the best for this one first, and then the others.

    Each of the others is worked out when it is asked for.
    """
    seen: list[Advice] = []

    def hopeful() -> Iterator[Advice]:
        for line in lines_of(trials, budget, seed):
            seen.append(Advice.of(trials, choice_for(trials, line, player, budget, seed).rounded(), player))
            if seen[-1].chance >= HOPELESS:
                yield seen[-1]

    ways = hopeful()
    offered = [*islice(ways, OFFERED)] or sorted(seen, key=lambda each: -each.chance)[:1]
    if offered:
        yield from _best_first(trials, player, sorted(offered, key=lambda each: -each.chance))
    yield from ways


def _best_first(trials: Trials, player: Player, ways: Sequence[Advice]) -> list[Advice]:
    """The ways are the likeliest first."""
    likeliest, extra = ways[0], trials.options.bank_points - 1
    rivals = [way for way in ways if way.chance + extra * way.bank >= _RIVAL * likeliest.chance]
    # A finish is not followed by shots of its own kind.
    if len(rivals) == 1 or trials.play is not trials.discipline.play:
        return [*ways]
    average = trials.discipline.checked_average(player.average)
    ahead = ahead_of(trials, np.array([way.stroke for way in rivals]), player, average)
    chances, banks = np.array([(way.chance, way.bank) for way in rivals]).T
    worth = ahead._replace(chance=chances).worth(average) + extra * banks
    row = int(np.argmax(worth))
    best, own, other = rivals[row], ahead.own, ahead.other
    position, defence, points = own[row] - own[0], other[0] - other[row], 1 + extra * (banks > chances / 2)
    gains = [
        (extra * (banks[row] - banks[0]), points[row] > points[0], "bank", points),
        ((1 + average) * best.chance * position, position >= CLEAR_GAIN, "position", own),
        ((1 + average) * (1 - best.chance) * defence, defence >= CLEAR_GAIN, "defence", other),
    ]
    clear = [gain for gain in gains if gain[1]]
    if not clear or worth[row] - worth[0] < CLEAR_WORTH:
        return [*ways]
    *_, reason, figures = max(clear, key=lambda gain: gain[0])
    lead = Lead(reason=reason, figure=figures[row], rival_figure=figures[0], rival_chance=likeliest.chance)
    return [best._replace(lead=lead), *(way for way in ways if way is not best)]
