import pytest

import cuehall
from cuehall import Cut, Shot, Stroke, diagnose
from cuehall.ai.aids.hint import HINT_SECONDS
from cuehall.aiming.changes import Aim, Nudge, changed
from cuehall.aiming.notation import notation_of
from cuehall.aiming.thickness import AimSolver
from tests.ai.positions import BREAK, HOPELESS, OPEN

OPENING = BREAK.model_copy(update={"opening": True})


def struck(thickness=0.375, speed=4.43, side=-1.73, follow=1.0):
    """The usual break, with a part changed."""
    shot = OPENING.with_stroke(Stroke(aim=353, speed=speed, side=side, follow=follow))
    return shot.with_stroke(cuehall.aim_for(shot, Cut(ball="red", thickness=thickness, side="left")))


def path_of(shot, stroke):
    result = cuehall.simulate(shot.with_stroke(stroke))
    return result.reading.path if result.verdict.scores else None


def test_a_point_has_no_mistake():
    found = diagnose(shot := struck())
    assert (found.part, found.mistakes, found.stroke) == (None, [], shot.stroke)


@pytest.mark.parametrize(
    ("fault", "part", "mistake"),
    [
        ({"thickness": 0.6}, "thickness", "too_thick"),
        ({"thickness": 0.2}, "thickness", "too_thin"),
        ({"side": 0}, "side", "too_little_side"),
        ({"side": 1}, "side", "wrong_side"),
        ({"follow": -1}, "follow", "too_much_draw"),
        ({"speed": 2.4}, "speed", "too_soft"),
    ],
)
def test_a_fault_in_the_break_is_named_and_mended(fault, part, mistake):
    shot, meant = struck(**fault), struck().stroke
    found, told = diagnose(shot, 0.6), diagnose(shot, 0.6, intended=meant)
    assert (found.part, found.mistakes) == (told.part, told.mistakes) == (part, [mistake])
    assert told.stroke == meant
    assert path_of(shot, found.stroke)[:2] == path_of(shot, meant)[:2]
    assert found.chance == cuehall.chance(shot.with_stroke(found.stroke), 0.6)


def test_two_faults_are_both_named():
    shot = struck(side=-0.3, speed=7.5)
    for found in diagnose(shot), diagnose(shot, intended=struck().stroke):
        assert set(found.mistakes) == {"too_hard", "too_little_side"}
        assert path_of(shot, found.stroke)


def test_a_hinted_way_that_is_missed_by_an_arrow_key_is_mended_and_never_called_poor():
    for way in cuehall.solve(OPEN, 6, HINT_SECONDS):
        for arrow in 1, -1:
            aim = Aim(stroke=way.stroke)
            while path_of(OPEN, aim.stroke):
                aim = changed(AimSolver(OPEN), aim, Nudge(way=arrow, degrees=0.25))
            found = diagnose(OPEN.with_stroke(aim.stroke))
            assert found.part != "way"
            assert path_of(OPEN, found.stroke)[0] == way.path[0]
            played, corrected = (
                notation_of(cuehall.simulate(OPEN.with_stroke(each))).thickness
                for each in (aim.stroke, found.stroke)
            )
            if played and corrected and found.part == "thickness":
                assert played.named_share != corrected.named_share


def test_a_hopeless_stroke_is_a_poor_way_and_gets_the_coachs():
    found = diagnose(OPEN.with_stroke(Stroke(aim=90, speed=0.8)))
    assert (found.part, found.mistakes) == ("way", ["poor_way"])
    assert found.stroke == cuehall.solve(OPEN, 3, HINT_SECONDS)[0].stroke
    assert diagnose(HOPELESS.with_stroke(Stroke(aim=90, speed=0.8))).stroke is None


@pytest.mark.parametrize(
    ("shot", "arguments", "field"),
    [
        (OPEN, {}, "stroke"),
        (struck(), {"average": 9}, "average"),
        (struck(), {"intended": "thin"}, "intended"),
        (cuehall.rack("nine_ball").with_stroke(Stroke(aim=0, speed=3)), {}, "game"),
        (Shot(balls={"white": (1, 1)}, stroke=Stroke(aim=0, speed=3)), {}, "balls"),
    ],
)
def test_bad_input_is_named(shot, arguments, field):
    with pytest.raises(ValueError, match=f"^{field}"):
        diagnose(shot, **arguments)
