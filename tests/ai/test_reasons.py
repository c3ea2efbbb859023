"""What a hint says about a way, played on the engine."""

from functools import cache
from math import cos, sin, tau

import numpy as np
import pytest

import cuehall
from cuehall import Cut, Shot
from cuehall.ai.aids.hint import hint
from cuehall.ai.aids.versions import versions_of
from cuehall.ai.coach.player import Player
from cuehall.ai.coach.ranking import Taste, weights_of
from cuehall.ai.coach.survey import survey
from cuehall.ai.strokes import rows_of
from cuehall.ai.trials import Trials, WayFilter
from cuehall.aiming.notation import speed_scale
from cuehall.carom.systems.numbering import SYSTEMS
from tests.ai.positions import OPEN

AVERAGE = 0.7
DEFENSIVE = [
    (0.6282880407244431, 0.36685593021138324),
    (0.9472445691001876, 0.6521628109207682),
    (0.2572851624507002, 1.0533366072545771),
]
"""Two ways are about as likely here, and a miss of one leaves the other side much more."""
SLIPS = {"thick": (0, -1), "aim_right": (0, -1), "soft": (1, -1), "left": (2, -1), "low": (3, -1)}
SLIPS |= {"thin": (0, 1), "aim_left": (0, 1), "hard": (1, 1), "right": (2, 1), "high": (3, 1)}
SLIPS |= {"thickness": (0, 0), "aim": (0, 0), "speed": (1, 0), "side": (2, 0), "follow": (3, 0)}
"""The error's column and its sign, or 0 for the larger half of both signs."""


@cache
def hints():
    places = cuehall.random_positions(16, seed=7).tolist()
    places.append(DEFENSIVE)
    shots = [Shot(balls=dict(zip(OPEN.balls, row, strict=True))) for row in places]
    shots += [Shot(game=game, balls=OPEN.balls) for game in ("one_cushion", "straight_rail")]
    return [(shot, hint(shot, AVERAGE).ways) for shot in shots]


def ways_with(trait, least):
    found = [(shot, way) for shot, ways in hints() for way in ways if trait(way)]
    assert len(found) >= least
    return found


def changed(shot, way, thickness=None, **parts):
    """As the controls change a stroke: the thickness stays unless another is asked for."""
    shot = shot.with_stroke(way.stroke.model_copy(update=parts))
    if way.cut is None:
        return shot
    cut = Cut(ball=way.cut.ball, side=way.cut.side, thickness=min(thickness or way.cut.thickness, 1))
    return shot.with_stroke(cuehall.aim_for(shot, cut) or shot.stroke)


def power(shot, lengths):
    return float(np.interp(lengths, *speed_scale(shot)[::-1]))


def attempts(shot, tries=1500):
    """The stroke, and random errors of the player's size."""
    trials, row = Trials(shot), rows_of(shot.stroke)
    spreads = Player.of(trials.discipline, AVERAGE).spreads(trials, row)
    return row, spreads * np.random.default_rng(1).standard_normal((tries, 4))


def played(shot, rows):
    return cuehall.simulate_many(shot, np.column_stack([Trials(shot).playable(rows), np.zeros(len(rows))]))


def test_the_stroke_that_a_card_describes_is_the_one_that_scores():
    for shot, way in ways_with(lambda way: True, 50):
        written = way.notation
        assert (2 * written.tips % 1, written.clock[1] % 30) == (0, 0)
        assert written.lengths < 1 or 2 * written.lengths % 1 == 0
        turn = tau * (written.clock[0] + written.clock[1] / 60) / 12
        side, follow = written.tips * sin(turn), written.tips * cos(turn)
        share = written.thickness and written.thickness.named_share
        again = changed(shot, way, share, speed=power(shot, written.named_lengths), side=side, follow=follow)
        assert rows_of(again.stroke) == pytest.approx(rows_of(way.stroke), abs=0.02)


def test_the_likeliest_way_is_first_unless_the_card_gives_the_figures():
    for _, (first, *others) in hints():
        best = max(round(way.chance, 2) for way in (first, *others))
        if first.lead is None:
            assert round(first.chance, 2) == best
            continue
        assert round(first.lead.rival_chance, 2) == best
        assert (first.lead.figure < first.lead.rival_figure) == (first.lead.reason == "defence")
    assert ways_with(lambda way: way.lead, 1)


def test_more_ways_leaves_out_the_hopeless():
    for only in (None, WayFilter(family="bank")):
        assert min(way.chance for way in hint(OPEN, 0.4, top=20, only=only).ways) >= 0.05


@pytest.mark.parametrize("part", ["thickness", "speed", "side", "follow"])
def test_every_stroke_in_a_span_scores(part):
    for shot, way in ways_with(lambda way: way.why.span and way.why.span.part == part, 2):
        span = way.why.span
        for value in (span.least, (span.least + span.most) / 2, span.most):
            other = changed(shot, way, **{part: power(shot, value) if part == "speed" else value})
            assert cuehall.simulate(other).verdict.scores


