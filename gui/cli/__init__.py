"""The `coinbag` command. Each subcommand is a module, imported only when it is asked for."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from coinbag.core import InputError

COMMANDS = ("measure", "export", "score")
FAILURE = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    name = words.pop(0) if words and words[0] in COMMANDS else "window"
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
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
