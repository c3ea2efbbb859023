"""A rack's scorecard."""

from dataclasses import dataclass

from cuehall.game.records import RackRecord
from cuehall.messages import Message
from cuehall.pool.lightning.balls import CUE, NINE
from cuehall.pool.lightning.events import Played
from cuehall.pool.lightning.referee import Feat, Way


class Win(Message):
    at: float
    """Seconds since the epoch."""
    seconds: float
    """The final time, penalties included, to a tenth."""
    way: Way
    first_hit: str
    cleared: bool
    """No ball was left; otherwise it was an early 9."""


@dataclass(frozen=True, slots=True)
class LightningRecord(RackRecord):
    kept_in = "lightning_racks"
    shots: int
    potting_shots: int
    fouls: int
    best_run: int
    banks: int
    combinations: int
    won_at: float | None
    seconds: float | None
    """The final time of a won rack, penalties included."""
    cleared: bool


class Scorecard(Message):
    shots: int = 0
    potting_shots: int = 0
    fouls: int = 0
    """Scratches too."""
    penalty_seconds: int = 0
    run: int = 0
    """Balls sunk since the last miss or foul."""
    best_run: int = 0
    banks: int = 0
    combinations: int = 0
    win: Win | None = None

    @property
    def accuracy(self) -> int:
        return percent(self.potting_shots, self.shots)

    def after(self, shot: Played) -> "Scorecard":
        foul, pots = shot.call.foul, shot.call.pots
        run = self.run + len(pots) if pots else 0

        def count(feat: Feat) -> int:
            return sum(feat in pot.feats for pot in pots)

        return Scorecard(
            shots=self.shots + 1,
            potting_shots=self.potting_shots + bool(pots),
            fouls=self.fouls + bool(foul),
            penalty_seconds=self.penalty_seconds + (foul.seconds if foul else 0),
            run=run,
            best_run=max(self.best_run, run),
            banks=self.banks + count("bank"),
            combinations=self.combinations + count("combination"),
            win=self._win(shot),
        )

    def record(self, player: str) -> LightningRecord:
        counts = self.shots, self.potting_shots, self.fouls, self.best_run, self.banks, self.combinations
        if self.win is None:
            return LightningRecord(player, *counts, won_at=None, seconds=None, cleared=False)
        return LightningRecord(player, *counts, self.win.at, self.win.seconds, self.win.cleared)

    def _win(self, shot: Played) -> Win | None:
        """The clock stops as the 9 drops."""
        if shot.call.win is None:
            return None
        drop = next(hit.t for hit in shot.playback.impacts if (hit.ball, hit.hit) == (NINE, "pocket"))
        return Win(
            at=shot.at,
            seconds=round(shot.clock + drop + self.penalty_seconds, 1),
            way=shot.call.win,
            first_hit=shot.call.target,
            cleared=set(shot.balls) == {CUE},
        )


def percent(part: int, whole: int) -> int:
    return round(100 * part / whole) if whole else 0
