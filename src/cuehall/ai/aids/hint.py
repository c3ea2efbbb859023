"""The coach's ways to make a point, each with all that a player is told about it."""

from cuehall.ai.aids.faults import Danger, Fault, KissSpot, danger_of, faults_of
from cuehall.ai.aids.why import Why, why_of
from cuehall.ai.coach.advice import HOPELESS, Advice, Lead
from cuehall.ai.coach.leave import Leave, leave_of
from cuehall.ai.coach.player import Player
from cuehall.ai.option import Option
from cuehall.ai.solve import best_advice, option_of, solve
from cuehall.ai.strokes import rows_of, stroke_in
from cuehall.ai.trials import Cancelled, Trials, WayFilter
from cuehall.aiming.notation import Notation, notation_of
from cuehall.carom.families import goes_twice_around
from cuehall.carom.systems.fitting import SystemSum, fitting_system
from cuehall.disciplines.discipline import Options
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.messages import Message, Point
from cuehall.shots.playback import Segment, paths_of
from cuehall.shots.rack import rack
from cuehall.shots.result import Result
from cuehall.shots.shot import Shot, Stroke
from cuehall.shots.simulate import simulate

HINT_SECONDS = 0.2
_RAILS = {"left": "short", "right": "short", "bottom": "long", "top": "long"}


class Rest(Message):
    """Where a ball stops when the stroke is played exactly."""

    ball: str
    at: Point
    radius: float
    line: list[Segment]
    """Its whole path."""


class Way(Option):
    """A way to make the point. Its `path` is in a player's words: a ball's name, `long` or `short`."""

    first: str
    """The first ball."""
    twice_around: bool
    notation: Notation
    why: Why
    system: SystemSum | None
    lead: Lead | None
    """On the first way, if it is not the likeliest of the three, and on a version."""
    fault: Fault | None
    """What goes wrong most."""
    kiss_spot: KissSpot | None
    leave: Leave
    line: list[Segment]
    """The cue ball's, up to the second ball."""
    rests: list[Rest]
    """Of the balls that move, where the shot is played for a run."""
    danger: Danger | None
    """Where there is a ball that must not be touched."""


class Hint(Message):
    ways: list[Way]
    """Best first; none if there is no such shot at this elevation."""
    elevation: float


def hint(
    shot: Shot,
    average: float | None,
    *,
    elevation: float = 0.0,
    top: int = 3,
    only: WayFilter | None = None,
    options: Options | None = None,
    cancelled: Cancelled | None = None,
) -> Hint:
    """The same question always gets the same answer, and a longer list begins with the shorter one."""
    trials = Trials(shot, elevation=elevation, only=only, options=options, cancelled=cancelled)
    player = Player.of(trials.discipline, average)
    # Only where the whole position has nothing better is a hopeless way worth showing.
    least = HOPELESS if any(trials.only) else 0
    found = [each for each in best_advice(trials, top, HINT_SECONDS, player) if each.chance >= least]
    return Hint(ways=[described(trials, each, player) for each in found], elevation=elevation)


def way_of(shot: Shot, average: float | None) -> Way:
    """The shot's own stroke, described as the coach would. It must score."""
    stroke = stroke_in(shot)
    trials = Trials(shot, elevation=stroke.elevation)
    player = Player.of(trials.discipline, average)
    return described(trials, Advice.of(trials, rows_of(stroke)[0], player), player)


def first_stroke(shot: Shot, cancelled: Cancelled | None = None) -> Stroke | None:
    """That of the hint's first way, for the game's usual average."""
    trials = Trials(shot, cancelled=cancelled)
    found = best_advice(trials, 1, HINT_SECONDS, Player.of(trials.discipline))
    return trials.stroke_of(found[0].stroke) if found else None


def line_of(result: Result) -> list[Segment]:
    """The cue ball's path up to the second ball, or to its end."""
    cue_ball, reading = result.shot.cue_ball, result.reading
    # A segment begins at every contact, and a drawn path ends where its last segment begins.
    until = result.steps[-1].t if reading.second_ball else result.duration
    return [segment for segment in paths_of(result, [cue_ball])[cue_ball] if segment.t <= until + 1e-5]


def warm_up() -> None:
    """Compile the search, or load it from the cache, so that the first hint is as quick as the rest."""
    for game, discipline in DISCIPLINES.items():
        if discipline.play.families:
            solve(Shot(game=game, balls=rack(game).balls), top=1, seconds=0.01)


def described(trials: Trials, advice: Advice, player: Player) -> Way:
    option, stroke = option_of(trials, advice, player), advice.stroke
    result = simulate(trials.shot.with_stroke(option.stroke))
    why = why_of(trials, stroke, player, advice.kiss)
    fault, kiss_spot = faults_of(trials, stroke, player, why.matters_most)
    return Way(
        **{**dict(option), "path": [_RAILS.get(hit, hit) for hit in option.path]},
        first=result.first,
        twice_around=goes_twice_around(option.family, sum(hit in _RAILS for hit in option.path)),
        notation=notation_of(result),
        fault=fault,
        kiss_spot=kiss_spot,
        why=why,
        system=fitting_system(result) if trials.discipline.diamond_systems else None,
        lead=advice.lead,
        leave=leave_of(trials, stroke, player),
        line=line_of(result),
        rests=_rests(result) if trials.play.gathers else [],
        danger=danger_of(trials, stroke, player),
    )


def _rests(result: Result) -> list[Rest]:
    moved = [ball for ball, place in result.final.items() if place != result.shot.balls[ball]]
    return [
        Rest(ball=ball, at=result.final[ball], radius=result.shot.geometry.radius, line=line)
        for ball, line in paths_of(result, moved).items()
    ]
