"""Training in several games at once: nothing is mixed, and nothing is lost."""

import base64
import json
from math import dist

import numpy as np
import pytest

from cuehall import rack, simulate
from cuehall.carom.drills.book import BOOK
from cuehall.cli.caption import draw_card
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.files.links import shot_as_link
from cuehall.game.records import MatchRecord, SeatRecord, SideRecord
from cuehall.server.players import player_of
from cuehall.shots.diagram.shapes import Label, Outline
from cuehall.shots.equipment import Equipment, resized
from cuehall.store.export import results_sheet
from cuehall.store.log import Entry
from cuehall.store.matches import all_matches
from cuehall.tables.constants import physics_for
from cuehall.tables.geometry import Size
from cuehall.training.quiz.choosing import Candidate
from cuehall.training.quiz.making import made_question
from cuehall.training.quiz.question import Plan
from cuehall.training.quiz.setting import advice_for, set_question
from tests.training.photographs import HIGH, WIDE, photograph
from tests.training.player import BALLS, RESULT, Sitting, Trainee
from tests.training.test_own_tables import CLUB

FOUR, ZONE = BOOK.named("four_ball_half_ball"), BOOK.named("straight_rail_zone")
MISSES = {"plan": {"source": "misses"}, "number": 1, "asked": [], "average": 1}


def document(drill):
    return drill.position.model_dump(mode="json") | {"id": drill.name, "stroke": drill.stroke.model_dump()}


MIXED_SET = "\n".join(map(json.dumps, [{"id": "three", "balls": BALLS}, document(FOUR), document(ZONE)]))


def usual_table(game):
    return Equipment(size=DISCIPLINES[game].size, physics=physics_for("carom"))


def finish(player, game, score, winner):
    sides = SideRecord(15, score, 10, 3, 20), SideRecord(15, 15, 10, 4, 25)
    result = MatchRecord(1, game, "versus_ai", "easy", 1, "target", winner, False, sides)
    records = [SeatRecord(player_of(player.token)), result]
    player.client.app.state.hall.log.append(Entry(game, DISCIPLINES[game].slug, 0, 1.8e9, ["{}"], records))


def test_matches_count_in_their_own_game_and_a_draw_is_no_loss(ann):
    finish(ann, "three_cushion", 5, 1)
    finish(ann, "one_cushion", 15, None)
    for game, average, result in ("three_cushion", 0.5, "lost"), ("one_cushion", 1.5, "drew"):
        assert [week["average"] for week in ann(f"progress?game={game}")["averages"]] == [average]
        assert [row["result"] for row in ann(f"progress/matches?game={game}")["matches"]] == [result]
        _, row = ann(f"progress/csv?game={game}").splitlines()
        assert f",{result}," in row
    assert ann("progress/matches?game=four_ball")["matches"] == []
    sheet = results_sheet(ann.client.app.state.hall.log.query(all_matches), "http://hall")
    ends = sorted(line.rpartition(",")[2] for line in sheet.as_csv(decimal_comma=False).splitlines())
    assert ends == ["game", "one_cushion", "one_cushion", "three_cushion", "three_cushion"]


def test_a_matchs_miss_comes_back_only_in_its_game(client):
    ann = Trainee(client)
    table = ann("games/four-ball/tables", {"mode": "two_players", "innings_limit": 1})["table"]
    for _ in range(2):
        foul = {"type": "shoot", "stroke": {"aim": 90, "speed": 0.1}}
        ann(f"tables/{table}/orders", {"number": None, "command": foul})
    ann(f"progress/matches/{table}/side", {"side": 0})
    assert ann.refusal("quiz/question", MISSES) == "no_misses"
    question = ann("quiz/question?game=four_ball", MISSES)
    assert (question["again"], question["position"]["opening"]) == (True, True)
    assert [week["average"] for week in ann("progress?game=four_ball")["averages"]] == [-1]


def test_a_family_of_another_game_is_refused(client):
    wanted = MISSES | {"plan": {"source": "family", "family": "bank"}}
    answer = Trainee(client).ask("quiz/question?game=four_ball", wanted)
    assert (answer.status_code, "family: should be one of" in answer.text) == (422, True)


