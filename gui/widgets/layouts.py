"""Rows and columns of widgets, each written as one list of its parts."""

from typing import TypeAlias

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

# A part may come with its share of the spare room. A share alone is empty space that stretches.
Part: TypeAlias = QWidget | QLayout | tuple[QWidget | QLayout, int] | int
Margins: TypeAlias = tuple[int, int, int, int]  # left, top, right, bottom

STRETCH = 0
_NONE = (0, 0, 0, 0)


def row(*parts: Part, margins: Margins = _NONE, gap: int = -1) -> QBoxLayout:
    """A layout with its parts side by side. By default its gap is that of the outer layout."""
    return _filled(QHBoxLayout(), parts, margins, gap)


def column(*parts: Part, margins: Margins = _NONE, gap: int = -1) -> QBoxLayout:
    """A layout with its parts one above another. Its options are those of `row`."""
    return _filled(QVBoxLayout(), parts, margins, gap)


def scroller(sheet: QWidget) -> QScrollArea:
    """A frameless area that scrolls a sheet, and that Tab passes over."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(sheet)
    return area


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], margins: Margins, gap: int) -> QBoxLayout:
    layout.setContentsMargins(*margins)
    layout.setSpacing(gap)
    for part in parts:
        match part if isinstance(part, tuple | int) else (part, 0):
            case QWidget() as widget, share:
                layout.addWidget(widget, share)
            case QLayout() as inner, share:
                layout.addLayout(inner, share)
            case int(share):
                layout.addStretch(share)
    return layout
