"""Why the scoreboard refuses a match, a press or a result."""

from cuehall.game.refusal import ImpossibleError, NotAllowedError, NotNowError, Reason, UnknownError


class ScoreboardReason(Reason):
    NOT_SCOREKEEPER = (
        NotAllowedError,
        "Only its recorder, a teacher or a paired tablet keeps a match's score.",
    )
    RECORDER_NOT_IN_GROUP = NotAllowedError, "Only a group's members and paired tablets record its matches."
    SIDE_NOT_IN_GROUP = ImpossibleError, "sides: one of these players is not in the group."
    SAME_PLAYER_TWICE = ImpossibleError, "sides: a player cannot be on both sides."
    PRESS_NOT_IN_GAME = ImpossibleError, "This match has no such button."
    PRESS_AHEAD = ImpossibleError, "That inning has not begun."
    TOO_MANY_PRESSES = NotNowError, "A match holds {most:,} presses."
    NO_SUCH_REAL_SCORE = UnknownError, "That result is not in your record."
    HIGH_RUN_IMPOSSIBLE = ImpossibleError, "high_run: it cannot go with those points and innings."
    DAY_NOT_YET = ImpossibleError, "day: it lies in the future."
    TOO_MANY_TYPED_SCORES = NotNowError, "A player may type in {most:,} results."
