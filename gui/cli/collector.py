"""Keeps the garbage collector out of a command's start."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uncollected() -> Iterator[None]:
    """Importing makes many objects and no garbage: search them neither now nor at exit."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
