"""What a player's download and removal must do about groups, whose rows are no one player's."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, select, update

from cuehall.store.schema import (
    assigned_positions,
    assignments,
    club_groups,
    group_members,
    homework_attempts,
    homework_results,
)


def close_deserted(connection: Connection, group_ids: Sequence[str]) -> None:
    """A group with no teacher loses its link and its tablets, and one with no member is deleted.

    Nobody is made a teacher by default, since they would see results that were not meant for them.
    """
    member = group_members.c
    for group_id in group_ids:
        roles = connection.scalars(select(member.role).filter_by(group_id=group_id).distinct()).all()
        if "teacher" in roles:
            continue
        if "member" in roles:
            connection.execute(update(club_groups).filter_by(id=group_id).values(join_key=None))
            connection.execute(delete(group_members).filter_by(group_id=group_id, role="tablet"))
        else:
            connection.execute(delete(club_groups).filter_by(id=group_id))


def leave_groups(connection: Connection, player: str) -> None:
    """It does not commit."""
    leaving = delete(group_members).filter_by(player=player).returning(group_members.c.group_id)
    close_deserted(connection, connection.scalars(leaving).all())


def group_rows_of(connection: Connection, player: str) -> dict[str, list[dict[str, Any]]]:
    """The player's groups without their links, and the homework that they teach or have results in."""
    own = select(group_members.c.group_id).filter_by(player=player)
    homework: ColumnElement[bool] = assignments.c.group_id.in_(own.filter_by(role="teacher"))
    for table in homework_attempts, homework_results:
        homework |= assignments.c.id.in_(select(table.c.assignment).filter_by(player=player))
    queries = {
        club_groups: select(*club_groups.c["id", "name", "season_month"]).where(club_groups.c.id.in_(own)),
        assignments: select(assignments).where(homework),
        assigned_positions: select(assigned_positions).join(assignments).where(homework),
    }
    return {
        table.name: [dict(row) for row in connection.execute(query).mappings()]
        for table, query in queries.items()
    }
