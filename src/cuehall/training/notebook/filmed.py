"""A filmed shot as a real result for the notebook's position that it was played from."""

import json
from collections.abc import Mapping
from datetime import date
from itertools import permutations
from math import dist, inf
from typing import Any

from pydantic import Field
from sqlalchemy import Connection, delete, select

from cuehall.disciplines.registry import DISCIPLINES, CaromGame
from cuehall.messages import Message, Point
from cuehall.store.schema import entries, real_results
from cuehall.tables.diamonds import ACROSS, ALONG
from cuehall.tables.geometry import CAROM
from cuehall.training.notebook.results import RealResult, add_result
from cuehall.training.notebook.space import is_live, lock_notebook

NEAR = 0.2
"""Diamonds, which is 7 cm on a match table. A ball that is placed by eye is mostly within half of that."""
SAME_SHOT = 1.0
"""Seconds by which two readings of a video may differ about one stroke."""


class FilmedTry(Message):
    video: str = Field(pattern="^[0-9a-f]{16}$")
    struck: float = Field(ge=-60, le=86_400)
    """Seconds into the video."""
    day: date = Field(ge=date(1970, 1, 1), lt=date(2200, 1, 1))
    game: CaromGame
    diamonds: dict[str, Point]
    cue_ball: str
    scored: bool


class Counted(Message):
    result: str
    entry: str
    title: str


def count_try(connection: Connection, player: str, shot: FilmedTry) -> Counted | None:
    """It replaces what an earlier reading of the same video counted for that stroke."""
    query = select(entries.c.id, entries.c.title, entries.c.shot).filter_by(discipline=shot.game)
    near = [
        (gap, row.id, row.title)
        for row in connection.execute(query.where(is_live(player)))
        if (gap := _gap(shot, json.loads(row.shot))) <= NEAR
    ]
    lock_notebook(connection, player)
    prefix, results = f"film{shot.video}_", real_results.c
    own = select(results.id, results.entry_id).filter_by(player=player)
    earlier = {
        row.id: row.entry_id
        for row in connection.execute(own.where(results.id.regexp_match(f"^{prefix}-?[0-9]+$")))
        if abs(int(row.id.removeprefix(prefix)) / 10 - shot.struck) <= SAME_SHOT
    }
    connection.execute(delete(real_results).filter_by(player=player).where(results.id.in_(earlier)))
    if not near:
        connection.commit()
        return None
    _, entry, title = min(near, key=lambda each: (each[1] not in earlier.values(), each))
    result = RealResult(
        id=f"{prefix}{round(10 * shot.struck)}", day=shot.day, scored=int(shot.scored), tries=1
    )
    add_result(connection, player, entry, result)
    return Counted(result=result.id, entry=entry, title=title)


def _gap(shot: FilmedTry, kept: Mapping[str, Any]) -> float:
    """Of the ball that is furthest from its kept place. A camera cannot tell the table's two ends apart."""
    size = kept.get("size", {})
    length, width = size.get("length", CAROM.length), size.get("width", CAROM.width)
    places = {ball: (x * ALONG / length, y * ACROSS / width) for ball, (x, y) in kept["balls"].items()}
    turned = {ball: (ALONG - x, ACROSS - y) for ball, (x, y) in places.items()}
    seen = _by_part(shot.game, shot.diamonds, shot.cue_ball)
    if [*map(len, seen)] != [*map(len, _by_part(shot.game, places, kept["cue_ball"]))]:
        return inf
    return min(
        max(
            min(max(map(dist, order, theirs), default=0) for order in permutations(ours))
            for ours, theirs in zip(_by_part(shot.game, each, kept["cue_ball"]), seen, strict=True)
        )
        for each in (places, turned)
    )


def _by_part(game: str, balls: Mapping[str, Point], cue_ball: str) -> list[list[Point]]:
    """The struck ball, the other player's, and the rest. Balls that play the same part may change places."""
    cue_balls = DISCIPLINES[game].cue_balls
    parts = {ball: 0 if ball == cue_ball else 1 if ball in cue_balls else 2 for ball in balls}
    return [[place for ball, place in balls.items() if parts[ball] == part] for part in range(3)]
