"""What the shared scene draws."""

from cuehall.physics.strike import MAX_TIPS, TIP
from cuehall.shots.playback import Playback, Segment
from cuehall.tables.layout import Layout

SEGMENT_FIELDS = Segment._fields

__all__ = ["MAX_TIPS", "SEGMENT_FIELDS", "TIP", "Layout", "Playback"]
