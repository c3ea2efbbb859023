import pytest

from cuehall import Physics, calibrate, checked_calibration, fit
from tests.tracking.filming import filmed, pool_shot, random_shot

WORN_TABLE = {
    "sliding_friction": 0.23,
    "rolling_friction": 0.007,
    "rolling_friction_growth": 0.0015,
    "spin_deceleration": 6.0,
    "ball_restitution": 0.95,
    "ball_friction_fast": 0.03,
    "cushion_restitution": 0.84,
    "cushion_restitution_fade": 0.04,
    "cushion_frequency_ratio": 1.75,
}


def test_another_table_s_constants_are_recovered_and_predict_other_shots():
    tracks = [filmed(random_shot(seed, WORN_TABLE)) for seed in range(11)]
    found = calibrate(tracks[:10], threads=2)
    assert found.to_dict() == pytest.approx(Physics(**WORN_TABLE).to_dict(), rel=0.05)
    assert fit(tracks[10], physics=found).rmse < 0.002 < 0.03 < fit(tracks[10]).rmse


def test_a_small_table_is_calibrated_at_its_own_size():
    size = {"length": 2.3, "width": 1.15, "ball": 0.06}
    tracks = [filmed(random_shot(seed, WORN_TABLE, size)) for seed in range(7)]
    found = calibrate(tracks[:6], threads=2)
    assert fit(tracks[6], physics=found).rmse < 0.003 < 0.03 < fit(tracks[6]).rmse


def test_a_seed_repeats_on_any_number_of_threads_and_keeps_what_is_not_fitted():
    tracks = [filmed(random_shot(seed, WORN_TABLE)) for seed in range(2)]
    given = {"cushion_tilt": 12, "spin_deceleration": 4.12345}
    one, two = (
        calibrate(tracks, physics=given, keep=["spin_deceleration"], seed=5, threads=n) for n in (1, 2)
    )
    assert one == two
    assert (one.cushion_tilt, one.spin_deceleration) == (12, 4.12345)


def test_a_pool_table_is_calibrated_from_its_own_constants():
    fast = {"rolling_friction": 0.007, "cushion_restitution": 0.9}
    tracks = [filmed(pool_shot(seed, fast)) for seed in range(5)]
    found = calibrate(tracks[:4])
    assert not found.slate_holds
    assert fit(tracks[4], physics=found).rmse < 0.004 < 0.02 < fit(tracks[4]).rmse
    with pytest.raises(ValueError, match="some are from a carom table and some from a pool table"):
        calibrate([tracks[0], filmed(random_shot(0))])


def test_a_checked_calibration_is_measured_on_shots_that_it_left_out():
    tracks = [filmed(random_shot(seed, {"rolling_friction": 0.006}), spacing=0.2) for seed in range(20)]
    shares = []
    checked = checked_calibration(tracks, threads=2, progress=shares.append)
    assert (checked.used, checked.tested, checked.far_off, shares[-1]) == (15, 5, {}, 1)
    assert checked.after == sorted(fit(track, physics=checked.physics).rmse for track in tracks[3::4])[2]
    assert checked.after < 0.002 < 0.03 < checked.before
    with pytest.raises(ValueError, match="needs 20 shots, but there are 19"):
        checked_calibration(tracks[1:])


def test_nothing_cannot_be_calibrated_on():
    with pytest.raises(ValueError, match="there are none"):
        calibrate([])


def test_an_unknown_constant_cannot_be_kept():
    with pytest.raises(ValueError, match="keep: there is no constant 'cloth'"):
        calibrate([filmed(random_shot(0))], keep=["cloth"])
