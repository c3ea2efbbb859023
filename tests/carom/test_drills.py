import json
from math import cos, dist, radians, sin
from pathlib import Path

import numpy as np
import pytest

import cuehall
from cuehall.carom.drills.attempts import Attempts
from cuehall.carom.drills.book import BOOK
from cuehall.game.refusal import ImpossibleError, NotAllowedError
from cuehall.match.commands import MoveBall, Shoot, StartDrill, TakeBack
from cuehall.tables.geometry import CUSHIONS
from cuehall.training.lessons import lessons
from tests.match.playing import Playing, break_position
from tests.words import words_of

NAMES = [drill.name for drill in BOOK.of("three_cushion")]
TEXTS = words_of("drills")
MISS = Shoot(stroke=cuehall.Stroke(aim=90, speed=0.8))


def played(name):
    return cuehall.simulate(BOOK.shot(BOOK.named(name)))


def turn_after_the_first_ball(result):
    """The cosine between the cue's line and the cue ball's way into its first cushion."""
    aim, velocity = (
        radians(result.shot.stroke.aim),
        result.contacts[result.reading.contacts[1]].before.velocity,
    )
    return np.dot(velocity, (cos(aim), sin(aim))) / np.hypot(*velocity)


def test_there_are_eleven_and_the_first_is_the_break():
    assert len(set(NAMES)) == 11
    assert BOOK.drills[0].position == break_position("white")
    assert played("break").reading.path[0] == "red"


@pytest.mark.parametrize("name", NAMES)
def test_a_drill_scores_by_its_route_in_the_game(name):
    game = Playing(mode="practice")
    stroke = game.do(StartDrill(name=name)).stroke
    assert list(cuehall.simulate(game.match.shot(stroke)).reading.path) == BOOK.named(name).route
    assert game.do(Shoot(stroke=stroke)).outcome.points == 1


@pytest.mark.parametrize("name", NAMES)
def test_a_drills_stroke_has_margin_on_every_side(name):
    shot = BOOK.shot(BOOK.named(name))
    steps = np.diag([0.04, 0.05, 0.05, 0.05, 0])
    strokes = np.array(list(shot.stroke.model_dump().values())) + np.vstack([steps, -steps])
    assert cuehall.simulate_many(shot, strokes).scores.all()


def test_the_draw_comes_back_and_the_thick_hit_follows_through():
    assert turn_after_the_first_ball(played("draw")) < -0.7
    assert turn_after_the_first_ball(played("thick_follow")) > 0.7
    assert cuehall.thickness(BOOK.shot(BOOK.named("thick_follow"))).thickness > 0.7


def test_a_drills_text_names_the_thickness_that_the_badge_shows():
    texts = json.loads((Path(__file__).parents[2] / "client/src/words/en/drills.json").read_bytes())
    # The badge names the nearest of 1, 3/4, 1/2, 1/3, 1/4 and 1/8.
    ranges = {
        "nearly full": (7 / 8, 1),
        "red thick": (5 / 8, 7 / 8),
        "a little under half": (5 / 12, 1 / 2),
        "about a quarter": (3 / 16, 7 / 24),
        "red thin": (0, 3 / 16),
    }
    for drill in BOOK.of("three_cushion"):
        cut = cuehall.thickness(BOOK.shot(drill))
        shown = [words for words, (low, high) in ranges.items() if cut and low < cut.thickness < high]
        assert [words for words in ranges if words in texts[drill.name]["description"]] == shown


def test_the_rail_hug_meets_one_cushion_twice_running():
    _, first, second, *_ = played("rail_hug").reading.path
    assert first == second
    assert first in CUSHIONS


def test_the_masse_curves_round_a_ball_that_hides_the_red():
    result = played("masse")
    shot, contact = result.shot, result.contacts[0]
    assert result.elevation >= 46
    assert contact.hit == "red"
    for cut in (cuehall.Cut.at("red", offset) for offset in (-0.95, 0, 0.95)):
        assert cuehall.aim_for(shot.with_stroke(cuehall.Stroke(aim=0, speed=3)), cut) is None
    heading = np.degrees(np.arctan2(*contact.before.velocity[::-1]))
    assert shot.stroke.aim - heading > 20


def test_the_bank_takes_three_cushions_first():
    assert played("bank").reading.cushions_before_first == 3


def test_the_show_shot_takes_seven_cushions_to_a_ball_that_has_not_moved():
    result = played("kobayashi")
    assert result.verdict.cushions == 7
    arrival = result.steps[-1]
    assert dist(result.positions(arrival.t)["yellow"], result.shot.balls["yellow"]) < 1e-9


@pytest.mark.parametrize(
    ("name", "start", "aim"),
    [
        ("corner_5_from_the_corner", 50, 20),
        ("corner_5_another_arrival", 50, 30),
        ("corner_5_another_start", 40, 20),
    ],
)
def test_a_corner_5_drill_reads_as_its_title_says(name, start, aim):
    drill = BOOK.named(name)
    reading = cuehall.diamond_systems(BOOK.shot(drill)).five_and_half
    assert (reading.start, reading.aim, reading.arrival) == (start, aim, start - aim)
    assert TEXTS[name]["title"].endswith(f"{start} \N{MINUS SIGN} {aim} = {start - aim}")
    assert reading.standard.model_dump().items() <= drill.stroke.model_dump().items()
    assert reading.real == pytest.approx(reading.arrival, abs=3)


def test_each_drill_has_a_text_that_calls_its_thickness_what_the_badge_does():
    said = {1: "nearly full", 3 / 4: "thick", 1 / 2: "half", 1 / 3: "third", 1 / 4: "quarter", 1 / 8: "thin"}
    assert list(TEXTS) == [drill.name for drill in BOOK.drills]
    for drill in BOOK.drills:
        named = [part for part, word in said.items() if f" {word}" in TEXTS[drill.name]["description"]]
        if cut := cuehall.thickness(BOOK.shot(drill)):
            assert named == [min(said, key=lambda part: abs(part - cut.thickness))], drill.name


def test_the_guides_examples_read_as_they_are_written():
    for name, card in lessons().systems.items():
        example, game = card.example, Playing(mode="practice")
        game.do(example.shot)
        reading = getattr(cuehall.diamond_systems(game.match.shot(example.shot.stroke)), name)
        assert (reading.start, reading.aim, reading.arrival) == (example.start, example.aim, example.arrival)
        assert reading.real == pytest.approx(example.arrival, abs=3)


def test_only_shots_from_a_drills_own_position_are_attempts():
    game = Playing(mode="practice")
    stroke = game.do(StartDrill(name="bank")).stroke
    game.do(MISS)
    game.do(TakeBack())
    game.do(Shoot(stroke=stroke))
    game.do(MISS)
    game.do(StartDrill(name="draw"))
    game.do(MoveBall(ball="red", to=(1, 1)))
    game.do(MISS)
    assert (game.match.attempts, game.view.drill) == ({"bank": Attempts(tries=2, scored=1)}, None)


def test_a_drill_needs_its_name_and_a_practice_table():
    with pytest.raises(ImpossibleError, match="no such drill"):
        Playing(mode="practice").do(StartDrill(name="jump"))
    with pytest.raises(NotAllowedError):
        Playing().do(StartDrill(name="bank"))
