"""What a release stored must open, whole, in every later one.

`releases/` holds dumps of each release's database, with a table of every game, and what that release
answered about them, to the token of 32 a's or to those that are named. These files are never edited.
A later release may add keys to an answer. Every other difference is listed in `CHANGES`, with its cause.
"""

import json

import pytest
from starlette.testclient import TestClient

from cuehall.server.app import create_app
from cuehall.server.settings import Settings
from tests.releases import DUMPS, SECOND_CLUB, restore
from tests.server.seats import MISS, host
from tests.training.player import Trainee

ABSENT = "(absent)"
CHANGES = {
    "0.1.0": {
        # A constant that told the page how often to report. It was never stored, and pages no longer report.
        "a /api/games/lightning-break/tables/s1sJvL-yfblWr5imglGljQ view heartbeat": ABSENT,
    },
    "0.2.0": {
        # The average had three decimal places, which some spreadsheets read as thousands.
        "a /api/progress/csv 2": "2026-12-30 00:16,match,online,Bob,,,,0,1,1,0.0000,0,lost,",
        # A test has no opponent, and the default that it showed for one was never stored.
        "a /api/games/three-cushion-test/tables/hAib4vOwNdMoxB3z3NkcZA view terms ai_average": None,
    },
    "0.2.0-club": {
        "a /api/games/three-cushion-test/tables/nokOGv17Vm2eFlzY8zJqww view terms ai_average": None,
        # White's figures in a 2 Players match were counted as the player's. Now they must name their side.
        "a /api/games/three-cushion/career form average": 1.0,
        "a /api/games/three-cushion/career form innings": 3,
        "a /api/games/three-cushion/career form matches": 3,
    },
}
"""By dump, today's value at each place: the token's letter, the path, and the keys within the answer."""
MOVED = {"/api/lobby/career": "/api/games/three-cushion-online/career"}
RENAMED = {"sitter": "occupant", "made": "tries"}
"""Paths and keys that only the pages use, by their former names."""


def answers_of(dump):
    """By token, and then by path."""
    answers = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    return {"a" * 32: answers} if next(iter(answers)).startswith("/") else answers


def differences(then, now, place):
    if isinstance(then, dict) and isinstance(now, dict):
        if "choices" in now:
            now = now | {"may_switch_spot": "switch_break_spot" in now["choices"]}
        if "won" in then and "result" in now:
            now = now | {"won": now["result"] == "won"}
        for key in then:
            yield from differences(then[key], now.get(RENAMED.get(key, key), ABSENT), f"{place} {key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{place} {index}")
    elif isinstance(then, str) and isinstance(now, str) and "\n" in then:
        yield from differences(then.splitlines(), now.splitlines(), place)
    elif then != now:
        yield place, now


@pytest.mark.parametrize("dump", DUMPS, ids=lambda path: path.stem)
def test_a_releases_database_shows_what_it_showed_then(database, dump):
    restore(dump, database)
    app = create_app(Settings(database=database))
    # With no lifespan, no timer closes the old rooms; and reading a log needs no engine.
    app.state.hall.ready.set()
    found = {}
    for token, then in answers_of(dump).items():
        player = Trainee(TestClient(app), token)
        found.update(
            differences(then, {path: player.ask(MOVED.get(path, path)).json() for path in then}, token[0])
        )
    app.state.hall.log.close()
    assert found == CHANGES.get(dump.stem, {})


def test_games_that_were_under_way_in_0_2_0_are_played_on(database, start):
    restore(SECOND_CLUB, database)
    client, played = start(database=database), []
    shots = {
        "three-cushion": {"stroke": MISS},
        "three-cushion-test": {"stroke": MISS},
        "pool-rush": {"aim": 10, "power": 0.3},
        "lightning-break": {"cueing": {"aim": 10, "power": 0.3}},
    }
    for token, answers in answers_of(SECOND_CLUB).items():
        for path, then in answers.items():
            game = path.removeprefix("/api/games/").partition("/tables/")[0]
            if game in shots and then["view"].get("winner") is None:
                order = {"number": then["number"], "command": {"type": "shoot", **shots[game]}}
                updates = Trainee(client, token)(f"tables/{then['table']}/orders", order)["updates"]
                assert updates[0]["number"] == then["number"] + 1
                played.append(game)
    assert sorted(played) == ["lightning-break", "pool-rush", *["three-cushion"] * 4, "three-cushion-test"]
    assert host(client, "Newcomer").room["seats"]["A1"] == "Newcomer"
