"""Why a match refuses a command or a question."""

from cuehall.game.refusal import (
    ImpossibleError,
    NotAllowedError,
    NotNowError,
    NotSeatedError,
    Reason,
)


class MatchReason(Reason):
    NO_MATCH_HERE = NotAllowedError, "No match is being played at this table."
    NOT_IN_MATCH = NotSeatedError, "You have no seat at this table."
    MATCH_OVER = NotNowError, "The match is over."
    NOT_YOUR_TURN = NotNowError, "It is not your turn."
    POWER_OUT_OF_RANGE = (
        ImpossibleError,
        "stroke.speed: the game's power runs from {least:g} to {most:g} m/s.",
    )
    NO_BALL_TOUCHES = NotNowError, "The cue ball touches no other ball."
    NOT_THE_BREAK = NotNowError, "The spot can be changed only before the break."
    CHOICE_NOT_OFFERED = NotNowError, "That choice is not open now."
    NOT_IN_HAND = NotNowError, "place: the cue ball is not in hand."
    PLACE_NOT_ON_CLOTH = (
        ImpossibleError,
        "place: the cue ball must lie on the cloth, clear of cushions and pockets.",
    )
    PLACE_PAST_HEAD_STRING = ImpossibleError, "place: the cue ball must lie behind the head string."
    PLACE_TAKEN = ImpossibleError, "place: another ball is in the way."
    NO_PUSH_OUT = NotNowError, "push_out: it is allowed only on the shot after a legal break in nine-ball."
    NOTHING_TO_CALL = NotNowError, "call: this shot takes no call and no safety."
    CALL_NEEDED = ImpossibleError, "call: this shot needs a ball and a pocket, or else `safety`."
    CALL_WITH_SAFETY = ImpossibleError, "call: a safety calls no ball."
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
        "A place runs from 0 to {along} along and from 0 to {across} across.",
    )
    BAD_CONSTANTS = ImpossibleError, "{fault}."
    NO_SUCH_DRILL = ImpossibleError, "There is no such drill."
    TRAJECTORY_NOT_ALLOWED = NotAllowedError, "Trajectory is only for Free Practice and Play vs AI."
    SYSTEMS_ONLY_IN_PRACTICE = (
        NotAllowedError,
        "The diamond systems are read only in three-cushion's Free Practice.",
    )
    HINT_NOT_ALLOWED = NotAllowedError, "The AI helps with that only in Free Practice and Play vs AI."
    COACHING_ONLY_IN_PRACTICE = NotAllowedError, "The AI helps with that only in Free Practice."
    REVIEW_BEFORE_THE_END = NotAllowedError, "A match is reviewed once it is over."
    CUT_NOT_ON_OBJECT_BALL = ImpossibleError, "The chosen thickness is not on an object ball."
