import json
import re
from math import dist
from pathlib import Path
from xml.etree import ElementTree

import pytest
from matplotlib.font_manager import fontManager

from cuehall.shots.shot import Shot
from cuehall.shots.simulate import simulate
from tests.needs import need

BALLS = {"white": [0.71, 0.8925], "yellow": [0.71, 0.71], "red": [2.13, 0.71]}
SHOT = {"balls": BALLS, "stroke": {"aim": 353.1, "speed": 3.6, "side": 2, "follow": 1}}


def result_of(document):
    return simulate(Shot.from_dict(document)).to_dict()


def test_a_file_gets_the_library_s_result_for_each_shot(cuehall):
    shots = [
        {**SHOT, "id": "당구"},
        {"table": "pool", "balls": {"cue": [1, 1]}, "launch": {"velocity": [1, 0]}},
    ]
    Path("shots.json").write_text(json.dumps(shots, indent=2, ensure_ascii=False), encoding="utf-16")
    assert cuehall("simulate shots.json") == (0, [result_of(shot) for shot in shots], "")


@pytest.mark.parametrize(
    ("bad", "field"),
    [
        ({**SHOT, "balls": {**BALLS, "red": [0.72, 0.71]}}, "balls"),
        ({**SHOT, "balls": {**BALLS, "red": [3, 0.71]}}, "balls"),
        ({**SHOT, "stroke": {"aim": float("nan"), "speed": 1}}, "stroke.aim"),
        ({**SHOT, "stroke": {"aim": 10**400, "speed": 1}}, "stroke.aim"),
        ({**SHOT, "stroke": {"aim": 0, "speed": 1, "side": 4, "follow": 4}}, "stroke"),
        ({**SHOT, "strike": {}}, "strike"),
        ({"balls": BALLS}, "stroke"),
        ('{"balls": ', "not valid JSON"),
    ],
)
def test_a_bad_shot_is_named_and_the_others_are_answered(cuehall, bad, field):
    status, results, messages = cuehall("simulate -", {**SHOT, "id": 1}, bad, {**SHOT, "id": 3})
    assert (status, [result["id"] for result in results]) == (2, [1, 3])
    assert messages.startswith(f"cuehall: standard input, line 2: {field}")
    assert messages.count("\n") == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("simulate absent.json", "cannot read absent.json: No such file"),
        ("simulate .", "cannot read ."),
        ("simulate empty", "empty contains no shots"),
        ("simulate - --plot out.pdf", "must end in .svg or .png"),
        ("simulate - --plot absent/out.svg", "there is no folder absent"),
        ("simulate - --physics absent.json", "cannot read absent.json"),
        ("--physics slick simulate -", "--physics must come after `simulate`"),
        ("simulate - --physics empty", "must contain one JSON object"),
        ("simulate - --physics slick", "slick, line 1: physics.sliding_friction"),
    ],
)
def test_what_cannot_work_is_refused_before_any_shot(cuehall, arguments, message):
    Path("empty").touch()
    Path("slick").write_text('{"sliding_friction": 0}')
    status, results, messages = cuehall(arguments, SHOT)
    assert (status, results) == (2, [])
    assert message in messages


def test_a_shot_s_own_constants_win_over_the_physics_file(cuehall):
    club = {"rolling_friction": 0.012, "ball_restitution": 0.9}
    Path("club.json").write_text(json.dumps(club, indent=2), encoding="utf-8-sig")
    own = [None, {"rolling_friction": 0.02}, "pooltool"]
    used = [club, {**club, "rolling_friction": 0.02}, "pooltool"]
    ran = cuehall("simulate - --physics club.json", *({**SHOT, "physics": each} for each in own))
    assert ran.results == [result_of({**SHOT, "physics": each}) for each in used]


def test_the_physics_file_leaves_pool_shots_alone(cuehall):
    Path("club.json").write_text('{"rolling_friction": 0.03}')
    shot = {"table": "pool", "balls": {"cue": [1, 0.5]}, "stroke": {"aim": 0, "speed": 1}}
    assert cuehall("simulate - --physics club.json", shot).results == [result_of(shot)]


