"""Runs a download that has just been built, so that a broken one is never zipped."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from coinbag.assets import ASSETS
from coinbag.core.lessons.built_in import BUILT_IN
from coinbag.core.views import VIEWS

_MOST_SECONDS = 300  # for one command
_PAINTED = b"qt.widgets.painting: Flushing"  # what Qt logs as it puts a window on the screen
_SLIDES = """format = 3
step = [{ view = "picture", file = "lesson.pdf" }, { view = "picture", file = "photo.jpg" }]
"""
_COMMANDS = [
    "--version",
    *(f"export {view}.svg --view {view}" for view in VIEWS),
    *(f"export {name}.pdf --from {name} --lang zh" for name in BUILT_IN),
    "export film.gif --film truth --size 320x180",
    "export slides.png --from slides.toml",
    "score distilgpt2-tokens.csv",
    "score semicolons-in-gbk.csv",
    "score workbook.xlsx",
]


def try_out(folder):
    """Use each part that brings a library of its own, and exit at the first that fails."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        work = Path(name)
        _write_inputs(work)
        for words in _COMMANDS:
            _run(folder, work, words.split())
        _run(folder, work, [], until=_PAINTED)


def _write_inputs(work):
    shutil.copy(ASSETS / "examples" / "distilgpt2-tokens.csv", work)
    shutil.copy(Path(__file__).with_name("workbook.xlsx"), work)
    (work / "semicolons-in-gbk.csv").write_text("标签;概率\n1;0,8\n0;0,3\n", "gbk")
    (work / "slides.toml").write_text(_SLIDES)
    Image.new("RGB", (160, 90), "teal").save(work / "photo.jpg")


def _run(folder, work, words, until=None):
    """Run coinbag until it ends well, or, for the window, until it has logged `until`."""
    line = " ".join(["coinbag", *words])
    print(f"Trying: {line}", flush=True)
    environment = os.environ | {"XDG_CONFIG_HOME": str(work)}
    if until:
        environment["QT_LOGGING_RULES"] = "qt.widgets.painting=true"
        environment["QT_FORCE_STDERR_LOGGING"] = "1"
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & environment.keys():
        environment["QT_QPA_PLATFORM"] = "offscreen"
    log, deadline = work / "log.txt", time.monotonic() + _MOST_SECONDS
    with log.open("wb") as output:
        streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
        process = subprocess.Popen(
            [folder / "coinbag", *words], cwd=work, env=environment, **streams
        )
    worked = False
    while not worked and time.monotonic() < deadline:
        status = process.poll()
        worked = until in log.read_bytes() if until else status == 0
        if status is not None:
            break
        time.sleep(0.1)
    process.kill()
    process.wait()
    said = log.read_text("utf-8", errors="replace")
    if not worked or "Traceback" in said or "coinbag: warning" in said:
        sys.exit(f"The download fails at: {line}\n{said}")
