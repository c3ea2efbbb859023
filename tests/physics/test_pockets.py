from math import acos, degrees, dist, hypot

import numpy as np
import pytest

from benchmarks.soundness import RACKS, flaw, full_power_break
from cuehall import Shot, simulate
from cuehall.tables.geometry import TABLES
from cuehall.tables.layout import layout_of
from tests.physics.bench import heading, hits, roll, strike

POOL = TABLES["pool"]


def test_the_pool_table_has_regulation_pockets():
    layout = layout_of("pool")
    for before, after in zip(layout.cushions, np.roll(layout.cushions, -1, axis=0), strict=True):
        start, tip, back, _ = np.array(before)
        middle = (tip + after[0]) / 2
        pocket = min(layout.pockets, key=lambda pocket: dist(pocket.centre, middle))
        mouth, shelf = dist(tip, after[0]), dist(middle, pocket.centre) - pocket.radius
        cut = degrees(acos(np.dot(start - tip, back - tip) / dist(start, tip) / dist(back, tip)))
        if pocket.centre[0] == 1.27:
            assert (0.127 <= mouth <= 0.1302, 0 <= shelf <= 0.0095, cut) == (
                True,
                True,
                pytest.approx(104, abs=0.01),
            )
        else:
            assert (0.1143 <= mouth <= 0.1175, 0.0254 <= shelf <= 0.0572, cut) == (
                True,
                True,
                pytest.approx(142, abs=0.01),
            )


@pytest.mark.parametrize("table", RACKS)
def test_a_ball_drops_in_every_pocket_as_its_centre_passes_the_edge(table):
    for (x, y), radius in TABLES[table].pockets:
        start = (x + 0.3 * np.sign(1.27 - x), y + 0.3 * np.sign(0.635 - y))
        result = strike({"cue": start}, heading((x - start[0], y - start[1])), 2, table=table)
        assert (hits(result), result.pocketed, result.final) == (["pocket"], ["cue"], {})
        assert dist(result.contacts[0].position, (x, y)) == pytest.approx(radius)


def test_a_ball_along_the_rail_passes_the_side_pocket_and_drops_in_the_corner():
    result = roll({"cue": (0.5, POOL.ball_radius)}, 0, 1, table="pool")
    assert result.pocketed == ["cue"]
    assert result.contacts[-1].position[0] > 2.5


def test_a_ball_can_rattle_out_of_the_jaws():
    results = [roll({"cue": (0.6, 0.12)}, aim, 4, table="pool") for aim in np.arange(184, 194, 0.1)]
    rattled = [
        result for result in results if {"left", "bottom"} <= set(hits(result)[:3]) and len(hits(result)) > 3
    ]
    assert any(not result.pocketed and hypot(*result.contacts[2].position) < 0.1 for result in rattled)
    assert any(result.pocketed for result in results)


def test_a_ball_can_hang_on_the_shelf_and_be_played_from_there():
    result = roll({"cue": (0.2, 0.2)}, 225, (2 * 0.0981 * 0.26) ** 0.5, table="pool")
    assert max(result.final["cue"]) < POOL.ball_radius
    assert strike(result.final, 225, 0.2, table="pool").pocketed == ["cue"]


def test_a_ball_that_curves_back_from_a_jaws_tip_meets_the_nose_at_its_face():
    balls = {"cue": (1.32715, 0.3682971223549873), "1": (1.27, 0.3682971223549873)}
    result = strike(balls, -165.3393332728224, 15, -5, 0, 80, table="pool")
    tip, nose = [contact.position[1] for contact in result.contacts if contact.hit == "bottom"][:2]
    assert tip < POOL.ball_radius - 1e-5
    assert nose == pytest.approx(POOL.ball_radius, abs=1e-9)


@pytest.mark.parametrize("table", RACKS)
def test_full_power_breaks_are_sound_and_spread_the_rack(table):
    results = [simulate(full_power_break(table, seed)) for seed in range(100)]
    assert [flaw(result) for result in results] == [None] * 100
    moved = [
        dist(place, result.final.get(name, (9, 9))) > 0.3
        for result in results
        for name, place in result.shot.balls.items()
    ]
    assert np.mean(moved) > 0.8


def test_arcade_balls_slow_steadily_and_rebound_as_in_a_mirror():
    result = strike({"cue": (0.5, 0.4)}, 70, 3, side=3, follow=-3, elevation=40, table="arcade")
    assert result.final == strike({"cue": (0.5, 0.4)}, 70, 3, table="arcade").final
    before, after = result.contacts[0].before, result.contacts[0].after
    assert heading(after.velocity) == pytest.approx(-70)
    assert 0.7 < hypot(*after.velocity) / hypot(*before.velocity) < 1
    assert before.spin == after.spin == result.launch.spin == (0, 0, 0)
    slowing = np.hypot(*result.segments["cue"][:-1, 5:7].T)
    assert slowing == pytest.approx(slowing[0])


def test_an_arcade_collision_is_damped_and_has_no_throw():
    result = strike({"cue": (0.5, 0.6), "1": (0.8, 0.6 + 0.036)}, 0, 2, table="arcade")
    contact, struck = result.contacts[0], result.segments["1"][1][3:5]
    assert heading(struck) == pytest.approx(30)
    assert (
        0.9
        < (hypot(*struck) ** 2 + hypot(*contact.after.velocity) ** 2) / hypot(*contact.before.velocity) ** 2
        < 1
    )


def test_an_arcade_shot_is_over_in_about_five_seconds():
    shot = Shot(table="arcade", balls={"cue": (0.6, 0.5)})
    strokes = [{"aim": aim, "speed": speed} for aim in range(0, 180, 3) for speed in (4, 8, 15)]
    assert max(simulate(shot.with_stroke(stroke)).duration for stroke in strokes) < 5.5
