"""The innings limit and the equalising inning."""

import pytest

from cuehall.match.commands import TakeBack
from tests.match.playing import Playing, break_position

KINDS = {"+": "point", "-": "missed_second"}


def played(shots, **terms):
    game = Playing(**terms)
    for shot in shots:
        assert not game.match.over
        game.play(KINDS[shot])
    return game


@pytest.mark.parametrize(
    ("shots", "terms", "ending", "winner"),
    [
        ("++", {}, "target", 0),
        ("++", {"equalising_inning": True}, None, None),
        ("+++-", {"equalising_inning": True}, "target", 0),
        ("++++", {"equalising_inning": True}, "target", None),
        ("-++", {"equalising_inning": True}, "target", 1),
        ("---", {"innings_limit": 2}, None, None),
        ("----", {"innings_limit": 2}, "innings", None),
        ("---+-", {"innings_limit": 2}, "innings", 1),
        # With a handicap, the greater share of the target wins.
        ("++-+-", {"innings_limit": 1, "targets": (5, 2)}, "innings", 1),
        ("++-+-", {"innings_limit": 1, "targets": (4, 2)}, "innings", None),
    ],
)
def test_how_a_match_ends(shots, terms, ending, winner):
    view = played(shots, **{"targets": (2, 2)} | terms).view
    assert (view.ending, view.winner, view.shooter is None) == (ending, winner, ending is not None)


def test_a_missed_equalising_inning_is_the_last_that_is_counted():
    assert played("--+++-", targets=(2, 2), equalising_inning=True).view.sheet.inning == 2


@pytest.mark.parametrize(("shots", "limit"), [("++", None), ("---", 2)])
def test_the_equalising_inning_starts_from_the_opening_position(shots, limit):
    game = played(shots, targets=(2, 2), equalising_inning=True, innings_limit=limit)
    assert (game.view.position, game.view.sheet.equalising) == (break_position("yellow"), True)


def test_the_shot_that_drew_a_match_can_be_taken_back():
    game = played("--", innings_limit=1)
    drawn = game.match
    game.do(TakeBack())
    assert game.view.ending is None
    assert [type(each).__name__ for each in game.rules.records(drawn, game.match)][-1] == "MatchReopened"
    assert game.rules.records(game.match, drawn)[-1].result_for(0) == "drew"
