"""What a page is shown of a match."""

from cuehall.carom.drills.attempts import Drilling
from cuehall.disciplines.discipline import Allowed, Choice, Standing
from cuehall.disciplines.position import Position, Side
from cuehall.match.ending import Ending
from cuehall.match.score import Scoresheet
from cuehall.match.state import LastShot, Match, Undoable
from cuehall.match.terms import Terms
from cuehall.messages import Message, Point
from cuehall.shots.equipment import Equipment
from cuehall.shots.shot import Stroke
from cuehall.tables.constants import Physics
from cuehall.tables.geometry import Size
from cuehall.tables.layout import Layout, layout_of


class View(Message):
    terms: Terms
    position: Position
    sheet: Scoresheet
    shooter: str | None
    """The player who may shoot now, if anyone may."""
    ending: Ending | None
    """How the match ended, once it is over."""
    winner: Side | None
    """None until then, and after a draw."""
    needed: tuple[int, int]
    """The score that each side wins with: its target and, in four-ball, its finishes."""
    frozen: list[str]
    """The balls that touch the cue ball."""
    targets: list[str]
    """The balls that a stroke may be aimed at. The cue first points at the last."""
    choices: list[Choice]
    """What the shooter may have done to the balls before the shot."""
    allowed: Allowed
    """What the shooter may settle along with the shot."""
    standing: Standing | None
    """Of the rack, in pool."""
    aided: bool
    """Whether Trajectory, hints and the coach may be used."""
    may_take_back: bool
    undoable: Undoable | None
    """What `undo` would revert."""
    last_shot: LastShot | None
    """The shot that left this position, if one did."""
    stroke: Stroke | None
    """The stroke that came with this position: a drill's, a link's, or one that was taken back."""
    take_backs: bool
    """A shot has been taken back in this match."""
    drill: Drilling | None
    other_constants: bool
    """A drill or a link has brought a size or constants other than the player's own, or else the hall's."""
    own_table: Equipment | None
    size: Size | None
    layout: Layout | None
    """Of the table that the balls lie on, unless that is the standard one."""
    lines: list[tuple[Point, Point]]
    """Those that the discipline draws on the cloth."""


def view_of(match: Match, halls_physics: Physics) -> View:
    own = match.own_table
    home = (own.size, own.physics) if own else (match.discipline.size, halls_physics)
    return View(
        terms=match.terms,
        position=match.position,
        sheet=match.sheet,
        shooter=None if match.over else match.shooter,
        ending=match.finish.how if match.finish else None,
        winner=match.winner,
        needed=match.needed,
        frozen=match.frozen,
        targets=match.discipline.targets(match.position),
        choices=list(match.choices),
        allowed=match.allowed,
        standing=match.discipline.standing(match.position),
        aided=match.aided,
        may_take_back=match.may_take_back,
        undoable=match.edit.kind if match.edit else None,
        last_shot=match.left_by,
        stroke=match.stroke,
        take_backs=match.take_backs,
        drill=match.drill,
        other_constants=(match.size, match.physics) != home,
        own_table=own,
        size=match.size,
        lines=match.discipline.lines(match.table),
        layout=layout_of(match.discipline.table, match.size) if match.size else None,
    )
