"""Eight-ball's rules as worked cases."""

import pytest

import cuehall
from cuehall.disciplines.position import Call
from cuehall.game.refusal import RefusalError
from cuehall.shots.shot import Stroke
from tests.disciplines.pool.racks import FAR, FARTHER, FARTHEST, IN_LINE, NOTHING, POT, SCRATCH, Rack, at

OTHERS = {"2": FAR, "10": FARTHER, "8": FARTHEST}
MIDDLE, CORNER = (Call(ball="8", pocket=pocket) for pocket in ("bottom_middle", "top_left"))
EVERY_SHOT = {"call_every_shot": True}


def eight(balls=None, **conditions):
    return Rack("eight_ball", balls, **conditions)


def groups(game):
    return [side.group for side in game.view.standing.sides]


def test_the_first_legal_pot_after_the_break_gives_the_groups():
    game = eight({"9": IN_LINE} | OTHERS)
    assert (game.hit(POT).group, groups(game), game.view.targets) == (
        "stripes",
        ["stripes", "solids"],
        ["10"],
    )
    game.hit(NOTHING)
    assert (groups(game), game.view.targets) == (["stripes", "solids"], ["2"])
    assert [side.balls for side in game.view.standing.sides] == [["10"], ["2"]]


def test_the_table_stays_open_after_the_break_and_after_a_foul():
    game = eight({"9": IN_LINE} | OTHERS, opening=True)
    assert (game.hit(POT).scores, game.match.side, groups(game)) == (True, 0, [None, None])
    game.lay({"9": IN_LINE} | OTHERS)
    assert (game.hit(SCRATCH).foul, groups(game), game.view.allowed.place_up_to) == (
        "scratch",
        [None, None],
        2.54,
    )


def test_on_an_open_table_any_ball_but_the_eight_may_be_hit_first():
    assert eight(OTHERS | {"1": (1.27, 0.4), "9": (1.27, 0.15)}).hit(POT).group == "stripes"
    assert eight(OTHERS | {"8": (1.27, 0.4), "9": (1.27, 0.15)}).hit(POT).foul == "wrong_ball"


def test_only_a_ball_of_ones_own_group_is_legal_and_keeps_the_table():
    assert eight({"9": IN_LINE} | OTHERS, group="solids").hit(POT).foul == "wrong_ball"
    report = eight(OTHERS | {"1": (1.27, 0.4), "9": (1.27, 0.15)}, group="solids").hit(POT)
    assert (report.foul, report.pocketed, report.plays_on) == (None, ["9"], False)


@pytest.mark.parametrize(
    ("balls", "stroke", "declared", "end"),
    [
        ({"8": IN_LINE}, POT, {"call": MIDDLE}, "won"),
        ({"8": IN_LINE}, POT, {"call": CORNER}, "wrong_pocket"),
        ({"8": IN_LINE}, POT, {"safety": True}, "wrong_pocket"),
        ({"8": IN_LINE}, SCRATCH, {"call": MIDDLE}, "foul_on_eight"),
        ({"9": (1.27, 0.4), "8": (1.27, 0.15)}, POT, {"call": MIDDLE}, "foul_on_eight"),
        ({"1": (1.27, 0.4), "8": (1.27, 0.15)}, POT, {}, "early_eight"),
        # The last of the group and the 8 in one stroke.
        ({"1": (1.27, 0.4), "8": (1.27, 0.15)}, Stroke(aim=270, speed=4, follow=1), {}, "early_eight"),
    ],
)
def test_the_eight_ends_the_rack(balls, stroke, declared, end):
    game = eight(balls | {"10": FAR}, group="solids")
    assert (game.hit(stroke, **declared).end, game.match.winner) == (end, int(end != "won"))


def test_a_scratch_on_the_eight_that_leaves_it_up_is_only_a_foul():
    game = eight({"8": FAR, "10": FARTHER}, group="solids")
    assert (game.hit(POT, call=MIDDLE).foul, game.match.over, game.position.in_hand) == (
        "scratch",
        False,
        True,
    )


def test_on_an_open_table_calling_the_eight_claims_a_group_that_is_down():
    assert eight({"8": IN_LINE, "10": FAR}).hit(POT, call=MIDDLE).end == "won"
    assert eight({"8": IN_LINE, "10": FAR}).hit(POT).end == "early_eight"


def test_with_a_call_on_every_shot_only_the_called_pot_counts():
    for declared, plays_on in [
        ({"call": Call(ball="1", pocket="bottom_middle")}, True),
        ({"call": Call(ball="1", pocket="top_middle")}, False),
        ({"call": Call(ball="2", pocket="bottom_middle")}, False),
        ({"safety": True}, False),
    ]:
        game = eight({"1": IN_LINE} | OTHERS, terms=EVERY_SHOT)
        report = game.hit(POT, **declared)
        assert (report.foul, report.plays_on, report.group) == (
            None,
            plays_on,
            "solids" if plays_on else None,
        )
        assert "1" not in game.position.balls


