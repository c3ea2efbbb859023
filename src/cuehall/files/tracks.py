"""Reading a file of tracked shots, in JSON or CSV."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from cuehall.files.documents import Document, Unreadable, documents_in, open_text
from cuehall.files.track_csv import COLUMNS, LONGEST_HEADER, header_in, tracks_in
from cuehall.tables.geometry import Size
from cuehall.tracking.track import Track

MOST_TITLE_LINES = 100
_JSON = re.compile(r'[\s\[]*\{\s*("|\}|$)|\s*\[\s*\]\s*$')


def read_tracks(path: str | Path, *, size: Size | Mapping[str, float] | None = None) -> list[Track]:
    """Every track in a JSON or CSV file. `size` is for those that give none, as a CSV cannot.

    A ValueError names the line of the first bad one.
    """
    tracks = []
    for found in read_track_documents(Path(path)):
        try:
            if isinstance(found, Unreadable):
                raise ValueError(found.reason)
            tracks.append(Track.from_dict({"size": size} | found.fields))
        except ValueError as error:
            raise ValueError(f"{path}, line {found.line}: {error}") from None
    return tracks


def read_track_documents(path: Path) -> Iterator[Document | Unreadable]:
    """The first line that begins an object or is a header tells the format, so a file's name is no matter."""
    with open_text(path) as text:
        passed = ""
        for number in range(1, MOST_TITLE_LINES + 2):
            line = text.readline(LONGEST_HEADER)
            passed += line
            if _JSON.match(line):
                yield from documents_in(text, passed)
                return
            if header := header_in(line):
                yield from tracks_in(header, number, text)
                return
        if passed.strip():
            yield Unreadable(1, f"neither JSON nor a CSV of tracks, which has the columns {COLUMNS}")
