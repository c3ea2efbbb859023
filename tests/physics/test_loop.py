"""Shots that break other simulators."""

from math import asin, degrees, dist
from random import Random

import numpy as np
import pytest

from benchmarks.soundness import (
    awkward_flaws,
    awkward_position,
    awkward_stroke,
    flaw,
    pressing_flaw,
    pressing_shot,
)
from cuehall import EventCapError, Shot, Stroke, simulate, simulate_many
from cuehall.physics.loop import place, run
from cuehall.physics.state import AT_FIRST_CONTACT, WHEN_SETTLED, World
from cuehall.physics.strike import strike as strike_ball
from cuehall.shots.kernel_input import setup_of, table_record
from cuehall.shots.shot import balls_of
from cuehall.tables.geometry import TABLES
from tests.physics.bench import CENTRE, LENGTH, WIDTH, R, hits, roll, strike


@pytest.mark.parametrize(
    ("at", "aim"), [((R, 0.7), 180), ((LENGTH - R, 0.7), 20), ((1, R), 250), ((1, WIDTH - R), 90)]
)
def test_a_frozen_ball_shot_into_its_cushion_stays_on_the_table(at, aim):
    result = roll(at, aim, 4)
    assert result.contacts[0].t == 0
    assert flaw(result) is None


def test_a_frozen_ball_driven_into_its_cushion_stays_on_the_table():
    result = strike({"white": (1, 0.5), "red": (1, R)}, 270, 6)
    assert [(contact.ball, contact.hit) for contact in result.contacts[:2]] == [
        ("white", "red"),
        ("red", "bottom"),
    ]
    assert flaw(result) is None


@pytest.mark.parametrize("physics", [None, "pooltool"])
def test_balls_rolling_along_one_line_meet_only_when_they_touch(physics):
    result = strike({"white": (0.77, 0.71), "red": (1.54, 0.71)}, 0, 3, follow=-4, physics=physics)
    for contact in (contact for contact in result.contacts if contact.hit == "red"):
        assert dist(*result.positions(contact.t).values()) == pytest.approx(2 * R, abs=1e-8)
    assert flaw(result) is None


def test_a_ball_straight_into_a_corner_meets_both_cushions():
    result = strike((0.5, 0.5), 225, 3)
    assert set(hits(result)[:2]) == {"left", "bottom"}
    assert result.reading.contacts[:2] == (0, 1)
    assert flaw(result) is None


def test_follow_that_presses_a_ball_against_a_frozen_ball_ends():
    spinning = {"velocity": (0, 0), "spin": (0, -400, 0)}
    result = simulate(Shot(balls={"white": (3 * R, 0.7), "red": (R, 0.7)}, launch=spinning))
    assert hits(result).count("red") > 20
    assert result.reading.path[0] == "red"
    assert flaw(result) is None


@pytest.mark.parametrize("speed", [2, 15])
def test_a_masse_that_hops_along_a_rail_ends(speed):
    result = strike((0.5, R), 0, speed, side=5, elevation=80)
    assert hits(result).count("bottom") > 10
    assert flaw(result) is None


def test_a_ball_runs_along_its_cushion_without_touching_it():
    assert hits(roll((2, R), 180, 1))[0] == "left"


def test_the_thinnest_graze_is_a_hit_and_a_hair_wider_is_not():
    balls, edge = {"white": (0.5, 0.7), "red": (2.5, 0.7)}, degrees(asin(2 * R / 2))
    assert hits(strike(balls, edge - 1e-6, 15))[0] == "red"
    assert hits(strike(balls, edge + 1e-6, 15))[0] == "right"


@pytest.mark.parametrize("speed", [5e-324, 1e-12, 1e-6])
def test_the_gentlest_stroke_on_a_lone_ball_goes_nowhere(speed):
    assert strike(CENTRE, 0, speed, side=3).final["white"] == pytest.approx(CENTRE)


@pytest.mark.parametrize("table", TABLES)
def test_awkward_shots_are_sound(table):
    assert [found for seed in range(300) for found in awkward_flaws(table, seed)] == []


