import json
import subprocess
import unicodedata

import pytest
from sqlalchemy import update

from cuehall.carom.drills.book import FAMILY_EXAMPLES
from cuehall.store.schema import sets
from cuehall.tables.constants import physics_for
from cuehall.training.fields import MOST_ENTRIES, MOST_NOTE, MOST_SET_BYTES, MOST_TITLE
from tests.hall_process import CUEHALL
from tests.training.player import BALLS, RESULT, Trainee, shots


def test_positions_are_kept_renamed_moved_and_stepped_through(ann):
    one, two, three = (ann.keep(title) for title in "ABC")
    ann.keep("sent twice", entry_id=three)
    opened = ann(f"notebook/entries/{two}")
    assert [opened[key] for key in ("previous", "next", "number", "size")] == [one, three, 2, 3]
    ann("notebook/sets", {"id": "other", "name": "<b>뒤돌리기</b>"})
    ann(f"notebook/entries/{two}", {"title": " B\0 ", "note": "moved", "set_id": "other"})
    assert (ann.titles("set_id=first"), ann.titles("set_id=other")) == (["A", "C"], ["B"])
    assert [(each["name"], each["size"]) for each in ann("notebook/sets")] == [
        ("First", 2),
        ("<b>뒤돌리기</b>", 1),
    ]
    assert ann(f"notebook/entries/{one}")["next"] == three


def test_a_search_ignores_case_and_accents_and_takes_signs_as_they_are(ann):
    for title, note in ("Đường dài", ""), ("KIŞ", "İnce vuruş"), ("옆돌리기", "50% 두께"), ("a_b", "5 0"):
        ann.keep(title, note)
    found = {"duong DAI": "Đường dài", "kış ince": "KIŞ", "돌리": "옆돌리기", "0%25": "옆돌리기", "_": "a_b"}
    assert {search: ann.titles(f"search={search}") for search in found} == {s: [t] for s, t in found.items()}


def test_an_edit_overwrites_nothing_that_another_device_wrote(ann):
    path = f"notebook/entries/{ann.keep('Old', 'thin')}"
    for _ in range(2):
        ann(path, {"note": "thin and slow ", "note_was": "thin"})
    ann(path, {"title": "New"})
    refusal = ann.ask(path, {"note": "thick", "note_was": "thin"}).json()
    assert (refusal["reason"], refusal["params"]) == ("note_changed", {"note": "thin and slow"})
    ann(path, {"note": "thin and soft", "note_was": "thin and slow "})
    assert ann.titles("search=new soft") == ["New"]


def test_a_name_is_measured_after_it_is_composed(ann):
    grows, shrinks = "x" * 119 + "\u095b", unicodedata.normalize("NFD", "뒤돌" * 32)
    assert ann.refusal("notebook/sets", {"id": "h", "name": grows}) == "text_too_long"
    ann("notebook/sets", {"id": "h", "name": shrinks})
    assert ann.sets() == [("뒤돌" * 32, 0)]


def test_a_stored_name_that_is_too_long_can_be_read_and_shared(ann):
    def lengthen(connection):
        connection.execute(update(sets).values(name="x" * 121))
        connection.commit()

    ann.keep()
    ann.client.app.state.hall.log.query(lengthen)
    ann(f"{ann.share('first')}/copy", {"id": "copy"})
    assert ann.sets() == [("x" * 121, 1)] * 2


def test_another_token_reads_and_changes_nothing(ann):
    entry, bob = ann.keep("Mine"), Trainee(ann.client)
    ann(f"notebook/entries/{entry}/results", RESULT)
    path, before = f"notebook/entries/{entry}", ann("player/data")
    assert (bob.titles(), bob.titles("set_id=first"), bob(f"{path}/results")["real"]) == ([], [], [])
    for attempt in (path,), (path, {"title": "", "note": "", "set_id": "first"}), (f"{path}/results", RESULT):
        assert bob.refusal(*attempt) == "no_such_entry"
    assert bob.refusal("notebook/sets/first/file") == "no_such_set"
    assert bob.refusal("notebook/sets/first/share", {"shared": True}) == "no_such_set"
    for gone in path, "notebook/sets/first", "notebook/results/r1":
        bob(f"{gone}/delete", {})
    bob.keep("His", entry_id=entry)
    assert ann("player/data") == before


def test_a_pupil_copies_a_shared_set_until_it_is_withdrawn(ann):
    entry, pupil = ann.keep("Lesson", "thin"), Trainee(ann.client)
    ann(f"notebook/entries/{entry}/results", RESULT)
    link = ann.share("first")
    assert [each["note"] for each in pupil(link)["entries"]] == ["thin"]
    for _ in range(2):
        pupil(f"{link}/copy", {"id": "copy"})
    ann("notebook/sets/first/share", {"shared": False})
    ann("notebook/sets/first/share", {"shared": True})
    assert pupil.refusal(link) == pupil.refusal(f"{link}/copy", {"id": "again"}) == "set_not_shared"
    assert (pupil.titles(), pupil("progress")["real"]) == (["Lesson"], [])


