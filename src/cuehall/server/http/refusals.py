"""Turns whatever a request ran into into a status, a code, a reason and its words."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.types import Scope

from cuehall.errors import FieldError, faults_to_tell, in_plain_words
from cuehall.game.refusal import (
    NotAllowedError,
    NotNowError,
    NotSeatedError,
    RefusalError,
    TooManyError,
    UnknownError,
)
from cuehall.server import reasons
from cuehall.server.protocol.table import Refusal
from cuehall.server.reasons import ServerReason
from cuehall.store.log import DatabaseDownError, TableGoneError

# The first kind that fits is taken.
_STATUS: dict[type[RefusalError], tuple[int, str]] = {
    reasons.UnreadableError: (400, "invalid"),
    NotSeatedError: (401, "not_seated"),
    NotAllowedError: (403, "not_allowed"),
    UnknownError: (404, "unknown"),
    reasons.WrongMethodError: (405, "invalid"),
    reasons.StaleError: (409, "stale"),
    NotNowError: (409, "not_now"),
    reasons.TooLargeError: (413, "too_large"),
    TooManyError: (429, "too_many"),
    reasons.PreparingError: (503, "preparing"),
    reasons.TryAgainError: (503, "try_again"),
    reasons.InvalidError: (422, "invalid"),
    RefusalError: (422, "impossible"),
}
REFUSALS = (
    RefusalError,
    DatabaseDownError,
    TableGoneError,
    FieldError,
    ValidationError,
    RequestValidationError,
    HTTPException,
)
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


def status_of(kind: type[RefusalError]) -> tuple[int, str]:
    """The HTTP status, and the `code`."""
    return next(answer for base, answer in _STATUS.items() if issubclass(kind, base))


def refusal_for(scope: Scope, error: Exception) -> tuple[int, Refusal]:
    refusal = _as_refusal(error)
    status, code = status_of(type(refusal))
    scope["app"].state.hall.metrics.refusals.labels(code).inc()
    params = {name: _encodable(one) if isinstance(one, str) else one for name, one in refusal.params.items()}
    return status, Refusal(detail=_encodable(str(refusal)), code=code, reason=refusal.reason, params=params)


def response_for(scope: Scope, error: Exception) -> JSONResponse:
    status, refusal = refusal_for(scope, error)
    headers = error.headers if isinstance(error, HTTPException) else _HEADERS.get(status)
    return JSONResponse(refusal.model_dump(), status, headers)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """A route's refusals, for the OpenAPI schema."""
    return {status: {"model": Refusal} for status in statuses}


def answer_refusals(app: FastAPI) -> None:
    async def refuse(request: Request, error: Exception) -> JSONResponse:
        return response_for(request.scope, error)

    for kind in REFUSALS:
        app.add_exception_handler(kind, refuse)


def _as_refusal(error: Exception) -> RefusalError:
    match error:
        case RefusalError():
            return error
        case DatabaseDownError():
            return ServerReason.DATABASE_DOWN.error()
        case TableGoneError():
            return ServerReason.NO_SUCH_TABLE.error()
        case FieldError():
            return _invalid(error.faults)
        case ValidationError() | RequestValidationError():
            return _invalid(error.errors())
        case HTTPException(status_code=405):
            return ServerReason.WRONG_METHOD.error()
        # FastAPI answers 400 to anything but a syntax error that `json.loads` raises.
        case HTTPException(status_code=400, __cause__=RecursionError()):
            return ServerReason.BODY_TOO_DEEP.error()
        case HTTPException(status_code=400, __cause__=UnicodeError()):
            return ServerReason.BODY_NOT_TEXT.error()
        case HTTPException(status_code=400, __cause__=ValueError()):
            return ServerReason.NUMBER_TOO_LONG.error()
    return ServerReason.NO_SUCH_PATH.error()


def _invalid(faults: Sequence[Mapping[str, Any]]) -> RefusalError:
    """`field` is the first that is wrong, and `fault` goes on to name a few more."""
    if faults[0]["type"] == "json_invalid":
        return ServerReason.BODY_NOT_JSON.error(fault=str(faults[0]["ctx"]["error"]))
    (field, first), *others = (
        (
            ".".join(str(part)[:40] for part in fault["loc"] if part != "body") or "the body",
            in_plain_words(fault),
        )
        for fault in faults_to_tell(faults)
    )
    return ServerReason.BAD_FIELD.error(field=field, fault="; ".join([first, *map(": ".join, others)]))


def _encodable(text: str) -> str:
    """A refusal may quote its input, and JSON can carry half a surrogate pair, which UTF-8 cannot."""
    return text.encode(errors="replace").decode()
