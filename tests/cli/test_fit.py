import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from cuehall import calibrate, fit
from tests.inputs import INPUTS
from tests.tracking.filming import changed, filmed, pool_shot, random_shot

TRACK = filmed(random_shot(0))


def test_good_tracks_are_fitted_and_drawn_around_a_bad_one(cuehall):
    ran = cuehall("fit - --plot fits.svg", TRACK, changed(TRACK, t=lambda t: -t), TRACK)
    assert (ran.status, ran.results) == (2, [fit(TRACK).to_dict()] * 2)
    assert "line 2: balls." in ran.messages
    assert "time runs backwards" in ran.messages
    assert "0.1 cm from the track" in "".join(ElementTree.parse("fits.svg").getroot().itertext())


def test_a_calibration_serves_fit_and_simulate(cuehall):
    tracks = [filmed(random_shot(seed, {"rolling_friction": 0.006})) for seed in range(3)]
    ran = cuehall("calibrate - --out club.json", *tracks)
    assert (ran.status, ran.results) == (0, [json.loads(Path("club.json").read_text())])
    assert "to 0.07 cm" in ran.messages

    [fitted] = cuehall("fit - --physics club.json", tracks[0]).results
    assert fitted["rmse"] < 0.001
    assert fitted["shot"]["physics"] == ran.results[0]
    [result] = cuehall("simulate -", fitted["shot"]).results
    white = tracks[0]["balls"]["white"]
    assert result["final"]["white"] == pytest.approx([white["x"][-1], white["y"][-1]], abs=0.005)


@pytest.mark.parametrize(
    ("out", "cause"),
    [("tracks.json", "overwrite the tracks"), ("no/club.json", "no folder"), (".", "is a folder")],
)
def test_calibrate_refuses_a_place_that_it_must_not_write(cuehall, out, cause):
    Path("tracks.json").write_text(json.dumps(TRACK))
    ran = cuehall(f"calibrate tracks.json --out {out}")
    assert ran.status == 2
    assert cause in ran.messages
    assert json.loads(Path("tracks.json").read_text()) == TRACK


def test_calibrate_keeps_the_old_file_when_half_the_tracks_are_bad(cuehall):
    Path("club.json").write_text("{}")
    ran = cuehall(
        "calibrate - --out club.json", TRACK, changed(TRACK, x=lambda x: x * 1000, y=lambda y: y * 1000)
    )
    assert ran.status == 2
    assert "millimetres" in ran.messages
    assert Path("club.json").read_text() == "{}"


def test_a_poor_fit_points_to_calibration(cuehall):
    Path("carpet.json").write_text('{"rolling_friction": 0.05}')
    ran = cuehall("fit - --physics carpet.json", TRACK)
    assert (ran.status, len(ran.results)) == (0, 1)
    assert "cuehall calibrate" in ran.messages


def test_yellow_s_shot_without_a_cue_is_fitted_as_yellow_s(cuehall):
    ran = cuehall("fit -", (INPUTS / "track-with-wrong-cue-ball.jsonl").read_text())
    assert [fitted["shot"]["cue_ball"] for fitted in ran.results] == ["white", "white", "yellow"]
    assert max(fitted["rmse"] for fitted in ran.results) < 0.0005
    assert (ran.status, ran.messages) == (0, "")


def test_a_fit_that_is_far_off_is_pointed_out_and_kept_out_of_a_calibration(cuehall):
    tracks = [TRACK, filmed(random_shot(1))]
    wrong = {**filmed(random_shot(2)), "cue": "red"}
    [message] = cuehall("fit -", tracks[0], wrong, tracks[1]).messages.splitlines()
    assert "line 2: the fit is far off" in message
    assert "its cue ball is given as red, but white moves first" in message

    ran = cuehall("calibrate - --out club.json", tracks[0], wrong, tracks[1])
    assert "line 2: left out" in ran.messages
    with pytest.warns(UserWarning, match=r"tracks\[2\] .* left out"):
        assert ran.results == [calibrate([*tracks, wrong]).to_dict()] == [calibrate(tracks).to_dict()]


