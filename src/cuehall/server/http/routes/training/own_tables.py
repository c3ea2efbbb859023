"""My table, and a photograph of one."""

import time

from fastapi import APIRouter

from cuehall.disciplines.position import DEFAULT_GAME
from cuehall.disciplines.registry import DISCIPLINES, CaromGame
from cuehall.match.practice import check_names
from cuehall.match.reasons import MatchReason
from cuehall.server.http.services import CurrentCaller
from cuehall.server.protocol.training import (
    Chosen,
    Doubt,
    Photo,
    Placed,
    TimedRoll,
    Trial,
    Upload,
    WantedTrial,
)
from cuehall.shots.equipment import Equipment, plain_size
from cuehall.tables.constants import Physics
from cuehall.tables.geometry import geometry_of
from cuehall.training import dials, own_tables
from cuehall.training.fields import Key
from cuehall.training.own_tables import OwnTable, OwnTables

router = APIRouter(prefix="/api", include_in_schema=False)


@router.get("/own-tables")
async def list_tables(caller: CurrentCaller, game: CaromGame = DEFAULT_GAME) -> OwnTables:
    return await caller.query(own_tables.tables_of, game)


@router.post("/own-tables")
async def save_table(table: OwnTable, caller: CurrentCaller, game: CaromGame = DEFAULT_GAME) -> OwnTables:
    physics = await caller.search(lambda _: table.physics())
    return await caller.query(own_tables.save_table, game, table, physics, time.time())


@router.get("/own-tables/chosen")
async def read_chosen(caller: CurrentCaller, game: CaromGame = DEFAULT_GAME) -> Equipment | None:
    return await caller.query(own_tables.chosen_equipment, game)


@router.post("/own-tables/chosen")
async def choose_table(chosen: Chosen, caller: CurrentCaller, game: CaromGame = DEFAULT_GAME) -> OwnTables:
    return await caller.query(own_tables.choose_table, game, chosen.id)


@router.post("/own-tables/{table_id}/delete")
async def delete_table(table_id: Key, caller: CurrentCaller, game: CaromGame = DEFAULT_GAME) -> OwnTables:
    return await caller.query(own_tables.delete_table, game, table_id)


@router.post("/own-tables/trial")
async def play_test_shots(wanted: WantedTrial, caller: CurrentCaller) -> Trial:
    def play() -> Trial:
        size, physics = wanted.table.size, wanted.table.physics()
        return Trial(
            arrival=dials.arrival_on(size, physics),
            lengths=dials.standard_lengths(size, physics),
            seconds=dials.roll_seconds(size, physics, wanted.diamonds),
        )

    return await caller.search(lambda _: play())


@router.post("/own-tables/rolling")
async def dial_from_roll(roll: TimedRoll, caller: CurrentCaller) -> float:
    return await caller.search(lambda _: dials.rolling_for(roll.size, roll.diamonds, roll.seconds))


@router.post("/own-tables/calibration")
async def read_calibration(file: Upload, caller: CurrentCaller) -> Physics:
    return await caller.search(lambda _: own_tables.read_calibration(file.content))


@router.post("/photo")
async def place_balls(photo: Photo, caller: CurrentCaller) -> Placed:
    discipline = DISCIPLINES[photo.game]
    check_names(discipline, photo.balls)
    try:
        table = geometry_of(discipline.table, plain_size(photo.size, discipline.table))
    except ValueError as error:
        raise MatchReason.BAD_CONSTANTS.error(fault=str(error)) from None

    def solve() -> Placed:
        # SciPy takes half a second to load, which a server's start should not wait for.
        from cuehall.training.photo import plainest_cushion, read_ordered, read_photo

        if photo.bend is not None:
            found = read_ordered(photo.corners, photo.balls, photo.bend, discipline, table)
            return Placed(diamonds=found, doubt=None)
        readings = read_photo(photo.corners, photo.balls, table)
        doubt = None
        if len(readings) > 1:
            places = dict(readings)
            doubt = Doubt(
                cushion=plainest_cushion(photo.corners), if_long=places[True], if_short=places[False]
            )
        return Placed(diamonds=readings[0].diamonds, doubt=doubt)

    return await caller.search(lambda _: solve())
