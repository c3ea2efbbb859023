import csv
import io
import secrets
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from cuehall.server.players import player_of
from cuehall.store import pruning
from cuehall.store.export import results_sheet
from cuehall.store.matches import all_matches
from cuehall.store.players import known_players
from cuehall.store.real.reading import typed_scores
from tests.club.members import ORIGIN, TODAY
from tests.club.test_groups import client, club, postgres
from tests.club.test_tally import marks
from tests.releases import tables_holding
from tests.training.player import Trainee

__all__ = ["client", "club", "postgres"]
TYPED = {"id": "t1", "game": "three_cushion", "day": str(TODAY), "score": 15, "innings": 20, "high_run": 4}


def own_match(white="Ann", yellow="Guest", **terms):
    terms = {"game": "three_cushion", "day": str(TODAY), "targets": [3, 3]} | terms
    sides = [{"name": white, "me": True}, {"name": yellow}]
    return {"id": secrets.token_hex(16), "terms": terms, "sides": sides}


def press(player, table, presses):
    return player(f"scoreboards/{table}/presses", {"presses": presses})["view"]["tally"]


def scores_in(tally):
    return [side["score"] for side in tally["sheet"]["tallies"]]


def record_of(player):
    return [(row["score"], row["waiting"], row["opponent"]) for row in player("real-scores")["scores"]]


def averages_of(player):
    return [week["average"] for week in player("progress")["real_averages"]]


def test_each_press_counts_once_however_often_and_by_whomever_it_is_sent(club):
    tablets, new = [club.pair(), club.pair()], club.new_match(club.join("Ann"), club.join("Bob"), 200)
    own = [[{"id": f"{tablet}-{n}", "kind": "point", "turn": 0} for n in range(10)] for tablet in (0, 1)]

    def keep_score(number):
        tablet, presses = tablets[number % 2], own[number % 2]
        tablet("scoreboards", new)
        for sent in range(1, 11):
            press(tablet, new["id"], presses[:sent] * 2)
        press(tablet, new["id"], [{"id": f"end{number}", "kind": "end", "turn": 0}])

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(keep_score, range(4)))
    club.client.app.state.hall.drop_table(new["id"])
    tally = tablets[0]("scoreboards", new)["view"]["tally"]
    assert (scores_in(tally), tally["sheet"]["turns"], tally["sheet"]["side"]) == ([20, 0], 1, 1)


def test_a_result_counts_at_once_only_if_the_player_a_teacher_or_a_tablet_recorded_it(club):
    ann, bob, cem = map(club.join, ["Ann", "Bob", "Cem"])
    for recorder in club.teacher, club.pair():
        club.play(recorder, ann, bob, [1, 1, 1])
    table = club.play(ann, ann, bob, [4, 3, 2])
    assert (averages_of(ann), averages_of(bob)) == ([10 / 6], [1.0])
    assert record_of(bob) == [(3, True, "Ann"), (1, False, "Ann"), (1, False, "Ann")]
    assert cem.refusal(f"real-scores/{table}/confirm", {}) == "no_such_real_score"
    bob(f"real-scores/{table}/confirm", {})
    assert averages_of(bob) == [5 / 3]

    press(ann, table, [{"id": "c", "kind": "correct", "turn": 1, "run": 0, "foul": False}])
    assert (record_of(bob)[0], averages_of(bob)) == ((0, True, "Ann"), [1.0])
    bob(f"real-scores/{table}/remove", {})
    press(ann, table, [{"id": "u", "kind": "undo", "press": "c"}])
    assert (len(record_of(bob)), record_of(ann)[0]) == (2, (6, False, "Bob"))
    assert bob.refusal(f"real-scores/{table}/confirm", {}) == "no_such_real_score"

    club.play(cem, ann, bob, [1])
    assert [record_of(one)[0][1] for one in (ann, bob)] == [True, True]
    assert record_of(cem) == []


