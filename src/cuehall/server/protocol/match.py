"""The messages of a match, and what the match page knows of each discipline."""

from cuehall.aiming.notation import FRACTIONS
from cuehall.disciplines import registry
from cuehall.disciplines.discipline import MOST_INNINGS, Options
from cuehall.disciplines.verdict import ANNOUNCED_FOULS as FOULS
from cuehall.game.names import MOST_LETTERS
from cuehall.match.commands import Command
from cuehall.match.events import Event
from cuehall.match.questions import MOST_CHANGES
from cuehall.match.questions import AimPreview as Answer
from cuehall.match.questions import AimRequest as Question
from cuehall.match.terms import MOST_TARGET
from cuehall.match.terms import Terms as Setup
from cuehall.match.view import View
from cuehall.shots.shot import MAX_ELEVATION
from cuehall.tables.diamonds import ACROSS, ALONG
from cuehall.tables.geometry import POCKET_NAMES

DISCIPLINES = {
    each.slug: {
        "name": each.name,
        "slug": each.slug,
        "balls": each.balls,
        "cue_balls": each.cue_balls,
        "power": each.power,
        "usual_speed": each.play.usual_speed,
        "usual_target": each.usual_target,
        "options": each.options,
        "averages": each.play.averages,
        "usual_average": each.play.usual_average,
        "levels": each.play.levels,
        "families": each.play.families,
        "gathers": each.play.gathers,
        "diamond_systems": each.diamond_systems,
        "pockets_balls": each.pockets_balls,
    }
    for each in registry.DISCIPLINES.values()
}
USUAL_OPTIONS = Options().model_dump()

__all__ = [
    "ACROSS",
    "ALONG",
    "DISCIPLINES",
    "FOULS",
    "FRACTIONS",
    "MAX_ELEVATION",
    "MOST_CHANGES",
    "MOST_INNINGS",
    "MOST_LETTERS",
    "MOST_TARGET",
    "POCKET_NAMES",
    "USUAL_OPTIONS",
    "Answer",
    "Command",
    "Event",
    "Question",
    "Setup",
    "View",
]
