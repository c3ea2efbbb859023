"""The state of a match, and how each event changes it."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from cuehall.carom.drills.attempts import Drilling, Tallies, counted
from cuehall.disciplines.discipline import Allowed, Choice, Discipline
from cuehall.disciplines.position import Position, Side, other
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.disciplines.spots import frozen_balls
from cuehall.disciplines.verdict import Outcome
from cuehall.match.ending import Finish, settled
from cuehall.match.events import Event, Opened, Placed, Played, TookBack, Undid
from cuehall.match.score import Scoresheet
from cuehall.match.terms import Terms
from cuehall.messages import Message
from cuehall.shots.equipment import Equipment, shot_at, table_under
from cuehall.shots.result import Result
from cuehall.shots.shot import Shot, Stroke
from cuehall.tables.constants import Physics, physics_for
from cuehall.tables.geometry import Geometry, Size

Undoable = Literal["take_back", "placing"]


class LastShot(Message):
    cue_ball: str
    side: Side
    outcome: Outcome


@dataclass(frozen=True, slots=True, eq=False, weakref_slot=True)
class Turn:
    """A shot that stands, and the match as it was before it. Turns chain back to the break."""

    before: "Match" = field(repr=False)
    stroke: Stroke
    outcome: Outcome
    player: str


@dataclass(frozen=True, slots=True, eq=False)
class Edit:
    """A take-back, or a placing in practice, and the match as it was before it."""

    before: "Match" = field(repr=False)
    kind: Undoable


@dataclass(frozen=True, slots=True, eq=False)
class Match:
    """Immutable: each method that changes it returns a new one.

    Practice is a match in which the turn never passes and nobody wins.
    """

    terms: Terms
    physics: Physics
    players: tuple[str, str]
    position: Position
    sheet: Scoresheet = field(default_factory=Scoresheet)
    finish: Finish | None = None
    take_backs: bool = False
    last: Turn | None = None
    edit: Edit | None = None
    """The latest since the last shot. Edits chain back to that shot."""
    arranged: bool = False
    """In practice: balls have been placed since the last shot, so that its position is no longer this one."""
    left_by: LastShot | None = None
    """The shot that left this position, if one did."""
    stroke: Stroke | None = None
    """The stroke that came with this position: a drill's, a link's, or one that was taken back."""
    drill: Drilling | None = None
    attempts: Tallies = field(default_factory=dict)
    size: Size | None = None
    """None is the standard table."""
    own_table: Equipment | None = None
    """The player's, if they play on it. A drill or a link brings another size and constants for a while."""
    blind: bool = False
    """Every aid is hidden, whatever the terms."""

    @classmethod
    def opened(cls, event: Opened) -> Self:
        physics = physics_for(DISCIPLINES[event.position.game].table, event.physics)
        own = Equipment(size=event.size, physics=physics) if event.own_table else None
        return cls(event.terms, physics, event.players, event.position, size=event.size, own_table=own)

    @property
    def discipline(self) -> Discipline:
        return DISCIPLINES[self.position.game]

    @property
    def table(self) -> Geometry:
        return table_under(self.position, self.size)

    @property
    def side(self) -> Side:
        """At the table. In practice it is the side whose cue ball the player has chosen."""
        return self.discipline.side_of(self.position) if self.practice else self.sheet.side

    @property
    def over(self) -> bool:
        return self.finish is not None

    @property
    def winner(self) -> Side | None:
        """None until the match is over, and after a draw."""
        return self.finish.winner if self.finish else None

    @property
    def needed(self) -> tuple[int, int]:
        """The score that each side wins with."""
        first, second = (self.discipline.points_to_win(target, self.terms) for target in self.terms.targets)
        return first, second

    @property
    def practice(self) -> bool:
        return self.terms.mode == "practice"

    @property
    def aided(self) -> bool:
        return self.terms.aided and not self.blind

    @property
    def equipment(self) -> Equipment:
        return Equipment(size=self.size, physics=self.physics)

    @property
    def shooter(self) -> str:
        return self.players[self.sheet.side]

    @property
    def scores(self) -> tuple[int, int]:
        return self.sheet.tallies[0].score, self.sheet.tallies[1].score

    @property
    def may_take_back(self) -> bool:
        return self.last is not None and not self.arranged

    @property
    def begun(self) -> bool:
        return self.last is not None or self.take_backs

    @property
    def choices(self) -> dict[Choice, Position]:
        """What the player may choose before the shot. In practice the cue ball is moved by hand instead."""
        choices = {} if self.over else self.discipline.choices(self.table, self.position)
        if self.practice:
            choices.pop("switch_break_spot", None)
        return choices

    @property
    def allowed(self) -> Allowed:
        """What the player may settle along with the shot. Practice never insists on a call."""
        allowed = Allowed() if self.over else self.discipline.allowed(self.table, self.position, self.terms)
        return allowed.model_copy(update={"must_call": False}) if self.practice else allowed

    @property
    def frozen(self) -> list[str]:
        return [] if self.over else frozen_balls(self.table, self.position)

    def home(self, halls_physics: Physics) -> Equipment:
        """The table that is played on when a shot brings none of its own."""
        return self.own_table or Equipment(size=self.discipline.size, physics=halls_physics)

    def shot(self, stroke: Stroke | None = None) -> Shot:
        return shot_at(self.position, self.size, self.physics, stroke)

    def judge(self, result: Result) -> Outcome:
        return self.discipline.outcome(self.position, result, self.terms)

    def turns(self) -> list[Turn]:
        """Latest first."""
        turns, turn = [], self.last
        while turn:
            turns.append(turn)
            turn = turn.before.last
        return turns

    def opening_for(self, side: Side, seed: int) -> Position:
        return self.discipline.opening(self.table, side, seed)

    def after(self, event: Event) -> "Match":
        match event:
            case Played():
                return self._played(event)
            case TookBack():
                return self._taken_back(event)
            case Placed():
                return self._placed(event)
            case Undid():
                assert self.edit is not None
                return self.edit.before
            case Opened():
                raise ValueError("a match is opened only once")

    def position_after(self, outcome: Outcome, result: Result) -> Position:
        """What a shot leaves, for whichever side plays next."""
        if self.practice:
            return self.discipline.left_by(self.table, self.position, result, self.side)
        after = self._scored(outcome)
        left_by = self.discipline.left_at_the_end if after.over else self.discipline.left_by
        return after._set_up(self, left_by(self.table, self.position, result, after.side))

    def passed(self, *, counted: bool) -> "Match":
        """The turn has ended with no shot. If it is `counted`, it adds to the side's innings."""
        sheet = self.sheet.after(0, plays_on=False, shots=0) if counted else self.sheet.handed_over()
        after = self._settled(sheet)
        position = after._set_up(self, self.discipline.handed_to(self.table, self.position, after.side))
        return replace(after, position=position, left_by=None)

    def ended(self, finish: Finish) -> "Match":
        return replace(self, finish=finish)

    def undeclared(self) -> "Match":
        """The same, without the call or push-out of a shot that was played from here."""
        return replace(self, position=self.position.changed(call=None, safety=False, push_out=False))

    def without_history(self) -> "Match":
        """The same, with no earlier turns to take back or review."""
        return replace(self, last=None)

    def restarted(self, breaker: Side, position: Position) -> "Match":
        """A new match under the same terms and constants."""
        sheet = Scoresheet(side=breaker, breaker=breaker)
        return Match(
            self.terms, self.physics, self.players, position, sheet, size=self.size, own_table=self.own_table
        )

    def _scored(self, outcome: Outcome) -> "Match":
        plays_on = self.discipline.plays_on(outcome)
        sheet = self.sheet.after(outcome.points, plays_on=plays_on, rack=outcome.rack)
        if self.practice:  # Each miss ends an inning, so that the average means what it does in a match.
            return replace(self, sheet=sheet if plays_on else sheet.handed_over())
        return self._settled(sheet.awarded(other(self.side), outcome.conceded) if outcome.conceded else sheet)

    def _settled(self, sheet: Scoresheet) -> "Match":
        sheet, finish = settled(sheet, self.side, self.needed, self.terms)
        return replace(self, sheet=sheet, finish=finish)

    def _set_up(self, before: "Match", position: Position) -> Position:
        """The position as the score requires it: the opening for an equalising inning, or a finish."""
        if self.sheet.equalising and not before.sheet.equalising:
            position = self.discipline.opening(self.table, self.side)
        return self.discipline.at_score(position, self.scores[self.side], self.terms.targets[self.side])

    def _played(self, event: Played) -> "Match":
        outcome = event.outcome
        start, last = event.start or self.position, None if self.practice else self.last
        before = replace(self, position=start, edit=None, left_by=None, last=last)
        return replace(
            before._scored(outcome),
            position=event.position,
            last=Turn(before, event.stroke, outcome, event.player),
            arranged=False,
            left_by=LastShot(cue_ball=event.cue_ball, side=self.sheet.side, outcome=outcome),
            stroke=None,
            attempts=counted(self.attempts, self.drill, self.position, scored=outcome.points > 0),
        )

    def _placed(self, event: Placed) -> "Match":
        before = replace(self, stroke=event.stroke_before) if event.stroke_before else self
        match = replace(
            self,
            position=event.position,
            sheet=self.sheet if event.handed_over_at is None else self.sheet.handed_over(),
            physics=self.physics
            if event.physics is None
            else physics_for(self.discipline.table, event.physics),
            size=self.size if event.physics is None else event.size,
            edit=Edit(before, "placing") if self.practice else None,
            arranged=self.practice,
            left_by=None,
            stroke=event.stroke,
            drill=Drilling(name=event.drill, position=event.position) if event.drill else None,
        )
        if event.home is None:
            return match
        own = match.equipment if event.home == "own" else None
        return replace(match, own_table=own, edit=None, last=None)

    def _taken_back(self, event: TookBack) -> "Match":
        before = self.turns()[event.shots - 1].before.undeclared()
        if self.practice:
            # The balls go back and the shot stays on the sheet, so the same position can be asked for again.
            before = replace(before, sheet=self.sheet, attempts=self.attempts, last=self.last, arranged=False)
        return replace(
            before, take_backs=not self.practice, edit=Edit(self, "take_back"), stroke=event.stroke
        )
