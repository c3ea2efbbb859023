"""Worked cases from the UMB's world rules of carom billiards, chapter V."""

import numpy as np
import pytest

import cuehall
from cuehall.disciplines.straight_rail import STRAIGHT_RAIL
from cuehall.match.commands import MoveBall, Shoot
from tests.match.playing import Playing

# The zone by the origin has sides of 0.575 and 0.2875 m. A soft stroke to the left meets both balls.
IN_THE_CORNER = {"white": (0.36, 0.1), "yellow": (0.2, 0.062), "red": (0.2, 0.135)}
NUDGE = cuehall.Stroke(aim=180, speed=0.15)


def at_the_corner(zone, **terms):
    game = Playing(STRAIGHT_RAIL, **terms)
    game.place(**IN_THE_CORNER, zone=zone)
    return game


def test_it_has_its_own_table_and_opens_as_three_cushion_does():
    opening = cuehall.rack("straight_rail")
    assert opening.size == cuehall.Size(length=2.30, width=1.15, ball=0.0615)
    assert opening.balls == cuehall.rack("three_cushion", size=opening.size).balls
    assert Playing(STRAIGHT_RAIL).view.lines[0] == ((0.575, 0), (0, 0.2875))


def test_two_points_may_not_be_made_without_driving_a_ball_out():
    game = at_the_corner(None)
    calls = []
    for _ in range(3):
        played = game.do(Shoot(stroke=NUDGE))
        calls.append((played.outcome.kind, played.position.zone))
        game.place(played.position.cue_ball, **IN_THE_CORNER, zone=played.position.zone)
    assert calls[:2] == [("point", "entered"), ("point", "inside")]
    assert (calls[2][0], game.scores, game.match.side) == ("zone", [2, 0], 1)


def test_a_ball_that_is_driven_out_and_comes_back_has_entered_anew():
    inside = cuehall.Shot(game="straight_rail", balls=IN_THE_CORNER, zone="inside")
    strokes = np.random.default_rng(0).uniform([170, 0.3, -3, -3, 0], [190, 3, 3, 3, 0], (5000, 5))
    batch = cuehall.simulate_many(inside, strokes)
    back = (batch.final[:, 1:] / (0.575, 0.2875)).sum(axis=2).max(axis=1) < 1
    aim, speed, side, follow, _ = strokes[batch.scores & back][0].tolist()
    stroke = cuehall.Stroke(aim=aim, speed=speed, side=side, follow=follow)
    played = at_the_corner("inside").do(Shoot(stroke=stroke))
    assert (played.outcome.kind, played.position.zone) == ("point", "entered")


def test_a_call_does_not_pass_to_the_other_player():
    game = at_the_corner("inside")
    game.place(white=(0.1, 0.2), yellow=(0.2, 0.062), red=(0.1, 0.07), zone="inside")
    position = game.do(Shoot(stroke=cuehall.Stroke(aim=0, speed=0.1, elevation=30))).position
    assert game.match.side == 1
    assert position.zone != "inside"


@pytest.mark.parametrize(("red", "zone"), [((0.2875, 0.14375), "entered"), ((0.2885, 0.14375), None)])
def test_a_ball_on_the_line_is_in_the_zone(red, zone):
    game = at_the_corner(None, mode="practice")
    assert game.do(MoveBall(ball="red", to=red)).position.zone == zone


def test_touching_balls_go_back_to_the_opening_position():
    game = Playing(STRAIGHT_RAIL)
    # White rolls away, and leaves Yellow's ball against the red.
    game.place(white=(1.5, 0.6), yellow=(0.8, 0.6), red=(0.8615, 0.6))
    position = game.do(Shoot(stroke=cuehall.Stroke(aim=0, speed=0.1))).position
    assert position == STRAIGHT_RAIL.opening(game.match.table, 1)
    assert game.view.choices == ["switch_break_spot"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"balls": IN_THE_CORNER | {"red": (1, 1)}}, "zone: is inside, but the object balls are not in one"),
        ({"game": "one_cushion"}, "zone: does not apply to one-cushion"),
        ({"zone": "in"}, "zone: should be 'entered' or 'inside'"),
    ],
)
def test_a_call_that_cannot_be_is_refused(fields, message):
    with pytest.raises(ValueError, match=f"^{message}"):
        cuehall.Shot.from_dict({"game": "straight_rail", "balls": IN_THE_CORNER, "zone": "inside"} | fields)
