"""A room as a game: it decides who sits where, and leaves every shot to the match."""

from collections.abc import Callable, Sequence

from pydantic import TypeAdapter

from cuehall.disciplines.discipline import Options
from cuehall.disciplines.position import other
from cuehall.game.records import Record
from cuehall.game.rules import CommandContext, Listing
from cuehall.match import moves
from cuehall.match.commands import Choose, TakeBack
from cuehall.match.questions import AimPreview
from cuehall.match.reasons import MatchReason
from cuehall.match.rules import Matches, MatchRules
from cuehall.match.state import Match
from cuehall.match.terms import Terms
from cuehall.messages import Message
from cuehall.rooms import clock, commands, events, seating
from cuehall.rooms.commands import Command, Emote, LiveCue, NumberedShot
from cuehall.rooms.events import Event, Occupant
from cuehall.rooms.reasons import RoomReason
from cuehall.rooms.records import records_of, with_name, without_name
from cuehall.rooms.room import Room
from cuehall.rooms.terms import Founding, side_of
from cuehall.rooms.view import RoomView, card_of, room_view


class Rooms(MatchRules[Room, Event, Command]):
    suffix = "-online"
    setups = TypeAdapter(Founding)
    commands = TypeAdapter(Command)
    events = TypeAdapter(Event)

    def __init__(self, matches: Matches) -> None:
        super().__init__(matches.discipline)
        self._matches = matches

    def open(self, setup: Founding, context: CommandContext) -> Event:
        terms = Terms(**setup.terms.model_dump(include={"targets", *Options.model_fields}))
        return events.Founded(
            at=context.now,
            code=setup.code,
            terms=setup.terms,
            patience=setup.patience,
            most_events=setup.most_events,
            host=Occupant(player=context.player, name=setup.name),
            match=self._matches.open(terms, context),
        )

    def decide(self, state: Room, command: Command, context: CommandContext) -> Sequence[Event]:
        if state.closed:
            raise RoomReason.ROOM_CLOSED.error()
        if isinstance(command, commands.Sit):
            return seating.sit(state, command, context)
        seat = seating.seat_of(state, context.player)
        match command:
            case commands.Stand():
                return seating.stand(state, seat, context.now)
            case commands.Leave():
                return seating.leave(state, seat, context.now)
            case commands.Rematch():
                return seating.rematch(state, seat, context)
            case NumberedShot() if command.number != state.shots:
                used = command.number < state.shots
                reason = RoomReason.SHOT_NUMBER_USED if used else RoomReason.SHOT_NUMBER_AHEAD
                raise reason.error(next=state.shots, number=command.number)
        if state.turn is None:
            raise (
                MatchReason.MATCH_OVER if state.status == "finished" else RoomReason.SEAT_STILL_FREE
            ).error()
        match command:
            case commands.Resign():
                return [
                    events.Forfeited(at=context.now, how="resigned", winner=other(side_of(seat)), seat=seat)
                ]
            case commands.Claim():
                return [clock.claim(state, seat, context)]
            case TakeBack():
                raise RoomReason.NO_TAKE_BACK_ONLINE.error()
        if seat != state.turn:
            raise RoomReason.OTHER_SEATS_TURN.error(seat=state.turn)
        if isinstance(command, Choose):
            return [moves.choose(state.match, command, context)]
        played, result = moves.shoot(state.match, command, context)
        kept = result.to_document() if isinstance(command, NumberedShot) else None
        return [events.PlayedInRoom(**dict(played), shot=state.shots, result=kept)]

    def lapse(self, state: Room, context: CommandContext) -> Sequence[Event]:
        return clock.lapse(state, context)

    def is_aside(self, event: Event) -> bool:
        return isinstance(event, events.ClockRestarted)

    def apply(self, state: Room | None, event: Event) -> Room:
        if state is not None:
            return state.after(event)
        assert isinstance(event, events.Founded)
        return Room.founded(event)

    def match_of(self, state: Room) -> Match:
        return state.match

    def view(self, state: Room) -> RoomView:
        return room_view(state, self._matches.view(state.match))

    def records(self, before: Room | None, state: Room) -> list[Record]:
        return records_of(before, state)

    def encode(self, event: Event) -> str:
        return super().encode(without_name(event))

    def decode(self, body: str, name_of: Callable[[str], str]) -> Event:
        return with_name(super().decode(body, name_of), name_of)

    def listing(self, state: Room) -> Listing | None:
        if state.closed:
            return None
        players = [occupant.player for occupant in state.seats.values()]
        return Listing(
            state.code,
            state.terms.public,
            state.status,
            players,
            clock.due(state),
            card_of(state, named=False),
        )

    def answer(self, state: Room, question: object) -> Message:
        return self._matches.answer(state.match, question)

    def overheard(self, state: Room, player: str, answer: Message) -> LiveCue | None:
        if not (isinstance(answer, AimPreview) and player == state.shooter):
            return None
        stroke = answer.aim.stroke
        elevation = max(stroke.elevation, answer.minimum_elevation)
        return LiveCue(stroke=stroke.model_copy(update={"elevation": elevation}), place=answer.place)

    def gesture(self, state: Room, player: str, gesture: object) -> Emote:
        seating.seat_of(state, player)
        return Emote.model_validate(gesture)
