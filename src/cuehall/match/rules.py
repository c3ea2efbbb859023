"""A match as a game: who may do what, and the events that follow."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from pydantic import TypeAdapter

from cuehall.disciplines.discipline import Discipline
from cuehall.game.records import Aid, Record
from cuehall.game.rules import HOUSE, CommandContext, Rules, State
from cuehall.game.rules import Command as AnyCommand
from cuehall.game.rules import Event as AnyEvent
from cuehall.match import moves, practice
from cuehall.match.commands import ChangeTable, Choose, Command, Shoot, TakeBack, Undo
from cuehall.match.events import Event, Opened, TookBack, Undid
from cuehall.match.questions import AimPreview, answer, warm_up
from cuehall.match.reasons import MatchReason
from cuehall.match.records import records_of
from cuehall.match.state import Match
from cuehall.match.terms import NewMatch, Terms
from cuehall.match.view import View, view_of
from cuehall.messages import Message
from cuehall.tables.constants import Physics, physics_for
from cuehall.tables.geometry import geometry_of


class MatchRules(Rules[State, AnyEvent, AnyCommand]):
    """A game whose state holds a match, which the coach may look at."""

    suffix: ClassVar[str] = ""
    """Follows the discipline in the game's name."""

    def __init__(self, discipline: Discipline) -> None:
        self.discipline = discipline
        self.name, self.table = self.name_for(discipline), discipline.table

    @classmethod
    def name_for(cls, discipline: Discipline) -> str:
        return discipline.slug + cls.suffix

    @abstractmethod
    def match_of(self, state: State) -> Match: ...


class Matches(MatchRules[Match, Event, Command]):
    """2 Players, Play vs AI and Free Practice."""

    setups = TypeAdapter(NewMatch)
    commands = TypeAdapter(Command)
    events = TypeAdapter(Event)

    def __init__(self, discipline: Discipline, physics: Physics) -> None:
        super().__init__(discipline)
        # A hall's constants, like a player's own, are those of a carom table.
        self._physics = physics if discipline.table == "carom" else physics_for(discipline.table)

    def open(self, setup: Terms, context: CommandContext) -> Opened:
        discipline, own = self.discipline, setup.own_table if isinstance(setup, NewMatch) else None
        discipline.check_options(setup)
        discipline.checked_average(setup.ai_average)
        practice.check_own_table(discipline, own)
        usual = {"targets": (discipline.usual_target,) * 2} if "targets" not in setup.model_fields_set else {}
        size = own.size if own else discipline.size
        position = discipline.opening(geometry_of(discipline.table, size), seed=context.seed)
        return Opened(
            terms=Terms(**setup.model_dump(exclude={"own_table"}) | usual),
            physics=(own.physics if own else self._physics).to_dict(),
            size=size,
            own_table=own is not None,
            players=(context.player, HOUSE if setup.mode == "versus_ai" else context.player),
            position=position.changed(opening=setup.mode != "practice" or discipline.pockets_balls),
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
        if state.over:
            raise MatchReason.MATCH_OVER.error()
        if context.player != state.shooter:
            raise MatchReason.NOT_YOUR_TURN.error()
        match command:
            case Shoot():
                return [moves.shoot(state, command, context)[0]]
            case Choose():
                return [moves.choose(state, command, context)]
            case ChangeTable() if not state.begun:
                return [practice.arrange(state, command, self._physics, context.seed)]
        if not state.practice:
            raise MatchReason.PLACING_ONLY_IN_PRACTICE.error()
        return [practice.arrange(state, command, self._physics, context.seed)]

    def apply(self, state: Match | None, event: Event) -> Match:
        if state is not None:
            return state.after(event)
        assert isinstance(event, Opened)
        return Match.opened(event)

    def match_of(self, state: Match) -> Match:
        return state

    def is_house_to_move(self, state: Match) -> bool:
        return not state.over and state.shooter == HOUSE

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
