"""polars ends the process where it runs out of memory, so the room is tried before it starts."""

import sys

import numpy as np

from coinbag.core.errors import InputError

_WORKING_BYTES = 250 << 20  # for polars' threads and batches
_MOST_ARENAS = -8  # glibc's M_ARENA_MAX


def check_room(size: int) -> None:
    """Refuse to go on unless so many bytes can be had."""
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
