"""Draws figures off screen, at the size of an export."""

from collections.abc import Callable
from typing import NamedTuple, Self, TypeAlias

import shiboken6
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from coinbag.core import InputError
from coinbag.core.lessons.lesson import Step
from coinbag.core.sizes import Size
from coinbag.gui.catalogue import view_named
from coinbag.gui.figure.figure import Figure
from coinbag.gui.figure.layout import PAGE_AREA
from coinbag.gui.figure.painting import Writer
from coinbag.gui.figure.text import LINE_HEIGHT, plain, width_of
from coinbag.gui.theme import GAP, LIGHT, SMALL, Theme, see_through

SLIDE, SHARP_SLIDE = Size(1920, 1080), Size(2560, 1440)

Page: TypeAlias = Callable[[QPainter, QRectF], None]  # paints itself into the rectangle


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
        self._figures: dict[tuple[str, Size], Figure] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Free the figures."""
        while self._figures:
            shiboken6.delete(self._figures.popitem()[1])

    def figure(self, view: str, size: Size | None = None) -> Figure:
        """A view's figure, at the look's size unless another is given."""
        look, size, known = self.look, size or self.look.size, view_named(view).panels
        panels = [panel for panel in known if look.panel in (None, panel.LAYER.key)]
        if look.panel and not panels:
            raise InputError(
                "The {view} view has no panel “{panel}”. Its panels are: {panels}.",
                view=view,
                panel=look.panel,
                panels=", ".join(panel.LAYER.key for panel in known) or "–",
            )
        if (view, size) not in self._figures:
            theme = see_through(look.theme) if look.transparent else look.theme
            figure = Figure(panels, theme, area=PAGE_AREA / 2 if look.panel else PAGE_AREA)
            figure.set_picture(QSizeF(*size[:2]), size.least_text)
            self._figures[view, size] = figure
        return self._figures[view, size]

    def draw(self, step: Step, size: Size | None = None) -> Figure:
        """The figure with a step drawn on it. Any slow work for the scene is done first."""
        scene, alone = step.scene, self.look.panel
        figure = self.figure(scene.view, size)
        if alone:
            layer = next(layer for layer in view_named(scene.view).layers if layer.key == alone)
            step = Step(layer.switched(scene, True))
        figure.draw(step)
        if alone and not figure.panels:
            raise InputError("The panel “{panel}” has nothing to show here.", panel=alone)
        if not figure.panels:
            raise InputError("Every layer is hidden, so there is nothing to export.")
        return figure

    def page(self, step: Step, number: str = "") -> Page:
        """The step's figure, with any number in its lower right corner."""

        def paint(painter: QPainter, target: QRectF) -> None:
            figure, numeral = self.draw(step), plain(number)
            figure.paint_on(painter, target, transparent=self.look.transparent)
            if number:
                page, theme = figure.page, self.look.theme
                painter.save()
                painter.scale(target.width() / page.width, target.height() / page.height)
                width, height = width_of(numeral, SMALL) + GAP, SMALL * LINE_HEIGHT
                painter.translate(page.width - width, page.height - height)
                Writer(painter, theme).write(numeral, SMALL, theme.colour("muted"))
                painter.restore()

        return paint

    def image(self, step: Step, pixels: tuple[int, int] | None = None) -> QImage:
        """A bitmap at the look's size, or the same picture in another number of pixels."""
        return bitmap(self.page(step), pixels or self.look.size.pixels)


def bitmap(page: Page, pixels: tuple[int, int]) -> QImage:
    """A page painted into a new image of this many pixels."""
    image = QImage(*pixels, QImage.Format.Format_ARGB32_Premultiplied)
    if image.isNull():
        raise InputError("There is not enough memory for a picture of this size.")
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        page(painter, QRectF(image.rect()))
    return image
