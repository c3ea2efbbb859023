"""Reading a file of tracked shots, in JSON or CSV."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import repeat
from pathlib import Path

from cuehall.files.documents import Document, Unreadable, documents_in, open_text
from cuehall.files.track_csv import COLUMNS, LONGEST_HEADER, header_in, tracks_in
from cuehall.files.tracker_export import with_ball_names, with_plain_headers
from cuehall.messages import Point
from cuehall.tables.geometry import Size
from cuehall.tracking.filming import Filming
from cuehall.tracking.track import Track

MOST_TITLE_LINES = 100
_JSON = re.compile(r'[\s\[]*\{\s*("|\}|$)|\s*\[\s*\]\s*$')


def read_tracks(
    path: str | Path,
    *,
    game: str | None = None,
    size: Size | Mapping[str, float] | None = None,
    corners: Sequence[Point] | None = None,
    fps: float | None = None,
) -> list[Track]:
    """Every track in a JSON or CSV file. `game` and `size` are for those that give none, as a CSV cannot.

    With the table's four `corners` places are in pixels, and with `fps` times are frame numbers.
    A ValueError names the line of the first bad track.
    """
    tracks = []
    for found in read_track_documents(Path(path), Filming(game, size, corners, fps)):
        try:
            if isinstance(found, Unreadable):
                raise ValueError(found.reason)
            tracks.append(Track.from_dict(found.fields))
        except ValueError as error:
            raise ValueError(f"{path}, line {found.line}: {error}") from None
    return tracks


def read_track_documents(path: Path, filming: Filming | None = None) -> Iterator[Document | Unreadable]:
    """In seconds and metres."""
    filming = filming or Filming()
    for found, y_is_up in _as_written(path, in_frames=filming.fps is not None):
        try:
            if isinstance(found, Document):
                found = found._replace(fields=filming.converted(found.fields, y_is_up=y_is_up))
        except ValueError as error:
            found = Unreadable(found.line, str(error))
        yield found


def _as_written(path: Path, *, in_frames: bool) -> Iterator[tuple[Document | Unreadable, bool]]:
    """Each with whether it comes from Tracker, whose y runs up the picture.

    The first line that begins an object or is a header tells the format, so a file's name is no matter.
    """
    with open_text(path) as text:
        passed = line = ""
        for number in range(1, MOST_TITLE_LINES + 2):
            above, line = line, text.readline(LONGEST_HEADER)
            passed += line
            if _JSON.match(line):
                yield from zip(documents_in(text, passed), repeat(False))
                return
            named = with_ball_names(above, line)
            if header := header_in(named or line, in_frames=in_frames):
                yield from zip(tracks_in(header, number, with_plain_headers(text)), repeat(bool(named)))
                return
        if passed.strip():
            yield (
                Unreadable(
                    1, f"the file is neither JSON nor a CSV of tracks; a CSV needs the columns {COLUMNS}"
                ),
                False,
            )
