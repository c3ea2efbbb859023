import pytest

from cuehall.ai.aids import review
from cuehall.training.habits import Habit, habits_in
from cuehall.training.notebook import study
from tests.ai.test_diagnosis import struck
from tests.server.seats import MISS, scoring
from tests.training.player import Sitting, Trainee

OTHERS = ["too_thin", "too_hard", "too_soft", "too_much_side", "too_little_side", "too_much_follow"]


def of(family, mistakes):
    return [(family, mistake) for mistake in mistakes]


def test_a_habit_is_counted_among_the_last_ten_of_a_family():
    misses = of("side_angle", ["too_thick"] * 7 + OTHERS[:3] + ["too_thin"] * 9) + of("bank", OTHERS * 2)
    assert habits_in(misses) == [Habit(family="side_angle", mistake="too_thick", times=7, misses=10)]


@pytest.mark.parametrize("mistakes", [["too_thick"] * 7, ["too_thick"] * 5 + OTHERS[:5], OTHERS * 5])
def test_a_few_misses_or_mixed_ones_make_no_habit(mistakes):
    assert habits_in(of("side_angle", mistakes)) == []


def test_a_mistake_in_many_families_is_one_habit():
    misses = [(family, "too_hard") for family in ("bank", "side_angle", "inside_angle") * 3]
    assert habits_in(misses) == [Habit(family=None, mistake="too_hard", times=9, misses=9)]


def order(player, table, **command):
    return player(f"tables/{table}/orders", {"number": None, "command": command})["updates"][-1]


def test_misses_in_practice_become_a_habit_and_each_counts_once(ann):
    table = ann("games/three-cushion/tables", {"mode": "practice"})["table"]
    order(ann, table, type="set_up", position=struck().position.model_dump())
    for step in range(8):
        assert ann("progress/habits", {})["needed"] == 8 - step
        update = order(ann, table, type="shoot", stroke=struck(0.6 + step / 500).stroke.model_dump())
        for _ in range(1 if step else 2):
            ann(f"tables/{table}/remedy", {"number": update["number"]})
        order(ann, table, type="take_back")
    habit = {"family": "outside_angle", "mistake": "too_thick", "times": 8, "misses": 8}
    assert ann("progress/habits", {})["habits"] == [habit]
    assert ann("progress/habits?game=one_cushion", {})["misses"] == 0
    assert Trainee(ann.client)("progress/habits", {})["misses"] == 0


def test_a_miss_in_a_test_gets_a_stroke_that_scores_and_counts_once(client):
    ann = Trainee(client)
    test = Sitting(ann, source="mixed")
    test.miss()
    remedy = ann(f"tables/{test.table}/debrief")["remedy"]
    test.do(type="try_again")
    test.do(type="shoot", stroke=remedy["corrected"]["stroke"])
    assert test.view["last_shot"]["outcome"]["points"]
    assert ann(f"tables/{test.table}/debrief")["remedy"] is None
    assert ann("progress/habits", {}) == {"habits": [], "misses": 1, "waiting": 0, "needed": 7}


def test_a_review_and_a_card_take_no_search_on_another_server(ann, start, database, monkeypatch):
    table = ann("games/three-cushion/tables", {"targets": [1, 1]})["table"]
    position = order(ann, table, type="shoot", stroke=MISS)["view"]["position"]
    order(ann, table, type="shoot", stroke=scoring(position))
    first = [ann(f"tables/{table}/{topic}") for topic in ("summary", "review/1")]
    assert first[1]["remedy"]["mistakes"] == ["poor_way"]
    entry = ann.keep()
    ann(f"notebook/entries/{entry}/study?average=0.9", {})

    later = Trainee(start(database=database), ann.token)
    with monkeypatch.context() as patch:
        patch.delattr(review, "hint")
        patch.delattr(study, "best_options")
        assert [later(f"tables/{table}/{topic}") for topic in ("summary", "review/1")] == first
        assert later(f"notebook/entries/{entry}/card", {"average": 0.9, "address": None})["played"]

    later(f"progress/matches/{table}/side", {"side": 0})
    later("progress/read-matches", {})
    assert later("progress/habits", {})["misses"] == 1
    order(later, table, type="take_back")
    assert later("progress/habits", {})["misses"] == 0
