"""Why the server refuses an upload, or gives it up. What is wrong with the footage is a `CameraReason`."""

from cuehall.game.refusal import ImpossibleError, Reason, TooManyError
from cuehall.server.reasons import TooLargeError


class UploadReason(Reason):
    UPLOAD_TOO_LARGE = TooLargeError, "The file is larger than {megabytes:,} MB."
    TOO_MANY_UPLOADS = TooManyError, "Other pictures and videos are being read. Try again in a minute."
    NO_ROOM_FOR_UPLOAD = TooManyError, "The server does not have enough free space for that file."
    UPLOAD_TOO_SLOW = ImpossibleError, "Sending or reading the file took too long. Try a shorter one."
    FOOTAGE_UNREADABLE = ImpossibleError, "The file could not be read within the server's limits."
    TOO_FEW_SHOTS = ImpossibleError, "Calibrating needs {least} shots, and {found} were found."
    SHOTS_NOT_FOLLOWED = ImpossibleError, "Too few of the shots could be fitted. Check the table's size."
