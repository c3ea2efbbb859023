"""Playing many strokes at once, from one position or from a position each."""

import threading
from concurrent.futures import ThreadPoolExecutor
from math import isnan
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import ArrayLike
from pydantic import ValidationError

from cuehall.errors import EventCapError, explain
from cuehall.physics.sifting import next_doubtful_stroke, sift_positions
from cuehall.physics.state import EVENT_CAP, TableStruct, World
from cuehall.physics.strike import MAX_TIPS
from cuehall.physics.structs import Flags, Floats, boxed
from cuehall.shots.kernel_input import setup_of
from cuehall.shots.kernels import Columns, Counts, run_strokes
from cuehall.shots.shot import MAX_ELEVATION, MAX_SPEED, Shot, Stroke
from cuehall.tables.geometry import ROUNDING

CHUNK = 4096
"""Strokes to a call: few enough that threads share the work evenly and Ctrl-C is heard at once."""
STROKES_FORM = "(n, 5): aim, speed, side, follow, elevation"
HOW_TO_CLIP = "cuehall.clip_strokes(strokes) moves every row to the nearest legal stroke"
SLOWEST = 1e-6
"""m/s. What a speed of zero or less is clipped to."""


class _Pair(NamedTuple):
    scores: Flags
    """(n,): whether each stroke scores in the shot's game; all False for a shot that has no game."""
    final: Floats
    """(n, balls, 2), in the order of the shot's balls; NaN for one that is off the table."""


class Batch(_Pair):
    """What each stroke did. It unpacks as `scores, final`."""

    first: Counts
    """(n,): the index of the first ball that the cue ball met, or -1. Of two at once, the lower number."""
    cushions: Counts
    """(n,): the cue ball's, before the second ball; all of them if it never reached one."""
    foul: Flags
    """(n,): whether the referee calls a foul."""
    kiss: Flags
    """(n,): before the second ball, the object balls met, or the cue ball met the first again; carom only."""
    miss: Floats
    """(n,): metres by which the second ball was missed, after the first ball and the game's cushions.

    0 if it was then hit; inf if the shot never got that far, and off the carom table.
    """
    duration: Floats
    """(n,): seconds until no ball moves across the cloth."""
    pocketed: Flags
    """(n, balls): which balls dropped in this shot."""
    wins: Flags
    """(n,): in pool, whether the stroke wins the rack."""


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.world = boxed(World.new())


_scratch = _Scratch()


