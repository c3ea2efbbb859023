"""How well tables and balls are found: python benchmarks/camera.py [PART...] [--in FOLDER]

The parts are `pool`, `carom` and `stills` for pictures, `televised` for clips, `speed` and `memory`.
All the real footage was seen while the camera was tuned, so it is also measured after each of some changes.
Clips are rendered into the folder unless they are there. `analysis.py` measures the strokes.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

import av
import cv2
import numpy as np
from figures import REFERENCE, figure, heading, machine, skipped
from footage.changes import CHANGES, SAME, frames_of, write_frames
from platformdirs import user_cache_path
from render_clips import TAKES, render_missing

import cuehall
from cuehall.camera.images import Picture
from cuehall.camera.locating import locate
from cuehall.camera.video.shots import track_video
from cuehall.game.refusal import RefusalError

REAL = REFERENCE / "real-clips"
ABSENT = "it is not here; CUEHALL_REFERENCE names its folder"
TELEVISED = {"F1": ("yellow", False), "F2n": ("yellow", True), "F4": ("white", True)}
"""Each clip's cue ball, and whether it scores."""
CAROM_COLOURS = {
    "white": ((170, 170, 150), (255, 255, 255)),
    "yellow": ((170, 130, 0), (255, 255, 120)),
    "red": ((130, 0, 0), (255, 90, 120)),
}
ASKS_ABOUT_PLACES = {"corners", "long_side", "game", "size", "balls_missing", "balls_faint", "balls_extra"}
FORMATS = {
    "H.264": ("mp4", "libx264", {"preset": "superfast", "b": "16M"}),
    "HEVC": ("mov", "libx265", {"preset": "ultrafast", "b": "8M", "x265-params": "log-level=none"}),
    "VP9": ("webm", "libvpx-vp9", {"deadline": "realtime", "cpu-used": "8", "b": "8M"}),
}
"""At about a phone's bit rates."""
TIMED = 8
"""Seconds of film, with one shot in them."""


def unchanged(image):
    return image, SAME


def kind_of(name):
    """As the pool frames are labelled: the cue ball, the 8, a solid or a stripe."""
    return 1 if name == "cue" else 2 if name == "8" else 3 if int(name) < 8 else 4


def counts(image, labels, change=unchanged, kind=str, game=None):
    """Each label is a ball's pixel, radius and kind."""
    image, affine = change(image)
    centres = np.array([pixel for pixel, _, _ in labels]) @ affine[:, :2].T + affine[:, 2] + 0.5
    radii = np.array([radius for _, radius, _ in labels]) * np.hypot(*affine[0, :2])
    try:
        found = locate(Picture(image, image.shape[1::-1]), game=game)
    except RefusalError:
        return Counter(pictures=1, labelled=len(labels), refused=1)
    apart = np.linalg.norm(np.array(list(found.marks.balls.values()))[:, None] - centres, axis=2) / radii
    names, hits, false = list(found.marks.balls), apart.min(axis=0) < 1, int(sum(apart.min(axis=1) >= 1))
    right = sum(kind(names[apart[:, n].argmin()]) == labels[n][2] for n in np.flatnonzero(hits))
    is_sure = not ASKS_ABOUT_PLACES & {doubt.reason for doubt in found.doubts}
    return Counter(
        pictures=1,
        labelled=len(labels),
        found=int(hits.sum()),
        false=false,
        right=right,
        whole=right == len(labels),
        unasked=is_sure and bool(false or not hits.all()),
    )


def show_counts(title, total):
    figure(
        title,
        "{found} of {labelled}, {false}, {right}, {refused}, {unasked}".format_map(total),
        "95%, 1 in 2",
        total["found"] >= 0.95 * total["labelled"] and 2 * total["false"] <= total["pictures"],
    )


def pool(_):
    if not (paths := sorted(REAL.glob("pool-*.jpg"))):
        return skipped("real pool footage", ABSENT)
    heading(f"{len(paths)} pool frames: balls found, false, of the right kind; frames refused, wrong unasked")
    frames = [(cv2.imread(path, cv2.IMREAD_COLOR_RGB), pool_labels(path)) for path in paths]
    for change in (unchanged, *CHANGES):
        show_counts(change.__name__, sum((counts(*frame, change, kind_of) for frame in frames), Counter()))
    # The second clip is a replay of the first, from the end of the table.
    above, end = (locate_file(REAL / f"pool-game1_clip{n}-first.jpg") for n in (1, 2))
    misses = 1000 * distances(above, end.balls).min(axis=1)
    return figure(
        "one position from two cameras: median and worst", f"{np.median(misses):.0f}, {misses.max():.0f} mm"
    )


