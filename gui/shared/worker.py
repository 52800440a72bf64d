"""Runs a job that the user asked for, such as reading a file, with progress and Cancel."""

import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any, TypeAlias, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from coinbag.core import InputError
from coinbag.core.scenes.slow import Job, checkpoint
from coinbag.gui.language import explain, tr
from coinbag.gui.widgets.commands import label

T = TypeVar("T")
Progress: TypeAlias = Callable[[float], None]

_PATIENCE_MILLISECONDS = 300  # a quicker job shows no dialog
_POLL_MILLISECONDS = 15
_STEPS = 100


class _Reporting(Job):
    """A job that reports its progress. It touches nothing of Qt, so it may outlive its widgets."""

    def __init__(self, work: Callable[[Progress], object]) -> None:
        super().__init__(partial(work, self._report))
        self.share = 0.0

    def _report(self, share: float) -> None:
        checkpoint()
        self.share = share


class Worker(QObject):
    """Runs one job at a time. A new job cancels the one before, whose result is dropped."""

    failed = Signal(str)

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self._owner = owner
        self._jobs: list[_Reporting] = []  # the last is the current one, while the timer runs
        self._done: Callable[[Any], None] | None = None
        self._title = ""
        self._waited = 0
        self.dialog: QProgressDialog | None = None
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def start(self, title: str, work: Callable[[Progress], T], done: Callable[[T], None]) -> None:
        self.cancel()
        if sys.platform == "win32":
            import_module("polars")  # under Wine, it crashes if the thread that loaded it ends
        self._title, self._done, self._waited = title, done, 0
        self._jobs.append(_Reporting(work))
        self._jobs[-1].start()
        self._timer.start()

    def cancel(self) -> None:
        self._timer.stop()
        self._done = None
        self._jobs = [job for job in self._jobs if job.is_alive()]
        for job in self._jobs:
            job.cancelled = True
        if dialog := self.dialog:
            self.dialog = None
            dialog.hide()
            dialog.deleteLater()

    def shut_down(self) -> None:
        self.cancel()
        for job in self._jobs:
            job.join()

    def _poll(self) -> None:
        job, done = self._jobs[-1], self._done
        if job.is_alive():
            self._show_progress(job.share)
            return
        self.cancel()
        if isinstance(job.error, MemoryError):
            self.failed.emit(tr("There is not enough memory for this table."))
        elif isinstance(job.error, InputError):
            self.failed.emit(explain(job.error))
        elif job.error:
            raise job.error
        elif done:
            done(job.result)

    def _show_progress(self, share: float) -> None:
        self._waited += _POLL_MILLISECONDS
        if self.dialog is None and self._waited >= _PATIENCE_MILLISECONDS:
            self.dialog = QProgressDialog("", tr("Cancel"), 0, _STEPS, self._owner.window())
            self.dialog.setLabel(label(self._title))
            self.dialog.setAutoReset(False)
            self.dialog.canceled.connect(self.cancel)
            self.dialog.show()
        if self.dialog:
            self.dialog.setValue(round(share * _STEPS))
