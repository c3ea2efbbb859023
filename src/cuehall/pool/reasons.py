"""Why a pool game refuses a command."""

from cuehall.game.refusal import NotNowError, NotSeatedError, Reason


class PoolReason(Reason):
    NOT_YOUR_RACK = NotSeatedError, "This is another player's rack."
    TABLE_CLEARED = NotNowError, "The table has been cleared."
    RACK_WON = NotNowError, "This rack has already been won."
    RACK_PAUSED = NotNowError, "The game is paused."
