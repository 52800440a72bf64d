"""The `coinbag` command. Each subcommand is a module, imported only when it is asked for."""

import argparse
import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from coinbag.gui.cli.garbage import gc_paused
from coinbag.gui.start import on_interrupt

COMMANDS = ("measure", "export", "score", "tokens")
FAILURE = 2
INTERRUPTED = 130
BROKEN_PIPE = 141  # what a shell reports when a pipe's reader has left
_CLOSED_PIPE = errno.EINVAL if sys.platform == "win32" else errno.EPIPE


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    # Ctrl+C must raise nothing: Qt swallows an exception from inside a paint, or crashes on it.
    with on_interrupt(lambda *_: os._exit(INTERRUPTED)):
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        except OSError as error:
            if error.errno not in (errno.EPIPE, _CLOSED_PIPE, errno.ENOSPC):
                raise
            if error.errno == errno.ENOSPC:
                print(f"coinbag: Cannot write the results: {error.strerror}.", file=sys.stderr)
            for stream in (sys.stdout, sys.stderr):  # or Python would try them again as it exits
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            return FAILURE if error.errno == errno.ENOSPC else BROKEN_PIPE


def _run(words: list[str]) -> int:
    name = words.pop(0) if words and words[0] in COMMANDS else "window"
    # No matrix product here is large enough for threads, and each of numpy's spins as it starts.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with gc_paused():
        from coinbag.core import InputError

        command = import_module(f"{__name__}.{name}")
    parser = argparse.ArgumentParser(
        prog=f"coinbag {name}" if name in COMMANDS else "coinbag",
        description=command.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_arguments(parser)
    try:
        command.run(parser.parse_args(words))
    except InputError as error:
        print(f"coinbag: {error}", file=sys.stderr)
        return FAILURE
    finally:
        if sys.stdout:  # a program with no console has none
            sys.stdout.flush()
    return 0
