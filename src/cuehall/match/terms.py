"""What a match is opened for."""

from typing import Annotated, Literal

from pydantic import Field

from cuehall.disciplines.discipline import Discipline, Options
from cuehall.game.names import Name
from cuehall.match.reasons import MatchReason
from cuehall.shots.equipment import Equipment
from cuehall.shots.shot import Stroke

Mode = Literal["two_players", "versus_ai", "practice"]
Level = Literal["easy", "medium", "hard", "by_average"]
MOST_TARGET = 200
USUAL_INNINGS = 25
Target = Annotated[int, Field(ge=1, le=MOST_TARGET)]
Average = Annotated[float, Field(allow_inf_nan=False)]
"""A player's skill, in points an inning. `Discipline.checked_average` holds it to the game's range."""


class Terms(Options):
    mode: Mode = "two_players"
    targets: tuple[Target, Target] = (15, 15)
    level: Level = "medium"
    """The AI's, where it plays."""
    ai_average: Average | None = None
    """The AI's, at the level `by_average`. None is the game's usual one."""
    names: tuple[Name | None, Name | None] = (None, None)
    """Of each side's player, off line. The log and the result that hold them are deleted with their owner."""

    @property
    def aided(self) -> bool:
        """Between two people, nobody is shown more than a real table would show."""
        return self.mode in ("practice", "versus_ai")


def fair_targets(averages: tuple[float, float], innings: int = USUAL_INNINGS) -> tuple[int, int]:
    """What each side makes in so many innings, the length of a club's usual match."""
    one, two = (min(max(round(average * innings), 1), MOST_TARGET) for average in averages)
    return one, two


class NewMatch(Terms):
    own_table: Equipment | None = None
    """To play on in place of the hall's. If the key is left out, the server takes the player's chosen one."""


def check_power(discipline: Discipline, stroke: Stroke) -> None:
    least, most = discipline.power
    if not least <= stroke.speed <= most:
        raise MatchReason.POWER_OUT_OF_RANGE.error(least=least, most=most)
