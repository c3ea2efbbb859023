"""Typed structs for kernels: a class declares the fields, and a NumPy record holds them."""

from inspect import get_annotations
from typing import Annotated, Any, ClassVar, Self, cast, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Box = NDArray[np.void]
"""An array of one record."""


class Struct:
    """A kernel gets a record as one pointer, and reads its fields at fixed offsets.

    A field is a float, an int, a bool, another record, or `Annotated[list[...], length]` of those.
    """

    dtype: ClassVar[np.dtype[np.void]]
    logs: ClassVar[tuple[str, ...]] = ()
    """Long last fields that are written before they are read, and so need not be cleared."""
    _with_attributes: ClassVar[np.dtype[np.void]]

    def __init_subclass__(cls) -> None:
        fields = [(name, _dtype_of(kind)) for name, kind in get_annotations(cls).items()]
        cls.dtype = np.dtype(fields, align=True)
        cls._with_attributes = np.dtype((np.record, cls.dtype))

    @classmethod
    def new(cls, **fields: object) -> Self:
        """A record that holds these values, and zero in its other fields."""
        array = np.empty(1, cls._with_attributes)
        array.view(np.uint8)[: cls.dtype.itemsize - sum(cls.dtype[log].itemsize for log in cls.logs)] = 0
        record = array[0]
        for name, value in fields.items():
            record[name] = value
        return cast(Self, record)


def boxed(record: Struct) -> Box:
    """The array that holds a new record: Python passes it to a kernel 5 µs sooner than the record."""
    return cast(Box, cast(Any, record).base)


def _dtype_of(kind: Any) -> Any:
    if get_origin(kind) is Annotated:
        items, length = get_args(kind)
        return np.dtype((_dtype_of(get_args(items)[0]), (length,)))
    return kind.dtype if issubclass(kind, Struct) else np.dtype(kind)
