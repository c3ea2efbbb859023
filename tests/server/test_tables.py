from contextlib import contextmanager

import pytest

ANN, BOB = "a" * 32, "b" * 32
GAME = "/api/games/three-cushion/tables"
STROKE = {"aim": 90, "speed": 1}
SHOOT = {"type": "shoot", "stroke": STROKE}


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def order(client, table, number, command=SHOOT, token=ANN):
    body = {"number": number, "command": command}
    return client.post(f"/api/tables/{table}/orders", json=body, headers=bearer(token))


@contextmanager
def attend(client, table, number, **hello):
    with client.websocket_connect(f"/api/tables/{table}/socket") as socket:
        release = client.app.state.release
        socket.send_json({"type": "hello", "token": BOB, "number": number, "release": release} | hello)
        yield socket


@pytest.fixture
def table(client):
    return client.post(GAME, json={}, headers=bearer(ANN)).json()["table"]


def test_another_server_carries_on_from_the_log(start, client, table):
    view = order(client, table, 1).json()["updates"][0]["view"]
    other = start()
    resumed = other.get(f"{GAME}/latest", headers=bearer(ANN)).json()
    assert (resumed["table"], resumed["number"], resumed["view"]) == (table, 2, view)
    assert order(other, table, 2).is_success
    assert order(client, table, 3).json()["updates"][0]["number"] == 4


def test_an_order_sent_twice_is_carried_out_once(client, table):
    assert order(client, table, 1).is_success
    again = order(client, table, 1)
    assert (again.status_code, again.json()["code"]) == (409, "stale")
    assert client.get(f"{GAME}/{table}", headers=bearer(ANN)).json()["number"] == 2


def test_a_stranger_may_watch_and_not_play(client, table):
    assert client.get(f"{GAME}/latest", headers=bearer(BOB)).json() is None
    snapshot = client.get(f"{GAME}/{table}", headers=bearer(BOB))
    assert snapshot.is_success
    assert ANN not in snapshot.text
    assert order(client, table, 1, token=BOB).status_code == 401
    assert order(client, table, 1, token="short").status_code == 401


def test_unknown_things_are_refused_in_words(client, table):
    assert order(client, "nowhere", 1).json()["detail"] == "There is no game with that id."
    assert "three-cushion" in client.post("/api/games/darts/tables", json={}, headers=bearer(ANN)).text
    assert order(client, table, 1, {"type": "jump"}).status_code == 422
    assert "targets.0" in client.post(GAME, json={"targets": [0, 5]}, headers=bearer(ANN)).json()["detail"]


def test_a_listener_is_told_what_it_missed_and_then_what_happens(client, table):
    missed = order(client, table, 1).json()["updates"]
    with attend(client, table, 1) as socket:
        assert [socket.receive_json(), socket.receive_json()["type"]] == [*missed, "welcome"]
        assert order(client, table, 2).json()["updates"] == [socket.receive_json()]


def test_a_listener_long_away_is_told_only_the_last_few(client, table):
    for number in range(1, 8):
        order(client, table, number)
    with attend(client, table, 1) as socket:
        assert [socket.receive_json().get("number") for _ in range(4)] == [6, 7, 8, None]


def test_a_bad_question_is_refused_and_the_socket_lives_on(client, table):
    look = {"aim": {"stroke": STROKE}, "changes": []}
    with attend(client, table, 1) as socket:
        socket.receive_json()
        for number, question in [(1, {"aim": 3}), (0, look), (1, look)]:
            socket.send_json({"type": "ask", "id": 7, "number": number, "question": question})
        bad, stale, good = (socket.receive_json() for _ in range(3))
    assert (bad["id"], bad["refusal"]["code"], stale["refusal"]["code"]) == (7, "invalid", "stale")
    assert good["answer"]["ghost"] == pytest.approx([0.71, 1.42 - 0.03075])


def test_a_page_of_another_release_is_told_so(client, table):
    with attend(client, table, 1, release="older") as socket:
        assert socket.receive_json() == {"type": "outdated"}
