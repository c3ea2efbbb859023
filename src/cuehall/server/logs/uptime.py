"""Since when this server has been able to take shots without a break. Clocks charge for no earlier time."""

GAP_SECONDS = 3.0
"""Background work reaches the database four times a second, so a longer silence was an outage."""


class Uptime:
    def __init__(self) -> None:
        self._since = self._working_at = 0.0

    def note_working(self, now: float) -> None:
        """Call it whenever the database has answered."""
        self._since, self._working_at = self.since(now), now

    def since(self, now: float) -> float:
        # Checked here too, because a waiting shot may be the first thing that a suspended process handles.
        if now - self._working_at > GAP_SECONDS:
            self._since = self._working_at = now
        return self._since
