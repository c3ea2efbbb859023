"""How the pages open tables and send commands. These routes change with the pages and are not public."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response

from cuehall.match.rules import Matches
from cuehall.rooms.rules import Rooms
from cuehall.server.hall import ReadyHall, ready_hall
from cuehall.server.limits import address_in
from cuehall.server.logs.game_log import GameLog
from cuehall.server.logs.writer import run_in_database
from cuehall.server.players import Player, player_in
from cuehall.server.protocol.table import Order, Snapshot
from cuehall.server.reasons import ServerReason
from cuehall.store.careers import CAREERS
from cuehall.tables.layout import layout_of
from cuehall.training.own_tables import chosen_equipment

router = APIRouter(prefix="/api", include_in_schema=False)


@router.post("/games/{game}/tables", status_code=201)
async def open_table(
    game: str, setup: Annotated[dict[str, Any], Body()], hall: ReadyHall, player: Player, request: Request
) -> Snapshot:
    rules = hall.rules_of(game)
    if isinstance(rules, Rooms):
        raise ServerReason.ROOM_NEEDS_CODE.error()
    request.app.state.limits.tables.take(address_in(request.scope))
    terms = rules.setups.validate_python(setup)
    if isinstance(rules, Matches) and "own_table" not in setup:
        chosen = await run_in_database(hall.log.query, chosen_equipment, player, rules.discipline.name)
        terms = terms.model_copy(update={"own_table": chosen})
    return snapshot_of(await hall.open_table(rules, terms, player), player)


@router.get("/games/{game}/tables/latest")
async def latest_table(game: str, hall: ReadyHall, player: Player) -> Snapshot | None:
    table_id = await run_in_database(hall.log.latest_table, player, hall.rules_of(game).name)
    return await read_table(game, table_id, hall, player) if table_id else None


@router.get("/games/{game}/tables/{table_id}")
async def read_table(game: str, table_id: str, hall: ReadyHall, player: Player) -> Snapshot:
    game_log = await hall.game_log(table_id)
    if game_log.rules is not hall.rules_of(game):
        raise ServerReason.OTHER_GAME.error()
    await game_log.catch_up()
    return snapshot_of(game_log, player)


@router.get("/games/{game}/career")
async def career(game: str, hall: ReadyHall, player: Player) -> Any:
    if hall.rules_of(game).name not in CAREERS:
        raise ServerReason.NO_CAREER.error()
    return await run_in_database(hall.log.query, CAREERS[game], player)


@router.post("/tables/{table_id}/orders")
async def run_command(table_id: str, order: Order, request: Request) -> Response:
    """Gives a `Receipt`. Every shot comes this way, so it does without FastAPI's dependencies."""
    hall, player = await ready_hall(request), await player_in(request)
    game_log = await hall.game_log(table_id)
    game_log.address = address_in(request.scope)
    command = game_log.rules.commands.validate_python(order.command)
    with hall.metrics.commands.time():
        updates = await game_log.command(command, player, order.number)
    return Response(
        f'{{"updates":[{",".join(each.text for each in updates)}]}}', media_type="application/json"
    )


def snapshot_of(game_log: GameLog, player: str) -> Snapshot:
    layout, view = layout_of(game_log.rules.table), game_log.rules.view(game_log.state)
    return Snapshot(table=game_log.id, number=game_log.number, layout=layout, view=view, you=player)
