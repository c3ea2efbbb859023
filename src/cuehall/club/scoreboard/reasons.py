"""Why the scoreboard refuses a match, a press or a result."""

from cuehall.game.refusal import ImpossibleError, NotAllowedError, NotNowError, Reason, UnknownError


class ScoreboardReason(Reason):
    NOT_SCOREKEEPER = (
        NotAllowedError,
        "Only the person who started the match, a teacher or a paired tablet can change its score.",
    )
    RECORDER_NOT_IN_GROUP = (
        NotAllowedError,
        "Only a group's members and paired tablets can record its matches.",
    )
    SIDE_NOT_IN_GROUP = ImpossibleError, "sides: one of these players is not in the group."
    SAME_PLAYER_TWICE = ImpossibleError, "sides: a player cannot be on both sides."
    PRESS_NOT_IN_GAME = ImpossibleError, "That kind of press does not apply to this match."
    PRESS_AHEAD = ImpossibleError, "That inning has not begun."
    TOO_MANY_PRESSES = NotNowError, "A match can have at most {most:,} button presses."
    NO_SUCH_REAL_SCORE = UnknownError, "That result is not in your record."
    HIGH_RUN_IMPOSSIBLE = ImpossibleError, "high_run: is impossible with that score and number of innings."
    DAY_NOT_YET = ImpossibleError, "day: must not be in the future."
    TOO_MANY_TYPED_SCORES = NotNowError, "A player can enter at most {most:,} results by hand."
