"""The cue ball's path as a track shows it, read from the samples alone, with no simulation."""

import numpy as np

from cuehall.tables.geometry import CAROM
from cuehall.tracking.trail import MOVED

RADIUS = CAROM.ball_radius
RAILS = {
    "left": (0, 1, RADIUS),
    "right": (0, -1, CAROM.length - RADIUS),
    "bottom": (1, 1, RADIUS),
    "top": (1, -1, CAROM.width - RADIUS),
}
"""The axis, which way along it the table lies, and where a ball's centre touches."""
GRAZE = 0.004
"""m. A gap that the camera cannot tell from a touch."""


def seen_path(track):
    """Cushions and balls up to the second ball. A ball is named only the first time that it is hit."""
    ways = {name: _way(trail) for name, trail in track.balls.items()}
    cue = ways.pop(track.cue)
    contacts = []
    for name, (axis, inward, line) in RAILS.items():
        contacts += [(t, name) for t in _rebounds(cue[:, 0], inward * (cue[:, 1 + axis] - line))]
    for name, way in ways.items():
        rivals = [other for other in ways.values() if other is not way]
        contacts += [(t, name) for t in _hits(cue, way, rivals)[:1]]
    path = []
    for _, name in sorted(contacts):
        path.append(name)
        if all(ball in path for ball in ways):
            break
    return path


def _way(trail):
    """Rows of t, x, y that may be interpolated: the moment of setting off is put in, from the first speed."""
    rows = trail.steady()
    gone = np.hypot(*(rows[:, 1:] - rows[0, 1:]).T)
    if gone.max() < MOVED:
        return rows[:1]
    first = int(np.argmax(gone > GRAZE))
    if first + 1 < len(rows):
        step = rows[first + 1] - rows[first]
        off = rows[first, 0] - gone[first] * step[0] / max(np.hypot(*step[1:]), 1e-6)
    else:
        off = rows[first, 0] - 0.5
    return np.vstack([[max(off, rows[first - 1, 0]), *rows[0, 1:]], rows[first:]])


def _rebounds(t, gap):
    """The times at which a gap turns from closing to opening, near enough to have closed between frames."""
    times = []
    for i in range(1, len(t) - 1):
        if gap[i - 1] > gap[i] <= gap[i + 1] and gap[i + 1 : i + 4].max() > gap[i] + 0.001:
            near = slice(max(i - 2, 0), i + 2)
            pace = max(-(np.diff(gap[near]) / np.diff(t[near])).min(), 1e-6)
            if gap[i] < GRAZE + 0.6 * pace * max(t[i + 1] - t[i], t[i] - t[i - 1]):
                before = gap[i - 1] / pace < t[i] - t[i - 1]
                times.append(t[i - 1] + gap[i - 1] / pace if before else t[i] + gap[i] / pace)
    return times


def _hits(cue, way, rivals):
    if len(way) == 1:
        return []
    off = way[0, 0]
    around = off + np.linspace(-0.1, 0.1, 41)
    if all(_gap(cue, way[:1], around).min() < _gap(rival, way[:1], around).min() for rival in rivals):
        return [around[np.argmax(_gap(cue, way[:1], around) <= max(_gap(cue, way[:1], around).min(), 0))]]
    later = cue[cue[:, 0] > off, 0]  # Another ball set it going, so the cue ball must catch it on the move.
    return _rebounds(later, _gap(cue, way, later))


def _gap(one, other, times):
    x, y = (
        np.interp(times, one[:, 0], one[:, k]) - np.interp(times, other[:, 0], other[:, k]) for k in (1, 2)
    )
    return np.hypot(x, y) - 2 * RADIUS
