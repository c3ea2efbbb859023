from statistics import median

import numpy as np
import pytest

from cuehall import Shot, Stroke, fit, fit_many, read_tracks, simulate
from tests.reference import reference_file
from tests.tracking.filming import NOISE, START, changed, filmed, pool_shot, random_shot

NOISE_ALONE = 1.2 * 2**0.5 * NOISE


def assert_recovered(fitted, shot):
    truth = simulate(shot)
    assert fitted.shot.launch.velocity == pytest.approx(truth.launch.velocity, abs=0.03)
    assert fitted.shot.launch.spin == pytest.approx(truth.launch.spin, abs=5)
    assert fitted.start == pytest.approx(START, abs=0.002)
    assert simulate(fitted.shot).reading.path == truth.reading.path
    played = shot.stroke.model_dump(exclude={"elevation"}) | {"aim": shot.stroke.aim % 360}
    assert fitted.stroke.model_dump(exclude={"elevation"}) == pytest.approx(played, abs=0.15)


@pytest.mark.parametrize("seed", range(12))
def test_a_known_launch_is_recovered_from_a_noisy_track(seed):
    shot = random_shot(seed)
    fitted = fit(filmed(shot))
    assert_recovered(fitted, shot)
    assert fitted.rmse < NOISE_ALONE


@pytest.mark.parametrize(
    ("balls", "stroke"),
    [
        ({"white": (1, 0.7)}, {"aim": 40, "speed": 0.6}),
        (
            {"white": (1, 0.7), "red": (1.3, 0.9)},
            {"aim": 0, "speed": 4, "side": -4, "follow": -2, "elevation": 65},
        ),
        ({"white": (1, 0.7), "red": (1.07, 0.74), "yellow": (2, 1)}, {"aim": 0, "speed": 4, "follow": 2}),
        ({"white": (1, 0.045), "red": (2, 1)}, {"aim": 325, "speed": 4, "side": -2}),
        ({"white": (0.5, 0.5), "red": (2, 1), "yellow": (1, 1)}, {"aim": 19, "speed": 8, "follow": -4}),
    ],
    ids=["alone and slow", "massé", "a ball within a frame", "a cushion within a frame", "hard draw"],
)
def test_an_awkward_shot_is_followed(balls, stroke):
    assert fit(filmed(Shot(balls=balls, stroke=Stroke(**stroke)))).rmse < 2 * NOISE_ALONE


def test_a_masse_s_stroke_has_its_elevation():
    stroke = Stroke(aim=10, speed=4, side=-4, follow=-2, elevation=65)
    fitted = fit(filmed(Shot(balls={"white": (1, 0.7), "red": (1.3, 0.9)}, stroke=stroke)))
    assert fitted.stroke.model_dump() == pytest.approx(stroke.model_dump(), rel=0.05)
    again = simulate(fitted.shot.with_stroke(fitted.stroke)).launch
    assert again.spin == pytest.approx(fitted.shot.launch.spin, abs=0.1)


@pytest.mark.parametrize("spacing", [0, 0.025], ids=["every frame", "only what moves"])
def test_a_pot_among_balls_at_rest_is_followed(spacing):
    shot = pool_shot()
    track = filmed(shot, spacing=spacing)
    del track["cue"]
    fitted = fit(track)
    assert simulate(fitted.shot).pocketed == ["1"]
    assert fitted.shot.game == "nine_ball"
    assert fitted.stroke.follow == pytest.approx(shot.stroke.follow, abs=0.15)
    assert fitted.rmse < NOISE_ALONE


def test_wrong_samples_at_ten_frames_a_second_do_not_move_the_launch():
    track = filmed(random_shot(5), spacing=0, frame=0.1)
    clean = fit(track).shot.launch
    for index in (9, 14, 15):
        track["balls"]["white"]["y"][index] -= 0.15
    assert fit(track).shot.launch.velocity == pytest.approx(clean.velocity, abs=0.02)
    assert fit(track).shot.launch.spin == pytest.approx(clean.spin, abs=2)


def test_a_camera_that_also_reports_resting_balls_gives_the_same_launch():
    shot = random_shot(1)
    assert_recovered(fit(filmed(shot, spacing=0)), shot)


def test_strays_and_holes_do_not_move_the_launch_but_count_in_the_error():
    shot = random_shot(2)
    track = filmed(shot)
    white = track["balls"]["white"]
    for values in white.values():
        del values[30:42]
    white["x"][60] += 3.0
    white["y"][80] -= 0.4
    fitted = fit(track)
    assert_recovered(fitted, shot)
    samples = sum(len(trail["t"]) - 1 for trail in track["balls"].values())
    assert fitted.rmse == pytest.approx(np.hypot(3.0, 0.4) / samples**0.5, rel=0.01)


def test_the_start_is_on_the_track_s_own_clock():
    fitted = fit(changed(filmed(random_shot(3)), t=lambda t: t + 1.7e9))
    assert fitted.start - 1.7e9 == pytest.approx(START, abs=0.002)
    assert fitted.rmse < NOISE_ALONE


def test_a_fit_carries_the_constants_that_it_was_made_under():
    slow = {"rolling_friction": 0.009}
    track = filmed(random_shot(4, slow))
    fitted = fit(track, physics=slow)
    assert fitted.rmse < NOISE_ALONE < 0.02 < fit(track).rmse
    assert Shot.from_dict(fitted.to_dict()["shot"]) == fitted.shot
    assert fitted.shot.physics.rolling_friction == 0.009


def test_threads_change_nothing():
    tracks = [filmed(random_shot(seed)) for seed in range(3)]
    assert [each.to_dict() for each in fit_many(tracks, threads=3)] == [
        fit(each).to_dict() for each in tracks
    ]


def test_a_bad_track_among_many_is_named():
    with pytest.raises(ValueError, match=r"tracks\[1\]: balls: missing"):
        list(fit_many([filmed(random_shot(0)), {}]))


def test_the_defaults_follow_a_real_match():
    tracks = read_tracks(reference_file("real-shots/calibration.jsonl"))
    errors = [fitted.rmse for fitted in fit_many(tracks[::3], threads=2)]
    assert len(tracks) == 87
    assert median(errors) < 0.03
    assert np.percentile(errors, 90) < 0.06
