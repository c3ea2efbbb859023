"""From release 0.1.0's schema. What the routes then answer is in `server/test_releases.py`."""

from functools import partial
from pathlib import Path

from sqlalchemy import MetaData, create_engine

from cuehall.server.games import games
from cuehall.server.settings import Settings
from cuehall.store.database import POSTGRES, open_database
from cuehall.store.log import Entry, Log
from cuehall.training.notebook.entries import Wording
from cuehall.training.notebook.sets import SetName
from tests.releases import CLUB, DUMPS, SECOND_CLUB, restore, rows_of, tables_holding

FIRST_RACK = Path(__file__).with_name("first_release.jsonl").read_text(encoding="utf-8").splitlines()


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


def states_after_upgrade(database, game, bodies):
    """Stores a log as release 0.1.0 would have, upgrades the database, and reads the log."""
    restore(CLUB, database)
    engine, schema = create_engine(database.replace("postgresql:", f"{POSTGRES}:")), MetaData()
    with engine.begin() as connection:
        schema.reflect(connection)
        connection.execute(schema.tables["tables"].insert(), {"id": "old", "game": game, "opened_at": 0})
        rows = [{"table_id": "old", "number": n, "at": 0, "body": body} for n, body in enumerate(bodies, 1)]
        connection.execute(schema.tables["events"].insert(), rows)
    engine.dispose()
    engine, states = open_database(database), [None]
    rules = next(rules for rules in games(Settings()) if rules.name == game)
    for body in Log(engine).read("old"):
        states.append(rules.apply(states[-1], rules.decode(body, str)))
    engine.dispose()
    return states[1:]


def test_a_rack_of_the_first_release_keeps_its_result(database):
    card = states_after_upgrade(database, "lightning-break", FIRST_RACK)[-1].card
    assert (card.win.way, card.penalty_seconds, card.win.seconds) == ("last_ball", 15, 22.6)


def test_heartbeats_and_pauses_give_the_times_that_the_first_release_showed(database):
    beats = ("resumed", 1007.5), ("resumed", 2000), ("paused", 3000), ("resumed", 4000), ("paused", 4002)
    bodies = [*FIRST_RACK[:2], *(f'{{"type":"{kind}","at":{at}}}' for kind, at in beats)]
    racks = states_after_upgrade(database, "lightning-break", bodies)[2:]
    assert [rack.clock.seconds for rack in racks] == [7.5, 22.5, 37.5, 37.5, 39.5]
    assert [rack.paused for rack in racks] == [False, False, True, False, True]


def test_a_match_whose_aids_were_not_noted_stays_out_of_the_average(database):
    restore(CLUB, database)
    engine = open_database(database)
    rows = rows_of(engine)
    engine.dispose()
    modes = {row["table_id"]: row["mode"] for row in rows["matches"]}
    aided = {(modes[row["table_id"]], row["trajectory"]) for row in rows["seats"] if row["table_id"] in modes}
    assert {mode for mode, trajectory in aided if trajectory} == {"versus_ai"}
    assert ("versus_ai", False) not in aided
    assert {row["discipline"] for row in rows["matches"]} == {"three_cushion"}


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


def test_text_that_was_stored_over_its_limit_fits_again_and_no_note_loses_its_end(database):
    restore(SECOND_CLUB, database)
    engine, schema = create_engine(database.replace("postgresql:", f"{POSTGRES}:")), MetaData()
    title, note = "t" * 119 + "\u091c\u093c" + " end of title", "n" * 990 + " end of the note"
    before = rows_of(engine)["entries"]
    with engine.begin() as connection:
        schema.reflect(connection)
        connection.execute(schema.tables["sets"].update().values(name=title))
        query = schema.tables["entries"].update().filter_by(player=before[0]["player"], id=before[0]["id"])
        connection.execute(query.values(title=title, note=note))
    engine.dispose()
    engine = open_database(database)
    after = rows_of(engine)
    engine.dispose()
    assert {SetName(id=row["id"], name=row["name"]).name for row in after["sets"]} == {title[:120]}
    parts = sorted(
        (row for row in after["entries"] if row["title"][:9] == title[:9]), key=lambda row: row["id"]
    )
    first, second = (Wording(title=row["title"], note=row["note"]) for row in parts)
    assert first.title + first.note + second.note == f"{title}\n{note}"
    assert [row["shot"] for row in parts] == [before[0]["shot"]] * 2
    assert len(after["entries"]) == len(before) + 1
