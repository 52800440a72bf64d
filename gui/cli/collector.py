"""Keeps a command's start short and small."""

import gc
import linecache
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uncollected() -> Iterator[None]:
    """Importing makes many objects and no garbage: search them neither now nor at exit."""
    gc.disable()
    try:
        yield
    finally:
        linecache.clearcache()  # PySide reads each imported module's source, and leaves it here
        gc.freeze()
        gc.enable()
