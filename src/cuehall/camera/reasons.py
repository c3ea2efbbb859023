"""Why a picture or a video is refused, and what about one that was read is in doubt."""

from enum import Enum
from importlib.util import find_spec
from typing import NamedTuple

from cuehall.game.refusal import ImpossibleError, NotAllowedError, Param, Reason

LIBRARIES = "av", "cv2", "PIL", "pi_heif"


class CameraReason(Reason):
    CAMERA_NOT_INSTALLED = (
        NotAllowedError,
        "Reading pictures and videos needs the extra `camera`: pip install 'cuehall[camera]'",
    )
    NOT_A_PICTURE = ImpossibleError, "This is not a JPEG, PNG, WebP or HEIC picture. Save it as one of those."
    NOT_A_VIDEO = (
        ImpossibleError,
        "This is not an MP4, MOV or WebM video in H.264, HEVC or VP9. Use the phone's original file.",
    )
    FOOTAGE_DAMAGED = ImpossibleError, "The file is incomplete or damaged. Copy it from the camera again."
    TOO_MANY_PIXELS = ImpossibleError, "The picture has over {most} megapixels. Use a lower resolution."
    VIDEO_TOO_LONG = ImpossibleError, "The video is longer than {minutes:g} minutes. Cut it into parts."
    NO_TABLE_SEEN = (
        ImpossibleError,
        "No billiard table was found. Show the whole table in good light, or mark its corners.",
    )
    TABLE_CUT_OFF = (
        ImpossibleError,
        "Part of the table is outside the picture. Step back until all four corners are in it.",
    )
    CORNERS_IMPOSSIBLE = (
        ImpossibleError,
        "These cannot be a table's corners. Mark the four places where the cushions' noses meet.",
    )
    NO_BALLS_SEEN = ImpossibleError, "A table was found, but no balls on it. Move closer, or mark them."
    NO_SHOT_SEEN = (
        ImpossibleError,
        "No shot was found. Start filming before the stroke, with the cue ball in view.",
    )


class Doubt(NamedTuple):
    """Something to ask the user. A page words the `reason` and its `params`, as it does a refusal's."""

    reason: str
    params: dict[str, Param]
    detail: str


class Unsure(Enum):
    CORNERS = "The cushions are hard to make out. Check the corners."
    LONG_SIDE = (
        "It is unclear which side of the table is the long one. Check it, and swap the sides if needed."
    )
    GAME = "The game and the table do not match: only one of them has pockets. Check the game."
    SIZE = "The balls are {percent}% of the expected size for this table. Check the table's size."
    BALLS_MISSING = "These balls were not found: {balls}. Mark them if they are on the table."
    BALLS_EXTRA = "More balls were seen than this game has. Check the game and the marks."
    BALLS_FAINT = "These balls are hard to see, and may not be there: {balls}. Check their marks."
    BALL_NAMES = "These balls' colours are unclear: {balls}. Check their names."
    COVERED = "Something covers part of the cloth. Check that it hides no ball."
    SLOW_MOTION = "This looks like slow motion, so it was treated as {times} times slower than real time."
    PACE = "The balls slow down as if the video were {times} times slower than real time. Is it slow motion?"
    BEGUN = "The cue ball was never seen at rest. If it was struck earlier, the estimated stroke is wrong."
    BALLS_LATE = "These balls were already moving when first seen, so their places may be wrong: {balls}."
    BALLS_LOST = "These balls were lost from view before they stopped: {balls}."

    def doubt(self, **params: Param) -> Doubt:
        return Doubt(self.name.lower(), params, self.value.format(**params))


def require_extra() -> None:
    """Call this before importing a module that needs the extra."""
    if not all(map(find_spec, LIBRARIES)):
        raise CameraReason.CAMERA_NOT_INSTALLED.error()
