"""The messages of groups, their homework and their standings."""

from pydantic import Field

from cuehall.carom.course.book import LESSONS
from cuehall.club.groups.groups import Group, GroupSettings, NewGroup
from cuehall.club.groups.homework.assigning import MOST_POSITIONS, HomeworkTerms, NewHomework
from cuehall.club.groups.homework.doing import Assignment, AssignmentPage, Homework, TableResult
from cuehall.club.groups.homework.grid import Attempt, Grid
from cuehall.club.groups.homework.pictures import Replay
from cuehall.club.groups.joining import PAIRING_MINUTES, GroupLink, Invitation
from cuehall.club.groups.members import Member
from cuehall.club.groups.standings import GroupMatches, Standings, Suggestion
from cuehall.club.groups.tables import SharedTable
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.game.names import MOST_LETTERS, Name
from cuehall.messages import Message
from cuehall.training.fields import MOST_TITLE, Key
from cuehall.training.notebook.results import MOST_TRIES

CAROM_GAMES = {each.slug: name for name, each in DISCIPLINES.items() if not each.pockets_balls}
"""Each one's name, by the address of its page."""
COURSE = [
    lesson.model_dump(include={"id", "level", "family", "topic"})
    | {"game": DISCIPLINES[lesson.game].slug, "size": 1 + len(lesson.variations)}
    for lesson in LESSONS.values()
]


class Secret(Message):
    key: str = Field(max_length=64)
    """What follows the # and the = in a link."""


class Named(Message):
    name: Name


class Joining(Secret, Named):
    pass


class Teaching(Message):
    teacher: bool


class TableChoice(Message):
    id: Key


__all__ = [
    "CAROM_GAMES",
    "COURSE",
    "MOST_LETTERS",
    "MOST_POSITIONS",
    "MOST_TITLE",
    "MOST_TRIES",
    "PAIRING_MINUTES",
    "Assignment",
    "AssignmentPage",
    "Attempt",
    "Grid",
    "Group",
    "GroupLink",
    "GroupMatches",
    "GroupSettings",
    "Homework",
    "HomeworkTerms",
    "Invitation",
    "Member",
    "NewGroup",
    "NewHomework",
    "Replay",
    "SharedTable",
    "Standings",
    "Suggestion",
    "TableResult",
]
