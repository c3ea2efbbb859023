import io
import time
from base64 import b64decode

import pytest
from openpyxl import load_workbook

from cuehall.carom.course.book import LESSONS
from cuehall.cli.host import export
from cuehall.club.groups import members
from cuehall.server.players import player_of
from tests.club.members import ORIGIN, TABLE, TODAY, Club, miss_once, new_homework, open_hall, secret_in, sit
from tests.postgres import postgres
from tests.releases import rows_of, tables_holding
from tests.server.seats import MISS
from tests.training.player import Trainee, shots

__all__ = ["postgres"]
FORMULA = "=1+1"


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def client(request, tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('groups') / 'hall.sqlite3'}"
    if request.param == "postgresql":
        database = request.getfixturevalue("postgres").new_database()
    with open_hall(database) as client:
        yield client


@pytest.fixture
def club(client):
    return Club(client)


def names_in(club, asker=None):
    return [(one["name"], one["role"]) for one in (asker or club.teacher)(f"{club.path}/members")]


def cells_of(content):
    sheet = load_workbook(io.BytesIO(b64decode(content))).active
    assert "f" not in {cell.data_type for row in sheet for cell in row}
    return list(sheet.values)


def test_members_join_by_a_link_until_it_is_withdrawn(club, client, monkeypatch):
    assert club.teacher("groups", {"key": "k", "name": "Sent twice", "teacher": "Teacher"}) == club.id
    invitation = Trainee(client)("groups/invitation", {"key": club.key})
    assert invitation == {"name": "Tuesday class", "teachers": ["Teacher"], "joined": None}
    ann, late = club.join("Ann"), Trainee(client)
    club.join("Ann again", ann)
    assert late.refusal("groups/join", {"key": club.key, "name": "ANN"}) == "member_name_taken"
    assert late.refusal("groups/join", {"key": "\0", "name": "Bob"}) == "group_link_withdrawn"
    for shared in False, True:
        club.teacher(f"{club.path}/link", {"shared": shared})
        assert late.refusal("groups/join", {"key": club.key, "name": "Bob"}) == "group_link_withdrawn"
    link = club.teacher(f"{club.path}/link?{ORIGIN}")
    assert link["address"].startswith("http://club.example/groups#join=")
    assert link["qr_code"].startswith("data:image/svg")
    club.key = secret_in(link)
    club.join("Đức", late)
    assert names_in(club, ann) == [("Ann", "member"), ("Đức", "member"), ("Teacher", "teacher")]
    monkeypatch.setattr(members, "MOST_MEMBERS", 3)
    assert Trainee(client).refusal("groups/join", {"key": club.key, "name": "Cem"}) == "group_full"


def test_the_last_teacher_leaves_only_after_making_another(club):
    ann = club.join("Ann")
    assert club.teacher.refusal(f"{club.path}/leave", {}) == "last_teacher"
    club.teacher(f"{club.path}/members/{ann.id}/role", {"teacher": True})
    code = club.pairing_code()
    club.teacher(f"{club.path}/leave", {})
    assert names_in(club, ann) == [("Ann", "teacher")]
    assert ann.refusal(f"{club.path}/members/{ann.id}/role", {"teacher": False}) == "last_teacher"
    assert Trainee(club.client).refusal("groups/pair", {"key": code}) == "code_expired"


def test_a_teacher_reaches_no_member_or_homework_of_another_group(club, client):
    other = Club(client)
    bob, homework = other.join("Bob"), club.assign()
    assert club.teacher.refusal(f"{club.path}/members/{bob.id}/role", {"teacher": True}) == "no_such_member"
    assert club.teacher.refusal(f"homework/{homework}/attempts/{bob.id}/1") == "no_such_member"
    assert club.teacher.refusal(f"{club.path}/targets?white={bob.id}&yellow={bob.id}") == "no_such_member"
    club.teacher(f"{club.path}/members/{bob.id}/remove", {})
    assert ("Bob", "member") in names_in(other)
    assert other.teacher.refusal(f"homework/{homework}/grid") == "no_such_homework"


