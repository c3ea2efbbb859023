"""Why a link or a shot file cannot be opened at a table."""

from cuehall.game.refusal import ImpossibleError, Reason


class FileReason(Reason):
    LINK_TOO_LONG = ImpossibleError, "This link is too long: the limit is {most:,} characters."
    LINK_TOO_NEW = ImpossibleError, "This link was made by a newer version of cuehall than this server runs."
    LINK_DAMAGED = (
        ImpossibleError,
        "This link is damaged or incomplete. Ask for it again, and copy all of it.",
    )

    FILE_TOO_LARGE = ImpossibleError, "This file is too large: the limit is {kilobytes} kB."
    FILE_WITHOUT_SHOT = ImpossibleError, "This file contains no shot."
    FILE_DAMAGED = ImpossibleError, "This file is damaged or incomplete. Line {line}: {cause}."

    SHOT_FOR_OTHER_GAME = ImpossibleError, "This shot is for a pool table, not for a carom game."
    SHOT_GAME_UNKNOWN = ImpossibleError, "This shot names a game that this server does not have: {cause}."
    SHOT_BALL_UNKNOWN = ImpossibleError, "This shot has a ball that its game does not have: {cause}."
    SHOT_CALL_IMPOSSIBLE = (
        ImpossibleError,
        "This shot's break, zone or finish setting is not valid here: {cause}.",
    )
    SHOT_WITH_RED = (
        ImpossibleError,
        "This shot uses the red as its cue ball. The cue ball must be the white or the yellow.",
    )
    SHOT_BALLS_MISPLACED = ImpossibleError, "This shot has a ball in an impossible position: {cause}."
    SHOT_STROKE_IMPOSSIBLE = ImpossibleError, "This shot's stroke cannot be played: {cause}."
    SHOT_PHYSICS_IMPOSSIBLE = ImpossibleError, "This shot's constants cannot be used: {cause}."
    SHOT_MALFORMED = ImpossibleError, "This shot cannot be opened: {cause}."
