"""Each stroke of the course is played as a player would read it, and each stated change is tried."""

from collections import Counter
from math import cos, dist, sin, tau
from statistics import mean

import numpy as np
import pytest
from scipy.optimize import brentq

from cuehall import chance, simulate
from cuehall.ai.solve import family_played
from cuehall.aiming.notation import notation_of, speed_scale
from cuehall.aiming.thickness import AimSolver, Cut
from cuehall.carom.course.book import LESSONS, lessons_of
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.tables.diamonds import in_diamonds

SIGNS = {
    "thinner": ("hit", -1),
    "thicker": ("hit", 1),
    "nearer": ("hit", -1),
    "further": ("hit", 1),
    "less_side": ("side", -1),
    "more_side": ("side", 1),
    "lower": ("follow", -1),
    "higher": ("follow", 1),
    "softer": ("lengths", -1),
    "harder": ("lengths", 1),
}


def as_shown(shot):
    shown = notation_of(simulate(shot))
    angle = (shown.clock[0] + shown.clock[1] / 60) * tau / 12
    assert shown.speed_touch == 0
    assert not (shown.thickness and shown.thickness.touch)
    hit = shown.thickness.named_share if shown.thickness else shown.cushions[0].diamonds
    return {
        "hit": hit,
        "side": shown.tips * sin(angle),
        "follow": shown.tips * cos(angle),
        "lengths": shown.lengths,
    }


def played(lesson, shot, hit, side, follow, lengths):
    """The shot with a stroke that is made from these figures alone."""
    speeds, runs = speed_scale(shot)
    stroke = shot.stroke.model_copy(
        update={"speed": np.interp(lengths, runs, speeds), "side": side, "follow": follow}
    )
    solver = AimSolver(shot)
    if lesson.passes:
        cut = Cut(ball=lesson.route[0], thickness=min(max(hit, 0.01), 1), side=solver.cut(shot.stroke).side)
        return shot.with_stroke(solver.aimed(stroke, cut))

    def beyond(aim):
        end = solver.lead(stroke.model_copy(update={"aim": aim % 360})).line[-1]
        return in_diamonds(shot.geometry, end)[lesson.route[0] in ("left", "right")] - hit

    aims = np.array(sorted(stroke.aim + np.arange(-30, 30), key=lambda aim: abs(aim - stroke.aim)))
    start = next(aim for aim in aims if beyond(aim) * beyond(aim + 1) <= 0)
    return shot.with_stroke(stroke.model_copy(update={"aim": brentq(beyond, start, start + 1) % 360}))


def scores(shot):
    return simulate(shot).verdict.scores


@pytest.mark.parametrize("name", LESSONS)
def test_each_stroke_scores_as_shown_and_each_change_is_true(name):
    lesson = LESSONS[name]
    shots = [lesson.shot(step) for step in range(len(lesson.positions))]
    standard, reference = as_shown(shots[0]), shots[0].balls
    for shot in shots:
        shown = played(lesson, shot, **as_shown(shot))
        assert scores(shown)
        assert list(simulate(shown).reading.path[: len(lesson.route)]) == lesson.route
        assert family_played(shown) == lesson.family
    for (ball, by, figures), shot in zip(lesson.variations, shots[1:], strict=True):
        table, changes, changed = shot.geometry, lesson.changes(figures), as_shown(shot)
        moves = {each: dist(place, shot.balls[each]) for each, place in reference.items()}
        assert moves == pytest.approx(dict.fromkeys(reference, 0) | {ball: table.length / 16})
        axis, span = (0, table.length) if lesson.direction(ball, by).endswith("short") else (1, table.width)
        before, after = (
            min(balls[ball][axis], span - balls[ball][axis]) for balls in (reference, shot.balls)
        )
        assert (after < before) == lesson.direction(ball, by).startswith("to")

        assert scores(played(lesson, shot, **standard)) == (not changes)
        assert len(changes) <= 2
        start = 0 if lesson.passes else lesson.balls[shot.cue_ball][lesson.route[0] in ("left", "right")]
        sizes = [
            each | {"hit": abs(each["hit"] - start), "side": abs(each["side"])}
            for each in (standard, changed)
        ]
        for part, sign in map(SIGNS.get, changes):
            assert sign * (sizes[1][part] - sizes[0][part]) > 0.05
        parts = [SIGNS[change][0] for change in changes]
        if not {"side", "follow"} & set(parts):
            assert (changed["side"], changed["follow"]) == (standard["side"], standard["follow"])
        if parts:
            assert scores(played(lesson, shot, **standard | {part: changed[part] for part in parts}))


def test_three_cushion_has_three_levels_that_grow_harder():
    lessons = lessons_of("three_cushion")
    positions = Counter(lesson.level for lesson in lessons for _ in lesson.positions)
    assert (list(positions), positions.total() >= 120) == ([1, 2, 3], True)
    first, second, third = (
        mean(chance(lesson.shot(0), 0.6) for lesson in lessons if lesson.level == level)
        for level in positions
    )
    assert first > second > third


@pytest.mark.parametrize("game", [name for name, each in DISCIPLINES.items() if each.play.families])
def test_every_family_of_each_game_is_taught(game):
    assert {lesson.family for lesson in lessons_of(game)} == set(DISCIPLINES[game].play.families)
