from concurrent.futures import ThreadPoolExecutor

from cuehall.store.log import DatabaseDownError
from cuehall.training.notebook import filling
from tests.training.player import Trainee, shots

LESSON = shots(250, note="x" * 300)
"""About 0.4 MB when it is stored, which takes three steps."""


def test_the_same_copy_sent_at_once_to_two_servers_adds_one_set(ann, start, database):
    ann.upload(LESSON)
    link, pupil = ann.share("file"), Trainee(ann.client)
    elsewhere = Trainee(start(database=database), pupil.token)
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda one: one(f"{link}/copy", {"id": "copy"}), [pupil, elsewhere] * 2))
    assert pupil.sets() == [("File", 250)]
    assert pupil("notebook/sets/copy/file") == ann("notebook/sets/file/file")


def test_a_copy_that_is_cut_short_shows_nothing_and_is_finished_by_the_next_try(ann, monkeypatch):
    def fail_at_the_end(connection, player, set_id, id_start, after, rows, fill=filling.fill):
        if after == 200:
            raise DatabaseDownError("disk full")
        fill(connection, player, set_id, id_start, after, rows)

    ann.upload(LESSON)
    link, pupil = ann.share("file"), Trainee(ann.client)
    with monkeypatch.context() as patch:
        patch.setattr(filling, "fill", fail_at_the_end)
        assert pupil.ask(f"{link}/copy", {"id": "copy"}).status_code == 503
    assert (pupil.sets(), pupil.titles(), pupil("notebook/deleted")) == ([], [], [])
    assert pupil.refusal("notebook/sets/copy/restore", {}) == "no_such_set"
    pupil(f"{link}/copy", {"id": "copy"})
    assert pupil.sets() == [("File", 250)]


def test_deleted_sets_count_toward_a_players_bytes(start):
    ann = Trainee(start(notebook_megabytes=1))
    ann.upload(LESSON)
    link = ann.share("file")
    ann(f"{link}/copy", {"id": "one"})
    ann("notebook/sets/one/delete", {})
    assert ann.refusal(f"{link}/copy", {"id": "two"}) == "notebook_too_large"
    assert ann.upload(LESSON, "two").json()["reason"] == "notebook_too_large"
    ann("notebook/sets/one/restore", {})
    Trainee(ann.client)(f"{link}/copy", {"id": "two"})


def test_new_tokens_share_their_addresss_bytes_for_the_day(start):
    ann = Trainee(start(notebook_megabytes_per_day=1))
    ann.upload(LESSON)
    copy = f"{ann.share('file')}/copy", {"id": "copy"}
    Trainee(ann.client)(*copy)
    assert Trainee(ann.client).refusal(*copy) == "too_much_stored"
