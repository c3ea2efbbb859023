"""Renders known shots from the page's scene: python benchmarks/render_clips.py FOLDER [NAME...]

Each clip or still gets a JSON file with the truth. Those named `tune-` may be used to tune a tracker, and
those named `held-` only to measure it. A file that is already there is kept.
"""

import json
import sys
import zlib
from pathlib import Path
from typing import NamedTuple

import av
import cv2
import numpy as np
from footage.film import Film
from footage.lens import Lens
from footage.strokes import random_position, with_random_stroke
from footage.studio import open_studio

import cuehall

BEFORE, AFTER = 1.8, 0.6
"""Seconds of film before each stroke, and after the balls have stopped."""


class Take(NamedTuple):
    view: str
    cloth: str
    in_hand: bool = False
    game: str = "three_cushion"
    shots: int = 1
    """With none it is a still."""
    size: tuple[int, int] = (1280, 720)
    rate: int = 30
    slowed: int = 1


SMALL, LARGE = (960, 540), (1920, 1080)
TAKES = {
    "tune-end": Take("end", "blue"),
    "tune-side-hand": Take("side", "green", in_hand=True),
    "tune-corner-hand": Take("corner", "grey", in_hand=True, size=SMALL),
    "tune-several": Take("corner", "blue", shots=4, size=SMALL),
    "tune-1080p": Take("side", "blue", size=LARGE),
    "tune-slow-motion": Take("end", "green", size=SMALL, slowed=4),
    "tune-pool": Take("end", "green", game="nine_ball"),
    "tune-four-ball": Take("side", "grey", game="four_ball", size=SMALL, rate=25),
    "held-end-hand": Take("end", "green", in_hand=True, shots=2),
    "held-side": Take("side", "grey", shots=2),
    "held-corner": Take("corner", "green", shots=2),
    "held-corner-hand": Take("corner", "blue", in_hand=True, shots=2),
    "held-side-hand": Take("side", "blue", in_hand=True, shots=2, size=SMALL, rate=25),
    "held-end": Take("end", "grey", shots=2, size=SMALL),
    "held-pool": Take("corner", "blue", in_hand=True, game="eight_ball"),
    "held-four-ball": Take("end", "blue", game="four_ball", size=SMALL),
    "tune-still-three-cushion": Take("end", "grey", game="three_cushion", shots=0, size=LARGE),
    "tune-still-four-ball": Take("side", "green", game="four_ball", shots=0, size=LARGE),
    "tune-still-eight-ball": Take("corner", "blue", game="eight_ball", shots=0, size=LARGE),
    "tune-still-nine-ball": Take("above", "green", game="nine_ball", shots=0, size=LARGE),
    "held-still-three-cushion": Take("corner", "green", game="three_cushion", shots=0, size=LARGE),
    "held-still-four-ball": Take("above", "blue", game="four_ball", shots=0, size=LARGE),
    "held-still-eight-ball": Take("end", "green", game="eight_ball", shots=0, size=LARGE),
    "held-still-nine-ball": Take("side", "grey", game="nine_ball", shots=0, size=LARGE),
}


def run_of_shots(shot, count, random):
    """Each one's start and result."""
    played, start = [], BEFORE
    for _ in range(count):
        result = cuehall.simulate(with_random_stroke(shot, random))
        played.append((start, result))
        start += result.duration + AFTER + BEFORE
        sides = shot.discipline.cue_balls
        cue_ball = shot.cue_ball if result.verdict.scores else sides[1 - sides.index(shot.cue_ball)]
        shot = shot.model_copy(update={"balls": result.final, "cue_ball": cue_ball})
    return played


def write_video(path, frames, take):
    with av.open(path, "w") as file:
        stream = file.add_stream(
            "libx264", rate=take.rate, options={"preset": "superfast", "crf": "26", "threads": "1"}
        )
        stream.width, stream.height = take.size
        for frame in frames:
            planes = cv2.cvtColor(frame, cv2.COLOR_BGR2YUV_I420)
            file.mux(stream.encode(av.VideoFrame.from_ndarray(planes, format="yuv420p")))
        file.mux(stream.encode())


def render(studio, path, take):
    random = np.random.default_rng(zlib.crc32(path.name.encode()))
    shot = random_position(take.game, random)
    table = shot.geometry
    lens = Lens(table, take.view, take.size, random, in_hand=take.in_hand)
    studio.set_up(shot, take.cloth, lens)
    film, played = Film(studio, lens, random), run_of_shots(shot, take.shots, random)
    exposure = random.uniform(0.3, 0.6) / take.rate / take.slowed
    if played:
        start, last = played[-1]
        times = np.arange(0, start + last.duration + AFTER, 1 / take.rate / take.slowed)
        write_video(
            path.with_suffix(".mp4"), film.frames(played, times, exposure, in_hand=take.in_hand), take
        )
    else:
        cv2.imwrite(path.with_suffix(".jpg"), film.still(shot.balls), [cv2.IMWRITE_JPEG_QUALITY, 85])
    corners = [
        (x * table.length, y * table.width, table.nose_height) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))
    ]
    balls = {name: lens.in_frame([*place, table.radius], 0).tolist() for name, place in shot.balls.items()}
    truth = take._asdict() | {
        "camera": {
            "eye": lens.eye.tolist(),
            "focal": lens.focal,
            "barrel": lens.barrel,
            "exposure": exposure,
        },
        "marks": {"corners": lens.in_frame(corners, 0).tolist(), "balls": balls},
        "position": shot.to_dict(),
        "shots": [
            {"start": start, "shot": result.shot.to_dict(), "scores": result.verdict.scores}
            for start, result in played
        ],
    }
    path.with_suffix(".json").write_text(json.dumps(truth, indent=1))


def render_missing(folder, names):
    folder.mkdir(parents=True, exist_ok=True)
    if missing := [name for name in names if not (folder / f"{name}.json").exists()]:
        with open_studio() as studio:
            for name in missing:
                print(f"Rendering {name}", file=sys.stderr, flush=True)
                render(studio, folder / name, TAKES[name])


if __name__ == "__main__":
    render_missing(Path(sys.argv[1]), sys.argv[2:] or TAKES)
