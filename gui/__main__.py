"""`python -m coinbag.gui` is the `coinbag` command."""

import sys

from coinbag.gui.cli import main

if __name__ == "__main__":
    sys.exit(main())
