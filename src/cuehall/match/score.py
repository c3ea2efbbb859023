"""The scoresheet: whose turn it is, and each side's figures."""

from pydantic import Field

from cuehall.disciplines.position import Side, other
from cuehall.disciplines.verdict import RackReport
from cuehall.messages import Message, unsent


class SideScore(Message):
    score: int = 0
    innings: int = 0
    """Those in which the side has played a shot."""
    high_run: int = 0
    shots: int = 0
    average: float = 0.0
    """Points an inning."""
    kept: int = unsent(0)
    """In pool: the shots that kept the table or won the rack. A run there is of such shots."""
    fouls: int = unsent(0)
    """In pool."""


class Scoresheet(Message):
    tallies: tuple[SideScore, SideScore] = (SideScore(), SideScore())
    side: Side = 0
    """At the table."""
    breaker: Side = 0
    inning: int = 1
    run: int = 0
    turns: int = 0
    """Those of both sides that are over."""
    equalising: bool = False
    """The side that did not break is playing its last inning."""
    under_way: bool = Field(False, exclude=True)
    """The side at the table has already played in this inning."""

    def after(
        self, points: int, *, plays_on: bool, shots: int = 1, rack: RackReport | None = None
    ) -> "Scoresheet":
        """The sheet once the side at the table has played a shot worth so many points, or a penalty."""
        kept, fouled = (rack.scores, rack.foul is not None) if rack else (False, False)
        run, was = self.run + (kept if rack else max(points, 0)), self.tallies[self.side]
        score, innings = was.score + points, was.innings + (not self.under_way)
        tally = SideScore(
            score=score,
            innings=innings,
            high_run=max(was.high_run, run),
            shots=was.shots + shots,
            average=score / innings,
            kept=was.kept + kept,
            fouls=was.fouls + fouled,
        )
        tallies = (self.tallies[0], tally) if self.side else (tally, self.tallies[1])
        sheet = self.model_copy(update={"tallies": tallies, "run": run, "under_way": True})
        return sheet if plays_on else sheet.handed_over()

    def awarded(self, side: Side, points: int) -> "Scoresheet":
        """The sheet once that side has been given points by the other's mistake."""
        was = self.tallies[side]
        score = was.score + points
        tally = was.model_copy(update={"score": score, "average": score / max(was.innings, 1)})
        return self.model_copy(
            update={"tallies": (self.tallies[0], tally) if side else (tally, self.tallies[1])}
        )

    def handed_over(self) -> "Scoresheet":
        side = other(self.side)
        inning = max(self.inning, self.tallies[side].innings + 1)
        return self.model_copy(
            update={"side": side, "run": 0, "inning": inning, "turns": self.turns + 1, "under_way": False}
        )
