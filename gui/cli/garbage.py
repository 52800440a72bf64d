"""Pauses the garbage collector during imports, so that a command starts sooner."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def gc_paused() -> Iterator[None]:
    """Keep the garbage collector off the objects that a `with` block makes, now and at exit.

    Importing makes many objects and no garbage, so searching them is wasted time.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
