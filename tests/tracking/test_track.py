import json
from copy import deepcopy
from math import cos, dist, radians, sin

import pytest

from cuehall import Shot, Stroke, Track, read_tracks
from tests.reference import reference_file
from tests.tracking.filming import changed, filmed, random_shot

BALLS = {"white": (0.71, 0.8925), "yellow": (0.71, 0.71), "red": (2.13, 0.71)}
TRACK = filmed(Shot(balls=BALLS, stroke=Stroke(aim=354.5, speed=3.6, side=2, follow=1)))


def scaled(factor):
    return changed(TRACK, x=lambda x: x * factor, y=lambda y: y * factor)


def with_white(**series):
    return {**TRACK, "balls": {**TRACK["balls"], "white": {**TRACK["balls"]["white"], **series}}}


def swapped():
    return {
        "balls": {name: {**trail, "x": trail["y"], "y": trail["x"]} for name, trail in TRACK["balls"].items()}
    }


WHITE = TRACK["balls"]["white"]
FAULTS = {
    "looks like millimetres": scaled(1000),
    "looks like centimetres": scaled(100),
    "looks like inches": scaled(1 / 0.0254),
    "check that the unit is metres": scaled(1 / 0.3048),
    "the table has another size": scaled(3.569 / 2.84),
    "no cushion, at x = 2.*another size": scaled(2.54 / 2.84),
    "no cushion.*unit is metres": scaled(1 / 2.84),
    "origin must be a corner": changed(TRACK, x=lambda x: x - 1.42, y=lambda y: y - 0.71),
    "x and y are swapped": swapped(),
    "must be seconds, not milliseconds": changed(TRACK, t=lambda t: t * 1000),
    "must be seconds, not milliseconds or frames": changed(TRACK, t=lambda t: t * 50),
    "m/s: the unit of t must be seconds": changed(TRACK, t=lambda t: t / 60),
    "balls.white: time runs backwards at sample 2": changed(TRACK, t=lambda t: -t),
    "time runs backwards at sample 9": with_white(t=[*WHITE["t"][:8], 0.1, *WHITE["t"][9:]]),
    "every sample has the same t": changed(TRACK, t=lambda t: 0.0),
    "balls.white: t, x and y must be equally long": with_white(x=WHITE["x"][1:]),
    r"balls.white.x.0: should be a finite number": with_white(x=[float("nan"), *WHITE["x"][1:]]),
    "balls.white.t: should have at most 20000 items, not 20001": with_white(t=[0.0] * 20_001),
    "cue: white needs at least 3 samples in motion": with_white(t=[0, 9], x=[1, 1], y=[1, 1]),
    "white and yellow overlap": with_white(y=[0.73, *WHITE["y"][1:]]),
    "cue: 'blue' is not among the balls": {**TRACK, "cue": "blue"},
    "no ball 'blue'": {"balls": {"white": WHITE, "blue": WHITE}},
    "ball: unknown key": {**TRACK, "ball": 1},
    "a track should be an object": [TRACK],
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_track_is_refused_with_its_cause(cause):
    with pytest.raises(ValueError, match=cause):
        Track.from_dict(FAULTS[cause])


@pytest.mark.parametrize("hole", [1, 6, 25])
def test_a_hole_that_hides_a_rebound_is_not_taken_for_a_smaller_table(hole):
    for seed in range(15):
        track = filmed(random_shot(seed))
        for trail in track["balls"].values():
            turn = trail["x"].index(max(trail["x"]))
            for values in trail.values():
                del values[max(turn - hole // 2, 1) : turn + hole - hole // 2]
        assert Track.from_dict(track).id == f"shot {seed}"


def test_a_fast_camera_s_noise_is_not_taken_for_a_rebound():
    for seed in range(20):
        track = filmed(random_shot(seed), spacing=0, frame=1 / 240, noise=0.002)
        assert Track.from_dict(track).id == f"shot {seed}"


def test_only_strays_and_repeated_frames_are_left_out():
    track = deepcopy(TRACK)
    white = track["balls"]["white"]
    white["x"][50] += 0.3
    white["y"][90:92] = -1.0, -1.0
    white["t"][71] = white["t"][70]
    kept = [t for index, t in enumerate(white["t"]) if index not in (50, 71, 90, 91)]
    assert Track.from_dict(track).balls["white"].steady()[:, 0].tolist() == kept


def test_frozen_balls_that_seem_to_overlap_are_eased_apart():
    track = deepcopy(TRACK)
    track["balls"]["red"] = {"t": [0], "x": [2.0], "y": [0.029]}
    track["balls"]["yellow"] = {"t": [0], "x": [2.0], "y": [0.088]}
    position = Track.from_dict(track).position
    assert position["red"] == pytest.approx((2.0, 0.03075))
    assert dist(position["red"], position["yellow"]) == pytest.approx(0.0615)


@pytest.mark.parametrize("cue", ["white", "yellow"])
@pytest.mark.parametrize("gap", [0.001, 0.02, 0.5])
@pytest.mark.parametrize("aim", [0, 8])
def test_a_track_without_a_cue_was_struck_with_the_ball_that_moves_first(cue, gap, aim):
    other = {"white": "yellow", "yellow": "white"}[cue]
    balls = {other: (1.0615 + gap, 0.7), cue: (1, 0.7), "red": (2, 1.2)}
    launch = {"velocity": [3 * cos(radians(aim)), 3 * sin(radians(aim))], "spin": [0, 90, 0]}
    track = filmed(Shot(balls=balls, cue_ball=cue, launch=launch), spacing=0)
    del track["cue"]
    assert Track.from_dict(track).cue == cue


def test_the_ball_that_moves_first_is_the_cue_ball_of_every_real_shot():
    tracks = read_tracks(reference_file("real-shots/calibration.jsonl"))
    assert [Track(balls=track.balls).cue for track in tracks] == [track.cue for track in tracks]


def test_a_file_s_bad_track_is_named_by_its_line(tmp_path):
    path = tmp_path / "tracks.jsonl"
    path.write_text(f"{json.dumps(TRACK)}\r\n\r\n", encoding="utf-16")
    assert read_tracks(path) == [Track.from_dict(TRACK)]
    path.write_text(f"{json.dumps(TRACK)}\n\n{json.dumps(scaled(100))}")
    with pytest.raises(ValueError, match=r"line 3: .*centimetres"):
        read_tracks(path)
