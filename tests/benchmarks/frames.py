"""Times the frames of a drag, in whichever release of coinbag and its driver can be imported.

As a program, it reads lines with a slider's name and a scene's keys, and prints each drag's times.
"""

import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

from coinbag.gui.start import application

sys.path.append(str(Path(__file__).parents[1]))
app = application(display=False)

from driver import LEFT, Driver  # noqa: E402
from PySide6.QtCore import QEvent, QObject  # noqa: E402
from PySide6.QtTest import QTest  # noqa: E402
from PySide6.QtWidgets import QAbstractSlider  # noqa: E402

SHARES = [n / 100 for n in (*range(5, 96), *range(94, 5, -1))]


class Paints(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def drag_times(window, name, shares=SHARES):
    """Seconds per move; each ends only when the figure has been painted."""
    sliders = window.main.findChildren(QAbstractSlider)
    slider = next(s for s in sliders if s.isVisible() and s.accessibleName().startswith(name))
    paints, times = Paints(), []
    window.figure.viewport().installEventFilter(paints)
    QTest.mousePress(slider, LEFT, pos=slider.point_of(0.02).toPoint())
    window.settle()
    for share in shares:
        point, before, scene = slider.point_of(share).toPoint(), paints.count, window.scene
        start = time.perf_counter()
        QTest.mouseMove(slider, point)
        if window.scene == scene:
            continue  # a short slider has fewer pixels than steps
        while paints.count == before:
            app.processEvents()
        times.append(time.perf_counter() - start)
    QTest.mouseRelease(slider, LEFT, pos=point)
    window.store.undo()
    return times


def milliseconds(times):
    return 1000 * statistics.median(times)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        window = Driver(Path(folder, "coinbag.ini"), tuple(map(int, sys.argv[1:])))
        for line in sys.stdin:
            name, keys = json.loads(line)
            window.store.commit("start", window.scene.but(**keys))
            print(json.dumps(drag_times(window, name)), flush=True)
        window.destroy()