def test_real_results_reach_progress_my_average_and_the_spreadsheets(client):
    ann, log = Trainee(client), client.app.state.hall.log
    table = ann("scoreboards", own_match("=Ann", "Visitor"))["table"]
    assert press(ann, table, marks("11. 1. 1"))["winner"] == 0
    assert press(ann, table, [{"id": "u", "kind": "undo", "press": "2-0"}])["ending"] is None
    assert record_of(ann) == averages_of(ann) == []
    assert press(ann, table, [{"id": "s", "kind": "stop"}])["ending"] == "stopped"
    for _ in range(2):
        ann("real-scores", TYPED | {"day": str(TODAY - timedelta(weeks=1))})
    ann("real-scores", TYPED | {"id": "t2", "game": "four_ball", "high_run": 16})
    assert (averages_of(ann), ann("progress")["averages"]) == ([0.75, 2.0], [])
    assert ann("games/three-cushion/career")["real_form"] == {"average": 17 / 21, "matches": 2, "innings": 21}
    assert ann("games/one-cushion/career")["real_form"] is None
    rows = csv.DictReader(io.StringIO(ann("progress/csv")))
    assert [(row["mode"], row["scored"], row["opponents"]) for row in rows] == [
        ("paper", "15", ""),
        ("real", "2", "Visitor"),
    ]
    exported = results_sheet(log.query(all_matches), "", log.query(typed_scores)).as_csv(decimal_comma=False)
    assert ",real,white,'=Ann,Visitor,won,stopped,2,3,1," in exported
    assert f",paper,,{player_of(ann.token)},,,,15,,20," in exported
    data = ann("player/data")
    assert (len(data["real_scores"]), len(data["logs"][table])) == (3, 4)
    ann("real-scores/t1/remove", {})
    assert averages_of(ann) == [2.0]
    [known] = log.query(known_players, player_of(ann.token))
    assert (known.matches, known.last_played) == (2, max(row["added_at"] for row in data["real_scores"]))


def test_a_removed_player_leaves_no_name_and_their_opponent_keeps_the_result(club, client):
    name, guest, engine = secrets.token_hex(6), secrets.token_hex(6), client.app.state.hall.log._engine
    ann, bob = club.join(name), club.join("Bob")
    table, own = club.play(ann, ann, bob, [1, 2, 1]), ann("scoreboards", own_match(name, guest))["table"]
    press(ann, own, marks("111"))
    bob(f"real-scores/{table}/confirm", {})
    ann("player/forget", {})
    assert not [text for text in (name, guest, player_of(ann.token), own) if tables_holding(engine, text)]
    assert (record_of(bob), averages_of(bob)) == ([(2, False, None)], [2.0])
    assert [one["name"] for one in bob(f"scoreboards/{table}")["people"]] == [None, "Bob"]
    club.teacher(f"{club.path}/delete", {})
    assert averages_of(bob) == [2.0]
    for last in club.teacher, bob:
        last("player/forget", {})
    assert not tables_holding(engine, table)


def test_only_an_unfinished_match_is_pruned(client):
    ann, log = Trainee(client), client.app.state.hall.log
    left, finished = (ann("scoreboards", own_match())["table"] for _ in range(2))
    press(ann, finished, marks("111"))
    assert {left, finished} & set(log.query(pruning.abandoned, 2e10, False, "", 999)) == {left}
    log.query(pruning.prune, left, 2e10)
    assert [board["table"] for board in ann("scoreboards")] == [finished]


