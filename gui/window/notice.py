"""The window's messages: news, errors and offers, none of which is modal."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QFrame, QToolButton, QWidget

from coinbag.gui.language import tr
from coinbag.gui.widgets.commands import button, command, label, set_ink, shortened
from coinbag.gui.widgets.layouts import row
from coinbag.gui.widgets.speech import announce

Answers = Mapping[str, Callable[[], object]]  # by the words on their buttons
_NEWS_MILLISECONDS = 4000
_LONGEST = 600  # characters


class Notice(QFrame):
    """Errors and offers wait in a bar under the tabs. News floats over the figure for a moment."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.stage = parent  # news floats at the top of this widget, where it hides no control
        self._words = label(wrap=True)
        self._buttons: list[QToolButton] = []
        self._files: object = None
        self._lasting = False
        self._row = row((self._words, 1), margins=(14, 6, 8, 6))
        self.setLayout(self._row)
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
        """The message that is on show, or an empty string."""
        if not self._news.isHidden():
            return self._news.text()
        return "" if self.isHidden() else self._words.text()

    def tell(self, words: str) -> None:
        """Show a piece of news for a few seconds."""
        if self._words.property("ink") == "error":
            self.hide()  # a success outdates it
        news, room = self._news, self.window().width()
        news.setText(shortened(words, _LONGEST))
        news.ensurePolished()
        width = min(news.fontMetrics().horizontalAdvance(news.text() + "00000"), room * 4 // 5)
        top = self.stage.mapTo(self.window(), QPoint()).y()
        news.setGeometry((room - width) // 2, top + 2, width, news.heightForWidth(width))
        news.setVisible(bool(words))
        announce(self.window(), words)
        news.raise_()
        self._timer.start()

    def warn(self, words: str, answers: Answers | None = None) -> None:
        """Show an error, with a button for each answer, until it is answered or dismissed."""
        self.offer(words, answers or {}, lasting=True)
        set_ink(self._words, "error")

    def follow(self, files: object) -> None:
        """Take note of the open files. When they change, an offer that is not lasting goes."""
        if files != self._files and not self._lasting:
            self.hide()
        self._files = files

    def offer(self, words: str, answers: Answers, *, lasting: bool = False) -> None:
        """Show an offer with a button for each answer. Unless `lasting`, `follow` may end it."""
        self._lasting = lasting
        self._news.hide()
        self._words.setText(shortened(words, _LONGEST))
        set_ink(self._words, None)
        while self._buttons:
            old = self._buttons.pop()
            old.hide()
            old.deleteLater()
        for text, run in (*answers.items(), (tr("Dismiss"), None)):
            action = command(self, text, words, partial(self._answer, run))
            self._buttons.append(answer := button(action, flat=run is None))
            action.setParent(answer)
            answer.setText(text)  # with its Alt key, which an action's button drops
            self._row.addWidget(answer)
        self.show()
        announce(self.window(), words)

    def _answer(self, run: Callable[[], object] | None) -> None:
        self.hide()
        if run:
            run()
