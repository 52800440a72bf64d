"""The panel that shows a page of a PDF or a picture, or says why it cannot."""

from collections.abc import Hashable
from contextlib import suppress
from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPaintEngine, QPainter
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from coinbag.core.errors import InputError, translatable
from coinbag.core.picture.pages import Page, size_of
from coinbag.core.picture.scene import PictureScene
from coinbag.gui.figure.panel import Layer, Panel
from coinbag.gui.language import explain
from coinbag.gui.theme import LARGE

_IN_VECTOR_FILES = QSizeF(2560, 2560)  # the most pixels of a page inside an exported PDF or SVG
_FITTING = Qt.AspectRatioMode.KeepAspectRatio


class Slide(Panel[PictureScene]):
    LAYER = Layer("picture", translatable("Slide"))
    SIZE = (640, 360)
    BLEEDS = True

    def __init__(self) -> None:
        super().__init__()
        self.page_item = PageItem(self.backdrop)

    def setting(self, scene: PictureScene) -> Hashable:
        try:
            return Page.of(scene)
        except InputError as error:
            return str(error)

    def draw_still(self, scene: PictureScene) -> None:
        self.page_item.page = None
        try:
            page = Page.of(scene)
            size = QSizeF(*size_of(page)).scaled(self.box.rect().size(), _FITTING)
        except InputError as error:
            room = self.box.inset(left=self.box.width / 8, right=self.box.width / 8)
            self.still.paragraph(explain(error), room, "error", LARGE, name="problem")
            return
        rect = QRectF(0, 0, size.width(), size.height())
        rect.moveCenter(self.box.rect().center())
        self.page_item.page = page
        self.page_item.setRect(rect)

    def draw(self, scene: PictureScene) -> None:
        """Nothing on a slide moves."""


class PageItem(QGraphicsRectItem):
    """Draws its page anew for the pixels that it covers, so that it is sharp on any screen."""

    page: Page | None = None

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self.page is None:
            return
        painter.save()
        with suppress(InputError):  # the file has just gone, which the next layout will say
            if painter.paintEngine().type() == QPaintEngine.Type.Raster:
                ratio = painter.device().devicePixelRatioF()
                target = painter.worldTransform().mapRect(self.rect())
                image = _image(self.page, *(target.size() * ratio).toSize().toTuple())
                corner = (target.topLeft() * ratio).toPoint().toPointF() / ratio
                painter.setWorldMatrixEnabled(False)
                painter.drawImage(QRectF(corner, image.size().toSizeF() / ratio), image)
            else:
                pixels = self.rect().size().scaled(_IN_VECTOR_FILES, _FITTING).toSize()
                painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
                painter.drawImage(self.rect(), _image(self.page, *pixels.toTuple()))
        painter.restore()


@lru_cache(maxsize=4)  # the slide, the desk's copy of it, and the next step
def _image(page: Page, width: int, height: int) -> QImage:
    drawn = page.drawn(max(width, 1), max(height, 1))
    rows = drawn.tobytes()
    image = QImage(rows, drawn.width, drawn.height, 3 * drawn.width, QImage.Format.Format_RGB888)
    return image.convertToFormat(QImage.Format.Format_RGB32)  # a copy, which owns its pixels
