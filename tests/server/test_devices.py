"""One-time links to another device, merging two histories, and the host's link for a lost key."""

import pytest
from sqlalchemy import event

from cuehall.server.http.routes import devices
from cuehall.server.players import player_of
from cuehall.store import schema
from cuehall.store.privacy.one_time_codes import issue_code
from tests.hall_process import wait_for
from tests.releases import CLUB, restore, rows_of, tables_holding
from tests.server.seats import MISS, pair
from tests.server.test_tables import ANN, BOB
from tests.training.player import RESULT, Trainee

NETWORK = "http://192.168.1.20:8330"


def link_from(player):
    link = player("player/device-link", {"origin": NETWORK, "settings": {}})["link"]
    return {"purpose": "device", "code": link.removeprefix(f"{NETWORK}/#device=")}


def engine_of(client):
    return client.app.state.hall.log._engine


def test_a_link_works_once_and_its_answer_can_be_had_again_only_by_the_same_device(client, caplog):
    caplog.set_level("DEBUG", "cuehall")
    ann, phone, stranger = (Trainee(client) for _ in range(3))
    ann("games/three-cushion/tables", {})
    assert not ann("player/something-to-lose")
    ann.keep()
    assert ann("player/something-to-lose")
    replaced, link = link_from(ann), link_from(ann)
    assert phone.refusal("player/link/read", replaced) == "code_expired"
    assert phone.refusal("player/link/use", link | {"purpose": "restore"}) == "code_expired"
    summary = {"name": "", "matches": 0, "positions": 1}
    assert phone("player/link/read", link) == {"summary": summary, "same": False, "merges": False}
    assert [phone("player/link/use", link)["token"] for _ in range(2)] == [ann.token] * 2
    assert {stranger.refusal(f"player/link/{step}", link) for step in ("read", "use")} == {"code_expired"}
    assert [tables_holding(engine_of(client), text) for text in (link["code"], ann.token)] == [set(), set()]
    assert link["code"] not in caplog.text


def test_a_link_expires(client, monkeypatch):
    monkeypatch.setattr(devices, "LINK_MINUTES", 0)
    assert Trainee(client).refusal("player/link/use", link_from(Trainee(client))) == "code_expired"


def test_two_histories_become_one_whole_or_stay_as_they_were(start, database):
    client = start(database=database)
    ann, phone = Trainee(client), Trainee(client)
    for player, title, made in (ann, "A", 4), (phone, "B", 7):
        player.keep(title, entry_id="same")
        player("notebook/entries/same/results", RESULT | {"scored": made})
        player("player/average", {"average": made / 10})
    phone("player/average?game=four_ball", {"average": 3})
    phone.keep("C", into="second")
    link, engine = link_from(ann), engine_of(client)
    assert phone("player/link/read", link)["merges"]

    def fail(connection, cursor, statement, *_):
        if statement.startswith("INSERT INTO real_results"):
            raise InterruptedError

    before = rows_of(engine)
    event.listen(engine, "before_cursor_execute", fail)
    with pytest.raises(InterruptedError):
        phone.ask("player/link/use", link)
    event.remove(engine, "before_cursor_execute", fail)
    assert rows_of(engine) == before

    phone("player/link/use", link)
    assert (ann.sets(), ann.titles()) == ([("First", 2), ("Second", 1)], ["A", "B", "C"])
    rows = rows_of(engine)
    titles = {row["id"]: row["title"] for row in rows["entries"]}
    assert {titles[row["entry_id"]]: row["scored"] for row in rows["real_results"]} == {"A": 4, "B": 7}
    assert (ann("player/average"), ann("player/average?game=four_ball")) == (0.4, 3)
    assert tables_holding(engine, player_of(phone.token)) == set()


def test_players_of_a_release_who_met_each_other_lose_no_row_in_a_merge(start, database):
    restore(CLUB, database)
    client = start(database=database)
    before, ann = rows_of(engine_of(client)), Trainee(client, ANN)
    Trainee(client, BOB)("player/link/use", link_from(ann))
    after = rows_of(engine_of(client))
    for table in "tables", "matches", "sides", "seats", "entries", "rush_racks", "lightning_racks":
        assert len(after[table]) == len(before[table])
    assert sum(row["attempts"] for row in after["drill_counts"]) == sum(
        row["attempts"] for row in before["drill_counts"]
    )
    assert tables_holding(engine_of(client), player_of(BOB)) == set()
    for match in ann("games/three-cushion-online/career")["matches"]:
        ann(f"lobby/replays/{match['replay']}")


def test_a_restored_player_plays_on_in_their_room_on_any_server_and_the_old_key_cannot(start, database):
    client = start(database=database)
    other = client if database.startswith("sqlite") else start(database=database)
    seat, _ = pair(other)
    old, new = Trainee(other, seat.token), Trainee(client)
    old.keep("A")
    code = client.app.state.hall.log.query(issue_code, "restore", player_of(old.token), "", 0, 1e10)
    assert new("player/link/use", {"purpose": "restore", "code": code})["token"] == new.token
    table = rows_of(engine_of(client))["rooms"][0]["table_id"]
    wait_for(lambda: table not in other.app.state.hall._tables, "the other server's notice")
    shot = f"rooms/{seat.code}/shots", {"number": 0, "stroke": MISS}
    assert (old.ask(*shot).status_code, old.titles()) == (401, [])
    assert (Trainee(other, new.token).ask(*shot).status_code, new.titles()) == (200, ["A"])


def test_restoring_on_the_device_that_has_the_key_gives_it_another(client):
    ann = Trainee(client)
    ann.keep("A")
    code = client.app.state.hall.log.query(issue_code, "restore", player_of(ann.token), "", 0, 1e10)
    token = ann("player/link/use", {"purpose": "restore", "code": code})["token"]
    assert (ann.titles(), Trainee(client, token).titles()) == ([], ["A"])


def test_every_column_that_names_a_player_is_one_that_a_merge_moves():
    naming = {
        f"{table.name}.{key.parent.name}"
        for table in schema.metadata.sorted_tables
        for key in table.foreign_keys
        if key.references(schema.players) and (key.parent.name, key.ondelete) != ("player", "CASCADE")
    }
    assert naming == {"scoreboards.recorder"}


def test_an_average_outside_the_games_range_is_refused(client):
    ann = Trainee(client)
    assert (ann.refusal("player/average", {"average": 40}), ann("player/average")) == ("bad_field", None)