def test_a_set_of_several_games_is_tested_and_counted_game_by_game(ann):
    assert ann.upload(MIXED_SET).is_success
    [found] = ann("notebook/sets")
    assert found["games"] == {"three_cushion": 1, "four_ball": 1, "straight_rail": 1}
    entry = ann("notebook/entries")["entries"][1]["id"]
    ann(f"notebook/entries/{entry}/results", RESULT)
    sitting = Sitting(ann, 1, "four_ball", source="set", set_id="file")
    sitting.do(type="shoot", stroke={"aim": 90, "speed": 0.1})
    sitting.go_on()
    assert sitting.asked == [f"entry:{entry}"] * 2
    assert sitting.view["size"]["ball"] == 0.0655
    assert ann("quiz/question?game=four_ball", MISSES)["subject"] == f"entry:{entry}"
    assert ann.refusal("quiz/question", MISSES) == "no_misses"
    own, other = ann("progress?game=four_ball"), ann("progress")
    assert (own["tests"][0]["tries"], own["real"][0]["tries"]) == (1, 10)
    assert (other["tests"], other["real"], other["families"]) == ([], [], [])
    assert [len(ann(f"progress/csv{query}").splitlines()) for query in ("?game=four_ball", "")] == [3, 1]
    from_set = MISSES | {"plan": {"source": "set", "set_id": "file"}}
    assert ann.refusal("quiz/question?game=one_cushion", from_set) == "set_is_empty"


def test_a_set_keeps_its_games_through_a_copy_a_file_and_print(client):
    ann, bob = Trainee(client), Trainee(client)
    ann.upload(MIXED_SET)
    bob(f"{ann.share('file')}/copy", {"id": "copy"})
    assert bob("notebook/sets")[0]["games"] == ann("notebook/sets")[0]["games"]
    _, four, zone = map(json.loads, bob("notebook/sets/copy/file").splitlines())
    assert four["balls"] == document(FOUR)["balls"]
    assert (four["game"], zone["game"], zone["zone"]) == ("four_ball", "straight_rail", "inside")
    for entry, drill in zip(bob("notebook/entries")["entries"][1:], (FOUR, ZONE), strict=True):
        card = bob(f"notebook/entries/{entry['id']}/card", {"average": 1, "address": None})
        assert (card["position"], card["own_stroke"]) == (drill.position.model_dump(mode="json"), True)


def test_each_game_has_its_own_chosen_table(ann):
    ann("own-tables", CLUB)
    assert ann("own-tables?game=four_ball")["chosen"] is None
    assert ann("games/four-ball/tables", {"mode": "practice"})["view"]["size"]["length"] == 2.448
    ann("own-tables?game=four_ball", CLUB | {"id": "small", "length": 2.3, "width": 1.15, "ball": 0.0655})
    assert ann("own-tables")["choices"] == {"three_cushion": "club", "four_ball": "small"}
    for slug, length in ("four-ball", 2.3), ("three-cushion", 2.54):
        assert ann(f"games/{slug}/tables", {"mode": "practice"})["view"]["size"]["length"] == length
    ann.upload(MIXED_SET)
    lengths = [entry["shot"]["size"]["length"] for entry in ann("notebook/entries")["entries"][:2]]
    assert lengths == [2.54, 2.3]
    assert ann("own-tables/small/delete", {})["choices"] == {"three_cushion": "club"}


def test_a_drills_tries_count_in_its_own_game(client):
    ann = Trainee(client)
    sitting = Sitting(ann, 1, "four_ball", source="drill", drill=FOUR.name)
    sitting.do(type="shoot", stroke={"aim": 90, "speed": 0.1})
    advice = ann(f"tables/{sitting.table}/debrief")["advice"]
    sitting.do(type="try_again")
    sitting.do(type="shoot", stroke=advice["stroke"])
    assert sitting.view["last_shot"]["outcome"]["points"] == 1
    assert ann("games/four-ball/career")["tested_drills"] == {FOUR.name: {"tries": 1, "scored": 0}}
    assert ann("games/three-cushion/career")["tested_drills"] == {}
    wanted = MISSES | {"plan": {"source": "drill", "drill": FOUR.name}}
    assert ann.refusal("quiz/question", wanted) == "no_such_drill"


