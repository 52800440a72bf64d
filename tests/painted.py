"""Reads a figure back from what its items really paint, so that tests see shapes, not labels.

    picture = Picture(CurvesScene(truth=0.7))        # or of a step, at a size; Picture.of(figure)
    bars = picture.panel("bars")                     # by layer key
    bar = bars.shape("entropy", kind="box")          # the only one with this meaning's key
    bar.top == approx(0.881, abs=0.005)              # in data coordinates
    bars.shapes(ink="assumed", kind="curve")         # any number; also `dashed=`
    bar.points, bar.centre, bar.width, bar.page      # (n, 2) vertices; the same shape on the page
    bar.y_at(0.3), bar.tip, picture.lit_by(bar)      # a curve's height; hover; what lights with it
    picture.fingerprint()                            # equal where two figures paint the same

Kinds are "box", "disc", "line", "curve" and "polygon". An item that paints many discs gives one
shape for each. In a panel that is no `Plot`, coordinates are those of the page, with y downward.

Data coordinates come from the numbers that are painted along a plot's axes, wherever it has them,
and otherwise from its frame and its ranges: never from the mapping that placed the marks.
"""

import re
from dataclasses import dataclass, field, replace

import numpy as np
from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QPaintDevice, QPaintEngine, QPainter, QPainterPath, QPolygonF

from coinbag.core.lessons.lesson import Step
from coinbag.gui.catalogue import view_named
from coinbag.gui.figure.figure import Figure
from coinbag.gui.figure.plot import Plot
from coinbag.gui.figure.pointer import light_at
from coinbag.gui.figure.text import as_text, spoken
from coinbag.gui.figure.vectors import paint_item
from coinbag.gui.theme import LIGHT

_NUMBER = re.compile(r"[−-]?\d[\d,]*\.?\d*")
_AXIS_REACH = 30  # how far from the frame the numbers of an axis stand


