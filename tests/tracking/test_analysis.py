import pytest

from cuehall import Shot, Stroke, analyse, simulate, thickness
from tests.tracking.filming import START, changed, filmed, pool_shot, random_shot

BREAK = Shot(
    balls={"white": (0.71, 0.8925), "yellow": (0.71, 0.71), "red": (2.13, 0.71)},
    stroke=Stroke(aim=354.5, speed=3.6, side=2, follow=1),
)


def by_phone(shot):
    """With noise, and a map of the table that is a few millimetres out."""
    track = filmed(shot, spacing=0, frame=1 / 30, noise=0.003)
    return changed(track, x=lambda x: 0.997 * x + 0.003, y=lambda y: y + 0.004 * (y - 0.7) ** 2)


@pytest.mark.parametrize("physics", [None, {"rolling_friction": 0.006, "cushion_restitution": 0.86}])
def test_each_range_holds_what_was_played_even_on_another_table(physics):
    shot = random_shot(1, physics)
    found, cut = analyse(by_phone(shot)), thickness(shot)
    truth = shot.stroke.model_dump() | {"thickness": cut.thickness}
    for name, widest in {"thickness": 0.1, "side": 1.5, "follow": 2, "speed": 0.6}.items():
        figure = getattr(found.played, name)
        assert figure.low <= truth[name] <= figure.high < figure.low + widest, name
    assert (found.played.first, found.played.passes) == ("red", "left" if cut.side == "right" else "right")
    assert found.start == pytest.approx(START, abs=0.01)
    assert simulate(found.shot).reading.path == simulate(shot).reading.path


@pytest.mark.parametrize(("game", "scores"), [("three_cushion", False), ("straight_rail", True)])
def test_the_verdict_is_that_of_the_track_s_game(game, scores):
    balls = {"white": (1, 0.7), "red": (1.4, 0.73), "yellow": (1.75, 0.42)}
    shot = Shot(game=game, balls=balls, stroke=Stroke(aim=0, speed=1.2, follow=2))
    assert analyse(by_phone(shot)).scores is scores


def test_a_pot_scores_and_has_no_speed_in_table_lengths():
    found = analyse(by_phone(pool_shot()))
    assert (found.scores, found.played.first, found.played.lengths) == (True, "1", None)


def test_side_is_unknown_when_the_ball_meets_nothing():
    played = analyse(
        by_phone(Shot(balls={"white": (0.5, 0.7)}, stroke=Stroke(aim=5, speed=0.5, side=2)))
    ).played
    assert (played.first, played.thickness, played.side) == (None, None, None)


def test_a_shot_that_the_engine_cannot_follow_is_tracked_only():
    track = by_phone(BREAK)
    track["balls"]["red"] = by_phone(BREAK.with_stroke(Stroke(aim=351, speed=2)))["balls"]["red"]
    white = track["balls"]["white"]
    white["y"][60:] = [1.42 - y for y in white["y"][60:]]
    found = analyse(track)
    assert (found.played, found.shot.stroke) == (None, None)
    assert found.shot.balls["red"] == pytest.approx((2.13, 0.71), abs=0.005)
