import json
import pickle
from math import dist, inf, nan

import numpy as np
import pytest

from cuehall import Cut, Launch, Physics, Shot, Size, Stroke, Track, simulate
from cuehall.tables.constants import physics_for
from tests.inputs import INPUTS

BALLS = {"white": [0.71, 0.8925], "yellow": [0.71, 0.71], "red": [2.13, 0.71]}
STROKE = {"aim": 353.1, "speed": 3.6, "side": 2.0, "follow": 1.0}
SHOT = {"balls": BALLS, "stroke": STROKE}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"table": "snooker"}, "table: should be 'carom', 'pool' or 'arcade'"),
        ({"colour": "blue"}, "colour: unknown key"),
        ({"size": {"length": 230}}, "size.length: should be less than or equal to 4"),
        ({"size": {"length": 1.2}}, "size: the width, 1.42 m, is more than the length"),
        ({"size": {"length": 2, "width": 1}}, "balls: red .* is off the table, which is 2 by 1 m"),
        ({"table": "arcade", "size": {}}, "size: the arcade table has a fixed size"),
        ({"balls": {"white": [1, 1]}, "opening": True}, "opening: the break must hit the red"),
        ({"table": "pool", "size": {"ball": 0.03}}, "size: the pool table's pockets need balls of"),
        ({"id": [1]}, "id: should be a string or a number"),
        ({"balls": {}}, "balls: should have at least 1 item, not 0"),
        ({"balls": {**BALLS, "red": [0.75, 0.71]}}, "balls: yellow and red overlap by 21.5 mm"),
        ({"balls": {"white": [0.029, 0.7]}}, r"balls: white at \(0.029, 0.7\) is in a cushion"),
        ({"balls": {"white": [710, 892]}}, "balls: white .* is off the table"),
        ({"balls": {"white": [nan, 0.7]}}, "balls.white.0: should be a finite number"),
        ({"balls": {"white": [1, 1, 0]}}, "balls.white: "),
        ({"balls": {"white": ["1", 1]}}, "balls.white.0: should be a valid number"),
        ({"balls": {**BALLS, "9": [1, 1]}}, "balls: the carom table has no ball '9'"),
        ({"balls": {"red": [1, 1]}}, "cue_ball: 'white' is not among the balls"),
        ({"table": "pool", "balls": {"cue": [0, 0]}}, "balls: cue .* is in a pocket"),
        ({"table": "pool", "balls": {"cue": [0.6, -0.02]}}, "balls: cue .* is off the table"),
        ({"stroke": {"aim": 0}}, "stroke.speed: missing"),
        ({"stroke": {**STROKE, "speed": 0}}, "stroke.speed: should be greater than 0"),
        ({"stroke": {**STROKE, "speed": 15.1}}, "stroke.speed: .* 15"),
        ({"stroke": {**STROKE, "speed": True}}, "stroke.speed: should be a valid number"),
        ({"stroke": {**STROKE, "aim": inf}}, "stroke.aim: should be a finite number"),
        ({"stroke": {**STROKE, "aim": 10**400}}, "stroke.aim: "),
        ({"stroke": {**STROKE, "side": 4, "follow": 4}}, "stroke: side and follow are 5.65.* tips"),
        ({"stroke": {**STROKE, "elevation": 81}}, "stroke.elevation: "),
        ({"launch": {"velocity": [1, 0]}}, "launch: a shot can have a stroke or a launch, not both"),
        ({"stroke": None, "launch": {"velocity": [12, 12]}}, "launch.velocity: is 16.9"),
        (
            {"stroke": None, "launch": {"velocity": [1, 0], "spin": [0, 0, 1001]}},
            "launch.spin: is 1001 rad/s",
        ),
        ({"physics": "real"}, 'physics: should be "pooltool" or an object'),
        ({"physics": {"gravity": 1}}, "physics.gravity: unknown key"),
        ({"physics": {"sliding_friction": 0}}, "physics.sliding_friction: "),
        (
            {"physics": {"cushion_restitution": 0.6, "cushion_frequency_ratio": 1.2}},
            "physics: cushion_restitution",
        ),
    ],
)
def test_a_bad_document_is_refused_by_field(change, reason):
    with pytest.raises(ValueError, match=f"^{reason}"):
        Shot.from_dict(SHOT | change)


@pytest.mark.parametrize("document", [None, 3, "shot", [SHOT]])
def test_a_shot_is_an_object(document):
    with pytest.raises(ValueError, match="a shot should be an object"):
        Shot.from_dict(document)


@pytest.mark.parametrize("physics", [None, "pooltool", {"sliding_friction": 0.25}])
def test_a_shot_survives_json_and_pickle(physics):
    shot = Shot.from_dict(SHOT | {"id": 7, "physics": physics})
    assert Shot.from_dict(json.loads(json.dumps(shot.to_dict()))) == shot == pickle.loads(pickle.dumps(shot))


def test_numpy_values_are_numbers():
    shot = Shot(balls={"white": np.array([1, 1])}, stroke=Stroke(aim=np.int64(3), speed=np.float32(2)))
    assert shot == Shot(balls={"white": (1, 1)}, stroke=Stroke(aim=3, speed=2))


def test_a_position_needs_a_stroke_only_to_be_simulated():
    position = Shot.from_dict({"balls": BALLS})
    with pytest.raises(ValueError, match=r"^stroke: missing"):
        simulate(position)
    assert position.with_stroke(Stroke(**STROKE)) == Shot.from_dict(SHOT)


def test_touching_balls_written_to_the_micrometre_are_accepted():
    assert Shot(balls={"white": (0.030749, 1), "red": (0.092248, 1)}).cue_ball == "white"


