import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from cuehall import Shot, rack
from cuehall.camera.images import Picture
from cuehall.camera.locating import locate
from cuehall.camera.table.finding import Setup
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.tables.geometry import CAROM
from tests.camera.drawn import BLUE, GREEN, GREY, Drawn, misses, write_picture
from tests.reference import reference_file

BALLS = {"white": (0.5, 0.4), "yellow": (2.2, 1.1), "red": (1.3, 1.385)}


def located(image, **settings):
    return locate(Picture(image, image.shape[1::-1]), **settings)


def worst_miss(shot, balls=BALLS):
    return misses(shot.geometry, [shot.balls[name] for name in balls], list(balls.values())).max()


@pytest.mark.parametrize(
    ("view", "cloth"), [("above", BLUE), ("end", GREY), ("side", GREEN), ("corner", BLUE)]
)
def test_locate_finds_the_position_and_its_marks(cuehall, view, cloth):
    drawn = Drawn(CAROM, view, cloth)
    write_picture("table.png", drawn.picture(BALLS))
    status, [line], messages = cuehall("locate table.png")
    assert (status, messages, list(line)) == (0, "", ["id", "shot", "marks"])
    assert worst_miss(Shot.from_dict(line["shot"])) < 0.015
    assert np.abs(line["marks"]["corners"] - drawn.corners).max() < 2
    assert line["marks"]["balls"]["yellow"] == pytest.approx(drawn.pixels((2.2, 1.1, CAROM.radius)), abs=0.7)


def test_a_barrel_lens_a_cue_and_a_caption_over_a_corner_are_allowed_for():
    drawn = Drawn(CAROM, "above", zoom=1.15)
    image = drawn.picture(BALLS)
    cv2.line(image, (0, 420), drawn.pixels((0.47, 0.38, 0.03)).astype(int), (225, 195, 140), 3)
    cv2.rectangle(image, (600, 0), (799, 95), (240, 240, 240), cv2.FILLED)
    bent = np.mgrid[:450, :800][::-1].transpose(1, 2, 0) - (399.5, 224.5)
    straight = bent * (1 + 0.3 * np.sum(bent**2, axis=2, keepdims=True) / 800**2) + (399.5, 224.5)
    found = located(cv2.remap(image, straight.astype(np.float32), None, cv2.INTER_LINEAR))
    assert worst_miss(found.shot) < 0.008
    assert found.marks.bend == pytest.approx(-0.28, abs=0.06)


def test_two_reds_are_found_and_a_ball_too_many_or_too_few_is_a_doubt():
    balls = {"white": (0.5, 0.4), "yellow": (2.0, 1.0), "red": (1.3, 0.8), "red2": (1.366, 0.8)}
    drawn = Drawn(rack("four_ball").geometry)
    found = located(drawn.picture(balls), game="four_ball")
    reds = sorted([found.shot.balls["red"], found.shot.balls["red2"]])
    assert (found.doubts, reds) == ([], [pytest.approx(balls[red], abs=0.006) for red in ("red", "red2")])
    assert "balls_extra" in [doubt.reason for doubt in located(drawn.picture(balls)).doubts]
    del balls["yellow"]
    [doubt] = located(drawn.picture(balls), game="four_ball").doubts
    assert doubt[:2] == ("balls_missing", {"balls": "yellow"})


def test_every_ball_of_a_rack_is_found():
    shot = rack("eight_ball")
    found = located(Drawn(shot.geometry, cloth=GREY, size=(1280, 720)).picture(shot.balls))
    apart = np.array(list(found.shot.balls.values()))[:, None] - list(shot.balls.values())
    assert found.shot.game == "eight_ball"
    assert np.linalg.norm(apart, axis=2).min(axis=0).max() < 0.01


