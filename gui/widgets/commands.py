"""Makers of commands (a `QAction` that a menu and a button share), of buttons and of labels."""

import re
from collections.abc import Callable

from PySide6.QtCore import QObject, QSize
from PySide6.QtGui import QAction, QKeySequence, Qt
from PySide6.QtWidgets import QLabel, QMenu, QToolButton, QWidget

_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
_ARROW = re.compile(rf"\b({'|'.join(_ARROWS)})$")


def as_tip(words: str) -> str:
    """Words for a tooltip, which would otherwise read anything like HTML as HTML."""
    return Qt.convertFromPlainText(words, Qt.WhiteSpaceMode.WhiteSpaceNormal)


def as_menu_text(words: str) -> str:
    """A user's words for a menu or a button, where & would mark a shortcut."""
    return words.replace("&", "&&")


def key_name(keys: str | QKeySequence) -> str:
    """Keys as this system writes them, such as ⌘Z for "Ctrl+Z" on a Mac."""
    name = QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
    return _ARROW.sub(lambda word: _ARROWS[word[0]], name)


def describe(widget: QWidget, name: str, tip: str) -> None:
    """Give a control its accessible name and its tooltip."""
    widget.setAccessibleName(name)
    widget.setAccessibleDescription(tip)
    widget.setToolTip(as_tip(tip))


def command(
    owner: QObject,
    text: str,
    tip: str,
    run: Callable[[], object],
    keys: str = "",
    *,
    checkable: bool = False,
) -> QAction:
    """An action, listed in its owner if that is a menu. Several keys are separated by " | "."""
    action = _Command(text, owner, run)
    action.setCheckable(checkable)
    set_keys(action, keys)
    key = key_name(action.shortcut())
    action.setToolTip(as_tip(f"{tip} ({key})" if key else tip))
    action.setStatusTip(tip)
    if isinstance(owner, QMenu):
        owner.addAction(action)
    return action


def set_keys(action: QAction, keys: str) -> None:
    """Give a command its shortcuts, separated by " | ", in place of those that it had."""
    action.setShortcuts([QKeySequence(key) for key in keys.split(" | ") if key])


def button(action: QAction, *, flat: bool = False, steady: bool = False) -> QToolButton:
    """A button that does what the action does. A `steady` one never shrinks with its text."""
    result = _SteadyButton() if steady else QToolButton()
    result.setDefaultAction(action)
    result.setAccessibleName(action.iconText())
    result.setAccessibleDescription(action.statusTip())
    result.setProperty("flat", flat)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return result


def menu_button(menu: QMenu, text: str, tip: str, *, flat: bool = False) -> QToolButton:
    """A button that opens a menu."""
    result = QToolButton()
    result.setText(text)
    result.setMenu(menu)
    result.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    result.setProperty("flat", flat)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    describe(result, text, tip)
    return result


def label(words: str = "", ink: str | None = None, *, wrap: bool = False) -> QLabel:
    """A label that never reads its words as HTML."""
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(words)
    result.setWordWrap(wrap)
    result.setProperty("ink", ink)
    return result


def say(place: QLabel, words: str) -> None:
    """Set a label's words, and hide it while there are none."""
    place.setText(words)
    place.setVisible(bool(words))


def shortened(words: str, most: int) -> str:
    """The words, cut after so many characters and then ended with an ellipsis."""
    return words if len(words) <= most else words[:most].rstrip() + "…"


def set_ink(widget: QWidget, ink: str | None) -> None:
    """Colour a widget with one of the theme's inks, whatever the theme."""
    if widget.property("ink") != ink:
        widget.setProperty("ink", ink)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


class _Command(QAction):
    """An action that calls a function with no arguments, where Qt would pass its tick."""

    def __init__(self, text: str, owner: QObject, run: Callable[[], object]) -> None:
        super().__init__(text, owner)
        self._run = run
        self.triggered.connect(self._call)

    def _call(self) -> None:
        self._run()


class _SteadyButton(QToolButton):
    """Keeps the width of its longest text so far, so that it stays under the pointer.

    An action that knows its texts in advance lists them in its property "texts".
    """

    _longest = ""

    def sizeHint(self) -> QSize:
        foreseen = self.defaultAction().property("texts") or ()
        self._longest = max(self._longest, self.text(), *foreseen, key=self._width_of)
        spare = self._width_of(self._longest) - self._width_of(self.text())
        return super().sizeHint() + QSize(spare, 0)

    def _width_of(self, text: str) -> int:
        """Measure a text as QToolButton does, since other ways round differently."""
        return self.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, text).width()
