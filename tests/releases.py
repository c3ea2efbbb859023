"""The databases of past releases, in `server/releases/`, put back on either kind of database."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, insert, make_url

from cuehall.store.database import MIGRATIONS, POSTGRES

DUMPS = sorted(Path(__file__).parent.glob("server/releases/*.sql"))
CLUB = next(dump for dump in DUMPS if dump.stem == "0.1.0-club")
"""Rematches, pairs, a new name, a player who stood up, and won racks. Tokens are 32 a's, b's and so on."""
SECOND_CLUB = next(dump for dump in DUMPS if dump.stem == "0.2.0-club")
"""Games of every kind, finished or not, a test, own tables, and notebooks with deleted and shared sets."""


def restore(dump, database):
    """The dumps are SQLite's. PostgreSQL gets that release's own migrations, and then the same rows."""
    url = make_url(database)
    with closing(sqlite3.connect(url.database if url.drivername == "sqlite" else ":memory:")) as source:
        source.executescript(dump.read_text(encoding="utf-8"))
        if url.drivername == "sqlite":
            return
        source.row_factory = sqlite3.Row
        engine, schema = create_engine(url.set(drivername=POSTGRES)), MetaData()
        with engine.begin() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS))
            command.upgrade(config, source.execute("SELECT * FROM alembic_version").fetchone()[0])
            schema.reflect(connection)
            for table in schema.sorted_tables:
                rows = source.execute(f"SELECT * FROM {table.name}").fetchall()
                if rows and table.name != "alembic_version":
                    connection.execute(insert(table), [dict(row) for row in rows])
            if "names" in schema.tables:
                # The rows came with their ids, so the sequence has not counted them.
                connection.exec_driver_sql("SELECT setval('names_id_seq', max(id)) FROM names")
        engine.dispose()


def rows_of(engine):
    """Every row of every table, by the table's name."""
    schema = MetaData()
    with engine.connect() as connection:
        schema.reflect(connection)
        return {
            name: sorted((dict(row) for row in connection.execute(table.select()).mappings()), key=str)
            for name, table in schema.tables.items()
        }


def tables_holding(engine, text):
    """In a column of its own, or inside JSON."""
    forms = text, json.dumps(text)[1:-1]
    return {
        name
        for name, rows in rows_of(engine).items()
        if any(form in str(value) for row in rows for value in row.values() for form in forms)
    }
