"""The table, the game and the balls in one picture."""

from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np

from cuehall.camera.balls.cloth import Cloth, Empty
from cuehall.camera.balls.finding import WHOLE_SCORE, Ball, difference, find_balls
from cuehall.camera.images import Image, Picture, lengths
from cuehall.camera.marks import Marks, table_of
from cuehall.camera.reasons import Doubt, Unsure
from cuehall.camera.table.finding import Setup, find_table, on_table
from cuehall.camera.table.view import View
from cuehall.disciplines.discipline import Discipline
from cuehall.disciplines.position import DEFAULT_GAME
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.physics.structs import Floats
from cuehall.tables.geometry import Size
from cuehall.tables.pinhole import corners_of

USUAL_SCALES = 0.8, 1.17
"""Of the balls, against what the table's size makes them. A dark rim or a glow moves their edges a little."""


class Scene(NamedTuple):
    """It holds no image, so it is small enough to keep with each shot."""

    discipline: Discipline
    view: View
    scale: float
    doubts: list[Doubt]
    """About the table."""
    picture: tuple[int, int]

    def shown(self, pixels: Floats) -> Floats:
        """Pixels of the working image, as marks on the picture."""
        return np.asarray((pixels + 0.5) * self.picture / self.view.shape)

    def marks(self, balls: dict[str, Floats], moved: Callable[[Floats], Floats] = np.asarray) -> Marks:
        pixels = np.vstack([self.view.camera.sees(corners_of(self.view.table)), *balls.values()])
        marks = [(x, y) for x, y in self.shown(moved(pixels)).round(2).tolist()]
        return Marks(
            tuple(marks[:4]),
            dict(zip(balls, marks[4:], strict=True)),
            self.picture,
            float(self.view.lens.bend),
        )


def read_scene(
    picture: Picture, game: str | None, size: Size | None, setup: Setup
) -> tuple[Scene, Empty, list[Ball]]:
    """Without a game, a table with pockets is taken for the pool game that has the most balls."""
    discipline = DISCIPLINES[game or DEFAULT_GAME]
    view, has_pockets, doubts = find_table(picture, table_of(discipline, size), setup)
    empty = Cloth(view).emptied(picture.image)
    balls, scale = find_balls(picture.image, empty)
    # Pockets can be too narrow or too pale to make out, but then the number of balls tells.
    most = max(len(each.balls) for each in DISCIPLINES.values() if not each.pockets_balls)
    is_pool = has_pockets or sum(ball.score > WHOLE_SCORE for ball in balls) > most
    if is_pool and game is None:
        discipline = max(DISCIPLINES.values(), key=lambda each: (each.pockets_balls, len(each.balls)))
        view = on_table(view, table_of(discipline, size))
        empty = Cloth(view).emptied(picture.image)
        balls, scale = find_balls(picture.image, empty)
    elif is_pool != discipline.pockets_balls:
        doubts.append(Unsure.GAME.doubt())
    if not USUAL_SCALES[0] < scale < USUAL_SCALES[1]:
        doubts.append(Unsure.SIZE.doubt(percent=5 * round(20 * scale)))
    return Scene(discipline, view, scale, doubts, picture.size), empty, balls


def is_covered(image: Image, empty: Empty, balls: list[Ball], scale: float) -> bool:
    """Whether something that is not a ball, and is wide enough to hide one, is over the cloth."""
    cloth = empty.cloth
    change = lengths(difference(image, empty.image))
    other = ((change > 0.4) & (cloth.inside > 2 * cloth.view.table.radius)).astype(np.uint8)
    for ball in balls:
        radius = 1.3 * scale * float(cloth.view.radii(ball.place))
        cv2.circle(other, ball.pixel.round().astype(int).tolist(), round(radius), (0,), cv2.FILLED)
    depth = cv2.distanceTransform(other, cv2.DIST_L2, 3)
    deep = np.argwhere(depth > 2)[::5]
    return bool((depth[*deep.T] > cloth.view.radii(cloth.view.places(deep[:, ::-1]))).any())
