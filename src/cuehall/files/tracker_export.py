"""Exports of the Tracker video tool, which names each ball in a row above the header `t,x,y,x,y`."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from cuehall.files.track_csv import CAROM_BALLS, header_in, plain_name
from cuehall.shots.shot import NUMBERED

_PER_BALL = ("t", "frame", "x", "y")


def with_ball_names(above: str, line: str) -> str | None:
    """The header with its columns named `white_x` and so on, if the line above it names the balls."""
    header = header_in(line)
    if header is None or "ball" in header.names or "x" not in header.names:
        return None
    cells = above.split(header.separator, len(header.names))
    balls = [_ball(cell) for cell in cells if plain_name(cell)]
    known = [ball for ball in balls if ball in (*CAROM_BALLS, *NUMBERED) or ball.startswith("mass")]
    # Other words may be a title or a note. Beside a ball they may also name something else that was tracked.
    balls = balls if known and len(balls) == header.names.count("x") else known
    if len(balls) != header.names.count("x"):
        return None
    names = []
    for index, name in enumerate(header.names):
        earlier = header.names[:index].count(name)
        is_own = name in _PER_BALL and earlier < len(balls) and (earlier or name in "xy")
        names.append(f"{balls[earlier]}_{name}" if is_own else name)
    return header.separator.join(names) + "\n"


def with_plain_headers(lines: Iterable[str]) -> Iterator[str]:
    """For exports that were joined end to end. A row of names is emptied, so lines keep their numbers."""
    named = None
    for line, following in pairwise(chain(lines, [""])):
        own, named = named, with_ball_names(line, following)
        yield "\n" if named or line.startswith("#multi") else own or line


def _ball(cell: str) -> str:
    """`White ball` is `white`, and `Red 2` is `red2`."""
    return re.sub(r"^ball_|_ball$|(?<=[a-z])_(?=\d$)", "", plain_name(cell))
