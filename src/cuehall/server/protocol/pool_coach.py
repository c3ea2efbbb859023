"""What a pool match's page asks of the AI, and what it hears."""

from pydantic import Field

from cuehall.ai.pool.hint import PoolHint, PoolReview
from cuehall.ai.solve import MOST_OPTIONS
from cuehall.disciplines.position import Position, Side
from cuehall.disciplines.verdict import Outcome
from cuehall.match.terms import Average
from cuehall.server.protocol.coach import About
from cuehall.shots.shot import Stroke
from cuehall.training.racks import RackProgress

__all__ = ["PoolHint", "PoolHintRequest", "RackProgress", "ReviewedPoolShot"]


class PoolHintRequest(About):
    average: Average | None = None
    top: int = Field(3, ge=1, le=MOST_OPTIONS)


class ReviewedPoolShot(PoolReview):
    shots: int
    """In the whole match."""
    side: Side
    position: Position
    stroke: Stroke
    outcome: Outcome
