"""The dialogs of the Help menu."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QMessageBox, QScrollArea, QVBoxLayout, QWidget

from coinbag.gui.language import tr
from coinbag.gui.widgets.keys import KeyList, rows_of, slider_rows

_AROUND_KEYS = QSize(48, 28)


def show_keys(window: QWidget, groups: Mapping[str, Sequence[QAction]]) -> None:
    """List the keys of some groups of commands, in the window's one dialog for that."""
    dialog = window.findChild(QDialog, "keys")
    if dialog is None:
        dialog = QDialog(window)
        dialog.setObjectName("keys")
        area = QScrollArea(widgetResizable=True)
        area.setFrameShape(QScrollArea.Shape.NoFrame)
        QVBoxLayout(dialog).addWidget(area)
    keys = KeyList(rows_of(groups) | {tr("Sliders"): slider_rows()}, dialog)
    dialog.findChildren(QScrollArea)[0].setWidget(keys)
    dialog.setWindowTitle(tr("Keys"))
    dialog.resize((keys.sizeHint() + _AROUND_KEYS).boundedTo(window.size()))
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()


def show_about(parent: QWidget) -> None:
    """Show the version and the licences."""
    from importlib.metadata import version

    words = tr(
        "coinbag {version}\n\nCross entropy that you can see and feel.\n\n"
        "The code is under the MIT licence, the fonts under the SIL Open Font License, and "
        "Lucide's icons under the ISC licence. The Chinese translation is model-made.",
        version=version("coinbag"),
    )
    QMessageBox.about(parent, tr("About coinbag"), words)
