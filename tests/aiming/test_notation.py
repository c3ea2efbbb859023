import numpy as np
import pytest

import cuehall
from cuehall import Cut, Launch, Shot, Stroke
from cuehall.aiming.notation import notation_of, speed_scale
from tests.ai.positions import BREAK


def test_a_stroke_is_written_as_a_coach_gives_it():
    shot = Shot(balls={**BREAK.balls, "white": (0.71, 0.5275)}).with_stroke(
        Stroke(aim=353, speed=3.5, side=1.41, follow=1.41)
    )
    result = cuehall.simulate(
        shot.with_stroke(cuehall.aim_for(shot, Cut(ball="red", thickness=0.5, side="right")))
    )
    written = notation_of(result)
    assert (written.thickness.fraction, written.thickness.passes) == ((1, 2), "left")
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