def test_a_huge_id_and_deep_nesting_are_each_refused_once(cuehall):
    huge = json.dumps(SHOT)[:-1] + ', "id": ' + "9" * 5000 + "}"
    assert cuehall("simulate -", huge, '{"id": ' + "[" * 100_000).messages.splitlines() == [
        "cuehall: standard input, line 1: id: should be a string or a finite number under 300 digits",
        "cuehall: standard input, line 2: the object is nested too deeply",
    ]


def test_a_plot_holds_any_number_of_shots(cuehall):
    ran = cuehall("simulate - --plot out.svg", *({**SHOT, "id": f"shot {n}"} for n in range(14)))
    words = [text.text for text in ElementTree.parse("out.svg").iterfind("{*}text")]
    assert [text.split(" · ")[0] for text in words if text.startswith("shot")] == [
        f"shot {n}" for n in range(14)
    ]
    assert (ran.status, len(ran.results)) == (0, 14)
    assert "2 pages, out.png to out-2.png" in cuehall("simulate - --plot out.png", *[SHOT] * 13).messages
    assert Path("out-2.png").read_bytes().startswith(b"\x89PNG")


def test_a_plot_words_the_stroke_as_a_coach_does_and_shows_the_note(cuehall):
    stroke = {"aim": 0, "speed": 3, "side": -1.414, "follow": 1.414}
    cuehall("simulate - --plot out.svg", {"balls": BALLS, "stroke": stroke, "note": "얇게 <b>"})
    text = " ".join(text.text for text in ElementTree.parse("out.svg").iterfind("{*}text"))
    assert "First cushion at 2.5; 2 tips at 10:30; speed " in text
    assert "White (cue ball) 2.0 / 2.5 · Yellow 2.0 / 2.0 · Red 6.0 / 2.0" in text
    assert text.endswith("얇게 <b>")


def test_a_png_shows_korean(cuehall):
    need(any("CJK" in font.name for font in fontManager.ttflist), "a Korean font, such as Noto Sans CJK")
    assert cuehall("simulate - --plot out.png", {**SHOT, "id": "당구"})[::2] == (0, "")


def test_a_png_says_when_no_font_has_a_character(cuehall):
    assert "no installed font" in cuehall("simulate - --plot out.png", {**SHOT, "id": "\U00018b00"}).messages


def test_png_is_written_or_the_extra_is_named(cuehall, monkeypatch):
    assert cuehall("simulate - --plot out.PNG", {**SHOT, "id": "Đường $\\x$"})[::2] == (0, "")
    assert Path("out.PNG").read_bytes().startswith(b"\x89PNG")
    monkeypatch.setattr("cuehall.shots.diagram.shapes.find_spec", lambda name: None)
    assert "pip install matplotlib" in cuehall("simulate - --plot other.png", SHOT).messages


@pytest.mark.parametrize("aim", [35, 145, 215, 325, 70, 250])
def test_a_plots_third_cushion_is_where_the_numbers_on_its_rail_say(cuehall, aim):
    balls = {"white": [1.42, 0.71], "yellow": [1.3, 0.71], "red": [1.54, 0.71]}
    cuehall("simulate - --plot out.svg", {"balls": balls, "stroke": {"aim": aim, "speed": 3}})
    texts = list(ElementTree.parse("out.svg").iterfind("{*}text"))
    said = float(re.search(r"Third cushion at (\d\.\d)", " ".join(each.text for each in texts))[1])
    drawn = [(each.get("font-size"), each.text, float(each.get("x")), float(each.get("y"))) for each in texts]
    [mark] = [at for size, text, *at in drawn if (size, text) == ("38", "3")]
    numbers = [(int(text), at) for size, text, *at in drawn if size == "62"]
    (one, here), (other, there) = sorted(numbers, key=lambda each: dist(each[1], mark))[:2]
    axis = 0 if here[1] == there[1] else 1
    assert said == pytest.approx(
        one + (other - one) * (mark[axis] - here[axis]) / (there[axis] - here[axis]), abs=0.1
    )
