"""Keeping a shot of a homework test, in the transaction that appends it."""

import json

from sqlalchemy import Connection, String, cast, insert, select

from cuehall.game.records import HomeworkRecord
from cuehall.store.schema import assigned_positions, assignments, group_members, homework_attempts


def keep_attempt(
    connection: Connection, table_id: str, event: int, at: float, record: HomeworkRecord
) -> None:
    """A page hands in a test's positions, so a shot counts only if it was played from the assigned one."""
    position, member = assigned_positions.c, group_members.c
    query = select(position.number, position.setup).join(assignments)
    query = query.join(group_members, member.group_id == assignments.c.group_id)
    query = query.where(
        position.assignment == record.assignment, cast(position.number, String) == record.number
    )
    query = query.where(member.player == record.player, member.role != "tablet")
    # So that the homework is not deleted before this commits.
    found = connection.execute(query.with_for_update(read=True, key_share=True, of=assignments)).first()
    if found and json.loads(found.setup) == record.setup:
        shot = {"table_id": table_id, "event": event, "at": at, "scored": record.scored}
        owner = {"player": record.player, "assignment": record.assignment, "number": found.number}
        connection.execute(insert(homework_attempts), shot | owner)
