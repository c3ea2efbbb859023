import pytest

from cuehall.ai.aids.hint import hint
from cuehall.ai.aids.margin import margin_of, remedy_for
from cuehall.ai.solve import chance, solve
from cuehall.aiming.changes import Aim, Nudge
from cuehall.aiming.changes import changed as aim_after
from cuehall.aiming.thickness import AimSolver, Cut, aim_for, thickness
from cuehall.shots.shot import Shot, Stroke
from cuehall.shots.simulate import simulate
from tests.ai.positions import BREAK, OPEN


@pytest.fixture(scope="module")
def ball_first():
    return BREAK.with_stroke(solve(BREAK, 1, 0.1, opening=True, error="reference")[0].stroke)


@pytest.fixture(scope="module")
def bank():
    return OPEN.with_stroke(
        next(o for o in solve(OPEN, 10, 0.1, error="reference") if o.path[0] not in OPEN.balls).stroke
    )


def scores(shot):
    return simulate(shot).verdict.scores


def changed(shot, **changes):
    return shot.with_stroke(Stroke(**{**shot.stroke.model_dump(), **changes}))


def cells(shot, margin):
    for side, aims, verdicts in zip(margin.sides, margin.aims, margin.scores, strict=True):
        for column, aim, verdict in zip(margin.columns, aims, verdicts, strict=True):
            if aim is None:
                assert not verdict
            else:
                yield column, changed(shot, aim=aim, side=side), verdict


def test_each_cell_has_its_column_s_thickness_and_the_engine_s_verdict(ball_first):
    margin = margin_of(ball_first)
    assert (margin.aims[8][12], margin.sides[8]) == (ball_first.stroke.aim, ball_first.stroke.side)
    found = list(cells(ball_first, margin))
    assert {verdict for _, _, verdict in found} == {True, False}
    for column, shot, verdict in found:
        assert column.cut.is_like(thickness(shot))
        assert verdict == scores(shot)


def test_off_a_ball_the_columns_are_turns_of_the_aim(bank):
    margin = margin_of(bank)
    assert (margin.columns[0].turn, margin.columns[-1].turn, margin.scores[8][12]) == (3, -3, True)
    for column, shot, verdict in cells(bank, margin):
        assert shot.stroke.aim == pytest.approx(bank.stroke.aim + column.turn)
        assert verdict == scores(shot)


def test_cells_beyond_the_ring_or_off_the_ball_cannot_be_played():
    shot = BREAK.with_stroke(Stroke(aim=353, speed=3, side=4.5))
    margin = margin_of(shot.with_stroke(aim_for(shot, Cut(ball="red", thickness=0.05, side="right"))))
    assert [aim is not None for aim in margin.aims[8]] == [False] * 10 + [True] * 15
    assert [row[12] is not None for row in margin.aims] == [False] * 6 + [True] * 11


@pytest.mark.parametrize("way", [1, -1])
def test_a_stroke_one_point_outside_the_margin_is_told_to_come_back(ball_first, way):
    cut, shot = thickness(ball_first), ball_first
    while scores(shot):
        cut = cut.model_copy(update={"thickness": cut.thickness + 0.01 * way})
        shot = shot.with_stroke(aim_for(shot, cut))
    remedy = remedy_for(shot)
    assert (remedy.change, remedy.amount) == ("thinner" if way > 0 else "thicker", 1)
    assert scores(shot.with_stroke(remedy.stroke))
    assert thickness(shot.with_stroke(remedy.stroke)).thickness == pytest.approx(
        cut.thickness - 0.01 * way, abs=1e-4
    )


def test_a_bank_that_just_misses_is_told_to_turn(bank):
    shot = bank
    while scores(shot):
        shot = changed(shot, aim=shot.stroke.aim + 0.1)
    assert (remedy_for(shot).change, remedy_for(shot).amount) == ("aim_right", 0.1)


def test_a_remedy_keeps_the_way_and_is_no_fluke(ball_first):
    misses = [changed(ball_first, aim=ball_first.stroke.aim + turn / 10) for turn in range(-30, 30)]
    mended = [(miss, remedy) for miss in misses if (remedy := remedy_for(miss))]
    assert len(mended) > 3
    for miss, remedy in mended:
        shot = miss.with_stroke(remedy.stroke)
        # Within three steps of 0.1°, 0.1 tip or 2% of power, it is the way that the player meant.
        slight = remedy.amount <= (6 if remedy.change in ("harder", "softer") else 0.3)
        assert slight or simulate(shot).reading.path[:2] == simulate(miss).reading.path[:2]
        assert (scores(shot), simulate(shot).kiss) == (True, None)
        assert chance(shot, 0.6) >= (0.01 if remedy.amount <= 6 else 0.05)


@pytest.mark.parametrize(
    "diamonds",
    [
        {"white": (6.5, 1.5), "yellow": (2, 1.5), "red": (1, 3.5)},
        {"white": (6, 0.5), "yellow": (2.5, 1.5), "red": (4, 0.5)},
        {"white": (1, 3), "yellow": (4, 2), "red": (7, 2.5)},
    ],
)
def test_a_hinted_way_that_is_missed_by_one_arrow_key_has_a_small_remedy(diamonds):
    position = Shot(balls={ball: (0.355 * x, 0.355 * y) for ball, (x, y) in diamonds.items()})
    for way in hint(position, 0.5).ways:
        for arrow in 1, -1:
            aim = Aim(stroke=way.stroke)
            while scores(position.with_stroke(aim.stroke)):
                aim = aim_after(AimSolver(position), aim, Nudge(way=arrow, degrees=0.25))
            remedy = remedy_for(position.with_stroke(aim.stroke))
            mended = simulate(position.with_stroke(remedy.stroke))
            assert mended.verdict.scores
            assert mended.reading.path[:2] == simulate(position.with_stroke(way.stroke)).reading.path[:2]
            assert remedy.amount <= 6


def test_a_point_and_a_wide_miss_get_no_remedy(bank):
    assert remedy_for(bank) is None
    assert remedy_for(OPEN.with_stroke(Stroke(aim=90, speed=0.8))) is None