def test_the_audit_notices_an_unsound_shot():
    result = strike({"white": (1, 0.7), "red": (1.5, 0.7)}, 0, 2)
    result.segments["red"][1, 7] += 500
    assert "energy" in flaw(result)
    result.segments["red"][1, 1] += 0.001
    assert "jumps" in flaw(result)


def pressed_row(count, **shot):
    radius = Shot(table="pool", balls={"cue": (0.3, 0.3)}, **shot).geometry.radius
    balls = {name: (0.3, radius * (2 * (count - n) - 1)) for n, name in enumerate(balls_of("pool")[:count])}
    return Shot(table="pool", balls=balls, launch={"velocity": (0, 0), "spin": (1000, 0, 0)}, **shot)


@pytest.mark.parametrize(
    "shot",
    [pressed_row(7), pressed_row(16), pressed_row(8, size={"length": 1, "width": 0.5, "ball": 0.0625})],
    ids=["seven", "sixteen", "wedged between two cushions"],
)
def test_the_utmost_spin_against_a_frozen_row_ends_with_the_row_in_place(shot):
    result = simulate(shot)
    assert len(result.impacts) > 15_000
    assert shot.geometry.fault(result.final) is None
    assert max(dist(result.final[name], place) for name, place in shot.balls.items()) < 0.01


def test_pressed_rows_and_clusters_are_sound():
    assert [pressing_flaw(pressing_shot(seed)) for seed in range(25)] == [None] * 25


def test_a_shot_that_cannot_end_is_an_error(monkeypatch):
    shot = Shot(
        balls={"white": (0.5, 0.7)}, stroke=Stroke(aim=180, speed=1), physics={"ball_restitution": 0.777}
    )
    endless = table_record.__wrapped__("carom", shot.physics)
    endless.length, endless.has_spin, endless.cushion_restitution = 1e30, False, 1e5
    monkeypatch.setattr("cuehall.shots.kernel_input.table_record", lambda *_: endless)
    with pytest.raises(EventCapError):
        simulate(shot)
    with pytest.raises(EventCapError, match="row 0"):
        simulate_many(shot, [[180, 1, 0, 0, 0]])


@pytest.mark.parametrize("name", TABLES)
def test_a_mirrored_shot_gives_the_mirrored_result(name):
    table, random = TABLES[name], Random(1)
    for _ in range(50):
        balls = {
            ball: (0.4 + 0.8 * n, random.uniform(0.2, 1.1)) for n, ball in enumerate(balls_of(table.name)[:3])
        }
        aim, speed, side = random.uniform(0, 360), random.uniform(1, 5), random.uniform(-3, 3)
        result = strike(balls, aim, speed, side, 1, table=name)
        flipped = {ball: (x, table.width - y) for ball, (x, y) in balls.items()}
        mirrored = strike(flipped, -aim, speed, -side, 1, table=name)
        assert mirrored.final == {
            b: pytest.approx((x, table.width - y), abs=1e-6) for b, (x, y) in result.final.items()
        }


def test_stopping_early_changes_nothing_up_to_the_stop():
    random = Random(2)
    judged, sighted = World.new(stop=WHEN_SETTLED), World.new(stop=AT_FIRST_CONTACT)
    for _ in range(300):
        position = awkward_position(random, "carom")
        stroke = awkward_stroke(random, position)
        result, setup = simulate(position.with_stroke(stroke)), setup_of(position)
        for world in (judged, sighted):
            place(world, setup.positions, setup.cue)
            strike_ball(setup.table, world, *np.array(list(stroke.model_dump().values())))
            assert run(setup.table, world)
        tally = judged["tally"]
        assert (tally["second"] >= 0, tally["cushions"]) == (
            result.reading.second_ball is not None,
            result.verdict.cushions,
        ) or result.verdict.foul
        assert bool(tally["fault"]) == bool(result.verdict.foul)
        if result.contacts:
            assert (sighted.t, setup.name_of(sighted["tally"]["last"])) == (
                result.contacts[0].t,
                hits(result)[0],
            )
