"""What the player at the table may do in any match, and the event that each move leads to."""

from collections.abc import Mapping

from cuehall.disciplines.discipline import Choice
from cuehall.game.rules import CommandContext
from cuehall.match.commands import Choose
from cuehall.match.events import Placed, Played
from cuehall.match.reasons import MatchReason
from cuehall.match.state import Match
from cuehall.match.terms import check_power
from cuehall.shots.playback import playback_of
from cuehall.shots.result import Result
from cuehall.shots.shot import Stroke
from cuehall.shots.simulate import simulate

_NOT_OFFERED: Mapping[Choice, MatchReason] = {
    "respot": MatchReason.NO_BALL_TOUCHES,
    "switch_break_spot": MatchReason.NOT_THE_BREAK,
}


def shoot(match: Match, stroke: Stroke, context: CommandContext) -> tuple[Played, Result]:
    check_power(match.discipline, stroke)
    result = simulate(match.shot(stroke))
    outcome = match.judge(result)
    played = Played(
        at=context.now,
        player=context.player,
        cue_ball=match.position.cue_ball,
        stroke=stroke,
        elevation=result.elevation or 0.0,
        playback=playback_of(result),
        outcome=outcome,
        position=match.position_after(outcome, result),
    )
    return played, result


def choose(match: Match, command: Choose) -> Placed:
    position = match.choices.get(command.type)
    if position is None:
        raise _NOT_OFFERED[command.type].error()
    return Placed(position=position)
