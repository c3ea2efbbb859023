"""Reading tracked shots from CSV, as a tracker writes it or a spreadsheet saves it.

A row is one ball at one time (`t`, `ball`, `x`, `y`), or every ball (`t`, `white_x`, `white_y` and so on).
"""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import chain, groupby
from math import isfinite
from typing import Any, NamedTuple

from cuehall.disciplines.registry import DISCIPLINES
from cuehall.files.documents import NOT_UTF8, UNDECODED, Document, Unreadable
from cuehall.shots.shot import NUMBERED

CAROM_BALLS = tuple(
    dict.fromkeys(ball for game in DISCIPLINES.values() for ball in game.balls if ball not in NUMBERED)
)
LONGEST_HEADER = 10_000
COLUMNS = "t, ball, x and y, or t, white_x, white_y and so on"

_SEPARATORS = ",;\t|"
_NOT_SEEN = {"", "nan", "na", "n/a", "null", "none", "-"}
"""What trackers and spreadsheets write for a ball that was lost in a frame."""
_ERROR_CELLS = ("#", "err:")
"""How a spreadsheet's errors begin in every language: `#N/A`, `#YOK`, `#¡DIV/0!`, `Err:502`."""
_OTHER_NAMES = {
    "shot": r"shot_?(id|name|number|num|no|nr|n|index|idx)",
    "ball": r"ball_?(id|name|colou?r)",
    "cue": r"cue_?ball",
    "frame": r"frames|frame_?(id|number|num|no|nr|n|index|idx)",
}


class Header(NamedTuple):
    separator: str
    names: list[str]
    in_frames: bool
    """Whether the user has said that time is counted in frames."""

    @property
    def prefixes(self) -> list[str]:
        """Of the columns that hold places: `white_` and so on, or nothing if a row is one ball."""
        places = dict.fromkeys(name[:-1] for name in self.names if re.fullmatch(r"(\w+_)?[xy]", name))
        known = CAROM_BALLS if any(prefix[:-1] in CAROM_BALLS for prefix in places) else NUMBERED
        balls = [prefix for prefix in places if prefix[:-1] in known]
        if "" in places and ("ball" in self.names or not balls):
            return [""]
        # Other columns are ignored, but not one that seems to be meant for a ball that has none.
        absent = [ball for ball in known if f"{ball}_" not in places]
        meant = [
            prefix
            for prefix in places
            if prefix not in balls
            and (get_close_matches(prefix[:-1], absent, cutoff=0.8) or set(prefix.split("_")) & set(absent))
        ]
        return balls + meant if balls else [*places]


def header_in(line: str, *, in_frames: bool = False) -> Header | None:
    """The line as a header: one that names the time and a place. `in_frames`, `frame` is the time."""
    if len(line) > LONGEST_HEADER or "x" not in line.casefold():
        return None
    for separator in _SEPARATORS:
        names = [plain_name(cell) for cell in next(csv.reader([line], delimiter=separator))]
        for name, pattern in _OTHER_NAMES.items():
            if name not in names:
                names = [name if re.fullmatch(pattern, each) else each for each in names]
        if {"t", "frame"} & set(names) and any(name == "x" or name.endswith("_x") for name in names):
            if in_frames and "frame" in names:
                names = [re.sub(r"(^|_)frame$", r"\1t", re.sub(r"^(.*_)?t$", "", name)) for name in names]
            return Header(separator, names, in_frames)
    return None


def plain_name(cell: str) -> str:
    """`White X (m)` is `white_x`. The unit is not read: a track in another one is refused by its scale."""
    words = re.findall(r"[^\W_]+", re.split(r"[(\[]", cell.casefold())[0])
    return "t" if words == ["time"] else "_".join(words)


def tracks_in(header: Header, header_line: int, lines: Iterable[str]) -> Iterator[Document | Unreadable]:
    """A track's document for each shot in the lines under the header. A bad row loses only its own shot."""
    shots: dict[str, Document | Unreadable] = {}
    rows_of: Counter[str] = Counter()
    shot, faulty = "", False
    for row in _rows(header, header_line, lines):
        if isinstance(row, Unreadable):
            faulty = True
            yield row
            continue
        # A spreadsheet may name a shot in its first row only.
        shot = row.cells["shot"] or shot if "shot" in row.cells else ""
        rows_of[shot] += 1
        if isinstance(
            track := shots.setdefault(shot, Document(row.line, {"id": shot or None, "balls": {}})), Document
        ):
            try:
                _add_samples(track.fields, row)
            except ValueError as error:
                shots[shot] = Unreadable(row.line, str(error))
    if not shots and not faulty:
        yield Unreadable(header_line, "there are no rows under this header")
    for shot, track in shots.items():
        if shot and rows_of[shot] == 1 and isinstance(track, Document):
            yield Unreadable(track.line, f"shot {shot[:40]!r} has only this row; is its name mistyped?")
        else:
            yield track


