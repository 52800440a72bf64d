"""Marks that the canvas lacks: many dots or lines as one item, and labels of several lines."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsRectItem

from coinbag.core.measures import Floats
from coinbag.core.train.s_curve import Curve, TrainingLoss
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Canvas
from coinbag.gui.figure.items import Points
from coinbag.gui.figure.text import LINE_HEIGHT, Wording, as_text, width_of
from coinbag.gui.theme import GAP, HAIRLINE, MARKER, SMALL, THICK, Theme

_ACROSS, _DOWN = (
    grid.ravel() for grid in np.meshgrid(np.linspace(0, 1, 17), np.linspace(0, 1, 11))
)


class Numbers:
    """An array, comparable so that the canvas leaves an unchanged mark alone."""

    def __init__(self, array: Floats) -> None:
        self.array = array

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Numbers) and self.array.tobytes() == other.array.tobytes()


class DotsItem(QGraphicsRectItem):
    """Discs, as rows of x, y and radius. Dots too many to tell apart are pointed at as a band."""

    _MOST_APART = 40

    def assign(self, theme: Theme, dots: Numbers, ink: str, quick: bool) -> None:
        x, y, radius = dots.array.T
        self._dots, self._colour, self._quick = dots.array.tolist(), theme.colour(ink), quick
        corners = (x - radius).min(), (y - radius).min(), (x + radius).max(), (y + radius).max()
        self.setRect(Box(*corners).rect())

    def shape(self) -> QPainterPath:
        path = QPainterPath()
        if len(self._dots) > self._MOST_APART:
            path.addRoundedRect(self.rect(), GAP, GAP)
            return path
        path.setFillRule(Qt.FillRule.WindingFill)
        for x, y, radius in self._dots:
            path.addEllipse(QPointF(x, y), radius, radius)
        return path

    def paint(self, painter: QPainter, *_: Any) -> None:
        if self._quick and painter.paintEngine().type() == QPaintEngine.Type.Raster:
            self._stamp(painter)
            return
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._colour)
        for x, y, radius in self._dots:
            painter.drawEllipse(QPointF(x, y), radius, radius)

    def _stamp(self, painter: QPainter) -> None:
        """Copying a ready disc to the nearest pixel is many times quicker than smoothing one."""
        before, to_screen = painter.transform(), painter.deviceTransform()
        zoom, left, top = to_screen.m11(), to_screen.dx(), to_screen.dy()
        painter.setTransform(to_screen.inverted()[0], combine=True)
        for x, y, radius in self._dots:
            size = max(round(2 * radius * zoom), 1)
            corner = round(left + x * zoom - size / 2), round(top + y * zoom - size / 2)
            painter.drawImage(*corner, _disc(size, self._colour.rgba()))
        painter.setTransform(before)


@lru_cache(maxsize=256)
def _disc(size: int, rgba: int) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor.fromRgba(rgba))
        painter.drawEllipse(QRectF(image.rect()))
    return image


class StemsItem(QGraphicsRectItem):
    """Upright lines, as rows of x, top and bottom."""

    WIDTH = 1.6

    def assign(self, theme: Theme, stems: Numbers, ink: str) -> None:
        x, top, bottom = stems.array.T
        half = self.WIDTH / 2
        self._stems = [QRectF(a - half, b, self.WIDTH, c - b) for a, b, c in stems.array.tolist()]
        self._colour = theme.colour(ink)
        self.setRect(Box(x.min() - half, top.min(), x.max() + half, bottom.max()).rect())

    def shape(self) -> QPainterPath:
        return QPainterPath()  # a light along each of them would flood the plot

    def collidesWithPath(self, path: QPainterPath, *_: Any) -> bool:
        return any(map(path.intersects, self._stems))

    def paint(self, painter: QPainter, *_: Any) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._colour)
        # Unsmoothed, upright boxes fill many times faster; but one under a pixel wide may vanish.
        raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        rough = raster and painter.deviceTransform().m11() * self.WIDTH >= 1
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, not rough)
        painter.drawRects(self._stems)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)


class OutlinesItem(QGraphicsPathItem):
    """Lines through rows of x and y; or, filled, the ground that they enclose."""

    def assign(self, theme: Theme, lines: tuple[Numbers, ...], ink: str, filled: bool) -> None:
        path = QPainterPath()
        for line in lines:
            path.addPath(pg.arrayToQPath(*line.array.T, connect="all", finiteCheck=False))
        colour = theme.colour(ink)
        self.setPen(QPen(Qt.PenStyle.NoPen) if filled else QPen(colour, HAIRLINE * 0.75))
        self.setBrush(colour if filled else Qt.BrushStyle.NoBrush)
        self.setPath(path)


def curve_on(canvas: Canvas, scene: TrainScene, loss: TrainingLoss) -> Curve:
    """The curve that a loss has led to, as exactly as the canvas needs it."""
    curve = scene.fit(loss).curve
    return curve.rough() if canvas.on_screen else curve


def dots(canvas: Canvas, xs: Floats, ys: Floats, radii: Floats | float, ink: str) -> None:
    if len(xs):
        canvas.mark(DotsItem, Numbers(np.array([xs, ys, radii + 0 * xs]).T), ink, canvas.on_screen)


def stems(canvas: Canvas, xs: Floats, ends: Floats, base: float, ink: str) -> None:
    if len(xs):
        rows = np.array([xs, np.minimum(ends, base), np.maximum(ends, base)]).T
        canvas.mark(StemsItem, Numbers(rows), ink)


def cross(canvas: Canvas, x: float, y: float, ink: str) -> None:
    """Marks the best place."""
    canvas.line(x - MARKER, y, x + MARKER, y, ink, 0.75 * THICK)
    canvas.line(x, y - MARKER, x, y + MARKER, ink, 0.75 * THICK)


class Line(NamedTuple):
    """One line of a note."""

    words: Wording
    ink: str
    size: int = SMALL
    name: str = ""


def note(
    canvas: Canvas,
    lines: Sequence[Line],
    at: tuple[float, float],
    within: Box,
    curves: Sequence[Points] = (),
    markers: Sequence[Box] = (),
    *,
    backed: bool = False,
    minor: bool = False,
) -> Box | None:
    """Lines of text, centred as near a point as they can be while clear of all that is given.

    Where no place is clear they lie across a curve, unless they are minor.
    """
    width = max(width_of(as_text(line.words), line.size) for line in lines)
    height = LINE_HEIGHT * sum(line.size for line in lines)
    if width > within.width or height > within.height:
        return None
    room = within.inset(right=width, bottom=height)  # for the top left corner
    left = min(max(at[0] - width / 2, room.left), room.right)
    top = min(max(at[1] - height / 2, room.top), room.bottom)
    written = [*(label.box for label in canvas.labels), *markers]

    def corners() -> Iterator[tuple[float, float]]:
        yield left, top
        xs, ys = room.left + _ACROSS * room.width, room.top + _DOWN * room.height
        nearest = np.hypot(xs - left, ys - top).argsort()
        yield from zip(xs[nearest].tolist(), ys[nearest].tolist(), strict=True)

    box = None
    for x, y in corners():
        around = Box(x - GAP, y - 2, x + width + GAP, y + height + 2)
        if not around.hits_any(written):
            clear = not any(curve.crosses(*around) for curve in curves)
            if clear or not (box or minor):
                box = Box(x, y, x + width, y + height)
            if clear:
                break
    if not box:
        return None
    x, top = box.centre[0], box.top
    if backed:
        canvas.box(box.inset(-4, 0, -4, 0), "ring/85", radius=GAP)
    for words, ink, size, name in lines:
        canvas.label(words, (x, top, "s"), ink, size, name=name)
        top += size * LINE_HEIGHT
    return box
