"""Slow work: what a scene derives may take longer than a frame, and must not hold the window.

A scene's `prepare` asks for its slow results, which caches then keep. The window tries that for a
few milliseconds with `done_within`, and hands what takes longer to a `Job` on another thread.
Exports and tests need neither: they ask for a result, and wait while it is computed.
"""

import math
import sys
import threading
import time
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_KEPT_RESULTS = 8  # of each slow function
# Each time that painting returns from Qt to Python, it waits this long for a busy job to give up
# the interpreter's lock. At Python's usual 5 ms, one frame would take a large part of a second.
_SWITCH_SECONDS = 0.0001


class _Interrupted(Exception):
    """Raised at a checkpoint, in work that has run out of time or is no longer wanted."""


class _Deadline(threading.local):
    time = math.inf  # when this thread's `done_within` gives up


_deadline = _Deadline()


def checkpoint() -> None:
    """Call this in a long loop, at least every millisecond or so: the work can stop here."""
    thread = threading.current_thread()
    if time.perf_counter() > _deadline.time or (isinstance(thread, Job) and not thread.wanted):
        raise _Interrupted


def slow(function: Callable[P, T]) -> Callable[P, T]:
    """Cache a function of hashable arguments that `done_within` should not even begin."""

    @lru_cache(maxsize=_KEPT_RESULTS)
    @wraps(function)
    def cached(*args: P.args, **kwargs: P.kwargs) -> T:
        if _deadline.time < math.inf:
            raise _Interrupted
        checkpoint()
        return function(*args, **kwargs)

    return cast(Callable[P, T], cached)


def done_within(seconds: float, work: Callable[[], object]) -> bool:
    """Do some work, but give up at a `slow` function, or at the first checkpoint past the time."""
    _deadline.time = time.perf_counter() + seconds
    try:
        work()
    except _Interrupted:
        return False
    finally:
        _deadline.time = math.inf
    return True


class Job(threading.Thread):
    """Work on a thread of its own. Once `cancelled` is set, it ends at its next checkpoint."""

    def __init__(self, work: Callable[[], object]) -> None:
        super().__init__()
        self._work = work
        self.cancelled = False
        self.result: object = None
        self.error: BaseException | None = None  # for the thread that asked to raise again

    @property
    def wanted(self) -> bool:
        """Whether the work should go on. A program that is quitting does not wait for it."""
        return not self.cancelled and threading.main_thread().is_alive()

    def run(self) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            self.result = self._work()
        except _Interrupted:
            pass
        except BaseException as error:
            self.error = error