@pytest.mark.parametrize("table", ["carom", "pool", "arcade"])
def test_overrides_lie_over_the_tables_own_constants(table):
    own, changed = physics_for(table), physics_for(table, {"rolling_friction": 0.02})
    assert changed.to_dict() == own.to_dict() | {"rolling_friction": 0.02}
    assert {own, physics_for("carom", own.to_dict())} == {own}


@pytest.mark.parametrize("table", ["carom", "pool", "arcade"])
def test_an_object_overrides_only_what_it_was_given_as_a_dict_does(table):
    balls = {"white" if table == "carom" else "cue": (1, 0.5)}
    given = Shot(table=table, balls=balls, physics=Physics(ball_restitution=0.9))
    assert given == Shot(table=table, balls=balls, physics={"ball_restitution": 0.9})


def test_ones_own_carom_constants_lie_under_a_carom_shots_and_reach_no_other_table():
    own = {"sliding_friction": 0.3, "rolling_friction": 0.02}
    physics = Shot.from_dict(SHOT | {"physics": {"sliding_friction": 0.1}}, carom_physics=own).physics
    assert (physics.sliding_friction, physics.rolling_friction) == (0.1, 0.02)
    pool = Shot.from_dict({"table": "pool", "balls": {"cue": (1, 0.5)}}, carom_physics=own)
    assert pool.physics == physics_for("pool")


def failing(name):
    return json.loads((INPUTS / f"{name}.json").read_bytes())


@pytest.mark.parametrize("name", ["plays-into-touching-ball", "plays-into-touching-cushion"])
def test_the_reported_pushes_are_fouls(name):
    assert simulate(Shot.from_dict(failing(name))).verdict.foul == "push"


def test_decimal_commas_are_named():
    with pytest.raises(ValueError, match=r"^balls.white: a position is \[x, y\], with decimal points"):
        Shot.from_dict(failing("decimal-commas"))


def test_a_ball_typed_to_the_centimetre_is_eased_onto_its_cushion():
    assert Shot.from_dict(failing("rail-ball-typed-to-the-cm")).balls["red"] == (2.84 - 0.03075, 0.7)


@pytest.mark.parametrize(
    ("table", "balls"),
    [
        ("carom", {"white": (0.03, 0.03), "red": (0.091, 0.03), "yellow": (0.152, 0.03)}),
        ("pool", {"cue": (0.5, 0.028), "1": (0.5, 0.085)}),
    ],
)
def test_easing_parts_balls_from_cushions_and_each_other(table, balls):
    shot = Shot(table=table, balls=balls)
    assert shot.geometry.fault(shot.balls) is None
    assert max(map(dist, balls.values(), shot.balls.values())) < 0.002


@pytest.mark.parametrize(("table", "ball"), [("carom", "white"), ("pool", "cue")])
def test_a_shot_is_played_on_a_table_of_its_own_size(table, ball):
    size = {"length": 2.3, "width": 1.15, "ball": 0.05}
    shot = Shot(table=table, size=size, balls={ball: (0.5, 0.5)})
    assert (shot.geometry.length, shot.geometry.width, shot.geometry.radius) == (2.3, 1.15, 0.025)
    assert Shot.from_dict(shot.to_dict()) == shot
    for aim, place in ((0, (2.275, 0.5)), (90, (0.5, 1.125))):
        assert simulate(shot.with_stroke(Stroke(aim=aim, speed=3))).contacts[0].position == pytest.approx(
            place
        )


def test_the_pockets_follow_the_size_and_are_named():
    shot = Shot(table="pool", size={"length": 2, "width": 1}, balls={"cue": (1, 0.5)})
    shots = [shot.with_stroke(Stroke(aim=aim, speed=2)) for aim in (90, 206.2)]
    assert [simulate(each).contacts[-1].pocket for each in shots] == ["top_middle", "bottom_left"]


def test_a_list_of_shots_is_refused_in_words():
    with pytest.raises(TypeError, match="one Shot, not a list; for many, use simulate_many"):
        simulate([Shot(**SHOT)])


def test_bad_constants_are_named():
    with pytest.raises(ValueError, match=r"^physics\.ball_restitution: "):
        physics_for("carom", {"ball_restitution": 1.1})


def test_every_constant_plays_at_both_ends_of_its_range():
    for name, field in Physics.model_json_schema()["properties"].items():
        for value in (False, True) if field["type"] == "boolean" else (field["minimum"], field["maximum"]):
            physics = {"cushion_restitution": 0.9, "cushion_frequency_ratio": 1.8, name: value}
            assert Shot(balls=simulate(Shot(**SHOT, physics=physics)).final)


def test_constants_survive_being_stored_as_plain_numbers():
    for physics in (physics_for("carom"), physics_for("carom", "pooltool")):
        assert (
            physics_for("carom", {name: float(value) for name, value in physics.to_dict().items()}) == physics
        )


@pytest.mark.parametrize(
    ("model", "fields", "message"),
    [
        (Stroke, {"aim": 0, "speed": 0}, "speed: should be greater than 0"),
        (Shot, {"balls": BALLS, "stroke": {"aim": 0}}, "stroke.speed: missing"),
        (Launch, {"velocity": (16, 0)}, "velocity: is 16 m/s, but the limit is 15"),
        (Size, {"length": 254}, "length: should be less than or equal to 4"),
        (Physics, {"gravity": 9}, "gravity: unknown key"),
        (Cut, {"ball": "red", "side": "left"}, "thickness: missing"),
        (Track, {}, "balls: missing"),
    ],
)
def test_a_constructor_names_the_wrong_field_in_one_line(model, fields, message):
    with pytest.raises(ValueError, match=f"^{message}$") as raised:
        model(**fields)
    assert str(pickle.loads(pickle.dumps(raised.value))) == message
