"""Nine-ball's rules, and those that it shares with eight-ball, as worked cases."""

import pytest

import cuehall
from cuehall.disciplines.pool.spots import spotted
from cuehall.game.refusal import RefusalError
from cuehall.match.commands import MoveBall, RemoveBall, ResetBalls, TakeBack
from cuehall.shots.shot import Stroke
from cuehall.tables.geometry import TABLES
from tests.disciplines.pool.racks import (
    CUE,
    FAR,
    FARTHER,
    IN_LINE,
    NOTHING,
    POT,
    RADIUS,
    SCRATCH,
    TOUCH,
    Rack,
)

FOOT = 1.905, 0.635
RAIL = Stroke(aim=275, speed=1.2)
"""It hits the ball that is in line, which misses the pocket."""


def nine(balls=None, **conditions):
    return Rack("nine_ball", balls, **conditions)


@pytest.mark.parametrize(
    ("balls", "stroke", "foul"),
    [
        ({"1": IN_LINE, "9": FAR}, SCRATCH, "scratch"),
        ({"1": IN_LINE, "9": FAR}, NOTHING, "no_contact"),
        ({"2": IN_LINE, "1": FARTHER, "9": FAR}, POT, "wrong_ball"),
        ({"1": IN_LINE, "9": FAR}, TOUCH, "no_rail"),
        # A cushion before the hit does not count, and neither does the one that the ball is frozen to.
        ({"cue": (0.6, 1.1), "1": (0.6, 0.9), "9": FAR}, Stroke(aim=90, speed=0.75), "no_rail"),
        ({"cue": (0.6, 0.2), "1": (0.6, RADIUS), "9": FAR}, Stroke(aim=272, speed=0.3), "no_rail"),
    ],
)
def test_a_foul_gives_the_other_side_ball_in_hand_anywhere(balls, stroke, foul):
    game = nine(balls)
    assert game.hit(stroke).foul == foul
    assert (game.match.side, game.view.allowed.place_up_to, game.scores) == (1, 2.54, [0, 0])
    assert game.match.table.fault(game.position.balls) is None


def test_a_pot_keeps_the_table_and_a_legal_miss_does_not():
    game = nine({"1": IN_LINE, "2": FARTHER, "9": FAR})
    assert (game.hit(POT).pocketed, game.match.side, game.view.targets) == (["1"], 0, ["2"])
    game.lay({"2": IN_LINE, "9": FAR})
    assert (game.hit(RAIL).foul, game.match.side, game.position.in_hand) == (None, 1, False)
    assert game.match.sheet.tallies[0].innings == 1


def test_a_ball_just_off_the_cushion_is_driven_to_it():
    game = nine({"cue": (0.6, 0.2), "1": (0.6, RADIUS + 0.002), "9": FAR})
    assert game.hit(Stroke(aim=272, speed=0.3)).foul is None


def test_playing_into_a_touching_ball_is_no_foul_if_it_is_legal_and_playing_away_is_no_hit():
    touching = CUE[0], CUE[1] - 2 * RADIUS
    assert nine({"1": touching, "9": FAR}).hit(POT).foul is None
    assert nine({"9": touching, "1": FAR}).hit(POT).foul == "wrong_ball"
    assert nine({"1": touching, "9": FAR}).hit(Stroke(aim=90, speed=0.2)).foul == "no_contact"


@pytest.mark.parametrize("balls", [{"9": IN_LINE}, {"1": (1.27, 0.4), "9": (1.27, 0.15)}])
def test_the_nine_wins_as_the_last_ball_or_by_a_combination(balls):
    game = nine(balls)
    assert (game.hit(POT).end, game.scores, game.match.winner) == ("won", [1, 0], 0)
    assert "9" not in game.position.balls


def test_the_nine_is_spotted_after_a_foul_and_no_other_ball_is():
    game = nine({"9": IN_LINE, "1": FAR})
    assert (game.hit(POT).spotted, game.position.balls["9"]) == (["9"], pytest.approx(FOOT))
    game.lay({"2": IN_LINE, "1": FAR, "9": FARTHER})
    assert (game.hit(POT).spotted, "2" in game.position.balls) == ([], False)


def test_a_ball_whose_spot_is_taken_goes_behind_it_and_failing_that_in_front():
    def x_of(balls):
        return spotted(TABLES["pool"], balls, "9")["9"][0]

    assert x_of({"1": FOOT}) == pytest.approx(1.905 + 2 * RADIUS)
    assert x_of({"cue": FOOT}) == pytest.approx(1.906 + 2 * RADIUS)
    row = {str(n): (1.905 + 0.1 * n, 0.635) for n in range(7)}
    assert x_of(row) == pytest.approx(1.905 - 2 * RADIUS)


def test_three_fouls_in_a_row_lose_the_rack_after_a_warning():
    game = nine({"1": IN_LINE, "9": FAR}, terms={"targets": (2, 2)})
    assert [game.hit(NOTHING).fouls for _ in range(4)] == [1, 1, 2, 2]
    assert [side.fouls for side in game.view.standing.sides] == [2, 2]
    assert (game.hit(NOTHING).end, game.scores) == ("three_fouls", [0, 1])
    assert (game.position.opening, game.position.fouls, game.match.side) == (True, 0, 1)


def test_a_legal_shot_clears_the_count_of_fouls():
    game = nine({"1": IN_LINE, "9": FAR}, fouls=2)
    game.hit(RAIL)
    assert [side.fouls for side in game.view.standing.sides] == [0, 0]


