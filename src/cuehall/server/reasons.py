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
    PREPARING = (
        PreparingError,
        "The server is still starting. The first start takes longer, because it compiles the engine.",
    )
    DATABASE_DOWN = TryAgainError, "The server cannot use its database right now. Try again in a moment."

    NO_SUCH_PATH = UnknownError, "Not Found"
    WRONG_METHOD = WrongMethodError, "Method Not Allowed"
    FOREIGN_ORIGIN = NotAllowedError, "Requests from pages on another origin are not allowed."
    BAD_TOKEN = NotSeatedError, "The token is missing or invalid. Send it as `Authorization: Bearer TOKEN`."
    UNKNOWN_KEY = UnknownError, "No player on this server has that key."
    CODE_EXPIRED = UnknownError, "That one-time code is wrong, has been used, or has expired."
    BODY_TOO_LARGE = TooLargeError, "The body is too large: the limit is {most:,} bytes."
    BODY_NOT_TEXT = UnreadableError, "The body is not valid UTF-8 text."
    BODY_TOO_DEEP = UnreadableError, "The body's brackets are nested too deeply."
    NUMBER_TOO_LONG = UnreadableError, "The body contains a number with too many digits."
    BODY_NOT_JSON = InvalidError, "the body is not JSON: {fault}"
    BAD_FIELD = InvalidError, "{field}: {fault}"
    IMPOSSIBLE_SHOT = ImpossibleError, "{fault}"

    NO_SUCH_GAME = UnknownError, "There is no such game. This server has {games}."
    NO_SUCH_TABLE = UnknownError, "There is no game with that id."
    NO_SUCH_SHOT = UnknownError, "There is no such shot. The match had {shots} shots."
    OTHER_GAME = UnknownError, "That id belongs to a different kind of game."
    NO_CAREER = NotAllowedError, "This game keeps no records."
    ROOM_NEEDS_CODE = NotAllowedError, "To create a room, use POST /api/rooms."
    STALE = StaleError, "The game has changed since that command was sent."
    SEARCH_DROPPED = NotNowError, "The search was cancelled, because its answer was no longer needed."


class LimitReason(Reason):
    TOO_MANY_REQUESTS = TooManyError, "Too many requests from your address. Try again in {seconds} s."
    TOO_MANY_MESSAGES = TooManyError, "Too many messages per second. Try again in {seconds} s."
    TOO_MANY_TABLES = TooManyError, "Too many new games from your address. Try again in {seconds} s."
    TOO_MANY_WRONG_CODES = (
        TooManyError,
        "Too many wrong room codes from your address. Try again in {seconds} s.",
    )
    TOO_MANY_EMOTES = TooManyError, "Too many emotes. Try again in {seconds} s."
    TOO_MANY_SOCKETS = TooManyError, "Too many connections are open from your address."
    TOO_MANY_NEW_ROOMS = TooManyError, "Too many rooms are being opened from your address."
    TOO_MANY_DOWNLOADS = TooManyError, "Too many replays or downloads are being loaded from your address."
    TOO_MANY_NEW_SETS = TooManyError, "Too many sets are being opened or copied from your address."
    TOO_MUCH_STORED = TooManyError, "Too much has been added to notebooks from your address today."
    NOTEBOOK_TOO_LARGE = (
        NotNowError,
        "A notebook can hold at most {megabytes:,} MB. Deleted positions still count for one day.",
    )
    TOO_MANY_SIMULATIONS = TooManyError, "Too many shots are waiting to be simulated. Try again."
    TOO_MANY_SEARCHES = TooManyError, "The AI is still working on your earlier requests."
    AI_BUSY = TooManyError, "The AI is busy with other games. Try again in a moment."
