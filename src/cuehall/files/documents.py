"""Reading the JSON objects of a shot, track or physics file, each with its line.

A file may hold one object, several in a row (JSON Lines among them) or an array of them. The `json` module
parses each one. This reader only feeds it a line at a time, so that a file may be any length and a pipe is
answered as it is fed. A streaming parser would need as much code around it for lines and for reading on after
an error; besides, ijson cannot read NaN, and json-stream accepts a missing comma.
"""

import io
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TextIO, cast

MAX_OBJECT = 4_000_000
"""The most characters in one object: a hundred times a tracked shot."""
UNDECODED = "\N{REPLACEMENT CHARACTER}"
NOT_UTF8 = "some characters are not UTF-8; save the file as UTF-8"

_PIECE = 4096
"""Characters. An unfinished object is parsed again after each line, or past this length as it doubles."""
# Files that were joined end to end keep their byte-order marks.
_NEXT = re.compile(r"[^\s,\ufeff]")
_NEXT_AFTER_ERROR = re.compile(r"(?:[\n\ufeff][ \t,\[]*+|\}\s*+,\s*+)\{")


class Document(NamedTuple):
    line: int
    fields: dict[str, Any]


class Unreadable(NamedTuple):
    line: int
    reason: str


def text_of(stream: io.BufferedReader) -> TextIO:
    """Decoded as `json.loads` decodes bytes: UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    return io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), errors="replace")


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """`-` is standard input."""
    with text_of(cast(io.BufferedReader, sys.stdin.buffer) if str(path) == "-" else path.open("rb")) as text:
        yield text


def read_documents(path: Path) -> Iterator[Document | Unreadable]:
    with open_text(path) as text:
        yield from documents_in(text)


def documents_in(text: TextIO, held: str = "") -> Iterator[Document | Unreadable]:
    """Every object in the text, after the part that is already `held`.

    A broken one is reported in its place, and reading goes on at the next `{` that begins a line or follows
    `},`. So text that is not JSON at all is reported once.
    """
    buffer, open_array = _Buffer(text, held), None
    while found := buffer.skip_to(_NEXT):
        line = buffer.line
        if found in "[]":
            open_array = line if found == "[" else None
            buffer.move_to(buffer.at + 1)
            continue
        try:
            yield Document(line, _next_object(buffer))
        except UnicodeError:
            yield Unreadable(line, NOT_UTF8)
        except ValueError as error:
            yield Unreadable(line, str(error))
            buffer.skip_to(_NEXT_AFTER_ERROR)
            open_array = None
    if open_array:
        yield Unreadable(open_array, "this array is never closed; the file may be incomplete")


class _Buffer:
    """Text that has been read, and the place `at` in it, with that place's line and column in the file."""

    def __init__(self, source: TextIO, text: str) -> None:
        self._source, self.text, self.at, self.line, self.column = source, text, 0, 1, 1

    def read_more(self) -> bool:
        left = self.text[self.at :]
        more = self._source.read(len(left)) if len(left) > _PIECE else self._source.readline(_PIECE)
        self.text, self.at = left + more, 0
        return bool(more)

    def place_of(self, index: int) -> tuple[int, int]:
        if lines := self.text.count("\n", self.at, index):
            return self.line + lines, index - self.text.rindex("\n", 0, index)
        return self.line, self.column + index - self.at

    def move_to(self, index: int) -> None:
        self.line, self.column = self.place_of(index)
        self.at = index

    def skip_to(self, pattern: re.Pattern[str]) -> str:
        """Moves to the last character of the next match, and returns it; at the file's end, nothing."""
        while not (found := pattern.search(self.text, self.at)):
            self.move_to(max(self.at, len(self.text) - 64))  # A match may straddle two reads.
            if not self.read_more():
                self.move_to(len(self.text))
                return ""
        self.move_to(found.end() - 1)
        return found[0][-1]


def _next_object(buffer: _Buffer) -> dict[str, Any]:
    if buffer.text[buffer.at] != "{":
        stray = buffer.text[buffer.at : buffer.at + 24].partition("\n")[0]
        found = "bytes that are not text" if UNDECODED in stray or "\0" in stray else repr(stray)
        raise ValueError(f"expected a JSON object, found {found}")
    while True:
        try:
            fields, end = _DECODER.raw_decode(buffer.text, buffer.at)
        except RecursionError:
            raise ValueError("the object is nested too deeply") from None
        except json.JSONDecodeError as error:
            # An error that only comes of text not yet read is in an open string, or in the very last token.
            if not error.msg.startswith("Unterminated string") and re.search(
                r"[\n}]", error.doc[error.pos :]
            ):
                raise ValueError(_explain(error, buffer)) from None
            fields, end = None, len(buffer.text)
        if end - buffer.at > MAX_OBJECT:
            raise ValueError(f"the object is longer than the limit of {MAX_OBJECT:,} characters")
        if fields is not None:
            source = buffer.text[buffer.at : end]
            buffer.move_to(end)
            if UNDECODED in source:
                raise UnicodeError
            return cast(dict[str, Any], fields)
        if not buffer.read_more():
            raise ValueError("not valid JSON: the file ends inside this object")


def _explain(error: json.JSONDecodeError, buffer: _Buffer) -> str:
    """Names the two commonest typos, for which `json` only says what it expected."""
    before, wrong = error.doc[buffer.at : error.pos], error.doc[error.pos]
    cause = error.msg.removesuffix(" at")
    if wrong in "]}" and before.rstrip().endswith(","):
        before, cause = before.rstrip()[:-1], f"a trailing comma before {wrong}"
    elif wrong.isdigit() and re.search(r"\d,0?$", before[-3:]):
        cause = "a number needs a decimal point, not a comma"
    line, column = buffer.place_of(buffer.at + len(before))
    return f"not valid JSON at {f'line {line}, ' if line != buffer.line else ''}column {column}: {cause}"


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key[:40]!r} is given twice")
    return fields


def _integer(digits: str) -> float:
    # Python refuses very long integers; as floats they are refused later, under their field's name.
    return int(digits) if len(digits) < 300 else float(digits)


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_int=_integer)
