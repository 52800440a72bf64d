"""Time from starting a process to its first painted frame, beside pyqtgraph and the last release.

python tests/benchmarks/start.py
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

import psutil
from release import RELEASE, released

RUNS = 15

# Both programs report once their plot has been painted, and then wait to be ended.
REPORT = """
import sys
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QGraphicsView

class Paints(QObject):
    seen = False
    def eventFilter(self, watched, event):
        self.seen |= event.type() == QEvent.Type.Paint
        return False

def report(*_):
    view = next(w for w in QApplication.allWidgets() if isinstance(w, QGraphicsView))
    paints = Paints()
    view.viewport().installEventFilter(paints)
    while not paints.seen:
        QApplication.processEvents()
    print(flush=True)
    sys.stdin.read()

QApplication.exec = report
"""
# PySide can slow the imports that follow it, so each program imports Qt when it would on its own.
COINBAG = """
from coinbag.gui import start

def application(real=start.application, **keys):
    app = real(**keys)
    exec(REPORT, globals())
    return app

start.application = application
from coinbag.gui.cli import main
main([])
"""
PROGRAMS = {
    RELEASE: COINBAG,
    "coinbag": COINBAG,
    "pyqtgraph": """
import pyqtgraph as pg
exec(REPORT)
app = pg.mkQApp()
plot = pg.PlotWidget()
plot.plot([0, 1], [0, 1])
plot.resize(1280, 780)
plot.show()
app.exec()
""",
}


def first_frame(program, environment):
    start = time.perf_counter()
    command = [sys.executable, "-c", f"REPORT = {REPORT!r}\n{program}"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment) as process:
        if not process.stdout.readline():
            raise SystemExit("the program ended before its first frame")
        seconds = time.perf_counter() - start
        memory = psutil.Process(process.pid).memory_info().rss
        process.kill()
    return seconds, memory / 1e6


def main():
    runs = {name: [] for name in PROGRAMS}
    with tempfile.TemporaryDirectory() as folder, released() as old:
        environment = os.environ | {"XDG_CONFIG_HOME": folder}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        if "DISPLAY" not in environment:
            environment["QT_QPA_PLATFORM"] = "offscreen"
        for _ in range(RUNS):
            for name, program in PROGRAMS.items():
                path = {"PYTHONPATH": old["PYTHONPATH"]} if name == RELEASE else {}
                runs[name].append(first_frame(program, environment | path))
    seconds = {name: statistics.median(s for s, _ in results) for name, results in runs.items()}
    for name, results in runs.items():
        print(f"{name}: {1000 * seconds[name]:.0f} ms, {max(m for _, m in results):.0f} MB")
    print(f"ratio {seconds['coinbag'] / seconds['pyqtgraph']:.2f} (target 1.2, and under 200 MB)")
    print(f"ratio to {RELEASE} {seconds['coinbag'] / seconds[RELEASE]:.2f} (target 1)")


if __name__ == "__main__":
    main()
