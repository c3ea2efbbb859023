"""A player's own download and removal, and the pruning of what nobody needs."""

import time
from errno import ENOSPC
from unittest.mock import Mock

import pytest
from sqlalchemy import event, update

from cuehall.server.players import player_of
from cuehall.store import pruning, schema
from cuehall.store.database import open_database
from cuehall.store.log import Log, WriteConflictError
from tests.hall_process import wait_for
from tests.releases import CLUB, restore, rows_of
from tests.server.seats import hear, pair
from tests.server.test_careers import open_table, win
from tests.server.test_tables import ANN, BOB, GAME, bearer, order
from tests.training.player import Trainee, shots


def test_the_download_holds_the_players_rows_matches_and_logs_and_nobody_elses(start, database):
    restore(CLUB, database)
    client = start(database=database)
    data = client.get("/api/player/data", headers=bearer(ANN)).json()
    assert {row["name"] for row in data["names"]} == {"Ann", "김행복"}
    assert data["drill_counts"] == [{"player": player_of(ANN), "drill": "break", "attempts": 4, "scored": 2}]
    assert sum(match["record"]["mode"] == "online" for match in data["matches"]) == 5
    assert {row["player"] for name in ("seats", "rush_racks", "lightning_racks") for row in data[name]} == {
        player_of(ANN)
    }
    assert len(data["logs"]["xDwQZHji7AwjUpx3GuDSBw"]) >= 15
    assert client.get("/api/player/data", headers=bearer("z" * 32)).json()["logs"] == {}
    assert client.get("/api/player/data").status_code == 401


def test_a_player_who_removes_themselves_in_mid_match_leaves_a_closed_room_and_no_table(client):
    ann, bob = pair(client)
    practice = client.post(GAME, json={}, headers=ann.headers).json()["table"]
    with bob.attend() as socket:
        for _ in range(2):
            assert client.post("/api/player/forget", headers=ann.headers).is_success
        room = hear(socket, "update")["view"]["room"]
    assert (room["closed"], [chair["occupant"]["name"] for chair in room["chairs"]]) == (True, ["", "Bob"])
    assert order(client, practice, 1, token=ann.token).json()["reason"] == "no_such_table"
    assert client.get(f"{GAME}/latest", headers=ann.headers).json() is None
    assert client.get("/api/rooms").json() == {"rooms": []}
    client.post("/api/player/forget", headers=bob.headers)
    assert rows_of(client.app.state.hall.log._engine)["events"] == []


def age(engine, days, but=""):
    with engine.begin() as connection:
        tables, events, then = schema.tables, schema.events, time.time() - days * 86400
        connection.execute(update(tables).values(opened_at=then))
        connection.execute(update(events).where(events.c.table_id != but).values(at=then))


@pytest.mark.parametrize("inherited", [False, True])
def test_only_abandoned_tables_are_pruned_and_inherited_ones_only_if_asked(
    start, database, caplog, inherited
):
    caplog.set_level("INFO", "cuehall")
    restore(CLUB, database)
    client, engine = start(database=database), open_database(database)
    old, recent, won = (open_table(client, targets=[1, 1]) for _ in range(3))
    win(client, won)
    pair(client)[0].do("resign")
    age(engine, 31, but=recent["table"])
    before = rows_of(engine)
    start(database=database, keep_days=30, prune_inherited=inherited)
    wait_for(lambda: "Abandoned games deleted" in caplog.text, "the pruning")
    after = rows_of(engine)
    engine.dispose()
    gone = {row["id"] for row in before["tables"]} - {row["id"] for row in after["tables"]}
    practice = "J-4iyMTJ31Lg3lqMvylTtA"
    assert {old["table"], practice} <= gone if inherited else gone == {old["table"]}
    assert not gone & {recent["table"], won["table"], *(row["table_id"] for row in after["matches"])}
    for name in ("matches", "sides", "drill_counts", "rush_racks", "lightning_racks"):
        assert after[name] == before[name]
    assert client.get(f"{GAME}/{old['table']}", headers=bearer(BOB)).status_code == 404


def test_a_table_that_is_played_at_just_as_it_is_pruned_stays_whole(start, database):
    client, log = start(database=database), Log(engine := open_database(database))
    table = open_table(client)["table"]
    age(engine, 2)
    yesterday = time.time() - 86400
    assert log.query(pruning.abandoned, yesterday, False, "", 9) == [table]
    order(client, table, 1)
    with pytest.raises(WriteConflictError):
        log.query(pruning.prune, table, yesterday)
    assert len(log.read(table)) == 2
    log.close()


def test_a_notebook_that_cannot_be_saved_shows_in_the_log_and_in_healthz(client, caplog, monkeypatch):
    caplog.set_level("INFO", "cuehall")
    ann, log = Trainee(client), client.app.state.hall.log
    ann.keep()
    pages = log.query(lambda connection: connection.exec_driver_sql("PRAGMA page_count").scalar())

    def nearly_full(connection, *_):
        """SQLite gives the error of a full disk when the file may not grow. A shot still fits."""
        connection.execute(f"PRAGMA max_page_count = {pages + 30}")

    event.listen(log._engine, "checkout", nearly_full)
    assert ann.upload(shots(200, note="x" * 1000)).status_code == 503
    open_table(client)
    assert client.get("/healthz").status_code == 503
    assert [text for text in caplog.messages if "database" in text] == [
        "The database cannot be written: database or disk is full"
    ]
    event.remove(log._engine, "checkout", nearly_full)
    log._engine.dispose()
    monkeypatch.setattr(log, "_full_until", 0)
    assert client.get("/healthz").status_code == 200
    assert caplog.messages[-1] == "The database can be written again."


def test_an_upload_with_no_room_in_the_temporary_folder_is_reported(client, caplog, monkeypatch):
    monkeypatch.setattr("tempfile.TemporaryFile", Mock(side_effect=OSError(ENOSPC, "No space left")))
    assert Trainee(client).upload(shots(1)).status_code == client.get("/healthz").status_code == 503
    assert "the temporary folder: No space left" in caplog.text
