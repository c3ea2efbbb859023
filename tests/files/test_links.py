import base64
import json
import zlib

import numpy as np
import pytest

from cuehall.files.links import open_file, open_link, shot_as_file, shot_as_link
from cuehall.game.refusal import ImpossibleError
from cuehall.shots.shot import Shot, Stroke
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import physics_for
from tests.match.playing import Playing, break_position

HALLS = physics_for("carom", {"rolling_friction": 0.02})
BALLS = {"white": [0.71, 0.8925], "yellow": [0.71, 0.71], "red": [2.13, 0.71]}
DOCUMENT = {"balls": BALLS, "stroke": {"aim": 353.1, "speed": 3.6, "side": 2.0, "follow": 1.0}}
LINK = shot_as_link(Shot.from_dict(DOCUMENT | {"opening": True}))


def file_of(**changes):
    return json.dumps(DOCUMENT | changes, indent=1).encode()


def link_of(content):
    return "1." + base64.urlsafe_b64encode(zlib.compress(content)).decode()


def on_a_table(opening):
    game = Playing(mode="practice")
    game.do(opening.shot)
    return game.match.shot(opening.shot.stroke)


def test_a_link_and_a_file_give_back_the_very_shot_in_any_hall():
    random = np.random.default_rng(0)
    for _ in range(50):
        places = random.uniform(0.1, 0.8, (3, 2)) + np.array([[0, 0], [0.9, 0.5], [1.8, 0]])
        numbers = random.uniform((0, 0.8, -3, -3, 0), (360, 8, 3, 3, 80)).tolist()
        stroke = Stroke(**dict(zip(Stroke.model_fields, numbers, strict=True)))
        balls = dict(zip(BALLS, places.tolist(), strict=True))
        shot = Shot(game="three_cushion", balls=balls, cue_ball="yellow", stroke=stroke)
        link, file = shot_as_link(shot), shot_as_file(shot)
        assert on_a_table(open_link(link, HALLS)) == on_a_table(open_file(file.encode(), HALLS)) == shot
        assert Shot.from_dict(json.loads(file)) == shot
        assert len(link) <= 260


def test_a_shot_keeps_its_size_and_one_that_names_no_table_goes_on_the_players():
    size = {"length": 2.3, "width": 1.15, "ball": 0.06}
    small = Shot.from_dict(DOCUMENT | {"game": "three_cushion", "size": size})
    assert on_a_table(open_link(shot_as_link(small), HALLS)) == small
    game = Playing(mode="practice", own_table={"size": small.size, "physics": HALLS})
    game.do(open_file(file_of(), physics_for("carom")).shot)
    assert game.match.physics == HALLS
    assert game.view.position.balls["red"] == pytest.approx((1.725, 0.575))


def test_a_link_of_version_1_opens_for_ever():
    shot = open_link("1.ePmmYtVeG8AUZmxqrGeIlMbMYGnMCDmNGY6msSGexnSUUAs6AEF3zsE", HALLS).shot
    assert shot.position == break_position("white")
    assert shot.stroke == Stroke(aim=353.1, speed=3.6, side=2, follow=1)
    pinned = {
        "sliding_friction": 0.201,
        "rolling_friction": 0.00379,
        "rolling_friction_growth": 0.0027,
        "spin_deceleration": 3.4,
        "ball_restitution": 0.935,
        "ball_friction_fast": 0.072,
        "ball_friction_slow": 0.04,
        "ball_friction_decay": 1.088,
        "cushion_restitution": 0.889,
        "cushion_restitution_fade": 0.02,
        "cushion_friction": 0.2,
        "cushion_frequency_ratio": 1.98,
        "cushion_tilt": 11.73,
        "slate_holds": True,
        "squirt_mass_ratio": 31.8,
        "squirt_spin_share": 1.0,
    }
    assert shot.physics.items() >= pinned.items()


def test_a_link_keeps_the_breaks_rule_and_survives_a_full_stop():
    assert open_link(LINK + ".", HALLS).shot.position.opening


