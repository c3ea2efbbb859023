"""With its constants, the engine gives the results of pooltool 0.6.0."""

import json
from math import dist

import pytest

from cuehall import Shot, simulate
from cuehall.physics.collision import collide
from cuehall.physics.cushion import rebound
from cuehall.physics.state import Ball
from cuehall.shots.kernel_input import table_record
from cuehall.tables.constants import physics_for
from tests.reference import reference_file

TABLE = table_record("carom", physics_for("carom", "pooltool"))
FIELDS = ("vx", "vy", "wx", "wy", "wz")
FACES = {"left": (1.0, 0.0), "right": (-1.0, 0.0), "bottom": (0.0, 1.0), "top": (0.0, -1.0)}


def cases(name):
    return [json.loads(line) for line in reference_file(f"pooltool/{name}.jsonl").read_text().splitlines()]


def ball_with(motion, x=0, y=0):
    return Ball.new(x=x, y=y, **dict(zip(FIELDS, motion["velocity"] + motion["spin"], strict=True)))


def assert_moves_as(ball, motion):
    assert [ball[field] for field in FIELDS] == pytest.approx(
        motion["velocity"] + motion["spin"], abs=1e-9, rel=0
    )


def test_cushion_impacts():
    for case in cases("cushion"):
        ball = ball_with(case["before"])
        rebound(TABLE, ball, *FACES[case["cushion"]])
        assert_moves_as(ball, case["after"])


def test_ball_impacts():
    for case in cases("ball_ball"):
        first, second = ball_with(case["before"][0]), ball_with(case["before"][1], *case["normal"])
        collide(TABLE, first, second)
        assert_moves_as(first, case["after"][0])
        assert_moves_as(second, case["after"][1])


def test_whole_shots():
    stable = [case for case in cases("shots") if case["stable"]]
    same = close = 0
    for case in stable:
        result = simulate(
            Shot(**{key: case[key] for key in ("balls", "cue_ball", "launch")}, physics="pooltool")
        )
        theirs = [{contact["ball"], contact["hit"]} for contact in case["contacts"]]
        same += [{contact.ball, contact.hit} for contact in result.contacts] == theirs
        close += all(dist(result.final[name], place) < 0.001 for name, place in case["final"].items())
    assert same >= 0.98 * len(stable)
    assert close >= 0.9 * len(stable)
