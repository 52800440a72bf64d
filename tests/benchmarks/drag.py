"""Time from a slider's mouse event to the painted window, beside blitted matplotlib.

python tests/benchmarks/drag.py
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from coinbag.gui.start import application

sys.path.insert(0, str(Path(__file__).parents[1]))
app = application(display=False)

from driver import LEFT, Driver  # noqa: E402
from peer_figure import PeerFigure, record  # noqa: E402
from PySide6.QtCore import QEvent, QObject  # noqa: E402
from PySide6.QtTest import QTest  # noqa: E402
from PySide6.QtWidgets import QAbstractSlider  # noqa: E402

from coinbag.core.bag.scene import BagScene  # noqa: E402

SIZES = {"1080p": ((1920, 1080), 0.15), "4K": ((3840, 2160), 0.25)}
SHARES = [n / 100 for n in (*range(5, 96), *range(94, 5, -1))]
ROUNDS = 3
EIGHT_COLOURS = BagScene(truth=(0.3, 0.2, 0.15, 0.12, 0.1, 0.06, 0.04, 0.03), assumed=(1 / 8,) * 8)


class Paints(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def drag_times(window, name, each=lambda: None):
    """Seconds per move; each ends only when the figure has been painted."""
    sliders = window.main.findChildren(QAbstractSlider)
    slider = next(s for s in sliders if s.isVisible() and s.accessibleName().startswith(name))
    paints, times = Paints(), []
    window.figure.viewport().installEventFilter(paints)
    QTest.mousePress(slider, LEFT, pos=slider.point_of(0.02).toPoint())
    window.settle()
    for share in SHARES:
        point, before, scene = slider.point_of(share).toPoint(), paints.count, window.scene
        start = time.perf_counter()
        QTest.mouseMove(slider, point)
        if window.scene == scene:
            continue  # a short slider has fewer pixels than steps
        while paints.count == before:
            app.processEvents()
        times.append(time.perf_counter() - start)
        each()
    QTest.mouseRelease(slider, LEFT, pos=point)
    window.store.undo()
    return times


def peer_times(peer, frames):
    times = []
    for marks in frames:
        start = time.perf_counter()
        peer.show_frame(marks)
        app.processEvents()
        times.append(time.perf_counter() - start)
    return times


def milliseconds(times):
    return 1000 * statistics.median(times)


def compare_with_peer(window, label, name, target):
    frames = []
    drag_times(window, name, lambda: frames.append(record(window.figure, "live")))
    peer = PeerFigure(window.figure)
    peer.show()
    app.processEvents()
    peer.cache_background()
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours += drag_times(window, name)
        theirs += peer_times(peer, frames)
    if len(sys.argv) > 1:
        peer.grab().save(sys.argv[1])  # to check that the peer draws the same figure
    peer.close()
    ours, theirs = milliseconds(ours), milliseconds(theirs)
    print(
        f"{label}, {name}: {ours:.2f} ms, matplotlib {theirs:.1f} ms, "
        f"ratio {ours / theirs:.3f} (target {target})"
    )


def compare_bag_with_curves(window, label):
    curves, bag = [], []
    window.store.commit("eight colours", EIGHT_COLOURS)
    for _ in range(ROUNDS):
        for view, times in (("curves", curves), ("bag", bag)):
            window.store.open_view(view)
            window.settle()
            times += drag_times(window, "true probability")
    curves, bag = milliseconds(curves), milliseconds(bag)
    times = f"{bag:.2f} ms, Curves {curves:.2f} ms"
    print(f"{label}, 8 colours: {times}, ratio {bag / curves:.2f} (target 2)")


def main():
    for label, (size, target) in SIZES.items():
        with tempfile.TemporaryDirectory() as folder:
            window = Driver(Path(folder, "coinbag.ini"), size)
            for name in ("assumed probability", "true probability"):
                compare_with_peer(window, label, name, target)
            compare_bag_with_curves(window, label)
            window.destroy()


if __name__ == "__main__":
    main()
