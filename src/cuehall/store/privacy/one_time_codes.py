"""Codes that stand for a player once, for a short time. Each function takes a connection first.

Only a hash of a code is stored. What the code carries is encrypted with the code, so a copy of the database
gives away neither. A code must never be logged, and travels only in a request's body or after a link's #.
"""

import hashlib
import secrets
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, select

from cuehall.store.records import enrol
from cuehall.store.schema import one_time_codes

Purpose = Literal["handover", "pairing", "device", "restore", "receipt"]
"""A code works only for the purpose that it was made for."""


class Redeemed(NamedTuple):
    player: str
    content: str


def issue_code(
    connection: Connection, purpose: Purpose, player: str, content: str, now: float, seconds: float
) -> str:
    """It replaces the player's earlier code for that purpose."""
    code = secrets.token_urlsafe(16)
    enrol(connection, player, now)
    connection.execute(delete(one_time_codes).where(one_time_codes.c.expires_at <= now))
    connection.execute(delete(one_time_codes).filter_by(player=player, purpose=purpose))
    keep_code(connection, purpose, code, player, content, now + seconds)
    connection.commit()
    return code


def keep_code(
    connection: Connection, purpose: Purpose, code: str, player: str, content: str, expires_at: float
) -> None:
    """It does not commit."""
    row = {"hash": _hash(code), "purpose": purpose, "player": player, "expires_at": expires_at}
    connection.execute(insert(one_time_codes), row | {"content": _cipher(code, content.encode()).hex()})


def read_code(connection: Connection, purpose: Purpose, code: str, now: float) -> Redeemed | None:
    """None if the code is wrong, used or expired."""
    query = select(one_time_codes).filter_by(hash=_hash(code), purpose=purpose)
    row = connection.execute(query.where(one_time_codes.c.expires_at > now)).first()
    return Redeemed(row.player, _cipher(code, bytes.fromhex(row.content)).decode()) if row else None


def spend_code(connection: Connection, purpose: Purpose, code: str, now: float) -> Redeemed | None:
    """Reads the code and deletes it. It does not commit, so the code survives if what it is for fails."""
    found = read_code(connection, purpose, code, now)
    # Of two requests with the same code, only one deletes the row.
    if found and connection.execute(delete(one_time_codes).filter_by(hash=_hash(code))).rowcount:
        return found
    return None


def redeem_code(connection: Connection, purpose: Purpose, code: str, now: float) -> Redeemed | None:
    found = spend_code(connection, purpose, code, now)
    connection.commit()
    return found


def _hash(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


def _cipher(code: str, data: bytes) -> bytes:
    """Encrypts or decrypts. A key stream is safe here because each random code encrypts one message."""
    stream = hashlib.shake_256(code.encode()).digest(len(data))
    return bytes(a ^ b for a, b in zip(data, stream, strict=True))
