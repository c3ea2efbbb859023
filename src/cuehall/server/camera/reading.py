"""The work on one upload, in its own process: a position, each shot's analysis, or a table's constants."""

import base64
import hashlib
import io
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import BinaryIO

import numpy as np
from PIL import Image

from cuehall.camera.decoding import Limits, open_video, read_picture
from cuehall.camera.images import Picture
from cuehall.camera.locating import locate
from cuehall.camera.table.finding import Setup
from cuehall.camera.video.shots import FilmedShot, track_video
from cuehall.game.refusal import RefusalError
from cuehall.messages import Message
from cuehall.server.camera.describing import described
from cuehall.server.camera.jobs import Job
from cuehall.server.camera.reasons import UploadReason
from cuehall.server.protocol.camera import Calibrated, Found, Marked, Opened, Progress, Unsure
from cuehall.tracking.calibration import FEWEST_SHOTS, checked_calibration

Report = Callable[[Message], None]
STILL_SIDE = 800
"""Pixels, for the frame that comes with each shot."""
MOST_TO_CALIBRATE = 60
PROGRESS_SECONDS = 0.5
"""Of the video, between two reports."""


def read(job: Job, file: BinaryIO, report: Report) -> None:
    if job.task == "position":
        _read_picture(job, file, report)
    else:
        _read_video(job, file, report)


def _read_video(job: Job, file: BinaryIO, report: Report) -> None:
    key = hashlib.sha256(file.read(1_000_000)).hexdigest()[:16]
    first = _frame_at(job, file, job.since)
    report(Opened(key=key, picture=first.size, still=_as_address(first)))
    shots = _shots(job, file, _setup(job, first), report)
    if job.task == "calibration":
        _calibrate(job, list(islice(shots, MOST_TO_CALIBRATE)), report)
        return
    for shot in shots:
        still = None
        with suppress(RefusalError):  # A browser's recording may have no index to seek by.
            still = _as_address(_frame_at(job, file, shot.start), STILL_SIDE)
        report(described(shot, job.physics, still))


def _read_picture(job: Job, file: BinaryIO, report: Report) -> None:
    picture = read_picture(file)
    report(Opened(key="", picture=picture.size, still=_as_address(picture)))
    found = locate(picture, game=job.game, size=job.size, setup=_setup(job, picture))
    report(Found(marks=Marked.of(found.marks), doubts=Unsure.all_of(found.doubts)))


def _shots(job: Job, file: BinaryIO, setup: Setup, report: Report) -> Iterator[FilmedShot]:
    told, share, count = -PROGRESS_SECONDS, None, 0

    def progress(time: float, length: float) -> None:
        nonlocal told, share
        if time >= told + PROGRESS_SECONDS:
            told, share = time, min(time / length, 1) if length else None
            report(Progress(step="tracking", share=share, shots=count))

    file.seek(0)
    for shot in track_video(
        file,
        game=job.game,
        size=job.size,
        setup=setup,
        slowed=job.slowed,
        since=job.since,
        progress=progress,
        limits=Limits(minutes=job.minutes),
    ):
        count += 1
        if job.task == "shots":
            report(Progress(step="fitting", share=share, shots=count))
        yield shot


def _calibrate(job: Job, shots: list[FilmedShot], report: Report) -> None:
    if len(shots) < FEWEST_SHOTS:
        raise UploadReason.TOO_FEW_SHOTS.error(least=FEWEST_SHOTS, found=len(shots))
    try:
        found = checked_calibration(
            [shot.track for shot in shots],
            physics=job.physics,
            progress=lambda share: report(Progress(step="calibrating", share=share, shots=len(shots))),
        )
    except ValueError:
        raise UploadReason.SHOTS_NOT_FOLLOWED.error() from None
    doubts = {doubt.reason: doubt for shot in shots for doubt in shot.doubts}
    report(
        Calibrated(
            **{name: value for name, value in found if name in Calibrated.model_fields},
            marks=Marked.of(shots[0].marks),
            doubts=Unsure.all_of(doubts.values()),
        )
    )


def _setup(job: Job, picture: Picture) -> Setup:
    if job.corners is None:
        return Setup()
    pixels = np.reshape(job.corners, (4, 2)) * picture.size
    return Setup([(x, y) for x, y in pixels.tolist()], long_first=job.long_first)


def _frame_at(job: Job, file: BinaryIO, time: float) -> Picture:
    """The tracker may be reading the same file, so its place is kept."""
    place = file.tell()
    try:
        file.seek(0)
        with open_video(file, Limits(minutes=job.minutes)) as video:
            return next(video.frames(time))[1]
    finally:
        file.seek(place)


def _as_address(picture: Picture, side: int | None = None) -> str:
    image, jpeg = Image.fromarray(picture.image), io.BytesIO()
    if side:
        image.thumbnail((side, side))
    image.save(jpeg, "JPEG", quality=80)
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"
