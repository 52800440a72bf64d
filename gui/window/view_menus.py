"""The menus that differ from view to view."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenuBar

from coinbag.gui.catalogue import view_named
from coinbag.gui.figure.panel import CAPTIONS, TITLES, Layer
from coinbag.gui.language import tr
from coinbag.gui.pages import Page
from coinbag.gui.store import Store
from coinbag.gui.widgets.menu import Menu, TickMenu


class ViewMenus:
    """Controls, Examples and Layers, which are filled again for each view."""

    def __init__(self, bar: QMenuBar, within: Menu, store: Store) -> None:
        self._store = store
        self._page: Page | None = None
        self._ticks: dict[Layer, QAction] = {}
        self.controls = Menu(bar, tr("&Controls"))
        self.examples = Menu(within, tr("Examples"))
        self.layers = TickMenu(within, tr("Layers"))
        higher, lower = partial(self._zoom, 1), partial(self._zoom, -1)
        self.ranges = [
            within.add(tr("Higher Vertical Range"), tr("Fit larger costs"), higher, "Ctrl+-"),
            within.add(
                tr("Lower Vertical Range"), tr("Magnify small costs"), lower, "Ctrl++ | Ctrl+="
            ),
        ]

    def fill(self, page: Page) -> None:
        """Fill the menus for the view that has come on show."""
        view, edit = view_named(self._store.state.view), self._store.edit
        self._page, self._ticks = page, {}
        for menu in (self.controls, self.examples, self.layers):
            for action in menu.actions():
                menu.removeAction(action)
                if action.parent() is menu:
                    action.deleteLater()
        self.controls.addActions(page.controls.commands)
        self.examples.addActions(page.controls.examples)
        parts = {part for panel in view.panels for part in panel.PARTS}
        for layer in view.layers:
            text = "    " * (layer in parts) + tr(layer.title)
            run = partial(edit, tr(layer.title), layer.toggled)
            self._ticks[layer] = self.layers.add(text, tr("Show or hide this"), run, checkable=True)
        self.layers.addSeparator()
        self.layers.addActions(self.ranges)

    def refresh(self) -> None:
        """Tick the layers that are on, and list only those that the scene can show."""
        for menu in (self.controls, self.examples):  # a lesson's step may offer none of theirs
            menu.setEnabled(not menu.isEmpty())
        scene = self._store.scene
        panels = self._page.figure.panels_for(scene) if self._page else []
        offered = {layer for panel in panels for layer in (panel.LAYER, *panel.PARTS, TITLES)}
        if self._store.shown.worded:
            offered.add(CAPTIONS)
        for layer, action in self._ticks.items():
            action.setChecked(layer.on(scene))
            action.setVisible(layer in offered)

    def _zoom(self, steps: int) -> None:
        self._store.edit(tr("Vertical range"), lambda scene: scene.zoomed(steps), merge=True)
