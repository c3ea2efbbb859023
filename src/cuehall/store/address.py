"""The address at which others reach the hall. Servers note it, so that the host's commands can make links."""

from sqlalchemy import Connection, delete, insert, select

from cuehall.store.schema import hall_address


def note_address(connection: Connection, address: str | None) -> None:
    """None if only the server's own computer can reach it."""
    connection.execute(delete(hall_address))
    if address:
        connection.execute(insert(hall_address), {"url": address})
    connection.commit()


def noted_address(connection: Connection) -> str | None:
    """That of the server that started last."""
    address: str | None = connection.scalar(select(hall_address.c.url))
    return address
