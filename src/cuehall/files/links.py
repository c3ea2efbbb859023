"""Shots that travel: as the text of a link, and as a shot file.

A link is `1.` and then, in URL-safe Base64, a zlib stream of the shot's document with every constant named.
zlib's checksum catches a link that was cut or mistyped. Links that people have kept must open for ever.
"""

import base64
import io
import json
import re
import zlib
from collections.abc import Iterator
from itertools import islice
from typing import IO, Any, Literal, cast

from cuehall.disciplines.discipline import Discipline
from cuehall.disciplines.position import DEFAULT_GAME
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.files.documents import Document, Unreadable, documents_in, text_of
from cuehall.files.reasons import FileReason
from cuehall.match.commands import SetUp
from cuehall.match.practice import with_every_ball
from cuehall.messages import Message
from cuehall.shots.shot import Shot
from cuehall.tables.constants import Physics

VERSION = "1"
MOST_LINK_CHARACTERS = 2_000
MOST_FILE_BYTES = 32_000

_PRIMER = (
    b'"opening":true}"cue_ball":"yellow",{"table":"carom","balls":{"white":[0.71,0.8925],"yellow":[0.71,'
    b'0.71],"red":[2.13,0.71]},"cue_ball":"white","stroke":{"aim":0.0,"speed":3.0,"side":0.0,"follow":0.0,'
    b'"elevation":0.0},"physics":{"sliding_friction":0.201,"rolling_friction":0.00379,'
    b'"rolling_friction_growth":0.0027,"spin_deceleration":3.4,"ball_restitution":0.935,'
    b'"ball_friction_fast":0.072,"ball_friction_slow":0.04,"ball_friction_decay":1.088,'
    b'"cushion_restitution":0.889,"cushion_restitution_fade":0.02,"cushion_friction":0.2,'
    b'"cushion_frequency_ratio":1.98,"cushion_tilt":11.73,"slate_holds":true,"squirt_mass_ratio":31.8,'
    b'"squirt_spin_share":1.0}}'
)
"""Text that the compressor may refer to, which keeps a link short. It is part of version 1: never edit it."""

_REASON_BY_FIELD = {
    "game": FileReason.SHOT_GAME_UNKNOWN,
    **dict.fromkeys(("opening", "zone", "finishing"), FileReason.SHOT_CALL_IMPOSSIBLE),
    "balls": FileReason.SHOT_BALLS_MISPLACED,
    "stroke": FileReason.SHOT_STROKE_IMPOSSIBLE,
    "launch": FileReason.SHOT_STROKE_IMPOSSIBLE,
    "physics": FileReason.SHOT_PHYSICS_IMPOSSIBLE,
}

Note = Literal["first_of_several", "launch_dropped", "power_limited", "balls_added"]


class Opening(Message):
    """A link or file, ready to be set up."""

    shot: SetUp
    notes: list[Note]
    """What had to be changed so that it could be played in the game."""


def shot_as_file(shot: Shot) -> str:
    fields = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in pinned(shot).items()]
    return "{" + ",\n ".join(fields) + "}\n"


def shot_as_link(shot: Shot) -> str:
    packer = zlib.compressobj(9, zdict=_PRIMER)
    packed = packer.compress(json.dumps(pinned(shot), separators=(",", ":")).encode()) + packer.flush()
    return f"{VERSION}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def pinned(shot: Shot) -> dict[str, Any]:
    """With every constant named, so that it plays the same in any hall."""
    return shot.to_dict() | {"physics": shot.physics.to_dict()}


def open_link(link: str, halls_physics: Physics) -> Opening:
    if len(link) > MOST_LINK_CHARACTERS:
        raise FileReason.LINK_TOO_LONG.error(most=MOST_LINK_CHARACTERS)
    version, dot, text = link.partition(".")
    if dot and version != VERSION and version.isdecimal() and len(version) < 4:
        raise FileReason.LINK_TOO_NEW.error()
    try:
        document = _unpacked(text if version == VERSION else "")
    except (ValueError, zlib.error, RecursionError):
        raise FileReason.LINK_DAMAGED.error() from None
    return playable(document, halls_physics, [])


