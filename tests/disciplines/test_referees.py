"""Each game's referee against a plain one that reads only a result's contacts."""

import numpy as np
import pytest

import cuehall
from cuehall.ai.trials import Trials
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.tables.geometry import CUSHIONS

CUSHIONS_NEEDED = {"three_cushion": 3, "one_cushion": 1, "straight_rail": 0, "four_ball": 0}
OWN_FOULS = {"straight_rail": ["zone"], "four_ball": ["opponent_ball", "no_red"]}
STROKES = 40
TIP_CONTACT_SECONDS = 0.001


def plain_verdict(result):
    """Whether it scores, and its foul."""
    shot = result.shot
    hits = [contact.hit for contact in result.contacts if contact.ball == shot.cue_ball]
    if "stick" in hits:
        return False, "double_hit"
    if hits and result.contacts[0].t < TIP_CONTACT_SECONDS:
        return False, "push"
    if shot.game == "four_ball" and {"white", "yellow"} & set(hits):
        return False, "opponent_ball"
    if shot.game == "four_ball" and not {"red", "red2"} & set(hits):
        return False, "no_red"
    if shot.opening and hits[:1] != ["red"]:
        return False, "bad_break"
    if shot.zone == "inside" and not leaves_its_zone(result):
        return False, "zone"
    met, cushions = set(), 0
    for hit in hits:
        if len(met) < 2:
            cushions += hit in CUSHIONS
            met |= {hit} - set(CUSHIONS)
    return len(met) == 2 and cushions >= (3 if shot.finishing else CUSHIONS_NEEDED[shot.game]), None


def in_a_zone(table, places):
    x, y = np.minimum(places, [table.length, table.width] - np.array(places)).T
    return x / table.length + y / table.width <= 1 / 4


def leaves_its_zone(result):
    """An object ball is furthest out at a contact, at rest, or on a curve between them."""
    shot = result.shot
    times = [*np.linspace(0, result.duration, 2000), *(contact.t for contact in result.contacts)]
    paths = result.positions(times)
    return not all(in_a_zone(shot.geometry, paths[ball]).all() for ball in paths if ball != shot.cue_ball)


def with_conditions(shot, number):
    others = [place for name, place in shot.balls.items() if name != shot.cue_ball]
    if shot.game == "straight_rail" and in_a_zone(shot.geometry, others).all() and number % 2:
        return cuehall.Shot.from_dict(shot.to_dict() | {"zone": "inside"})
    return shot.model_copy(update={"finishing": shot.game == "four_ball" and number % 3 == 0})


def random_cases(game):
    """Positions, each with strokes that are mostly aimed near a ball."""
    random, opening = np.random.default_rng(7), cuehall.rack(game)
    size = opening.geometry
    for number in range(60):
        shot = opening
        while number % 10 and shot is opening:
            # Every other position is close play, with the balls within a hand's width of each other.
            spread = 0.12 if number % 2 else 1
            far = [0.2, 0.11] if number % 4 == 1 else [size.length - 0.1, size.width - 0.1]
            centre = random.uniform(0.1, far)
            balls = {name: tuple(centre + random.uniform(-spread, spread, 2)) for name in opening.balls}
            if not size.fault(balls, -0.002):
                shot = cuehall.Shot(
                    game=game, balls=balls, cue_ball=random.choice(["white", "yellow"]).item()
                )
        others = np.array([place for name, place in shot.balls.items() if name != shot.cue_ball])
        dx, dy = (random.choice(others, STROKES) - shot.balls[shot.cue_ball]).T
        aims = np.degrees(np.arctan2(dy, dx) + random.normal(0, 0.06, STROKES) / np.hypot(dx, dy))
        blows = random.uniform([0.3, -3, -3], [5, 3, 3], (STROKES, 3))
        yield with_conditions(shot, number), np.column_stack([aims, blows, np.zeros(STROKES)])


def played(shot, row):
    stroke = cuehall.Stroke(**dict(zip(cuehall.Stroke.model_fields, row.tolist(), strict=True)))
    return cuehall.simulate(shot.with_stroke(stroke))


@pytest.mark.parametrize("game", [name for name, each in DISCIPLINES.items() if each.table == "carom"])
def test_a_shot_a_batch_and_a_search_all_agree_with_a_plain_referee(game):
    verdicts = []
    for shot, strokes in random_cases(game):
        results = [played(shot, row) for row in strokes]
        expected = [plain_verdict(result) for result in results]
        assert [(result.verdict.scores, result.verdict.foul) for result in results] == expected
        scores, fouls = [scored for scored, _ in expected], [foul is not None for _, foul in expected]
        batch, searched = cuehall.simulate_many(shot, strokes), Trials(shot).exactly(strokes[:, :4])
        assert (batch.scores.tolist(), batch.foul.tolist()) == (scores, fouls)
        assert (searched["scores"].tolist(), (~searched["fair"]).tolist()) == (scores, fouls)
        verdicts += expected
    called = {foul for _, foul in verdicts}
    assert {(True, None), (False, None)} <= set(verdicts)
    assert called >= {"bad_break", "double_hit", *OWN_FOULS.get(game, ())}
