import base64
import json

import pytest

from cuehall import Shot, simulate
from cuehall.carom.drills.book import FAMILY_EXAMPLES
from tests.training.player import Sitting, Trainee

CLUB = {"id": "club", "name": "Club", "length": 2.54, "width": 1.27, "ball": 0.0615}
CLUB |= {"rolling": 1.3, "arrival": 32, "calibration": None}


def upload(text):
    return {"content": base64.b64encode(text.encode()).decode()}


def test_the_chosen_table_is_played_on_except_in_drills(ann):
    ann("own-tables", CLUB | {"id": "home", "length": 2.1, "width": 1.05})
    saved = ann("own-tables", CLUB)
    assert (saved["chosen"], saved["tables"][1]) == ("club", CLUB)
    assert ann("games/three-cushion/tables", {"mode": "versus_ai"})["view"]["own_table"] == saved["equipment"]
    assert Sitting(ann, source="mixed").view["quiz"]["question"]["table"] == saved["equipment"]
    assert Sitting(ann, source="drill", drill="bank").view["size"] is None
    assert Trainee(ann.client).refusal("own-tables/chosen", {"id": "club"}) == "no_such_own_table"
    assert ann("own-tables/chosen", {"id": "home"})["equipment"]["size"]["length"] == 2.1
    assert ann("own-tables/home/delete", {}) == {
        "tables": [CLUB],
        "chosen": None,
        "equipment": None,
        "choices": {},
    }


def test_a_kept_stroke_is_printed_only_if_it_scores_on_the_chosen_table(client):
    ann, example = Trainee(client), FAMILY_EXAMPLES["outside_angle"]
    path = f"notebook/entries/{ann.keep(balls=example.balls, stroke=example.stroke.model_dump())}/card"
    wanted = {"average": 0.6, "address": "http://hall/"}
    assert ann(path, wanted)["played"]["stroke"] == example.stroke.model_dump()
    table = ann("own-tables", CLUB | {"length": 2.1, "width": 1.05, "arrival": 34})["equipment"]
    card = ann(path, wanted)
    balls = {ball: [0.2625 * each for each in place] for ball, place in card["places"].items()}
    assert not card["own_stroke"]
    assert simulate(Shot(balls=balls, stroke=card["played"]["stroke"], **table)).verdict.scores


def test_a_calibration_stands_in_place_of_the_dials(client):
    ann = Trainee(client)
    constants = ann(
        "own-tables/calibration", upload("\ufeff" + json.dumps({"rolling_friction": 0.006}, indent=2))
    )
    assert ann("own-tables", CLUB | {"calibration": constants})["equipment"]["physics"] == constants
    assert constants["rolling_friction"] == 0.006


@pytest.mark.parametrize("text", ["", "{}", "a,b", '{"balls": {}}', '{"rolling_friction": 9}', "{}{}"])
def test_another_file_is_no_calibration(client, text):
    assert Trainee(client).refusal("own-tables/calibration", upload(text)) == "not_a_calibration"


@pytest.mark.parametrize("size", [{"length": 284, "width": 142}, {"length": 0}, {"width": 2.54}])
def test_an_impossible_size_is_refused(client, size):
    assert Trainee(client).refusal("own-tables", CLUB | size) == "table_size_impossible"
