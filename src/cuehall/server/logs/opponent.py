"""Plays for the AI at every table where it is to move. No page has to ask."""

import asyncio
import logging
import secrets
from dataclasses import dataclass, field
from functools import partial

from cuehall.ai.opponent import Skill, choose_move
from cuehall.ai.pool.opponent import PoolSkill, choose_command
from cuehall.game.refusal import RefusalError
from cuehall.game.rules import HOUSE
from cuehall.match.commands import Choose, Shoot
from cuehall.match.state import Match
from cuehall.server.games import match_at
from cuehall.server.logs.game_log import GameLog
from cuehall.server.logs.searches import Cancelled, Searches
from cuehall.store.log import DatabaseDownError

RETRY_SECONDS = (0.25, 0.5, 1, 2, 4)
"""The last is repeated for as long as a page is at the table. Otherwise the next visit tries again."""

logger = logging.getLogger("cuehall")


@dataclass(slots=True)
class _Attempt:
    number: int
    """The last event before the move."""
    overtaken: asyncio.Event = field(default_factory=asyncio.Event)


class Opponent:
    """Several servers may search for one move. The log takes the first, and the others are dropped."""

    def __init__(self, searches: Searches) -> None:
        self._searches = searches
        self._attempts: dict[str, _Attempt] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def notice(self, game_log: GameLog) -> None:
        """Call it whenever a table has changed or is looked at."""
        if attempt := self._attempts.get(game_log.id):
            if attempt.number == game_log.number:
                return
            self._attempts.pop(game_log.id).overtaken.set()
        if game_log.rules.is_house_to_move(game_log.state):
            attempt = self._attempts[game_log.id] = _Attempt(game_log.number)
            task = asyncio.create_task(self._move(game_log, match_at(game_log), attempt))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _move(self, game_log: GameLog, match: Match, attempt: _Attempt) -> None:
        pauses = iter(RETRY_SECONDS)
        while not attempt.overtaken.is_set():
            try:
                shoot = await self._searches.run(
                    partial(_choose, match), match.players[0], game_log.address, attempt.overtaken.wait()
                )
                await game_log.command(shoot, HOUSE, attempt.number)
            except Exception as error:
                if attempt.overtaken.is_set():
                    return
                if not isinstance(error, RefusalError | DatabaseDownError):
                    logger.exception("The AI failed to move in game %.6s.", game_log.id)
                pause = next(pauses, RETRY_SECONDS[-1] if game_log.listeners else None)
                if pause is None:
                    del self._attempts[game_log.id]
                    return
                await asyncio.sleep(pause)


def _choose(match: Match, cancelled: Cancelled) -> Shoot | Choose:
    if match.discipline.pockets_balls:
        skill = PoolSkill.of(match.discipline, match.terms)
        return choose_command(match, skill, seed=secrets.randbits(32), cancelled=cancelled)
    move = choose_move(
        match.shot(),
        Skill.of(match.discipline, match.terms),
        seed=secrets.randbits(32),
        options=match.terms,
        cancelled=cancelled,
    )
    return Shoot(stroke=move.stroke)
