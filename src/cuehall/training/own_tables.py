"""The real tables that a player has described. Each query takes a connection first."""

import io

from pydantic import Field
from sqlalchemy import Connection, delete, select

from cuehall.files.constants import constants_in
from cuehall.files.links import uploaded_text
from cuehall.messages import Message
from cuehall.shots.equipment import Equipment
from cuehall.store.records import enrol, upsert
from cuehall.store.schema import chosen_tables, own_tables
from cuehall.tables.constants import Physics, physics_for
from cuehall.tables.geometry import Size
from cuehall.training.dials import ARRIVALS, ROLLING, dialled
from cuehall.training.fields import MOST_TABLES, Key, Title
from cuehall.training.reasons import TrainingReason

LENGTHS = (2.84, 2.54, 2.448, 2.30, 2.10)
"""Of the usual tables, in metres. Each is half as wide."""
TYPED_LENGTHS, SHAPES = (1.5, 3.6), (0.45, 0.55)
"""The least and the greatest length, and width as a share of it."""
BALLS = (0.05, 0.07)
"""The least and the greatest diameter, in metres."""


class Measures(Message):
    length: float
    width: float
    ball: float = Field(ge=BALLS[0], le=BALLS[1])

    @property
    def size(self) -> Size:
        (shortest, longest), (narrowest, widest) = TYPED_LENGTHS, SHAPES
        if not (shortest <= self.length <= longest and narrowest <= self.width / self.length <= widest):
            raise TrainingReason.TABLE_SIZE_IMPOSSIBLE.error()
        return Size(length=self.length, width=self.width, ball=self.ball)


class OwnTable(Measures):
    id: Key
    name: Title
    rolling: float = Field(ge=ROLLING[0], le=ROLLING[1])
    arrival: float | None = Field(ge=ARRIVALS[0], le=ARRIVALS[1])
    """None leaves the cushions as they are by default."""
    calibration: Physics | None
    """Stands in place of the dials."""

    def physics(self) -> Physics:
        size = self.size
        return self.calibration or dialled(size, self.rolling, self.arrival)


class OwnTables(Message):
    tables: list[OwnTable]
    chosen: str | None
    """For the game that was asked about. None is the hall's."""
    equipment: Equipment | None
    choices: dict[str, str]
    """The chosen table of each game that has one."""


def chosen_equipment(connection: Connection, player: str, game: str) -> Equipment | None:
    """None while the player plays that game on the hall's table."""
    query = select(own_tables).join(chosen_tables).where(own_tables.c.player == player)
    row = connection.execute(query.where(chosen_tables.c.discipline == game)).first()
    if row is None:
        return None
    size = Size(length=row.length, width=row.width, ball=row.ball)
    return Equipment(size=size, physics=Physics.model_validate_json(row.physics))


def tables_of(connection: Connection, player: str, game: str) -> OwnTables:
    rows = connection.execute(
        select(own_tables).filter_by(player=player).order_by(own_tables.c.added_at)
    ).all()
    choices = {
        row.discipline: row.own_table
        for row in connection.execute(select(chosen_tables).filter_by(player=player))
    }
    stored = OwnTable.model_fields.keys() - {"calibration"}
    return OwnTables(
        tables=[
            # Not validated, so that whatever is stored can be read.
            OwnTable.model_construct(
                **{name: getattr(row, name) for name in stored},
                calibration=Physics.model_validate_json(row.physics) if row.calibrated else None,
            )
            for row in rows
        ],
        chosen=choices.get(game),
        equipment=chosen_equipment(connection, player, game),
        choices=choices,
    )


def save_table(
    connection: Connection, player: str, game: str, table: OwnTable, physics: Physics, now: float
) -> OwnTables:
    """Adds or changes it, and chooses it for that game."""
    others = connection.scalars(
        select(own_tables.c.id).filter_by(player=player).where(own_tables.c.id != table.id)
    )
    if len(others.all()) >= MOST_TABLES:
        raise TrainingReason.TOO_MANY_OWN_TABLES.error(most=MOST_TABLES)
    enrol(connection, player, now)
    row = table.model_dump(exclude={"calibration"})
    row |= {"calibrated": table.calibration is not None, "physics": physics.model_dump_json()}
    statement = upsert(connection, own_tables).on_conflict_do_update(
        index_elements=["player", "id"], set_=row
    )
    connection.execute(statement, row | {"player": player, "added_at": now})
    return choose_table(connection, player, game, table.id)


def choose_table(connection: Connection, player: str, game: str, table_id: str | None) -> OwnTables:
    if table_id and not connection.scalar(select(own_tables.c.id).filter_by(player=player, id=table_id)):
        raise TrainingReason.NO_SUCH_OWN_TABLE.error()
    key, choice = {"player": player, "discipline": game}, {"own_table": table_id}
    if table_id:
        statement = upsert(connection, chosen_tables).on_conflict_do_update(
            index_elements=[*key], set_=choice
        )
        connection.execute(statement, key | choice)
    else:
        connection.execute(delete(chosen_tables).filter_by(**key))
    connection.commit()
    return tables_of(connection, player, game)


def delete_table(connection: Connection, player: str, game: str, table_id: str) -> OwnTables:
    connection.execute(delete(own_tables).filter_by(player=player, id=table_id))
    connection.commit()
    return tables_of(connection, player, game)


def read_calibration(content: bytes) -> Physics:
    """A file of constants, as `cuehall calibrate` writes it and `--physics` reads it."""
    try:
        if constants := constants_in(io.StringIO(uploaded_text(content))):
            return physics_for("carom", constants)
        raise ValueError("it contains no constants")
    except ValueError as error:
        raise TrainingReason.NOT_A_CALIBRATION.error(cause=str(error)) from None
