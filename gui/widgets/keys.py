"""The list of keys, made from the commands themselves so that it is never out of date."""

from collections.abc import Iterable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from coinbag.gui.language import tr
from coinbag.gui.widgets.commands import label

_ONE_COLUMN = 22  # rows; more go in two
_MOST_KEYS = 3  # per command


class KeyList(QFrame):
    def __init__(self, actions: Iterable[QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Keys"))
        native = QKeySequence.SequenceFormat.NativeText
        rows = [
            (
                "  ".join(key.toString(native) for key in action.shortcuts()[:_MOST_KEYS]),
                action.text().rstrip("…"),
            )
            for action in actions
            if action.shortcuts()
        ]
        rows += [
            ("Tab", tr("Go to the next control")),
            ("↑ ↓", tr("Step a slider")),
            ("Shift+↑ ↓", tr("Step it finely")),
            ("Ctrl+↑ ↓", tr("Step it by a millionth")),
            ("Home  End", tr("Take it to 0 or 1")),
        ]
        columns = 1 if len(rows) <= _ONE_COLUMN else 2
        height = -(-len(rows) // columns)
        grid = QGridLayout(self)
        grid.setContentsMargins(24, 18, 24, 18)
        grid.setHorizontalSpacing(22)
        for index, (keys, name) in enumerate(rows):
            column, row = divmod(index, height)
            grid.addWidget(label(keys, "muted"), row, 2 * column)
            grid.addWidget(label(name), row, 2 * column + 1)