@pytest.mark.parametrize(
    ("command", "document", "cause"),
    [
        ("fit", random_shot(0).to_dict(), "and the next 19, up to line 20"),
        ("calibrate --out club.json", random_shot(0).to_dict(), "and the next 19, up to line 20"),
        ("simulate", TRACK, "and the next 19, up to line 20"),
        ("fit", "Dear Ann,", "neither JSON nor a CSV"),
        ("fit", "t;x;y", "no column names the ball"),
    ],
    ids=["shots to fit", "shots to calibrate", "tracks to simulate", "a letter", "no ball"],
)
def test_a_wrong_file_gets_one_message(cuehall, command, document, cause):
    Path("wrong").write_text(f"{document if isinstance(document, str) else json.dumps(document)}\n" * 20)
    ran = cuehall(f"{command} wrong")
    [message] = ran.messages.splitlines()
    assert (ran.status, ran.results) == (2, [])
    assert cause in message


def test_pixels_and_frames_give_the_stroke_and_its_analysis(cuehall):
    track = changed(TRACK, t=lambda t: round(t * 50), x=lambda x: 100 + 400 * x, y=lambda y: 700 - 400 * y)
    assert "`corners`" in cuehall("fit -", track).messages
    [fitted] = cuehall("fit - --analyse --fps 50 --corners 100,700,1236,700,1236,132,100,132", track).results
    side, played = fitted["analysis"]["played"]["side"], random_shot(0).stroke
    assert side["low"] < played.side < side["high"]
    assert fitted["stroke"]["speed"] == pytest.approx(played.speed, rel=0.03)
    assert cuehall("simulate -", fitted["analysis"]["shot"]).status == 0


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--corners 1,2,3", "--corners: should be eight numbers"),
        ("--corners 0,0,9,0,9,5", "--corners: should be four points"),
        ("--corners 0,0,9,0,0,5,9,5", "--corners: these do not outline a table"),
        ("--fps 0", "--fps: should be a number above 0"),
        ("--fps 30", "line 1: fps: means that t is a frame number"),
        ("--game snooker", "--game: there is no game 'snooker'"),
    ],
)
def test_an_option_that_cannot_hold_for_the_tracks_is_refused(cuehall, option, cause):
    ran = cuehall(f"fit - {option}", {name: value for name, value in TRACK.items() if name != "game"})
    assert (ran.status, ran.results) == (2, [])
    assert cause in ran.messages


def test_the_carom_constants_of_the_environment_are_not_given_to_pool_tracks(cuehall, monkeypatch):
    Path("club.json").write_text('{"rolling_friction": 0.004}')
    monkeypatch.setenv("CUEHALL_PHYSICS", "club.json")
    track = filmed(pool_shot())
    assert "physics" not in cuehall("fit -", track).results[0]["shot"]
    assert (
        cuehall("fit - --physics club.json", track).results[0]["shot"]["physics"]["rolling_friction"] == 0.004
    )


def test_a_small_table_s_csv_needs_its_size_and_is_then_followed(cuehall):
    size = {"length": 2.1, "width": 1.05, "ball": 0.057}
    trails = filmed(random_shot(0, size=size))["balls"]
    rows = [
        f"{ball},{t},{x},{y}"
        for ball, trail in trails.items()
        for t, x, y in zip(*trail.values(), strict=True)
    ]
    assert "give `size`" in cuehall("fit -", "ball,t,x,y", *rows).messages
    [fitted] = cuehall("fit - --size 2.1x1.05x0.057", "ball,t,x,y", *rows).results
    assert fitted["shot"]["size"] == size
    assert fitted["rmse"] < 0.001


@pytest.mark.parametrize(
    ("size", "cause"),
    [("big", "as in 2.3x1.15"), ("230x115", "length: should be less"), ("1.1x2", "more than the length")],
)
def test_a_size_that_cannot_be_is_refused(cuehall, size, cause):
    ran = cuehall(f"fit - --size {size}", TRACK)
    assert (ran.status, ran.results) == (2, [])
    assert cause in ran.messages
