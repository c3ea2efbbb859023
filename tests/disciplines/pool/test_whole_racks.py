"""The compiled referee against a plain one that reads only contacts, and racks between random players."""

from random import Random

import numpy as np
import pytest

import cuehall
from cuehall.ai.pool.candidates import BALL, COLUMNS
from cuehall.ai.pool.kernels import FAIR, SCORING
from cuehall.ai.pool.trials import PoolError, PoolTrials, Style
from cuehall.disciplines.position import Call
from cuehall.match.declaring import nearest_legal_place
from cuehall.tables.geometry import CUSHIONS, POCKET_NAMES
from tests.disciplines.pool.racks import Rack, at
from tests.disciplines.test_referees import played

GAMES = ["nine_ball", "eight_ball"]
SOLIDS, STRIPES = set(map(str, range(1, 8))), set(map(str, range(9, 16)))


def plain_verdict(result):
    """Whether it scores, its foul, and whether it wins and loses."""
    shot, contacts = result.shot, result.contacts
    balls, down = set(shot.balls) - {"cue"}, {each.ball: each.pocket for each in contacts if each.pocket}
    if shot.game == "nine_ball":
        legal = {min(balls)}
    else:
        legal = (
            balls
            if shot.opening
            else balls & {"solids": SOLIDS, "stripes": STRIPES, None: SOLIDS | STRIPES}[shot.group] or {"8"}
        )
    first = next((n for n, each in enumerate(contacts) if each.ball == "cue" and each.hit in balls), None)
    railed = {each.ball for each in contacts[first or 0 :] if each.hit in CUSHIONS}
    foul = None
    if "cue" in down:
        foul = "scratch"
    elif shot.push_out:
        return False, None, False, False
    elif first is None:
        foul = "no_contact"
    elif contacts[first].hit not in legal:
        foul = "wrong_ball"
    elif not down and shot.opening and len(railed - {"cue"}) < 4:
        foul = "bad_break"
    elif not down and not railed:
        foul = "no_rail"
    counts = not foul and (not shot.call or down.get(shot.call.ball) == shot.call.pocket)
    if shot.game == "nine_ball":
        return counts and bool(down), foul, counts and "9" in down, bool(foul) and shot.fouls == 2
    if "8" in down and not shot.opening:
        wins = counts and legal == {"8"}
        return wins, foul, wins, not wins
    return counts and bool(legal & down.keys()), foul, False, False


def random_shot(game, number, random):
    racked = cuehall.rack(game, number)
    if number % 10 == 0:
        return racked
    places = cuehall.random_positions(1, "pool", number, balls=len(racked.balls))[0].tolist()
    kept = {"cue", "8", "9", *random.sample(sorted(racked.balls), number % 8)}
    balls = {name: place for name, place in zip(racked.balls, places, strict=True) if name in kept}
    if game == "nine_ball":
        balls.pop("8" if number % 2 else "", None)
        return cuehall.Shot(game=game, balls=balls, push_out=number % 7 == 0, fouls=number % 3)
    shot = cuehall.Shot(game=game, balls=balls, group=random.choice(["solids", "solids", "stripes", None]))
    call = Call(ball=shot.discipline.targets(shot.position)[0], pocket=random.choice(POCKET_NAMES))
    return shot.model_copy(update={"call": call if number % 3 == 0 else None})


@pytest.mark.parametrize("game", GAMES)
def test_a_shot_a_batch_and_a_search_all_agree_with_a_plain_referee(game):
    random, seen = Random(0), set()
    for number in range(60):
        shot = random_shot(game, number, random)
        cue, *others = shot.balls.values()
        aims = [at(cue, random.choice(others)).aim + random.gauss(0, 1.5) for _ in range(40)]
        strokes = np.array([[aim, 0.3 * 25 ** random.random(), 0, random.uniform(-3, 3), 0] for aim in aims])
        results = [played(shot, row) for row in strokes]
        expected = [plain_verdict(result) for result in results]
        verdicts = [result.verdict for result in results]
        assert [(each.scores, each.foul, each.wins, each.loses) for each in verdicts] == expected
        batch = cuehall.simulate_many(shot, strokes)
        columns = batch.scores.tolist(), batch.foul.tolist(), batch.wins.tolist()
        assert list(zip(*columns, strict=True)) == [
            (scores, bool(foul), wins) for scores, foul, wins, _ in expected
        ]
        rows = np.zeros((len(strokes), COLUMNS))
        rows[:, :4], rows[:, 4:BALL] = strokes[:, :4], cue
        searched = PoolTrials(shot, PoolError(), Style(), calls=False).exactly(rows)
        assert searched[:, [SCORING, FAIR]].tolist() == [
            [scores, not (foul or loses)] for scores, foul, _, loses in expected
        ]
        seen |= set(expected)
    assert {foul for _, foul, _, _ in seen} == {
        None,
        "scratch",
        "no_contact",
        "wrong_ball",
        "no_rail",
        "bad_break",
    }
    assert {(scores, wins, loses) for scores, _, wins, loses in seen} == {
        (False, False, False),
        (True, False, False),
        (True, True, False),
        (False, False, True),
    }


def test_each_row_of_a_batch_has_its_own_lowest_ball():
    shot = cuehall.Shot(game="nine_ball", balls={"cue": (1.27, 0.6), "1": (2, 1), "9": (1.27, 0.25)})
    positions = np.array([list(shot.balls.values())] * 2)
    positions[1, 1] = np.nan
    batch = cuehall.simulate_many(shot, [[270, 2, 0, -1.5, 0]] * 2, positions=positions)
    assert (batch.foul.tolist(), batch.wins.tolist()) == ([True, False], [False, True])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(6))
def test_random_players_finish_a_race_and_are_never_blocked(game, seed):
    random = Random(seed)
    calls = {"call_every_shot": True} if game == "eight_ball" and seed % 2 else {}
    rack = Rack(game, terms={"targets": (2, 2)} | calls)
    while not rack.match.over:
        view, balls = rack.view, rack.position.balls
        assert len(rack.events) < 2000
        assert (rack.match.table.fault(balls), rack.position.rack.side) == (None, view.sheet.side)
        if view.choices and random.random() < 0.5:
            rack.choose(random.choice(view.choices))
            continue
        declared = {"push_out": view.allowed.push_out and random.random() < 0.5}
        if view.allowed.place_up_to:  # The finger is put on another ball.
            declared["place"] = nearest_legal_place(rack.match, random.choice(list(balls.values())))
        if view.allowed.must_call:
            declared["call"] = Call(
                ball=random.choice(view.allowed.calls), pocket=random.choice(POCKET_NAMES)
            )
        cue = declared.get("place", balls["cue"])
        stroke = at(cue, balls[random.choice(view.targets)], 0.5 * 20 ** random.random())
        rack.hit(stroke.model_copy(update={"aim": stroke.aim + random.gauss(0, 1)}), **declared)
    assert rack.scores[rack.match.winner] == 2
