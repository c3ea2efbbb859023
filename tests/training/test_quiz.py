from math import dist

import numpy as np
import pytest

from cuehall.carom.drills.book import BOOK
from cuehall.disciplines.position import Position
from cuehall.disciplines.three_cushion import THREE_CUSHION
from cuehall.shots.equipment import Equipment
from cuehall.tables.constants import physics_for
from cuehall.training.quiz.choosing import Candidate
from cuehall.training.quiz.making import made_question
from cuehall.training.quiz.question import Plan
from cuehall.training.quiz.setting import advice_for, set_question
from tests.server.seats import MISS, hear
from tests.server.test_tables import attend
from tests.training.player import BALLS, Sitting, Trainee

TABLE = Equipment(physics=physics_for("carom"))


def test_a_test_has_ten_positions_and_one_counted_shot_at_each(client):
    ann = Trainee(client)
    entry = ann.keep()
    sitting = Sitting(ann, source="set", set_id="first")
    assert sitting.order(type="try_again").json()["reason"] == "shot_not_tried"
    sitting.miss()
    assert sitting.order(type="shoot", stroke=MISS).json()["reason"] == "shot_already_tried"
    sitting.do(type="try_again")
    assert sitting.view["stroke"]["aim"] == MISS["aim"]
    assert (sitting.make()["scored"], sitting.view["last_shot"]["outcome"]["points"]) == (0, 1)
    for _ in range(9):
        sitting.go_on()
        standing = sitting.make()
    assert (standing["number"], standing["scored"]) == (10, 9)
    assert sitting.order(type="pose", question=standing["question"]).json()["reason"] == "test_over"
    [day] = ann(f"notebook/entries/{entry}/results")["simulated"]
    assert (day["scored"], day["tries"]) == (9, 10)


def test_no_aid_is_given_in_a_test_until_the_shot_is_played(client):
    ann = Trainee(client)
    sitting = Sitting(ann, source="mixed")
    at = f"tables/{sitting.table}"
    assert ann.refusal(f"{at}/hint", {"number": 1, "elevation": 0}) == "hint_not_allowed"
    assert ann.refusal(f"{at}/prospects", {"number": 1, "stroke": MISS}) == "hint_not_allowed"
    assert ann.refusal(f"{at}/debrief") == "shot_not_tried"
    assert sitting.order(type="take_back").status_code == 422
    with attend(client, sitting.table, 1, token=ann.token) as socket:
        for aid in {"trajectory": True}, {"system": "plus"}:
            socket.send_json(
                {
                    "type": "ask",
                    "id": 1,
                    "number": 1,
                    "question": {"aim": {"stroke": MISS}, "changes": [], **aid},
                }
            )
            assert hear(socket, "refused")["refusal"]["code"] == "not_allowed"
    sitting.miss()
    debrief = ann(f"{at}/debrief")
    assert debrief["chance"] < 0.05 < debrief["advice"]["chance"]


def test_a_miss_comes_back_until_it_has_been_made_twice(ann):
    assert (
        ann.refusal("quiz/question", {"plan": {"source": "misses"}, "number": 1, "asked": [], "average": 1})
        == "no_misses"
    )
    first = Sitting(ann, source="mixed")
    first.miss()
    for play in Sitting.make, Sitting.miss, Sitting.make:
        later = Sitting(ann, source="mixed")
        assert (later.asked, later.view["quiz"]["question"]["again"]) == (first.asked, True)
        play(later)
    assert Sitting(ann, source="mixed").asked != first.asked


def test_a_set_is_gone_through_before_any_position_comes_twice(ann):
    kept = {f"entry:{ann.keep()}" for _ in range(3)}
    sitting = Sitting(ann, source="set", set_id="first")
    for _ in range(5):
        sitting.question()
    assert set(sitting.asked[:3]) == set(sitting.asked[3:]) == kept


def test_a_stored_position_comes_mirrored_and_a_little_moved():
    stored = Candidate("entry:1", Position(balls=BALLS, cue_ball="white"), None, again=False)
    whites = [
        set_question("three_cushion", Plan(source="set"), 1, [stored], TABLE, 0.6, seed).position.balls[
            "white"
        ]
        for seed in range(6)
    ]
    views = [(x, y) for x in (0.7, 2.84 - 0.7) for y in (0.9, 1.42 - 0.9)]
    nearest = [min(views, key=lambda view: dist(view, white)) for white in whites]
    assert len(set(nearest)) > 1
    assert all(0 < dist(*pair) < 0.03 for pair in zip(nearest, whites, strict=True))


@pytest.mark.parametrize("family", THREE_CUSHION.play.families)
def test_a_position_is_made_for_each_family(family):
    question = made_question(THREE_CUSHION, TABLE, 0.6, family, np.random.default_rng(0))
    advice = advice_for(question, 0.6)
    assert (advice.family, advice.chance > 0.15) == (family, True)


def test_a_drill_counts_as_the_players_own_only_with_its_stroke_hidden(ann):
    sitting = Sitting(ann, source="drill", drill="masse")
    assert sitting.view["stroke"] is None
    sitting.miss()
    advice = ann(f"tables/{sitting.table}/debrief")["advice"]
    assert advice["stroke"]["elevation"] == BOOK.named("masse").stroke.elevation
    sitting.do(type="try_again")
    sitting.do(type="shoot", stroke=advice["stroke"])
    assert sitting.view["last_shot"]["outcome"]["points"] == 1
    career = ann("games/three-cushion/career")
    assert (career["tested_drills"], career["drills"]) == ({"masse": {"tries": 1, "scored": 0}}, {})
