"""What a diagram needs to know of a shot that was played."""

from typing import Protocol

from cuehall.disciplines.verdict import Reading, Verdict
from cuehall.physics.structs import Floats
from cuehall.shots.documents import Impact
from cuehall.shots.shot import Motion, Shot


class Drawable(Protocol):
    """Part of `Result`, which draws itself and so cannot be imported here."""

    shot: Shot
    elevation: float | None

    @property
    def verdict(self) -> Verdict | None: ...
    @property
    def reading(self) -> Reading: ...
    @property
    def steps(self) -> list[Impact]: ...
    @property
    def pocketed(self) -> list[str]: ...
    @property
    def duration(self) -> float: ...
    @property
    def launch(self) -> Motion: ...
    @property
    def segments(self) -> dict[str, Floats]: ...