def test_an_error_in_the_part_that_matters_most_misses_most():
    for shot, way in ways_with(lambda way: way.why.matters_least, 30)[::2]:
        row, errors = attempts(shot.with_stroke(way.stroke), 600)
        parts = ["thickness" if way.cut else "aim", "speed", "side", "follow"]
        misses = {p: 1 - played(shot, row + errors * np.eye(4)[n]).scores.mean() for n, p in enumerate(parts)}
        assert misses[way.why.matters_most] > max(misses.values()) - 0.08
        assert misses[way.why.matters_least] < min(misses.values()) + 0.08


def test_a_big_ball_is_by_a_cushion_and_is_met_off_it_too():
    for shot, way in ways_with(lambda way: way.why.big_ball, 5):
        big, (row, errors) = way.why.big_ball, attempts(shot.with_stroke(way.stroke))
        x, y = shot.balls[big.ball]
        near, far = sorted([min(x, shot.geometry.length - x), min(y, shot.geometry.width - y)])
        assert big.ball == way.path[-1]
        assert far <= 0.3 if big.where == "corner" else near <= 0.15
        batch = played(shot, row + errors)
        assert np.bincount(batch.cushions[batch.scores]).max() < 0.92 * batch.scores.sum()


def test_a_big_ball_is_given_as_the_reason_for_a_span_only_if_the_span_uses_it():
    for shot, way in ways_with(lambda way: way.why.big_ball and way.why.span, 2):
        span, cushions = way.why.span, set()
        for value in np.linspace(span.least, span.most, 49).tolist():
            other = changed(shot, way, **{span.part: power(shot, value) if span.part == "speed" else value})
            cushions.add(cuehall.simulate(other).verdict.cushions)
        assert len(cushions) > 1


def test_a_gathering_card_blames_the_part_that_matters_most():
    parts = {"thin": ["thickness"], "thick": ["thickness"], "soft": ["speed"], "hard": ["speed"]}
    parts |= {"tip": ["side", "follow"], "aim": ["aim"]}
    for _, way in ways_with(lambda way: way.fault in parts, 4):
        assert way.why.matters_most in parts[way.fault]


def test_most_kisses_come_with_the_error_that_is_named():
    errors = np.random.default_rng(1).standard_normal((1500, 4))
    for shot, way in ways_with(lambda way: way.why.kiss_cause in SLIPS, 5):
        (column, sign), trials = SLIPS[way.why.kiss_cause], Trials(shot)
        # A turn to the left makes a cut to the right thinner.
        sign *= -1 if column == 0 and way.cut and way.cut.side == "left" else 1
        guilty = sign * errors[:, column] > 0 if sign else abs(errors[:, column]) > 0.674
        player = Player.of(trials.discipline, AVERAGE)
        named, other = (player.tries(trials, rows_of(way.stroke), errors[rows]) for rows in (guilty, ~guilty))
        assert named["kisses"] > other["kisses"]


def test_a_system_s_sum_is_where_the_ball_arrives():
    for shot, way in ways_with(lambda way: way.system, 2):
        given = way.system
        read = getattr(cuehall.diamond_systems(shot.with_stroke(way.stroke)), given.system)
        assert given.arrival == SYSTEMS[given.system].formula(given.start, given.aim)
        assert (given.start, given.aim) == pytest.approx((read.start, read.aim), abs=0.5)
        assert given.arrival == pytest.approx(read.real, abs=3)


def room_after(shot, stroke, own):
    """The share of strokes that score from the leaves, by a survey of each and not by the network."""
    row, errors = attempts(shot.with_stroke(stroke), 300)
    batch, random = played(shot, row + errors), np.random.default_rng(0)
    leaves = batch.final[batch.scores == own][:30]
    trials = (Trials(shot).moved_to(places, "white" if own else "yellow") for places in leaves)
    return np.mean([np.log(0.01 + weights_of(t, survey(t, 600, random), Taste()).sum()) for t in trials])


def test_a_version_keeps_the_way_and_really_changes_the_next_shot():
    gains = {"position_version": [], "safe_version": []}
    for shot, (way, *_) in hints():
        for version in versions_of(shot.with_stroke(way.stroke), AVERAGE):
            lead, own = version.lead, version.lead.reason == "position_version"
            assert (version.family, version.first, lead.rival_chance) == (way.family, way.first, way.chance)
            assert (
                version.chance
                == cuehall.chance(shot.with_stroke(version.stroke), AVERAGE)
                >= 0.7 * way.chance
            )
            assert (lead.figure - lead.rival_figure) * (1 if own else -1) >= 0.05
            gains[lead.reason].append(
                room_after(shot, version.stroke, own) - room_after(shot, way.stroke, own)
            )
    assert np.mean(gains["position_version"]) > 0.1 > -0.1 > np.mean(gains["safe_version"])
