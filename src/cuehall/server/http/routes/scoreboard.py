"""The scoreboard for a real table, and a player's real results."""

import time
from contextlib import suppress

import segno
from fastapi import APIRouter, Request

from cuehall.club.scoreboard import own_record, people
from cuehall.club.scoreboard.presses import Presses
from cuehall.club.scoreboard.reasons import ScoreboardReason
from cuehall.club.scoreboard.rules import RealMatch, Scoreboards
from cuehall.disciplines.registry import CaromGame
from cuehall.game.rules import HOUSE
from cuehall.server.addresses import address_for_links
from cuehall.server.hall import Hall
from cuehall.server.http.services import CurrentCaller, Skip
from cuehall.server.logs.game_log import GameLog
from cuehall.server.logs.writer import run_in_database
from cuehall.server.protocol.scoreboard import Board, ListedBoard, SecondScreen
from cuehall.server.reasons import ServerReason
from cuehall.store.log import WriteConflictError
from cuehall.training.fields import Key

router = APIRouter(prefix="/api", include_in_schema=False)


@router.post("/scoreboards")
async def open_board(new: people.NewScoreboard, caller: CurrentCaller) -> Board:
    """Sent again, it gives the match as it now stands."""
    hall = caller.hall
    if await run_in_database(hall.log.game_at, new.id) is None:
        caller.count_as_new_table()
        opened = await caller.query(people.opening_of, new)
        # Another tab may be sending the same match.
        with suppress(WriteConflictError):
            await hall.open_table(hall.rules_of(Scoreboards.name), opened, HOUSE, table_id=new.id)
    return await read_board(new.id, caller)


@router.get("/scoreboards")
async def list_boards(caller: CurrentCaller) -> list[ListedBoard]:
    boards = [await read_board(table_id, caller) for table_id in await caller.query(people.latest_kept)]
    return [
        ListedBoard(
            table=board.table,
            game=board.view.terms.game,
            day=board.view.terms.day,
            people=board.people,
            scores=(board.view.tally.sheet.tallies[0].score, board.view.tally.sheet.tallies[1].score),
            over=board.view.tally.ending is not None,
        )
        for board in boards
    ]


@router.get("/scoreboards/{table_id}")
async def read_board(table_id: str, caller: CurrentCaller) -> Board:
    game_log = await _scoreboard_at(caller.hall, table_id)
    await game_log.catch_up()
    return await _board(caller, game_log, keeper=await caller.query(people.is_keeper, table_id))


@router.post("/scoreboards/{table_id}/presses")
async def press(table_id: str, presses: Presses, caller: CurrentCaller) -> Board:
    game_log = await _scoreboard_at(caller.hall, table_id)
    if not await caller.query(people.is_keeper, table_id):
        raise ScoreboardReason.NOT_SCOREKEEPER.error()
    await game_log.command(presses, HOUSE)
    return await _board(caller, game_log, keeper=True)


@router.get("/scoreboards/{table_id}/second-screen")
async def second_screen(table_id: str, origin: str, caller: CurrentCaller, request: Request) -> SecondScreen:
    await _scoreboard_at(caller.hall, table_id)
    address = address_for_links(request.app.state.settings, origin[:200])
    link = f"{address or origin}/scoreboard?watch={table_id}"
    code = segno.make_qr(link).svg_data_uri(omitsize=True, light="#fff") if address else None
    return SecondScreen(link=link, qr_code=code)


@router.get("/real-scores")
async def list_scores(
    caller: CurrentCaller, game: CaromGame | None = None, skip: Skip = 0
) -> own_record.RealScorePage:
    return await caller.query(own_record.score_page, game, skip)


@router.post("/real-scores")
async def type_in(typed: own_record.TypedScore, caller: CurrentCaller) -> None:
    caller.count_as_new_table()
    await caller.query(own_record.type_in, typed, time.time())


@router.post("/real-scores/{score_id}/confirm")
async def confirm(score_id: Key, caller: CurrentCaller) -> None:
    await caller.query(own_record.confirm, score_id)


@router.post("/real-scores/{score_id}/remove")
async def remove(score_id: Key, caller: CurrentCaller) -> None:
    await caller.query(own_record.remove, score_id)


async def _scoreboard_at(hall: Hall, table_id: str) -> GameLog:
    game_log = await hall.game_log(table_id)
    if not isinstance(game_log.rules, Scoreboards):
        raise ServerReason.OTHER_GAME.error()
    return game_log


async def _board(caller: CurrentCaller, game_log: GameLog, *, keeper: bool) -> Board:
    match, number = game_log.state, game_log.number
    assert isinstance(match, RealMatch)
    named = await run_in_database(caller.hall.log.query, people.people_at, game_log.id, match.opened)
    return Board(table=game_log.id, number=number, view=match.view, people=named, keeper=keeper)
