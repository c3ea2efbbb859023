"""From a video to a track for each shot in it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from math import inf
from typing import BinaryIO

import numpy as np

from cuehall.camera.balls.finding import Ball, find_balls
from cuehall.camera.decoding import LIMITS, Limits, open_video
from cuehall.camera.images import Image, Picture, lengths
from cuehall.camera.marks import Marks
from cuehall.camera.reasons import CameraReason, Doubt
from cuehall.camera.scene import Scene, read_scene
from cuehall.camera.table.finding import Setup
from cuehall.camera.video.blobs import Blobs
from cuehall.camera.video.following import Follower
from cuehall.camera.video.pace import slowed_by
from cuehall.camera.video.steadying import Steadier, warped
from cuehall.camera.video.trails import as_trail, departure, trails_of
from cuehall.game.refusal import RefusalError
from cuehall.physics.structs import Floats
from cuehall.tables.geometry import Size
from cuehall.tracking.track import Track

QUIET = 0.6
"""Seconds for which every ball has been at rest when a shot is over."""
HIDDEN = 2.5
"""Seconds for which a moving ball may be out of sight before it is given up."""
LOOK_AGAIN = 2.0
"""Seconds between searches for the balls while none moves, and for the table while it is not in view."""
LONGEST = 200.0
"""Seconds. A shot in slow motion can take two minutes."""
BLIND = 0.5
"""Seconds for which the table may be out of sight, as when somebody walks past, before it is sought anew."""
MOST_DRIFT = 0.08
"""Of the picture. Beyond it the table is found anew between shots, since the balls' outlines change."""
OPENING, GENTLE, GENTLE_GAP = 1.0, 1.5, 1 / 16
"""After a shot's first second, and while no ball goes over 1.5 m/s, 16 frames a second are enough."""

Progress = Callable[[float, float], None]
"""Called with a frame's time and the video's length, which is 0 if unknown. Raise to cancel."""


@dataclass(frozen=True, eq=False)
class Overlay:
    """Draws the table's coordinates over one shot's frames."""

    times: Floats
    """Of the frames that were looked at, in the video."""
    scene: Scene = field(repr=False)
    warps: Floats = field(repr=False)

    def pixels(self, time: float, places: Floats, height: float | None = None) -> Floats:
        """Where those places are in the frame nearest that time, by default at the balls' centres' height."""
        view = self.scene.view
        steady = view.pixels(np.asarray(places, float), view.table.radius if height is None else height)
        return self.scene.shown(warped(steady, self.warp_at(time)))

    def warp_at(self, time: float) -> Floats:
        return np.asarray(self.warps[np.abs(self.times - time).argmin()])


@dataclass(frozen=True)
class FilmedShot:
    track: Track
    """Its times are the video's, divided by `slowed`."""
    start: float
    end: float
    """Both in the video's time."""
    slowed: float
    marks: Marks
    """In the frame at `start`."""
    overlay: Overlay
    doubts: list[Doubt]


def track_video(
    file: BinaryIO,
    *,
    game: str | None = None,
    size: Size | None = None,
    setup: Setup | None = None,
    slowed: float | None = None,
    since: float = 0,
    until: float = inf,
    progress: Progress | None = None,
    limits: Limits = LIMITS,
) -> Iterator[FilmedShot]:
    """Yields each shot as it ends, with its number as its id. Corners in `setup` are of the frame at `since`.

    A RefusalError with a `CameraReason` may follow some shots, if the file turns out to be cut short.
    """
    watch, count = _Watch(game, size, setup or Setup(), slowed), 0
    with open_video(file, limits) as video:
        for time, picture in video.frames(since, until, lambda: watch.wait):
            if progress:
                progress(time, video.seconds)
            if shot := watch.step(time, picture, count + 1):
                count += 1
                yield shot
    if shot := watch.shot(count + 1):
        yield shot
    elif not count:
        raise watch.refusal


