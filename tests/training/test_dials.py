import pytest

from cuehall.game.refusal import RefusalError
from cuehall.tables.constants import physics_for
from cuehall.tables.geometry import Size
from cuehall.training.dials import arrival_on, dialled, roll_seconds, rolling_for
from cuehall.training.own_tables import LENGTHS

SIZES = [Size(length=length, width=length / 2) for length in LENGTHS]


def test_dials_at_rest_are_the_default_table():
    assert dialled(None, 1, None) == physics_for("carom")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("rolling", [0.7, 1.6])
def test_every_arrival_is_reached_by_the_cushions_alone(size, rolling):
    plain = dialled(size, rolling, None).to_dict()
    for arrival in (26, 28.5, 31, 34):
        physics = dialled(size, rolling, arrival)
        assert arrival_on(size, physics) == pytest.approx(arrival, abs=0.1)
        moved = {name for name, value in physics.to_dict().items() if value != plain[name]}
        assert moved == {"cushion_friction", "cushion_restitution", "cushion_tilt"}


@pytest.mark.parametrize(("size", "diamonds", "seconds"), [(None, 6, 9), (None, 2, 6.5), (SIZES[3], 7, 8)])
def test_a_timed_roll_repeats_on_the_dialled_table(size, diamonds, seconds):
    physics = dialled(size, rolling_for(size, diamonds, seconds), None)
    assert roll_seconds(size, physics, diamonds) == pytest.approx(seconds, rel=0.01)


def test_a_roll_takes_as_long_as_even_braking_would():
    physics = physics_for("carom", {"rolling_friction": 0.01, "rolling_friction_growth": 0})
    assert roll_seconds(None, physics, 4) == pytest.approx((2 * 1.42 / 0.0981) ** 0.5, rel=0.002)


def test_a_roll_beyond_the_dial_is_told_what_the_dial_reaches():
    with pytest.raises(RefusalError, match=r"from \d\.\d to 1\d\.\d s"):
        rolling_for(None, 6, 2)
