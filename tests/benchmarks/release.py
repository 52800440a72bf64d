"""The last release, taken from git, as a peer for the benchmarks."""

import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

RELEASE = "da182c2"
# Starting coinbag sets some of Qt's variables, and the release must set its own.
_UNTOUCHED = {name: value for name, value in os.environ.items() if not name.startswith("QT_")}


@contextmanager
def released():
    """An environment in which `coinbag` and the tests' driver are the release's."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["git", "archive", "--prefix=coinbag/", RELEASE]
        archive = subprocess.check_output(command, cwd=Path(__file__).parents[2])
        subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
        Path(folder, "coinbag", "__init__.py").touch()
        yield _UNTOUCHED | {"PYTHONPATH": os.pathsep.join((folder, f"{folder}/coinbag/tests"))}
