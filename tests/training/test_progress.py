import base64
import csv
import io
from datetime import UTC, datetime

import openpyxl

from cuehall.game.records import MatchRecord, SeatRecord, SideRecord
from cuehall.server.players import player_of
from cuehall.store.log import Entry
from tests.server.seats import MISS, pair, scoring
from tests.training.player import Sitting, Trainee

SUNDAY_NIGHT = datetime(2026, 3, 8, 23, 30, tzinfo=UTC).timestamp()


def finish(player, at, score, innings, take_backs=False):
    sides = SideRecord(15, score, innings, 3, score + innings), SideRecord(15, 15, innings, 4, 44)
    result = MatchRecord(1, "three_cushion", "versus_ai", "easy", 1, "target", 1, take_backs, sides)
    records = [SeatRecord(player_of(player.token)), result]
    player.client.app.state.hall.log.append(Entry(f"at-{at:.0f}", "three-cushion", 0, at, ["{}"], records))


class ShortMatch:
    """To one point."""

    def __init__(self, player, mode):
        opened = player("games/three-cushion/tables", {"mode": mode, "targets": [1, 1]})
        self.player, self.table, self.view = player, opened["table"], opened["view"]

    def do(self, **command):
        answer = self.player(f"tables/{self.table}/orders", {"number": None, "command": command})
        self.view = answer["updates"][-1]["view"]

    def score(self):
        self.do(type="shoot", stroke=scoring(self.view["position"]))


def counted(player):
    """What Progress shows once it has read the matches: the weeks' averages, and each row's figures."""
    player("progress/read-matches", {})
    progress = player("progress")
    rows = [(bool(row["family"]), *row["simulated"].values()) for row in progress["families"]]
    return [week["average"] for week in progress["averages"]], rows


def test_a_match_of_two_counts_only_for_the_side_that_the_player_names(ann):
    match = ShortMatch(ann, "two_players")
    side = f"progress/matches/{match.table}/side"
    match.do(type="shoot", stroke=MISS)
    assert ann.refusal(side, {"side": 0}) == "no_match_of_two"
    match.score()
    assert (counted(ann), ann("games/three-cushion/career")["form"]) == (([], []), None)
    assert [row["side"] for row in ann("progress/matches")["matches"]] == [None]

    ann(side, {"side": 0})
    assert counted(ann) == ([0], [(False, 0, 1)]), "a miss that meets no ball has a row too"
    assert ann("progress")["weakest"] is None
    ann(side, {"side": 1})
    assert (counted(ann), ann(side)) == (([1], [(True, 1, 1)]), {"side": 1})
    assert ann("games/three-cushion/career")["form"]["average"] == 1
    assert (
        ann.refusal("quiz/question", {"plan": {"source": "misses"}, "number": 1, "asked": [], "average": 1})
        == "no_misses"
    )
    assert Trainee(ann.client).refusal(side, {"side": 0}) == "no_match_of_two"
    ann(side, {"side": None})
    assert counted(ann) == ([], [])


def test_a_winning_shot_that_is_taken_back_leaves_progress(ann):
    match = ShortMatch(ann, "versus_ai")
    match.score()
    assert counted(ann) == ([1], [(True, 1, 1)])
    match.do(type="take_back")
    assert counted(ann) == ([], [])
    match.do(type="undo")
    assert counted(ann) == ([1], [(True, 1, 1)])
    match.do(type="take_back")
    match.score()
    assert counted(ann) == ([], [])


def test_the_average_is_by_the_players_own_weeks_and_leaves_out_aided_matches(ann):
    finish(ann, SUNDAY_NIGHT - 86_400, 10, 20)
    finish(ann, SUNDAY_NIGHT, 2, 20)
    finish(ann, SUNDAY_NIGHT - 60, 14, 1, take_backs=True)

    def weeks(offset):
        return [
            (week["monday"], week["average"]) for week in ann(f"progress?utc_offset={offset}")["averages"]
        ]

    assert weeks(0) == [("2026-03-02", 0.3)]
    assert weeks(9 * 3600) == [("2026-03-02", 0.5), ("2026-03-09", 0.1)]
    assert [match["aids"] for match in ann("progress/matches")["matches"]] == [[], ["take_backs"], []]


