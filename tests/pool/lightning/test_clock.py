import pytest

from cuehall.game.refusal import NotNowError
from cuehall.pool.lightning.commands import Pause, Resume
from tests.pool.lightning.racks import LAST_BALL, OPEN_POCKET, Sitting


def test_the_clock_starts_at_the_break():
    sitting = Sitting()
    assert sitting.order(Pause(), after=100) == sitting.order(Resume(), after=100) == []
    assert not sitting.view.under_way
    assert sitting.shoot(aim=0, power=1, after=100).clock == 0
    assert sitting.view.under_way


def test_a_pause_costs_nothing_and_allows_no_shot():
    sitting = Sitting(OPEN_POCKET)
    sitting.order(Pause(), after=4)
    assert (sitting.view.paused, sitting.view.clock) == (True, 4)
    assert sitting.order(Pause(), after=5) == []
    with pytest.raises(NotNowError, match="paused"):
        sitting.shoot()
    sitting.order(Resume(), after=86_400)
    assert sitting.shoot(after=3).clock == 7


def test_a_long_think_counts_in_full_and_stores_nothing():
    sitting = Sitting(OPEN_POCKET)
    assert sitting.order(Resume(), after=75) == []
    assert sitting.shoot(after=25, shown=99.9).clock == 100


@pytest.mark.parametrize(("shown", "charged"), [(7.5, 7.5), (-5, 4), (1000, 64)])
def test_a_late_pause_stops_the_clock_where_the_table_was_covered(shown, charged):
    sitting = Sitting(OPEN_POCKET)
    sitting.order(Pause(), after=4)
    sitting.order(Resume())
    sitting.order(Pause(clock=shown), after=60)
    assert sitting.view.clock == charged


def test_a_shot_that_was_held_up_is_timed_at_the_stroke():
    assert Sitting(OPEN_POCKET).shoot(after=40, shown=8).clock == 8


def test_shooting_before_the_balls_would_have_stopped_saves_no_time():
    sitting = Sitting(OPEN_POCKET)
    first = sitting.shoot(aim=0)
    sitting.order(Pause())
    sitting.order(Resume(), after=60)
    assert sitting.shoot(after=2, shown=0).clock == first.playback.duration > 3


def test_the_clock_never_runs_backward():
    sitting = Sitting(OPEN_POCKET)
    sitting.order(Pause(), after=5)
    sitting.order(Resume())
    assert sitting.shoot(after=-3600).clock == 5


def test_the_final_time_runs_until_the_nine_drops_and_holds_the_penalties():
    sitting = Sitting(LAST_BALL | {"cue": (1.27, 0.3)})
    sitting.shoot(aim=270, after=2)
    shot = sitting.shoot(follow=-3, after=10)
    (drop,) = (hit.t for hit in shot.playback.impacts if hit.hit == "pocket")
    view = sitting.view
    assert view.card.win.seconds == pytest.approx(12 + drop + 15, abs=0.05)
    assert view.clock + 15 == pytest.approx(view.card.win.seconds)
    assert [(foul.reason, foul.seconds) for foul in view.penalties] == [("scratch", 15)]
    assert (view.card.shots, view.card.fouls, view.accuracy) == (3, 1, 33)
    assert sitting.order(Pause(), after=9) == []