def locate_file(path, game=None):
    with path.open("rb") as file:
        return locate(file, game=game).shot


def distances(found, balls):
    """From each ball that was found to each of the others. The table may have been turned end for end."""
    places, table = np.array(list(found.balls.values())), found.geometry
    both = places, (table.length, table.width) - places
    return min(
        (np.linalg.norm(each[:, None] - list(balls.values()), axis=2) for each in both),
        key=lambda apart: apart.min(axis=1).sum(),
    )


def pool_labels(path):
    rows = np.loadtxt(path.with_suffix(".txt"))
    return [(row[:2] + row[2:4] / 2 - 0.5, row[2:4].mean() / 2, row[4]) for row in rows]


def carom_labels(image):
    """By fixed colours, which share nothing with the camera's code. None unless all three are whole."""
    labels, (top, left) = [], (78, 118)
    for name, (low, high) in CAROM_COLOURS.items():
        mask = cv2.inRange(image[top:420, left:760], low, high)
        mask = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
        _, _, stats, middles = cv2.connectedComponentsWithStats(mask)
        whole = [
            np.add(middle, (left, top))
            for (*_, width, height, area), middle in zip(stats, middles, strict=True)
            if 10 <= min(width, height) <= max(width, height) <= 17 and area > 0.6 * width * height
        ]
        if len(whole) != 1:
            return None
        labels.append((whole[0], 7, name))
    return labels


def resting_frames(path):
    """Those in which no ball has moved by a pixel since the last."""
    before = None
    for _, image in frames_of(path):
        labels = carom_labels(image)
        if (
            labels
            and before
            and max(np.hypot(*(a[0] - b[0])) for a, b in zip(labels, before, strict=True)) < 1
        ):
            yield image, labels
        before = labels


def carom(_):
    if not (frames := [frame for path in sorted(REAL.glob("carom-*.mp4")) for frame in resting_frames(path)]):
        return skipped("real carom footage", ABSENT)
    heading("Carom frames with the balls at rest: all three found and named")
    for title, total in (
        ("unchanged", sum((counts(*frame) for frame in frames), Counter())),
        (
            "each with one of the changes",
            sum((counts(*frame, CHANGES[n % len(CHANGES)]) for n, frame in enumerate(frames)), Counter()),
        ),
    ):
        figure(title, "{whole} of {pictures}".format_map(total), "95%", total["whole"] >= 0.95 * len(frames))
    return None


def stills(folder):
    heading("Rendered stills that were held out: balls found and named, and their median and worst miss")
    names = [name for name in TAKES if name.startswith("held-still")]
    render_missing(folder, names)
    for name in names:
        truth = json.loads((folder / f"{name}.json").read_text())
        found, true = locate_file(folder / f"{name}.jpg", truth["game"]), truth["position"]["balls"]
        apart = distances(found, true)
        misses = apart.min(axis=1)
        named = sum(
            ball.replace("red2", "red") == list(true)[n].replace("red2", "red")
            for ball, n in zip(found.balls, apart.argmin(axis=1), strict=True)
        )
        within = np.sum(apart.min(axis=0) < found.geometry.radius)
        figure(
            f"{truth['game']}, {truth['view']}, {truth['cloth']}",
            f"{within}, {named} of {len(true)}; {1000 * np.median(misses):.0f}, {1000 * misses.max():.0f} mm",
        )


def shots_in(path):
    try:
        with path.open("rb") as file:
            return list(track_video(file))
    except RefusalError:
        return []


def followed(title, path, truth):
    """Prints the clip's line, and returns its fit if one shot was found."""
    if len(shots := shots_in(path)) != 1:
        return figure(title, f"{len(shots)} shots", "6 cm", met=False)
    fitted = cuehall.fit(shots[0].track)
    is_right = (fitted.shot.cue_ball, cuehall.simulate(fitted.shot).verdict.scores) == truth
    figure(title, f"{100 * fitted.rmse:.2f} cm, {is_right}", "6 cm", fitted.rmse < 0.06 and is_right)
    return fitted


