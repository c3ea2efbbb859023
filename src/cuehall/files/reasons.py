"""Why a link or a shot file cannot be opened at a table."""

from cuehall.game.refusal import ImpossibleError, Reason


class FileReason(Reason):
    LINK_TOO_LONG = ImpossibleError, "This link is too long: a shot's is at most {most:,} characters."
    LINK_TOO_NEW = ImpossibleError, "This link was made by a newer cuehall than this hall's."
    LINK_DAMAGED = ImpossibleError, "This link is damaged or cut short. Ask for it again, and copy all of it."

    FILE_TOO_LARGE = ImpossibleError, "This file is too large: the limit is {kilobytes} kB."
    FILE_WITHOUT_SHOT = ImpossibleError, "This file holds no shot."
    FILE_DAMAGED = ImpossibleError, "This file is damaged or cut short. Line {line}: {cause}."

    SHOT_FOR_OTHER_GAME = ImpossibleError, "This shot is for a pool table, not for a carom game."
    SHOT_GAME_UNKNOWN = ImpossibleError, "This shot names a game that this hall does not have: {cause}."
    SHOT_BALL_UNKNOWN = ImpossibleError, "This shot has a ball that its game does not have: {cause}."
    SHOT_CALL_IMPOSSIBLE = ImpossibleError, "This shot's break, zone or finish does not fit it: {cause}."
    SHOT_WITH_RED = (
        ImpossibleError,
        "This shot strikes the red; the game is played with the white or the yellow.",
    )
    SHOT_BALLS_MISPLACED = ImpossibleError, "This shot's balls cannot lie there: {cause}."
    SHOT_STROKE_IMPOSSIBLE = ImpossibleError, "This shot's stroke cannot be played: {cause}."
    SHOT_PHYSICS_IMPOSSIBLE = ImpossibleError, "This shot's constants cannot be used: {cause}."
    SHOT_MALFORMED = ImpossibleError, "This shot cannot be opened: {cause}."
