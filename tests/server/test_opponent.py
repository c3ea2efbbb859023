import json
import threading

import pytest
from starlette.testclient import TestClient

from cuehall.server.app import create_app
from cuehall.server.logs import opponent
from cuehall.server.settings import Settings
from tests.hall_process import wait_for
from tests.server.test_tables import ANN, GAME, bearer, order

SHORT_OF_ALL = {"type": "shoot", "stroke": {"aim": 180, "speed": 0.8, "follow": -3}}


def open_table(client):
    return client.post(GAME, json={"mode": "versus_ai", "level": "easy"}, headers=bearer(ANN)).json()["table"]


def events(client, table):
    """Read from the log, so that the server sees no visit."""
    return [json.loads(body) for body in client.app.state.hall.log.read(table)]


def wait_for_its_miss(client, table):
    def missed():
        last = events(client, table)[-1]
        return last.get("player") == "house" and not last["outcome"]["points"]

    wait_for(missed, "the AI's inning")


@pytest.fixture
def failures(monkeypatch):
    """The search raises each of these before it works."""
    pending, choose = [], opponent.choose_move

    def failing(*arguments, **options):
        if pending:
            raise pending.pop()
        return choose(*arguments, **options)

    monkeypatch.setattr(opponent, "choose_move", failing)
    return pending


def test_the_ai_plays_its_inning_unasked_and_tries_again_after_a_failure(client, failures):
    failures += [MemoryError(), RuntimeError()]
    table = open_table(client)
    order(client, table, 1, SHORT_OF_ALL)
    wait_for_its_miss(client, table)
    snapshot = client.get(f"{GAME}/{table}", headers=bearer(ANN)).json()
    assert (snapshot["view"]["shooter"], failures) == (snapshot["you"], [])


def test_a_move_that_a_stopped_server_owed_is_played_at_the_next_visit(start, tmp_path, failures):
    settings = Settings(database=f"sqlite:///{tmp_path / 'hall.sqlite3'}")
    failures += [RuntimeError()] * 100
    with TestClient(create_app(settings)) as first:
        wait_for(first.app.state.hall.ready.is_set, "the engine")
        table = open_table(first)
        order(first, table, 1, SHORT_OF_ALL)
    failures.clear()
    client = start()
    assert client.get(f"{GAME}/{table}", headers=bearer(ANN)).json()["number"] == 2
    wait_for_its_miss(client, table)


def test_a_take_back_calls_the_search_off(client, monkeypatch):
    begun, called_off = threading.Event(), threading.Event()

    def endless(*_, cancelled, **__):
        begun.set()
        wait_for(cancelled, "the search to be called off")
        called_off.set()

    monkeypatch.setattr(opponent, "choose_move", endless)
    table = open_table(client)
    order(client, table, 1, SHORT_OF_ALL)
    assert begun.wait(60)
    order(client, table, 2, {"type": "take_back"})
    assert called_off.wait(60)
    assert [event["type"] for event in events(client, table)] == ["opened", "played", "took_back"]
