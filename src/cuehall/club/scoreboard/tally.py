"""From a scoreboard's presses to its score, by the code that scores a simulated match.

client/src/scoreboard/tally.ts does the same while a page is offline, and a test holds the two together.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from cuehall.club.scoreboard.presses import Correction, Mark, Press, Undo
from cuehall.club.scoreboard.terms import RealTerms
from cuehall.disciplines.position import Side
from cuehall.match.ending import Ending, leader, settled
from cuehall.match.score import Scoresheet
from cuehall.messages import Message


class Visit(Message):
    """One turn on the sheet."""

    run: int
    foul: bool
    total: int
    """The side's score after it."""


class Tally(Message):
    sheet: Scoresheet
    visits: list[Visit]
    """By turn, up to the last in which a shot was played."""
    needed: tuple[int, int]
    ending: Ending | Literal["stopped"] | None
    winner: Side | None


@dataclass(slots=True)
class _Marks:
    points: list[int] = field(default_factory=list)
    foul: bool = False
    ended: bool = False


def tally_of(terms: RealTerms, presses: Sequence[Press]) -> Tally:
    """Whatever was pressed after the match's end is left out, until a correction moves the end."""
    undone = {press.press for press in presses if isinstance(press, Undo)}
    standing = [press for press in presses if press.id not in undone]
    marks, needed = _marks_by_turn(terms, standing), terms.needed
    last = max(marks, default=-1)
    sheet, finish, visits = Scoresheet(), None, []
    for turn in range(last + 1):
        if finish:
            break
        side, run, foul, played = sheet.side, 0, False, False
        for points, plays_on in _shots(terms, marks[turn], ended=turn < last):
            run, foul, played = run + max(points, 0), points < 0, True
            sheet, finish = settled(sheet.after(points, plays_on=plays_on), side, needed, terms)
            if finish or sheet.side != side:
                break
        if played:
            visits.append(Visit(run=run, foul=foul, total=sheet.tallies[side].score))
    stopped = any(press.kind == "stop" for press in standing)
    how, winner = finish or (("stopped", leader(sheet, needed)) if stopped else (None, None))
    return Tally(sheet=sheet, visits=visits, needed=needed, ending=how, winner=winner)


def _marks_by_turn(terms: RealTerms, presses: Sequence[Press]) -> defaultdict[int, _Marks]:
    turns = defaultdict[int, _Marks](_Marks)
    for press in presses:
        match press:
            case Correction():
                turns[press.turn].points, turns[press.turn].foul = [1] * press.run, press.foul
            case Mark(kind="point" | "bank"):
                turns[press.turn].points.append(terms.bank_points if press.kind == "bank" else 1)
            case Mark():
                turns[press.turn].ended = True
                turns[press.turn].foul |= press.kind == "foul"
    return turns


def _shots(terms: RealTerms, marks: _Marks, *, ended: bool) -> Iterator[tuple[int, bool]]:
    """What each is worth, and whether the side plays on."""
    for points in marks.points:
        yield points, True
    if ended or marks.ended or marks.foul:
        yield -terms.discipline.foul_cost(terms) if marks.foul else 0, False