class _Watch:
    """Holds the samples and the camera's moves since the last quiet moment, and no frame."""

    def __init__(self, game: str | None, size: Size | None, setup: Setup, slowed: float | None) -> None:
        self._game, self._size, self._setup, self._slowed = game, size, setup, slowed
        self._scene: Scene | None = None
        self._frames: list[tuple[float, Floats]] = []
        self._looked, self._failures, self._was_found = -inf, 0, False
        self.refusal = CameraReason.NO_SHOT_SEEN.error()
        self.wait = 0.0
        """Seconds before another frame is wanted."""

    def step(self, time: float, picture: Picture, number: int) -> FilmedShot | None:
        shot, scene, self.wait = None, self._scene, 0.0
        image = self._steadier.steadied(picture.image) if scene and picture.size == scene.picture else None
        if scene and image is not None:
            goes_on = self._follower.step(time, self._follower.blobs.exposed(image))
            if goes_on:
                self._frames.append((time, self._steadier.warp))
                if not self._is_time_to_look(time):
                    self.wait = GENTLE_GAP * self._is_gentle(time)
                    return None
            shot = self.shot(number)
            if not goes_on:
                self._follower.balls = []
            if self._setup.corners or (goes_on and self._steadier.drift < MOST_DRIFT * max(image.shape)):
                empty = self._cloth.emptied(image)
                balls, _ = find_balls(image, empty, scene.scale)
                self._settle(
                    time, image, balls, Blobs(image, empty, [ball.pixel for ball in balls], scene.scale)
                )
                return shot
        elif scene and time - self._frames[-1][0] > BLIND:
            shot = self.shot(number)
            self._setup = self._setup._replace(corners=None)
        elif scene or time - self._looked < min(0.25 * 2**self._failures, LOOK_AGAIN):
            return None
        self._find_table(time, picture)
        return shot

    def shot(self, number: int) -> FilmedShot | None:
        """The shot since the last quiet moment, if there was one."""
        if (scene := self._scene) is None:
            return None
        follower, (times, warps) = self._follower, map(np.array, zip(*self._frames, strict=True))
        balls = [ball for ball in follower.balls if ball.score]
        unseen = [ball for ball in balls if ball.home is None and times[-1] - ball.seen > 0.5]
        lost = [ball for ball in unseen if not follower.is_pocketed(ball, times[-1])]
        if not (trails := trails_of(scene.view, balls, scene.discipline, lost)):
            return None
        slowed, pace = (
            (self._slowed, []) if self._slowed else slowed_by(trails.rows.values(), scene.view.table)
        )
        try:
            track = Track(
                id=number,
                game=scene.discipline.name,
                size=self._size,
                balls={name: as_trail(rows / [slowed, 1, 1]) for name, rows in trails.rows.items()},
                cue=trails.cue,
            )
        except ValueError:
            return None
        start = float(times[max(times.searchsorted(trails.rows[trails.cue][0, 0] + 1e-6) - 1, 0)])
        overlay = Overlay(times[times >= start], scene, warps[times >= start])
        lay = {name: scene.view.discs(rows[0, 1:])[0] for name, rows in trails.rows.items()}
        marks = scene.marks(lay, lambda pixels: warped(pixels, overlay.warp_at(start)))
        doubts = [*scene.doubts, *trails.doubts, *pace]
        return FilmedShot(track, start, float(times[-1]), slowed, marks, overlay, doubts)

    def _is_gentle(self, time: float) -> bool:
        rolling = [b for b in self._follower.balls if b.score and b.home is None and b.seen == time]
        return any(time - ball.last_at_home > OPENING for ball in rolling) and all(
            lengths(ball.velocity) < GENTLE for ball in rolling
        )

    def _is_time_to_look(self, time: float) -> bool:
        """Once the balls have come to rest, and now and then while they lie."""
        follower, last_move = self._follower, -inf
        if time - self._looked > LONGEST:
            return True
        for ball in follower.balls:
            if ball.home and ball.last_at_home == time:
                last_move = max(last_move, ball.home.since)
            elif ball.score and not follower.is_pocketed(ball, time):
                is_covered = ball.home and not ball.bare and ball.seen == ball.last_at_home
                if not is_covered and time - ball.seen < HIDDEN:
                    return False
        if last_move > self._looked:
            moved = any(
                departure(follower.view, np.array(ball.samples)) for ball in follower.balls if ball.score
            )
            if moved:
                return time - last_move > QUIET
        return time - self._looked > LOOK_AGAIN

    def _find_table(self, time: float, picture: Picture) -> None:
        self._scene, self._looked = None, time
        try:
            scene, empty, balls = read_scene(picture, self._game, self._size, self._setup)
        except RefusalError as refusal:
            if self._setup.corners:
                raise
            self._failures = min(self._failures + 1, 8)
            if not self._was_found:
                self.refusal = refusal
            return
        self._scene, self._cloth, self._failures, self._was_found = scene, empty.cloth, 0, True
        self.refusal = CameraReason.NO_SHOT_SEEN.error()
        self._steadier, self._follower = (
            Steadier(scene.view, picture.image),
            Follower(scene.view, scene.scale),
        )
        blobs = Blobs(picture.image, empty, [ball.pixel for ball in balls], scene.scale)
        self._settle(time, picture.image, balls, blobs)

    def _settle(self, time: float, image: Image, balls: list[Ball], blobs: Blobs) -> None:
        self._follower.settle(time, image, balls, blobs)
        self._frames, self._looked = [(time, self._steadier.warp)], time
