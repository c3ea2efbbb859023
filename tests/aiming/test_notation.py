import numpy as np
import pytest

import cuehall
from cuehall import Cut, Launch, Shot, Stroke
from cuehall.aiming.notation import notation_of, speed_scale
from cuehall.cli.caption import stroke_text
from tests.ai.positions import BREAK


def test_a_stroke_is_written_as_a_coach_gives_it():
    shot = Shot(balls={**BREAK.balls, "white": (0.71, 0.5275)}).with_stroke(
        Stroke(aim=353, speed=3.5, side=1.41, follow=1.41)
    )
    result = cuehall.simulate(
        shot.with_stroke(cuehall.aim_for(shot, Cut(ball="red", thickness=0.5, side="right")))
    )
    written = notation_of(result)
    assert (written.thickness.fraction, written.thickness.side) == ((1, 2), "right")
    assert (written.tips, written.clock) == (2, (1, 30))
    top, right, bottom = written.cushions
    assert (top.at[1], right.at[0], bottom.at[1]) == (1.42, 2.84, 0)
    assert top.diamonds == pytest.approx(top.at[0] / 0.355, abs=0.05)
    assert bottom.diamonds == pytest.approx(bottom.at[0] / 0.355, abs=0.05)
    assert right.diamonds == pytest.approx(right.at[1] / 0.355, abs=0.05)


@pytest.mark.parametrize("physics", [None, {"rolling_friction": 0.02}])
def test_speed_two_runs_down_the_table_and_back(physics):
    shot = Shot(balls={"white": (0.031, 0.71)}, physics=physics)
    speeds, lengths = speed_scale(shot)
    launch = Launch(velocity=(float(np.interp(2, lengths, speeds)), 0))
    result = cuehall.simulate(shot.model_copy(update={"launch": launch}))
    assert result.contacts[0].hit == "right"
    assert result.final["white"][0] < 0.1


@pytest.mark.parametrize(
    ("share", "lengths", "elevation", "words"),
    [
        (0.625, 3, 0, "5/8 ball, cut left; 2.5 tips at 2:00; speed 3."),
        (0.28, 3.65, 0, "1/4 ball, a touch thicker, cut left; 2.5 tips at 2:00; speed 3.5, a touch harder."),
        (
            0.46,
            3.05,
            20,
            "Half ball, a touch thinner, cut left; 2.5 tips at 2:00; speed 3; cue raised 20°.",
        ),
        (0.03, 0.31, 0, "Edge of the ball, cut left; 2.5 tips at 2:00; speed 0.3."),
        (1, 2.85, 0, "Full ball; 2.5 tips at 2:00; speed 3, a touch softer."),
    ],
)
def test_any_stroke_is_given_in_round_figures(share, lengths, elevation, words):
    shot = Shot(balls={"white": (1.4, 0.7), "red": (1.7, 0.7), "yellow": (0.3, 0.3)})
    speeds, runs = speed_scale(shot)
    speed = float(np.interp(lengths, runs, speeds))
    shot = shot.with_stroke(Stroke(aim=0, speed=speed, side=2.15, follow=1.05, elevation=elevation))
    aimed = cuehall.aim_for(shot, Cut(ball="red", thickness=share, side="left"))
    assert stroke_text(notation_of(cuehall.simulate(shot.with_stroke(aimed)))).startswith(words)


def test_a_cue_that_a_ball_forces_up_is_called_raised():
    shot = Shot(
        balls={"white": (1, 0.7), "yellow": (0.9, 0.7), "red": (2, 0.7)}, stroke=Stroke(aim=0, speed=2)
    )
    result = cuehall.simulate(shot)
    assert notation_of(result).raised == round(result.elevation) > 10
