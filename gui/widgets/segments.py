"""A segmented control: one joined strip of buttons, for a choice among modes."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QSizePolicy, QToolButton

from coinbag.gui.widgets.commands import button
from coinbag.gui.widgets.layouts import row


class Segments(QFrame):
    """Shows checkable commands side by side. The checked one is raised."""

    def __init__(self, *actions: QAction) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._row = row(margins=(1, 1, 1, 1), gap=0)
        self.setLayout(self._row)
        for action in actions:
            self.add(action)

    def add(self, action: QAction) -> QToolButton:
        """Add a segment at the end."""
        segment = button(action)
        self._row.addWidget(segment)
        return segment
