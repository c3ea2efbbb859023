from cuehall.game.records import ONLINE, MatchRecord, SeatRecord, SideRecord
from cuehall.server.players import player_of
from cuehall.store.database import open_database
from cuehall.store.log import Entry
from tests.releases import tables_holding
from tests.server.seats import MISS, hear, host, join, scoring
from tests.server.test_tables import ANN, GAME, attend, bearer, order


def career(client):
    return client.get("/api/games/three-cushion/career", headers=bearer(ANN)).json()


def open_table(client, **terms):
    return client.post(GAME, json=terms, headers=bearer(ANN)).json()


def play(client, table, stroke):
    return order(client, table["table"], None, {"type": "shoot", "stroke": stroke}).json()["updates"][-1][
        "view"
    ]


def win(client, table):
    assert play(client, table, scoring(table["view"]["position"]))["winner"] == 0


def test_attempts_at_drills_add_up_over_a_players_tables(client):
    for name in ("bank", "draw", "bank"):
        table = open_table(client, mode="practice")
        started = order(client, table["table"], None, {"type": "start_drill", "name": name})
        play(client, table, started.json()["updates"][0]["event"]["stroke"])
    assert career(client)["drills"] == {"bank": {"tries": 2, "scored": 2}, "draw": {"tries": 1, "scored": 1}}


def test_a_players_form_leaves_out_matches_with_a_hint_trajectory_or_take_back(client):
    hinted, shown, taken_back, fair = (open_table(client, mode="versus_ai", targets=[1, 1]) for _ in range(4))
    about = {"number": 1, "elevation": 0}
    assert client.post(f"/api/tables/{hinted['table']}/hint", json=about, headers=bearer(ANN)).is_success
    with attend(client, shown["table"], 1, token=ANN) as socket:
        question = {"aim": {"stroke": MISS}, "changes": [], "trajectory": True}
        socket.send_json({"type": "ask", "id": 1, "number": 1, "question": question})
        hear(socket, "answer")
    win(client, taken_back)
    assert career(client)["form"]["matches"] == 1
    order(client, taken_back["table"], None, {"type": "take_back"})
    for table in (hinted, shown, taken_back):
        win(client, table)
    assert career(client)["form"] is None
    win(client, fair)
    assert career(client)["form"] == {"average": 1.0, "matches": 1, "innings": 1}


def test_a_career_has_no_cap(client):
    result = MatchRecord(
        1, "three_cushion", ONLINE, None, 1, "target", 0, False, (SideRecord(15, 15, 30, 4, 44),) * 2
    )
    records = [SeatRecord(player_of(ANN), "A1", "Ann"), result]
    entries = [Entry(str(at), "three-cushion-online", 0, at, ["{}"], records) for at in range(1001)]
    client.app.state.hall.log.append(*entries)
    online = client.get("/api/games/three-cushion-online/career", headers=bearer(ANN)).json()
    assert (online["played"], online["won"], online["average"], len(online["matches"])) == (
        1001,
        1001,
        0.5,
        100,
    )
    assert career(client)["form"] == {"average": 0.5, "matches": 20, "innings": 600}


def test_a_name_is_stored_once_and_shown_by_every_server(start, database):
    ann = host(start(database=database), "김행복")
    other = start(database=database)
    assert join(other, ann.code, "Çağrı").room["seats"] == {"A1": "김행복", "B1": "Çağrı"}
    assert other.get("/api/rooms").json()["rooms"][0]["seats"] == ann.room["seats"]
    engine = open_database(database)
    assert tables_holding(engine, "김행복") == tables_holding(engine, "Çağrı") == {"names"}
    engine.dispose()
