import pytest

from cuehall.ai.aids.margin import margin_of
from cuehall.ai.solve import solve
from cuehall.aiming.thickness import Cut, aim_for, thickness
from cuehall.shots.shot import Stroke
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