def test_a_pairing_link_works_once_and_for_ten_minutes(club, client, monkeypatch, caplog):
    caplog.set_level("DEBUG")
    code, tablet = club.pairing_code(), Trainee(client)
    assert not tables_holding(client.app.state.hall.log._engine, code)
    assert club.teacher.refusal("groups/pair", {"key": code}) == "device_is_member"
    assert tablet("groups/pair", {"key": code}) == club.id
    assert Trainee(client).refusal("groups/pair", {"key": code}) == "code_expired"
    assert names_in(club, tablet) == [("Teacher", "teacher")]
    late, later = club.pairing_code(), time.time() + 601
    monkeypatch.setattr(time, "time", lambda: later)
    assert Trainee(client).refusal("groups/pair", {"key": late}) == "code_expired"
    assert not [secret for secret in (code, late, club.key) if secret in caplog.text]


def test_homework_keeps_every_result_when_its_set_is_changed_and_deleted(club):
    ann, bob, homework = club.join(FORMULA), club.join("Bob"), club.assign()
    path, teacher = f"homework/{homework}", club.teacher
    assert [(each["title"], each["done"], each["size"]) for each in ann("homework")] == [("Week 1", 0, 2)]
    sitting = miss_once(ann, homework)
    sitting.do(type="try_again")
    sitting.make()

    first = teacher("notebook/entries")["entries"][0]["id"]
    teacher(f"notebook/entries/{first}", {"title": "Changed"})
    teacher("notebook/sets/file/delete", {})

    sitting.go_on()
    sitting.make()
    assert (
        sitting.order(type="pose", question=sitting.view["quiz"]["question"]).json()["reason"] == "test_over"
    )
    for scored in 3, 4:
        bob(f"{path}/results/2", {"scored": scored, "tries": 10})
    assert bob.refusal(f"{path}/results/2", {"scored": 2, "tries": 1}) == "more_scored_than_tried"
    assert bob.refusal(f"{path}/results/3", {"scored": 1, "tries": 1}) == "no_such_homework"
    assert (ann("homework"), bob("homework")[0]["done"]) == ([], 1)
    assert [task["title"] for task in bob(path)["tasks"]] == ["shot 0", "shot 1"]

    grid = [(row["name"], row["marks"]) for row in teacher(f"{path}/grid")["rows"]]
    assert grid == [(FORMULA, [[0, 1, 0, 0], [1, 1, 0, 0]]), ("Bob", [[0, 0, 0, 0], [0, 0, 4, 10]])]
    headings, of_ann, of_bob = cells_of(teacher(f"{path}/grid/xlsx"))
    assert of_ann[:5] == (FORMULA, 1, 2, None, None)
    assert dict(zip(headings, of_bob, strict=True))["2. shot 1: made on a table"] == 4

    assert [each["scored"] for each in teacher(f"{path}/attempts/{ann.id}/2")] == [True]
    replay = teacher(f"{path}/attempts/{ann.id}/2/0")
    places, left = replay["picture"]["balls"]["white"]["places"], sitting.view["position"]["balls"]["white"]
    assert [*places[0], *places[-1]] == pytest.approx([0.7, 0.9, *left], abs=1e-3)
    assert teacher(f"{path}/attempts/{ann.id}/1/0")["stroke"]["aim"] == MISS["aim"]
    assert teacher.refusal(f"{path}/attempts/{ann.id}/1/1") == "no_such_attempt"

    bob(f"{club.path}/leave", {})
    assert [row["name"] for row in teacher(f"{path}/grid")["rows"]] == [FORMULA]
    club.join("Bob", bob)
    assert teacher(f"{path}/grid")["rows"][1]["marks"][1] == [0, 0, 4, 10]


