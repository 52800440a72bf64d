"""Typing into the figure: a transparent text editor that lies over the shaded text.

Qt's editor gives the keys, the clipboard, input methods and screen readers. The figure draws the
characters, and so the editor paints only its caret, its selection and what is being composed.
"""

from collections.abc import Callable
from typing import Any, Protocol

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QGuiApplication,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit

from coinbag.core.errors import InputError
from coinbag.core.language.scene import LanguageScene
from coinbag.core.language.texts import normalised
from coinbag.core.scenes.base import Scene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.text import advance
from coinbag.gui.fonts import font
from coinbag.gui.language import explain, tr
from coinbag.gui.store import Store
from coinbag.gui.theme import GAP, LINE
from coinbag.gui.views.language.cells import Cells

_Key, _Standard = Qt.Key, QKeySequence.StandardKey
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class TextPanel(Protocol):
    """What the entry needs of the panel beneath it."""

    box: Box
    cells: Cells | None
    page: range
    typable: bool


class TextEntry(QPlainTextEdit):
    """The text's editor. Each change edits the scene, and picks the character before the caret."""

    refused = Signal(str)
    left = Signal()  # by Escape

    def __init__(self, figure: Any, store: Store, panel: TextPanel) -> None:
        super().__init__(figure)
        self._figure, self._store, self._panel = figure, store, panel
        self._composing = ""  # what an input method has not committed yet
        self._following = False  # while it is being told the scene
        self._selecting = False  # by the pointer
        self.setAccessibleName(tr("your text"))
        self.setAccessibleDescription(tr("Type or paste a text. Escape leaves it."))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setStyleSheet("QPlainTextEdit { background: transparent; border: none; padding: 0 }")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUndoRedoEnabled(False)  # the store has the history
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.setCursorWidth(0)
        self.hide()
        self.textChanged.connect(self._report)
        self.cursorPositionChanged.connect(self._report)
        self.selectionChanged.connect(self.viewport().update)
        figure.drawn.connect(self._follow)
        figure.viewport().installEventFilter(self)

    def allow(self, typing: bool) -> None:
        """Say whether the text may be edited from the figure's next drawing on."""
        self._panel.typable = typing

    def begin_typing(self) -> None:
        """Take the keyboard, with the whole text selected, so that typing replaces it."""
        if self.isVisible():
            self.setFocus()
            self.selectAll()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            turns_page = event.key() in (_Key.Key_PageUp, _Key.Key_PageDown)
            if turns_page or event.matches(_Standard.Undo) or event.matches(_Standard.Redo):
                event.ignore()  # these are the window's
                return False
            if event.key() in (_Key.Key_Escape, _Key.Key_Up, _Key.Key_Down):
                event.accept()
                return True
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take the clicks and drags in the text. The figure keeps the rest, to show its tips."""
        cells = self._panel.cells if isinstance(event, QMouseEvent) and self.isVisible() else None
        if not cells or watched is not self._figure.viewport():
            return False
        assert isinstance(event, QMouseEvent)
        x, y = (value / self._figure.zoom for value in event.position().toTuple())
        line, kind = cells.line_at(y, self._panel.page), event.type()
        if kind in _PRESSES and event.button() == Qt.MouseButton.LeftButton:
            self._selecting = cells.room.holds(x, y)
            if self._selecting:
                QGuiApplication.inputMethod().commit()
                self._figure.light_up("", "")
                self.setFocus()
                self._click(cells, x, line, event)
        elif self._selecting and kind == QEvent.Type.MouseMove:
            self._move_caret(cells.place_at(x, line), selects=True)
        elif self._selecting and kind == QEvent.Type.MouseButtonRelease:
            self._selecting = False
            return True
        return self._selecting

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cells, key = self._panel.cells, event.key()
        by_line = key in (_Key.Key_Up, _Key.Key_Down, _Key.Key_Home, _Key.Key_End)
        if key == _Key.Key_Escape:
            self.left.emit()
        elif cells and by_line and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            # Lines are the figure's, and not those of the editor's own unseen layout.
            place = self._place(self.textCursor().position())
            x = {_Key.Key_Home: cells.room.left, _Key.Key_End: cells.room.right}.get(_Key(key))
            line = cells.line_of(place) + (key == _Key.Key_Down) - (key == _Key.Key_Up)
            line = min(max(line, 0), len(cells.line_starts) - 1)
            shift = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            to = cells.place_at(cells.caret(place).left if x is None else x, line)
            self._move_caret(to, selects=bool(shift))
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = event.preeditString()
        super().inputMethodEvent(event)
        self.viewport().update()

    def inputMethodQuery(self, query: Qt.InputMethodQuery, *argument: Any) -> Any:
        """An input method puts its list of candidates beside the caret."""
        places = (Qt.InputMethodQuery.ImCursorRectangle, Qt.InputMethodQuery.ImAnchorRectangle)
        if query in places and (caret := self._caret()):
            zoom = self._figure.zoom
            rect = QRectF(caret.left * zoom, caret.top * zoom, 1, caret.height * zoom)
            return rect.translated(-self.x(), -self.y())
        return super().inputMethodQuery(query, *argument)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        cells, caret, page = self._panel.cells, self._caret(), self._panel.page
        if not (self.hasFocus() and cells and caret):
            return
        colour, cursor = self._figure.theme.colour, self.textCursor()
        start, stop = map(self._place, (cursor.selectionStart(), cursor.selectionEnd()))
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-self.x(), -self.y())
            painter.scale(self._figure.zoom, self._figure.zoom)
            for box in cells.boxes(range(max(start, page.start), min(stop, page.stop))):
                painter.fillRect(box.rect(), colour("outcome0/30"))
            if self._composing:
                width = advance(self._composing, "sans", cells.size) + 2 * GAP
                left = max(min(caret.left, cells.room.right - width), cells.room.left)
                box = caret._replace(left=left, right=left + width)
                painter.fillRect(box.rect(), colour("ground"))
                painter.fillRect(box._replace(top=box.bottom - LINE).rect(), colour("outcome0"))
                painter.setFont(font("sans", cells.size))
                painter.setPen(colour("ink"))
                painter.drawText(box.rect(), Qt.AlignmentFlag.AlignCenter, self._composing)
            elif start == stop:
                line = caret.inset(-LINE * 0.75, -GAP, -LINE * 0.75, -GAP)
                painter.fillRect(line.rect(), colour("outcome0"))

    def _click(self, cells: Cells, x: float, line: int, event: QMouseEvent) -> None:
        shift = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        self._following = True  # the pick is the character under the pointer, on either side
        self._move_caret(cells.place_at(x, line), selects=bool(shift))
        if event.type() == QEvent.Type.MouseButtonDblClick:
            cursor = self.textCursor()
            cursor.select(QTextCursor.SelectionType.WordUnderCursor)
            self.setTextCursor(cursor)
        self._following = False
        index = cells.index_at(x, line)
        self._edit(tr("Pick a character"), lambda scene: scene.picking(index))

    def _report(self) -> None:
        """Tell the store what was typed, or where the caret went."""
        scene = self._store.scene
        if self._following or not self.hasFocus() or not isinstance(scene, LanguageScene):
            return
        text, picked = self._text(), max(self._place(self.textCursor().position()), 1)
        name = tr("Pick a character") if normalised(text) == scene.text else tr("Typing")
        try:
            self._edit(name, lambda scene: scene.with_text(text, picked))
        except InputError as error:
            self.refused.emit(explain(error))
            self._follow()
        self.viewport().update()

    def _edit(self, name: str, change: Callable[[Any], Scene]) -> None:
        if change(self._store.scene) != self._store.scene:  # one key gives several signals
            self._store.edit(name, change, merge=True)

    def _follow(self) -> None:
        """After each drawing, move the editor over the panel and give it the scene's text."""
        scene, panel, zoom = self._store.scene, self._panel, self._figure.zoom
        shown = panel.typable and panel in self._figure.panels and panel.cells is not None
        if self.hasFocus() and not shown:
            self.left.emit()
        self.setVisible(shown)
        if not (shown and panel.cells and isinstance(scene, LanguageScene)):
            return
        room = panel.cells.room.grown(GAP)
        self.setGeometry(Box(*(edge * zoom for edge in room)).rect().toRect())
        if self._text() != scene.text:
            self._following = True
            self.setPlainText(scene.text)
            self._move_caret(scene.picked_index + 1)
            self._following = False
        if self.hasFocus():
            self.viewport().update()
            QGuiApplication.inputMethod().update(Qt.InputMethodQuery.ImCursorRectangle)

    def _text(self) -> str:
        """The text as typed. `toPlainText` would turn a no-break space into a plain one."""
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def _place(self, position: int) -> int:
        """A position of the editor, in UTF-16 units, as a number of the scene's characters."""
        before = self._text().encode("utf-16-le", "replace")[: 2 * position]
        return len(normalised(before.decode("utf-16-le", "replace")))

    def _move_caret(self, place: int, *, selects: bool = False) -> None:
        text = self._text()
        cursor, modes = self.textCursor(), QTextCursor.MoveMode
        position = len(text[:place].encode("utf-16-le", "replace")) // 2
        cursor.setPosition(position, modes.KeepAnchor if selects else modes.MoveAnchor)
        self.setTextCursor(cursor)

    def _caret(self) -> Box | None:
        """The caret on the page. The figure may lag behind the typing, during slow work."""
        cells = self._panel.cells
        if not cells:
            return None
        place = min(self._place(self.textCursor().position()), len(cells.lefts))
        page = self._panel.page
        if page and place == page.stop and cells.page_with(place) != page:
            last = cells.boxes(range(place - 1, place))[0]
            return last._replace(left=last.right)
        return cells.caret(place)
