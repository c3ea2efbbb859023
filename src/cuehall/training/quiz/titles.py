"""A test's log quotes the titles of notebook positions, which must go when the positions are erased."""

import json
from collections.abc import Collection, Sequence

from sqlalchemy import Connection, select, update

from cuehall.game.records import ENTRY
from cuehall.store.schema import events, seats
from cuehall.training.quiz.rules import Quizzes


def tests_of(connection: Connection, player: str) -> Sequence[str]:
    own = select(seats.c.table_id).filter_by(player=player)
    return connection.scalars(own.where(seats.c.game.endswith(Quizzes.suffix))).all()


def erase_titles(connection: Connection, table_id: str, entry_ids: Collection[str]) -> None:
    query = select(events.c.number, events.c.body).filter_by(table_id=table_id)
    for number, body in connection.execute(query.where(events.c.body.contains(f'"{ENTRY}'))).all():
        event = json.loads(body)
        question = event["question"]
        if question["title"] and question["subject"].removeprefix(ENTRY) in entry_ids:
            question["title"] = ""
            body = json.dumps(event, ensure_ascii=False, separators=(",", ":"))
            connection.execute(update(events).filter_by(table_id=table_id, number=number).values(body=body))
    connection.commit()
