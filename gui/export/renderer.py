"""Figures off screen, at the size of an export."""

from typing import NamedTuple, Self

import shiboken6
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from coinbag.core import InputError
from coinbag.core.lessons.lesson import Step
from coinbag.core.sizes import Size
from coinbag.gui.catalogue import view_named
from coinbag.gui.figure.figure import Figure
from coinbag.gui.figure.layout import PAGE_AREA
from coinbag.gui.theme import LIGHT, Theme, see_through

SLIDE = Size(1920, 1080)


class Look(NamedTuple):
    """How an export looks, whatever it shows."""

    size: Size = SLIDE
    theme: Theme = LIGHT
    transparent: bool = False
    panel: str | None = None  # the key of the one panel to show


class Renderer:
    """Draws steps of any view in one look. Use it in a `with` block, which frees its figures."""

    def __init__(self, look: Look) -> None:
        self.look = look
        self._figures: dict[str, Figure] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        while self._figures:
            shiboken6.delete(self._figures.popitem()[1])

    def draw(self, step: Step) -> Figure:
        scene = step.scene
        view, look = view_named(scene.view), self.look
        panels = [panel for panel in view.panels if look.panel in (None, panel.LAYER.key)]
        if not panels:
            raise InputError(
                "The {view} view has no panel “{panel}”. Its panels are: {panels}.",
                view=scene.view,
                panel=look.panel,
                panels=", ".join(panel.LAYER.key for panel in view.panels),
            )
        if look.panel:
            step = Step(panels[0].LAYER.switched(scene, True))
        if scene.view not in self._figures:
            theme = see_through(look.theme) if look.transparent else look.theme
            figure = Figure(panels, theme, area=PAGE_AREA / 2 if look.panel else PAGE_AREA)
            figure.set_picture(QSizeF(*look.size[:2]), look.size.least_text)
            self._figures[scene.view] = figure
        figure = self._figures[scene.view]
        figure.draw(step)
        if look.panel and not figure.panels:
            raise InputError("The panel “{panel}” has nothing to show here.", panel=look.panel)
        if not figure.panels:
            raise InputError("Every layer is hidden, so there is nothing to export.")
        return figure

    def paint(self, step: Step, painter: QPainter, target: QRectF) -> None:
        self.draw(step).paint_on(painter, target, transparent=self.look.transparent)

    def image(self, step: Step, pixels: tuple[int, int] | None = None) -> QImage:
        """A bitmap at the look's size, or the same picture in another number of pixels."""
        figure = self.draw(step)
        image = QImage(
            *(pixels or self.look.size.pixels), QImage.Format.Format_ARGB32_Premultiplied
        )
        if image.isNull():
            raise InputError("There is not enough memory for a picture of this size.")
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            figure.paint_on(painter, QRectF(image.rect()), transparent=self.look.transparent)
        return image
