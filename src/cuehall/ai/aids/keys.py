"""Names for the coach's answers, so that one that was stored can be found again."""

from functools import cache
from hashlib import sha256

import cuehall
from cuehall.shots.shot import Shot


def answer_key(shot: Shot, *asked: object) -> str:
    """Another release may advise otherwise, so it has other keys."""
    return sha256(f"{_release()} {shot.model_dump_json()} {asked}".encode()).hexdigest()[:32]


@cache
def _release() -> str:
    return cuehall.__version__
