"""One-time links that make a browser an existing player, and what follows a player between devices."""

import asyncio
import json
import time

import segno
from fastapi import APIRouter, Request
from sqlalchemy import Connection

from cuehall.club.groups.reasons import GroupReason
from cuehall.club.scoreboard.people import is_tablet
from cuehall.disciplines.position import DEFAULT_GAME
from cuehall.disciplines.registry import DISCIPLINES, Game
from cuehall.server.addresses import address_for_links
from cuehall.server.http.routes.identity import summary_of
from cuehall.server.http.services import CurrentCaller
from cuehall.server.players import Caller, fresh_token, player_of
from cuehall.server.protocol.player import (
    ChosenAverage,
    DeviceLink,
    LinkCode,
    LinkedPlayer,
    LinkOutcome,
    WantedLink,
)
from cuehall.server.reasons import ServerReason
from cuehall.store.averages import chosen_average, keep_average
from cuehall.store.merging import merge
from cuehall.store.players import has_history, has_something_to_lose, is_known
from cuehall.store.privacy.one_time_codes import issue_code, keep_code, read_code, spend_code

LINK_MINUTES = 10

router = APIRouter(prefix="/api/player", include_in_schema=False)


@router.post("/device-link")
async def make_link(wanted: WantedLink, caller: CurrentCaller, token: Caller, request: Request) -> DeviceLink:
    """It takes the place of the player's earlier link."""
    caller.count_as_new_table()
    await caller.query(_refuse_tablets)
    content = json.dumps({"token": token, "settings": wanted.settings})
    code = await caller.query(
        lambda connection, player: issue_code(
            connection, "device", player, content, time.time(), 60 * LINK_MINUTES
        )
    )
    address = address_for_links(request.app.state.settings, wanted.origin)
    link = f"{address or wanted.origin}/#device={code}"
    qr_code = segno.make_qr(link).svg_data_uri(omitsize=True, light="#fff") if address else None
    return DeviceLink(link=link, qr_code=qr_code, minutes=LINK_MINUTES)


@router.post("/link/read")
async def read_link(link: LinkCode, caller: CurrentCaller, token: Caller) -> LinkedPlayer:
    """What using the link would do. The link still works afterwards."""
    return await caller.query(_read, link, str(token))


@router.post("/link/use")
async def use_link(link: LinkCode, caller: CurrentCaller, token: Caller) -> LinkOutcome:
    """Merges the caller's history with the link's. The same caller gets the same answer again."""
    # With years of matches it may outlast the time that `run_in_database` allows.
    outcome, logs = await asyncio.to_thread(caller.hall.log.query, _use, link, str(token))
    caller.hall.reload_tables(logs)
    return outcome


@router.get("/something-to-lose")
async def ask_if_worth_saving(caller: CurrentCaller) -> bool:
    return await caller.query(has_something_to_lose)


@router.get("/average")
async def read_average(caller: CurrentCaller, game: Game = DEFAULT_GAME) -> float | None:
    """Null until the player has set My average for that game."""
    return await caller.query(chosen_average, game)


@router.post("/average")
async def set_average(chosen: ChosenAverage, caller: CurrentCaller, game: Game = DEFAULT_GAME) -> None:
    average = DISCIPLINES[game].checked_average(chosen.average)
    if not await caller.query(is_known):
        caller.count_as_new_table()
    await caller.query(keep_average, game, average, time.time())


def _refuse_tablets(connection: Connection, *players: str) -> None:
    """Everyone at the club uses a paired tablet, so it must never have the same key as a player."""
    if any(is_tablet(connection, player) for player in players):
        raise GroupReason.TABLET_ONLY_SCORES.error()


def _read(connection: Connection, player: str, link: LinkCode, token: str) -> LinkedPlayer:
    now = time.time()
    found = read_code(connection, link.purpose, link.code, now) or read_code(
        connection, "receipt", link.code + token, now
    )
    if found is None:
        raise ServerReason.CODE_EXPIRED.error()
    _refuse_tablets(connection, player, found.player)
    same = found.player == player
    merges = not same and has_history(connection, player)
    return LinkedPlayer(summary=summary_of(connection, found.player), same=same, merges=merges)


def _use(connection: Connection, link: LinkCode, token: str) -> tuple[LinkOutcome, list[str]]:
    now, player = time.time(), player_of(token)
    found = spend_code(connection, link.purpose, link.code, now)
    if found is None:
        # The first answer may have been lost, and this browser's history has already moved.
        if receipt := read_code(connection, "receipt", link.code + token, now):
            return LinkOutcome.model_validate_json(receipt.content), []
        raise ServerReason.CODE_EXPIRED.error()
    _refuse_tablets(connection, player, found.player)
    if link.purpose == "device":
        source, outcome = player, LinkOutcome.model_validate_json(found.content)
    else:
        # A restored history goes to another key, so that the lost one no longer leads to it.
        source, outcome = found.player, LinkOutcome(token=fresh_token() if found.player == player else token)
    target = player_of(outcome.token)
    logs = merge(connection, source, target, now) if source != target else []
    keep_code(
        connection, "receipt", link.code + token, target, outcome.model_dump_json(), now + 60 * LINK_MINUTES
    )
    connection.commit()
    return outcome, logs
