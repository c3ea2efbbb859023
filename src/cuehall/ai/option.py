"""A stroke that `solve` offers."""

from cuehall.aiming.thickness import Cut
from cuehall.carom.families import Family
from cuehall.messages import Message
from cuehall.shots.shot import Shot, Stroke


class Option(Message):
    stroke: Stroke
    """It scores when played exactly."""
    chance: float
    """Of scoring, for a player of `average`, or else under the stroke error that was asked for."""
    average: float | None = None
    path: list[str]
    """What the cue ball hits, up to the second ball."""
    family: Family | None = None
    kiss: float = 0.0
    """The chance of a kiss, under the same error."""
    cut: Cut | None = None
    """None when a cushion comes first."""
    run: float | None = None
    """The points to expect from this stroke to the end of the inning, less penalties. It is None in
    three-cushion, in pool, in four-ball's finish and under `error`."""

    def played_from(self, shot: Shot) -> Shot:
        """The shot that was solved, with this option played in it."""
        return shot.with_stroke(self.stroke)

    def to_dict(self) -> dict[str, object]:
        return self.model_dump(mode="json")
