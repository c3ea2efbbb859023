"""A shot as a table diagram: where the balls lay, the way each went, and the stroke that did it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from math import copysign, dist, hypot

import numpy as np

from cuehall.disciplines.position import DEFAULT_GAME
from cuehall.messages import Point
from cuehall.physics.strike import MAX_TIPS, TIP
from cuehall.shots.diagram.drawable import Drawable
from cuehall.shots.diagram.shapes import Disc, Drawing, Label, Outline, Paint, Shape
from cuehall.shots.diagram.table import INK, IVORY, PALETTES, Palette, ball_shapes, colour_of, table_shapes
from cuehall.shots.diagram.text import wrapped
from cuehall.shots.shot import Shot, Stroke
from cuehall.tables.geometry import CUSHIONS
from cuehall.tables.layout import Layout, layout_of

Tracked = Mapping[str, Sequence[Point]]
"""Where a camera saw each ball."""

_MARGIN = 0.06
_CAPTION_HEIGHT = 0.24
_LINE, _LETTER = 0.075, 0.028
"""m. The height of a line of the caption, and the width of a usual letter."""
_CHORD_ERROR = 0.0003
"""m. How far a drawn path may stray from the true curve."""


def draw(result: Drawable, note: str = "", tracked: Tracked | None = None) -> Drawing:
    """The note follows the outcome in the caption; tracked points are laid over the paths."""
    return captioned(
        draw_paths(result, PALETTES[result.shot.table], tracked), result, note, [_game(result.shot)]
    )


def draw_paths(result: Drawable, palette: Palette, tracked: Tracked | None = None) -> Drawing:
    """With no caption."""
    shot = result.shot
    layout = layout_of(shot.table, shot.size)
    ways = [*_paths(result, layout.ball_radius, palette), *_tracked_points(tracked or {}, palette)]
    return draw_position(shot, shot.balls, palette, ways).with_shapes(_cushion_numbers(result, layout))


def captioned(drawing: Drawing, result: Drawable, note: str = "", lines: Sequence[str] = ()) -> Drawing:
    """The `lines` stand between the title and the stroke's figures, and the shot's own note comes last."""
    title, wide = _title(result, note), round((drawing.width - 0.4) / _LETTER)
    rows = [row for line in (*lines, _start(result), result.shot.note or "") for row in wrapped(line, wide)]
    foot = drawing.top_left[1] - drawing.height
    shapes = _caption(result, title, rows, (drawing.top_left[0] + _MARGIN, foot - 0.11))
    height = drawing.height + _CAPTION_HEIGHT + _LINE * (len(rows) - 1)
    return replace(drawing.with_shapes(shapes), height=height, description=f"{title}.")


def draw_position(
    shot: Shot, balls: Mapping[str, Point], palette: Palette | None = None, under: Sequence[Shape] = ()
) -> Drawing:
    """The shot's table with these balls on it."""
    layout, palette = layout_of(shot.table, shot.size), palette or PALETTES[shot.table]
    edge = layout.frame_width + _MARGIN
    return Drawing(
        top_left=(-edge, layout.width + edge),
        width=layout.length + 2 * edge,
        height=layout.width + 2 * edge,
        shapes=[
            *table_shapes(layout, palette),
            *_zone_lines(shot, palette),
            *under,
            *_balls(balls, layout, palette),
        ],
        description="A position.",
    )


def _zone_lines(shot: Shot, palette: Palette) -> Iterator[Shape]:
    for line in shot.discipline.lines(shot.geometry) if shot.discipline else ():
        yield Outline(line, Paint(line=palette.diamond, width=0.004, opacity=0.6))


def _balls(balls: Mapping[str, Point], layout: Layout, palette: Palette) -> Iterator[Shape]:
    for ball, place in balls.items():
        yield from ball_shapes(ball, place, layout.ball_radius, palette)


def _paths(result: Drawable, radius: float, palette: Palette) -> Iterator[Shape]:
    """The cue ball's path is bold for as long as it counts; a ring marks where each ball stops."""
    shot = result.shot
    decided = result.duration
    if result.shot.table == "carom" and result.reading.second_ball:
        decided = result.steps[-1].t
    for ball in sorted(shot.balls, key=lambda name: name == shot.cue_ball):
        colour, way = palette.trail_of(ball), _way(result, ball, 0, result.duration)
        if len(set(way)) == 1:
            continue
        if ball == shot.cue_ball:
            if after := _way(result, ball, decided, result.duration):
                yield Outline(after, Paint(line=colour, width=0.004, opacity=0.7, dashed=True))
            yield Outline(_way(result, ball, 0, decided), Paint(line=colour, width=0.008))
        else:
            yield Outline(way, Paint(line=colour, width=0.0045, opacity=0.75))
        yield Disc(way[-1], radius, Paint(colour_of(ball), opacity=0.35))
        yield Disc(way[-1], radius - 0.002, Paint(line=colour, width=0.004, opacity=palette.rest))
        if ball.isdigit():
            yield Label(way[-1], ball, radius, IVORY, bold=True)
    ghost = Paint(line=palette.trail_of(shot.cue_ball), width=0.003, dashed=True)
    meetings = [touch for touch in result.steps if touch.hit in shot.balls]
    for touch in meetings if result.shot.table == "carom" else meetings[:1]:
        yield Disc((touch.x, touch.y), radius, ghost)


