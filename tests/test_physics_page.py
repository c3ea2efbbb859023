import json
import re
from pathlib import Path

import pytest

from cuehall import Physics, Track
from cuehall.tables.constants import physics_for
from cuehall.tracking.calibration import FITTED

DOCS = Path(__file__).parents[1] / "docs"


def test_the_page_gives_every_constant_as_the_engine_has_it():
    page = (DOCS / "physics.md").read_text(encoding="utf-8")
    for name, field in Physics.model_json_schema()["properties"].items():
        carom, pool, span, fitted, _ = re.search(rf"^\| `{name}` \|(.*)\|$", page, re.MULTILINE)[1].split("|")
        assert json.loads(carom) == getattr(physics_for("carom"), name)
        assert json.loads(pool) == pytest.approx(getattr(physics_for("pool"), name), rel=0.003)
        assert field["type"] == "boolean" or span == f" {field['minimum']:g} to {field['maximum']:g} "
        assert (fitted == " yes ") == (name in FITTED)


def test_the_example_track_is_a_good_one():
    page = (DOCS / "calibration.md").read_text(encoding="utf-8")
    assert Track.from_dict(json.loads(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1])).id == "final-17"
