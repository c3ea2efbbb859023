"""Why the server itself refuses a request. The games and the lobby have reasons of their own."""

from cuehall.game.refusal import (
    ImpossibleError,
    NotAllowedError,
    NotNowError,
    NotSeatedError,
    Reason,
    RefusalError,
    TooManyError,
    UnknownError,
)


class InvalidError(RefusalError):
    """A field is missing or wrong."""


class UnreadableError(InvalidError):
    """The body cannot be decoded."""


class WrongMethodError(InvalidError):
    """The path exists, but for other methods."""


class StaleError(NotNowError):
    """The command was meant for a position that has since been played from."""


class TooLargeError(RefusalError):
    """A message is beyond the hall's limit."""


class PreparingError(RefusalError):
    """The engine is still being compiled."""


class TryAgainError(RefusalError):
    """The database is down."""


class ServerReason(Reason):
    PREPARING = PreparingError, "The engine is being prepared. The first start takes up to half a minute."
    DATABASE_DOWN = TryAgainError, "The database is not answering, or cannot write. Try again in a moment."

    NO_SUCH_PATH = UnknownError, "Not Found"
    WRONG_METHOD = WrongMethodError, "Method Not Allowed"
    FOREIGN_ORIGIN = NotAllowedError, "A page from another origin may not use this hall."
    BAD_TOKEN = NotSeatedError, "That is not a player's token. Send yours as `Authorization: Bearer TOKEN`."
    UNKNOWN_KEY = UnknownError, "No player of this hall has that key."
    CODE_EXPIRED = UnknownError, "That one-time code is wrong, has been used, or has expired."
    BODY_TOO_LARGE = TooLargeError, "The body is too large: {most:,} bytes is the most."
    BODY_NOT_TEXT = UnreadableError, "The body is not text in UTF-8."
    BODY_TOO_DEEP = UnreadableError, "The body's brackets are nested too deeply."
    NUMBER_TOO_LONG = UnreadableError, "The body holds a number with thousands of digits."
    BODY_NOT_JSON = InvalidError, "the body is not JSON: {fault}"
    BAD_FIELD = InvalidError, "{field}: {fault}"
    IMPOSSIBLE_SHOT = ImpossibleError, "{fault}"

    NO_SUCH_GAME = UnknownError, "There is no such game. This hall has {games}."
    NO_SUCH_TABLE = UnknownError, "There is no such table."
    NO_SUCH_SHOT = UnknownError, "The match had {shots} shots."
    OTHER_GAME = UnknownError, "Another game is played at that table."
    NO_CAREER = NotAllowedError, "This game keeps no records."
    ROOM_NEEDS_CODE = NotAllowedError, "A room is opened with POST /api/rooms."
    STALE = StaleError, "The table has moved on since then."
    SEARCH_DROPPED = NotNowError, "Nobody is waiting for the answer."


class LimitReason(Reason):
    TOO_MANY_REQUESTS = TooManyError, "Too many requests from your address. Try again in {seconds} s."
    TOO_MANY_MESSAGES = TooManyError, "Too many messages a second. Try again in {seconds} s."
    TOO_MANY_TABLES = TooManyError, "Too many new tables from your address. Try again in {seconds} s."
    TOO_MANY_WRONG_CODES = (
        TooManyError,
        "Too many wrong room codes from your address. Try again in {seconds} s.",
    )
    TOO_MANY_EMOTES = TooManyError, "Too many emotes. Try again in {seconds} s."
    TOO_MANY_SOCKETS = TooManyError, "Too many pages are open at your address."
    TOO_MANY_NEW_ROOMS = TooManyError, "Too many rooms are being opened from your address."
    TOO_MANY_DOWNLOADS = TooManyError, "Too many replays or downloads are being loaded from your address."
    TOO_MANY_NEW_SETS = TooManyError, "Too many sets are being opened or copied from your address."
    TOO_MUCH_STORED = TooManyError, "Too much has been added to notebooks from your address today."
    NOTEBOOK_TOO_LARGE = (
        NotNowError,
        "A notebook holds {megabytes:,} MB. What you delete counts for one more day.",
    )
    TOO_MANY_SIMULATIONS = TooManyError, "Too many shots are waiting to be simulated. Try again."
    TOO_MANY_SEARCHES = TooManyError, "The AI is still working on your last questions."
    AI_BUSY = TooManyError, "The AI is busy at other tables. Try again in a moment."
