import csv
import io
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path
from threading import Event

import openpyxl
import pytest

from cuehall.game.records import ONLINE, MatchRecord, SideRecord
from cuehall.server.players import player_of
from cuehall.store.database import open_database
from cuehall.store.export import results_sheet
from cuehall.store.matches import FinishedMatch
from tests.hall_process import HallProcess, wait_for
from tests.postgres import database, postgres
from tests.releases import CLUB, restore, tables_holding
from tests.server.conftest import start
from tests.server.seats import pair
from tests.server.test_tables import bearer

__all__ = ["database", "postgres", "start"]

ANN, BOB = "a" * 32, "b" * 32
FILE = "sqlite:///club.db"


def sheet(path, **options):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, **options))


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def test_the_export_has_each_side_of_each_match_and_links_that_open(cuehall, database, start):
    restore(CLUB, database)
    client = start(database=database)
    assert cuehall(f"export results.csv --database {database} --address https://club.example/").status == 0
    assert Path("results.csv").read_bytes().startswith(b"\xef\xbb\xbfdate,")
    rows = sheet("results.csv")
    anns = [row for row in rows if row["players"] == "Ann" and row["opponents"] == "'=1+1"]
    past = client.get("/api/games/three-cushion-online/career", headers=bearer(ANN)).json()["matches"][::-1]
    assert len(anns) >= 2
    for row, match in zip(anns, past, strict=False):
        figures = match["tallies"][0]
        assert [float(row[key]) for key in ("score", "innings", "high_run", "average")] == [
            figures["score"], figures["innings"], figures["high_run"], round(figures["average"], 4)
        ]  # fmt: skip
        assert (row["target"], row["result"] == "won") == ("2", match["winner"] == 0)
        assert row["replay"] == f"https://club.example/three-cushion?replay={match['replay']}"
        assert client.get(f"/api/lobby/replays/{match['replay']}").is_success
    assert '김행복 & Nguyễn "B", Jr' in {row["players"] for row in rows}
    assert [row["match"] for row in rows] == [str(1 + index // 2) for index in range(len(rows))]
    assert {row["mode"] for row in rows} == {"online", "two_players", "versus_ai"}


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *[
            (name, f"'{name}")
            for name in ("=1+1", "+44", "-x", "@SUM(1)", "＝1", "007", "1-2", "1e5", "TRUE")
        ],
        *[(name, name) for name in ("Jean-Luc", "e", "3C Kim", "O'Neil")],
        ("a;=1+1", "a;'=1+1"),
        ("", "(unnamed)"),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(name, cell):
    record = MatchRecord(
        1, "three_cushion", ONLINE, None, 1, "target", 0, False, (SideRecord(3, 3, 4, 2, 6),) * 2
    )
    matches = [FinishedMatch("t", 1e9, record, ([name], ["B"]))]
    text = results_sheet(matches, "").as_csv(decimal_comma=True)
    row = next(csv.DictReader(io.StringIO(text), delimiter=";"))
    assert (row["players"], row["average"]) == (cell, "0,7500")
    page = openpyxl.load_workbook(io.BytesIO(results_sheet(matches, "").as_xlsx())).active
    row = {
        heading.value: (cell.value, cell.data_type) for heading, cell in zip(page[1], page[2], strict=True)
    }
    assert (row["players"], row["average"]) == ((name or "(unnamed)", "s"), (0.75, "n"))
    assert row["date"] == (datetime.fromtimestamp(1e9), "d")


def test_an_export_replaces_only_an_earlier_export(cuehall):
    restore(CLUB, FILE)
    in_0_2_0 = (
        "date match mode side players opponents result ending score target innings average high_run replay"
    )
    Path("a.csv").write_text(",".join(in_0_2_0.split()))
    for name in "a.csv --decimal-comma", "a.csv", "a.csv", "a.xlsx", "a.xlsx":
        assert cuehall(f"export {name} --database {FILE}").status == 0
    book = openpyxl.load_workbook("a.xlsx")
    book.create_sheet("Fees")
    book.properties.lastModifiedBy = "The treasurer"
    book.save("a.xlsx")
    Path("a.csv").write_bytes(Path("a.csv").read_bytes().replace(b"game\r", b"game,paid\r"))
    for path in Path("a.csv"), Path("a.xlsx"):
        before = path.read_bytes()
        assert "not an earlier export" in cuehall(f"export {path} --database {FILE}").messages
        assert path.read_bytes() == before


def test_replay_links_lead_to_where_others_reach_the_hall(cuehall, monkeypatch, tmp_path):
    restore(CLUB, FILE)

    def export():
        said = cuehall(f"export a.csv --database {FILE}").messages
        starts = {row["replay"].partition("/three-cushion?")[0] for row in sheet("a.csv") if row["replay"]}
        return starts, "--address" in said

    assert export() == ({""}, True)
    with HallProcess(tmp_path, "--public-url", "https://hall.example/", database=FILE):
        assert export() == ({"https://hall.example"}, False)
    monkeypatch.setenv("CUEHALL_PUBLIC_URL", "https://club.example")
    assert export() == ({"https://club.example"}, False)


def test_reading_or_copying_an_older_releases_hall_leaves_it_to_that_release(cuehall):
    restore(CLUB, FILE)
    before = dump("club.db")
    with closing(sqlite3.connect("club.db")) as older_server:
        older_server.execute("PRAGMA journal_mode = WAL")
        # A command that asked for the write lock would fail, since it is held throughout.
        older_server.execute("BEGIN IMMEDIATE")
        for command in ("players", "export results.csv", "backup saved.db"):
            assert cuehall(f"{command} --database {FILE}").status == 0
    assert len(sheet("results.csv")) > 10
    assert "once to upgrade it" in cuehall(f"forget {player_of(ANN)} --yes --database {FILE}").messages
    assert dump("club.db") == dump("saved.db") == before


def test_an_older_releases_postgresql_is_refused_with_the_upgrade_step(cuehall, postgres):
    restore(CLUB, database := postgres.new_database())
    for command in ("players", "export results.csv"):
        ran = cuehall(f"{command} --database {database}")
        assert (ran.status, "`cuehall serve` once to upgrade it" in ran.messages) == (2, True)


def test_forget_asks_first_and_takes_the_player_out_of_every_table_and_running_server(
    cuehall, database, start
):
    restore(CLUB, database)
    client, ann = start(database=database), player_of(ANN)
    listed = {one["id"]: one for one in cuehall(f"players --database {database}").results}
    assert {"Ann", "김행복"} == set(listed[ann]["names"])
    before = client.get("/api/games/three-cushion-online/career", headers=bearer(BOB)).json()
    room = f"/api/games/three-cushion-online/tables/{before['matches'][0]['table']}"
    assert '"Ann"' in client.get(room, headers=bearer(BOB)).text

    declined = cuehall(f"forget {ann} --database {database}", "n")
    assert (declined.status, "김행복" in declined.messages) == (1, True)
    assert client.get("/api/games/three-cushion-online/career", headers=bearer(BOB)).json() == before
    assert cuehall(f"forget {ann} --database {database}", "y").status == 0

    engine = open_database(database)
    assert [tables_holding(engine, trace) for trace in (ann, "김행복")] == [set(), set()]
    engine.dispose()
    if engine.name == "sqlite":
        files = Path(engine.url.database).parent.glob(f"{Path(engine.url.database).name}*")
        assert not any("김행복".encode() in file.read_bytes() for file in files)
    # The Ann who played in a pair is another player, and keeps her name.
    unnamed = json.dumps(before, ensure_ascii=False).replace('["Ann"]', '[""]').replace('"김행복"', '""')
    assert client.get("/api/games/three-cushion-online/career", headers=bearer(BOB)).json() == json.loads(
        unnamed
    )
    for path in (room, *(f"/api/lobby/replays/{match['replay']}" for match in before["matches"])):
        shown = client.get(path, headers=bearer(BOB)).raise_for_status().text
        assert (ann in shown, "김행복" in shown, '"Ann"' in shown) == (False, False, '"2v2"' in shown)
    assert {one["id"] for one in cuehall(f"players --database {database}").results} == listed.keys() - {ann}


def test_a_backup_taken_under_load_restores_whole(cuehall, start, tmp_path):
    client, stop = start(requests_per_second=10_000), Event()
    rooms = [pair(client, targets=[200, 200]) for _ in range(4)]
    acknowledged = {}

    def play(ann, bob):
        for number in count():
            room = (ann, bob)[number % 2].shoot(number=number).json()["room"]
            acknowledged.setdefault(ann.code, []).append(room)
            if stop.wait(0.005):
                return

    with ThreadPoolExecutor(len(rooms)) as pool:
        playing = [pool.submit(play, *room) for room in rooms]
        try:
            wait_for(
                lambda: len(acknowledged) == len(rooms) and min(map(len, acknowledged.values())) > 5, "shots"
            )
            before = {code: len(shots) for code, shots in acknowledged.items()}
            ran = cuehall(f"backup saved.db --database sqlite:///{tmp_path / 'hall.sqlite3'}")
        finally:
            stop.set()
    assert (ran.status, [one.result() for one in playing]) == (0, [None] * 4)
    restored = start(database=f"sqlite:///{tmp_path / 'saved.db'}")
    for seats in rooms:
        code = seats[0].code
        room = restored.get(f"/api/rooms/{code}").json()
        assert room["shots"] >= before[code]
        assert room == acknowledged[code][room["shots"] - 1]
        shooter = seats[room["shots"] % 2]
        shooter.client = restored
        assert shooter.shoot().is_success


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("players --database sqlite:///typo.db", "There is no cuehall database at typo.db"),
        ("players --database sqlite:///notes.csv", "is not a database"),
        (f"backup club.db --database {FILE}", "already exists"),
        (f"backup nowhere/saved.db --database {FILE}", "cannot write nowhere/saved.db"),
        ("backup saved.db --database postgresql:///club", "pg_dump -Fc club"),
        (f"export club.db --database {FILE}", "must end in .csv"),
        (f"export notes.csv --database {FILE}", "is not an earlier export"),
        (f"export notes.csv --database {FILE} --address club", "--address"),
        (f"forget Ann --yes --database {FILE}", "no player has the id 'Ann'"),
    ],
)
def test_a_mistake_is_named_and_no_file_is_made_or_changed(cuehall, tmp_path, command, words):
    open_database(FILE).dispose()
    Path("notes.csv").write_text("notes " * 100)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    ran = cuehall(command)
    assert (ran.status, words in ran.messages) == (2, True), ran.messages
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
