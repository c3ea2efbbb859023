"""A kept position's family and thumbnail. They may take a search, so they wait until it is first shown."""

import json
from typing import NamedTuple

from sqlalchemy import Connection, update

from cuehall.ai.aids.hint import HINT_SECONDS
from cuehall.ai.aids.keys import answer_key
from cuehall.ai.coach.player import Player
from cuehall.ai.solve import best_options, family_played
from cuehall.ai.trials import Cancelled, Trials
from cuehall.carom.families import Family
from cuehall.messages import Message, Point
from cuehall.shots.equipment import plain_size, shot_at
from cuehall.shots.shot import Shot, Stroke
from cuehall.shots.simulate import simulate
from cuehall.store.schema import entries
from cuehall.training.lessons import way_to_verdict
from cuehall.training.notebook.entries import row_of
from cuehall.training.notebook.reading import Entry, entry_in


class Advised(Message):
    """The coach's stroke for a position. It is stored, so that printing takes no search."""

    key: str
    stroke: Stroke | None


class Study(NamedTuple):
    family: Family | None
    way: list[Point]
    advised: Advised | None


def scores(shot: Shot) -> bool:
    verdict = simulate(shot).verdict if shot.stroke else None
    return bool(verdict and verdict.scores)


def advised_for(
    shot: Shot, average: float | None, kept: Advised | None, cancelled: Cancelled | None
) -> Advised:
    """The hint's first stroke, without the work of explaining it."""
    trials = Trials(shot.model_copy(update={"stroke": None}), cancelled=cancelled)
    player = Player.of(trials.discipline, average)
    key = answer_key(shot_at(shot.position, plain_size(shot.geometry.size), shot.physics), player.average)
    if kept and kept.key == key:
        return kept
    ways = best_options(trials, 1, HINT_SECONDS, player)
    return Advised(key=key, stroke=ways[0].stroke if ways else None)


def study(shot: Shot, average: float | None, cancelled: Cancelled | None = None) -> Study:
    """Of the player's own stroke if that scores, and else of the coach's first way."""
    advised = None if scores(shot) else advised_for(shot, average, None, cancelled)
    stroke = advised.stroke if advised else shot.stroke
    if stroke is None:
        return Study(None, [], advised)
    shot = shot.with_stroke(stroke)
    return Study(family_played(shot), way_to_verdict(simulate(shot)), advised)


def keep_advised(connection: Connection, player: str, entry_id: str, advised: Advised) -> None:
    query = update(entries).filter_by(player=player, id=entry_id)
    connection.execute(query.values(advised=advised.model_dump_json()))
    connection.commit()


def keep_study(connection: Connection, player: str, entry_id: str, found: Study) -> Entry:
    query = update(entries).filter_by(player=player, id=entry_id)
    advised = found.advised and found.advised.model_dump_json()
    connection.execute(query.values(family=found.family, way=json.dumps(found.way), advised=advised))
    connection.commit()
    return entry_in(row_of(connection, player, entry_id))
