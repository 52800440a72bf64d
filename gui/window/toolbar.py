"""The row beneath the menus: the views' tabs, and the few commands that want a pointer."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QWidget

from coinbag.assets import ASSETS
from coinbag.gui.language import tr
from coinbag.gui.theme import Theme
from coinbag.gui.widgets.commands import button, menu_button
from coinbag.gui.window.menus import Menus

_ICON = 1.2  # of the text's size


class Toolbar(QWidget):
    def __init__(self, menus: Menus, theme: Theme) -> None:
        super().__init__()
        examples, layers = menus.of_view.examples, menus.of_view.layers
        tips = tr("Telling cases to start from"), tr("Show and hide the parts of the figure")
        self._buttons = {  # by the names of their icons
            "lightbulb": menu_button(examples, examples.title(), tips[0], flat=True),
            "layers": menu_button(layers, layers.title(), tips[1], flat=True),
            "copy": button(menus.copy, flat=True),
            "download": button(menus.export, flat=True),
            "presentation": button(menus.present, flat=True),
        }
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 2, 12, 6)
        row.setSpacing(4)
        for action in menus.views.values():
            row.addWidget(button(action, flat=True))
        row.addStretch()
        for tool in self._buttons.values():
            if tool.defaultAction() is menus.copy:
                row.addWidget(button(menus.unit, flat=True))
            if tool.menu():
                tool.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            row.addWidget(tool)
        self.set_theme(theme)

    def set_theme(self, theme: Theme) -> None:
        for name, tool in self._buttons.items():
            icon = _icon(name, theme.inks["muted"])
            tool.setIcon(icon)
            if action := tool.defaultAction():  # or its next change would clear the button's
                action.setIcon(icon)
                action.setIconVisibleInMenu(False)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            for tool in self._buttons.values():
                tool.setIconSize(QSize(1, 1) * round(_ICON * self.fontInfo().pixelSize()))


def _icon(name: str, colour: str) -> QIcon:
    """One of Lucide's icons, drawn large enough for any screen."""
    drawing = (ASSETS / "icons" / f"{name}.svg").read_text("utf-8")
    drawing = drawing.replace("currentColor", colour).replace('="24"', '="72"')
    pixmap = QPixmap()
    pixmap.loadFromData(drawing.encode(), "svg")  # type: ignore[call-overload]
    return QIcon(pixmap)
