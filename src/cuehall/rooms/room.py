"""The state of a room, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from cuehall.disciplines.position import Side
from cuehall.match.ending import Ending, Finish
from cuehall.match.events import Placed
from cuehall.match.score import SideScore
from cuehall.match.state import Match
from cuehall.messages import Message
from cuehall.rooms import events
from cuehall.rooms.events import Event, Occupant
from cuehall.rooms.terms import Patience, RoomTerms, Seat

Status = Literal["waiting", "playing", "finished"]

STROKE_SECONDS = 2.0
"""A little more than a page takes to turn, address and swing another player's cue, before the balls roll."""
MOST_SECONDS_BEHIND = 120.0
"""A page that is behind hurries and then skips, so it never has more than this still to show."""

_NO_ACTIVITY = events.TimedOut, events.ClockRestarted, Placed
_PARTNERS: Mapping[Seat, Seat] = {"A1": "A2", "A2": "A1", "B1": "B2", "B2": "B1"}


class Conclusion(Message):
    at: float
    winner: Side | None
    """None for a draw."""
    how: Ending
    tallies: tuple[SideScore, SideScore]
    seat: Seat | None = None
    """Who resigned, or stayed away."""


@dataclass(frozen=True, slots=True, eq=False)
class Room:
    """Seats and a clock around a match, which knows only of two sides."""

    code: str
    terms: RoomTerms
    patience: Patience
    most_events: int
    seats: Mapping[Seat, Occupant]
    match: Match
    active_at: float
    """When a person last did something."""
    turn_from: float
    """When the shooter could first play: once every shot so far had been shown."""
    up: tuple[Seat, Seat] = ("A1", "B1")
    """Who shoots next for each side."""
    clock_stopped: bool = False
    timed_out: Seat | None = None
    """Who has lost a turn to the clock since the last shot, latest."""
    missed_from: Mapping[Seat, float] = field(default_factory=dict)
    """For those who have let the clock run out since they last shot: when the first such turn began."""
    shots: int = 0
    """In all of the room's matches, so that no number is used twice."""
    length: int = 1
    """Of its log, in events."""
    finished: int = 0
    """How many matches have been played to their end."""
    finish: Conclusion | None = None
    """Of this match, once it is over."""
    rematch: tuple[Seat, ...] = ()
    left: tuple[Seat, ...] = ()
    closed: bool = False

    @classmethod
    def founded(cls, event: events.Founded) -> Self:
        seats: dict[Seat, Occupant] = {"A1": event.host}
        match = Match.opened(event.match)
        return cls(
            event.code, event.terms, event.patience, event.most_events, seats, match, event.at, event.at
        )

    @property
    def status(self) -> Status:
        if self.closed or self.match.over:
            return "finished"
        return "playing" if len(self.seats) == len(self.terms.order) else "waiting"

    @property
    def turn(self) -> Seat | None:
        return self.up[self.match.side] if self.status == "playing" else None

    @property
    def shooter(self) -> str | None:
        return self.seats[turn].player if (turn := self.turn) else None

    @property
    def deadline(self) -> float | None:
        clock = self.terms.shot_clock
        return self.turn_from + clock if clock and self.turn and not self.clock_stopped else None

    @property
    def awaited_from(self) -> float | None:
        """Since when the others have been waiting for the player whose turn it is."""
        return self.missed_from.get(self.turn, self.turn_from) if self.turn else None

    @property
    def closes_at(self) -> float:
        return self.active_at + self.patience.idle

    @property
    def too_long(self) -> bool:
        return self.length >= self.most_events

    def seat_of(self, player: str) -> Seat | None:
        return next((seat for seat, occupant in self.seats.items() if occupant.player == player), None)

    def after(self, event: Event) -> "Room":
        active_at = self.active_at if isinstance(event, _NO_ACTIVITY) else event.at
        return replace(self._changed(event), active_at=active_at, length=self.length + 1)

    def _changed(self, event: Event) -> "Room":
        match event:
            case events.Seated():
                others = {
                    seat: one for seat, one in self.seats.items() if one.player != event.occupant.player
                }
                return replace(self, seats={**others, event.seat: event.occupant}, turn_from=event.at)
            case events.Stood():
                return replace(
                    self, seats={seat: one for seat, one in self.seats.items() if seat != event.seat}
                )
            case events.PlayedInRoom():
                return self._played(event)
            case Placed(handed_over_at=float(at)):
                match, turn_from = self.match.after(event), max(at, self.turn_from)
                return replace(self, match=match, up=self._rotated(), turn_from=turn_from)
            case Placed():
                return replace(self, match=self.match.after(event))
            case events.TimedOut():
                return self._timed_out(event)
            case events.ClockRestarted():
                return replace(self, turn_from=event.at, clock_stopped=False)
            case events.Forfeited():
                return self._finished(Finish(event.how, event.winner), event.at, event.seat)
            case events.WantedRematch():
                return replace(self, rematch=(*self.rematch, event.seat), left=_but(self.left, event.seat))
            case events.Left():
                return replace(self, rematch=_but(self.rematch, event.seat), left=(*self.left, event.seat))
            case events.Rematched():
                match = self.match.restarted(event.breaker, event.position)
                return replace(
                    self, match=match, up=event.up, turn_from=event.at, finish=None, rematch=(), left=()
                )
            case events.Closed(unnamed=(seat, player)):
                seats = {**self.seats, seat: Occupant(player=player, name="")}
                return replace(self, seats=seats, closed=True, rematch=())
            case events.Closed():
                return replace(self, closed=True, rematch=())
            case events.Founded():
                raise ValueError("a room is founded only once")

    def _played(self, event: events.PlayedInRoom) -> "Room":
        # A program may shoot again at once, and the pages then show its shots one after another.
        shown_from = min(max(event.at, self.turn_from), event.at + MOST_SECONDS_BEHIND)
        match = self.match.after(event)
        room = replace(
            self,
            match=match,
            up=self._rotated() if self.terms.rotation == "shot" or match.side != self.match.side else self.up,
            turn_from=shown_from + STROKE_SECONDS + event.playback.duration,
            clock_stopped=False,
            timed_out=None,
            missed_from={seat: since for seat, since in self.missed_from.items() if seat != self.turn},
            shots=self.shots + 1,
        )
        return room._finished(match.finish, event.at) if match.finish else room

    def _timed_out(self, event: events.TimedOut) -> "Room":
        match = self.match.passed(counted=event.counted)
        room = replace(
            self,
            match=match,
            up=self._rotated(),
            turn_from=event.at,
            clock_stopped=event.stops_clock,
            timed_out=event.seat,
            missed_from={event.seat: self.turn_from, **self.missed_from},
        )
        return room._finished(match.finish, event.at) if match.finish else room

    def _rotated(self) -> tuple[Seat, Seat]:
        if self.terms.teams == "1v1":
            return self.up
        a, b = self.up
        return (a, _PARTNERS[b]) if self.match.side else (_PARTNERS[a], b)

    def _finished(self, finish: Finish, at: float, seat: Seat | None = None) -> "Room":
        return replace(
            self,
            match=self.match.ended(finish),
            finished=self.finished + 1,
            finish=Conclusion(at=at, **finish._asdict(), tallies=self.match.sheet.tallies, seat=seat),
            clock_stopped=False,
            timed_out=None,
            missed_from={},
        )


def _but(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat)