class _Row(NamedTuple):
    line: int
    cells: dict[str, str]
    prefixes: list[str]
    fault: str | None


def _rows(header: Header, header_line: int, lines: Iterable[str]) -> Iterator[_Row | Unreadable]:
    """Each row under the nearest header above it, since joined files have several."""
    current = header_line, header

    def header_over(numbered: tuple[int, str]) -> tuple[int, Header]:
        nonlocal current
        if found := header_in(numbered[1], in_frames=header.in_frames):
            current = numbered[0], found
        return current

    for (start, over), section in groupby(enumerate(chain([""], lines), header_line), header_over):
        if fault := _header_fault(over):
            yield Unreadable(start, fault)
            continue
        names, prefixes = over.names, over.prefixes
        body = (line for number, line in section if number > start)
        rows = csv.reader(body, delimiter=over.separator, skipinitialspace=True)
        try:
            for read in rows:
                cells = dict(zip(names, [*map(str.strip, read), *[""] * len(names)], strict=False))
                # Some trackers put a row of units under the header.
                is_units = plain_name(cells["t"].strip("()[]")) in ("s", "sec", "seconds")
                if is_units or _NOT_SEEN.issuperset(cells.values()):
                    continue
                counts = f"this row has {len(read)} cells, but the header has {len(names)}"
                fault = f"{counts}; with decimal commas, put semicolons between the cells"
                yield _Row(
                    start + rows.line_num,
                    cells,
                    prefixes,
                    fault if "".join(read[len(names) :]).strip() else None,
                )
        except csv.Error as error:
            yield Unreadable(start + rows.line_num, f"not valid CSV: {error}")


def _header_fault(header: Header) -> str | None:
    names, places = header.names, [prefix + axis for prefix in header.prefixes for axis in "xy"]
    for name in ("shot", "cue", "t", "ball", *places):
        if names.count(name) > 1:
            advice = (
                "; a row above the header may name each ball by its colour or number" if name == "x" else ""
            )
            return f"the column {name[:40]} is given twice{advice}"
    for name in places:
        if name not in names:
            return f"there is a column {name[:-1][:40]}{'y' if name[-1] == 'x' else 'x'}, but no {name[:40]}"
    if "t" not in names:
        return "the time is in frames, so give the number of frames a second as `fps`"
    if "x" in places and "ball" not in names:
        return f"no column names the ball; the columns are {COLUMNS}"
    return None


def _add_samples(track: dict[str, Any], row: _Row) -> None:
    cells = row.cells
    if row.fault:
        raise ValueError(row.fault)
    if UNDECODED in cells.get("shot", ""):
        raise ValueError(NOT_UTF8)
    if (cue := cells.get("cue", "").casefold()) and track.setdefault("cue", cue) != cue:
        raise ValueError(f"cue: is {cue[:40]!r} here, but {track['cue'][:40]!r} earlier in this shot")
    for prefix in row.prefixes:
        place = {cells[prefix + "x"].casefold(), cells[prefix + "y"].casefold()}
        if place <= _NOT_SEEN or any(cell.startswith(_ERROR_CELLS) for cell in place):
            continue
        if not (ball := prefix[:-1] or cells["ball"].casefold()):
            raise ValueError("ball: missing")
        trail = track["balls"].setdefault(ball, {"t": [], "x": [], "y": []})
        for key, column in (
            ("t", prefix + "t" if prefix + "t" in cells else "t"),
            ("x", prefix + "x"),
            ("y", prefix + "y"),
        ):
            trail[key].append(_number(cells[column], column))
        if trail["t"][-1] < trail["t"][-2:][0]:
            raise ValueError("time runs backwards here; a new shot needs its own name in the `shot` column")


def _number(cell: str, column: str) -> float:
    """A comma is a decimal one: trackers do not group thousands."""
    try:
        if isfinite(number := float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))):
            return number
    except ValueError:
        pass
    raise ValueError(f"{column[:40]}: should be a number, not {cell[:40]!r}")