def televised(_):
    if not REAL.exists():
        return skipped("real carom footage", ABSENT)
    heading("Televised carom clips: the RMSE, and whether the cue ball and the verdict are right")
    fits = [followed(name, REAL / f"carom-{name}.mp4", truth) for name, truth in TELEVISED.items()]
    middle = np.median([100 * fitted.rmse for fitted in fits])
    figure("their median", f"{middle:.2f} cm", "4 cm", middle < 4)
    for change, (name, truth) in zip(CHANGES, cycle(TELEVISED.items())):
        frames = ((when, change(image)[0]) for when, image in frames_of(REAL / f"carom-{name}.mp4"))
        with tempfile.TemporaryDirectory() as scratch:
            path = write_frames(Path(scratch) / "clip.mp4", frames, preset="ultrafast", crf="26")
            followed(f"{name}, {change.__name__}", path, truth)
    return None


def speed(folder):
    heading(f"1080p at 30 frames a second, from the hand: processor time over the length ({machine()})")
    render_missing(folder, ["tune-1080p"])
    for number, (title, (suffix, codec, options)) in enumerate(FORMATS.items()):
        if not (path := folder / f"speed.{suffix}").exists():
            write_frames(path, as_filmed(folder / "tune-1080p.mp4"), codec, **options)
        began = time.process_time()
        [shot] = shots_in(path)
        tracking = time.process_time() - began
        if not number:
            cuehall.analyse(shot.track)  # This loads the engine.
        began = time.process_time()
        cuehall.analyse(shot.track)
        whole = tracking + time.process_time() - began
        figure(
            f"{title}, {8e-6 * path.stat().st_size / TIMED:.0f} Mbit/s: tracked, and analysed too",
            f"{tracking / TIMED:.2f} and {whole / TIMED:.2f}",
            *(("under 1", whole < TIMED) if title == "H.264" else ()),
        )


def as_filmed(path):
    """With a sway, and fresh noise, which a phone spends its bits on and which makes decoding slower."""
    noise = np.random.default_rng(0).normal(0, 3, (1200, 1920, 3)).astype(np.int8)
    for number, (when, image) in enumerate(islice(frames_of(path), 30 * TIMED)):
        sway = np.array([[1, 0, 9 * np.sin(1.3 * when)], [0, 1, 6 * np.sin(2.1 * when)]])
        moved = cv2.warpAffine(image, sway, (1920, 1080), borderMode=cv2.BORDER_REFLECT)
        yield when, cv2.add(moved, noise[37 * number % 120 :][:1080], dtype=cv2.CV_8U)


def memory(folder):
    heading("Peak memory of `cuehall track`, on a clip that is repeated")
    render_missing(folder, ["tune-corner-hand"])
    for times in (1, 10, 25):
        with tempfile.TemporaryDirectory() as scratch:
            seconds = repeat(folder / "tune-corner-hand.mp4", path := Path(scratch) / "long.mp4", times)
            with (tracks := Path(scratch) / "tracks.jsonl").open("w") as out:
                peak = peak_of([Path(sys.executable).with_name("cuehall"), "track", path], out)
            shots = len(tracks.read_text().splitlines())
        figure(f"{seconds:.0f} s, in which {shots} of {times} shots were found", f"{peak:.0f} MB")


def peak_of(command, out):
    """In MB, on Linux. The peak that `getrusage` gives for a child includes its parent's."""
    peaks = []
    with subprocess.Popen(command, stdout=out, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peaks += re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())
            time.sleep(0.1)
    return int(peaks[-1]) / 1000


def repeat(source, path, times):
    """Without encoding it again. Returns the new length."""
    with av.open(path, "w") as out:
        for number in range(times):
            with av.open(source) as file:
                own = file.streams.video[0]
                stream = out.streams.video[0] if number else out.add_stream_from_template(own)
                seconds = times * float(own.duration * own.time_base)
                for packet in file.demux(own):
                    if packet.size:
                        packet.pts, packet.dts = (t + number * own.duration for t in (packet.pts, packet.dts))
                        packet.stream = stream
                        out.mux(packet)
    return seconds


if __name__ == "__main__":
    parts = {part.__name__: part for part in (pool, carom, stills, televised, speed, memory)}
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=parts)
    parser.add_argument("--in", dest="folder", type=Path, default=user_cache_path("cuehall") / "clips")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    for name in arguments.parts:
        parts[name](arguments.folder)
