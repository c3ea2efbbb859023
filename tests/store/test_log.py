from concurrent.futures import ThreadPoolExecutor

import pytest

from cuehall.game.records import DrillRecord, SeatRecord
from cuehall.store.careers import offline_career
from cuehall.store.database import open_database
from cuehall.store.log import Entry, Log, TableGoneError, WriteConflictError
from cuehall.store.rooms import RoomRow


def entry(after, *events, table="t", game="three-cushion", at=1.0, records=(), room=None):
    return Entry(table, game, after, at, events, records, room)


def test_events_are_read_from_any_number_on(log):
    log.append(entry(0, "a"))
    log.append(entry(1, "b", "김행복"))
    assert log.read("t") == ["a", "b", "김행복"]
    assert log.read("t", after=2) == ["김행복"]
    assert (log.game_at("t"), log.game_at("other")) == ("three-cushion", None)


def test_a_used_number_stores_nothing_of_its_entry(log):
    log.append(entry(0, "a", "b", records=[SeatRecord("ann"), DrillRecord("ann", "bank", 1, 0)]))
    with pytest.raises(WriteConflictError):
        log.append(entry(1, "late", "later", records=[DrillRecord("ann", "bank", 1, 1)]))
    assert log.read("t") == ["a", "b"]
    drills = log.query(offline_career, "ann", "three_cushion").drills
    assert (drills["bank"].tries, drills["bank"].scored) == (1, 0)


def test_of_racing_writers_exactly_one_is_stored(log):
    log.append(entry(0, "opened"))

    def race(name):
        try:
            log.append(entry(1, name))
        except WriteConflictError:
            return None
        return name

    with ThreadPoolExecutor(8) as pool:
        winners = [name for name in pool.map(race, "abcdefgh") if name]
    assert len(winners) == 1
    assert log.read("t", after=1) == winners


def test_a_players_latest_table_is_the_one_last_played_at(log):
    ann = [SeatRecord("ann")]
    log.append(entry(0, "a", table="one", at=1, records=ann))
    log.append(entry(0, "a", table="two", at=2, records=ann))
    log.append(entry(0, "a", table="pool", game="pool-rush", at=3, records=ann))
    assert log.latest_table("ann", "three-cushion") == "two"
    log.append(entry(1, "b", table="one", at=4, records=ann))
    assert log.latest_table("ann", "three-cushion") == "one"
    assert log.latest_table("cy", "three-cushion") is None


def test_the_log_is_there_when_the_database_is_opened_again(log, database):
    log.append(entry(0, "a"))
    log.close()
    again = Log(open_database(database))
    assert again.read("t") == ["a"]
    again.close()


def test_heads_and_stretches_of_the_log(log):
    log.append(entry(0, "a", "b", "c"))
    log.append(entry(0, "a", table="other"))
    assert log.heads(["t", "other", "nowhere"]) == {"t": 3, "other": 1}
    assert log.read("t", after=1, most=1) == ["b"]


def test_a_long_log_is_read_in_pages(log):
    events = [str(number) for number in range(1, 301)]
    log.append(entry(0, *events))
    assert list(log.pages("t")) == [events[:100], events[100:200], events[200:]]
    assert list(log.pages("t", after=40, until=150)) == [events[40:140], events[140:150]]
    assert list(log.pages("t", after=300)) == []
    with pytest.raises(TableGoneError):
        log.read("nowhere")


def test_a_player_holds_every_unfinished_room_that_they_have_not_left(log):
    for at, (status, seat) in enumerate(
        [("playing", "B1"), ("waiting", "A1"), ("finished", "A1"), ("waiting", None)]
    ):
        room = RoomRow(str(at), True, status, 0, "")
        log.append(entry(0, "a", table=str(at), at=at, room=room, records=[SeatRecord("ann", seat, "Ann")]))
    assert (log.rooms.held_by("ann"), log.rooms.held_by("bob")) == (["1", "0"], [])


def test_a_code_is_one_rooms_until_it_closes(log):
    room = RoomRow("ABCD", True, "waiting", 50.0, "card", "club")
    log.append(entry(0, "a", room=room))
    with pytest.raises(WriteConflictError):
        log.append(entry(0, "a", table="other", room=room))
    assert (log.game_at("other"), log.rooms.table_of("ABCD")) == (None, "t")
    assert (log.rooms.due(49), log.rooms.due(50), log.rooms.unfinished_from("club")) == ([], ["t"], 1)
    log.append(entry(1, "b", room=RoomRow("ABCD", True, "closed", 0, "")))
    log.append(entry(0, "a", table="other", room=room))
    assert log.rooms.table_of("ABCD") == "other"


def test_the_lobby_lists_public_rooms_with_a_free_seat_first(log):
    rooms = [(True, "waiting"), (True, "playing"), (True, "waiting"), (False, "waiting"), (True, "finished")]
    for at, (public, status) in enumerate(rooms):
        log.append(
            entry(0, "a", table=str(at), at=at, room=RoomRow(str(at), public, status, 0, f'{{"at":{at}}}'))
        )
    assert [card["at"] for card in log.rooms.public_cards(10)] == [2, 0, 1]


def test_an_entry_in_conflict_does_not_spoil_those_that_share_its_commit(log):
    log.append(entry(0, "a"), entry(0, "a", table="u"))
    batch = [
        entry(1, "b", table="u"),
        entry(0, "late"),
        entry(0, "a", table="v"),
        entry(1, "late", table="u"),
    ]
    assert log.append_each(batch) == [True, False, True, False]
    assert [log.read(table) for table in "tuv"] == [["a"], ["a", "b"], ["a"]]
