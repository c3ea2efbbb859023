"""Following each ball from frame to frame.

A resting ball is checked against how it looked where it lies. One that is not there any more is matched with
a blob, by its colour and by where it was heading. A frame in which it is hidden just has no sample of it.
"""

from dataclasses import dataclass, field
from math import hypot
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from cuehall.camera.balls.finding import FACE, LEAST_SCORE, Ball, Face, face_of
from cuehall.camera.images import Image, lengths, sampled
from cuehall.camera.table.view import View
from cuehall.camera.video.blobs import Blob, Blobs, Expected, unlike_cloth
from cuehall.physics.structs import Floats

UNCHANGED = 0.2
"""The change in a resting ball's pixels that is still noise, as a share of how they differ from the cloth."""
SETTLING = 0.4
"""Seconds for which a ball must keep its place to be at rest."""
FASTEST = 12.0
"""m/s."""
SHARP_COLOUR, BLURRED_COLOUR = 0.14, 0.22
"""The usual angle between a ball's colour and its blob's, both taken from the cloth's."""
MOST_COST = 16.0
PROOF = 5
"""Frames in which something new must look like a ball before it counts as one."""
MOST_BALLS = 24


class Home(NamedTuple):
    """Where a ball rests, and how it looks there."""

    pixel: Floats
    place: Floats
    radius: float
    points: Floats
    colours: Image
    since: float


