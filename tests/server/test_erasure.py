"""What the database's own files and statistics keep of a removed player's text."""

import random
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import create_engine, make_url

from cuehall.server import eraser
from cuehall.store.database import POSTGRES, open_database
from cuehall.store.privacy import erasure
from tests.hall_process import wait_for
from tests.releases import SECOND_CLUB, restore, rows_of
from tests.server.seats import pair
from tests.training.player import Sitting, Trainee, shots


def on_disk(folder, text):
    return any(text.encode() in file.read_bytes() for file in folder.glob("hall.sqlite3*"))


def leave_old_copy(folder, table, column, text):
    """As SQLite does by chance when it moves rows: the text also lies in the unused part of a page."""
    with closing(sqlite3.connect(folder / "hall.sqlite3")) as connection, connection:
        connection.execute("PRAGMA secure_delete = OFF")
        [(row, kept)] = connection.execute(f"SELECT rowid, {column} FROM {table} LIMIT 1")
        for value in (f"{text} " * 40, kept):
            connection.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (value, row))


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(eraser, "CHECK_EVERY_SECONDS", 0.05)
    monkeypatch.setattr(eraser, "REST_SECONDS", 0)


def test_no_text_is_left_in_sqlites_files_and_nobody_else_loses_a_row(client, tmp_path):
    chance, players = random.Random(1), {f"secret-{name}-": Trainee(client) for name in "abcd"}
    for number in range(12):
        for text, player in players.items():
            player.upload(shots(3, note=text * chance.randint(1, 60)), f"set{number}").raise_for_status()
    bob = Trainee(client)
    bob(
        "notebook/entries/" + bob.keep("Bob's") + "/results",
        {"id": "r", "day": "2026-03-04", "scored": 4, "tries": 9},
    )
    before = bob("player/data")
    leave_old_copy(tmp_path, "sets", "name", "secret-a-")
    for text, player in players.items():
        player.keep(text, into="tested")
        Sitting(player, source="set", set_id="tested").miss()
        assert on_disk(tmp_path, text)
        player("player/forget", {})
        assert not on_disk(tmp_path, text)
    assert bob("player/data") == before


def test_an_open_reader_delays_the_erasure_but_no_write(client, tmp_path):
    ann, (host, _) = Trainee(client), pair(client)
    ann.keep("secret")
    with closing(sqlite3.connect(tmp_path / "hall.sqlite3")) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM entries").fetchall()
        ann("player/forget", {})
        assert host.shoot().is_success
        assert reader.execute("SELECT title FROM entries").fetchall() == [("secret",)]
    engine = client.app.state.hall.log._engine
    wait_for(lambda: not rows_of(engine)["pending_erasures"], "the erasure")
    assert not on_disk(tmp_path, "secret")


def test_a_large_table_waits_until_the_hall_is_idle(client, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(erasure, "ROWS_DURING_PLAY", 0)
    monkeypatch.setattr(erasure, "ROWS_WHEN_IDLE", 1)
    ann, bob = Trainee(client), Trainee(client)
    for player in bob, bob, ann:
        player.keep()
    leave_old_copy(tmp_path, "sets", "name", "secret")
    ann("player/forget", {})
    engine = client.app.state.hall.log._engine
    assert [row["rewritten"] for row in rows_of(engine)["pending_erasures"]] == [False]
    monkeypatch.setattr(eraser, "IDLE_SECONDS", 0)
    wait_for(lambda: not rows_of(engine)["pending_erasures"], "the erasure")
    assert not on_disk(tmp_path, "secret")
    assert "too large to rewrite now (events, entries)" in caplog.text


def test_postgresql_drops_its_samples_of_text_and_takes_no_more(postgres, start):
    restore(SECOND_CLUB, database := postgres.new_database())
    engine = create_engine(make_url(database).set(drivername=POSTGRES))

    def samples(*first):
        with engine.begin() as connection:
            for statement in first:
                connection.exec_driver_sql(statement)
            query = "SELECT pg_stats::text FROM pg_stats WHERE schemaname = current_schema"
            return str(connection.exec_driver_sql(query).all())

    texts, analyze = (
        ("김행복", "뒤돌리기", "Thin, with two tips", "Home"),
        "ANALYZE names, entries, events, own_tables",
    )
    sampled = samples(analyze)
    assert all(text in sampled for text in texts)
    open_database(database).dispose()
    for sampled in samples(), samples(analyze):
        assert not any(text in sampled for text in texts)
    ann = Trainee(start(database=database), "a" * 32)
    player = ann("player/data")["players"][0]["id"]
    assert player in samples()
    ann("player/forget", {})
    assert player not in samples()
    engine.dispose()
