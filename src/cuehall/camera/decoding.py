"""Opening pictures and videos that nobody vouches for.

Only the listed containers and codecs are tried, whatever the file is called. FFmpeg is handed an open file
and allowed no protocol, so a playlist or a reference inside a MOV cannot make it open anything else.
"""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from typing import BinaryIO, NamedTuple

import av
import numpy as np
import pi_heif
from av.container import InputContainer
from av.video.reformatter import VideoReformatter
from PIL import Image as Pillow
from PIL import ImageOps, UnidentifiedImageError

from cuehall.camera.images import Picture, working_size
from cuehall.camera.reasons import CameraReason

PICTURE_FORMATS = "JPEG", "PNG", "WEBP", "HEIF"
CONTAINERS = "mov,matroska"
"""FFmpeg's readers of MP4 and MOV, and of WebM."""
CODECS = "h264", "hevc", "vp9", "mpeg4"
"""The last is MPEG-4 Part 2, which older cameras and OpenCV write into MP4 files."""
LEAST_SIDE = 64
MOST_RATE = 250
"""Frames a second. With the limit on length it bounds the work, whatever the time stamps say."""
LEAST_GAP = 1 / 65
"""Seconds. Frames that come faster are decoded, but not looked at."""

pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)


class Limits(NamedTuple):
    picture_megapixels: float = 70
    video_megapixels: float = 9
    """4K has 8.3."""
    minutes: float = 30


LIMITS = Limits()


def read_picture(file: BinaryIO, limits: Limits = LIMITS) -> Picture:
    too_large = CameraReason.TOO_MANY_PIXELS.error(most=limits.picture_megapixels)
    try:
        # Pillow warns of odd metadata, and of sizes that the limit here refuses anyway.
        with warnings.catch_warnings(action="ignore"), Pillow.open(file, formats=PICTURE_FORMATS) as opened:
            if opened.width * opened.height > limits.picture_megapixels * 1e6:
                raise too_large
            upright = ImageOps.exif_transpose(opened)
            if upright.mode.startswith("I;16"):
                upright = upright.point(lambda value: value / 256)
            small = upright.convert("RGB").resize(working_size(*upright.size), Pillow.Resampling.HAMMING)
    except UnidentifiedImageError:
        raise CameraReason.NOT_A_PICTURE.error() from None
    except Pillow.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise CameraReason.FOOTAGE_DAMAGED.error() from None
    if min(small.size) < LEAST_SIDE:
        raise CameraReason.NO_TABLE_SEEN.error()
    return Picture(np.asarray(small), upright.size)


class Video:
    def __init__(self, container: InputContainer, limits: Limits) -> None:
        stream = container.streams.best("video")
        if not isinstance(stream, av.VideoStream) or getattr(stream.codec_context, "name", "") not in CODECS:
            raise CameraReason.NOT_A_VIDEO.error()
        self._container, self._stream, self._limits = container, stream, limits
        self._start = (container.start_time or 0) / av.time_base
        own = stream.duration and stream.time_base and float(stream.duration * stream.time_base)
        self.seconds = own or (container.duration or 0) / av.time_base
        """As the file declares it. A browser's recording declares 0."""
        self._check(stream.width, stream.height, self.seconds)
        stream.codec_context.options = _decoder_options(limits)
        stream.codec_context.thread_count = 1
        self._reached = 0.0
        self._scaler, self._colourer = VideoReformatter(), VideoReformatter()

    def frames(
        self, since: float = 0, until: float = inf, wait: Callable[[], float] = float
    ) -> Iterator[tuple[float, Picture]]:
        """Each with its own time, as a player shows it. A file that ends early is refused at its end.

        `wait` gives the seconds after the last frame in which no other is wanted.
        """
        shown, time, gap = -inf, 0.0, 0.0
        try:
            if since > 0:
                self._container.seek(int((since + self._start) * av.time_base))
            for count, frame in enumerate(self._decoded()):
                if frame.time is None:
                    continue
                time, gap = frame.time - self._start, frame.time - self._start - time
                self._check(frame.width, frame.height, max(time, count / MOST_RATE))
                if time > until:
                    return
                if time >= max(since - 1e-4, shown + max(wait(), LEAST_GAP)):
                    shown = time
                    yield time, self._upright(frame)
        except av.FFmpegError:
            raise CameraReason.FOOTAGE_DAMAGED.error() from None
        if shown == -inf or max(time + 2 * gap, self._reached) + 0.5 < self.seconds:
            raise CameraReason.FOOTAGE_DAMAGED.error()

    def _decoded(self) -> Iterator[av.VideoFrame]:
        """WebM declares only the length of its longest stream, which may be the sound."""
        for packet in self._container.demux():
            if packet.stream.index == self._stream.index:
                yield from self._stream.decode(packet)
            elif packet.pts is not None and packet.time_base and not self._stream.duration:
                self._reached = float(packet.pts * packet.time_base) - self._start

    def _upright(self, frame: av.VideoFrame) -> Picture:
        size = round(frame.width * (self._stream.sample_aspect_ratio or 1)), frame.height
        width, height = working_size(*size)
        if min(width, height) < LEAST_SIDE:
            raise CameraReason.NO_TABLE_SEEN.error()
        # FFmpeg does these faster apart than in one step.
        small = self._scaler.reformat(frame, width, height, interpolation="AREA", threads=1)
        image = self._colourer.reformat(small, format="rgb24", threads=1).to_ndarray()
        turns = round(frame.rotation / 90)
        return Picture(np.ascontiguousarray(np.rot90(image, turns)), size[::-1] if turns % 2 else size)

    def _check(self, width: int, height: int, seconds: float) -> None:
        if width * height > self._limits.video_megapixels * 1e6:
            raise CameraReason.TOO_MANY_PIXELS.error(most=self._limits.video_megapixels)
        if seconds > 60 * self._limits.minutes:
            raise CameraReason.VIDEO_TOO_LONG.error(minutes=self._limits.minutes)


@contextmanager
def open_video(file: BinaryIO, limits: Limits = LIMITS) -> Iterator[Video]:
    """The file must be able to seek."""
    head = file.read(8)
    if head[4:] not in (b"ftyp", b"moov", b"mdat", b"wide", b"free") and head[:4] != b"\x1aE\xdf\xa3":
        raise CameraReason.NOT_A_VIDEO.error()
    file.seek(0)
    allowed = {
        "format_whitelist": CONTAINERS,
        "codec_whitelist": ",".join(CODECS),
        "protocol_whitelist": "none",
    }
    try:
        container = av.open(
            file, "r", options=_decoder_options(limits), container_options=allowed, metadata_errors="ignore"
        )
    except (av.FFmpegError, OSError):
        raise CameraReason.FOOTAGE_DAMAGED.error() from None
    with container:
        yield Video(container, limits)


def _decoder_options(limits: Limits) -> dict[str, str]:
    """A stream may grow its frames after a header that declared small ones."""
    return {"max_pixels": str(int(limits.video_megapixels * 1_100_000))}
