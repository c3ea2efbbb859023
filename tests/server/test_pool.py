import csv
import re
from itertools import groupby
from pathlib import Path

import pytest

from tests.hall_process import wait_for
from tests.server.seats import Seat, host

SOFT = {"aim": 0, "speed": 0.9}
DOCUMENT = Path(__file__).parents[2] / "docs" / "pool.md"


def seated(client, **terms):
    ann = host(client, **terms)
    return ann, Seat(client, client.post(f"/api/rooms/{ann.code}/seats", json={"name": "Bob"}))


def send(seat, **shot):
    return seat.client.post(f"/api/rooms/{seat.code}/shots", json=shot, headers=seat.headers)


@pytest.mark.parametrize("terms", [{"game": "nine_ball"}, {"game": "eight_ball", "call_every_shot": True}])
def test_the_documented_bot_plays_a_whole_match(client, terms):
    names = {}
    for example in re.findall(r"```python\n(.*?)```", DOCUMENT.read_text(encoding="utf-8"), re.DOTALL):
        exec(example, names)
    seats = {seat.seat: seat for seat in seated(client, **terms)}
    verdicts = {"A1": [], "B1": []}
    while (room := seats["A1"].room)["status"] == "playing":
        assert room["shots"] < 200
        answer = send(seats[room["turn"]], **names["shot_for"](room, seconds=0.04))
        assert answer.status_code == 200, answer.text
        verdicts[room["turn"]].append(answer.json()["result"]["verdict"])
    assert (sorted(room["scores"]), room["targets"]) == ([0, 1], [1, 1])

    for (seat, own), racks in zip(verdicts.items(), room["scores"], strict=True):
        kept, fouls = (sum(bool(verdict[key]) for verdict in own) for key in ("scores", "foul"))
        runs = [len(list(run)) for scores, run in groupby(each["scores"] for each in own) if scores]
        progress = seats[seat].get(f"/api/progress/racks?game={room['game']}").json()
        assert (
            progress["every"]
            == progress["unaided"]
            == {
                "matches": {"scored": racks, "tries": 1},
                "racks": {"scored": racks, "tries": 1},
                "kept": {"scored": kept, "tries": len(own)},
                "fouls": {"scored": fouls, "tries": len(own)},
                "high_run": max(runs, default=0),
            }
        )
        assert [week["scored"] for week in progress["weeks"]] == ([kept] if own else [])
        [row] = csv.DictReader(seats[seat].get(f"/api/progress/csv?game={room['game']}").json().splitlines())
        assert [int(row[key]) for key in ("racks", "shots", "kept")] == [racks, len(own), kept]


def test_a_bad_place_changes_nothing_and_a_shot_is_repeated_only_with_its_own_place(client):
    ann, bob = seated(client, game="eight_ball", shot_clock=60)
    before = ann.room
    refused = send(ann, number=0, stroke=SOFT, place=[1, 0.6])
    assert (refused.status_code, refused.json()["reason"], ann.room) == (
        422,
        "place_past_head_string",
        before,
    )
    assert ann.do("pass_back").json()["reason"] == "choice_not_offered"
    first, again = (send(ann, number=0, stroke=SOFT, place=[0.6, 0.635]).json() for _ in range(2))
    assert (first["result"]["verdict"]["foul"], again) == ("bad_break", first)
    assert send(ann, number=0, stroke=SOFT, place=[0.5, 0.635]).status_code == 409
    assert send(ann, number=0, stroke=SOFT, place=[0.6, 0.635], safety=True).status_code == 409
    room = bob.do("rerack_for_opponent").json()
    assert (room["turn"], room["opening"], room["in_hand"], room["choices"]) == ("A1", True, True, [])


def test_the_ai_plays_its_turn_and_gives_hints_and_a_review(client):
    headers = {"Authorization": f"Bearer {'a' * 22}"}
    opened = client.post(
        "/api/games/nine-ball/tables", json={"mode": "versus_ai", "level": "hard"}, headers=headers
    )
    table = opened.json()["table"]

    def ask(topic, **body):
        return client.post(f"/api/tables/{table}/{topic}", json={"number": 1} | body, headers=headers)

    def read():
        return client.get(f"/api/games/nine-ball/tables/{table}", headers=headers).json()

    [way] = ask("pool/hint", top=1).json()["ways"]
    assert (way["kind"], way["lines"].keys() >= {"cue", "1"}) == ("break", True)
    assert ask("hint", elevation=0).status_code == 422

    def has_won():
        now = read()
        if now["view"]["shooter"] not in (None, "house"):
            ask(
                "orders",
                number=now["number"],
                command={"type": "shoot", "stroke": {"aim": 180, "speed": 0.1}},
            )
        return now["view"]["winner"] == 1

    wait_for(has_won, "the AI's rack")
    reviewed = client.get(f"/api/tables/{table}/pool/review/1", headers=headers).json()
    assert (reviewed["outcome"]["kind"], reviewed["chance"], reviewed["best"]["kind"]) == (
        "no_contact",
        0,
        "break",
    )
    assert client.get("/api/games/nine-ball/career", headers=headers).status_code == 200
    nine, eight = (
        client.get(f"/api/progress/racks?game={game}", headers=headers).json()
        for game in ("nine_ball", "eight_ball")
    )
    played = [totals["matches"]["tries"] for totals in (nine["every"], nine["unaided"], eight["every"])]
    assert played == [1, 0, 0]