def test_a_break_needs_a_pocket_or_four_balls_at_a_cushion():
    game = nine()
    assert game.hit(Stroke(aim=0, speed=0.9)).foul == "bad_break"
    assert (game.view.allowed.place_up_to, game.view.allowed.push_out) == (2.54, False)


def broken():
    game = nine()
    game.hit(Stroke(aim=0, speed=6, follow=-1))
    assert game.view.allowed.push_out
    return game


def test_a_push_out_needs_no_hit_and_may_be_passed_back():
    game = broken()
    pusher = game.match.side
    assert game.hit(NOTHING, push_out=True).foul is None
    assert (game.match.side, game.view.choices, game.view.allowed.push_out) == (
        1 - pusher,
        ["pass_back"],
        False,
    )
    game.choose("pass_back")
    assert (game.match.side, game.position.rack.side, game.view.choices) == (pusher, pusher, [])
    with pytest.raises(RefusalError, match="push_out"):
        game.hit(NOTHING, push_out=True)


def test_on_a_push_out_the_nine_is_spotted_and_a_scratch_is_a_foul():
    rack = broken().position.rack.changed(side=0)
    game = nine({"9": IN_LINE, "1": FAR}, rack=rack)
    report = game.hit(POT, push_out=True)
    assert (report.end, report.foul, report.spotted, game.match.side) == (None, None, ["9"], 1)
    game = nine({"9": IN_LINE, "1": FAR}, rack=rack)
    assert (game.hit(SCRATCH, push_out=True).foul, game.view.choices) == ("scratch", [])


def test_the_sides_take_turns_to_break_in_a_race():
    game = nine({"9": IN_LINE}, terms={"targets": (2, 3)})
    game.hit(POT)
    assert (game.scores, game.match.side, len(game.position.balls), game.match.over) == ([1, 0], 1, 10, False)
    game.lay({"9": IN_LINE}, rack=game.position.rack)
    game.hit(POT)
    assert (game.scores, game.match.side, game.position.opening) == ([1, 1], 0, True)


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        ((0.7, 0.6), "place_past_head_string"),
        ((0.01, 0.6), "place_not_on_cloth"),
        ((-5, 9), "place_not_on_cloth"),
    ],
)
def test_the_break_is_played_from_behind_the_head_string(place, reason):
    game = nine()
    with pytest.raises(RefusalError) as refused:
        game.hit(POT, place=place)
    assert (refused.value.reason, len(game.events)) == (reason, 1)


def test_ball_in_hand_goes_on_any_free_place_and_only_when_it_is_in_hand():
    game = nine({"cue": FARTHER, "1": IN_LINE, "9": FAR}, in_hand=True)
    with pytest.raises(RefusalError, match="in the way"):
        game.hit(POT, place=(1.27, 0.27))
    assert game.hit(POT, place=CUE).scores
    with pytest.raises(RefusalError, match="not in hand"):
        game.hit(POT, place=CUE)
    game.do(TakeBack())
    assert (game.position.balls["cue"], game.position.in_hand) == (CUE, True)


def test_a_lost_turn_gives_ball_in_hand_or_the_break():
    passed = nine({"1": IN_LINE, "9": FAR}).match.passed(counted=False).position
    assert (passed.in_hand, passed.rack.side) == (True, 1)
    passed = nine().match.passed(counted=False).position
    assert (passed.opening, passed.rack.side) == (True, 1)


def test_the_aim_preview_finds_a_free_place_and_warns_of_a_wrong_ball():
    game = nine({"cue": FARTHER, "9": IN_LINE, "1": FAR}, in_hand=True)
    look = {"aim": {"stroke": POT.model_dump()}, "changes": [], "place": (1.27, 0.26)}
    preview = game.rules.answer(game.match, look)
    assert preview.place == pytest.approx((1.27, 0.251 + 2 * RADIUS))
    assert (preview.projection.hit, preview.projection.warning) == ("9", "wrong_ball")
    opening = nine()
    assert opening.rules.answer(opening.match, look).place == pytest.approx((0.635, 0.26))


def test_practice_moves_removes_and_puts_back_any_ball_and_counts_no_fouls():
    game = nine(terms={"mode": "practice"})
    assert game.position.opening
    game.do(RemoveBall(ball="1"))
    assert (game.view.targets, game.position.opening) == (["2"], False)
    game.do(MoveBall(ball="1", to=IN_LINE))
    assert (game.view.targets, game.position.balls["1"]) == (["1"], IN_LINE)
    with pytest.raises(RefusalError, match="cannot be taken off"):
        game.do(RemoveBall(ball="cue"))
    assert [game.hit(NOTHING).end for _ in range(7)] == [None] * 7
    game.lay({"1": IN_LINE})
    game.hit(POT)
    assert (len(game.position.balls), game.match.side) == (10, 0)
    game.do(RemoveBall(ball="9"))
    game.do(ResetBalls())
    assert (len(game.position.balls), game.position.opening) == (10, True)


def test_a_rack_has_its_game_and_a_shot_with_none_has_no_verdict():
    shot = cuehall.rack("nine_ball").with_stroke(NOTHING)
    assert cuehall.simulate(shot).to_dict()["verdict"] == {
        "scores": False,
        "cushions": 0,
        "bank": False,
        "foul": "no_contact",
        "wins": False,
        "loses": False,
    }
    assert cuehall.simulate(cuehall.Shot(table="pool", balls=shot.balls, stroke=NOTHING)).verdict is None
