"""The games that the hall offers."""

from cuehall.club.scoreboard.rules import Scoreboards
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.match.reasons import MatchReason
from cuehall.match.rules import Matches, MatchRules
from cuehall.match.state import Match
from cuehall.pool.lightning.rules import LightningBreak
from cuehall.pool.rush import PoolRush
from cuehall.rooms.room import Room
from cuehall.rooms.rules import Rooms
from cuehall.server.logs.game_log import GameLog
from cuehall.server.logs.history import AnyRules
from cuehall.server.settings import Settings
from cuehall.training.quiz.rules import Quizzes


def games(settings: Settings) -> list[AnyRules]:
    offered: list[AnyRules] = [PoolRush(), LightningBreak(), Scoreboards()]
    for discipline in DISCIPLINES.values():
        matches = Matches(discipline, settings.physics)
        offered += matches, Rooms(matches)
        if not discipline.pockets_balls:
            offered.append(Quizzes(matches))
    return offered


def match_at(game_log: GameLog) -> Match:
    """In any mode, online too."""
    if not isinstance(game_log.rules, MatchRules):
        raise MatchReason.NO_MATCH_HERE.error()
    return game_log.rules.match_of(game_log.state)


def room_at(game_log: GameLog) -> Room:
    """For a table that the lobby has found."""
    assert isinstance(game_log.state, Room)
    return game_log.state
