"""Paints a scene's items for an export, so that pyqtgraph's come out as plain vectors.

pyqtgraph strokes in data coordinates with cosmetic pens. Qt writes those to SVG as non-scaling
strokes, which `rsvg-convert` floods across the panel, and leaves them hairline in a large bitmap.
So its items paint on a relay, which maps each path to the page and strokes it with a plain pen.
"""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QImage,
    QPaintDevice,
    QPaintEngine,
    QPaintEngineState,
    QPainter,
    QPainterPath,
    QPixmap,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

_RELAY_SIDE = 100_000  # pixels: more than any page has


def paint_scene(painter: QPainter, scene: QGraphicsScene, page: QRectF, pixels: float) -> None:
    """Paint what is on the page, uncached. pyqtgraph's items have `pixels` to a page unit."""
    touching, upward = Qt.ItemSelectionMode.IntersectsItemBoundingRect, Qt.SortOrder.AscendingOrder
    for item in scene.items(page, touching, upward):
        if not item.flags() & QGraphicsItem.GraphicsItemFlag.ItemHasNoContents:
            paint_item(painter, item, pixels)


def is_plotted(item: QGraphicsItem) -> bool:
    """Whether an item lies in a view box, and so has data coordinates and cosmetic pens."""
    parent = item.parentItem()
    return parent is not None and (isinstance(parent, pg.ViewBox) or is_plotted(parent))


def paint_item(painter: QPainter, item: QGraphicsItem, pixels: float) -> None:
    """Paint one item through a painter whose coordinates are the page's."""
    if not is_plotted(item):
        paint_directly(painter, item, None)
        return
    painter.save()
    painter.scale(1 / pixels, 1 / pixels)
    relay = _Relay(painter)
    with QPainter(relay) as inner:
        inner.setTransform(item.deviceTransform(QTransform.fromScale(pixels, pixels)))
        set_export_mode = getattr(item, "setExportMode", lambda *_: None)  # pyqtgraph's have one
        set_export_mode(True, {"antialias": True})
        item.paint(inner, QStyleOptionGraphicsItem(), None)
        set_export_mode(False)
    painter.restore()


def paint_directly(painter: QPainter, item: QGraphicsItem, screen: QWidget | None) -> None:
    """Paint one item just as a view would, through a painter whose coordinates are the page's."""
    painter.save()
    painter.setTransform(item.sceneTransform(), combine=True)
    item.paint(painter, QStyleOptionGraphicsItem(), screen)
    painter.restore()


class _Relay(QPaintDevice):
    """A device that hands all that is painted on it to another painter."""

    def __init__(self, target: QPainter) -> None:
        super().__init__()
        self._engine = _RelayEngine(target)

    def paintEngine(self) -> QPaintEngine:
        return self._engine

    def metric(self, metric: QPaintDevice.PaintDeviceMetric) -> int:
        kind = QPaintDevice.PaintDeviceMetric
        ratio = {kind.PdmDevicePixelRatio: 1, kind.PdmDevicePixelRatioScaled: 0x10000}
        return ratio.get(metric, _RELAY_SIDE if metric in (kind.PdmWidth, kind.PdmHeight) else 96)


class _RelayEngine(QPaintEngine):
    """Qt reduces lines, rectangles, ellipses and text to the three calls that are handled here."""

    def __init__(self, target: QPainter) -> None:
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self._target = target

    def type(self) -> QPaintEngine.Type:
        return QPaintEngine.Type.User

    def begin(self, device: QPaintDevice) -> bool:
        return True

    def end(self) -> bool:
        return True

    def updateState(self, state: QPaintEngineState) -> None:
        pass  # each call reads the painter's state for itself

    def drawPath(self, path: QPainterPath) -> None:
        self._draw(path, filled=True)

    def drawPolygon(self, points: Sequence[QPointF], mode: QPaintEngine.PolygonDrawMode) -> None:  # type: ignore[override]
        path, closed = QPainterPath(), mode != QPaintEngine.PolygonDrawMode.PolylineMode
        path.addPolygon(QPolygonF(points))
        if closed:
            path.closeSubpath()
        self._draw(path, filled=closed)

    def drawPixmap(
        self, place: QRectF | QRect, pixmap: QPixmap | QImage, part: QRectF | QRect
    ) -> None:
        self._target.save()
        self._target.setTransform(self.painter().transform(), combine=True)
        self._target.drawPixmap(QRectF(place), QPixmap(pixmap), QRectF(part))
        self._target.restore()

    def _draw(self, path: QPainterPath, *, filled: bool) -> None:
        source, target = self.painter(), self._target
        pen, to_pixels = source.pen(), source.transform()
        target.setBrush(source.brush() if filled else Qt.BrushStyle.NoBrush)
        if pen.style() != Qt.PenStyle.NoPen and not pen.isCosmetic():
            target.save()
            target.setTransform(to_pixels, combine=True)
            target.setPen(pen)
            target.drawPath(path)
            target.restore()
            return
        pen.setWidthF(pen.widthF() or 1)
        pen.setCosmetic(False)
        target.setPen(pen)
        target.drawPath(to_pixels.map(path))
