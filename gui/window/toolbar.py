"""The row beneath the menus: the views' tabs, and the few commands that want a pointer."""

from PySide6.QtCore import QEvent, QSizeF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from coinbag.assets import ASSETS
from coinbag.gui.language import tr
from coinbag.gui.theme import Theme
from coinbag.gui.widgets.commands import button, menu_button
from coinbag.gui.widgets.layouts import STRETCH, row
from coinbag.gui.window.menus import Menus

_ICON = QSizeF(1.5, 1.2)  # in text sizes, with the room to either side


class Toolbar(QWidget):
    """A tab for each view, then Examples, Layers, the unit, and copy, export and present."""

    def __init__(self, menus: Menus, theme: Theme) -> None:
        super().__init__()
        examples, layers = menus.of_view.examples, menus.of_view.layers
        tips = tr("Telling cases to start from"), tr("Show and hide the parts of the figure")
        lists = {  # by the names of their icons
            "lightbulb": menu_button(examples, examples.title(), tips[0], flat=True),
            "layers": menu_button(layers, layers.title(), tips[1], flat=True),
        }
        for tool in lists.values():
            tool.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        examples.menuAction().enabledChanged.connect(lists["lightbulb"].setEnabled)
        actions = {"copy": menus.copy, "download": menus.export, "presentation": menus.present}
        jobs = {icon: button(action, flat=True) for icon, action in actions.items()}
        self._buttons = lists | jobs
        tabs = (button(action, flat=True) for action in menus.views.values())
        tools = (*lists.values(), button(menus.unit, flat=True), *jobs.values())
        self.setLayout(row(*tabs, STRETCH, *tools, margins=(10, 2, 8, 6), gap=0))
        self.set_theme(theme)
        self._size_icons()

    def set_theme(self, theme: Theme) -> None:
        """Draw the icons again in a theme's ink."""
        for name, tool in self._buttons.items():
            icon = _icon(name, theme.inks["muted"])
            tool.setIcon(icon)
            if action := tool.defaultAction():  # or its next change would clear the button's
                action.setIcon(icon)
                action.setIconVisibleInMenu(False)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._size_icons()

    def _size_icons(self) -> None:
        for tool in self._buttons.values():
            tool.setIconSize((_ICON * self.fontInfo().pixelSize()).toSize())


def _icon(name: str, colour: str) -> QIcon:
    """One of Lucide's icons, drawn large enough for any screen."""
    drawing = (ASSETS / "icons" / f"{name}.svg").read_bytes()
    pixmap = QPixmap((_ICON * 60).toSize())
    pixmap.fill(Qt.GlobalColor.transparent)
    renderer = QSvgRenderer(drawing.replace(b"currentColor", colour.encode()))
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    with QPainter(pixmap) as painter:
        renderer.render(painter)
    return QIcon(pixmap)
