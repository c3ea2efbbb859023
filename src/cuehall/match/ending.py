"""When a match is over, and who has won it."""

from fractions import Fraction
from typing import Literal, NamedTuple

from cuehall.disciplines.discipline import Options
from cuehall.disciplines.position import Side
from cuehall.match.score import Scoresheet

Ending = Literal["target", "innings", "resigned", "claimed"]


class Finish(NamedTuple):
    how: Ending
    winner: Side | None
    """None for a draw."""


def settled(
    sheet: Scoresheet, played: Side, needed: tuple[int, int], options: Options
) -> tuple[Scoresheet, Finish | None]:
    """Applies the targets, the innings limit and the equalising inning, once that side's shot is scored.

    `needed` is the score that each side wins with.
    """
    shares = _shares(sheet, needed)
    reached, has_left = shares[played] == 1, sheet.side != played
    turns_left = None if options.innings_limit is None else 2 * options.innings_limit - sheet.turns
    if options.equalising_inning and played == sheet.breaker and (reached or (has_left and turns_left == 1)):
        return (sheet if has_left else sheet.handed_over()).model_copy(update={"equalising": True}), None
    conceded = 1 in shares and not sheet.equalising
    was_last = has_left and (sheet.equalising or turns_left == 0)
    if was_last:  # Handing the table over has counted an inning that nobody will play.
        sheet = sheet.model_copy(update={"inning": max(tally.innings for tally in sheet.tallies)})
    if reached or conceded or was_last:
        return sheet, Finish("target" if 1 in shares else "innings", leader(sheet, needed))
    return sheet, None


def leader(sheet: Scoresheet, needed: tuple[int, int]) -> Side | None:
    """The side with the greater share of what it needs."""
    first, second = _shares(sheet, needed)
    return None if first == second else 0 if first > second else 1


def _shares(sheet: Scoresheet, needed: tuple[int, int]) -> list[Fraction]:
    return [Fraction(min(tally.score, need), need) for tally, need in zip(sheet.tallies, needed, strict=True)]
