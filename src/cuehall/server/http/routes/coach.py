"""The AI at a three-cushion table: its moves, hints and remedies. These routes are the page's own."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request

from cuehall.ai.aids.hint import Hint, hint
from cuehall.ai.aids.margin import margin_of, remedy_for
from cuehall.ai.solve import chance
from cuehall.ai.trials import Wish
from cuehall.carom.match.events import Played
from cuehall.carom.match.reasons import MatchReason
from cuehall.carom.match.state import Match
from cuehall.game.rules import HOUSE
from cuehall.server.games import match_at
from cuehall.server.http.services import Caller, CurrentCaller
from cuehall.server.players import Player
from cuehall.server.protocol.coach import (
    About,
    AboutStroke,
    HintRequest,
    Mending,
    Prospects,
)
from cuehall.server.reasons import ServerReason
from cuehall.server.tables.table import Table

AI_MOVE_SECONDS = 60

router = APIRouter(prefix="/api/tables/{table_id}", include_in_schema=False)


class Consultation:
    """One request to the AI about one table."""

    def __init__(self, table: Table, match: Match, caller: Caller) -> None:
        self.table, self.match, self.search = table, match, caller.search
        self._number, self._player = table.number, caller.player

    def live_match(self, about: About, *, practice: bool = False) -> Match:
        """The match, if the asker plays in it, may have help there, and knows it as it stands."""
        if practice and not self.match.practice:
            raise MatchReason.COACHING_ONLY_IN_PRACTICE.error()
        if not self.match.aided:
            raise MatchReason.HINT_NOT_ALLOWED.error()
        if self._player not in self.match.players:
            raise MatchReason.NOT_IN_MATCH.error()
        if about.number != self._number:
            raise ServerReason.STALE.error()
        return self.match


async def _consult(table_id: str, caller: CurrentCaller) -> Consultation:
    table = await caller.hall.table(table_id)
    await table.catch_up()
    return Consultation(table, match_at(table), caller)


Asked = Annotated[Consultation, Depends(_consult)]


@router.post("/ai-move")
async def await_the_ai(about: About, asked: Asked, request: Request) -> None:
    """Answers once the AI has played the shot that follows that event. The server plays it unasked."""
    table = asked.table
    asked.live_match(About(number=table.number))
    if about.number == table.number:
        if not table.rules.is_house_to_move(table.state):
            raise MatchReason.NOT_THE_AIS_TURN.error()
        await request.app.state.opponent.wait_for_move(table, AI_MOVE_SECONDS)
        if about.number == table.number:
            raise MatchReason.AI_NOT_MOVED.error()
    following = await table.history.events(about.number, 1)
    if not any(isinstance(event, Played) and event.player == HOUSE for event in following):
        raise ServerReason.STALE.error()


@router.post("/hint")
async def give_hint(about: HintRequest, asked: Asked, player: Player) -> Hint:
    match = asked.live_match(about)
    if about.first == match.position.cue_ball:
        raise MatchReason.CUT_NOT_ON_OBJECT_BALL.error()
    await asked.table.note_aid(player, "hints")
    return await asked.search(
        lambda cancelled: hint(
            match.shot(),
            about.average,
            elevation=about.elevation,
            top=about.top,
            wish=Wish(about.first, about.family),
            bank_points=match.terms.bank_points,
            cancelled=cancelled,
        )
    )


@router.post("/prospects")
async def weigh_stroke(about: AboutStroke, asked: Asked) -> Prospects:
    shot = asked.live_match(about, practice=True).shot(about.stroke)
    return await asked.search(lambda _: Prospects(chance=chance(shot, about.average), margin=margin_of(shot)))


@router.post("/remedy")
async def mend_last_shot(about: About, asked: Asked) -> Mending:
    turn = asked.live_match(about, practice=True).last
    if turn is None:
        return Mending(remedy=None)
    return await asked.search(lambda _: Mending(remedy=remedy_for(turn.before.shot(turn.stroke))))
