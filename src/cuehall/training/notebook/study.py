"""A kept position's family and thumbnail. They may take a search, so they wait until it is first shown."""

import json
from typing import NamedTuple

from sqlalchemy import Connection, update

from cuehall.ai.aids.hint import first_stroke
from cuehall.ai.solve import family_played
from cuehall.ai.trials import Cancelled
from cuehall.carom.families import Family
from cuehall.messages import Point
from cuehall.shots.shot import Shot
from cuehall.shots.simulate import simulate
from cuehall.store.schema import entries
from cuehall.training.lessons import way_to_verdict
from cuehall.training.notebook.entries import row_of
from cuehall.training.notebook.reading import Entry, entry_in


class Study(NamedTuple):
    family: Family | None
    way: list[Point]


def scores(shot: Shot) -> bool:
    verdict = simulate(shot).verdict if shot.stroke else None
    return bool(verdict and verdict.scores)


def study(shot: Shot, cancelled: Cancelled | None = None) -> Study:
    """Of the player's own stroke if that scores, and else of the coach's first way."""
    stroke = shot.stroke if scores(shot) else first_stroke(shot, cancelled)
    if stroke is None:
        return Study(None, [])
    shot = shot.with_stroke(stroke)
    return Study(family_played(shot), way_to_verdict(simulate(shot)))


def keep_study(connection: Connection, player: str, entry_id: str, found: Study) -> Entry:
    query = update(entries).filter_by(player=player, id=entry_id)
    connection.execute(query.values(family=found.family, way=json.dumps(found.way)))
    connection.commit()
    return entry_in(row_of(connection, player, entry_id))