def test_a_set_saves_as_a_file_that_the_command_line_and_the_notebook_read(client, tmp_path):
    ann, example = Trainee(client), FAMILY_EXAMPLES["side_angle"]
    entry = ann.keep(
        "옆돌리기", "Line one\nline two", balls=example.balls, stroke=example.stroke.model_dump()
    )
    assert ann(f"notebook/entries/{entry}/study", {})["family"] == "side_angle"
    text = ann("notebook/sets/first/file")
    (tmp_path / "set.jsonl").write_text(text, encoding="utf-8")
    run = subprocess.run([*CUEHALL, "simulate", tmp_path / "set.jsonl"], capture_output=True, check=True)
    assert (json.loads(run.stdout)["id"], json.loads(run.stdout)["verdict"]["scores"]) == ("옆돌리기", True)
    assert ann.upload(text.encode("utf-16")).is_success
    assert ann("notebook/sets/file/file") == text


def test_the_largest_set_saves_as_a_file_that_opens(client):
    ann, wide = Trainee(client), "\N{BILLIARDS}"
    physics = physics_for("carom").to_dict()
    physics |= {name: value * 0.99 / 1.01 for name, value in physics.items() if isinstance(value, float)}
    balls = {name: [x / 1.07, y / 1.07] for name, (x, y) in BALLS.items()}
    stroke = dict.fromkeys(["aim", "speed", "side", "follow", "elevation"], 10 / 7)
    size = {"length": 2.84 / 1.01, "width": 1.42 / 1.01, "ball": 0.0615 / 1.01}
    text = {"id": wide * MOST_TITLE, "note": wide * (MOST_NOTE - 1) + "\N{REPLACEMENT CHARACTER}"}
    assert ann.upload(shots(1, balls=balls, stroke=stroke, size=size, physics=physics, **text)).is_success
    line = ann("notebook/sets/file/file")
    assert len(line.encode()) * MOST_ENTRIES <= MOST_SET_BYTES
    assert ann.upload(line.encode().ljust(11_000_000), "again").is_success
    assert ann("notebook/sets/again/file") == line
    assert ann.upload(line.encode().ljust(MOST_SET_BYTES + 1), "large").json()["reason"] == "file_too_large"


def test_a_position_without_a_scoring_stroke_takes_the_coachs_family(client):
    ann = Trainee(client)
    entry = ann(f"notebook/entries/{ann.keep(stroke={'aim': 90, 'speed': 1})}/study", {})
    table = ann("games/three-cushion/tables", {"mode": "practice"})["table"]
    ann(f"tables/{table}/orders", {"number": 1, "command": entry["shot"]})
    [way] = ann(f"tables/{table}/hint", {"number": 2, "elevation": 0, "top": 1})["ways"]
    assert (entry["family"], entry["way"][0]) == (way["family"], BALLS["white"])
    card = ann(f"notebook/entries/{entry['id']}/card", {"average": 0.6, "address": "http://hall/"})
    assert (card["own_stroke"], card["played"]["notation"]) == (False, way["notation"])


@pytest.mark.parametrize(
    ("content", "reason", "line"),
    [
        (b"\x89PNG\r\n\x1a\n", "file_without_shot", None),
        (shots(2) + '{"balls": {', "file_damaged", None),
        (shots(2) + shots(1, cue_ball="red"), "shot_with_red", 3),
        (shots(1) + shots(1, note="x" * 1001), "text_too_long", 2),
        (shots(1) + "\n" * 1_000_000, "file_damaged", None),
    ],
    ids=range(5),
)
def test_a_bad_file_is_named_and_adds_nothing(client, content, reason, line):
    ann = Trainee(client)
    refusal = ann.upload(content).json()
    assert (refusal["reason"], refusal["params"].get("shot_line"), ann("notebook/sets")) == (reason, line, [])


def test_a_full_notebook_says_so_and_loses_nothing(ann):
    assert ann.upload(shots(MOST_ENTRIES - 1)).is_success
    refusal = ann.upload(shots(2), "more").json()
    assert (refusal["reason"], refusal["params"]["room"]) == ("notebook_full", 1)
    ann.keep("The last")
    assert sorted(each["size"] for each in ann("notebook/sets")) == [1, MOST_ENTRIES - 1]
    assert ann.titles(f"set_id=file&skip={MOST_ENTRIES - 2}") == [f"shot {MOST_ENTRIES - 2}"]
    ann("notebook/sets/first/delete", {})
    entry = ann.keep("In its place")
    assert ann.refusal("notebook/sets/first/restore", {}) == "notebook_full"
    ann(f"notebook/entries/{entry}/delete", {})
    ann("notebook/sets/first/restore", {})
    assert ann.refusal(f"notebook/entries/{entry}/restore", {}) == "notebook_full"


def test_a_player_who_is_removed_leaves_no_notebook(ann):
    ann(f"notebook/entries/{ann.keep('Secret')}/results", RESULT)
    ann("notebook/sets/first/share", {"shared": True})
    data = ann("player/data")
    assert ([each["title"] for each in data["entries"]], len(data["real_results"])) == (["Secret"], 1)
    ann("player/forget", {})
    assert not any(ann("player/data")[table] for table in ("sets", "entries", "real_results"))
    assert ann.refusal(f"notebook/shared/{data['sets'][0]['share_key']}") == "set_not_shared"
