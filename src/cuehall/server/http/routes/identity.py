"""How a browser keeps its player on another port, address or device. None of it needs the engine."""

import json
import re
import time
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response
from sqlalchemy import Connection

from cuehall.server.addresses import address_for_links
from cuehall.server.limits import address_in
from cuehall.server.logs.writer import run_in_database
from cuehall.server.players import Caller, Player, fresh_token, is_token, player_of
from cuehall.server.protocol.player import (
    Arrival,
    Departure,
    HandedPlayer,
    Handover,
    Identity,
    LinkAddress,
    PlayerSummary,
)
from cuehall.server.reasons import ServerReason
from cuehall.store.log import Log
from cuehall.store.players import count_positions, has_history, introduce, is_known, known_players
from cuehall.store.privacy.one_time_codes import issue_code, redeem_code

COOKIE_SECONDS = 400 * 86400
"""The longest that browsers allow. Each visit renews it."""
MOST_COOKIES = 50
HANDOVER_SECONDS = 60

router = APIRouter(prefix="/api", include_in_schema=False)


async def _log(request: Request) -> Log:
    log: Log = request.app.state.hall.log
    return log


Store = Annotated[Log, Depends(_log)]


@router.post("/player/token")
async def keep_token(caller: Caller, log: Store, request: Request, response: Response) -> Identity:
    """Sets the cookie to the token that was sent. With none, gives back a cookie's, or a new one.

    The cookie is only a spare copy: no route takes it in place of the Authorization header.
    """
    # Each port has its own cookie, since it may be another hall's. Browsers send them all to every port.
    name = f"cuehall{request.url.port or ''}"
    kept = {
        key: one for key, one in request.cookies.items() if re.fullmatch(r"cuehall\d*", key) and is_token(one)
    }
    token = caller or kept.get(name)
    if not token and kept:
        token = await run_in_database(log.query, _last_used, list(kept.values())[:MOST_COOKIES])
    token = token or fresh_token()
    player_of(token)
    secure = request.headers.get("origin", "").startswith("https:")
    response.set_cookie(
        name,
        token,
        COOKIE_SECONDS,
        path=request.scope["path"],
        secure=secure,
        httponly=True,
        samesite="strict",
    )
    return Identity(token=token)


@router.post("/player/introduce")
async def make_known(player: Player, log: Store, request: Request) -> None:
    """For a player who copies their key before they have played, so that another device accepts it."""
    if not await run_in_database(log.query, is_known, player):
        request.app.state.limits.tables.take(address_in(request.scope))
        await run_in_database(log.query, introduce, player, time.time())


@router.post("/player/check-key")
async def check_key(key: Identity, log: Store) -> PlayerSummary:
    """Every other route takes a new token for a new player."""
    return await run_in_database(log.query, summary_of, player_of(key.token))


@router.post("/player/handover")
async def hand_over(
    departure: Departure, player: Player, token: Caller, log: Store, request: Request
) -> Handover | None:
    """A code that makes the browser this player at the hall's shared address, if it has one."""
    address = request.app.state.settings.shared_url
    if address is None:
        return None
    request.app.state.limits.tables.take(address_in(request.scope))
    content = json.dumps({"token": token, "settings": departure.settings})
    code = await run_in_database(
        log.query, issue_code, "handover", player, content, time.time(), HANDOVER_SECONDS
    )
    return Handover(address=address, code=code)


@router.post("/player/handover/redeem")
async def take_over(arrival: Arrival, player: Player, log: Store) -> HandedPlayer:
    return await run_in_database(log.query, _redeem, arrival.code, player)


@router.get("/address")
async def read_address(origin: str, request: Request) -> LinkAddress:
    """What a page at `origin` begins its links with."""
    return LinkAddress(address=address_for_links(request.app.state.settings, origin))


def _last_used(connection: Connection, tokens: list[str]) -> str | None:
    """Among those that this hall knows."""
    known = [
        (one.last_played, token) for token in tokens for one in known_players(connection, player_of(token))
    ]
    return max(known)[1] if known else None


def summary_of(connection: Connection, player: str) -> PlayerSummary:
    for known in known_players(connection, player):
        name = known.names[-1] if known.names else ""
        return PlayerSummary(name=name, matches=known.matches, positions=count_positions(connection, player))
    raise ServerReason.UNKNOWN_KEY.error()


def _redeem(connection: Connection, code: str, present_player: str) -> HandedPlayer:
    handed = redeem_code(connection, "handover", code, time.time())
    if handed is None:
        raise ServerReason.CODE_EXPIRED.error()
    choice: Literal["take", "keep", "ask"] = "take"
    if handed.player == present_player:
        choice = "keep"
    elif has_history(connection, present_player):
        choice = "ask" if has_history(connection, handed.player) else "keep"
    summary = summary_of(connection, handed.player)
    return HandedPlayer(**json.loads(handed.content), summary=summary, choice=choice)