def test_a_file_keeps_the_breaks_rule():
    saved = shot_as_file(Shot.from_dict(DOCUMENT | {"opening": True}))
    assert open_file(saved.encode(), HALLS).shot.position.opening


def test_no_cut_or_slip_of_a_link_opens_as_another_shot():
    whole = open_link(LINK, HALLS)
    cut = [LINK[:end] for end in range(len(LINK))]
    mistyped = [LINK[:at] + wrong + LINK[at + 1 :] for at in range(2, len(LINK)) for wrong in "Az_é%"]
    refused = 0
    for link in cut + mistyped:
        try:
            assert open_link(link, HALLS) == whole
        except ImpossibleError as error:
            refused += "damaged" in str(error)
    assert refused > 0.95 * len(cut + mistyped)


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("1." + "A" * 2000, "too long"),
        ("2" + LINK[1:], "newer"),
        (link_of(b" " * 1_000_000), "damaged"),
        (link_of(b"[" * 30_000), "damaged"),
        (link_of(b"[1]"), "damaged"),
        (link_of(file_of(balls=BALLS | {"red": [0.72, 0.71]})), "yellow and red overlap"),
    ],
)
def test_a_bad_link_is_refused_in_words(link, reason):
    with pytest.raises(ImpossibleError, match=reason):
        open_link(link, HALLS)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_opens_however_it_was_saved(encoding):
    saved = ("\n" + file_of().decode() + "\n\n").replace("\n", "\r\n").encode(encoding)
    assert open_file(saved, HALLS) == open_file(file_of(), HALLS)


def test_constants_that_a_file_leaves_out_are_the_halls():
    def physics(**changes):
        return on_a_table(open_file(file_of(**changes), HALLS)).physics

    assert physics(physics={"sliding_friction": 0.3}) == HALLS.model_copy(update={"sliding_friction": 0.3})
    assert physics(physics="pooltool") == physics_for("carom", "pooltool")


@pytest.mark.parametrize(
    ("content", "reason", "detail"),
    [
        (b"", "file_without_shot", "contains no shot"),
        (b"[]", "file_without_shot", "contains no shot"),
        (b"\x89PNG\r\n\x1a\n\0\0", "file_without_shot", "contains no shot"),
        (file_of()[:-20], "file_damaged", "Line 1: not valid JSON"),
        (b"[" + file_of(), "file_damaged", "never closed"),
        (file_of() + b" " * 32_000, "file_too_large", "32 kB"),
        (file_of(colour="blue"), "shot_malformed", "colour: unknown key"),
        (file_of(physics=7), "shot_physics_impossible", "physics"),
        (file_of(balls={"white": [5, 5]}), "shot_balls_misplaced", "off the table"),
        (file_of(stroke={"aim": float("nan"), "speed": 1}), "shot_stroke_impossible", "stroke.aim"),
        (file_of(cue_ball="red"), "shot_with_red", "white or the yellow"),
        (file_of(table="pool", balls={"cue": [1, 1]}), "shot_for_other_game", "pool table"),
    ],
)
def test_a_bad_file_is_refused_with_its_reason(content, reason, detail):
    with pytest.raises(ImpossibleError, match=detail) as refused:
        open_file(content, HALLS)
    assert refused.value.reason == reason


@pytest.mark.parametrize(
    ("content", "note", "speed"),
    [
        (file_of() + b"\n" + file_of(stroke=None), "first_of_several", 3.6),
        (file_of(stroke={"aim": 0, "speed": 12}), "power_limited", 8),
        (file_of(stroke=None, launch={"velocity": [1, 1]}), "launch_dropped", None),
    ],
)
def test_what_the_game_cannot_play_is_made_to_fit_with_a_note(content, note, speed):
    opening = open_file(content, HALLS)
    stroke = on_a_table(opening).stroke
    assert (opening.notes, stroke and stroke.speed) == ([note], speed)


def test_balls_that_a_file_lacks_are_put_out_of_the_way():
    opening = open_file(file_of(balls={"white": [0.5, 0.5]}), physics_for("carom"))
    assert opening.notes == ["balls_added"]
    assert simulate(on_a_table(opening)).reading.first_ball is None
