"""What a player may be called."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, StringConstraints

MOST_LETTERS = 24

# Controls and line breaks, and the marks that would turn the text around a name backwards.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# Letters and symbols drawn as nothing: the Hangul fillers, the empty Braille cell, a null notehead.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"


def _composed(name: object) -> object:
    """Some keyboards send a Vietnamese letter as three characters, and a Korean syllable too."""
    return unicodedata.normalize("NFC", name) if isinstance(name, str) else name


def _plain(name: str) -> str:
    if _NOT_TEXT.search(name):
        raise ValueError("must be plain text on one line")
    kinds = {unicodedata.category(letter) for letter in name if letter not in _BLANKS}
    if all(kind[0] in "MZ" or kind == "Cf" for kind in kinds):
        raise ValueError("must contain at least one visible character")
    return name


Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MOST_LETTERS),
    AfterValidator(_plain),
    BeforeValidator(_composed),
]
