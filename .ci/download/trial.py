"""Runs a download that has just been built, so that a broken one is never zipped."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from coinbag.core.lessons.built_in import BUILT_IN
from coinbag.core.views import VIEWS

_WINDOW_SECONDS = 10  # a window that is still open by then has started
_OWN_SLIDE = 'format = 3\n[[step]]\nview = "picture"\nfile = "lesson.pdf"\n'


def try_out(folder, examples):
    """Use each part that brings a library of its own, and exit at the first that fails."""
    commands = [
        ["--version"],
        *(["export", f"{view}.svg", "--view", view] for view in VIEWS),
        *(["export", f"{name}.pdf", "--from", name, "--lang", "zh"] for name in BUILT_IN),
        ["export", "film.gif", "--film", "truth", "--size", "320x180"],
        ["export", "slide.png", "--from", "slide.toml"],
        ["score", examples / "synthetic-rain.csv"],
        ["score", "semicolons.csv"],
    ]
    with tempfile.TemporaryDirectory() as work:
        Path(work, "slide.toml").write_text(_OWN_SLIDE)
        Path(work, "semicolons.csv").write_text("label;p\n1;0,8\n0;0,3\n")
        for words in commands:
            _run(folder, work, words, opens_window=False)
        _run(folder, work, ["slide.toml"], opens_window=True)


def _run(folder, work, words, opens_window):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": work}
    command = [folder / "coinbag", *words]
    with subprocess.Popen(
        command, cwd=work, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        try:
            said = process.communicate(timeout=_WINDOW_SECONDS if opens_window else None)[0]
            worked = process.returncode == 0 and not opens_window
        except subprocess.TimeoutExpired:
            process.kill()
            said, worked = process.communicate()[0], True
    if not worked or b"Traceback" in said:
        line = " ".join(map(str, words))
        sys.exit(f"The download fails at: coinbag {line}\n{said.decode(errors='replace')}")
