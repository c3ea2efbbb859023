import pytest

from cuehall.store import log
from tests.server.seats import pair
from tests.server.test_tables import ANN, GAME, bearer


def rematch(ann, bob):
    for seat in (ann, bob):
        seat.do("rematch")


def key_of(seat, number):
    return seat.get(f"/api/lobby/replays/{seat.snapshot['table']}/{number}/key").json()


def test_a_private_rooms_replay_opens_nothing_else(start, database):
    client = start(database=database)
    ann, bob = pair(client, public=False)
    ann.shoot()
    bob.do("resign")
    key, table = key_of(ann, 1), ann.snapshot["table"]
    replay = client.get(f"/api/lobby/replays/{key}")
    chairs = replay.json()["updates"][-1]["view"]["room"]["chairs"]
    assert [chair["occupant"]["name"] for chair in chairs] == ["Ann", "Bob"]
    assert not any(secret in replay.text + key for secret in (ann.code, table, ann.token, bob.token))
    for path in (f"/api/games/three-cushion-online/tables/{key}", f"/api/lobby/replays/{key}/1/key"):
        assert client.get(path, headers=bearer(ANN)).status_code == 404


def test_a_later_match_is_replayed_as_it_was_seen_without_reading_those_before(client, monkeypatch):
    ann, bob = pair(client)
    for number in range(30):
        (ann, bob)[number % 2].shoot(number=number)
    ann.do("resign")
    rematch(ann, bob)
    seen = [ann.snapshot]
    for act in (lambda: bob.do("switch_break_spot"), *[bob.shoot, ann.shoot] * 12, lambda: bob.do("resign")):
        assert act().is_success
        seen.append(ann.snapshot)
    rematch(ann, bob)
    key, read, numbers = key_of(ann, 2), log.Log.read, []

    def noting(self, table_id, after, most):
        numbers.extend(range(after + 1, after + most + 1))
        return read(self, table_id, after, most)

    monkeypatch.setattr(log, "EVENTS_TO_A_PAGE", 5)
    monkeypatch.setattr(log.Log, "read", noting)
    updates = client.get(f"/api/lobby/replays/{key}").json()["updates"]
    for snapshot in seen:
        snapshot["view"]["room"]["code"] = ""
    assert [(one["number"], one["view"]) for one in updates] == [(one["number"], one["view"]) for one in seen]
    assert numbers == [*range(1, 6), *range(34, seen[-1]["number"] + 1)]


@pytest.mark.parametrize(
    "path", ["nothing", "%00", "%00/1/key", "{room}/1/key", "{room}/0/key", "{offline}/1/key"]
)
def test_a_link_to_no_finished_match_of_a_room_says_so(client, path):
    room, offline = pair(client)[0].snapshot, client.post(GAME, json={}, headers=bearer(ANN)).json()
    answer = client.get("/api/lobby/replays/" + path.format(room=room["table"], offline=offline["table"]))
    assert (answer.status_code, answer.json()["reason"]) == (404, "no_such_replay")
