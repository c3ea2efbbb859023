"""The coach in a match or in practice: hints, chances and remedies. These routes are the page's own."""

import time
from typing import Annotated

from fastapi import APIRouter, Depends

from cuehall.ai.aids.hint import Hint, hint
from cuehall.ai.aids.margin import margin_of
from cuehall.ai.aids.remedy import remedy_for
from cuehall.ai.aids.versions import versions_of
from cuehall.ai.solve import chance
from cuehall.ai.trials import WayFilter
from cuehall.match.reasons import MatchReason
from cuehall.match.state import Match
from cuehall.server.games import match_at
from cuehall.server.http.services import Caller, CurrentCaller
from cuehall.server.logs.game_log import GameLog
from cuehall.server.players import Player
from cuehall.server.protocol.coach import (
    About,
    AboutMiss,
    AboutStroke,
    HintRequest,
    Mending,
    Prospects,
)
from cuehall.server.reasons import ServerReason
from cuehall.training.course import stroke_taught
from cuehall.training.habits import keep_mistake

router = APIRouter(prefix="/api/tables/{table_id}", include_in_schema=False)


class Consultation:
    """One request to the AI about one table."""

    def __init__(self, game_log: GameLog, match: Match, caller: Caller) -> None:
        self.game_log, self.match, self.search = game_log, match, caller.search
        self._number, self._player = game_log.number, caller.player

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
    game_log = await caller.hall.game_log(table_id)
    await game_log.catch_up()
    return Consultation(game_log, match_at(game_log), caller)


Asked = Annotated[Consultation, Depends(_consult)]


@router.post("/hint")
async def give_hint(about: HintRequest, asked: Asked, player: Player) -> Hint:
    match = asked.live_match(about)
    if about.first == match.position.cue_ball:
        raise MatchReason.CUT_NOT_ON_OBJECT_BALL.error()
    await asked.game_log.note_aid(player, "hints")
    return await asked.search(
        lambda cancelled: hint(
            match.shot(),
            about.average,
            elevation=about.elevation,
            top=about.top,
            only=WayFilter(about.first, about.family),
            options=match.terms,
            cancelled=cancelled,
        )
    )


@router.post("/versions")
async def give_versions(about: AboutStroke, asked: Asked, player: Player) -> Hint:
    shot = asked.live_match(about).shot(about.stroke)
    await asked.game_log.note_aid(player, "hints")
    ways = await asked.search(lambda cancelled: versions_of(shot, about.average, cancelled))
    return Hint(ways=ways, elevation=about.stroke.elevation)


@router.post("/prospects")
async def weigh_stroke(about: AboutStroke, asked: Asked) -> Prospects:
    shot = asked.live_match(about, practice=True).shot(about.stroke)
    return await asked.search(lambda _: Prospects(chance=chance(shot, about.average), margin=margin_of(shot)))


@router.post("/remedy")
async def mend_last_shot(about: AboutMiss, asked: Asked, caller: CurrentCaller) -> Mending:
    """The mistake also counts towards the player's habits."""
    match = asked.live_match(about, practice=True)
    if (turn := match.last) is None:
        return Mending(remedy=None)
    shot = turn.before.shot(turn.stroke)
    taught = stroke_taught(about.lesson, shot.position)
    remedy = await asked.search(
        lambda cancelled: remedy_for(
            shot, about.average, taught=taught, options=match.terms, cancelled=cancelled
        )
    )
    if remedy:
        await caller.try_to_keep(keep_mistake, caller.player, shot, remedy, time.time())
    return Mending(remedy=remedy)
