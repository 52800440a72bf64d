"""The extra that runs neural models, which the window checks for and never imports."""

import sys
from importlib.util import find_spec

from coinbag.core.errors import InputError

DEFAULT_MODEL = "distilbert/distilgpt2"


def check_installed() -> None:
    """Say what to install, unless torch and transformers are there."""
    if getattr(sys, "frozen", False):
        raise InputError(
            "The download cannot run a neural model. Install coinbag with Python and its extra "
            "coinbag[models], as its README says."
        )
    if not all(map(find_spec, ("torch", "transformers"))):
        raise InputError(
            "To run a neural model, add the extra coinbag[models]: in coinbag's folder, run "
            'pip install ".[models]", or start it with uv run --extra models coinbag.'
        )
