"""What can go wrong with a shot or a setting, in words."""

import re
from collections.abc import Mapping, Sequence
from functools import wraps
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

Model = TypeVar("Model", bound=BaseModel)

MOST_REASONS = 5
PLAINER = {
    "extra_forbidden": "unknown key",
    "missing": "missing",
    "model_type": "should be an object",
    "tuple_type": "should be a list of numbers",
    "string_unicode": "contains an unpaired surrogate, which is not valid Unicode",
}
_COUNTED = re.compile(r"^\w+ (should have at \w+ \d+ items?) after validation,")


class EventCapError(RuntimeError):
    """A shot had not ended after the most events that the engine allows. It is a fault of the engine."""


class FieldError(ValueError):
    """A field or an argument was given a wrong value."""

    faults: Sequence[Mapping[str, Any]] = ()
    """As pydantic lists them."""


def field_error(field: str, reason: str) -> FieldError:
    error = FieldError(f"{field}: {reason}")
    error.faults = [{"type": "value_error", "loc": (field,), "msg": reason}]
    return error


def with_plain_errors(model: type[Model]) -> type[Model]:
    """Make a public class's constructor refuse a value in the words of `read_as`.

    An `__init__` in the class's body would not do: pydantic would call it for every nested object too.
    """
    construct = model.__init__

    @wraps(construct)
    def __init__(self: Model, /, **fields: Any) -> None:  # noqa: N807
        try:
            construct(self, **fields)
        except ValidationError as error:
            plain = FieldError(explain(error))
            plain.faults = error.errors()
            raise plain from None

    model.__init__ = __init__  # type: ignore[method-assign,assignment]
    return model


def read_as(model: type[Model], document: object, called: str, context: object = None) -> Model:
    """A ValueError names the field that is wrong, or the document itself as it is `called`."""
    try:
        return model.model_validate(document, context=context)
    except ValidationError as error:
        reason = explain(error)
        raise ValueError(reason if isinstance(document, dict) else f"{called} {reason}") from None


def faults_to_tell(faults: Sequence[Mapping[str, Any]]) -> list[Mapping[str, Any]]:
    """Without a default that could not be worked out, which only follows from another fault."""
    return [fault for fault in faults if fault["type"] != "default_factory_not_called"][:MOST_REASONS]


def in_plain_words(fault: Mapping[str, Any]) -> str:
    message = fault["msg"].removeprefix("Value error, ")
    return PLAINER.get(fault["type"], _COUNTED.sub(r"\1,", message))


def explain(error: ValidationError, within: str = "") -> str:
    """One line that names each bad field: `stroke.speed: should be greater than 0`."""
    reasons = []
    for problem in faults_to_tell(error.errors(include_url=False)):
        field = ".".join(str(part)[:40] for part in (within, *problem["loc"]) if part != "")
        reason = in_plain_words(problem).removeprefix("Input ")
        reasons.append(f"{field}: {reason}" if field else reason)
    return "; ".join(reasons)
