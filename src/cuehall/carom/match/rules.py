"""Three-cushion as a game: who may do what, and the events that follow."""

from abc import abstractmethod
from collections.abc import Sequence

from pydantic import TypeAdapter

from cuehall.carom.match import moves, practice
from cuehall.carom.match.commands import ChangeTable, Command, Respot, Shoot, SwitchBreakSpot, TakeBack, Undo
from cuehall.carom.match.events import Event, Opened, TookBack, Undid
from cuehall.carom.match.questions import AimPreview, answer, warm_up
from cuehall.carom.match.reasons import MatchReason
from cuehall.carom.match.records import records_of
from cuehall.carom.match.state import Match
from cuehall.carom.match.terms import NewMatch, Terms
from cuehall.carom.match.view import View, view_of
from cuehall.carom.spots import break_position
from cuehall.game.records import Aid, Record
from cuehall.game.rules import HOUSE, CommandContext, Rules, State
from cuehall.game.rules import Command as AnyCommand
from cuehall.game.rules import Event as AnyEvent
from cuehall.messages import Message
from cuehall.shots.constants import Physics


class CaromRules(Rules[State, AnyEvent, AnyCommand]):
    """A game whose state holds a three-cushion match, which the coach may look at."""

    table = "carom"

    @abstractmethod
    def match_of(self, state: State) -> Match: ...


class ThreeCushion(CaromRules[Match, Event, Command]):
    name = "three-cushion"
    setups = TypeAdapter(NewMatch)
    commands = TypeAdapter(Command)
    events = TypeAdapter(Event)

    def __init__(self, physics: Physics) -> None:
        self._physics = physics

    def open(self, setup: Terms, context: CommandContext) -> Opened:
        own = setup.own_table if isinstance(setup, NewMatch) else None
        size = own.size if own else None
        return Opened(
            terms=Terms(**setup.model_dump(exclude={"own_table"})),
            physics=(own.physics if own else self._physics).to_dict(),
            size=size,
            own_table=own is not None,
            players=(context.player, HOUSE if setup.mode == "versus_ai" else context.player),
            position=break_position("white", size, opening=setup.mode != "practice"),
        )

    def decide(self, state: Match, command: Command, context: CommandContext) -> Sequence[Event]:
        if context.player not in state.players:
            raise MatchReason.NOT_IN_MATCH.error()
        match command:
            case TakeBack():
                return [_take_back(state, context.player)]
            case Undo() if state.edit:
                return [Undid()]
            case Undo():
                raise MatchReason.NOTHING_TO_UNDO.error()
        if state.winner is not None:
            raise MatchReason.MATCH_OVER.error()
        if context.player != state.shooter:
            raise MatchReason.NOT_YOUR_TURN.error()
        match command:
            case Shoot():
                return [moves.shoot(state, command.stroke, context)[0]]
            case Respot():
                return [moves.respot(state)]
            case SwitchBreakSpot():
                return [moves.switch_break_spot(state)]
            case ChangeTable() if not state.begun:
                return [practice.arrange(state, command, self._physics)]
        if not state.practice:
            raise MatchReason.PLACING_ONLY_IN_PRACTICE.error()
        return [practice.arrange(state, command, self._physics)]

    def apply(self, state: Match | None, event: Event) -> Match:
        if state is not None:
            return state.after(event)
        assert isinstance(event, Opened)
        return Match.opened(event)

    def match_of(self, state: Match) -> Match:
        return state

    def is_house_to_move(self, state: Match) -> bool:
        return state.winner is None and state.shooter == HOUSE

    def view(self, state: Match) -> View:
        return view_of(state, self._physics)

    def records(self, before: Match | None, state: Match) -> list[Record]:
        return records_of(before, state)

    def answer(self, state: Match, question: object) -> Message:
        return answer(state, question)

    def aid_in(self, state: Match, answer: Message) -> Aid | None:
        shown = isinstance(answer, AimPreview) and answer.trajectory
        return "trajectory" if shown and not state.practice else None

    def warm_up(self) -> None:
        warm_up()


def _take_back(match: Match, player: str) -> TookBack:
    """Back to the player's own last shot, past any of the AI's."""
    for shots, turn in enumerate(match.turns() if match.may_take_back else (), 1):
        if turn.before.shooter == player:
            return TookBack(shots=shots, stroke=turn.stroke)
    raise MatchReason.NO_SHOT_TO_TAKE_BACK.error()
