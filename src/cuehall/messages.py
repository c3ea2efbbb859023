"""The base of everything that is sent to a page or kept in a log."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

Point = tuple[float, float]
"""A place on the cloth: metres along the long side, then along the short side."""


def unsent(default: object) -> Any:
    """A field that is left out of JSON while it has this default, since most games never set it."""
    return Field(default, exclude_if=lambda value: value == default)


class Message(BaseModel):
    """Immutable, finite, and strict about unknown keys."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        json_schema_serialization_defaults_required=True,
    )


class Documented(Message):
    """Part of a public route, so its fields' docstrings go into the OpenAPI schema.

    pydantic reads them from the source file, which for every message would slow each start.
    """

    model_config = ConfigDict(use_attribute_docstrings=True)
