"""Worked sheets, and the page's provisional tally against Python's."""

import json
import random
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from cuehall.club.scoreboard.presses import Presses
from cuehall.club.scoreboard.tally import tally_of
from cuehall.club.scoreboard.terms import RealTerms
from cuehall.disciplines.registry import DISCIPLINES

KINDS = {"1": "point", "2": "bank", ".": "end", "F": "foul"}
CHOICES = {
    "bank_points": [1, 2],
    "innings_limit": [None, 1, 2, 5],
    "equalising_inning": [False, True],
    "foul_penalty": [False, True],
    "finishes": [0, 1, 2],
}
IN_NODE = """
import { readFileSync, writeFileSync } from "node:fs";
import { runnerImport } from "vite";
const { module: page } = await runnerImport("./src/scoreboard/state/tally.ts");
const cases = JSON.parse(readFileSync(process.argv[1], "utf8"));
const tallies = cases.map((one) => page.tallyOf(page.scoringOf(one.terms, one.options), one.presses));
writeFileSync(process.argv[1], JSON.stringify(tallies));
"""


def terms_of(game="three_cushion", targets=(3, 3), **options):
    return RealTerms(game=game, day="2026-03-04", targets=targets, **options)


def tally(terms, presses):
    return tally_of(terms, [Presses(presses=[press]).presses[0] for press in presses])


def marks(sheet):
    """Turns are set apart by spaces."""
    turns = enumerate(sheet.split())
    return [
        {"id": f"{turn}-{n}", "kind": KINDS[key], "turn": turn}
        for turn, keys in turns
        for n, key in enumerate(keys)
    ]


@pytest.mark.parametrize(
    ("options", "sheet", "sides", "ending", "winner"),
    [
        ({}, "11. 1. 1", [(3, 2, 2), (1, 1, 1)], "target", 0),
        ({}, "1111. 111", [(3, 1, 3), (0, 0, 0)], "target", 0),
        ({"bank_points": 2}, "1. 22", [(1, 1, 1), (4, 1, 4)], "target", 1),
        ({"equalising_inning": True}, "111", [(3, 1, 3), (0, 0, 0)], None, None),
        ({"equalising_inning": True}, "111 111", [(3, 1, 3), (3, 1, 3)], "target", None),
        ({"equalising_inning": True}, "111 11.", [(3, 1, 3), (2, 1, 2)], "target", 0),
        ({"innings_limit": 2, "targets": (10, 4)}, "11. 1. 11. 1.", [(4, 2, 2), (2, 2, 1)], "innings", 1),
        ({"game": "four_ball"}, "F 111F 1. 1", [(0, 2, 1), (3, 2, 3)], None, None),
        ({"game": "four_ball"}, "F 111F 1. 11", [(0, 2, 1), (4, 2, 3)], "target", 1),
    ],
)
def test_worked_sheets(options, sheet, sides, ending, winner):
    found = tally(terms_of(**options), marks(sheet))
    assert [(side.score, side.innings, side.high_run) for side in found.sheet.tallies] == sides
    assert (found.ending, found.winner) == (ending, winner)


def test_a_correction_moves_the_end_and_can_be_undone():
    played = marks("1. 11. 1. 1")
    more = {"id": "c", "kind": "correct", "turn": 0, "run": 2, "foul": False}
    sooner = tally(terms_of(), [*played, more])
    assert ([visit.total for visit in sooner.visits], sooner.winner) == ([2, 2, 3], 0)
    goes_on = tally(terms_of(), [*played, more | {"turn": 1, "run": 0}])
    assert (goes_on.ending, goes_on.sheet.side, goes_on.sheet.run) == (None, 1, 1)
    undone = tally(terms_of(), [*played, more, {"id": "u", "kind": "undo", "press": "c"}])
    assert undone == tally(terms_of(), played)
    assert undone.winner == 1


def generated(rng):
    """As a page presses, with now and then a late press of another tablet's."""
    game = rng.choice([each for each in DISCIPLINES.values() if not each.pockets_balls])
    options = {name: rng.choice(CHOICES[name]) for name in game.options}
    terms = terms_of(game.name, (rng.randint(1, 8), rng.randint(1, 8)), **options)
    fouls, presses, turn = bool(game.foul_cost(terms)), [], 0
    weights = {"point": 30, "end": 25, "bank": 8 * (terms.bank_points - 1), "foul": 10 * fouls}
    weights |= {"undo": 5, "correct": 5, "pause": 1, "stop": 0.5}
    for number in range(rng.randint(0, 30)):
        [kind] = rng.choices([*weights], [*weights.values()])
        press = {"id": f"p{number}", "kind": kind}
        if kind == "undo":
            press["press"] = f"p{rng.randint(0, number)}"
        elif kind == "correct":
            press |= {
                "turn": rng.randint(0, turn),
                "run": rng.randint(0, 4),
                "foul": fouls and rng.random() < 0.3,
            }
        elif kind in KINDS.values():
            press["turn"] = turn if rng.random() < 0.9 else rng.randint(0, turn + 1)
            turn += kind in ("end", "foul")
        presses.append(press)
    return terms, presses


def test_the_pages_provisional_tally_is_pythons(tmp_path):
    cases, file = [generated(random.Random(seed)) for seed in range(3000)], tmp_path / "cases.json"
    sent = [
        {"terms": terms.model_dump(mode="json"), "options": terms.discipline.options, "presses": presses}
        for terms, presses in cases
    ]
    file.write_text(json.dumps(sent))
    client = Path(__file__).parents[2] / "client"
    subprocess.run([shutil.which("node"), "--input-type=module", "-e", IN_NODE, file], cwd=client, check=True)
    seen = Counter()
    for case, provisional in zip(cases, json.loads(file.read_text()), strict=True):
        assert provisional == tally(*case).model_dump(mode="json"), case
        seen[provisional["ending"], provisional["winner"]] += 1
    # Every ending with each winner and with a draw, and a match that is still going on.
    assert len(seen) == 10