def test_a_shot_from_another_position_does_not_count_as_homework(club):
    ann, homework = club.join("Ann"), club.assign()
    sitting = miss_once(ann, homework)
    question = sitting.question()
    question["position"]["balls"]["red"] = [0.9, 0.4]
    sitting.do(type="pose", question=question)
    sitting.do(type="shoot", stroke=MISS)
    assert [task["mark"] for task in ann(f"homework/{homework}")["tasks"]] == [[0, 1, 0, 0], [0, 0, 0, 0]]


def test_a_lesson_of_the_course_is_assigned_with_its_strokes(club):
    ann, lesson = club.join("Ann"), next(iter(LESSONS.values()))
    homework = club.teacher(f"{club.path}/homework", new_homework(source={"lesson": lesson.id}))
    sitting, shown = sit(ann, homework), ann(f"homework/{homework}/strokes/1")
    taught = [step["way"]["notation"] for step in ann(f"course/{lesson.id}")["steps"]]
    assert shown["notation"] == taught[0]
    assert sitting.view["length"] == len(lesson.positions)
    sitting.do(type="shoot", stroke=shown["stroke"])
    assert club.teacher(f"homework/{homework}/grid")["rows"][0]["marks"][0] == [1, 1, 0, 0]
    sitting.go_on()
    sitting.miss()
    assert ann(f"tables/{sitting.table}/debrief")["advice"]["notation"] == taught[1]
    assert ann("course")["lessons"][0]["made"] == [True, False, None, None]
    assert club.teacher.refusal(f"{club.path}/homework", new_homework(source={"lesson": "x"})) == "bad_field"


def test_homework_of_several_games_is_a_test_of_each(club):
    four = {"white": [0.5, 0.5], "yellow": [0.5, 0.9], "red": [1.5, 0.4], "red2": [1.9, 0.8]}
    club.teacher.upload(shots(1) + shots(1, game="four_ball", balls=four))
    homework = club.teacher(f"{club.path}/homework", new_homework())
    ann = club.join("Ann")
    assert ann("homework")[0]["games"] == {"three-cushion": 1, "four-ball": 1}
    sit(ann, homework, "four_ball").do(type="shoot", stroke=MISS)
    assert [task["mark"][1] for task in ann(f"homework/{homework}")["tasks"]] == [0, 1]
    assert ann.refusal(f"homework/{homework}/plan?game=one_cushion") == "set_is_empty"
    club.teacher.upload(shots(101), "large")
    too_large = new_homework(source={"set_id": "large"})
    assert club.teacher.refusal(f"{club.path}/homework", too_large) == "homework_size"


def test_standings_count_by_game_and_season_and_give_fair_targets(club):
    ann, bob, cem, tablet = club.join(FORMULA), club.join("Bob"), club.join("Cem"), club.pair()
    club.play(tablet, ann, bob, [2, 1, 3], day="2024-03-01")
    club.play(tablet, bob, ann, [0, 1, 1], day="2024-10-01")
    club.play(tablet, bob, ann, [20, 10, 20], day="2024-10-01", game="straight_rail")
    club.play(cem, ann, bob, [9], day="2024-10-02")

    def rows(query):
        return [[*row.values()][1:] for row in bob(f"{club.path}/standings?{query}")["rows"]]

    # The name, matches, wins, points, innings, average and high run. Nobody has confirmed what Cem recorded.
    none = [0, 0, 0, 0, None, 0]
    expected = [
        [FORMULA, 2, 1, 6, 3, 2.0, 3],
        ["Bob", 2, 1, 2, 3, 2 / 3, 1],
        ["Cem", *none],
        ["Teacher", *none],
    ]
    assert rows("season=2024") == expected
    assert rows("")[0] == [FORMULA, *none]
    assert bob(f"{club.path}/standings")["seasons"] == [*range(TODAY.year, 2023, -1)]
    assert cells_of(bob(f"{club.path}/standings/xlsx?season=2024"))[1] == (
        "three_cushion",
        2024,
        *expected[0],
    )

    targets = f"{club.path}/targets?white={ann.id}&yellow="
    assert tablet(targets + bob.id)["targets"] == [50, 17]
    assert tablet(f"{targets}{bob.id}&game=straight_rail")["targets"] == [100, 200]
    assert tablet(targets + cem.id) == {"averages": [2.0, None], "targets": None}

    club.teacher(f"{club.path}/settings", {"name": "Renamed", "season_month": 9})
    assert rows("season=2023")[0] == [FORMULA, 1, 1, 5, 2, 2.5, 3]
    oldest = cem(f"{club.path}/matches")["matches"][-1]["sides"]
    assert [(side["name"], side["score"], side["won"]) for side in oldest] == [
        (FORMULA, 5, True),
        ("Bob", 1, False),
    ]


