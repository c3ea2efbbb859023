"""What a player types or a page chooses, and the limits on it."""

import re
import unicodedata
from functools import partial
from typing import Annotated

from pydantic import AfterValidator, Field

from cuehall.training.reasons import TrainingReason

MOST_ENTRIES = 10_000
MOST_SETS = 200
MOST_TABLES = 20
MOST_RESULTS = 500
"""On a real table, for one position."""
MOST_TITLE = 120
MOST_NOTE = 1_000
MOST_SET_BYTES = 60_000_000
"""Of a file. It holds the largest set that can be saved, whose lines have under 6,000 bytes each."""


def tidy(text: str) -> str:
    """PostgreSQL takes no NUL or lone surrogate, and a Mac's file names come decomposed."""
    return unicodedata.normalize("NFC", re.sub(r"[\x00-\x09\x0b-\x1f\x7f\ud800-\udfff]", " ", text)).strip()


def _checked(text: str, most: int) -> str:
    """Composing can make a text shorter or longer, so its length is checked afterwards."""
    text = tidy(text)
    if len(text) > most:
        raise TrainingReason.TEXT_TOO_LONG.error(title=MOST_TITLE, note=MOST_NOTE)
    return text


Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,32}$")]
"""The page chooses it, so that a request that is sent twice adds one row."""
Title = Annotated[str, AfterValidator(partial(_checked, most=MOST_TITLE))]
Note = Annotated[str, AfterValidator(partial(_checked, most=MOST_NOTE))]
