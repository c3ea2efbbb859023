import json

import pytest
from sqlalchemy import event
from starlette.testclient import TestClient

import cuehall
from cuehall.server.app import create_app
from cuehall.server.settings import Settings
from cuehall.tables.constants import physics_for

SHOT = {
    "id": "break",
    "balls": {"white": [0.71, 0.8925], "yellow": [0.71, 0.71], "red": [2.13, 0.71]},
    "stroke": {"aim": 353.1, "speed": 3.6, "side": 2.0, "follow": 1.0},
}


def library(document):
    return cuehall.simulate(cuehall.Shot.from_dict(document)).to_dict()


@pytest.mark.parametrize(
    "shot",
    [
        SHOT,
        SHOT | {"physics": "pooltool"},
        {"table": "pool", "balls": {"cue": [1, 1]}, "launch": {"velocity": [-1, -1], "spin": [0, 0, 0]}},
    ],
)
def test_the_route_answers_as_the_library_does(client, shot):
    assert client.post("/api/simulate", json=shot).json() == library(shot)


def test_a_body_need_not_be_labelled_as_json(client):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert client.post("/api/simulate", content=json.dumps(SHOT), headers=form).json() == library(SHOT)


def test_a_club_plays_on_its_own_constants_unless_the_shot_names_others(start):
    club, own = {"rolling_friction": 0.02, "sliding_friction": 0.25}, {"sliding_friction": 0.15}
    client = start(physics=physics_for("carom", club))
    assert client.post("/api/simulate", json=SHOT).json() == library(SHOT | {"physics": club})
    answer = client.post("/api/simulate", json=SHOT | {"physics": own}).json()
    assert answer == library(SHOT | {"physics": club | own})


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (json.dumps(SHOT | {"balls": {"white": [1, 1], "red": [1, 1.01]}}), "balls: white and red overlap"),
        (json.dumps(SHOT | {"balls": {"white": [3, 1]}}), "off the table"),
        (json.dumps(SHOT | {"stroke": {"aim": float("nan"), "speed": 1}}), "stroke.aim"),
        (json.dumps(SHOT | {"stroke": {"aim": 0, "speed": 1, "side": 4, "follow": 4}}), "tips"),
        (json.dumps(SHOT | {"colour": "blue"}), "colour: unknown key"),
        (json.dumps(SHOT | {"balls": {"\ud800": [1, 1]}}), "balls"),
        (json.dumps({"balls": SHOT["balls"]}), "stroke: missing"),
        ("{nope", "not JSON"),
        ("[]", "the body"),
        ("", "the body: missing"),
    ],
)
def test_a_bad_shot_is_refused_in_words(client, body, reason):
    answer = client.post("/api/simulate", content=body)
    assert answer.status_code == 422
    assert reason in answer.json()["detail"]


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        (b"[" * 30_000, 400, "body_too_deep"),
        (b'{"id": "\xe9"}', 400, "body_not_text"),
        (b"1" * 5000, 400, "number_too_long"),
        (b"{nope", 422, "body_not_json"),
        (json.dumps(SHOT | {"id": "\ud800"}), 422, "bad_field"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_an_unreadable_body_has_its_cause(client, body, status, reason):
    answer = client.post("/api/simulate", content=body)
    assert (answer.status_code, answer.json()["reason"]) == (status, reason)


def test_health_answers_head_and_follows_the_databases_writes(client):
    assert client.head("/healthz").status_code == 200
    engine = client.app.state.hall.log._engine

    def read_only(connection, *_):
        connection.execute("PRAGMA query_only = ON")

    event.listen(engine, "checkout", read_only)
    assert client.post("/api/rooms", json={"name": "Ann"}).json()["reason"] == "database_down"
    assert client.get("/healthz").status_code == 503
    event.remove(engine, "checkout", read_only)
    engine.dispose()
    assert client.get("/healthz").status_code == 200


def test_an_oversized_body_is_refused(client):
    assert client.post("/api/simulate", content=" " * 100_000).status_code == 413


def test_pages_are_served_while_the_engine_is_being_prepared(tmp_path):
    # Without its lifespan the application never starts to prepare.
    client = TestClient(create_app(Settings(database=f"sqlite:///{tmp_path / 'hall.sqlite3'}")))
    assert [client.get(page).status_code for page in ("/", "/three-cushion")] == [200, 200]
    health = client.get("/healthz")
    assert (health.status_code, health.json()["code"]) == (503, "preparing")


def test_the_schema_lists_the_public_routes_and_not_the_pages_own(client):
    paths = client.get("/openapi.json").json()["paths"]
    assert {"/healthz", "/api/simulate"} <= paths.keys()
    assert not any(path.startswith(("/api/games", "/api/tables")) for path in paths)
