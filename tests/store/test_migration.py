"""From release 0.1.0's schema. What the routes then answer is in `server/test_releases.py`."""

from functools import partial

from sqlalchemy import MetaData, create_engine

from cuehall.server.games import games
from cuehall.server.settings import Settings
from cuehall.store.database import POSTGRES, open_database
from cuehall.store.log import Entry, Log
from tests.releases import CLUB, DUMPS, restore, rows_of, tables_holding


def test_the_migration_makes_the_rows_that_playing_the_same_games_today_would(database, tmp_path):
    restore(CLUB, database)
    old, new = open_database(database), open_database(f"sqlite:///{tmp_path / 'new.sqlite3'}")
    rules_of = {rules.name: rules for rules in games(Settings())}
    for table in rows_of(old)["tables"]:
        rules, state = rules_of[table["game"]], None
        for after, body in enumerate(Log(old).read(table["id"])):
            event = rules.decode(body, partial(Log(old).name_at, table["id"]))
            before, state = state, rules.apply(state, event)
            at = getattr(event, "at", 0)
            Log(new).append(Entry(table["id"], rules.name, after, at, [body], rules.records(before, state)))

    def results(engine):
        rows = rows_of(engine)
        return {
            "matches": [row | {"finished_at": 0} for row in rows["matches"]],
            "seats": [(row["table_id"], row["player"], row["seat"]) for row in rows["seats"]],
            **{name: rows[name] for name in ("sides", "drill_counts")},
            **{
                name: [row for row in rows[name] if row["shots"]]
                for name in ("rush_racks", "lightning_racks")
            },
        }

    assert all(results(old).values())
    assert results(old) == results(new)
    old.dispose()
    new.dispose()


def test_names_are_gathered_in_one_table(database):
    restore(CLUB, database)
    engine = open_database(database)
    for name in ("김행복", "Çağrı", "=1+1", 'Nguyễn "B", Jr'):
        assert tables_holding(engine, name) == {"names"}
    assert [card["seats"] for card in Log(engine).rooms.public_cards(9)][-1] == {"A1": "Ann", "B1": "=1+1"}
    engine.dispose()


def test_tries_that_were_not_the_players_own_or_were_taken_back_are_removed(database):
    restore(next(dump for dump in DUMPS if dump.stem == "0.2.0"), database)
    engine, schema = create_engine(database.replace("postgresql:", f"{POSTGRES}:")), MetaData()
    before = rows_of(engine)
    [match], [tried] = before["matches"], [row for row in before["tries"] if row["source"] == "match"]
    [missed] = [row for row in before["misses"] if row["subject"] == tried["subject"]]
    now = {"2": {"mode": "two_players"}, "3": {"finished_at": match["finished_at"] + 60}, "4": None}
    with engine.begin() as connection:
        schema.reflect(connection)
        for number, changes in now.items():
            key = number * 22
            shot = {"subject": f"match:{key}:1"}
            connection.execute(schema.tables["tries"].insert(), tried | shot | {"id": f"{key}:1"})
            connection.execute(schema.tables["misses"].insert(), missed | shot)
            if changes:
                named = {"number": int(number), "replay": key}
                connection.execute(schema.tables["matches"].insert(), match | named | changes)
    engine.dispose()
    engine = open_database(database)
    after = rows_of(engine)
    engine.dispose()
    for name in "tries", "misses":
        assert [row["subject"] for row in after[name]] == [row["subject"] for row in before[name]]
