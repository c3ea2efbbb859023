"""Borrowing a connection, and the ways in which using it can fail."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine, exc


class WriteConflictError(Exception):
    """Another writer has used that number, or that room's code."""


class TableGoneError(Exception):
    """The table has been pruned, or removed with its player."""


class DatabaseDownError(Exception):
    """The database does not answer, or refuses to write. What was being written is whole or absent."""


class DiskFullError(DatabaseDownError):
    """There was no room for that write. A smaller one may still succeed."""


@contextmanager
def connected(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.connect() as connection:
            yield connection
    except exc.IntegrityError as error:
        raise WriteConflictError from error
    except exc.DBAPIError as error:
        kind = DiskFullError if _is_disk_full(error.orig) else DatabaseDownError
        raise kind(str(error.orig).partition("\n")[0]) from error
    except exc.TimeoutError as error:
        raise DatabaseDownError("every connection is in use") from error


def _is_disk_full(error: BaseException | None) -> bool:
    # SQLite reports an exceeded quota or file size as a failed write. 53100 is PostgreSQL's disk_full.
    code = getattr(error, "sqlite_errorcode", None) or getattr(error, "sqlstate", None)
    return code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, "53100")
