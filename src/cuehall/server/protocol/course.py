"""The messages of the course and of Today's practice."""

from cuehall.carom.course.book import LEVELS
from cuehall.training.course import Course, LessonCard, LessonName, LessonResult, Move, Step, Teaching
from cuehall.training.quiz.today_summary import DaySummary

__all__ = [
    "LEVELS",
    "Course",
    "DaySummary",
    "LessonCard",
    "LessonName",
    "LessonResult",
    "Move",
    "Step",
    "Teaching",
]
