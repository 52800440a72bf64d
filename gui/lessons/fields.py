"""The editor's boxes for words. Each shows its mistake right beneath it."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from coinbag.core.lessons.markup import Mistake, length_of, pieces
from coinbag.gui.language import explain, tr, tr_lesson
from coinbag.gui.widgets.commands import describe, label, say
from coinbag.gui.widgets.layouts import column
from coinbag.gui.widgets.menu_keys import MenuKeys


class _Lines(QPlainTextEdit):
    """A text box that needs only two lines, and grows into any spare room."""

    def sizeHint(self) -> QSize:
        return QSize(0, 2 * self.fontMetrics().lineSpacing() + 18)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class WordsField(QWidget):
    """A box of one line or several. `take` gets every keystroke, even one that makes a mistake."""

    def __init__(
        self, name: str, tip: str, take: Callable[[str], None], most: int, tall: bool = False
    ) -> None:
        super().__init__()
        self._take, self._most = take, most
        self.box: QLineEdit | QPlainTextEdit
        if not tall:
            self.box = QLineEdit(placeholderText=name, maxLength=most)
        else:
            self.box = _Lines(placeholderText=name, tabChangesFocus=True)
        describe(self.box, name, tip)
        self.box.installEventFilter(MenuKeys(self))
        self.box.textChanged.connect(self._typed)
        self.setFocusProxy(self.box)
        self.mistake = label(ink="error", wrap=True)
        self.mistake.hide()
        self.setLayout(column(self.box, self.mistake, gap=2))

    @property
    def words(self) -> str:
        return self.box.text() if isinstance(self.box, QLineEdit) else self.box.toPlainText()

    def show_words(self, words: str, mistake: Mistake | None = None) -> None:
        say(self.mistake, explain(mistake.error) if mistake else "")
        if self.words in (words, shown := tr_lesson(words)) and self.box.hasFocus():
            return
        with QSignalBlocker(self.box):
            if isinstance(self.box, QLineEdit):
                self.box.setText(shown)
                self.box.setCursorPosition(len(shown) * self.box.hasFocus())
            elif shown != self.words:
                self.box.setPlainText(shown)
                self.box.moveCursor(QTextCursor.MoveOperation.End)

    def insert(self, outside: str, inside: str) -> None:
        """Type `inside` at the cursor if that is within a $formula$, and otherwise `outside`."""
        line = isinstance(self.box, QLineEdit)
        at = self.box.cursorPosition() if line else self.box.textCursor().position()  # type: ignore[union-attr]
        text = inside if any(p.kind == "stray" for p in pieces(self.words[:at])) else outside
        (self.box.insert if line else self.box.insertPlainText)(text)  # type: ignore[union-attr]
        self.box.setFocus()

    def _typed(self) -> None:
        if length_of(self.words) <= self._most:
            self._take(self.words)
        else:
            say(self.mistake, tr("This holds up to {most} characters.", most=self._most))