@pytest.mark.parametrize("game", ["one_cushion", "straight_rail", "four_ball"])
def test_a_fair_position_is_made_for_each_game(game):
    discipline = DISCIPLINES[game]
    average = discipline.play.usual_average
    question = made_question(discipline, usual_table(game), average, None, np.random.default_rng(0))
    assert (question.position.game, (*question.position.balls,)) == (game, discipline.balls)
    assert 0.3 <= advice_for(question, average).chance <= 0.7


@pytest.mark.parametrize("name", ["straight_rail_zone", "straight_rail_nurse", "four_ball_finish"])
def test_a_stored_position_keeps_its_call_and_its_small_gaps(name):
    position = BOOK.named(name).position
    stored, game = [Candidate("entry:1", position, None, again=False)], position.game
    asked = set_question(game, Plan(source="set"), 1, stored, usual_table(game), 1, seed=1).position
    assert asked.conditions == position.conditions
    before, after = (dist(each.balls["white"], each.balls["red"]) - 0.0615 for each in (position, asked))
    assert 0.4 < after / before < 1.6


def test_a_call_goes_when_another_table_puts_a_ball_outside_its_zone():
    on_the_line = ZONE.position.changed(
        balls={"white": (1, 1), "yellow": (0.1, 0.1), "red": (0.513, 0.03075)}
    )
    size = DISCIPLINES["straight_rail"].size
    assert resized(on_the_line, size, None).zone == "inside"
    assert resized(on_the_line, size, Size(length=2.1, width=1.05, ball=0.0615)).zone is None


def test_a_link_carries_its_game_and_its_call(client):
    given = {"type": "link", "text": shot_as_link(BOOK.shot(ZONE))}
    shot = Trainee(client)("practice/open", given)["shot"]
    assert (shot["position"], shot["size"]["length"]) == (ZONE.position.model_dump(mode="json"), 2.3)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"game": "snooker"}, "shot_game_unknown"),
        ({"game": ["four_ball"]}, "shot_game_unknown"),
        ({"game": "one_cushion"}, "shot_ball_unknown"),
        ({"cue_ball": "red2"}, "shot_with_red"),
        ({"zone": "inside"}, "shot_call_impossible"),
    ],
)
def test_a_file_that_does_not_fit_its_game_is_told_why(client, change, reason):
    ann, text = Trainee(client), json.dumps(document(FOUR) | change)
    given = {"type": "file", "content": base64.b64encode(text.encode()).decode()}
    assert ann.refusal("practice/open", given) == ann.upload(text).json()["reason"] == reason


def test_a_diagram_has_its_games_lines_and_balls():
    drawing = draw_card(simulate(BOOK.shot(ZONE)), "")
    outlines = [np.round(shape.points, 4).tolist() for shape in drawing.shapes if isinstance(shape, Outline)]
    assert [[0.575, 0], [0, 0.2875]] in outlines
    for drill, text in (ZONE, "Inside: drive a ball out"), (FOUR, "Striped red"):
        shapes = draw_card(simulate(BOOK.shot(drill)), "").shapes
        assert text in " ".join(shape.text for shape in shapes if isinstance(shape, Label))


def test_a_photo_places_four_balls(client):
    table, balls = rack("four_ball").geometry, FOUR.position.balls
    corners, marks = photograph(np.random.default_rng(4), table, balls, error=0)

    def sent(pixel):
        return ((np.array(pixel) - (WIDE / 2, HIGH / 2)) / WIDE).tolist()

    photo = {"corners": [*map(sent, corners)], "balls": {ball: sent(at) for ball, at in marks.items()}}
    placed = Trainee(client)("photo", photo | {"game": "four_ball", "size": table.size.model_dump()})[
        "diamonds"
    ]
    for ball in balls:
        found = 0.306 * dist(placed[ball], placed["white"])
        assert found == pytest.approx(dist(balls[ball], balls["white"]), abs=0.01)
