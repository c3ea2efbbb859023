"""Live aim, emotes and presence, with the two players on one server and on two."""

import pytest

from cuehall.server.live import presence
from cuehall.server.live.pubsub import PubSub
from tests.hall_process import wait_for
from tests.server.seats import LOOK, hear, pair

CLAP = {"type": "gesture", "gesture": {"type": "emote", "emote": "clap"}}


@pytest.fixture(params=["one server", "two servers"])
def players(request, start):
    if request.param == "one server":
        return pair(start(claim_seconds=1))
    settings = {"database": request.getfixturevalue("postgres").new_database(), "claim_seconds": 1}
    return pair(start(**settings), start(**settings))


def ask(socket, question, number=2):
    socket.send_json({"type": "ask", "id": 1, "number": number, "question": question})


def test_the_others_see_the_cue_the_emote_and_the_shot(players):
    ann, bob = players
    with ann.attend() as anns, bob.attend() as bobs:
        hear(anns, "company", lambda company: not company["away"])
        hear(bobs, "company", lambda company: not company["away"])
        ask(anns, LOOK)
        cue = hear(bobs, "sign")
        assert (cue["player"], cue["sign"]["stroke"]["aim"]) == (ann.snapshot["you"], 90)
        ask(bobs, LOOK)
        bobs.send_json(CLAP)
        assert hear(anns, "sign")["sign"] == hear(bobs, "sign")["sign"] == CLAP["gesture"]
        balls = ann.shoot().json()["room"]["balls"]
        update = hear(bobs, "update")
        assert (update["number"], update["view"]["position"]["balls"]) == (3, balls)


def test_a_match_can_be_claimed_only_from_a_player_who_is_away(players):
    ann, bob = players
    with bob.attend() as bobs:
        with ann.attend():
            hear(bobs, "company", lambda company: not company["away"])
            assert "not away" in bob.do("claim").json()["detail"]
        assert list(hear(bobs, "company")["away"]) == [ann.snapshot["you"]]
        wait_for(lambda: bob.do("claim").is_success, "the claim")
    assert ann.room["winner"] == "B"


def test_a_lost_notice_only_costs_time(start, postgres, monkeypatch):
    monkeypatch.setattr(PubSub, "publish", lambda *_, **__: None)
    database = postgres.new_database()
    ann, bob = pair(start(database=database), start(database=database))
    with bob.attend() as bobs:
        ann.shoot()
        assert hear(bobs, "update")["event"]["type"] == "played"


def test_a_bot_is_present_by_asking_and_missed_when_it_stops(start, monkeypatch):
    monkeypatch.setattr(presence, "LEASE_SECONDS", 2)
    monkeypatch.setattr(presence, "RENEW_SECONDS", 0.2)
    monkeypatch.setattr("cuehall.server.logs.background.RENEW_SECONDS", 0.2)
    ann, bob = pair(start())
    with bob.attend() as bobs:
        assert hear(bobs, "company")["away"]
        ann.get(f"/api/rooms/{ann.code}")
        assert not hear(bobs, "company")["away"]
        assert hear(bobs, "company")["away"]


def test_a_watcher_is_counted_and_may_not_gesture(client):
    ann, _ = pair(client)
    with ann.attend(token="w" * 32) as watcher:
        assert hear(watcher, "company")["watching"] == 1
        watcher.send_json(CLAP)
        assert hear(watcher, "refused")["refusal"]["code"] == "not_seated"


def test_aids_are_refused_in_a_room(client):
    ann, _ = pair(client)
    with ann.attend() as anns:
        ask(anns, LOOK | {"trajectory": True})
        assert hear(anns, "refused")["refusal"]["code"] == "not_allowed"
    order = {"number": 2, "command": {"type": "take_back"}}
    assert (
        client.post(
            f"/api/tables/{ann.snapshot['table']}/orders", json=order, headers=ann.headers
        ).status_code
        == 403
    )
    table = f"/api/tables/{ann.snapshot['table']}"
    assert (
        client.post(f"{table}/hint", json={"number": 2, "elevation": 0}, headers=ann.headers).status_code
        == 403
    )
    ann.shoot()
    assert ann.get(f"{table}/review/1").status_code == 403