@pytest.mark.parametrize(
    ("balls", "terms", "declared", "reason"),
    [
        ({"8": IN_LINE}, {}, {}, "call_needed"),
        (OTHERS, EVERY_SHOT, {}, "call_needed"),
        (OTHERS, {}, {"call": MIDDLE}, "wrong_ball_called"),
        (OTHERS, {}, {"call": Call(ball="10", pocket="top_left")}, "wrong_ball_called"),
        ({"8": IN_LINE}, {}, {"call": MIDDLE, "safety": True}, "call_with_safety"),
        (None, EVERY_SHOT, {"call": MIDDLE}, "nothing_to_call"),
        (OTHERS, {}, {"push_out": True}, "no_push_out"),
    ],
)
def test_an_illegal_call_is_refused(balls, terms, declared, reason):
    with pytest.raises(RefusalError) as refused:
        eight(balls, terms=terms, group="solids").hit(POT, **declared)
    assert refused.value.reason == reason


def test_the_preview_names_the_pocket_that_is_aimed_at():
    game = eight({"8": IN_LINE}, group="solids")
    assert game.rules.answer(game.match, {"aim": {"stroke": POT.model_dump()}, "changes": []}).call == MIDDLE


@pytest.mark.parametrize(("choice", "breaker"), [("rerack", 1), ("rerack_for_opponent", 0)])
def test_after_an_illegal_break_the_table_is_taken_as_it_lies_or_racked_again(choice, breaker):
    game = eight()
    racked = game.position.balls
    assert game.hit(Stroke(aim=0, speed=0.9)).foul == "bad_break"
    assert (game.match.side, game.position.in_hand) == (1, False)
    assert game.view.choices == ["rerack", "rerack_for_opponent"]
    game.choose(choice)
    assert (game.match.side, game.position.opening, game.position.rack.breaker) == (breaker, True, 0)
    assert game.position.balls != racked


@pytest.mark.parametrize(("stroke", "side"), [(POT, 0), (SCRATCH, 1)])
def test_the_eight_on_the_break_is_spotted_or_the_balls_are_racked_again(stroke, side):
    game = eight(OTHERS | {"8": IN_LINE}, opening=True)
    assert (game.hit(stroke).end, game.match.side, game.view.choices) == (None, side, ["rerack"])
    assert (game.position.balls["8"], game.position.behind_head_string) == (
        pytest.approx((1.905, 0.635)),
        side == 1,
    )
    game.choose("rerack")
    assert (game.match.side, len(game.position.balls)) == (side, 16)


def test_a_scratch_on_the_break_gives_ball_in_hand_behind_the_head_string():
    game = eight({"1": IN_LINE} | OTHERS, opening=True)
    game.hit(SCRATCH)
    assert (game.view.allowed.place_up_to, game.view.choices) == (0.635, [])
    assert game.position.balls["cue"][0] <= 0.635


def test_from_behind_the_head_string_the_cue_ball_must_cross_it_to_hit_a_ball_there():
    balls, behind = (
        OTHERS | {"cue": (0.5, 0.4), "1": (0.2, 0.4)},
        {"in_hand": True, "behind_head_string": True},
    )
    assert eight(balls, **behind).hit(Stroke(aim=180, speed=3)).foul == "wrong_ball"
    assert eight(balls, **behind).hit(Stroke(aim=0, speed=4)).foul is None
    assert eight(balls, **behind).hit(at((0.5, 0.4), FAR)).foul is None


def test_if_every_legal_ball_is_behind_the_head_string_the_nearest_to_it_may_be_spotted():
    game = eight(
        {"cue": (0.1, 0.1), "1": (0.2, 0.4), "9": (0.5, 0.9), "8": FAR}, in_hand=True, behind_head_string=True
    )
    game.choose("spot_ball")
    assert (game.position.balls["9"], game.view.choices) == (pytest.approx((1.905, 0.635)), [])


def test_three_turns_each_without_progress_are_a_stalemate_and_the_same_side_breaks_again():
    game = eight(OTHERS)
    assert [game.hit(NOTHING).end for _ in range(5)] == [None] * 5
    assert game.view.standing.shots_to_stalemate == 1
    assert (game.hit(NOTHING).end, game.scores, game.match.side) == ("stalemate", [0, 0], 0)
    assert game.position.opening


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"game": "nine_ball", "group": "solids"}, "group: does not apply to nine-ball"),
        ({"game": "eight_ball", "push_out": True}, "push_out: does not apply to eight-ball"),
        ({"game": "eight_ball", "call": {"ball": "5", "pocket": "top_left"}}, "call.ball: should be a ball"),
        ({"game": "eight_ball", "call": {"ball": "2", "pocket": "left"}}, "call.pocket: should be"),
        ({"game": "eight_ball", "cue_ball": "2"}, "cue_ball: "),
        ({"table": "pool", "in_hand": True}, "in_hand: applies only to a shot that has a game"),
    ],
)
def test_a_shot_names_the_field_that_does_not_fit(fields, words):
    with pytest.raises(ValueError, match=f"^{words}"):
        cuehall.Shot.from_dict({"balls": {"cue": [1, 1], "2": [2, 1]}} | fields)
