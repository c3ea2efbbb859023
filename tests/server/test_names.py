"""The names that Setup gives to the sides of a match on one device."""

from cuehall.store.database import open_database
from cuehall.store.export import results_sheet
from cuehall.store.matches import all_matches
from tests.releases import tables_holding
from tests.server.seats import MISS
from tests.server.test_careers import open_table, play
from tests.server.test_tables import ANN, GAME, bearer


def test_names_reach_progress_and_the_export_and_go_with_their_owner(start, database):
    client = start(database=database)
    table = open_table(client, names=[" Zebedee ", None], innings_limit=1)
    play(client, table, MISS)
    assert play(client, table, MISS)["ending"] == "innings"
    (row,) = client.get("/api/progress/matches", headers=bearer(ANN)).json()["matches"]
    assert (row["names"], row["result"]) == (["Zebedee", None], "drew")
    sheet = results_sheet(client.app.state.hall.log.query(all_matches), "")
    assert [(row["players"], row["opponents"]) for row in sheet.rows] == [("Zebedee", ""), ("", "Zebedee")]
    engine = open_database(database)
    assert tables_holding(engine, "Zebedee") == {"events", "sides"}
    assert client.post("/api/player/forget", json={}, headers=bearer(ANN)).is_success
    assert not tables_holding(engine, "Zebedee")
    engine.dispose()


def test_a_name_is_held_to_the_rules_of_a_rooms(client):
    for name in "x" * 25, "two\nlines", "\u3164":
        refused = client.post(GAME, json={"names": ["Ann", name]}, headers=bearer(ANN))
        assert refused.is_client_error
        assert "names" in refused.text
