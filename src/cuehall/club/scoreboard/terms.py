"""What a match on a real table is played for."""

from datetime import date
from typing import Annotated

from pydantic import Field

from cuehall.disciplines.discipline import Discipline, Options
from cuehall.disciplines.registry import DISCIPLINES, CaromGame
from cuehall.match.terms import Target

SHOT_CLOCKS = 5, 600
Day = Annotated[date, Field(ge=date(1970, 1, 1), lt=date(2200, 1, 1))]


class RealTerms(Options):
    game: CaromGame
    day: Day
    """The date at the club."""
    targets: tuple[Target, Target]
    shot_clock: Annotated[int, Field(ge=SHOT_CLOCKS[0], le=SHOT_CLOCKS[1])] | None = None
    """In seconds. Pages count it down, and the players decide what follows when it runs out."""

    @property
    def discipline(self) -> Discipline:
        return DISCIPLINES[self.game]

    @property
    def needed(self) -> tuple[int, int]:
        """The score that each side wins with."""
        first, second = (self.discipline.points_to_win(target, self) for target in self.targets)
        return first, second
