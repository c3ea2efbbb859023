"""The messages of drills, diamond systems and shared shots."""

from typing import Literal

from pydantic import Base64Bytes

from cuehall.disciplines.position import Position
from cuehall.files.links import MOST_FILE_BYTES, Opening
from cuehall.match.career import Career
from cuehall.messages import Message
from cuehall.shots.shot import Stroke
from cuehall.training.introduction import Introduction
from cuehall.training.lessons import Lessons


class ToShare(Message):
    position: Position
    stroke: Stroke


class Shared(Message):
    link: str
    """What follows `#shot=` in the page's address."""
    file: str


class Link(Message):
    type: Literal["link"]
    text: str


class File(Message):
    type: Literal["file"]
    content: Base64Bytes


__all__ = [
    "MOST_FILE_BYTES",
    "Career",
    "File",
    "Introduction",
    "Lessons",
    "Link",
    "Opening",
    "Shared",
    "ToShare",
]
