"""What a test is about, and one position of it."""

from typing import Annotated, Literal

from pydantic import Field

from cuehall.carom.families import Family
from cuehall.disciplines.position import Position
from cuehall.game.records import DRILL, ENTRY, MADE, MATCH
from cuehall.messages import Message, unsent
from cuehall.shots.equipment import Equipment
from cuehall.training.fields import Key, Title

QUESTIONS = 10
HOMEWORK = "homework:"
"""Begins the subject of a homework position, before its assignment's id, a colon and its number."""
_KINDS = "|".join([ENTRY, DRILL, MADE, MATCH, HOMEWORK])
Subject = Annotated[str, Field(pattern=f"^({_KINDS})[A-Za-z0-9_:-]{{1,64}}$")]


class Plan(Message):
    source: Literal["set", "family", "misses", "mixed", "drill", "homework"]
    set_id: Key | None = None
    family: Family | None = None
    drill: Key | None = None
    homework: Key | None = unsent(None)
    size: Annotated[int, Field(ge=1)] | None = unsent(None)
    """How many positions the homework has."""

    @property
    def length(self) -> int | None:
        """None is without end."""
        return None if self.source == "mixed" else self.size or QUESTIONS


class Question(Message):
    subject: Subject
    position: Position
    table: Equipment
    family: Family | None
    """Of the coach's answer."""
    title: Title = ""
    """Of a position from the notebook."""
    again: bool = False
    """It was missed before."""
