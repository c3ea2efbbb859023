"""The playing time, worked out from the server's time of each event. Penalties are added elsewhere.

A page that has lost its connection covers the table but cannot say so. So each command carries the reading
that the page showed when the player acted, and the server does not charge for the time that it was held up.
"""

from dataclasses import dataclass

HELD_UP_SECONDS = 1.0
"""A shot that took less than this to arrive is timed by the server alone."""


@dataclass(frozen=True, slots=True)
class Clock:
    seconds: float = 0.0
    """The reading at the last event."""
    since: float | None = None
    """The server's time of that event, if the clock has run on from there."""
    at_rest: float = 0.0
    """The reading at which the last shot stops rolling."""

    def read(self, now: float, at_most: float | None = None) -> float:
        """Never less than at the last event, also if the machine's time has been set back."""
        if self.since is None:
            return self.seconds
        reading = self.seconds + now - self.since
        return max(self.seconds, reading if at_most is None else min(reading, at_most))

    def read_at_stroke(self, now: float, shown: float | None) -> float:
        """Rolling always costs its full time, also for a player who reloads the page to skip it."""
        held_up = shown is not None and self.read(now) - shown > HELD_UP_SECONDS
        return max(self.read(now, shown if held_up else None), self.at_rest)
