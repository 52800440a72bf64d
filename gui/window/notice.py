"""News and offers that block nothing."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton, QWidget

from coinbag.gui.language import tr
from coinbag.gui.widgets.commands import button, command, label, set_ink
from coinbag.gui.widgets.speech import announce

Answers = Mapping[str, Callable[[], object]]  # by the words on their buttons
_NEWS_MILLISECONDS = 4000
_LONGEST = 600  # characters


class Notice(QFrame):
    """Errors and offers wait in a bar under the tabs. News floats over the tabs for a moment."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._words = label(wrap=True)
        self._buttons: list[QToolButton] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(14, 6, 8, 6)
        self._row.addWidget(self._words, 1)
        self._news = label(wrap=True)
        self._news.setObjectName("news")
        self._news.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._news.setParent(parent)
        self._news.hide()
        self._timer = QTimer(self, singleShot=True, interval=_NEWS_MILLISECONDS)
        self._timer.timeout.connect(self._news.hide)
        self.hide()

    @property
    def words(self) -> str:
        if not self._news.isHidden():
            return self._news.text()
        return "" if self.isHidden() else self._words.text()

    def tell(self, words: str) -> None:
        if self._words.property("ink") == "error":
            self.hide()  # a success outdates it
        news, room = self._news, self.window().width()
        news.setText(_shortened(words))
        news.ensurePolished()
        width = min(news.fontMetrics().horizontalAdvance(news.text() + "00000"), room * 4 // 5)
        top = shelf.y() if (shelf := self.parentWidget()) else 0
        news.setGeometry((room - width) // 2, top + 2, width, news.heightForWidth(width))
        news.setVisible(bool(words))
        announce(self.window(), words)
        news.raise_()
        self._timer.start()

    def warn(self, words: str, answers: Answers | None = None) -> None:
        self.offer(words, answers or {})
        set_ink(self._words, "error")

    def offer(self, words: str, answers: Answers) -> None:
        self._news.hide()
        self._words.setText(_shortened(words))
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
        announce(self.window(), words)

    def _answer(self, run: Callable[[], object] | None) -> None:
        self.hide()
        if run:
            run()


def _shortened(words: str) -> str:
    return words if len(words) <= _LONGEST else words[:_LONGEST] + "…"
