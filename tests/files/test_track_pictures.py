"""Tracks in pixels and frame numbers, and exports of the Tracker video tool."""

import numpy as np
import pytest

from cuehall import read_tracks
from cuehall.tables.geometry import CAROM
from tests.tracking.filming import filmed, pool_shot, random_shot

BALLS = filmed(random_shot(0), spacing=0, frame=0.1, noise=0)["balls"]
PLACES = np.array([[trail["x"], trail["y"]] for trail in BALLS.values()]).transpose(2, 0, 1)
"""By frame and ball."""
NOSES = np.array([(0, 0), (2.84, 0), (2.84, 1.42), (0, 1.42)])


def pixels(places, height, eye):
    ahead = np.array([1.42, 0.71, 0]) - eye
    right = np.cross(ahead, [0, 0, 1])
    axes = np.array([axis / np.linalg.norm(axis) for axis in (right, np.cross(ahead, right), ahead)])
    seen = (np.insert(places, 2, height, axis=-1) - eye) @ axes.T
    return 1400 * seen[..., :2] / seen[..., 2:] + [960, 540]


def read(tmp_path, lines, **options):
    (tmp_path / "tracks").write_text("".join(f"{line}\n" for line in lines))
    return read_tracks(tmp_path / "tracks", **options)


def assert_true(track, within=1e-6):
    for name, trail in BALLS.items():
        for key, values in trail.items():
            assert getattr(track.balls[name], key) == pytest.approx(values, abs=within)


@pytest.mark.parametrize("eye", [(1.42, -1.6, 1.2), (-1.2, 0.6, 1.1), (-0.9, -0.9, 1.3)])
@pytest.mark.parametrize("order", [[0, 1, 2, 3], [3, 2, 1, 0]], ids=["anticlockwise", "clockwise"])
def test_pixels_from_a_slant_become_metres_and_are_never_mirrored(tmp_path, eye, order):
    rows = [
        f"{frame},{name},{u},{v}"
        for frame, marks in enumerate(pixels(PLACES, CAROM.radius, eye))
        for name, (u, v) in zip(BALLS, marks, strict=True)
    ]
    corners = pixels(NOSES, CAROM.nose_height, eye)[order].tolist()
    [track] = read(tmp_path, ["Frame No,ball,x,y", *rows], corners=corners, fps=10)
    assert_true(track, within=0.003)
    with pytest.raises(ValueError, match=r"line 1: the time is in frames.*`fps`"):
        read(tmp_path, ["Frame No,ball,x,y", *rows], corners=corners)


def test_tracker_s_exports_are_read_in_each_of_its_forms(tmp_path):
    def rows(cells, separator=",", balls=slice(None)):
        for frame, places in enumerate(PLACES):
            each = (cells.format(t=frame / 10, n=frame, x=x, y=y) for x, y in places[balls])
            yield separator.join([f"{frame / 10:E}", *each])

    one, two, three = BALLS
    for lines in [
        ["#multi:", f",{one},,{two},,{three},,note", "t,x,y,x,y,x,y,", *rows("{x:.9E},{y:.9E}")],
        [f"{one.title()} ball\t\t\t{two}\t\t\t{three}", "\t".join("ttxytxytxy"[1:])]
        + [row.partition("\t")[2] for row in rows("{t}\t{x}\t{y}", "\t")],
        [line for n, name in enumerate(BALLS) for line in (name, "t,x,y,v", *rows("{x},{y},7", balls=[n]))],
    ]:
        [track] = read(tmp_path, lines)
        assert_true(track)

    # Its y runs up the picture.
    lines = [f";{one};;;{two};;;{three}", "t" + ";frame;x;y" * 3, *rows("{n};{x}E2;{y}E2", ";")]
    [track] = read(tmp_path, lines, corners=(100 * NOSES).tolist(), fps=10)
    assert_true(track, within=0.004)
    with pytest.raises(ValueError, match="no ball 'mass_a'"):
        read(tmp_path, ["mass A", "t,x,y", *rows("{x},{y}", balls=[0])])


def test_a_csv_of_pool_balls_is_on_the_pool_table(tmp_path):
    trails = filmed(pool_shot(), spacing=0)["balls"]
    rows = [
        ",".join(map(str, row))
        for row in zip(*trails["cue"].values(), trails["8"]["x"], trails["8"]["y"], strict=True)
    ]
    [track] = read(tmp_path, ["t,cue_x,cue_y,8_x,8_y", *rows])
    assert (track.table, track.game, track.names) == ("pool", None, ["cue", "8"])
    assert read(tmp_path, ["t,cue_x,cue_y,8_x,8_y", *rows], game="eight_ball")[0].game == "eight_ball"
