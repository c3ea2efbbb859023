"""The systems here are laid out as pooltool 0.6 saves them. `benchmarks/conversion.py` uses its own files."""

import json
from math import dist
from types import SimpleNamespace

import msgpack
import numpy as np
import pytest

import cuehall
from cuehall.files.pooltool import AGREES
from tests.inputs import INPUTS

PARAMS = {"m": 0.21, "R": 0.03075, "u_s": 0.2, "u_r": 0.01, "u_sp_proportionality": 4 / 9, "g": 9.81}
PARAMS |= {"e_b": 0.95, "e_c": 0.85, "f_c": 0.15}
STILL = [0.0, 0.0, 0.0]


def ball(x, y, velocity=STILL, spin=STILL, **params):
    state = {"rvw": [[x, y, PARAMS["R"]], velocity, spin], "s": 0}
    return {"state": state, "history": {"states": []}, "params": PARAMS | params}


def system(length=2.84, table_type="billiard", balls=None, **cue):
    width, nose = length / 2, 0.037
    corners = [[0, 0, nose], [0, length, nose], [width, length, nose], [width, 0, nose]]
    linear = {name: {"p1": corners[i], "p2": corners[i - 3]} for i, name in enumerate(["3", "9", "12", "18"])}
    linear["18"] = {"p1": corners[0], "p2": corners[3]}
    specs = {"M": 0.567, "end_mass": 0.17 / 30}
    return {
        "cue": {"V0": 2, "phi": 90, "theta": 0, "a": 0, "b": 0, "cue_ball_id": "white", "specs": specs} | cue,
        "table": {"table_type": table_type, "cushion_segments": {"linear": linear}},
        "balls": balls or {"white": ball(0.3, 0.5), "yellow": ball(0.9, 0.6), "red": ball(0.32, 1.8)},
    }


def as_object(fields):
    """Parts are attributes, but the balls and segments are dictionaries."""
    if not isinstance(fields, dict):
        return fields
    converted = {key: as_object(value) for key, value in fields.items()}
    return converted if {"white", "3"} & fields.keys() else SimpleNamespace(**converted)


@pytest.fixture
def convert(tmp_path):
    def through_a_file(document):
        (path := tmp_path / "system.json").write_text(json.dumps(document))
        return cuehall.from_pooltool(path)

    return through_a_file


def test_the_frame_is_turned_and_the_side_changes_sign(convert):
    shot = convert(system(phi=120, a=0.28, b=-0.14))
    assert shot.balls["white"] == pytest.approx((0.5, 1.42 - 0.3))
    assert (shot.stroke.aim, shot.stroke.side, shot.stroke.follow) == pytest.approx((30, -2, -1))
    assert shot.size is None


def test_the_cues_speed_becomes_the_balls(convert):
    launch = cuehall.simulate(convert(system())).launch
    assert launch.velocity == pytest.approx((2 * 2 / (1 + 0.21 / 0.567), 0), abs=1e-9)


def test_the_size_and_constants_are_the_files(convert):
    shot = convert(system(length=2.1))
    assert (shot.geometry.length, shot.geometry.width) == (2.1, 1.05)
    assert shot.to_dict()["physics"]["cushion_friction"] == 0.15


def test_a_moving_cue_ball_is_a_launch(convert):
    balls = {"white": ball(0.3, 0.5, [0.5, 2, 0], [1, 2, 3]), "red": ball(0.9, 2)}
    shot = convert(system(balls=balls))
    assert (shot.stroke, shot.launch.velocity, shot.launch.spin) == (None, (2, -0.5), (2, -1, 3))


@pytest.mark.filterwarnings("ignore:a ball ends")
@pytest.mark.parametrize("played", [False, True])
def test_an_object_json_and_msgpack_give_one_shot(convert, tmp_path, played):
    def array(values):
        shape, data = np.shape(values), np.array(values, float).tobytes()
        return {b"nd": True, b"type": "<f8", b"kind": b"", b"shape": shape, b"data": data}

    packed = system()
    for each in packed["balls"].values():
        rvw = each["state"]["rvw"]
        each["state"]["rvw"] = array(rvw)
        each["history"] = [array([rvw]), array([0]), array([0])] if played else None
    (path := tmp_path / "SYSTEM.MSGPACK").write_bytes(msgpack.packb(packed))
    assert cuehall.from_pooltool(path) == cuehall.from_pooltool(as_object(system())) == convert(system())


def test_a_played_system_starts_where_it_started_and_warns_if_it_ended_elsewhere(convert):
    played, shot = system(), convert(system())
    final = cuehall.simulate(shot).final
    assert dist(final["white"], shot.balls["white"]) > 0.1
    for name, each in played["balls"].items():
        start, each["state"] = each["state"], ball(1.42 - final[name][1], final[name][0])["state"]
        each["history"]["states"] = [start, each["state"]]
    played["events"] = [{"event_type": "stick_ball", "agents": [{"initial": played["cue"]}]}]
    assert convert(played) == shot

    moved = played | {
        "balls": played["balls"] | {"red": played["balls"]["red"] | {"state": ball(1, 2)["state"]}}
    }
    assert convert(moved).balls["white"] == pytest.approx(final["white"])

    played["balls"]["red"]["state"]["rvw"][0][0] += 0.12
    with pytest.warns(UserWarning, match=r"12\.0 cm from where pooltool left it"):
        convert(played)


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ({"multisystem": []}, "MultiSystem"),
        ({"balls": {}}, "cue"),
        (system(table_type="snooker"), "should be billiard or pocket"),
        (system(cue_ball_id="cue"), "'cue' is not on the table"),
        (system(a=0.6, b=0.6), "from the centre"),
        (system(balls={"white": ball(0.3, 0.5), "red": ball(0.9, 2, u_s=0.3)}), "all balls to be alike"),
        (system(balls={"white": ball(0.3, 0.5), "red": ball(0.9, 2, [1, 0, 0])}), "red: is moving"),
    ],
)
def test_what_cannot_be_converted_is_named(convert, document, message):
    with pytest.raises(ValueError, match=f"system.json: .*{message}"):
        convert(document)


@pytest.mark.parametrize("name", ["a.json", "a.msgpack", "a.yaml"])
@pytest.mark.parametrize("content", [b"", b"\xc1{", b"[" * 100_000], ids=["empty", "garbled", "deep"])
def test_another_kind_of_file_gets_a_message(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ValueError, match=name):
        cuehall.from_pooltool(tmp_path / name)


@pytest.mark.parametrize("end_mass", [1e-6, 0])
def test_a_cue_without_squirt_converts(convert, end_mass):
    saved = json.loads((INPUTS / "pooltool-cue-without-squirt.json").read_bytes())
    saved["cue"]["specs"]["end_mass"] = end_mass
    final = cuehall.simulate(convert(saved)).final
    ends = {"white": (0.116, 1.370), "yellow": (2.442, 1.344), "red": (2.279, 1.271)}
    assert max(dist(final[name], ends[name]) for name in ends) < AGREES


def test_a_new_stroke_after_a_shot_starts_where_the_balls_stopped():
    shot = cuehall.from_pooltool(INPUTS / "pooltool-next-stroke-after-a-shot.msgpack")
    assert shot.balls["white"] == pytest.approx((2.051, 0.92), abs=0.001)
    assert shot.stroke.aim == 110
