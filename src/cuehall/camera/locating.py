"""From a picture to a position."""

from dataclasses import dataclass
from typing import Any, BinaryIO

from cuehall.camera.balls.finding import CLEAR_SCORE
from cuehall.camera.balls.naming import name_balls
from cuehall.camera.decoding import LIMITS, Limits, read_picture
from cuehall.camera.images import Picture
from cuehall.camera.marks import Marks, shot_of
from cuehall.camera.reasons import Doubt, Unsure
from cuehall.camera.scene import is_covered, read_scene
from cuehall.camera.table.finding import Setup
from cuehall.shots.shot import Id, Shot
from cuehall.tables.geometry import Size


@dataclass(frozen=True)
class Located:
    shot: Shot
    marks: Marks
    doubts: list[Doubt]
    """Empty if the program is sure."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.shot.id,
            "shot": self.shot.to_dict(),
            "marks": {"corners": self.marks.corners, "balls": self.marks.balls},
        } | ({"doubts": [doubt._asdict() for doubt in self.doubts]} if self.doubts else {})


def locate(
    file: BinaryIO | Picture,
    *,
    game: str | None = None,
    size: Size | None = None,
    setup: Setup | None = None,
    name: Id = None,
    limits: Limits = LIMITS,
) -> Located:
    """A RefusalError with a `CameraReason` says why the picture shows no position."""
    picture = file if isinstance(file, Picture) else read_picture(file, limits)
    scene, empty, seen = read_scene(picture, game, size, setup or Setup())
    discipline, doubts = scene.discipline, list(scene.doubts)
    names, unclear = name_balls([ball.face for ball in seen], [ball.score for ball in seen], discipline.balls)
    balls = {ball: seen[index] for ball in discipline.balls for index in names if names[index] == ball}
    shot = shot_of(discipline, size, {ball: found.place for ball, found in balls.items()}, name)

    needed = discipline.cue_balls[:1] if discipline.pockets_balls else discipline.balls
    for unsure, which in (
        (Unsure.BALLS_MISSING, [ball for ball in needed if ball not in balls]),
        (Unsure.BALLS_FAINT, [ball for ball, found in balls.items() if found.score < CLEAR_SCORE]),
        (Unsure.BALL_NAMES, unclear),
    ):
        if which:
            doubts.append(unsure.doubt(balls=", ".join(which)))
    if any(ball.score > CLEAR_SCORE for index, ball in enumerate(seen) if index not in names):
        doubts.append(Unsure.BALLS_EXTRA.doubt())
    if (
        discipline.pockets_balls
        and len(balls) < len(discipline.balls)
        and is_covered(picture.image, empty, seen, scene.scale)
    ):
        doubts.append(Unsure.COVERED.doubt())
    return Located(shot, scene.marks({ball: found.pixel for ball, found in balls.items()}), doubts)
