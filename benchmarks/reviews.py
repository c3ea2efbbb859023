"""CPU time of a match's summary and of printed cards: the first time, and after a restart."""

import json
import secrets
import tempfile
import time
from contextlib import contextmanager
from random import Random

from fastapi.testclient import TestClient
from figures import figure, heading, machine, random_balls

import cuehall
from cuehall.server.app import create_app
from cuehall.server.settings import Settings

SHOTS, CARDS = 12, 120
HEADERS = {"Authorization": f"Bearer {secrets.token_hex(16)}"}


@contextmanager
def hall(database):
    with TestClient(create_app(Settings(database=database)), "http://localhost", headers=HEADERS) as client:
        while not client.get("/healthz").is_success:
            time.sleep(0.1)
        yield client


def finished_match(client):
    """Two players miss in turn, and the last shot wins."""
    games, random = "/api/games/three-cushion/tables", Random(1)
    table = client.post(games, json={"targets": [1, 1]}).json()["table"]
    for number in range(1, SHOTS + 1):
        shot = cuehall.Shot(**client.get(f"{games}/{table}").json()["view"]["position"])
        stroke = cuehall.solve(shot, 1, 0.1)[0].stroke
        while number < SHOTS and cuehall.simulate(shot.with_stroke(stroke)).verdict.scores:
            stroke = stroke.model_copy(
                update={"speed": random.uniform(1.5, 4), "side": random.uniform(-2, 2)}
            )
        order = {"number": None, "command": {"type": "shoot", "stroke": stroke.model_dump()}}
        client.post(f"/api/tables/{table}/orders", json=order).raise_for_status()
    return table


def sum_up(client, table):
    while client.get(f"/api/tables/{table}/summary?average=0.6").json()["reviewed"] < SHOTS:
        pass


def kept_positions(client):
    random, ids = Random(2), []
    shots = "\n".join(json.dumps({"balls": random_balls(random)}) for _ in range(CARDS))
    client.post("/api/notebook/files?id=cards&name=Cards", content=shots).raise_for_status()
    while len(ids) < CARDS:
        page = client.get(f"/api/notebook/entries?set_id=cards&skip={len(ids)}").json()
        ids += [entry["id"] for entry in page["entries"]]
    return ids


def print_cards(client, ids):
    for entry in ids:
        wanted = {"average": 0.6, "address": f"http://hall.example/three-cushion?position={entry}"}
        client.post(f"/api/notebook/entries/{entry}/card", json=wanted).raise_for_status()


def measure(title, client, table, ids):
    heading(title)
    for what, work, about in (
        (f"a summary of {SHOTS} shots", sum_up, table),
        (f"{CARDS} cards", print_cards, ids),
    ):
        start = time.process_time()
        work(client, about)
        figure(what, f"{time.process_time() - start:.2f} s")


if __name__ == "__main__":
    print(machine())
    with tempfile.TemporaryDirectory() as folder:
        with hall(database := f"sqlite:///{folder}/hall.db") as client:
            table, ids = finished_match(client), kept_positions(client)
            measure("The first time", client, table, ids)
        with hall(database) as client:
            measure("After a restart", client, table, ids)
