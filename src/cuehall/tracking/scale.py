"""Telling a track in the wrong unit, or from another table, from one that merely has stray samples."""

from collections.abc import Mapping
from itertools import product
from math import dist

import numpy as np

from cuehall.physics.structs import Floats
from cuehall.tables.geometry import Geometry

UNITS = (("inches", 0.0254), ("centimetres", 0.01), ("millimetres", 0.001))
LONGEST_ROLL = 60.0
"""Seconds. No ball moves for so long."""
FASTEST = 20.0
"""m/s."""

Trails = Mapping[str, Floats]
"""Each ball's rows of t, x, y."""


def scale_fault(trails: Trails, table: Geometry) -> str | None:
    """What is wrong with the track's units or table, or None if nothing is."""
    return _off_the_table(trails, table) or _wrong_clock(trails) or _smaller_table(trails, table)


def _described(table: Geometry) -> str:
    return f"the {table.name} table is {table.length:g} by {table.width:g} m"


def _off_the_table(trails: Trails, table: Geometry) -> str | None:
    size = np.array([table.length, table.width])
    places = np.vstack(list(trails.values()))[:, 1:]
    beyond = table.frame_width if table.pockets else 0
    outside = ((places < -beyond) | (places > size + beyond)).any(axis=1)
    if outside.sum() <= max(3, 0.02 * len(places)) and not outside.all():
        return None
    low, high = places.min(axis=0), places.max(axis=0)
    seen = f"x runs from {low[0]:.4g} to {high[0]:.4g} and y from {low[1]:.4g} to {high[1]:.4g}"
    if (high > 10 * size).any():
        fitting = [name for name, metres in UNITS if (high * metres <= size).all()]
        # Numbers that fit the table in some unit may as well be a picture's, which only the user knows.
        cause = f"the unit must be metres, but this looks like {' or '.join([*fitting[:1], 'pixels'])}"
        cause += "; for pixels, give the table's `corners` in the picture"
    elif (low < -0.05).any():
        cause = "the origin must be a corner of the playing surface"
    elif (high[::-1] <= size).all() and high[1] > 1.2 * table.width:
        cause = (
            "x must run along the long side; check whether x and y are swapped, or the table has another size"
        )
    else:
        cause = "check that the unit is metres, and give `size` if the table has another size"
    return f"{seen}, but {_described(table)}: {cause}"


def _wrong_clock(trails: Trails) -> str | None:
    for name, rows in trails.items():
        steps, seconds = np.hypot(*np.diff(rows[:, 1:], axis=0).T), np.diff(rows[:, 0])
        # The interval in which a ball set off may be of any length.
        gone = np.hypot(*(rows[:, 1:] - rows[0, 1:]).T)[:-1] > 0.02
        going = np.hypot(*(rows[:, 1:] - rows[-1, 1:]).T)[1:] > 0.02
        if (moving := gone & going).sum() < 3:
            continue
        if (lasted := seconds[moving].sum()) > LONGEST_ROLL:
            return (
                f"{name} moves for {lasted:,.0f} s: the unit of t must be seconds, not milliseconds or "
                "frames; for frames, give `fps`"
            )
        if (speed := steps[moving].sum() / lasted) > FASTEST:
            return f"{name} moves at {speed:,.0f} m/s: the unit of t must be seconds"
    return None


def _smaller_table(trails: Trails, table: Geometry) -> str | None:
    """A ball that turns sharply back, at the far edge of all play and with nothing there to turn it."""
    if table.pockets:  # Among so many balls, one that turned it may not have been seen.
        return None
    furthest = np.vstack(list(trails.values()))[:, 1:].max(axis=0)
    spaced = {name: _spaced(rows) for name, rows in trails.items()}
    for axis, (name, rows) in product((0, 1), spaced.items()):
        along = rows[:, 1 + axis]
        peaks = (along[4:-3] > along[3:-4]) & (along[4:-3] >= along[5:-2])
        for turn in 4 + np.flatnonzero(peaks):
            around = rows[turn - 3 : turn + 4]
            at_edge = along[turn] > furthest[axis] - 0.04
            if (
                at_edge
                and _rebounds_early(around, axis, table)
                and not _beside_a_ball(trails, name, rows[turn], table)
            ):
                return (
                    f"{name} rebounds where there is no cushion, at {'xy'[axis]} = {along[turn]:.3f}, "
                    f"but {_described(table)}: "
                    "check that the unit is metres, and give `size` if the table has another size"
                )
    return None


def _spaced(rows: Floats) -> Floats:
    """Only samples that are far enough apart for the speed between them to be more than noise."""
    kept = [rows[0].tolist()]
    for row in rows.tolist():
        if dist(row[1:], kept[-1][1:]) > 0.02:
            kept.append(row)
    return np.array(kept)


def _rebounds_early(rows: Floats, axis: int, table: Geometry) -> bool:
    """Whether seven samples show a kink at the middle one that no cushion of the real table explains."""
    t, along, across = rows[:, 0], rows[:, 1 + axis], rows[:, 2 - axis]
    speeds, moments = np.diff(along) / np.diff(t), 0.5 * (t[1:] + t[:-1])
    if min(speeds[0], speeds[1], -speeds[4], -speeds[5]) < 0.1:
        return False
    # Spin can turn a ball back too, but evenly; so can english on a side cushion.
    braking = abs(speeds[0] - speeds[1]) / (moments[1] - moments[0])
    kinked = (speeds[1] - speeds[4]) / (moments[4] - moments[1]) > min(3 * braking + 0.5, 6)
    size = table.length, table.width
    clear = np.minimum(across, size[1 - axis] - across).min() > 4 * table.radius
    unseen = 0.6 * speeds[:2].max() * (t[4] - t[2])  # A hole may hide the way to the cushion and back.
    return bool(kinked and clear and along[3] + unseen < size[axis] - table.radius - 0.03)


def _beside_a_ball(trails: Trails, name: str, sample: Floats, table: Geometry) -> bool:
    for other, rows in trails.items():
        after = int(rows[:, 0].searchsorted(sample[0]))
        nearby = rows[max(after - 2, 0) : after + 2, 1:]
        if other != name and (np.hypot(*(nearby - sample[1:]).T) < 4 * table.radius).any():
            return True
    return False