def test_who_may_keep_a_score_follows_their_role_today(club, client):
    ann, bob, recorder, former = map(club.join, ["Ann", "Bob", "Cem", "Former"])
    table, left_behind = (club.play(one, ann, bob, [1, 1, 1]) for one in (recorder, former))
    former(f"{club.path}/leave", {})
    unpaired = club.pair()
    [paired] = club.teacher(f"{club.path}/tablets")
    club.teacher(f"{club.path}/members/{paired['id']}/remove", {})
    roles = {"teacher": club.teacher, "tablet": club.pair(), "recorder": recorder, "member": ann}
    roles |= {"former": former, "unpaired": unpaired, "stranger": Trainee(client)}
    keepers, pause = {"teacher", "tablet", "recorder"}, {"presses": [{"id": "x", "kind": "pause"}]}

    def succeeding(path, body=None):
        statuses = {role: one.ask(path, body).status_code for role, one in roles.items()}
        assert max(statuses.values()) < 500
        return {role for role, status in statuses.items() if status == 200}

    opens = {
        role for role, one in roles.items() if one.ask("scoreboards", club.new_match(ann, bob)).is_success
    }
    assert opens == keepers | {"member"}
    assert succeeding(f"scoreboards/{table}/presses", pause) == keepers
    assert succeeding(f"scoreboards/{left_behind}/presses", pause) == {"teacher", "tablet"}
    assert {role for role, one in roles.items() if table in str(one("scoreboards"))} == keepers
    assert {role for role, one in roles.items() if one(f"scoreboards/{table}")["keeper"]} == keepers
    assert succeeding(f"scoreboards/{table}/second-screen?{ORIGIN}") == roles.keys()
    assert succeeding(f"real-scores/{table}/confirm", {}) == {"member"}
    assert {role for role, one in roles.items() if table in one.ask("real-scores").text} == {"member"}
    assert succeeding("real-scores", TYPED) == roles.keys() - {"tablet"}
    succeeding(f"real-scores/{table}/remove", {})
    assert table in str(bob("real-scores"))

    # A second screen knows the table's id, which opens the routes of other games too.
    assert succeeding(f"tables/{table}/orders", {"number": None, "command": pause}) == set()
    opened = {"terms": own_match()["terms"], "guests": ["Ann", "Bob"]}
    assert succeeding("games/scoreboard/tables", opened) == set()
    seen = str(roles["stranger"](f"scoreboards/{table}")) + str(client.app.state.hall.log.read(table))
    assert not [one for one in (ann, bob, recorder) if player_of(one.token) in seen or one.id in seen]
    assert client.get(f"/api/scoreboards/{table}").status_code == 401


def test_what_cannot_be_is_refused_with_its_cause(club, client, monkeypatch):
    ann, bob = club.join("Ann"), club.join("Bob")
    table = ann("scoreboards", own_match())["table"]
    presses, practice = f"scoreboards/{table}/presses", ann("games/three-cushion/tables", {})["table"]
    monkeypatch.setattr("cuehall.club.scoreboard.rules.MOST_PRESSES", 3)
    for path, body, reason in [
        ("scoreboards", club.new_match(ann, ann), "same_player_twice"),
        ("scoreboards", club.new_match(ann, bob) | {"group": None}, "side_not_in_group"),
        ("scoreboards", own_match(game="nine_ball"), "bad_field"),
        ("scoreboards", own_match(finishes=2), "bad_field"),
        ("scoreboards", own_match("\u202e"), "bad_field"),
        ("scoreboards", own_match() | {"id": "short"}, "bad_field"),
        ("scoreboards", own_match() | {"id": practice}, "other_game"),
        ("scoreboards/%00", None, "no_such_table"),
        (presses, {"presses": marks("1 2")}, "press_not_in_game"),
        (presses, {"presses": marks("F")}, "press_not_in_game"),
        (presses, {"presses": marks(". . 1")[::2]}, "press_ahead"),
        (presses, {"presses": marks(". . . .")}, "too_many_presses"),
        ("real-scores", TYPED | {"high_run": 16}, "high_run_impossible"),
        ("real-scores", TYPED | {"high_run": 0}, "high_run_impossible"),
        ("real-scores", TYPED | {"innings": 0}, "bad_field"),
        ("real-scores", TYPED | {"day": str(TODAY + timedelta(days=3))}, "day_not_yet"),
    ]:
        assert ann.refusal(path, body) == reason, body
    assert (ann(f"scoreboards/{table}")["number"], record_of(ann)) == (1, [])
