from itertools import product
from math import atan2, cos, degrees, radians, sin

import numpy as np
import pytest

import cuehall
from cuehall.carom.systems.accuracy import miss_at, worst_miss
from cuehall.carom.systems.numbering import SYSTEMS
from cuehall.carom.systems.real_path import standard_shot
from cuehall.disciplines.position import Position
from cuehall.game.refusal import NotAllowedError
from cuehall.match.commands import SetUp
from cuehall.tables.constants import physics_for
from tests.match.playing import RULES, Playing

PHYSICS = physics_for("carom")
MIRRORS = list(product([False, True], repeat=2))


def shot(aim, white, speed=2.5, side=0.0, follow=1.0, **others):
    stroke = cuehall.Stroke(aim=aim, speed=speed, side=side, follow=follow)
    return cuehall.Shot(balls={"white": white, **others}, stroke=stroke)


def between(start, end, y=0.2, **stroke):
    """The white on the line between two places on the diamonds."""
    (x0, y0), (x1, y1) = start, end
    return shot(degrees(atan2(y1 - y0, x1 - x0)), (x0 + (x1 - x0) * (y - y0) / (y1 - y0), y), **stroke)


def flip(point, in_x, in_y):
    return 2.84 - point[0] if in_x else point[0], 1.42 - point[1] if in_y else point[1]


def mirrored(shot, in_x, in_y):
    stroke, aim = shot.stroke, radians(shot.stroke.aim)
    turned = degrees(atan2(-sin(aim) if in_y else sin(aim), -cos(aim) if in_x else cos(aim)))
    side = -stroke.side if in_x != in_y else stroke.side
    return cuehall.Shot(
        balls={name: flip(place, in_x, in_y) for name, place in shot.balls.items()},
        stroke=stroke.model_copy(update={"aim": turned, "side": side}),
    )


@pytest.mark.parametrize(("in_x", "in_y"), MIRRORS)
@pytest.mark.parametrize(
    ("name", "start", "aim", "numbers", "mark"),
    [
        ("five_and_half", (-0.095, -0.095), (1.775, 1.515), (50, 30, 20), (2.13, 0.03075)),
        ("five_and_half", (0.71, -0.095), (2.485, 1.515), (40, 10, 30), (1.775, 0.03075)),
        ("five_and_half", (-0.095, 0.355), (1.42, 1.515), (60, 40, 20), (2.13, 0.03075)),
        ("plus", (1.775, -0.095), (2.935, 1.065), (30, 30, 60), (0.71, -0.095)),
        ("plus", (2.13, -0.095), (2.935, 0.71), (20, 50, 70), (0.355, -0.095)),
    ],
)
def test_the_taught_examples_from_every_corner(name, start, aim, numbers, mark, in_x, in_y):
    line = between(start, aim, y=max(0.2, start[1] + 0.2))
    reading = getattr(cuehall.diamond_systems(mirrored(line, in_x, in_y)), name)
    assert (reading.reason, reading.start, reading.aim, reading.arrival) == (None, *numbers)
    assert reading.mark == pytest.approx(flip(mark, in_x, in_y))


def test_no_english_is_one_and_a_half_times_the_difference():
    reading = cuehall.diamond_systems(between((0.71, -0.095), (2.485, 1.515))).no_english
    sixth_diamond = SYSTEMS["no_english"].start.marks[5][0]
    assert (reading.start, reading.aim, reading.arrival) == (sixth_diamond, 10, 1.5 * (sixth_diamond - 10))
    assert reading.mark == pytest.approx((2.84 - 0.0355 * reading.arrival, -0.095))


def test_any_shot_reads_the_same_from_every_corner_and_direction():
    random, applied, after_a_ball = np.random.default_rng(1), set(), 0
    for _ in range(250):
        x, y, aim, speed, side = random.uniform((0.1, 0.1, 0, 1, -3), (1.5, 0.6, 80, 6, 3)).tolist()
        at_red = radians(aim + random.uniform(-12, 12))
        red = x + 0.6 * cos(at_red), y + 0.6 * sin(at_red)
        original = shot(aim, (x, y), speed, side if speed > 3 else 0.0, red=red)
        plain, *others = (cuehall.diamond_systems(mirrored(original, *mirror)) for mirror in MIRRORS)
        for (in_x, in_y), other in zip(MIRRORS[1:], others, strict=True):
            assert other.after_ball == plain.after_ball
            for name in SYSTEMS:
                here, there = getattr(plain, name), getattr(other, name)
                assert there.model_dump(exclude={"mark", "standard"}) == here.model_dump(
                    exclude={"mark", "standard"}
                )
                assert there.standard.side == here.standard.side * (-1 if in_x != in_y else 1)
                if here.mark:
                    assert there.mark == pytest.approx(flip(here.mark, in_x, in_y))
                    applied.add(name)
                    after_a_ball += plain.after_ball is not None
    assert applied == set(SYSTEMS)
    assert after_a_ball > 30