def open_file(content: bytes, halls_physics: Physics) -> Opening:
    """The first shot of a shot file."""
    first, *more = islice(shots_in(_small_file(content)), 2)
    return playable(first.fields, halls_physics, ["first_of_several"] if more else [])


def shots_in(file: IO[bytes]) -> Iterator[Document]:
    """At least one."""
    text = text_of(io.BufferedReader(cast(io.RawIOBase, file)))
    if '"balls"' not in text.read(MOST_FILE_BYTES):
        raise FileReason.FILE_WITHOUT_SHOT.error()
    text.seek(0)
    for found in documents_in(text):
        if isinstance(found, Unreadable):
            raise FileReason.FILE_DAMAGED.error(line=found.line, cause=found.reason.rstrip("?"))
        yield found


def uploaded_text(content: bytes) -> str:
    return text_of(io.BufferedReader(_small_file(content))).read()


def _small_file(content: bytes) -> io.BytesIO:
    if len(content) > MOST_FILE_BYTES:
        raise FileReason.FILE_TOO_LARGE.error(kilobytes=MOST_FILE_BYTES // 1000)
    return io.BytesIO(content)


def _unpacked(text: str) -> dict[str, Any]:
    unpacker = zlib.decompressobj(zdict=_PRIMER)
    # A chat program may take the full stop of the sentence into the link.
    packed = base64.urlsafe_b64decode(text.rstrip(".,;:!?)") + "==")
    content = unpacker.decompress(packed, MOST_FILE_BYTES)
    document = json.loads(content) if unpacker.eof else None
    if not isinstance(document, dict):
        raise ValueError("not a whole shot")
    return document


def discipline_in(document: dict[str, Any]) -> Discipline:
    """Of a shot that has not been checked yet. An unknown game counts as the default one."""
    return DISCIPLINES.get(str(document.get("game")), DISCIPLINES[DEFAULT_GAME])


def _reason_for(document: dict[str, Any], cause: str) -> FileReason:
    field, discipline = re.split("[.:]", cause)[0], discipline_in(document)
    balls, cue_ball = document.get("balls"), document.get("cue_ball")
    if field == "balls" and isinstance(balls, dict) and balls.keys() - discipline.balls:
        return FileReason.SHOT_BALL_UNKNOWN
    if field == "cue_ball" and cue_ball in discipline.balls and cue_ball not in discipline.cue_balls:
        return FileReason.SHOT_WITH_RED
    return _REASON_BY_FIELD.get(field, FileReason.SHOT_MALFORMED)


def playable(document: dict[str, Any], halls_physics: Physics, notes: list[Note]) -> Opening:
    """The library allows more than the game does. What can be made to fit is, with a note."""
    if document.get("table") in ("pool", "arcade") and not document.get("game"):
        raise FileReason.SHOT_FOR_OTHER_GAME.error()
    try:
        shot = Shot.from_dict(document, carom_physics=halls_physics)
    except ValueError as error:
        raise _reason_for(document, str(error)).error(cause=str(error)) from None
    discipline = shot.discipline
    assert discipline is not None
    if shot.cue_ball not in discipline.cue_balls:
        raise FileReason.SHOT_WITH_RED.error()
    stroke, (softest, hardest) = shot.stroke, discipline.power
    if shot.launch:
        notes.append("launch_dropped")
    if stroke and not softest <= stroke.speed <= hardest:
        stroke = stroke.model_copy(update={"speed": min(max(stroke.speed, softest), hardest)})
        notes.append("power_limited")
    if len(shot.balls) < len(discipline.balls) and not discipline.pockets_balls:
        notes.append("balls_added")
    balls = with_every_ball(shot.model_copy(update={"stroke": stroke, "launch": None}))
    position = shot.position.changed(balls=balls)
    # A shot that says nothing of its table is played on the player's.
    physics = shot.physics.to_dict() if document.get("size") or document.get("physics") else None
    return Opening(shot=SetUp(position=position, size=shot.size, physics=physics, stroke=stroke), notes=notes)
