"""What the player at the table may do in any match, and the event that each move leads to."""

from collections.abc import Mapping
from dataclasses import replace

from cuehall.disciplines.discipline import Choice
from cuehall.game.rules import CommandContext
from cuehall.match.commands import Choose, Shoot
from cuehall.match.declaring import declared
from cuehall.match.events import Placed, Played
from cuehall.match.reasons import MatchReason
from cuehall.match.state import Match
from cuehall.match.terms import check_power
from cuehall.shots.playback import playback_of
from cuehall.shots.result import Result
from cuehall.shots.simulate import simulate

_NOT_OFFERED: Mapping[Choice, MatchReason] = {
    "respot": MatchReason.NO_BALL_TOUCHES,
    "switch_break_spot": MatchReason.NOT_THE_BREAK,
}


def shoot(match: Match, command: Shoot, context: CommandContext) -> tuple[Played, Result]:
    stroke, before = command.stroke, match.position
    check_power(match.discipline, stroke)
    match = replace(match, position=declared(match, command))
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
        start=None if match.position == before else match.position,
    )
    return played, result


def choose(match: Match, command: Choose, context: CommandContext) -> Placed:
    position = match.choices.get(command.type)
    if position is None:
        raise _NOT_OFFERED.get(command.type, MatchReason.CHOICE_NOT_OFFERED).error()
    hands_over = match.discipline.side_of(position) != match.side
    return Placed(position=position, handed_over_at=context.now if hands_over else None)
