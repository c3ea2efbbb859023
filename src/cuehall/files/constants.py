"""Reading a file of a table's constants, as `cuehall calibrate` writes it."""

from itertools import islice
from typing import Any, TextIO

from cuehall.files.documents import Document, Unreadable, documents_in
from cuehall.tables.constants import physics_for


def constants_in(text: TextIO) -> dict[str, Any]:
    """The constants that the file names. A ValueError gives the line of what is wrong."""
    match list(islice(documents_in(text), 2)):
        case [Unreadable(line, reason), *_]:
            raise ValueError(f"line {line}: {reason}")
        case [Document(line, fields)]:
            try:
                physics_for("carom", fields)
            except ValueError as error:
                raise ValueError(f"line {line}: {error}") from None
            return fields
    raise ValueError("line 1: the file must contain one JSON object of constants, and nothing else")
