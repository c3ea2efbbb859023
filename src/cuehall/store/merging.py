"""Giving all of one player's history to another."""

import secrets
from collections import defaultdict
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, func, or_, select, update

from cuehall.game.records import ENTRY
from cuehall.store import schema
from cuehall.store.players import leave_unnamed, owned_by
from cuehall.store.records import enrol, upsert
from cuehall.store.schema import entries, events, metadata, names, players, seats, sets

Rows = dict[Table, list[dict[str, Any]]]

_WITH_CHOSEN_IDS = sets, entries, schema.own_tables, schema.real_results, schema.real_scores
"""Pages choose these ids, so two players can have the same one for different things."""


def merge(connection: Connection, source: str, target: str, now: float) -> list[str]:
    """Afterwards `source` is unknown. Returns the ids of the game logs that now name `target` in its place.

    It does not commit, and it all happens in one transaction, so a failure leaves both players as they were.
    """
    enrol(connection, target, now)
    both = select(players).where(players.c.id.in_([source, target])).order_by(players.c.id)
    joined_at = min(row.joined_at for row in connection.execute(both.with_for_update()))
    connection.execute(update(players).filter_by(id=target).values(joined_at=joined_at))

    logs = _rewrite_logs(connection, source, target, now)
    connection.execute(update(schema.scoreboards).filter_by(recorder=source).values(recorder=target))
    rows = _take_rows(connection, source)
    _reuse_names(connection, rows, target)
    _separate_ids(connection, rows, target)
    for table, moved in rows.items():
        if moved and table not in (players, schema.one_time_codes):
            owner = {"player": target} if "player" in table.c else {}
            connection.execute(_insert_beside(connection, table), [row | owner for row in moved])
    return logs


def _rewrite_logs(connection: Connection, source: str, target: str, now: float) -> list[str]:
    own = select(seats.c.table_id).filter_by(player=source).correlate(None)
    logs = list(connection.scalars(own))
    # One player cannot have two seats, so a room that both were in stays the target's alone.
    shared = seats.c.table_id.in_(select(seats.c.table_id).filter_by(player=target).correlate(None))
    for seat in connection.execute(select(seats).filter_by(player=source).where(shared)).all():
        leave_unnamed(connection, seat.table_id, source, seat.seat, now)
    connection.execute(
        update(events)
        .where(events.c.table_id.in_(own), events.c.body.contains(source))
        .values(body=func.replace(events.c.body, source, target))
    )
    return logs


def _take_rows(connection: Connection, player: str) -> Rows:
    """Deletes and returns them, parents first. An UPDATE cannot change a key that other rows point to."""
    picks: dict[Table, list[ColumnElement[bool]]] = defaultdict(list)
    for table, own in owned_by(player):
        picks[table].append(own)
    rows: Rows = {}
    for table in filter(picks.__contains__, reversed(metadata.sorted_tables)):
        taking = delete(table).where(or_(*picks[table])).returning(table)
        rows[table] = [dict(row) for row in connection.execute(taking).mappings()]
    return dict(reversed(rows.items()))


def _reuse_names(connection: Connection, rows: Rows, target: str) -> None:
    known = dict(connection.execute(select(names.c.name, names.c.id).filter_by(player=target)).all())
    same = {row["id"]: known[row["name"]] for row in rows[names] if row["name"] in known}
    _replace(rows[seats], "name_id", same)


def _separate_ids(connection: Connection, rows: Rows, target: str) -> None:
    """Gives a new id to each row whose key the target has too, and to all that points to that row."""
    joined = _join_sets(connection, rows, target)
    for table in _WITH_CHOSEN_IDS:
        key = [column.name for column in table.primary_key if column.name != "player"]
        taken = {tuple(row) for row in connection.execute(select(*table.c[*key]).filter_by(player=target))}
        new_ids = {
            row["id"]: secrets.token_hex(16)
            for row in rows[table]
            if tuple(row[name] for name in key) in taken and not (table is sets and row["id"] in joined)
        }
        _replace(rows[table], "id", new_ids)
        for other, pointing in rows.items():
            for reference in other.foreign_keys:
                if reference.column is table.c.id:
                    _replace(pointing, reference.parent.name, new_ids)
            if table is entries and "subject" in other.c:
                _replace(pointing, "subject", {ENTRY + old: ENTRY + new for old, new in new_ids.items()})


def _join_sets(connection: Connection, rows: Rows, target: str) -> set[str]:
    """Each player has a set such as "My positions". The source's positions go to the end of the target's."""
    live = connection.execute(select(sets.c.id, sets.c.name).filter_by(player=target, deleted_at=None)).all()
    joined = {
        row["id"]
        for row in rows[sets]
        if (row["id"], row["name"]) in live and row["deleted_at"] is None and row["share_key"] is None
    }
    ends = select(entries.c.set_id, func.max(entries.c.rank)).filter_by(player=target)
    last = dict(connection.execute(ends.group_by(entries.c.set_id)).all())
    for row in rows[entries]:
        if row["set_id"] in joined:
            row["rank"] += last.get(row["set_id"], 0) + 1
    return joined


def _replace(rows: list[dict[str, Any]], column: str, new_values: dict[Any, Any]) -> None:
    for row in rows:
        row[column] = new_values.get(row[column], row[column])


def _insert_beside(connection: Connection, table: Table) -> Any:
    """Of two rows with one key, counts are added and the later one is kept, or else the target's."""
    statement = upsert(connection, table)
    given, key = statement.excluded, list(table.primary_key)
    if table is schema.drill_counts:
        sums = {name: table.c[name] + given[name] for name in ("attempts", "scored")}
        return statement.on_conflict_do_update(index_elements=key, set_=sums)
    if table is schema.group_members:
        higher = (given.role == "teacher") | (table.c.role == "tablet")
        return statement.on_conflict_do_update(index_elements=key, set_={"role": given.role}, where=higher)
    if "at" in table.c:
        later = {column.name: given[column.name] for column in table.c if not column.primary_key}
        return statement.on_conflict_do_update(index_elements=key, set_=later, where=given.at > table.c.at)
    return statement.on_conflict_do_nothing()