@dataclass(frozen=True, eq=False)
class Shape:
    kind: str
    points: np.ndarray
    inks: frozenset  # the names that its fill, or else its outline, has in the theme
    dashed: bool
    filled: bool
    mark: object = field(repr=False)
    page: "Shape" = field(default=None, repr=False)

    left = property(lambda self: self.points[:, 0].min())
    right = property(lambda self: self.points[:, 0].max())
    bottom = property(lambda self: self.points[:, 1].min())  # the least y: on the page, the top
    top = property(lambda self: self.points[:, 1].max())
    width = property(lambda self: self.right - self.left)
    height = property(lambda self: self.top - self.bottom)
    centre = property(lambda self: ((self.left + self.right) / 2, (self.bottom + self.top) / 2))
    key = property(lambda self: self.mark.meaning and self.mark.meaning.key)

    @property
    def middle(self):
        """A point of the page that lies on it."""
        page = self.page
        return tuple(page.points[len(page.points) // 2]) if self.kind == "curve" else page.centre

    @property
    def tip(self):
        return spoken(as_text(self.mark.meaning.words(*self.middle)))

    def y_at(self, x):
        xs, ys = self.points[np.argsort(self.points[:, 0], kind="stable")].T
        return np.interp(x, xs, ys, left=np.nan, right=np.nan)


class PaintedPanel:
    def __init__(self, panel, figure):
        self.panel = panel
        self.texts = [spoken(label.text) for label in panel.still.labels + panel.live.labels]
        scale, shift = _axes(panel) if isinstance(panel, Plot) else (1, 0)
        marks = [m for m in panel.still.shapes() + panel.live.shapes() if m.item.isVisible()]
        self._shapes = [
            replace(shape, points=shape.points * scale + shift, page=shape)
            for mark in marks
            for shape in _painted(mark, figure)
        ]

    def shapes(self, key=None, *, kind=None, ink=None, dashed=None):
        return [
            shape
            for shape in self._shapes
            if key in (None, shape.key)
            and kind in (None, shape.kind)
            and dashed in (None, shape.dashed)
            and (ink is None or ink in shape.inks)
        ]

    def shape(self, key=None, **wanted):
        found = self.shapes(key, **wanted)
        there = sorted({(s.key or "", s.kind, min(s.inks, default="")) for s in self._shapes})
        assert len(found) == 1, f"{len(found)} shapes are {key} {wanted}, among {there}"
        return found[0]


class Picture:
    def __init__(self, shown, size=(1920, 1080), theme=LIGHT):
        step = shown if isinstance(shown, Step) else Step(shown)
        self.figure = Figure(view_named(step.scene.view).panels, theme)
        self.figure.set_picture(QSizeF(*size), 0)
        self.figure.draw(step)
        self.figure.deleteLater()  # once the test is over

    @classmethod
    def of(cls, figure):
        picture = cls.__new__(cls)
        picture.figure = figure
        return picture

    def panel(self, key):
        return PaintedPanel(next(p for p in self.figure.panels if key == p.LAYER.key), self.figure)

    def panels(self):
        return {panel.LAYER.key: PaintedPanel(panel, self.figure) for panel in self.figure.panels}

    def lit_by(self, shape):
        """The keys of the panels in which something lights, with the pointer on a shape."""
        key = light_at(self.figure, *shape.middle).key
        return {
            panel.LAYER.key
            for panel in self.figure.panels
            for canvas in (panel.still, panel.live)
            if any(mark.is_lit_by(key) for mark in canvas.marks())
            or any(list(label.parts(key)) for label in canvas.labels)
        }

    def fingerprint(self):
        return {
            key: (panel.texts, [(s.kind, s.page.points.round(2).tolist()) for s in panel.shapes()])
            for key, panel in self.panels().items()
        }


def _axes(plot):
    """The scale and the shift that take points of the page to data."""
    frame, ranges = plot.frame, plot.ranges
    ticks = [[], []]
    for label in plot.still.labels:
        box, words = label.box, spoken(label.text)
        if _NUMBER.fullmatch(words):
            value = float(words.replace("−", "-").replace(",", ""))
            if 0 <= frame.left - box.right < _AXIS_REACH and box.top < frame.bottom:
                ticks[1].append((box.centre[1], value))
            elif 0 <= box.top - frame.bottom - plot.BELOW < _AXIS_REACH / 2:
                ticks[0].append((box.centre[0], value))
    ends = (frame.left, frame.right), (frame.bottom, frame.top)
    fits = [_fit(ticks[axis]) or np.polyfit(ends[axis], ranges[axis], 1) for axis in (0, 1)]
    return np.transpose(fits)


def _fit(ticks):
    """The line through an axis's numbers, if evenly scaled. Those at the ends may slide."""
    ticks = sorted(ticks)[1:-1] if len(ticks) > 3 else ticks
    if len(ticks) < 2:
        return None
    places, values = np.transpose(ticks)
    line = np.polyfit(places, values, 1)
    return list(line) if np.allclose(np.polyval(line, places), values, atol=1e-6) else None


def _painted(mark, figure):
    device, theme = _Recorder(), figure.theme
    with QPainter(device) as painter:
        paint_item(painter, mark.item, figure.zoom if figure.ON_SCREEN else 1)
    for kind, points, colour, dashed, filled in device.engine.drawn:
        rgb = colour.name()
        inks = frozenset(name for name in theme.inks if theme.colour(name).name() == rgb)
        yield Shape(kind, np.array(points), inks, dashed, filled, mark)


class _Engine(QPaintEngine):
    """Keeps all that is drawn through it, as points of the page."""

    def __init__(self):
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.drawn = []

    begin = end = lambda *_: True
    updateState = drawPixmap = drawTextItem = lambda *_: None

    def type(self):
        return QPaintEngine.Type.User

    def drawPath(self, path):
        parts = []
        for element in map(path.elementAt, range(path.elementCount())):
            parts += [[]] * element.isMoveTo()
            parts[-1].append(element)
        if len(parts) > 1 and all(len(part) == 2 for part in parts):
            self._segments([(point.x, point.y) for part in parts for point in part])
            return
        for part in parts:
            points = [(point.x, point.y) for point in part]
            self._keep(_kind_of(points, sum(point.isCurveTo() for point in part)), points)

    def drawLines(self, lines, *_):
        self._segments([end.toTuple() for line in lines for end in (line.p1(), line.p2())])

    def drawPolygon(self, points, mode, *_):
        path = QPainterPath()
        path.addPolygon(QPolygonF(points))
        if mode != QPaintEngine.PolygonDrawMode.PolylineMode:
            path.closeSubpath()
        self.drawPath(path)

    def _segments(self, ends):
        gaps = ends[1:-1:2] != ends[2::2]
        self._keep("line" if len(ends) == 2 else "curve", ends, dashed=gaps)

    def _keep(self, kind, points, dashed=False):
        painter = self.painter()
        pen, brush = painter.pen(), painter.brush()
        filled = kind not in ("line", "curve") and brush.style() != Qt.BrushStyle.NoBrush
        if filled or pen.style() != Qt.PenStyle.NoPen:
            dashed = dashed or pen.style() not in (Qt.PenStyle.SolidLine, Qt.PenStyle.NoPen)
            points = [painter.transform().map(*point) for point in points]
            self.drawn.append((kind, points, (brush if filled else pen).color(), dashed, filled))


def _kind_of(points, arcs):
    xs, ys = (set(np.round(values, 9)) for values in zip(*points, strict=True))
    if arcs:
        return "disc" if len(points) <= 14 and arcs == 4 else "box"
    if len(points) == 2:
        return "line"
    if points[0] != points[-1]:
        return "curve"
    return "box" if len(xs) <= 2 and len(ys) <= 2 else "polygon"


class _Recorder(QPaintDevice):
    def __init__(self):
        super().__init__()
        self.engine = _Engine()

    def paintEngine(self):
        return self.engine

    def metric(self, metric):
        kinds = QPaintDevice.PaintDeviceMetric
        sizes = {kinds.PdmDevicePixelRatio: 1, kinds.PdmDevicePixelRatioScaled: 0x10000}
        return sizes.get(metric, 10_000 if metric in (kinds.PdmWidth, kinds.PdmHeight) else 96)
