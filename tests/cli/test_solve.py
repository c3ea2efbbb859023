from pathlib import Path

import pytest

from cuehall.ai.solve import solve
from cuehall.shots.shot import Shot
from tests.ai.positions import BREAK, OPEN


def test_every_option_reaches_the_library(cuehall):
    Path("club.json").write_text('{"rolling_friction": 0.008}')
    flags = "--break --elevation 10 --top 2 --seconds 0.05 --seed 3 --threads 2 --physics club.json"
    ran = cuehall(f"solve - {flags} --plot ways.svg", {**BREAK.to_dict(), "id": "break"})
    shot = Shot(balls=BREAK.balls, physics={"rolling_friction": 0.008})
    options = solve(shot, top=2, seconds=0.05, seed=3, elevation=10, opening=True)
    assert ran == (0, [{"id": "break", "options": [option.to_dict() for option in options]}], "")
    assert list(ran.results[0]["options"][0]) == [
        "stroke",
        "chance",
        "average",
        "path",
        "family",
        "kiss",
        "cut",
        "run",
    ]
    assert f"option 2, {options[1].chance:.0%} chance" in Path("ways.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(("flag", "error"), [("reference", "reference"), ('{"aim":0.2}', {"aim": 0.2})])
def test_a_program_names_its_error(cuehall, flag, error):
    ran = cuehall(f"solve - --top 1 --seconds 0.02 --error {flag}", OPEN.to_dict())
    assert ran.results[0]["options"] == [solve(OPEN, 1, 0.02, error=error)[0].to_dict()]


def test_a_position_that_is_not_three_cushion_is_named_and_the_rest_are_solved(cuehall):
    ran = cuehall("solve - --seconds 0.01", {"table": "pool", "balls": {"cue": [1, 1]}}, OPEN.to_dict())
    assert (ran.status, len(ran.results)) == (2, 1)
    assert "line 1: table" in ran.messages


@pytest.mark.parametrize("flag", ["--top 0", "--seconds nan", "--elevation 90", "--seed -1", "--error big"])
def test_a_bad_setting_is_refused_once(cuehall, flag):
    ran = cuehall(f"solve - {flag}", OPEN.to_dict(), OPEN.to_dict())
    assert (ran.status, ran.results, ran.messages.count("\n")) == (2, [], 1)
    assert ran.messages.startswith(f"cuehall: {flag.split()[0]}: ")