def test_every_match_is_reached_by_pages(ann):
    for day in range(45):
        finish(ann, SUNDAY_NIGHT + 86_400 * day, 1, day + 1)
    pages = [ann(f"progress/matches?skip={skip}") for skip in (0, 20, 40)]
    assert [match["innings"] for page in pages for match in page["matches"]] == list(range(45, 0, -1))
    assert [page["more"] for page in pages] == [True, True, False]


def test_a_rooms_earlier_match_is_reviewed_and_its_misses_are_asked(ann):
    host, guest = pair(ann.client, targets=[1, 1])
    missed_at = host.room["balls"]
    host.shoot({"aim": 0, "speed": 0.8})
    guest.score()
    host.do("rematch")
    guest.do("rematch")
    player = Trainee(ann.client, host.token)
    [match] = player("progress/matches")["matches"]
    assert (match["opponents"], match["result"], match["table"]) == (["Bob"], "lost", None)
    shot = player(f"tables/{match['replay']}/review/1")
    assert (shot["shots"], shot["position"]["balls"]) == (2, missed_at)
    assert Sitting(player, source="misses").asked == [f"match:{match['replay']}:1"]
    assert player("progress/read-matches", {}) == 0


def test_the_weakest_family_comes_from_matches_tests_and_the_real_table(ann):
    ShortMatch(ann, "versus_ai").score()
    assert ann("progress/read-matches", {}) == 1
    progress = ann("progress")
    assert ([each["simulated"] for each in progress["families"]], progress["weakest"]) == (
        [{"scored": 1, "tries": 1}],
        None,
    )
    Sitting(ann, source="family", family="rail_first").do(type="shoot", stroke=MISS)
    assert ann("progress")["weakest"] == "rail_first"
    entry = ann.keep()
    family = ann(f"notebook/entries/{entry}/study", {})["family"]
    ann(f"notebook/entries/{entry}/results", {"id": "r", "day": "2026-03-08", "scored": 1, "tries": 30})
    progress = ann("progress")
    assert (progress["weakest"], progress["real"]) == (
        family,
        [{"monday": "2026-03-02", "scored": 1, "tries": 30}],
    )
    assert [week["tries"] for week in progress["tests"]] == [1]


def test_all_of_it_saves_as_a_spreadsheet_in_which_text_stays_text(ann):
    finish(ann, SUNDAY_NIGHT, 10, 20)
    entry = ann.keep("=1+1")
    ann("notebook/sets", {"id": "first", "name": "3/4"})
    results = f"notebook/entries/{entry}/results"
    assert (
        ann.refusal(results, {"id": "r", "day": "2026-03-09", "scored": 11, "tries": 10})
        == "more_scored_than_tried"
    )
    ann(results, {"id": "r", "day": "2026-03-09", "scored": 4, "tries": 10})
    Sitting(ann, source="set", set_id="first").miss()
    rows = list(csv.DictReader(io.StringIO(ann("progress/csv?decimal_comma=true")), delimiter=";"))
    assert [
        [row[key] for key in ("kind", "set", "position", "scored", "tries", "average")] for row in rows
    ] == [
        ["match", "", "", "10", "30", "0,5000"],
        ["real", "'3/4", "'=1+1", "4", "10", ""],
        ["test", "'3/4", "'=1+1", "0", "1", ""],
    ]
    headings, match, real, _ = openpyxl.load_workbook(
        io.BytesIO(base64.b64decode(ann("progress/xlsx")))
    ).active
    columns = [cell.value for cell in headings]
    assert match[columns.index("average")].value == 0.5
    assert [
        (real[columns.index(key)].value, real[columns.index(key)].data_type) for key in ("date", "position")
    ] == [
        (datetime(2026, 3, 9), "d"),
        ("=1+1", "s"),
    ]
