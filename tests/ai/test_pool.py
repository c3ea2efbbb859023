import json

import pytest

import cuehall
from cuehall.ai.pool.opponent import HARD, PoolSkill, choose_command
from cuehall.disciplines.position import RackState
from cuehall.match.commands import Choose
from tests.disciplines.pool.racks import FAR, IN_LINE, Rack

ERROR = {"aim": 0.125, "speed": 0.075, "side": 0.125, "follow": 0.125}
QUICK = HARD._replace(trials=4000)
HOOKED = {"cue": (0.4, 0.4), "5": (0.48, 0.39), "6": (0.47, 0.45), "7": (0.46, 0.33), "9": FAR}


def solve(balls, game="nine_ball", conditions=None, **settings):
    shot = cuehall.Shot(game=game, balls=balls, **(conditions or {}))
    options = cuehall.solve(shot, **{"seconds": 0.2, "error": ERROR} | settings)
    return shot, options


def test_options_score_are_ranked_by_the_rack_and_state_the_strokes_own_chance():
    shot, options = solve({"cue": (1.0, 0.6), "1": (0.5, 0.3), "2": (2.2, 0.3), "9": FAR})
    assert len(options) == 3
    assert options == sorted(options, key=lambda option: -option.rack_chance)
    for option in options:
        result = cuehall.simulate(option.played_from(shot))
        assert (result.verdict.scores, result.final["cue"]) == (True, option.cue_ball_stops)
        assert cuehall.chance(result.shot, error=ERROR) == option.chance
    best = options[0]
    assert (best.kind, best.ball, best.pocket, best.place) == ("pot", "1", "bottom_left", None)
    assert json.loads(json.dumps(best.to_dict()))["pocket"] == "bottom_left"
    # It has got on the 2, at the other end.
    after = cuehall.simulate(best.played_from(shot)).final
    assert solve(after)[1][0].chance > 0.95


def test_a_seed_repeats_on_any_number_of_threads():
    assert solve(HOOKED | {"1": (1.5, 0.4)})[1] == solve(HOOKED | {"1": (1.5, 0.4)}, threads=2)[1]


def test_ball_in_hand_is_placed_and_needs_no_cue_ball():
    shot, options = solve({"1": (2.2, 0.3), "9": (0.4, 0.9)}, conditions={"in_hand": True})
    assert all(
        option.place and cuehall.simulate(option.played_from(shot)).verdict.scores for option in options
    )
    assert options[0].chance > 0.98
    behind = {"in_hand": True, "behind_head_string": True, "group": "solids"}
    assert solve({"1": (2.2, 0.3), "8": FAR}, "eight_ball", behind)[1][0].place[0] <= 0.635


@pytest.mark.parametrize(
    ("balls", "kind"),
    [
        (HOOKED | {"1": (2.48, 0.06)}, "kick"),
        (
            {"cue": (1.7, 0.5), "1": (2.2, 0.2), "9": (2.49, 0.05), "2": (0.05, 0.6), "3": (0.11, 0.6)},
            "combination",
        ),
        ({"cue": (0.3, 0.635), "9": (2.5, 0.635)}, "bank"),
    ],
)
def test_it_finds_kicks_combinations_and_banks(balls, kind):
    assert kind in [option.kind for option in solve(balls, run_out=True, top=5)[1]]


def test_it_plays_safe_with_no_good_pot_unless_it_is_to_run_out():
    # The 1 is on the end cushion, with the way to each corner blocked.
    balls = {"cue": (1.3, 0.635), "1": (2.51, 0.635), "5": (2.5, 0.3), "6": (2.5, 0.95), "9": (1.9, 0.95)}
    shot, options = solve(balls, error=None, average=3)
    safety = next(option for option in options if option.kind == "safety")
    assert cuehall.simulate(safety.played_from(shot)).verdict.foul is None
    assert "safety" not in [option.kind for option in solve(balls, run_out=True)[1]]


def test_it_opens_a_cluster_that_would_stop_the_run():
    balls = {"1": (2.4, 0.14), "2": (2.511, 0.55), "3": (2.511, 0.492), "4": (2.511, 0.608), "9": (1, 1)}
    shot, [best, *_] = solve(balls, conditions={"in_hand": True}, run_out=True)
    final = cuehall.simulate(best.played_from(shot)).final
    assert any(final.get(ball) != balls[ball] for ball in "234")


def test_the_eight_is_called_and_a_weaker_player_has_a_smaller_chance():
    shot, [best, *_] = solve(
        {"cue": (0.4, 0.4), "8": (1.8, 0.9), "9": IN_LINE}, "eight_ball", {"group": "solids"}
    )
    played = best.played_from(shot)
    assert (best.call.pocket, cuehall.simulate(played).verdict.wins) == (best.pocket, True)
    assert cuehall.chance(played, average=1.5) < cuehall.chance(played, average=7) - 0.2


def test_settings_that_do_not_fit_are_named():
    for settings, words in ({"first": "9"}, "first: should be 1"), ({"family": "bank"}, "family: "):
        with pytest.raises(ValueError, match=f"^{words}"):
            solve({"cue": (1, 1), "1": IN_LINE, "9": FAR}, **settings)
    assert solve({"cue": (1, 1)})[1] == []


def test_the_opponent_passes_back_a_bad_push_out_and_takes_a_good_one():
    offered = RackState(offers=("pass_back",))
    assert choose_command(
        Rack("nine_ball", HOOKED | {"1": (1.5, 0.4)}, rack=offered).match, QUICK, seed=0
    ) == Choose(type="pass_back")
    assert (
        choose_command(Rack("nine_ball", {"9": IN_LINE}, rack=offered).match, QUICK, seed=0).type == "shoot"
    )


@pytest.mark.parametrize(
    ("game", "terms"), [("nine_ball", {}), ("eight_ball", {}), ("eight_ball", {"call_every_shot": True})]
)
def test_hard_beats_easy_in_a_whole_race(game, terms):
    rack = Rack(game, terms={"targets": (2, 2), "level": "easy"} | terms)
    skills = PoolSkill.of(rack.match.discipline, rack.match.terms), QUICK
    while not rack.match.over:
        assert len(rack.events) < 300
        rack.do(choose_command(rack.match, skills[rack.match.side], seed=len(rack.events)))
    assert rack.match.winner == 1
