"""Rooms of each game over HTTP, as a bot plays them."""

import pytest

import cuehall
from tests.server.seats import pair

GAMES = ["three_cushion", "one_cushion", "straight_rail", "four_ball"]


def shot_in(room):
    keys = "game", "balls", "cue_ball", "size", "physics", "opening", "zone", "finishing"
    return cuehall.Shot.from_dict({key: room[key] for key in keys})


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_plays_a_whole_match(client, game):
    ann, _ = pair(client, game=game, targets=[2, 9])
    assert shot_in(ann.room).balls == cuehall.rack(game).balls
    while (room := ann.room)["status"] == "playing":
        [option] = cuehall.solve(shot_in(room), top=1, seconds=0.05, error={})
        assert ann.shoot(option.stroke.model_dump()).json()["result"]["verdict"]["scores"]
    assert (room["winner"], room["drawn"], room["shots"]) == ("A", False, 3 if game == "four_ball" else 2)
    played = {each: ann.get(f"/api/games/{each.replace('_', '-')}-online/career").json() for each in GAMES}
    assert [each for each, career in played.items() if career["played"]] == [game]


def test_a_drawn_match_is_finished_and_can_be_played_again(client):
    ann, bob = pair(client, game="one_cushion", innings_limit=1)
    ann.shoot()
    bob.shoot()
    assert [ann.room[key] for key in ("status", "winner", "drawn")] == ["finished", None, True]
    career = ann.get("/api/games/one-cushion-online/career").json()
    assert (career["played"], career["won"], career["matches"][0]["how"]) == (1, 0, "innings")
    ann.do("rematch")
    bob.do("rematch")
    assert [ann.room[key] for key in ("status", "drawn")] == ["playing", False]


@pytest.mark.parametrize(
    ("terms", "detail"),
    [
        ({"game": "snooker"}, "game: there is no game 'snooker'; it should be one of three_cushion"),
        ({"game": "four_ball", "bank_points": 2}, "bank_points: does not apply to four-ball"),
        ({"finishes": 2}, "finishes: does not apply to three-cushion"),
    ],
)
def test_terms_that_do_not_suit_the_game_are_named(client, terms, detail):
    answer = client.post("/api/rooms", json={"name": "Ann"} | terms)
    assert answer.status_code == 422
    assert answer.json()["detail"].startswith(detail)
    assert "targets" not in answer.json()["detail"]
