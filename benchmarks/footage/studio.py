"""Pictures of the page's own scene, from headless Chromium.

WebGL in software is slow, so the table is drawn once, and after that only a small square round each ball.
"""

import shutil
import subprocess
import sys
import tempfile
from base64 import b64decode
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
from playwright.sync_api import sync_playwright
from scipy.spatial.transform import Rotation

from cuehall.tables.layout import layout_of

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT))
from tests.browser.conftest import launch_chromium  # noqa: E402

CLOTHS = {"blue": "#1172cc", "green": "#178a4e", "grey": "#7d8489"}
ACROSS, TILE = 16, 80
REACH = 3
"""Of a ball's square from its centre, in radii. It holds the shadow."""


@contextmanager
def open_studio():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        script = Path(folder) / "studio.js"
        bundle = [shutil.which("npm"), "exec", "--no", "--", "rolldown", Path(__file__).with_suffix(".ts")]
        flags = ["--format", "iife", "--name", "studio", "--module-types", ".css:empty", "--file", script]
        subprocess.run([*bundle, *flags], cwd=ROOT / "client", check=True, stdout=subprocess.DEVNULL)
        page = launch_chromium(playwright).new_page()
        page.add_script_tag(path=script)
        yield Studio(page)


class Studio:
    """Its pictures are BGRA, with the colours not multiplied by alpha."""

    def __init__(self, page):
        self._page = page

    def set_up(self, shot, cloth, lens):
        self._lens, (width, height) = lens, lens.plate_size.tolist()
        view = {
            "eye": lens.eye.tolist(),
            "turn": Rotation.from_matrix(lens.turn.T * [1, -1, -1]).as_quat().tolist(),
            "fov": 2 * np.degrees(np.arctan(height / 2 / lens.focal)),
            "width": width,
            "height": height,
        }
        look = {"cloth": CLOTHS[cloth], "cushions": CLOTHS[cloth]}
        self._call("setUp", layout_of(shot.table, shot.size).model_dump(mode="json"), look, view)

    def picture(self, balls):
        return _decoded(self._call("picture", {name: list(place) for name, place in balls.items()}))

    def balls(self, poses):
        """For each name, place and quaternion: a square picture of that ball, and its side on the plate."""
        lens, radius = self._lens, self._lens.table.radius
        for first in range(0, len(poses), ACROSS**2):
            tiles = []
            for name, place, turn in poses[first : first + ACROSS**2]:
                side = round(2 * REACH * radius * lens.focal / lens.depth([*place, radius]))
                left, top = lens.on_plate([*place, radius]) + 0.5 - side / 2
                tiles.append([name, list(place), list(turn), left, top, side])
            sheet = _decoded(self._call("sheet", tiles, ACROSS, TILE))
            for index, (*_, side) in enumerate(tiles):
                row, column = TILE * (index // ACROSS), TILE * (index % ACROSS)
                yield sheet[row : row + TILE, column : column + TILE], side

    def _call(self, name, *arguments):
        return self._page.evaluate("([name, rest]) => studio[name](...rest)", [name, list(arguments)])


def _decoded(address):
    return cv2.imdecode(np.frombuffer(b64decode(address.partition(",")[2]), np.uint8), cv2.IMREAD_UNCHANGED)