def test_marks_can_be_given_moved_and_turned():
    drawn = Drawn(CAROM, "end")
    image = drawn.picture(BALLS)
    found = located(image, setup=Setup(drawn.corners[[2, 0, 3, 1]].tolist()))
    assert worst_miss(found.shot) < 0.015
    marks = found.marks._replace(
        balls=found.marks.balls | {"white": tuple(drawn.pixels((1, 1, CAROM.radius)))}
    )
    game = DISCIPLINES["three_cushion"]
    assert marks.shot(game).balls["white"] == pytest.approx((1, 1), abs=0.005)
    # The red lies against a long cushion, which turning makes a short one.
    assert marks.turned().shot(game).balls["red"][0] > 2.7
    turned = located(image, setup=Setup(turn=True)).marks.corners
    assert min(np.abs(turned - np.roll(drawn.corners, n, axis=0)).max() for n in (1, 3)) < 8


@pytest.mark.parametrize("suffix", ["jpg", "webp"])
def test_a_phones_rotation_is_undone(cuehall, suffix):
    drawn, exif = Drawn(CAROM), Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(drawn.picture(BALLS))).save(f"table.{suffix}", exif=exif)
    [line] = cuehall(f"locate table.{suffix}").results
    assert np.abs(line["marks"]["corners"] - drawn.corners).max() < 2


def test_heic_is_read():
    with (Path(__file__).parents[1] / "inputs/drawn-table.heic").open("rb") as file:
        assert worst_miss(locate(file).shot) < 0.015


def test_each_bad_picture_is_refused_with_its_cause_and_the_good_one_is_answered(cuehall):
    image = Drawn(CAROM).picture(BALLS)
    door = cv2.rectangle(np.full_like(image, 90), (150, 80), (650, 330), BLUE, cv2.FILLED)
    for name, picture in {
        "door": door,
        "half": image[:, :420],
        "bare": Drawn(CAROM).picture({}),
        "good": image,
    }.items():
        write_picture(f"{name}.png", picture)
    write_picture("other.bmp", image)
    Path("short.png").write_bytes(Path("good.png").read_bytes()[:2000])
    Image.new("1", (9000, 9000)).save("huge.png")
    causes = {
        "door.png": "No billiard table was found",
        "half.png": "Part of the table is outside the picture",
        "bare.png": "no balls on it",
        "other.bmp": "not a JPEG, PNG, WebP or HEIC",
        "short.png": "incomplete or damaged",
        "huge.png": "over 70 megapixels",
        "absent.png": "No such file",
    }
    status, results, messages = cuehall(f"locate {' '.join(causes)} good.png")
    assert (status, [line["id"] for line in results]) == (2, ["good.png"])
    for message, (name, cause) in zip(messages.splitlines(), causes.items(), strict=True):
        assert name in message
        assert cause in message


@pytest.mark.parametrize("command", ["locate", "track"])
def test_without_the_extra_the_commands_say_how_to_install_it(cuehall, monkeypatch, command):
    monkeypatch.setitem(sys.modules, "cv2", None)
    status, _, messages = cuehall(f"{command} anything")
    assert status == 2
    assert "pip install 'cuehall[camera]'" in messages


@pytest.mark.parametrize("clip", ["game1_clip1", "game1_clip2", "game3_clip1"])
def test_the_labelled_balls_of_real_frames_are_found(clip):
    labels = np.loadtxt(reference_file(f"real-clips/pool-{clip}-last.txt"))
    with reference_file(f"real-clips/pool-{clip}-last.jpg").open("rb") as file:
        marks = locate(file).marks.balls
    centres, radii = labels[:, :2] + labels[:, 2:4] / 2, labels[:, 2:4].mean(axis=1) / 2
    apart = np.linalg.norm(np.array(list(marks.values()))[:, None] - centres, axis=2) / radii
    assert len(marks) == len(labels)
    assert apart.min(axis=0).max() < 1
    classes = dict(zip(marks, labels[apart.argmin(axis=1), 4], strict=True))
    assert (classes["cue"], classes["8"]) == (1, 2)
