"""A set as a shot file: one shot a line, whose `id` is the title."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import IO, Any

from sqlalchemy import Row

from cuehall.files.documents import UNDECODED
from cuehall.files.links import discipline_in, playable, shots_in
from cuehall.game.refusal import RefusalError
from cuehall.shots.equipment import Equipment, resized
from cuehall.tables.constants import Physics
from cuehall.training.fields import MOST_ENTRIES
from cuehall.training.notebook.entries import NewRow, Wording, check_game, new_row, shot_in


def read_set(file: IO[bytes], tables: Mapping[str, Equipment]) -> Iterator[NewRow]:
    """A shot that says nothing of its table is kept for the one that `tables` gives for its game.

    A refusal names its `shot_line`.
    """
    # One more than a notebook holds is enough for it to be refused.
    for line, fields in islice(shots_in(file), MOST_ENTRIES + 1):
        try:
            yield _row(fields, tables[discipline_in(fields).name])
        except RefusalError as error:
            raise type(error)(
                f"Line {line}: {error}", error.reason, error.params | {"shot_line": line}
            ) from None


def write_set(rows: Iterable[Row[*tuple[Any, ...]]]) -> str:
    shots = (
        shot_in(row).model_copy(update={"id": row.title or None, "note": row.note or None}) for row in rows
    )
    text = "".join(json.dumps(shot.to_dict(), ensure_ascii=False) + "\n" for shot in shots)
    # A reader takes this character for a sign of the wrong encoding, unless it is escaped.
    return text.replace(UNDECODED, "\\ufffd")


def _row(fields: dict[str, Any], equipment: Equipment) -> NewRow:
    given = playable(fields, equipment.physics, []).shot
    check_game(given.position)
    title = fields.get("id")
    wording = Wording(title="" if title is None else str(title), note=fields.get("note") or "")
    table = Equipment(size=given.size, physics=Physics(**given.physics)) if given.physics else equipment
    shot = table.shot(resized(given.position, given.size, table.size), given.stroke)
    return new_row(shot, wording)
