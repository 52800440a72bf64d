"""Runs an export a frame at a time, so that the window stays alive."""

from collections.abc import Generator

from PySide6.QtCore import QObject, QTimer, Signal

from coinbag.core import InputError
from coinbag.gui.export.job import Job
from coinbag.gui.language import explain


class Runner(QObject):
    """Figures are widgets and cannot leave the window's thread, so this takes turns with it."""

    progressed = Signal(int)  # per cent
    failed = Signal(str)
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work: Generator[float, None, None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._advance)

    def start(self, job: Job) -> None:
        self.cancel()
        self._work = job.run()
        self._timer.start()

    def cancel(self) -> None:
        """Stop, with nothing written."""
        self._timer.stop()
        if self._work:
            self._work.close()
            self._work = None

    def _advance(self) -> None:
        assert self._work is not None
        try:
            share = next(self._work, None)
        except InputError as error:
            self.failed.emit(explain(error))
            return
        if share is None:
            self.finished.emit()
        else:
            self._timer.start()
            self.progressed.emit(round(100 * share))
