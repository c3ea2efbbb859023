"""The decorators that compile a function, and the cache that keeps the compiled code.

Numba stamps cached code with the function's own file alone, so an edit to a callee in another file would
leave its callers stale. Here the cache's folder is named by a digest of every file that they can reach.
"""

import io
import pickletools
import re
import tempfile
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic, overload
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., object])

PHYSICS = Path(__file__).parent
HOLDS_KERNEL = re.compile(rb"^@(kernel|inlined)\b", re.MULTILINE)

_settings = cast(Any, numba).config

CORES: int = _settings.NUMBA_NUM_THREADS
"""How many this process may run on, unless the variable of that name says otherwise."""


def kernel(function: F) -> F:
    """Compile a function that Python and other kernels may call, cached and free of the GIL.

    For speed a kernel does not allocate: its caller brings the arrays. Constants that it reads must be
    defined in `physics`, or in a file that holds a kernel.
    """
    folder = cache_folder(within_physics=function.__module__.startswith(f"{__package__}."))
    usual, _settings.CACHE_DIR = _settings.CACHE_DIR, folder  # Numba reads it once, as it decorates.
    try:
        return _compile(function, cache=bool(folder))
    finally:
        _settings.CACHE_DIR = usual


def inlined(function: F) -> F:
    """Compile a function into the kernels that call it."""
    return _compile(function, forceinline=True)


def _compile(function: F, **options: bool) -> F:
    # No fastmath: strict arithmetic gives a shot the same bits whichever kernel it was compiled into.
    return cast(F, cast(Any, numba.njit)(function, nogil=True, error_model="numpy", **options))


def lowest_bit(bits: int) -> int:
    """The place of the lowest 1. In a kernel it is one instruction."""
    return int(bits & -bits).bit_length() - 1


@overload(lowest_bit)
def _lowest_bit(bits):  # type: ignore[no-untyped-def]  # Numba wants the two signatures to be the same.
    return lambda bits: _trailing_zeros(bits)  # type: ignore[call-arg]


@intrinsic
def _trailing_zeros(_typing: Any, _bits: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), generate


def digest(package: Path, *, within_physics: bool) -> str:
    """Of all that a kernel can reach: physics imports nothing else, other kernels may call any kernel."""
    sources = [path.read_bytes() for path in sorted((package / PHYSICS.name).glob("*.py"))]
    if not within_physics:
        everything = (path.read_bytes() for path in sorted(package.rglob("*.py")))
        sources += filter(HOLDS_KERNEL.search, everything)
    return sha256(b"".join(sources)).hexdigest()[:16]


@cache
def cache_folder(*, within_physics: bool) -> str:
    """Where compiled code is kept; empty if nothing can be written there, and each start compiles."""
    root = Path(_settings.CACHE_DIR or user_cache_path("cuehall") / "kernels")
    folder = root / digest(PHYSICS.parent, within_physics=within_physics)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        # Numba fails on a file that is empty or cut short, as after a power cut, but replaces a missing one.
        for file in folder.rglob("*.nb[ic]"):
            if not _is_whole(file.read_bytes()):
                file.unlink(missing_ok=True)
    except OSError:
        return ""
    return str(folder)


def _is_whole(pickles: bytes) -> bool:
    stream = io.BytesIO(pickles)
    try:
        while True:
            for _ in pickletools.genops(stream):
                pass
            if stream.tell() == len(pickles):
                return True
    except ValueError:
        return False
