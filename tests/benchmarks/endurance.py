"""Memory over 100,000 slider moves, and the processor time of an idle window.

python tests/benchmarks/endurance.py
"""

import random
import tempfile
import time
from pathlib import Path

import psutil
from frames import LEFT, Driver, app
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSlider

DRAGS, MOVES_PER_DRAG = 2000, 50
IDLE_SECONDS = 10


def main(window):
    names = ("true probability", "assumed probability")
    sliders = [window.find(QAbstractSlider, name) for name in names]
    shares, process = random.Random(1), psutil.Process()
    for drag in range(1, DRAGS + 1):
        slider = sliders[drag % 2]
        QTest.mousePress(slider, LEFT)
        for _ in range(MOVES_PER_DRAG):
            QTest.mouseMove(slider, slider.point_of(shares.random()).toPoint())
            app.processEvents()
            app.processEvents()
        QTest.mouseRelease(slider, LEFT)
        if drag % (DRAGS // 5) == 0:
            print(f"{drag * MOVES_PER_DRAG:,} moves: {process.memory_info().rss / 1e6:.1f} MB")
    loop, start = QEventLoop(), time.process_time()
    QTimer.singleShot(IDLE_SECONDS * 1000, loop.quit)
    loop.exec()
    print(f"idle for {IDLE_SECONDS} s: {1000 * (time.process_time() - start):.1f} ms of processor")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder, "coinbag.ini"))
        main(driver)
        driver.destroy()
