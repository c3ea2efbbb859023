"""What a test is about, and one position of it."""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from cuehall.carom.course.book import LESSONS
from cuehall.carom.families import Family
from cuehall.disciplines.position import Position
from cuehall.game.records import DRILL, ENTRY, LESSON, MADE, MATCH
from cuehall.messages import Message, unsent
from cuehall.shots.equipment import Equipment
from cuehall.training.course import STEPS
from cuehall.training.fields import Key, Title

QUESTIONS = 10
HOMEWORK = "homework:"
"""Begins the subject of a homework position, before its assignment's id, a colon and its number."""
_KINDS = "|".join([ENTRY, DRILL, LESSON, MADE, MATCH, HOMEWORK])
Subject = Annotated[str, Field(pattern=f"^({_KINDS})[A-Za-z0-9_:-]{{1,64}}$")]


class Task(Message):
    """What one position of Today's practice is for."""

    part: Literal["miss", "lesson", "weakest", "fresh"]
    subject: Subject | None = None
    """None where the hall makes the position."""
    family: Family | None = None

    @property
    def shows_stroke(self) -> bool:
        """A lesson gives its standard stroke, which is the answer to its reference position."""
        step = STEPS.get(self.subject or "")
        return self.part == "lesson" and step is not None and step.step == 0


class Plan(Message):
    source: Literal["set", "family", "misses", "mixed", "drill", "lesson", "daily", "homework"]
    set_id: Key | None = None
    family: Family | None = None
    drill: Key | None = None
    lesson: Key | None = unsent(None)
    day: date | None = unsent(None)
    """Of Today's practice, by the player's clock."""
    tasks: tuple[Task, ...] = unsent(())
    homework: Key | None = unsent(None)
    size: Annotated[int, Field(ge=1)] | None = unsent(None)
    """How many positions the homework has."""

    @model_validator(mode="after")
    def _whole(self) -> Self:
        is_daily = self.source == "daily"
        if (self.day is not None, len(self.tasks)) != (is_daily, QUESTIONS * is_daily):
            raise ValueError(
                f"a daily practice has a day and {QUESTIONS} tasks, and no other test has either"
            )
        return self

    @property
    def length(self) -> int | None:
        """None is without end."""
        if self.source == "lesson" and self.lesson in LESSONS:
            return 1 + len(LESSONS[self.lesson].variations)
        return None if self.source == "mixed" else self.size or QUESTIONS

    def task(self, number: int) -> Task | None:
        return self.tasks[number - 1] if number <= len(self.tasks) else None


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
    copy_of: Subject | None = unsent(None)
    """For homework from a lesson: the course's position, towards which its shot also counts."""

    @property
    def counted_as(self) -> str:
        return self.copy_of or self.subject
