"""Why something cannot be done in training."""

from cuehall.game.refusal import ImpossibleError, NotNowError, Reason, UnknownError


class TrainingReason(Reason):
    NO_SUCH_SET = UnknownError, "There is no such set in your notebook."
    NO_SUCH_ENTRY = UnknownError, "There is no such position in your notebook."
    NO_SUCH_LESSON = UnknownError, "This game's course has no such lesson."
    NO_SUCH_OWN_TABLE = UnknownError, "You have no such table."
    NO_MATCH_OF_TWO = UnknownError, "You have no finished 2 Players match at this table."
    SET_NOT_SHARED = UnknownError, "This link opens nothing: it was withdrawn, or is not whole."
    NOTEBOOK_FULL = NotNowError, "A notebook holds {most:,} positions, and yours has room for {room:,} more."
    TOO_MANY_SETS = NotNowError, "A notebook holds {most} sets."
    TOO_MANY_OWN_TABLES = NotNowError, "A player keeps up to {most} tables."
    TOO_MANY_RESULTS = NotNowError, "A position holds {most} results."
    NOTE_CHANGED = NotNowError, "The note has been changed on another device. It now reads: {note}"
    TEXT_TOO_LONG = ImpossibleError, "A title has at most {title} characters, and a note {note:,}."
    MORE_SCORED_THAN_TRIED = ImpossibleError, "More shots cannot be made than were tried."
    SET_IS_EMPTY = NotNowError, "This set has no positions of this game yet."
    NO_MISSES = NotNowError, "No missed position is waiting. Play a match or another test first."
    NO_FAIR_POSITION = NotNowError, "The coach finds no way to score from these positions."
    SHOT_ALREADY_TRIED = NotNowError, "This position has had its shot."
    SHOT_NOT_TRIED = NotNowError, "Play this position first."
    TEST_OVER = NotNowError, "The test is over."
    NOT_A_TABLE = ImpossibleError, "These four marks cannot be the corners of a billiard table."
    BALL_OFF_THE_TABLE = ImpossibleError, "The {ball} ball's mark is not on the cloth."
    BALLS_MARKED_AS_ONE = ImpossibleError, "Two balls are marked at the same place."
    ROLL_BEYOND_THE_DIAL = (
        ImpossibleError,
        "For that distance the dial reaches from {least:.1f} to {most:.1f} s.",
    )
    ARRIVAL_OUT_OF_REACH = ImpossibleError, "On a table of this size and speed no cushions give that arrival."
    TABLE_SIZE_IMPOSSIBLE = ImpossibleError, "A table is 1.5 to 3.6 m long and about half as wide."
    NOT_A_CALIBRATION = ImpossibleError, "This is not a file from `cuehall calibrate`: {cause}."
