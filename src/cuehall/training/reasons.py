"""Why something cannot be done in training."""

from cuehall.game.refusal import ImpossibleError, NotNowError, Reason, UnknownError


class TrainingReason(Reason):
    NO_SUCH_SET = UnknownError, "There is no such set in your notebook."
    NO_SUCH_ENTRY = UnknownError, "There is no such position in your notebook."
    NO_SUCH_LESSON = UnknownError, "This game's course has no such lesson."
    NO_SUCH_OWN_TABLE = UnknownError, "You have no such table."
    NO_MATCH_OF_TWO = UnknownError, "You have no finished 2 Players match with that id."
    SET_NOT_SHARED = UnknownError, "This link was withdrawn, or is incomplete."
    NOTEBOOK_FULL = (
        NotNowError,
        "A notebook can hold {most:,} positions, and yours has room for {room:,} more.",
    )
    TOO_MANY_SETS = NotNowError, "A notebook can hold at most {most} sets."
    TOO_MANY_OWN_TABLES = NotNowError, "A player can save at most {most} tables."
    TOO_MANY_RESULTS = NotNowError, "A position can have at most {most} results."
    NOTE_CHANGED = NotNowError, "The note has been changed on another device. It now reads: {note}"
    TEXT_TOO_LONG = ImpossibleError, "A title can have at most {title} characters, and a note {note:,}."
    MORE_SCORED_THAN_TRIED = ImpossibleError, "The number of shots made cannot be more than the number tried."
    SET_IS_EMPTY = NotNowError, "This set has no positions of this game yet."
    NO_MISSES = NotNowError, "You have no misses to practise. Play a match or another test first."
    NO_FAIR_POSITION = NotNowError, "The coach finds no way to score from these positions."
    SHOT_ALREADY_TRIED = NotNowError, "You have already played this position."
    SHOT_NOT_TRIED = NotNowError, "Play this position first."
    TEST_OVER = NotNowError, "The test is over."
    NOT_A_TABLE = ImpossibleError, "These four marks cannot be the corners of a billiard table."
    BALL_OFF_THE_TABLE = ImpossibleError, "The {ball} ball's mark is not on the cloth."
    BALLS_MARKED_AS_ONE = ImpossibleError, "Two balls are marked at the same place."
    ROLL_BEYOND_THE_DIAL = (
        ImpossibleError,
        "For that distance, the time must be from {least:.1f} to {most:.1f} s.",
    )
    ARRIVAL_OUT_OF_REACH = (
        ImpossibleError,
        "No cushion setting gives that arrival on a table of this size and speed.",
    )
    TABLE_SIZE_IMPOSSIBLE = ImpossibleError, "A table must be 1.5 to 3.6 m long, and about half as wide."
    NOT_A_CALIBRATION = ImpossibleError, "This is not a file from `cuehall calibrate`: {cause}."