def test_a_member_plays_on_the_clubs_table_and_keeps_the_copy(club):
    ann, teacher = club.join("Ann"), club.teacher
    teacher("own-tables", TABLE)
    teacher(f"{club.path}/tables", {"id": "window"})
    [shared] = ann("own-tables/shared")
    ann("own-tables/shared", {"id": shared["id"]})
    assert ann("own-tables/chosen") == teacher("own-tables/chosen")
    teacher("own-tables", TABLE | {"rolling": 0.9})
    assert [each["outdated"] for each in ann(f"{club.path}/tables")] == [True]
    ann("own-tables/shared", {"id": shared["id"]})
    teacher(f"{club.path}/tables/{shared['id']}/withdraw", {})
    assert ann("own-tables/shared") == []
    assert [(each["name"], each["rolling"]) for each in ann("own-tables")["tables"]] == [
        ("By the window", 0.9)
    ]


def test_download_export_and_removal_cover_a_players_groups(client, monkeypatch, tmp_path):
    monkeypatch.setattr("cuehall.server.eraser.REST_SECONDS", 0)
    club, engine = Club(client, "Gone in the end"), client.app.state.hall.log._engine
    ann, bob, homework, tablet = club.join("Annabel"), club.join("Bartolo"), club.assign(), club.pair()
    sitting = miss_once(ann, homework)
    ann(f"homework/{homework}/results/1", {"scored": 4, "tries": 10})
    club.play(tablet, bob, ann, [2])

    data = ann("player/data")
    assert [row["name"] for row in data["club_groups"] + data["group_members"]] == [
        "Gone in the end",
        "Annabel",
    ]
    assert (data["assignments"][0]["title"], data["homework_results"][0]["scored"]) == ("Week 1", 4)
    assert data["homework_attempts"][0]["table_id"] == sitting.table in data["logs"]
    assert club.key not in str(data)

    export(tmp_path / "homework.csv", client.app.state.settings.database, homework=True)
    exported = (tmp_path / "homework.csv").read_text(encoding="utf-8")
    assert ",Annabel,1,shot 0,three_cushion,0,1,4,10" in exported

    ann("player/forget", {})
    assert not tables_holding(engine, "Annabel") | tables_holding(engine, player_of(ann.token))
    assert [side["name"] for side in bob(f"{club.path}/matches")["matches"][0]["sides"]] == ["Bartolo", None]
    assert [*bob(f"{club.path}/standings")["rows"][0].values()][1:4] == ["Bartolo", 1, 1]

    club.teacher("player/forget", {})
    assert (names_in(club, bob), tablet("groups")) == ([("Bartolo", "member")], [])
    assert Trainee(client).refusal("groups/invitation", {"key": club.key}) == "group_link_withdrawn"
    bob(f"{club.path}/leave", {})
    assert not tables_holding(engine, "Gone in the end")
    assert homework not in {row["id"] for row in rows_of(engine)["assignments"]}
    assert bob("real-scores")["scores"][0]["score"] == 2
