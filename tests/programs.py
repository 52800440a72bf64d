"""Running coinbag, and other programs, as whole processes."""

import os
import shutil
import subprocess
import sys

import pytest

NO_DISPLAY = {
    name: value
    for name, value in os.environ.items()
    if name not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
} | {"PYTHONUTF8": "1"}


def need(*programs):
    """Skip the test where a program is missing, but never in CI."""
    for program in programs:
        if not shutil.which(program):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


def output_of(*command, **options):
    return subprocess.run(
        command, check=True, capture_output=True, encoding="utf-8", timeout=300, **options
    ).stdout


def coinbag(*words, cwd=None, **environment):
    """The finished process of the `coinbag` command, run with no display."""
    command = [sys.executable, "-m", "coinbag.gui", *map(str, words)]
    env = NO_DISPLAY | environment
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=env, cwd=cwd, timeout=120
    )
