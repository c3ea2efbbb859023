import json
import time
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.testclient import TestClient

import cuehall
from cuehall.server.app import create_app
from cuehall.server.settings import Settings
from cuehall.tables.constants import physics_for
from tests.hall_process import wait_for
from tests.server.seats import MISS, host, join, pair


def test_a_match_is_played_to_its_end(client):
    ann = host(client, targets=[1, 2])
    assert (ann.seat, ann.room["status"], ann.shoot().status_code) == ("A1", "waiting", 409)
    bob = join(client, f" {ann.code[:2].lower()} {ann.code[2:]} ")
    before = bob.room
    assert (bob.seat, before["status"], before["turn"], before["cue_ball"]) == (
        "B1",
        "playing",
        "A1",
        "white",
    )

    report = ann.shoot().json()
    shot = {"balls": before["balls"], "stroke": MISS, "physics": before["physics"], "opening": True}
    assert report["result"] == cuehall.simulate(cuehall.Shot.from_dict(shot)).to_dict()
    assert report["room"]["balls"] == report["result"]["final"]
    assert (report["room"]["turn"], report["room"]["cue_ball"]) == ("B1", "yellow")

    assert bob.score()["turn"] == "B1"
    end = bob.score()
    assert (end["status"], end["winner"], end["scores"], end["turn"]) == ("finished", "B", [0, 2], None)
    assert bob.shoot().status_code == 409


def test_shots_that_must_not_be_played_are_refused(client):
    ann, bob = pair(client)
    assert "not your turn" in bob.shoot().json()["detail"]
    assert [bob.shoot().status_code, ann.shoot(number=1).status_code] == [409, 409]
    for stroke in ({"aim": 0, "speed": 9}, {"aim": 0, "speed": 2, "side": 6}, {"aim": "0", "speed": 2}):
        assert ann.shoot(stroke).status_code == 422
    for headers in ({}, {"Authorization": "Bearer short"}, host(client).headers):
        ann.headers = headers
        assert ann.shoot().status_code == 401
    assert ann.room["shots"] == 0


def test_a_repeated_shot_gets_its_stored_result_from_any_server(start, database):
    ann, bob = pair(start(database=database))
    results = [(ann, bob)[number % 2].shoot().json()["result"] for number in range(12)]
    ann.do("resign")
    ann.do("rematch")
    ann.client = start(database=database, physics=physics_for("carom", {"rolling_friction": 0.02}))
    assert [ann.shoot(number=number).json()["result"] for number in (0, 4, 10)] == [
        results[n] for n in (0, 4, 10)
    ]
    assert ann.shoot(MISS | {"aim": 91}, number=0).status_code == 409
    assert bob.shoot(number=0).status_code == 409
    assert ann.room["shots"] == 12


def test_races_between_two_servers_have_one_winner(start, database):
    clients = [start(database=database), start(database=database)] * 3
    ann = host(clients[0])
    seats, shots = f"/api/rooms/{ann.code}/seats", f"/api/rooms/{ann.code}/shots"
    with ThreadPoolExecutor(6) as pool:
        seated = pool.map(lambda client: client.post(seats, json={"name": "Bob"}).status_code, clients)
        assert sorted(seated) == [201, 409, 409, 409, 409, 409]
        shot = {"number": 0, "stroke": MISS}
        answers = list(pool.map(lambda client: client.post(shots, json=shot, headers=ann.headers), clients))
    assert {(answer.status_code, answer.text) for answer in answers} == {(200, answers[0].text)}
    assert ann.room["shots"] == 1


def test_only_public_rooms_are_listed_and_no_token_is_shown(client):
    public, private = host(client, teams="2v2"), host(client, public=False)
    other = join(client, public.code, seat="B2")
    (card,) = client.get("/api/rooms").json()["rooms"]
    assert (card["code"], card["seats"]) == (public.code, {"A1": "Ann", "B1": None, "A2": None, "B2": "Bob"})
    assert join(client, private.code).seat == "B1"
    table = client.app.state.hall.log.read(public.snapshot["table"])
    assert public.token not in json.dumps(
        [card, other.room, other.snapshot, table, client.get("/metrics").text]
    )


@pytest.mark.parametrize("name", ["<b>x</b>", "김행복", "Şükrü", "👩‍🔬", "가" * 24])
def test_a_name_is_kept_as_typed(client, name):
    assert host(client, name).room["seats"]["A1"] == name


def test_a_full_vietnamese_name_fits_however_the_keyboard_spells_it(client):
    name = "Nguyễn Thị Phương Thảo"
    assert host(client, unicodedata.normalize("NFD", name)).room["seats"]["A1"] == name


def test_bad_terms_and_names_are_refused_by_field(client):
    bad = [
        ("name", name)
        for name in (
            "",
            " ",
            "\u200b",
            "\u3164",
            "\u2800\uffa0",
            "x" * 25,
            "a\nb",
            "a\x00",
            "\u202eabc",
            "\ud800",
            7,
        )
    ]
    for field, value in [*bad, ("teams", "3v3"), ("targets", [0, 1]), ("shot_clock", -1), ("colour", 1)]:
        answer = client.post("/api/rooms", content=json.dumps({"name": "Ann", field: value}))
        assert (answer.status_code, answer.json()["detail"].startswith(field)) == (422, True), answer.text
    answer = client.post("/api/rooms", json={"name": "Ann", "game": "snooker"})
    assert "targets" not in answer.json()["detail"]


