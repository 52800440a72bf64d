"""News and offers that block nothing."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton, QWidget

from coinbag.gui.language import tr
from coinbag.gui.widgets.commands import button, command, label, set_ink

_NEWS_MILLISECONDS = 4000
_LONGEST = 600  # characters


class Notice(QFrame):
    """A bar under the tabs. News goes away by itself; errors and offers wait to be answered."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._words = label(wrap=True)
        self._buttons: list[QToolButton] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(14, 6, 8, 6)
        self._row.addWidget(self._words, 1)
        self._timer = QTimer(self, singleShot=True, interval=_NEWS_MILLISECONDS)
        self._timer.timeout.connect(self.hide)
        self.hide()

    @property
    def words(self) -> str:
        return "" if self.isHidden() else self._words.text()

    def tell(self, words: str) -> None:
        self.offer(words, {})
        self._timer.start()

    def warn(self, words: str) -> None:
        self.offer(words, {})
        set_ink(self._words, "error")

    def offer(self, words: str, answers: Mapping[str, Callable[[], object]]) -> None:
        self._timer.stop()
        self._words.setText(words if len(words) <= _LONGEST else words[:_LONGEST] + "…")
        set_ink(self._words, None)
        while self._buttons:
            old = self._buttons.pop()
            old.hide()
            old.deleteLater()
        for text, run in (*answers.items(), (tr("Dismiss"), None)):
            self._buttons.append(
                button(command(self, text, words, partial(self._answer, run)), flat=run is None)
            )
            self._buttons[-1].defaultAction().setParent(self._buttons[-1])
            self._buttons[-1].setText(text)  # with its Alt key, which an action's button drops
            self._row.addWidget(self._buttons[-1])
        self.show()

    def _answer(self, run: Callable[[], object] | None) -> None:
        self.hide()
        if run:
            run()