@pytest.mark.parametrize("name", SYSTEMS)
def test_each_system_holds_over_its_stated_range(name):
    system = SYSTEMS[name]
    assert system.holds.points == (3 if name == "no_english" else 5)
    assert worst_miss(system, system.holds.start, system.holds.aim, PHYSICS, 2.5) <= system.holds.points


def test_five_and_half_holds_where_it_is_taught():
    system = SYSTEMS["five_and_half"]
    assert (system.holds.start, system.holds.aim) == ((30, 50), (10, 30))
    assert miss_at(system, 50, 20, PHYSICS) <= 2


def test_the_real_path_is_the_cue_balls_alone():
    alone = standard_shot(SYSTEMS["five_and_half"], 50, 20, PHYSICS)
    contacts = cuehall.simulate(alone).contacts
    in_the_way = np.mean([contacts[1].position, contacts[2].position], axis=0).tolist()
    reading = cuehall.diamond_systems(
        cuehall.Shot(balls=alone.balls | {"red": in_the_way}, stroke=alone.stroke)
    )
    assert reading.real_cushions == ("top", "right", "bottom")
    assert reading.real_landing == pytest.approx(contacts[2].position)
    assert reading.five_and_half.real == pytest.approx((2.84 - contacts[2].position[0]) / 0.0355, abs=0.05)


def test_after_a_ball_the_line_is_the_one_that_the_cue_ball_then_takes():
    cut = shot(22.5, (1.0, 0.45), speed=2.5, side=2.5, red=(1.6, 0.66))
    reading, contacts = cuehall.diamond_systems(cut), cuehall.simulate(cut).contacts
    cushions = [contact for contact in contacts if contact.ball == "white" and contact.hit != "red"]
    (x, y), (vx, vy) = cushions[0].position, cushions[0].before.velocity
    start, aim = ((x + vx / vy * (row - y), row) for row in (-0.095, 1.515))
    assert (reading.after_ball, reading.no_english.reason) == ("red", "ball_first")
    assert np.array(reading.line) == pytest.approx(np.array([start, aim]))
    assert reading.five_and_half.aim == pytest.approx((2.84 - aim[0]) / 0.0355, abs=0.05)
    assert reading.five_and_half.start == pytest.approx(10 + (2.84 - start[0]) / 0.071, abs=0.05)
    assert reading.real_landing == pytest.approx(cushions[2].position)


@pytest.mark.parametrize(
    ("tried", "name", "reason"),
    [
        (shot(45, (2.07, 0.2)), "five_and_half", "needs_long_rail"),
        (shot(45, (0.3, 0.2)), "plus", "needs_short_rail"),
        (shot(45, (1.0, 0.2), side=0.1), "no_english", "side_english"),
        (shot(5, (1.0, 0.7)), "plus", "start_off_scale"),
        (shot(80, (0.3, 0.2)), "five_and_half", "aim_off_scale"),
        (shot(20, (0.3, 0.6)), "five_and_half", "arrival_off_scale"),
        (shot(0, (1.0, 0.7), speed=0.1), "plus", "no_cushion"),
        (shot(0, (1.0, 0.7)), "plus", "start_off_scale"),
        (shot(90, (1.0, 0.7)), "five_and_half", "aim_off_scale"),
    ],
)
def test_a_system_that_does_not_apply_says_why(tried, name, reason):
    reading = getattr(cuehall.diamond_systems(tried), name)
    assert (reading.reason, reading.mark) == (reason, None)


@pytest.mark.parametrize("name", SYSTEMS)
def test_a_system_that_will_miss_from_where_the_ball_lies_says_so(name):
    random, said = np.random.default_rng(0), set()
    for x, y, aim in random.uniform((0.031, 0.031, 0), (2.809, 1.389, 90), (600, 3)).tolist():
        before = getattr(cuehall.diamond_systems(tried := shot(aim, (x, y), speed=5)), name)
        if before.reason is None:
            after = getattr(cuehall.diamond_systems(tried.with_stroke(before.standard.along(aim))), name)
            off, points = after.real and after.real - before.arrival, SYSTEMS[name].holds.points
            if off is None:
                assert before.runs == "astray"
            elif abs(abs(off) - points) > 0.1:
                assert before.runs == ("long" if off > points else "short" if off < -points else None)
            said.add(before.runs)
    assert None in said
    assert len(said) > 2


def test_plus_warns_of_a_ball_that_lies_close_to_its_first_cushion():
    reading = cuehall.diamond_systems(shot(55.35, (2.76, 0.74))).plus
    assert (reading.start, reading.aim, reading.runs) == (18.5, 34, "long")