def simulate_many(
    shot: Shot, strokes: ArrayLike, threads: int = 1, *, positions: ArrayLike | None = None
) -> Batch:
    """Play each row of aim, speed, side, follow and elevation, to rest.

    Each is played from the shot's position, or from its own row of `positions`: (n, balls, 2) in the order of
    the shot's balls, with NaN for a ball that is off the table. Such a row is not the break, and has no zone.
    """
    if not isinstance(shot, Shot):
        raise TypeError(
            f"simulate_many takes one Shot, not a {type(shot).__name__}; give many positions as `positions=`"
        )
    if not isinstance(threads, int | np.integer) or threads < 1:
        raise ValueError("threads: should be a whole number, at least 1")
    rows = _as_array(strokes, "strokes", (5,), STROKES_FORM)
    count = len(rows)
    _check_strokes(rows)

    table, rule, position, cue, names = setup_of(
        shot if positions is None else shot.model_copy(update={"opening": False, "zone": None})
    )
    order = np.array([list(shot.balls).index(name) for name in names], dtype=np.int64)
    if positions is None:
        starts = position[None]
    else:
        starts = legal_positions(shot, table, positions, count).take(order, axis=1)

    batch = _empty_batch(count, len(names))
    columns = cast(Columns, (*batch, *vars(batch).values()))
    size = min(CHUNK, -(-count // int(threads))) or 1

    def play(begin: int) -> None:
        tables, world, end = boxed(table), _scratch.world, min(begin + size, count)
        endless = run_strokes(tables, world, boxed(rule), starts, cue, order, rows, columns, begin, end)
        if endless >= 0:
            raise EventCapError(f"row {endless} had not ended after {EVENT_CAP:,} events")

    if threads == 1:
        for begin in range(0, count, size):
            play(begin)
    else:
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(play, range(0, count, size)))
    return batch


def clip_strokes(strokes: ArrayLike) -> Floats:
    """A copy of the rows, with speed and elevation within their limits and each tip drawn in to the ring."""
    rows = _as_array(strokes, "strokes", (5,), STROKES_FORM).copy()
    rows[:, 1] = rows[:, 1].clip(SLOWEST, MAX_SPEED)
    rows[:, 2:4] *= MAX_TIPS / np.maximum(np.hypot(rows[:, 2:3], rows[:, 3:4]), MAX_TIPS)
    rows[:, 4] = rows[:, 4].clip(0, MAX_ELEVATION)
    return rows


def plain_positions(table: TableStruct, positions: Floats, leeway: float = 0.0) -> Flags:
    """Which positions have every ball clear of cushions, pockets and the others, or absent."""
    plain = np.empty(len(positions), np.bool_)
    sift_positions(boxed(table), positions, leeway, plain)
    return plain


def _empty_batch(count: int, balls: int) -> Batch:
    """Its attributes are set in the order of the kernel's columns."""
    batch = Batch(np.empty(count, np.bool_), np.empty((count, balls, 2)))
    batch.first, batch.cushions = np.empty(count, np.int32), np.empty(count, np.int32)
    batch.foul, batch.kiss = np.empty(count, np.bool_), np.empty(count, np.bool_)
    batch.miss, batch.duration = np.empty(count), np.empty(count)
    batch.pocketed = np.empty((count, balls), np.bool_)
    batch.wins = np.empty(count, np.bool_)
    return batch


def _as_array(given: ArrayLike, name: str, row_shape: tuple[int, ...], form: str) -> Floats:
    expected = f"{name}: should be numbers of shape {form}"
    try:
        rows = np.require(given, np.float64, ["C", "A", "W", "E"])
    except (TypeError, ValueError) as error:
        raise ValueError(expected) from error
    if rows.shape == (0,):
        return rows.reshape(0, *row_shape)
    if rows.shape[1:] != row_shape:
        raise ValueError(f"{expected}, not {rows.shape}")
    return rows


def _check_strokes(rows: Floats) -> None:
    """Sift the rows quickly, and leave the last word on the doubtful ones to `Stroke`."""
    row = -1
    while (row := next_doubtful_stroke(rows, row + 1, MAX_SPEED, MAX_TIPS, MAX_ELEVATION)) >= 0:
        try:
            Stroke.model_validate(dict(zip(Stroke.model_fields, rows[row].tolist(), strict=True)))
        except ValidationError as error:
            advice = f"; {HOW_TO_CLIP}" if np.isfinite(rows[row]).all() else ""
            raise ValueError(f"strokes, row {row}: {explain(error)}{advice}") from None


def legal_positions(shot: Shot, table: TableStruct, given: ArrayLike, count: int) -> Floats:
    """Sift the rows quickly, and ease or refuse the doubtful ones as a shot's balls would be."""
    names = list(shot.balls)
    form = f"({count}, {len(names)}, 2): for each stroke, the x and y of {', '.join(names)}"
    positions = _as_array(given, "positions", (len(names), 2), form)
    if len(positions) != count:
        raise ValueError(f"positions: should be numbers of shape {form}, not {positions.shape}")
    if (absent := np.isnan(positions[:, names.index(shot.cue_ball), 0])).any():
        raise ValueError(f"positions, row {absent.argmax()}: the shot needs {shot.cue_ball}, which is NaN")

    doubtful = np.flatnonzero(~plain_positions(table, positions, ROUNDING))
    if len(doubtful):
        positions = positions.copy()
    for row in doubtful:
        places = zip(names, positions[row].tolist(), strict=True)
        try:
            eased = shot.geometry.eased(
                {name: (x, y) for name, (x, y) in places if not (isnan(x) and isnan(y))}
            )
        except ValueError as error:
            raise ValueError(f"positions, row {row}: {error}") from None
        positions[row, [names.index(name) for name in eased]] = list(eased.values())
    return positions
