"""What a player's own matches and drills of one discipline add up to."""

from cuehall.carom.drills.attempts import Tallies
from cuehall.messages import Message


class Form(Message):
    """Over the player's latest matches of any mode that had no hint, Trajectory or take-back."""

    average: float
    """Points an inning."""
    matches: int
    innings: int


class Career(Message):
    drills: Tallies
    """With the stroke shown."""
    tested_drills: Tallies
    """With the stroke hidden."""
    form: Form | None
    """None until there is such a match."""
    real_form: Form | None
    """The same over the latest matches on a real table."""