@dataclass(eq=False)
class Followed:
    face: Face
    score: float
    """How surely it is a ball. It is 0 for a newcomer, until that has proved round."""
    samples: list[tuple[float, float, float]]
    """Of t, x and y."""
    home: Home | None = None
    last_at_home: float = 0.0
    bare: int = 0
    """Frames running in which there was only cloth at its home."""
    proofs: int = 0
    has_lain: bool = False
    """Whether it has been seen to keep its first place."""
    rough: set[float] = field(default_factory=set)
    """The times of samples that will do to follow it by, but not to measure with."""
    shades: Floats = field(init=False)
    """The squares of its darker, mean and lighter colour, since a rolling stripe shows each in turn."""

    def __post_init__(self) -> None:
        self.look(self.face)

    def look(self, face: Face) -> None:
        self.face, ordered = face, face.colours[np.argsort(face.colours.min(axis=1))] ** 2
        half = max(len(ordered) // 2, 1)
        self.shades = np.array(
            [ordered[:half].mean(axis=0), ordered.mean(axis=0), ordered[-half:].mean(axis=0)]
        )

    @property
    def place(self) -> Floats:
        return np.array(self.samples[-1][1:])

    @property
    def seen(self) -> float:
        return self.samples[-1][0]

    @property
    def velocity(self) -> Floats:
        """Over a few frames for a slow ball, so that it is more than noise."""
        t, x, y = self.samples[-1]
        then, old_x, old_y = t - 1, x, y
        for then, old_x, old_y in self.samples[-2:-16:-1]:
            if t - then > 0.2 or hypot(x - old_x, y - old_y) > 0.05:
                break
        return np.array([(x - old_x) / (t - then), (y - old_y) / (t - then)])


class Follower:
    def __init__(self, view: View, scale: float) -> None:
        self.view, self._scale = view, scale
        self.balls: list[Followed] = []
        self.blobs: Blobs

    def settle(self, time: float, image: Image, found: list[Ball], blobs: Blobs) -> None:
        """Starts afresh from the balls of a quiet frame. One that is covered there keeps its place."""
        self.blobs, balls = blobs, []
        for ball in found:
            balls.append(Followed(ball.face, ball.score, [(time, ball.place[0], ball.place[1])]))
            self._rest(balls[-1], time, image, ball.place)
            balls[-1].has_lain = self._is_taken(ball.place, [old for old in self.balls if old.home])
        for old in self.balls:
            if old.home and old.score and not old.bare and not self._is_taken(old.home.place, balls):
                old.samples = [(time, old.home.place[0], old.home.place[1])]
                old.last_at_home, old.has_lain, old.rough = time, True, set()
                balls.append(old)
        self.balls = balls[:MOST_BALLS]

    def step(self, time: float, image: Image) -> bool:
        """False, with no sample added, if the film has been cut to another position."""
        resting = self._check_homes(time, image)
        free = [ball for ball in self.balls if ball not in resting]
        near = [ball for ball in free if ball.score and time - ball.seen < 0.6]
        places = np.array([self._expected(ball, time) for ball in near]).reshape(-1, 2)
        colours = np.sqrt([ball.shades[1] for ball in near]).reshape(-1, 3)
        discs = [(ball.home.pixel, ball.home.radius) for ball in resting if ball.home]
        blobs = self.blobs.find(
            image, discs, Expected(self.view.pixels(places, self.view.table.radius), colours)
        )
        if not resting and self._is_cut(near, places, blobs):
            return False
        for group in ([ball for ball in free if ball.score], [ball for ball in free if not ball.score]):
            costs = np.array([[self._cost(ball, blob, time) for blob in blobs] for ball in group])
            pairs = zip(*linear_sum_assignment(costs.reshape(len(group), len(blobs))), strict=True)
            taken = {column: group[row] for row, column in pairs if costs[row, column] < MOST_COST}
            for column, ball in taken.items():
                self._move(ball, blobs[column], time, image)
            blobs = [blob for column, blob in enumerate(blobs) if column not in taken]
        self.balls = [ball for ball in self.balls if ball.score or time - ball.seen < 0.15]
        for blob in blobs:
            if blob.is_alone and len(self.balls) < MOST_BALLS and not self._is_taken(blob.place, self.balls):
                face = face_of(self.view, image, blob.pixel, blob.radii)
                self.balls.append(Followed(face, 0, [(time, blob.place[0], blob.place[1])]))
        return True

    def _is_cut(self, balls: list[Followed], expected: Floats, blobs: list[Blob]) -> bool:
        """No stroke takes three slow balls from their places in one frame and leaves them sharp."""
        return (
            min(len(balls), 1 + sum(blob.is_round for blob in blobs)) >= 3
            and all(lengths(ball.velocity) < 0.5 for ball in balls)
            and all(lengths(expected - blob.place).min() > self.view.table.radius for blob in blobs)
        )

    def is_pocketed(self, ball: Followed, time: float) -> bool:
        """Whether it vanished at a pocket, or on its way into one."""
        if (ball.home and not ball.bare) or time - ball.seen < 0.25:
            return False
        way = ball.place + np.linspace(0, 0.15, 8)[:, None] * ball.velocity
        return any(lengths(way - centre).min() < radius + 0.12 for centre, radius in self.view.table.pockets)

    def _check_homes(self, time: float, image: Image) -> list[Followed]:
        """The balls that are seen to lie where they lay."""
        homed = [(ball, ball.home) for ball in self.balls if ball.home]
        if not homed:
            return []
        points = np.array([home.points for _, home in homed])
        now, cloth = (sampled(each, points).astype(np.float32) for each in (image, self.blobs.empty))
        then = np.array([home.colours for _, home in homed])
        contrast = lengths(then - cloth).mean(axis=1)
        changes, left = lengths(now - then).mean(axis=1) / contrast, lengths(now - cloth) / contrast[:, None]
        is_bare = (np.median(left, axis=1) < 0.3) | (
            (np.mean(unlike_cloth(now, cloth) > 1, axis=1) < 0.15) & (changes > 0.6)
        )
        resting = []
        for (ball, home), change, bare in zip(homed, changes, is_bare, strict=True):
            if change < UNCHANGED:
                # It has not left, so whatever was taken for it meanwhile was something else.
                while ball.samples and ball.seen > ball.last_at_home:
                    ball.samples.pop()
                ball.samples.append((time, home.place[0], home.place[1]))
                ball.last_at_home, ball.bare = time, 0
                ball.has_lain |= home.since == ball.samples[0][0]
                resting.append(ball)
            else:
                ball.bare = ball.bare + 1 if bare else 0
                if ball.bare >= 3:
                    ball.home = None
        return resting

    def _expected(self, ball: Followed, time: float) -> Floats:
        """Straight on, and back from any cushion."""
        table = self.view.table
        ahead = ball.place + ball.velocity * min(time - ball.seen, 1.0)
        inside = np.clip(ahead, table.radius, [table.length - table.radius, table.width - table.radius])
        return np.asarray(inside - 0.75 * (ahead - inside))

    def _cost(self, ball: Followed, blob: Blob, time: float) -> float:
        radius, gap = self.view.table.radius, time - ball.seen
        way, speed = float(lengths(blob.place - ball.place)), float(lengths(ball.velocity))
        if way > FASTEST * gap + 2 * radius or self.is_pocketed(ball, time):
            return MOST_COST
        shades, change = ball.shades - blob.cloth, blob.colour - blob.cloth
        cosine = np.max(shades @ change / (lengths(shades) * lengths(change) + 1e-6))
        colour = 2 * (1 - cosine) / (SHARP_COLOUR if blob.is_round else BLURRED_COLOUR) ** 2
        miss = float(lengths(blob.place - self._expected(ball, time)))
        straight_on = (miss / (0.7 * radius + 0.3 * speed * gap)) ** 2 + min(4 * gap, 3)
        # Otherwise it has been struck, or was hidden. A hand or a cue must not be taken for it then.
        is_covered = ball.home is not None and not ball.bare and way > 2 * radius
        if is_covered and (colour > 4 or not blob.is_alone):
            return MOST_COST
        turned = (
            5 + min(way / (2 * radius + max(speed, 2) * gap), 3) + 3 * (not blob.is_alone) + 4 * is_covered
        )
        doubtful = 0 if blob.is_alone else 8 if gap > 0.3 else 1 if blob.is_round else 3
        return float(min(min(colour, 11) + min(straight_on, turned) + doubtful, MOST_COST))

    def _move(self, ball: Followed, blob: Blob, time: float, image: Image) -> None:
        widths = lengths(blob.pixel - self.view.discs(ball.place)[0]) / lengths(blob.radii).sum()
        ball.samples.append((time, blob.place[0], blob.place[1]))
        # A blob that is longer than its speed would blur it has something else in it.
        if not (blob.is_round or (blob.is_alone and blob.length < 1.25 + 2 * widths)):
            ball.rough.add(time)
        if not ball.score and blob.is_round and blob.is_alone:
            ball.proofs += 1
            if ball.proofs == PROOF:
                ball.look(face_of(self.view, image, blob.pixel, blob.radii))
                ball.score = LEAST_SCORE
        rows = np.array(ball.samples[-40:])
        recent = rows[max(rows[:, 0].searchsorted(time - SETTLING) - 1, 0) :]
        if len(recent) >= 4 and time - recent[0, 0] >= SETTLING and (blob.is_alone or ball.home is None):
            pixels = self.view.pixels(recent[:, 1:], self.view.table.radius)
            half = len(recent) // 2
            creep = lengths(pixels[:half].mean(axis=0) - pixels[half:].mean(axis=0))
            if creep < 0.3 and np.ptp(pixels, axis=0).max() < 1.5:
                self._rest(ball, time, image, np.median(recent[half:, 1:], axis=0))

    def _rest(self, ball: Followed, time: float, image: Image, place: Floats) -> None:
        pixel, radii = self.view.discs(place)
        radii = radii * self._scale
        points = pixel + 1.1 * FACE @ radii
        shown = points[~self.view.is_hidden(points)]
        points = np.resize(shown, points.shape) if len(shown) else points
        colours = sampled(image, points).astype(np.float32)
        ball.home = Home(pixel, place, float(lengths(radii).mean()), points, colours, time)
        ball.last_at_home, ball.bare = time, 0

    def _is_taken(self, place: Floats, balls: list[Followed]) -> bool:
        return any(lengths(place - ball.place) < 1.6 * self.view.table.radius for ball in balls)
