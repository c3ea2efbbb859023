"""What the hall's page offers to continue."""

from tests.server.seats import MISS, pair
from tests.training.player import Trainee

UNFINISHED = "player/unfinished"


def open_table(player, game, mode):
    return player(f"games/{game}/tables", {"mode": mode})["table"]


def shoot(player, table):
    player(f"tables/{table}/orders", {"number": None, "command": {"type": "shoot", "stroke": MISS}})


def test_it_is_the_latest_table_with_a_shot_that_no_new_match_has_replaced(client):
    ann = Trainee(client)
    practice, match = open_table(ann, "four-ball", "practice"), open_table(ann, "one-cushion", "two_players")
    assert ann(UNFINISHED) is None
    shoot(ann, practice)
    shoot(ann, match)
    address = {"mode": "two_players", "table": match}
    assert ann(UNFINISHED) == {
        "game": "one-cushion",
        "mode": "two_players",
        "address": address,
        "scores": [0, 0],
    }
    assert Trainee(client)(UNFINISHED) is None
    open_table(ann, "one-cushion", "two_players")
    assert (ann(UNFINISHED)["address"], ann(UNFINISHED)["scores"]) == (
        {"mode": "practice", "table": practice},
        None,
    )


def test_an_online_match_is_offered_until_it_is_over(client):
    ann, bob = pair(client)
    assert Trainee(client, bob.token)(UNFINISHED)["address"] == {"room": ann.code}
    ann.do("resign")
    assert Trainee(client, bob.token)(UNFINISHED) is None
