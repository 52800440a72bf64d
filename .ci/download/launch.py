"""Where the download starts."""

import sys

from coinbag.gui.cli import main

sys.exit(main())
