"""Refuses a file that is too large, or too damaged, before polars is brought down by it."""

import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import polars as pl

from coinbag.core.errors import InputError

MOST_ROWS = 20_000_000
MOST_COLUMNS = 2000
MOST_BYTES = 1 << 30  # once unpacked

_WORKING_BYTES = 250 << 20  # for polars' threads and batches
_MOST_ARENAS = -8  # glibc's M_ARENA_MAX


@contextmanager
def as_damage() -> Iterator[None]:
    """Turn the errors of a parser into the refusal of a damaged file."""
    try:
        yield
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError, EOFError, zlib.error):
        raise InputError("The file is damaged or cut short, or is no table.") from None


def check_bytes(size: int, most: int | None = None) -> None:
    if size > (most := most or MOST_BYTES):
        raise InputError("The file is larger than the limit of {most} MB.", most=most >> 20)


def check_size(rows: int = 0, columns: int = 0) -> None:
    if rows > MOST_ROWS:
        raise InputError(
            "The file has {rows} rows, but the limit is {most}.",
            rows=f"{rows:,}",
            most=f"{MOST_ROWS:,}",
        )
    if columns > MOST_COLUMNS:
        raise InputError(
            "The file has {columns} columns, but the limit is {most}.",
            columns=f"{columns:,}",
            most=f"{MOST_COLUMNS:,}",
        )


def check_room(size: int) -> None:
    """Refuse a table that there is no memory for, since polars would end the process."""
    if sys.platform == "linux":
        import ctypes
        import resource

        # Under `ulimit -v`, the 64 MB that glibc reserves for each thread would take all the room.
        limited = resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY
        if limited and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
            mallopt(_MOST_ARENAS, 1)
    try:
        np.empty(size + _WORKING_BYTES, np.uint8)  # never touched, so it costs nothing
    except MemoryError:
        raise InputError("There is not enough memory for this table.") from None
