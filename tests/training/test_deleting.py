import time

from cuehall.server.notebook.erasing import erase_expired
from cuehall.server.notebook.steps import Steps
from cuehall.store.database import open_database
from cuehall.training.notebook.deleting import UNDO_SECONDS
from tests.hall_process import wait_for
from tests.releases import SECOND_CLUB, restore, tables_holding
from tests.training.player import RESULT, Sitting, Trainee, shots

MY_MISSES = {"plan": {"source": "misses"}, "number": 1, "asked": [], "average": 1}


def test_what_is_deleted_comes_back_whole(ann):
    one, two, _ = (ann.keep(title) for title in "ABC")
    ann(f"notebook/entries/{two}/results", RESULT)
    ann(f"notebook/entries/{one}/delete", {})
    for _ in range(2):
        ann("notebook/sets/first/delete", {})
    assert (ann.titles(), ann("notebook/sets"), ann("progress")["real"]) == ([], [], [])
    ann("notebook/sets/first/restore", {})
    assert ann.titles() == ["B", "C"]
    ann(f"notebook/entries/{one}/restore", {})
    assert ann.titles() == ["A", "B", "C"]
    assert ann(f"notebook/entries/{two}/results")["real"] == [RESULT]


def test_a_deleted_set_comes_back_after_more_was_kept_under_its_name(ann):
    one, _, _ = (ann.keep(title) for title in "ABC")
    ann(f"notebook/entries/{one}/delete", {})
    ann("notebook/sets/first/delete", {})
    ann.keep("D")
    ann.keep("E")
    assert ann.refusal("notebook/sets", {"id": "first", "name": "Renamed"}) == "no_such_set"
    for kind, name in ("sets", "First"), ("entries", "A"):
        [deleted] = ann("notebook/deleted")
        assert (deleted["kind"], deleted["name"]) == (kind, name)
        ann(f"notebook/{kind}/{deleted['id']}/restore", {})
    assert (ann.titles("set_id=first"), ann.sets()) == (list("ABC"), [("First", 3), ("First", 2)])


def test_a_deleted_position_leaves_my_misses_and_progress_until_it_is_brought_back(ann):
    entry = ann.keep("Private")
    Sitting(ann, source="set", set_id="first").miss()
    before = ann("progress"), ann("progress/csv")
    assert "Private" in before[1]
    for path in f"notebook/entries/{entry}", "notebook/sets/first":
        ann(f"{path}/delete", {})
        assert ann.refusal("quiz/question", MY_MISSES) == "no_misses"
        assert (ann("progress")["tests"], ann("progress")["families"]) == ([], [])
        assert len(ann("progress/csv").splitlines()) == 1
        ann(f"{path}/restore", {})
        assert (ann("progress"), ann("progress/csv")) == before
    assert ann("quiz/question", MY_MISSES)["subject"] == f"entry:{entry}"


def test_what_is_deleted_is_erased_after_its_day_with_no_request(ann, start, database, monkeypatch):
    entry, log = ann.keep("Private title", "Private note"), ann.client.app.state.hall.log
    sitting = Sitting(ann, source="set", set_id="first")
    sitting.miss()
    ann.keep("Stays")
    ann.upload(shots(150, note="Private file"))
    for path in f"entries/{entry}", "sets/file":
        ann(f"notebook/{path}/delete", {})
    ann.client.portal.call(erase_expired, log, Steps(), time.time() + UNDO_SECONDS - 60)
    engine = open_database(database)
    assert tables_holding(engine, "Private") == {"entries", "events"}

    monkeypatch.setattr("cuehall.training.notebook.deleting.UNDO_SECONDS", 0)
    assert ann.refusal("notebook/sets/file/restore", {}) == "no_such_set"
    later = Trainee(start(database=database), ann.token)
    wait_for(lambda: len(later("player/data")["sets"]) == 1, "the erasing")
    assert (tables_holding(engine, "Private"), tables_holding(engine, entry)) == (set(), {"events"})
    assert later.titles() == ["Stays"]
    assert later(f"games/three-cushion-test/tables/{sitting.table}")["view"]["quiz"]["stage"] == "answered"
    engine.dispose()


def test_what_was_deleted_in_0_2_0_is_brought_back_after_the_upgrade(start, database, monkeypatch):
    monkeypatch.setattr("cuehall.training.notebook.deleting.UNDO_SECONDS", time.time())
    restore(SECOND_CLUB, database)
    ann = Trainee(start(database=database), "a" * 32)
    deleted = ann("notebook/deleted")
    assert [each["name"] for each in deleted] == ["Gone", "Deleted"]
    for each in deleted:
        ann(f"notebook/{each['kind']}/{each['id']}/restore", {})
    assert ann.titles() == ["뒤돌리기", "Đường dài", "Deleted", "In a deleted set"]


def test_a_test_goes_on_after_its_set_is_deleted(client):
    ann = Trainee(client)
    ann.keep()
    sitting = Sitting(ann, source="set", set_id="first")
    sitting.miss()
    ann("notebook/sets/first/delete", {})
    standing = sitting.go_on()
    assert (standing["number"], standing["question"]["subject"].partition(":")[0]) == (2, "made")
