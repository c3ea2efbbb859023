"""Opening a database, bringing its schema up to date, and copying it."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, inspect, make_url, select, text
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from cuehall.store.privacy.erasure import keep_text_out_of_statistics

MIGRATIONS = Path(__file__).parent / "migrations"
VERSIONS = sorted((path.name[1:].partition("_")[0] for path in MIGRATIONS.glob("versions/v*.py")), key=int)
"""Read from the files' names, so that a start with nothing to migrate need not import Alembic."""
ELSEWHERE = "choose another database with --database"
POSTGRES = "postgresql+psycopg"
CONNECTIONS = 8
MIGRATION_LOCK = int.from_bytes(b"cuehall")

# Without these, a database that vanishes would hold a connection for many minutes.
_TIMEOUTS = {
    "connect_timeout": "5",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "application_name": "cuehall",
    "client_encoding": "utf8",
}


class DatabaseError(Exception):
    """The database cannot be used. The message says why, and what to do."""


def default_url() -> str:
    return f"sqlite:///{user_data_path('cuehall', appauthor=False) / 'cuehall.sqlite3'}"


def open_database(address: str) -> Engine:
    """For a server: it makes the database if there is none, and upgrades an old one."""
    url = _parse(address)
    if url.drivername == "sqlite":
        _make_folder(Path(str(url.database)).parent)
    engine = _engine(url)
    with _explained(engine), engine.connect() as connection:
        _lock_schema(connection)
        if (version := _version_of(connection)) != VERSIONS[-1]:
            _upgrade(connection)
        connection.commit()
        if version not in (None, VERSIONS[-1]):
            logging.getLogger("cuehall").info(
                "The database is upgraded from schema %s to %s.", version, VERSIONS[-1]
            )
        if engine.name == "sqlite":
            # It fails only while another server is doing the same, and the mode is kept in the file.
            with suppress(OperationalError):
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    return engine


@contextmanager
def existing_database(address: str, *, to_change: bool = False) -> Iterator[Connection]:
    """For the host's commands. An older release's server may be running, so its database is never locked.

    An older SQLite database is read from a temporary copy, which is upgraded in its place.
    """
    with _existing(_parse(address)) as connection:
        if _version_of(connection) == VERSIONS[-1]:
            yield connection
            return
        if to_change or connection.dialect.name != "sqlite":
            raise DatabaseError(
                f"An older cuehall wrote {_name(connection.engine)}. Stop every server, make a backup, and "
                "start this release's `cuehall serve` once to upgrade it."
            )
    with TemporaryDirectory(prefix="cuehall-") as folder:
        copy = Path(folder, "copy.sqlite3")
        back_up(address, copy)
        with _existing(URL.create("sqlite", database=str(copy))) as connection:
            _lock_schema(connection)
            _upgrade(connection)
            yield connection


def back_up(address: str, copy: Path) -> None:
    """Writes a SQLite hall as of one moment, in whatever schema it has. Players go on meanwhile."""
    url = _parse(address)
    if url.drivername != "sqlite":
        raise DatabaseError(f"Back up PostgreSQL with its own tool: pg_dump -Fc {url.database} > saved.dump")
    with _existing(url) as connection:
        # SQLite's `.backup` starts again after each write, and so never ends in a busy hall.
        try:
            connection.exec_driver_sql("VACUUM INTO ?", (str(copy),))
        except OperationalError as error:
            raise DatabaseError(f"Cannot write the copy {copy}: {error.orig}.") from error


@contextmanager
def _existing(url: URL) -> Iterator[Connection]:
    if url.drivername == "sqlite" and not Path(str(url.database)).is_file():
        raise DatabaseError(f"There is no cuehall database at {url.database}; {ELSEWHERE}.")
    engine = _engine(url)
    with _explained(engine), engine.connect() as connection:
        if _version_of(connection) is None:
            raise DatabaseError(f"There is no cuehall data in {_name(engine)}; {ELSEWHERE}.")
        yield connection
    engine.dispose()


@contextmanager
def _explained(engine: Engine) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        engine.dispose()
        name = _name(engine)
        if engine.name != "sqlite":
            raise DatabaseError(
                f"Cannot use {name}: {str(error.orig).splitlines()[0]}. Check that PostgreSQL is running, "
                "that the database exists, and that this user may create tables in it."
            ) from error
        if isinstance(error, OperationalError):
            raise DatabaseError(
                f"Cannot open {name}: {error.orig}. Check its permissions, or {ELSEWHERE}."
            ) from error
        raise DatabaseError(
            f"{name} is damaged or is not a database: {error.orig}. It has not been changed. "
            f"Restore a backup, move the file away to start with an empty database, or {ELSEWHERE}."
        ) from error
    except BaseException:
        engine.dispose()
        raise


def _parse(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is not None and url.drivername in ("postgresql", "postgres", POSTGRES):
        return url.set(drivername=POSTGRES)
    if url is None or url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise DatabaseError("The database must be given as sqlite:///FILE or postgresql://USER@HOST/NAME.")
    # No shell expands a ~ in the middle of an address.
    return url.set(database=os.path.expanduser(str(url.database)))  # noqa: PTH111


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DatabaseError(
            f"Cannot make the folder {folder}: {error.strerror}. Fix that, or {ELSEWHERE}."
        ) from error


def _engine(url: URL) -> Engine:
    if url.drivername == "sqlite":
        engine = create_engine(url, pool_size=CONNECTIONS)
        event.listen(engine, "connect", _configure_sqlite)
        return engine
    try:
        return create_engine(url.set(query={**_TIMEOUTS, **url.query}), pool_size=CONNECTIONS)
    except ImportError as error:
        raise DatabaseError("PostgreSQL needs its driver: pip install 'psycopg[binary]'") from error


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # FULL, because a shot is promised to be on disk before anyone sees it.
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
    connection.execute("PRAGMA fullfsync = ON")
    # What is deleted is overwritten, so that a removed name does not linger in the file.
    connection.execute("PRAGMA secure_delete = ON")
    connection.execute("PRAGMA foreign_keys = ON")


def _name(engine: Engine) -> str:
    """Without any password."""
    return str(engine.url.database) if engine.name == "sqlite" else f"the database {engine.url.database}"


def _lock_schema(connection: Connection) -> None:
    """Begins the one transaction of an upgrade: one cut short leaves nothing, and two servers take turns."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        _refuse_narrow_encoding(connection)


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
    if connection.dialect.name == "postgresql":
        keep_text_out_of_statistics(connection)


def _version_of(connection: Connection) -> str | None:
    """None for an empty database. One that is not ours to change is refused before anything is written."""
    name, found = _name(connection.engine), inspect(connection).get_table_names()
    query = text("SELECT version_num FROM alembic_version")
    version: str | None = connection.scalar(query) if "alembic_version" in found else None
    if version is None and found:
        raise DatabaseError(
            f"{name} contains another program's tables. It has not been changed; {ELSEWHERE}."
        )
    if version is not None and version not in VERSIONS:
        raise DatabaseError(
            f"{name} was written by a newer cuehall (schema {version}). It has not been changed. "
            f"Upgrade cuehall, or {ELSEWHERE}."
        )
    return version


def _refuse_narrow_encoding(connection: Connection) -> None:
    """SQL_ASCII will do, since it stores whatever bytes it is given."""
    encoding = connection.scalar(select(func.current_setting("server_encoding")))
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise DatabaseError(
            f"Cannot use {_name(connection.engine)}: its encoding is {encoding}, which cannot store names in "
            "every script. It has not been changed. Make another with `createdb -E UTF8 -T template0`, and "
            "move any data there with pg_dump."
        )
