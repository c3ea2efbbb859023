"""A match on a real table as a game: a log of presses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from cuehall.club.scoreboard.presses import MOST_PRESSES, Correction, Mark, Press, Presses
from cuehall.club.scoreboard.reasons import ScoreboardReason
from cuehall.club.scoreboard.tally import Tally, tally_of
from cuehall.club.scoreboard.terms import RealTerms
from cuehall.game.records import REAL, MatchRecord, MatchReopened, Record, ScoreboardRecord
from cuehall.game.rules import HOUSE, CommandContext, Rules
from cuehall.match.records import side_records
from cuehall.messages import Message


class Opened(Message):
    type: Literal["opened"] = "opened"
    terms: RealTerms
    guests: tuple[str | None, str | None]
    """The name of each side that is no player of the hall's."""
    people: ScoreboardRecord | None = Field(None, exclude=True)
    """It is stored only as rows, so that a player can be removed without touching the log."""


class Pressed(Message):
    type: Literal["pressed"] = "pressed"
    at: float
    presses: list[Press]


Event = Annotated[Opened | Pressed, Field(discriminator="type")]


class BoardView(Message):
    terms: RealTerms
    presses: list[Press]
    pressed_at: float | None
    """When the last of them was stored."""
    tally: Tally


@dataclass(frozen=True)
class RealMatch:
    opened: Opened
    presses: tuple[Press, ...] = ()
    pressed_at: float | None = None

    @cached_property
    def tally(self) -> Tally:
        return tally_of(self.opened.terms, self.presses)

    @property
    def view(self) -> BoardView:
        presses = list(self.presses)
        return BoardView(
            terms=self.opened.terms, presses=presses, pressed_at=self.pressed_at, tally=self.tally
        )

    @property
    def result(self) -> MatchRecord | None:
        terms, tally = self.opened.terms, self.tally
        if tally.ending is None:
            return None
        sides = side_records(tally.sheet, terms.targets, self.opened.guests)
        return MatchRecord(
            1, terms.game, REAL, None, terms.bank_points, tally.ending, tally.winner, False, sides
        )


class Scoreboards(Rules[RealMatch, Event, Presses]):
    """Who may keep a score depends on their role in a group, which changes, and which a game cannot know.

    So only the server itself acts here, once the scoreboard's own routes have checked the sender.
    """

    name = "scoreboard"
    table = "carom"
    setups = TypeAdapter(Opened)
    commands = TypeAdapter(Presses)
    events = TypeAdapter(Event)

    def open(self, setup: Opened, context: CommandContext) -> Opened:
        _check_house(context)
        setup.terms.discipline.check_options(setup.terms)
        return setup

    def decide(self, state: RealMatch, command: Presses, context: CommandContext) -> Sequence[Event]:
        _check_house(context)
        known = {press.id: press for press in state.presses}
        latest = max(
            (press.turn for press in state.presses if isinstance(press, Mark | Correction)), default=-1
        )
        for press in command.presses:
            if known.setdefault(press.id, press) is press and isinstance(press, Mark | Correction):
                _check_mark(state.opened.terms, press, latest)
                latest = max(latest, press.turn)
        if len(known) > MOST_PRESSES:
            raise ScoreboardReason.TOO_MANY_PRESSES.error(most=MOST_PRESSES)
        new = list(known.values())[len(state.presses) :]
        return [Pressed(at=context.now, presses=new)] if new else []

    def apply(self, state: RealMatch | None, event: Event) -> RealMatch:
        if isinstance(event, Opened):
            return RealMatch(event)
        assert state is not None
        return replace(state, presses=(*state.presses, *event.presses), pressed_at=event.at)

    def view(self, state: RealMatch) -> BoardView:
        return state.view

    def records(self, before: RealMatch | None, state: RealMatch) -> list[Record]:
        if before is None:
            assert state.opened.people is not None
            return [state.opened.people]
        was, result = before.result, state.result
        changes: list[Record | None] = [was and MatchReopened(1), result]
        return [] if was == result else [record for record in changes if record]


def _check_house(context: CommandContext) -> None:
    if context.player != HOUSE:
        raise ScoreboardReason.NOT_SCOREKEEPER.error()


def _check_mark(terms: RealTerms, press: Mark | Correction, latest: int) -> None:
    if press.turn > latest + 1:
        raise ScoreboardReason.PRESS_AHEAD.error()
    foul = press.foul if isinstance(press, Correction) else press.kind == "foul"
    if (foul and not terms.discipline.foul_cost(terms)) or (press.kind == "bank" and terms.bank_points == 1):
        raise ScoreboardReason.PRESS_NOT_IN_GAME.error()