def _way(result: Drawable, ball: str, start: float, end: float) -> list[Point]:
    """A ball's path between two times, in as few points as its curves allow."""
    rows = result.segments[ball].tolist()
    points: list[Point] = []
    for (t, x, y, vx, vy, ax, ay, *_), (until, *_) in pairwise([*rows, rows[-1]]):
        first, last = max(start, t) - t, min(end, until) - t
        if first <= last:
            bend = abs(vx * ay - vy * ax) > 1e-9
            sag = hypot(ax, ay) * (last - first) ** 2 / 8
            turns_back = vx * (vx + ax * last) + vy * (vy + ay * last) < -1e-9
            chords = 1 + int((sag / _CHORD_ERROR) ** 0.5) if bend or turns_back else 1
            for dt in np.linspace(first, last, chords + 1).tolist()[bool(points) :]:
                points.append((x + (vx + ax * dt / 2) * dt, y + (vy + ay * dt / 2) * dt))
    return points


def _tracked_points(tracked: Tracked, palette: Palette) -> Iterator[Shape]:
    for ball, places in tracked.items():
        for place in places:
            yield Disc(place, 0.0055, Paint(palette.trail_of(ball), INK, 0.0018))


def _cushion_numbers(result: Drawable, layout: Layout) -> Iterator[Shape]:
    """On the cushion itself, beside each contact that counts towards a point."""
    shot = result.shot
    if not shot.discipline:
        return
    needed = shot.discipline.demands(shot.geometry, shot.conditions).cushions
    out, radius = layout.cushion_width / 2, 0.027
    rebounds = [touch for touch in result.steps if touch.hit in CUSHIONS]
    taken: list[Point] = []
    for number, touch in enumerate(rebounds[:9], 1):
        x, y = {
            "left": (-out, touch.y),
            "right": (layout.length + out, touch.y),
            "bottom": (touch.x, -out),
            "top": (touch.x, layout.width + out),
        }[touch.hit]
        while any(dist((x, y), other) < 2 * radius for other in taken):
            if touch.hit in ("left", "right"):
                y += copysign(0.005, layout.width / 2 - touch.y)
            else:
                x += copysign(0.005, layout.length / 2 - touch.x)
        taken.append((x, y))
        yield Disc((x, y), radius, Paint("#8fe3a8" if number >= needed else IVORY))
        yield Label((x, y), str(number), 0.038, INK, bold=True)


def _caption(result: Drawable, title: str, rows: Sequence[str], start: Point) -> Iterator[Shape]:
    left, middle = start
    stroke = result.shot.stroke
    if stroke and result.shot.table != "arcade":
        radius = 0.095
        yield from _tip_position(stroke, result.shot.cue_ball, (left + radius, middle), radius)
        left += 2 * radius + 0.05
    yield Label((left, middle + 0.045), title, 0.06, INK, "left", bold=True)
    for number, row in enumerate(rows):
        yield Label((left, middle - 0.045 - _LINE * number), row, 0.052, "#414a5a", "left")


def _tip_position(stroke: Stroke, ball: str, centre: Point, radius: float) -> Iterator[Shape]:
    x, y = centre
    yield Disc(centre, radius, Paint(colour_of(ball), INK, 0.004))
    yield Disc(centre, radius * TIP * MAX_TIPS, Paint(line=INK, width=0.002, opacity=0.35))
    for dx, dy in ((radius, 0.0), (0.0, radius)):
        yield Outline([(x - dx, y - dy), (x + dx, y + dy)], Paint(line=INK, width=0.002, opacity=0.35))
    yield Disc((x + radius * TIP * stroke.side, y + radius * TIP * stroke.follow), 0.017, Paint("#d9302a"))


def _title(result: Drawable, note: str) -> str:
    name = "" if result.shot.id is None else "".join(filter(str.isprintable, str(result.shot.id)))
    return " · ".join(filter(None, [_clipped(name, 32), _clipped(_outcome(result), 44), note]))


def _game(shot: Shot) -> str:
    """With the call that the shot is played under. The default game goes without saying."""
    if shot.discipline is None or shot.discipline.name == DEFAULT_GAME:
        return ""
    return ", ".join(filter(None, [shot.discipline.slug, shot.zone, "finish" * shot.finishing]))


def _clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _outcome(result: Drawable) -> str:
    verdict = result.verdict
    if verdict and (verdict.wins or verdict.loses):
        return "Wins the rack" if verdict.wins else "Loses the rack"
    if not verdict or (result.shot.table != "carom" and not verdict.foul):
        return f"Pocketed: {', '.join(result.pocketed)}" if result.pocketed else "Nothing pocketed"
    cushions = f"{verdict.cushions} cushion{'s' * (verdict.cushions != 1)}"
    if verdict.foul:
        return f"Foul: {verdict.foul.replace('_', ' ')}"
    if verdict.scores and not verdict.cushions:
        return "Point"
    if verdict.scores:
        return f"{'Bank point' if verdict.bank else 'Point'} off {cushions}"
    return f"No point: only {cushions}" if result.reading.second_ball else f"No point, {cushions}"


def _start(result: Drawable) -> str:
    stroke = result.shot.stroke
    if not stroke:
        speed = hypot(*result.launch.velocity)
        return (
            f"launched at {speed:.2f} m/s, spin ({', '.join(f'{w:z.0f}' for w in result.launch.spin)}) rad/s"
        )
    parts = [f"aim {stroke.aim % 360:.2f}°", f"{stroke.speed:.2f} m/s"]
    if result.shot.table != "arcade":
        for tips, more, less in ((stroke.side, "right", "left"), (stroke.follow, "follow", "draw")):
            if round(tips, 1):
                parts.append(f"{abs(tips):.1f} tips {more if tips > 0 else less}")
    if result.elevation:
        parts.append(f"cue at {result.elevation:.0f}°")
    return " · ".join(parts)
