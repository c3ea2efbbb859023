"""Why a match refuses a command or a question."""

from cuehall.game.refusal import (
    ImpossibleError,
    NotAllowedError,
    NotNowError,
    NotSeatedError,
    Reason,
)


class MatchReason(Reason):
    NO_MATCH_HERE = NotAllowedError, "That id does not belong to a match."
    NOT_IN_MATCH = NotSeatedError, "You are not a player in this match."
    MATCH_OVER = NotNowError, "The match is over."
    NOT_YOUR_TURN = NotNowError, "It is not your turn."
    POWER_OUT_OF_RANGE = (
        ImpossibleError,
        "stroke.speed: should be from {least:g} to {most:g} m/s in this game.",
    )
    NO_BALL_TOUCHES = NotNowError, "The cue ball is not touching another ball."
    NOT_THE_BREAK = NotNowError, "The spot can be changed only before the break."
    CHOICE_NOT_OFFERED = NotNowError, "That choice is not available now."
    NOT_IN_HAND = NotNowError, "place: the cue ball is not in hand."
    PLACE_NOT_ON_CLOTH = (
        ImpossibleError,
        "place: the cue ball must lie on the cloth, clear of cushions and pockets.",
    )
    PLACE_PAST_HEAD_STRING = ImpossibleError, "place: the cue ball must lie behind the head string."
    PLACE_TAKEN = ImpossibleError, "place: another ball is in the way."
    NO_PUSH_OUT = NotNowError, "push_out: is allowed only on the shot after a legal break in nine-ball."
    NOTHING_TO_CALL = NotNowError, "call: you cannot call a ball or a safety on this shot."
    CALL_NEEDED = ImpossibleError, "call: you must call a ball and a pocket, or set `safety`."
    CALL_WITH_SAFETY = ImpossibleError, "call: you cannot call a ball on a safety."
    WRONG_BALL_CALLED = ImpossibleError, "call.ball: should be one of {balls}."
    BALL_MUST_STAY = NotAllowedError, "That ball cannot be taken off the table."
    OWN_TABLE_IS_CAROM = NotAllowedError, "Your own table is a carom table, so pool cannot be played on it."
    NO_SHOT_TO_TAKE_BACK = NotNowError, "There is no shot to take back."
    NOTHING_TO_UNDO = NotNowError, "There is nothing to undo."
    PLACING_ONLY_IN_PRACTICE = NotAllowedError, "Balls can be moved only in Free Practice."
    WRONG_BALLS = ImpossibleError, "balls: the game is played with {balls}, and no others."
    NOT_A_CUE_BALL = ImpossibleError, "cue_ball: should be {balls}."
    BALLS_DO_NOT_FIT = ImpossibleError, "balls: {fault}."
    PLACE_OFF_THE_TABLE = (
        ImpossibleError,
        "A position must be from 0 to {along} along the table, and from 0 to {across} across it.",
    )
    BAD_CONSTANTS = ImpossibleError, "{fault}."
    NO_SUCH_DRILL = ImpossibleError, "There is no such drill."
    TRAJECTORY_NOT_ALLOWED = NotAllowedError, "Trajectory is only for Free Practice and Play vs AI."
    SYSTEMS_ONLY_IN_PRACTICE = (
        NotAllowedError,
        "The diamond systems are only available in three-cushion's Free Practice.",
    )
    HINT_NOT_ALLOWED = NotAllowedError, "Hints are only available in Free Practice and Play vs AI."
    COACHING_ONLY_IN_PRACTICE = NotAllowedError, "That coaching aid is only available in Free Practice."
    REVIEW_BEFORE_THE_END = NotAllowedError, "A match can only be reviewed after it has ended."
    CUT_NOT_ON_OBJECT_BALL = ImpossibleError, "The chosen thickness is not on an object ball."