def pressed_apply(tried, name="five_and_half"):
    """What the page is told before the press, and after it."""
    game = Playing(mode="practice")
    balls = {"yellow": (0.1, 1.3), "red": (0.1, 1.2)} | tried.balls
    game.do(SetUp(position=Position(balls=balls, cue_ball="white")))
    look = {"aim": {"stroke": tried.stroke}, "system": name}
    apply = {"type": "apply", "system": name}
    return (RULES.answer(game.match, look | {"changes": changes}) for changes in ([], [apply]))


def on_the_red(thickness, **stroke):
    tried = shot(20, (1.0, 0.75), red=(1.8, 1.05), **stroke)
    return tried.with_stroke(
        cuehall.aim_for(tried, cuehall.Cut(ball="red", thickness=thickness, side="right"))
    )


def test_apply_with_a_cushion_first_levels_the_cue_and_leaves_the_aim():
    standard = standard_shot(SYSTEMS["five_and_half"], 50, 20, PHYSICS)
    raised = standard.with_stroke(cuehall.Stroke(aim=standard.stroke.aim, speed=4, elevation=35))
    _, after = pressed_apply(raised)
    assert after.aim.stroke == standard.stroke
    assert after.diamonds.reading.five_and_half.real == pytest.approx(30, abs=2)


def test_apply_after_a_ball_keeps_the_ball_the_side_and_the_arrival():
    before, after = pressed_apply(on_the_red(0.25, speed=3, follow=0))
    read, kept = before.diamonds.reading.five_and_half, after.diamonds.reading.five_and_half
    assert (read.start, read.aim, read.arrival) == (37.4, 22.8, 14.6)
    assert (after.hit.ball, after.hit.side, after.arrival_lost) == ("red", "right", False)
    assert after.aim.stroke == read.standard.along(after.aim.stroke.aim)
    assert kept.arrival == pytest.approx(14.6, abs=0.5)
    assert kept.real == pytest.approx(14.6, abs=5)


def test_apply_changes_nothing_where_no_thickness_keeps_the_arrival():
    before, after = pressed_apply(on_the_red(0.3, speed=3, follow=-1))
    assert before.diamonds.reading.five_and_half.arrival < 10
    assert (after.aim, after.arrival_lost) == (before.aim, True)


def test_apply_keeps_the_thickness_where_the_system_does_not_read_the_stroke():
    before, after = pressed_apply(on_the_red(0.5), "plus")
    assert before.diamonds.reading.plus.reason == "needs_short_rail"
    assert after.hit.is_like(before.hit)
    assert after.aim.stroke.side == -2


def test_apply_is_for_practice_and_once_a_question():
    apply, aim = {"type": "apply", "system": "plus"}, {"stroke": {"aim": 225, "speed": 3}}
    with pytest.raises(NotAllowedError):
        RULES.answer(Playing(mode="versus_ai").match, {"aim": aim, "changes": [apply]})
    with pytest.raises(ValueError, match="one apply"):
        RULES.answer(Playing(mode="practice").match, {"aim": aim, "changes": [apply, apply]})


@pytest.mark.parametrize(("in_x", "in_y"), MIRRORS)
def test_a_small_table_is_read_at_its_own_diamonds(in_x, in_y):
    start, end = (-0.095, -0.095), (2.3 * 6 / 8, 1.15 + 0.095)
    line = between(start, end, side=3)
    (x, y), stroke = line.balls["white"], mirrored(line, in_x, in_y).stroke
    white = 2.3 - x if in_x else x, 1.15 - y if in_y else y
    small = cuehall.Shot(
        size={"length": 2.3, "width": 1.15, "ball": 0.06}, balls={"white": white}, stroke=stroke
    )
    reading = cuehall.diamond_systems(small).five_and_half
    assert (reading.start, reading.aim, reading.arrival) == (50, 20, 30)
    assert reading.mark == pytest.approx((2.3 * (3 if in_x else 5) / 8, 1.12 if in_y else 0.03))
    third = cuehall.simulate(small).contacts[2].position[0]
    assert reading.real == pytest.approx((third if in_x else 2.3 - third) * 80 / 2.3, abs=0.05)


def test_the_systems_need_a_stroke_on_the_carom_table():
    with pytest.raises(ValueError, match="stroke: missing"):
        cuehall.diamond_systems(cuehall.Shot(balls={"white": (1, 1)}))
    with pytest.raises(ValueError, match="table"):
        cuehall.diamond_systems(cuehall.Shot(table="pool", balls={"cue": (1, 1)}))


def test_a_page_gets_the_readings_and_the_rails_numbers_in_practice_only():
    look = {"aim": {"stroke": {"aim": 225, "speed": 3}}, "changes": [], "system": "five_and_half"}
    numbers = RULES.answer(Playing(mode="practice").match, look).diamonds.numbers
    corner = next(number for number in numbers if (number.role, number.number) == ("start", 50))
    assert corner.at == pytest.approx((2.935, 1.515))
    with pytest.raises(NotAllowedError):
        RULES.answer(Playing(mode="versus_ai").match, look)
