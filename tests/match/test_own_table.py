from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cuehall.disciplines.position import Position
from cuehall.disciplines.spots import frozen_balls
from cuehall.game.refusal import ImpossibleError, NotAllowedError, NotNowError
from cuehall.match.commands import (
    ChangeTable,
    Choose,
    MirrorShot,
    MoveBall,
    ResetBalls,
    SetUp,
    Shoot,
    StartDrill,
    Undo,
)
from cuehall.shots.equipment import Equipment, resized
from cuehall.shots.mirror import mirrored, mirrored_stroke
from cuehall.shots.rack import rack, random_positions
from cuehall.shots.shot import Shot, Stroke
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import physics_for
from cuehall.tables.geometry import Size, geometry_of
from tests.match.playing import Playing, break_position

SMALL = Size(length=2.3, width=1.15, ball=0.057)
CLUB = Equipment(size=SMALL, physics=physics_for("carom", {"rolling_friction": 0.005}))
POSITION = Position(
    balls={"white": (0.355, 0.355), "yellow": (1.42, 1.065), "red": (2.485, 0.71)}, cue_ball="yellow"
)
STROKE = Stroke(aim=331.5, speed=3.4, side=2.2, follow=1, elevation=4)


def test_a_match_is_played_on_the_table_that_it_was_opened_for():
    game = Playing(own_table=CLUB)
    assert game.view.position.balls == rack("three_cushion", size=SMALL).balls
    assert (game.view.layout.length, game.view.own_table, game.view.other_constants) == (2.3, CLUB, False)
    assert game.do(Choose(type="switch_break_spot")).position.balls["white"] == pytest.approx(
        (0.575, 0.4272), abs=1e-4
    )
    shot = Shot(size=SMALL, physics=CLUB.physics, balls=game.view.position.balls, stroke=STROKE)
    assert game.do(Shoot(stroke=STROKE)).position.balls == simulate(shot).final


def test_touching_and_the_spots_follow_the_size():
    game = Playing(own_table=CLUB)
    game.place(white=(1, 1), yellow=(0.3, 0.3), red=(1.06, 1))
    assert game.view.frozen == []
    game.place(white=(1, 1), yellow=(0.3, 0.3), red=(1.057, 1))
    assert game.do(Choose(type="respot")).position.balls == {
        "white": (0.575, 0.575),
        "yellow": (0.3, 0.3),
        "red": (1.725, 0.575),
    }


def test_a_position_without_constants_is_carried_to_the_players_table():
    game = Playing(mode="practice", own_table=CLUB)
    game.do(SetUp(position=POSITION))
    assert game.view.position.balls["red"] == pytest.approx((7 * 2.3 / 8, 0.575))
    assert (game.view.position.cue_ball, game.view.size, game.match.physics) == (
        "yellow",
        SMALL,
        CLUB.physics,
    )
    assert game.do(MoveBall(ball="red", to=(2.8, 1.4))).position.balls["red"] == pytest.approx(
        (2.2715, 1.1215)
    )


def test_a_drill_keeps_its_own_table_until_the_balls_are_reset():
    game = Playing(mode="practice", own_table=CLUB)
    stroke = game.do(StartDrill(name="bank")).stroke
    assert (game.view.layout, game.view.other_constants) == (None, True)
    assert game.do(Shoot(stroke=stroke)).outcome.points
    game.do(ResetBalls())
    assert (game.view.size, game.match.physics, game.view.other_constants) == (SMALL, CLUB.physics, False)


def test_changing_the_table_in_practice_is_for_good():
    game = Playing(mode="practice")
    game.do(SetUp(position=POSITION))
    game.do(ChangeTable(own_table=CLUB))
    assert game.view.own_table == CLUB
    with pytest.raises(NotNowError):
        game.do(Undo())
    game.do(ChangeTable(own_table=None))
    assert (game.view.own_table, game.view.size, game.match.physics) == (None, None, physics_for("carom"))
    assert game.view.position.balls["red"] == pytest.approx(POSITION.balls["red"])


@pytest.mark.parametrize("mode", ["two_players", "versus_ai"])
def test_a_match_changes_its_table_only_before_the_first_shot(mode):
    game = Playing(mode=mode)
    game.do(ChangeTable(own_table=CLUB))
    assert game.view == Playing(mode=mode, own_table=CLUB).view
    game.play("point")
    with pytest.raises(NotAllowedError):
        game.do(ChangeTable(own_table=None))


@pytest.mark.parametrize(
    ("size", "cause"), [(SMALL, "off the table"), (Size(length=1.2), "more than the length")]
)
def test_a_position_must_fit_the_size_that_comes_with_it(size, cause):
    with pytest.raises(ImpossibleError, match=cause):
        Playing(mode="practice").do(SetUp(position=POSITION, size=size))


def test_what_touched_still_touches_at_another_size():
    balls = {"white": (1.0, 0.03075), "yellow": (2.84 - 0.03075, 1.42 - 0.03075), "red": (1.0615, 0.03075)}
    small = resized(Position(balls=balls, cue_ball="white"), None, SMALL)
    for position, size, corner in (
        (small, SMALL, (2.2715, 1.1215)),
        (resized(small, SMALL, None), None, balls["yellow"]),
    ):
        assert frozen_balls(geometry_of("carom", size), position) == ["red"]
        assert position.balls["yellow"] == pytest.approx(corner)
        assert position.balls["red"][1] == pytest.approx(geometry_of("carom", size).radius)


@given(st.integers(0, 10_000), st.floats(1, 4), st.floats(0.03, 0.08))
def test_any_position_fits_any_size(seed, length, ball):
    size = Size(length=length, width=length / 2, ball=ball)
    balls = dict(zip(POSITION.balls, random_positions(1, seed=seed)[0].tolist(), strict=True))
    for position in (
        resized(Position(balls=balls, cue_ball="white"), None, size),
        break_position("white", size),
    ):
        assert geometry_of("carom", size).fault(position.balls) is None


@pytest.mark.parametrize("flip", ["left_right", "top_bottom"])
def test_a_mirrored_shot_runs_as_the_mirror_image(flip):
    def played(position, stroke):
        final = simulate(Shot(size=SMALL, **position.model_dump(), stroke=stroke)).final
        return position.model_copy(update={"balls": final})

    position = resized(POSITION, None, SMALL)
    image = played(mirrored(position, flip, SMALL), mirrored_stroke(STROKE, flip))
    expected = mirrored(played(position, STROKE), flip, SMALL)
    assert max(dist(image.balls[name], expected.balls[name]) for name in image.balls) < 1e-6


def test_undoing_a_mirror_brings_the_stroke_back():
    game = Playing(mode="practice")
    game.do(SetUp(position=POSITION))
    game.do(MirrorShot(flip="top_bottom", stroke=STROKE))
    assert (game.view.stroke.aim, game.view.stroke.side) == (28.5, -2.2)
    assert game.view.position.balls["white"] == pytest.approx((0.355, 1.065))
    game.do(Undo())
    assert (game.view.position, game.view.stroke) == (POSITION, STROKE)
