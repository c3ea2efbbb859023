"""Counting a player's attempts at the drills, with their strokes shown."""

from cuehall.disciplines.position import Position
from cuehall.messages import Message


class Attempts(Message):
    tries: int = 0
    scored: int = 0

    def __add__(self, more: "Attempts") -> "Attempts":
        return Attempts(tries=self.tries + more.tries, scored=self.scored + more.scored)


class Drilling(Message):
    """The drill that is on the table. Only a shot from its own position is an attempt at it."""

    name: str
    position: Position


Tallies = dict[str, Attempts]
"""By drill."""


def counted(tallies: Tallies, drill: Drilling | None, played_from: Position, *, scored: bool) -> Tallies:
    if drill is None or drill.position != played_from:
        return tallies
    return tallies | {drill.name: tallies.get(drill.name, Attempts()) + Attempts(tries=1, scored=scored)}
