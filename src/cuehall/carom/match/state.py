"""The state of a three-cushion table, and how each event changes it."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from cuehall.carom.drills.attempts import Drilling, Tallies, counted
from cuehall.carom.equipment import Equipment
from cuehall.carom.match.events import Event, Opened, Placed, Played, TookBack, Undid
from cuehall.carom.match.score import Scoresheet
from cuehall.carom.match.terms import Side, Terms
from cuehall.carom.outcome import Outcome, outcome_of
from cuehall.carom.position import CueBall, Position, opponent_of
from cuehall.carom.spots import break_position
from cuehall.messages import Message
from cuehall.shots.constants import Physics, physics_for
from cuehall.shots.result import Result
from cuehall.shots.shot import Shot, Stroke
from cuehall.shots.tables import Size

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
    winner: Side | None = None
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
    """None is the match table."""
    own_table: Equipment | None = None
    """The player's, if they play on it. A drill or a link brings another size and constants for a while."""
    blind: bool = False
    """Every aid is hidden, whatever the terms."""

    @classmethod
    def opened(cls, event: Opened) -> Self:
        physics = physics_for("carom", event.physics)
        own = Equipment(size=event.size, physics=physics) if event.own_table else None
        return cls(event.terms, physics, event.players, event.position, size=event.size, own_table=own)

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
    def may_switch_spot(self) -> bool:
        return self.position.opening and not self.practice and self.winner is None

    def home(self, halls_physics: Physics) -> Equipment:
        """The table that is played on when a shot brings none of its own."""
        return self.own_table or Equipment(physics=halls_physics)

    def shot(self, stroke: Stroke | None = None) -> Shot:
        position = self.position
        return Shot(
            size=self.size,
            balls=position.balls,
            cue_ball=position.cue_ball,
            stroke=stroke,
            physics=self.physics,
            opening=position.opening,
        )

    def judge(self, result: Result) -> Outcome:
        return outcome_of(result, bank_points=self.terms.bank_points)

    def turns(self) -> list[Turn]:
        """Latest first."""
        turns, turn = [], self.last
        while turn:
            turns.append(turn)
            turn = turn.before.last
        return turns

    def break_for(self, cue_ball: CueBall) -> Position:
        return break_position(cue_ball, self.size)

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
                raise ValueError("a table is opened only once")

    def passed(self, position: Position | None, *, counts_inning: bool) -> "Match":
        """The inning has ended with no shot. The balls stay, unless a position is given."""
        position = position or self.position.model_copy(
            update={"cue_ball": opponent_of(self.position.cue_ball)}
        )
        sheet = self.sheet.after(0, shots=0) if counts_inning else self.sheet.handed_over()
        return replace(self, position=position, sheet=sheet, left_by=None)

    def awarded(self, winner: Side) -> "Match":
        """Won without the target being reached."""
        return replace(self, winner=winner)

    def without_history(self) -> "Match":
        """The same, with no earlier turns to take back or review."""
        return replace(self, last=None)

    def restarted(self, breaker: Side, position: Position) -> "Match":
        """A new match under the same terms and constants."""
        sheet = Scoresheet(side=breaker, breaker=breaker)
        return Match(
            self.terms, self.physics, self.players, position, sheet, size=self.size, own_table=self.own_table
        )

    def _played(self, event: Played) -> "Match":
        side, points = self.sheet.side, event.outcome.points
        before = replace(self, edit=None, left_by=None, last=None if self.practice else self.last)
        match = replace(
            before,
            position=event.position,
            sheet=self.sheet.after(points),
            last=Turn(before, event.stroke, event.outcome, event.player),
            arranged=False,
            left_by=LastShot(cue_ball=event.cue_ball, side=side, outcome=event.outcome),
            stroke=None,
        )
        if not self.practice:
            return match.awarded(side) if match.scores[side] >= self.terms.targets[side] else match
        # Each miss ends an inning, so that the average means what it does in a match.
        sheet = match.sheet if points else match.sheet.handed_over()
        attempts = counted(self.attempts, self.drill, self.position, scored=points > 0)
        return replace(match, sheet=sheet, attempts=attempts)

    def _placed(self, event: Placed) -> "Match":
        before = replace(self, stroke=event.stroke_before) if event.stroke_before else self
        match = replace(
            self,
            position=event.position,
            physics=self.physics if event.physics is None else physics_for("carom", event.physics),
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
        before = self.turns()[event.shots - 1].before
        if self.practice:
            # The balls go back and the shot stays on the sheet, so the same position can be asked for again.
            before = replace(before, sheet=self.sheet, attempts=self.attempts, last=self.last, arranged=False)
        return replace(
            before, take_backs=not self.practice, edit=Edit(self, "take_back"), stroke=event.stroke
        )
