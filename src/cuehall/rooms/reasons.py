"""Why a room refuses a command. Its match has reasons of its own."""

from cuehall.game.refusal import ImpossibleError, NotAllowedError, NotNowError, NotSeatedError, Reason


class UsedNumberError(NotNowError):
    """A shot has been played under that number: perhaps this very one."""


class RoomReason(Reason):
    ROOM_CLOSED = NotNowError, "This room has closed."
    NOT_IN_ROOM = NotSeatedError, "That token does not have a seat in this room."
    ROOM_FULL = NotNowError, "Every seat in this room is taken."
    SEAT_TAKEN = NotNowError, "Seat {seat} is taken."
    NO_SUCH_SEAT = ImpossibleError, "seat: a 1 vs 1 room has only A1 and B1."
    SEAT_STILL_FREE = NotNowError, "The match has not started, because a seat is still free."
    MATCH_BEGUN = NotNowError, "The match has already started."
    MATCH_NOT_OVER = NotNowError, "The match is not over."
    NO_MORE_REMATCHES = (
        NotAllowedError,
        "This room is too close to its limit of shots for a rematch. Create a new room.",
    )
    OTHER_SEATS_TURN = NotNowError, "It is not your turn. Seat {seat} plays next."
    SHOT_NUMBER_USED = UsedNumberError, "number: the room's next shot is {next}, not {number}."
    SHOT_NUMBER_AHEAD = NotNowError, "number: the room's next shot is {next}, not {number}."
    NO_TAKE_BACK_ONLINE = NotAllowedError, "A shot cannot be taken back in an online match."
    CLAIM_ON_OWN_TURN = NotNowError, "A match can be claimed only on the other side's turn."
    SHOOTER_NOT_AWAY = NotNowError, "The player at the table is not away."
    CLAIM_TOO_SOON = NotNowError, "The other player still has {seconds} s to come back."
