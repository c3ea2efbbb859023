"""What a merge and a restore do to groups, homework and real matches."""

import pytest
from sqlalchemy import event

from cuehall.server.players import player_of
from cuehall.store.privacy.one_time_codes import issue_code
from tests.club.members import TABLE, Club, miss_once
from tests.club.test_groups import client, club, names_in, postgres
from tests.club.test_scoreboard import TYPED, own_match, press, record_of
from tests.releases import rows_of, tables_holding
from tests.server.test_devices import engine_of, link_from
from tests.training.player import Trainee

__all__ = ["client", "club", "postgres"]


def restore_link(client, player):
    code = client.app.state.hall.log.query(issue_code, "restore", player_of(player.token), "", 0, 1e10)
    return {"purpose": "restore", "code": code}


def test_a_merge_keeps_all_of_the_club_and_changes_nothing_if_any_write_fails(club, client):
    ann, phone, bob = map(club.join, ["Ann", "Ann’s phone", "Bob"])
    homework, tablet, other = club.assign(), club.pair(), Club(client, "Friday")
    other.join("Annie", phone)
    other.teacher(f"{other.path}/members/{phone.id}/role", {"teacher": True})
    phone("own-tables", TABLE)
    phone(f"{other.path}/tables", {"id": "window"})
    # Joining again gives `phone` its id in this group back.
    club.join("Ann’s phone", phone)
    for player, made in (ann, 4), (phone, 7):
        miss_once(player, homework)
        player(f"homework/{homework}/results/1", {"scored": made, "tries": 10})
        player("real-scores", TYPED | {"score": 10 + made})
        club.play(tablet, player, bob, [made])
    club.play(bob, phone, bob, [2])
    unfinished = phone("scoreboards", own_match())["table"]
    link, engine = link_from(ann), engine_of(client)

    def fail_at(table):
        def fail(connection, cursor, statement, *_):
            if statement.startswith((f"INSERT INTO {table} ", f"UPDATE {table} ")):
                raise InterruptedError

        event.listen(engine, "before_cursor_execute", fail)
        with pytest.raises(InterruptedError):
            phone.ask("player/link/use", link)
        event.remove(engine, "before_cursor_execute", fail)

    before = rows_of(engine)
    for table in "scoreboards", "group_members", "homework_attempts", "group_tables", "real_scores":
        fail_at(table)
        assert rows_of(engine) == before

    phone("player/link/use", link)
    assert not tables_holding(engine, player_of(phone.token))
    assert [(one["own_name"], one["role"]) for one in ann("groups")] == [
        ("Ann", "member"),
        ("Annie", "teacher"),
    ]
    assert [name for name, _ in names_in(club)] == ["Ann", "Bob", "Teacher"]
    assert club.teacher(f"homework/{homework}/grid")["rows"][0]["marks"][0] == [0, 2, 7, 10]
    assert club.teacher(f"homework/{homework}/attempts/{ann.id}/1/1")["stroke"]
    assert sorted(record_of(ann)) == [
        (2, True, "Bob"),
        (4, False, "Bob"),
        (7, False, "Bob"),
        (14, False, None),
        (17, False, None),
    ]
    best = club.teacher(f"{club.path}/standings")["rows"][0]
    assert (best["name"], best["matches"], best["average"]) == ("Ann", 2, 5.5)
    assert [table["name"] for table in other.teacher(f"{other.path}/tables")] == [TABLE["name"]]
    assert ann("own-tables")["choices"] == {"three_cushion": "window"}
    press(ann, unfinished, [{"id": "one", "kind": "point", "turn": 0}])


def test_a_restored_teacher_has_the_group_and_the_lost_key_has_not(club, client):
    new_phone = Trainee(client)
    new_phone("player/link/use", restore_link(client, club.teacher))
    assert [group["role"] for group in new_phone("groups")] == ["teacher"]
    assert club.teacher.refusal(f"{club.path}/members") == "no_such_group"


def test_a_paired_tablet_never_gets_the_same_key_as_a_player(club, client):
    tablet = Trainee(client)
    made_before_pairing = link_from(tablet)
    tablet("groups/pair", {"key": club.pairing_code()})
    own = link_from(club.teacher)
    for player, link in (
        (club.teacher, made_before_pairing),
        (club.teacher, restore_link(client, tablet)),
        (tablet, restore_link(client, club.teacher)),
        (tablet, own),
    ):
        assert {player.refusal(f"player/link/{step}", link) for step in ("read", "use")} == {
            "tablet_only_scores"
        }
    assert Trainee(client)("player/link/use", own)["token"] == club.teacher.token
