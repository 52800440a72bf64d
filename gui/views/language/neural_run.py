"""Runs `coinbag tokens` on the typed text, as a process of its own, so that it can be cancelled."""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from coinbag.core.errors import InputError
from coinbag.core.language.neural import NeuralResult, result_in
from coinbag.gui.language import explain, tr
from coinbag.gui.widgets.commands import label

PROGRAM = (sys.executable, "-m", "coinbag.gui", "tokens")
_SAMPLES = 3
_PROGRESS = re.compile(r"Scored (\d+) of (\d+)")
_FAILURE = re.compile(r"^coinbag: (.+)", re.MULTILINE)


class NeuralRun(QObject):
    """One run at a time, with a dialog for its progress. The window never imports torch."""

    done = Signal(NeuralResult)
    failed = Signal(str)

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self._owner = owner
        self._process: QProcess | None = None
        self._folder: TemporaryDirectory[str] | None = None
        self._said, self._model = b"", ""
        self.dialog: QProgressDialog | None = None

    def start(self, model: str, text: str, temperature: float) -> None:
        self.cancel()
        self._model = model
        self._folder, self._said = TemporaryDirectory(ignore_cleanup_errors=True), b""
        source = Path(self._folder.name, "text.txt")
        source.write_bytes(text.encode())
        flags = [f"--model={model}", f"--write={_SAMPLES}", f"--temperature={temperature}"]
        process = self._process = QProcess(self)
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert("PYTHONUTF8", "1")
        process.setProcessEnvironment(environment)
        process.readyReadStandardError.connect(self._read)
        process.finished.connect(self._finish)
        process.errorOccurred.connect(self._not_started)
        self.dialog = QProgressDialog("", tr("Cancel"), 0, 0, self._owner.window())
        self.dialog.setWindowTitle(tr("Run Neural Model"))
        self.dialog.setLabel(
            label(tr("Running {model}. A download may take minutes.", model=model))
        )
        self.dialog.setAutoReset(False)
        self.dialog.canceled.connect(self.cancel)
        self.dialog.show()
        files = str(source), str(source.with_suffix(".json"))
        process.start(PROGRAM[0], [*PROGRAM[1:], *files, "--whole", *flags])

    def cancel(self) -> None:
        """End any run, and clear up after it."""
        process, dialog, folder = self._process, self.dialog, self._folder
        self._process = self.dialog = self._folder = None
        if process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()
            process.deleteLater()
        if dialog:
            dialog.hide()
            dialog.deleteLater()
        if folder:
            folder.cleanup()

    def _read(self) -> None:
        if self._process and self.dialog:
            self._said += bytes(self._process.readAllStandardError().data())
            for done, count in _PROGRESS.findall(self._said.decode(errors="replace"))[-1:]:
                self.dialog.setMaximum(int(count) + 1)  # the last step is its writing
                self.dialog.setValue(int(done))

    def _not_started(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._finish()

    def _finish(self) -> None:
        self._read()
        out = Path(self._folder.name, "text.json") if self._folder else None
        content = out.read_bytes() if out and out.exists() else None
        self.cancel()
        if content is None:
            cause = _FAILURE.search(self._said.decode(errors="replace"))
            stopped = tr("The model stopped without a result. It may need more memory.")
            self.failed.emit(self._translated(cause[1].strip()) if cause else stopped)
            return
        try:
            self.done.emit(result_in(content))
        except InputError as error:
            self.failed.emit(explain(error))

    def _translated(self, sentence: str) -> str:
        """The command's English sentence, less the model's name, is the key of a translation."""
        return tr(sentence.replace(self._model, "{model}")).replace("{model}", self._model)
