"""A card's caption in English. The pages word the same figures from their catalogues."""

from cuehall.aiming.notation import Notation, Thickness
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.shots.diagram.shapes import Disc, Drawing, Paint
from cuehall.shots.diagram.shot import captioned
from cuehall.shots.diagram.table import INK, STRIPED, colour_of
from cuehall.shots.result import Result
from cuehall.shots.shot import Shot
from cuehall.training.cards import Played, diagram_of, places_of, played_in

_RADIUS = 0.05
"""m, of the two balls that show the thickness."""
_NAMES = {"cross_table": "Cross-table", "direct": "Natural angle", "thin": "Thin hit"}
"""Of the families that are not called just as they are spelt."""


def draw_card(result: Result, note: str) -> Drawing:
    played, diagram = played_in(result), diagram_of(result)
    drawing = captioned(diagram, result, note, _lines(result.shot, played))
    if (thickness := played.notation.thickness) is None:
        return drawing
    # Under the picture of the tip.
    x, y = diagram.top_left[0] + 0.155, diagram.top_left[1] - diagram.height - 0.28
    apart = _RADIUS * (1 - thickness.share) * (1 if thickness.side == "left" else -1)
    balls = (thickness.ball, -apart, 1), (result.shot.cue_ball, apart, 0.75)
    return drawing.with_shapes(
        Disc((x + aside, y), _RADIUS, Paint(colour_of(ball), INK, 0.004, opacity))
        for ball, aside, opacity in balls
    )


def _lines(shot: Shot, played: Played) -> list[str]:
    places = [
        f"{_name(ball).capitalize()}{' (cue ball)' * (ball == shot.cue_ball)} {along:.1f} / {across:.1f}"
        for ball, (along, across) in places_of(shot).items()
    ]
    sentences = _call(shot), _way(played), stroke_text(played.notation)
    game = DISCIPLINES[shot.position.game].slug.capitalize()
    return [" ".join(filter(None, sentences)), " · ".join([*places, game])]


def _call(shot: Shot) -> str:
    if shot.finishing:
        return "Three-cushion finish."
    return "Inside: drive a ball out of the zone." if shot.zone == "inside" else ""


def _name(ball: str | None) -> str:
    return "striped red" if ball == STRIPED else str(ball)


def _way(played: Played) -> str:
    if played.family is None:
        return ""
    name = _NAMES.get(played.family, played.family.replace("_", " ").capitalize())
    meets = "off" if played.notation.thickness else "to"
    return f"{name}{', twice around' * played.twice_around} {meets} the {_name(played.first)}."


def stroke_text(notation: Notation) -> str:
    (hour, minutes), tips, cushions = notation.clock, notation.tips, notation.cushions
    tip = f"{tips:g} tip{'s' * (tips != 1)} at {hour}:{minutes:02}" if tips else "centre ball"
    if notation.thickness:
        aim = _thickness(notation.thickness)
    else:
        aim = f"First cushion at {cushions[0].diamonds:.1f}" if cushions else "No cushion"
    third = [f"Third cushion at {mark.diamonds:.1f}." for mark in cushions[2:]]
    speed = f"speed {notation.lengths:g}{('', ', a touch harder', ', a touch softer')[notation.speed_touch]}"
    raised = f"; cue raised {notation.raised}°" if notation.raised else ""
    return " ".join([f"{aim}; {tip}; {speed}{raised}.", *third])


def _thickness(thickness: Thickness) -> str:
    if thickness.fraction == (1, 1) and not thickness.touch:
        return "Full ball"
    top, bottom = thickness.fraction
    named = {1: "Full", 2: "Half"}.get(bottom, f"{top}/{bottom}")
    amount = f"{named} ball{('', ', a touch thicker', ', a touch thinner')[thickness.touch]}"
    return f"{amount if top else 'Edge of the ball'}, cut {thickness.side}"