def test_the_clock_runs_out_with_nobody_connected_and_on_another_server(start, database):
    with TestClient(create_app(Settings(database=database))) as first:
        wait_for(first.app.state.hall.ready.is_set, "the engine")
        table = pair(first, shot_clock=1)[0].snapshot["table"]
    log = start(database=database).app.state.hall.log
    wait_for(lambda: len(log.read(table)) == 5, "the clock")
    events = [json.loads(body) for body in log.read(table, after=2)]
    assert [(event["type"], event.get("stops_clock")) for event in events] == [
        ("clock_restarted", None),
        ("timed_out", False),
        ("timed_out", True),
    ]


def test_a_shot_pressed_before_an_outage_is_played_after_it(start, tmp_path):
    with TestClient(create_app(Settings(database=f"sqlite:///{tmp_path / 'hall.sqlite3'}"))) as first:
        wait_for(first.app.state.hall.ready.is_set, "the engine")
        ann, _ = pair(first, shot_clock=2)
        pressed = ann.snapshot
    wait_for(lambda: time.time() > pressed["view"]["room"]["deadline"], "the clock")
    ann.client = start()
    order = {"number": pressed["number"], "command": {"type": "shoot", "stroke": MISS}}
    answers = [
        ann.client.post(f"/api/tables/{pressed['table']}/orders", json=order, headers=ann.headers)
        for _ in range(2)
    ]
    assert [answer.status_code for answer in answers] == [200, 409]
    log = map(json.loads, ann.client.app.state.hall.log.read(pressed["table"], after=2))
    assert [event["type"] for event in log] == ["clock_restarted", "played"]


def test_a_room_that_is_asked_for_twice_under_one_key_is_opened_once(start, database):
    clients = [start(database=database, rooms_per_address=6), start(database=database, rooms_per_address=6)]

    def create(client, key="one", token="a" * 32):
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": key}
        return client.post("/api/rooms", json={"name": "Ann"}, headers=headers).json()["code"]

    with ThreadPoolExecutor(4) as pool:
        (code,) = set(pool.map(create, clients * 2))
    others = {create(clients[0], key="two"), create(clients[0], token="b" * 32)}
    assert sorted(card["code"] for card in clients[0].get("/api/rooms").json()["rooms"]) == sorted(
        [code, *others]
    )


def test_a_room_offers_no_rematch_at_half_its_length_and_closes_at_the_whole(start):
    client = start(room_events=8)
    ann, bob = pair(client)
    for seat in (ann, bob):
        seat.shoot()
    ann.do("resign")
    assert ann.do("rematch").json()["reason"] == "no_more_rematches"
    ann, bob = pair(client)
    assert all(seat.shoot(number=number).is_success for number, seat in enumerate([ann, bob] * 3))
    assert ann.shoot(number=6).json()["reason"] in ("room_closed", "no_such_room")
    assert ann.get(f"/api/rooms/{ann.code}").status_code == 404


def test_an_abandoned_room_closes_and_frees_its_code(start):
    client = start(room_idle_seconds=1, rooms_per_address=1)
    ann = host(client)
    wait_for(lambda: not client.get("/api/rooms").json()["rooms"], "the room to close")
    assert ann.get(f"/api/rooms/{ann.code}").status_code == 404
    assert host(client).seat == "A1"


def test_the_lobby_of_a_game_holds_only_its_own_rooms(client):
    ann, bob = host(client, game="four_ball"), host(client, "Bob")

    def listed(query):
        return {room["code"] for room in client.get(f"/api/rooms{query}").json()["rooms"]}

    assert (listed("?game=four_ball"), listed("")) == ({ann.code}, {ann.code, bob.code})
    assert "no game 'snooker'" in client.get("/api/rooms?game=snooker").text
    assert ann.get("/api/lobby?game=four_ball").json()["seats_in"] == [ann.code]
    assert ann.get("/api/lobby?game=one_cushion").json()["seats_in"] == []


def test_each_finished_match_is_remembered_and_can_be_replayed(client):
    ann, bob = pair(client, targets=[1, 1])
    replays = f"/api/lobby/replays/{ann.snapshot['table']}"
    assert ann.get("/api/lobby").json()["seats_in"] == [ann.code]
    ann.score()
    ann.do("rematch")
    assert bob.do("rematch").json()["turn"] == "B1"
    bob.shoot()
    assert client.get(f"{replays}/2/key").status_code == 404
    ann.do("resign")

    def events(number):
        replay = client.get("/api/lobby/replays/" + client.get(f"{replays}/{number}/key").json())
        return [update["event"]["type"] for update in replay.json()["updates"]]

    assert (events(1), events(2)) == (["seated", "played"], ["rematched", "played", "forfeited"])
    career = ann.get("/api/games/three-cushion-online/career").json()
    assert (career["played"], career["won"], career["average"], career["high_run"]) == (2, 1, 1, 1)
    assert [(match["number"], match["how"]) for match in career["matches"]] == [
        (2, "resigned"),
        (1, "target"),
    ]
    assert ann.get("/api/games/three-cushion/tables/latest").json() is None
