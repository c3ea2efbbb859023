"""What the coach has said about a finished match's shots. Each function takes a connection first.

A match is named by its replay's key, or by its table for the latest one there. Its rows go when it does.
"""

from sqlalchemy import Connection, Select, delete, or_, select, tuple_

from cuehall.store.records import upsert
from cuehall.store.schema import matches, reviews

MOST_A_SHOT = 8
"""The newest are kept. Each average that somebody asks for takes two: a review and a remedy."""


def kept_reviews(connection: Connection, match: str, keys: list[str]) -> dict[str, str]:
    own = tuple_(reviews.c.table_id, reviews.c.number).in_(_named(match))
    query = select(reviews.c.key, reviews.c.body).where(own, reviews.c.key.in_(keys))
    return {row.key: row.body for row in connection.execute(query)}


def keep_review(connection: Connection, match: str, shot: int, key: str, body: str, now: float) -> None:
    for table_id, number in connection.execute(_named(match)).all():
        place = {"table_id": table_id, "number": number, "shot": shot}
        row = place | {"key": key, "body": body, "at": now}
        connection.execute(upsert(connection, reviews).on_conflict_do_nothing(), row)
        newest = select(reviews.c.key).filter_by(**place).order_by(reviews.c.at.desc()).limit(MOST_A_SHOT)
        connection.execute(delete(reviews).filter_by(**place).where(reviews.c.key.not_in(newest)))
    connection.commit()


def _named(match: str) -> Select[str, int]:
    named = or_(matches.c.replay == match, matches.c.table_id == match)
    return (
        select(matches.c.table_id, matches.c.number).where(named).order_by(matches.c.number.desc()).limit(1)
    )
