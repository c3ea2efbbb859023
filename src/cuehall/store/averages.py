"""My average, which follows a player from device to device."""

from sqlalchemy import Connection, select

from cuehall.store.records import enrol, upsert
from cuehall.store.schema import averages


def chosen_average(connection: Connection, player: str, game: str) -> float | None:
    query = select(averages.c.average).filter_by(player=player, discipline=game)
    average: float | None = connection.scalar(query)
    return average


def keep_average(connection: Connection, player: str, game: str, average: float, now: float) -> None:
    enrol(connection, player, now)
    statement = upsert(connection, averages).on_conflict_do_update(
        index_elements=["player", "discipline"], set_={"average": average}
    )
    connection.execute(statement, {"player": player, "discipline": game, "average": average})
    connection.commit()
