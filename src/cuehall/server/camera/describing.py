"""A filmed shot as a page shows it: what was played, and its paths over the video and on the table."""

import cv2
import numpy as np

from cuehall.aiming.notation import as_filmed, notation_of, speed_scale
from cuehall.camera.video.shots import FilmedShot
from cuehall.files.links import pinned, playable
from cuehall.physics.structs import Floats
from cuehall.server.protocol.camera import CameraMove, Filmed, Marked, Unsure
from cuehall.shots.playback import Playback, Segment, playback_of
from cuehall.shots.result import Result
from cuehall.shots.shot import Shot
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import Physics
from cuehall.tables.diamonds import in_diamonds
from cuehall.tables.layout import layout_of
from cuehall.tracking.analysis import Figure, Played, analyse
from cuehall.tracking.track import Track

STEP = 0.04
"""Seconds between two points of a path."""
MOVED = 0.0004
"""Of the picture. A smaller move of the camera is not sent."""


def described(filmed: FilmedShot, physics: Physics | None, still: str | None) -> Filmed:
    found = analyse(filmed.track, physics=physics)
    shot, played = found.shot, found.played
    result = simulate(shot) if played else None
    rows = _fitted_rows(result) if result else _tracked_rows(filmed.track, found.start)
    is_whole = played and all(
        (played.side, played.follow, played.lengths, played.thickness or not played.first)
    )
    return Filmed(
        start=filmed.start,
        struck=found.start * filmed.slowed,
        end=filmed.end,
        slowed=filmed.slowed,
        doubts=Unsure.all_of(filmed.doubts),
        scores=found.scores,
        rmse=found.rmse,
        played=played and _in_own_lengths(played, shot),
        notation=as_filmed(notation_of(result)) if result and is_whole else None,
        shot=playable(pinned(shot), shot.physics, []).shot,
        diamonds={ball: in_diamonds(shot.geometry, place) for ball, place in shot.balls.items()},
        layout=layout_of(shot.table, shot.size),
        playback=playback_of(result) if result else _as_playback(rows, shot.geometry.radius),
        marks=Marked.of(filmed.marks),
        still=still,
        paths={
            ball: np.column_stack([each[:, 0], _seen(filmed, filmed.start, each[:, 1:])]).round(4).tolist()
            for ball, each in rows.items()
        },
        moves=_moves(filmed),
    )


def _in_own_lengths(played: Played, shot: Shot) -> Played:
    """The diagnosis and Practice count table lengths under the shot's fitted constants, so this does too."""
    if not (played.speed and played.lengths):
        return played
    lengths = {name: round(float(np.interp(speed, *speed_scale(shot))), 3) for name, speed in played.speed}
    return played.model_copy(update={"lengths": Figure(**lengths)})


def _fitted_rows(result: Result) -> dict[str, Floats]:
    """Rows of time, x and y for each ball, with one at each of its turns."""
    rows = {}
    for ball, segments in result.segments.items():
        times = np.union1d(segments[:, 0], np.arange(0, segments[-1, 0], STEP))
        rows[ball] = np.column_stack([times, result.positions(times)[ball]])
    return rows


def _tracked_rows(track: Track, start: float) -> dict[str, Floats]:
    rows = {}
    for ball, trail in track.balls.items():
        seen = trail.steady() - [start, 0, 0]
        later = seen[seen[:, 0] > 0] if trail.moves() else seen[:0]
        rows[ball] = np.vstack([[0, *track.position[ball]], later])
    return rows


def _as_playback(rows: dict[str, Floats], radius: float) -> Playback:
    """Each ball rolls straight from one sample to the next."""
    paths, still = {}, Segment._make([0.0] * len(Segment._fields))
    for ball, seen in rows.items():
        steps = np.diff(seen, axis=0)
        moving = np.column_stack([seen, np.vstack([steps[:, 1:] / steps[:, :1], [0, 0]])]).round(4)
        paths[ball] = [
            still._replace(t=t, x=x, y=y, vx=vx, vy=vy, wx=round(-vy / radius, 1), wy=round(vx / radius, 1))
            for t, x, y, vx, vy in moving.tolist()
        ]
    return Playback(duration=max(path[-1].t for path in paths.values()), paths=paths, impacts=[])


def _seen(filmed: FilmedShot, time: float, places: Floats) -> Floats:
    return np.asarray(filmed.overlay.pixels(time, places) / filmed.marks.picture)


def _moves(filmed: FilmedShot) -> list[CameraMove]:
    table = filmed.track.geometry
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * [table.length, table.width]
    first = last = _seen(filmed, filmed.start, corners)
    moves = []
    for time in filmed.overlay.times.tolist():
        now = _seen(filmed, time, corners)
        if np.abs(now - last).max() > MOVED:
            last, warp = now, cv2.getPerspectiveTransform(first.astype(np.float32), now.astype(np.float32))
            moves.append(CameraMove(time=round(time, 4), warp=np.round(warp, 5).tolist()))
    return moves
