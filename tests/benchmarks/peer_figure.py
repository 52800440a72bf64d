"""Blitted matplotlib: a plain figure such as anyone would write, and the whole Curves figure.

The second is given every advantage: positions and wording are recorded from coinbag's own figure
before the clock starts, and all text is plain, with no mathtext.
"""

import os

os.environ["QT_API"] = "pyside6"

import numpy as np
from matplotlib import rcParams
from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.lines import Line2D
from matplotlib.patches import Ellipse, Polygon, Rectangle
from matplotlib.text import Text

from coinbag.assets import ASSETS
from coinbag.gui.figure.items import BarItem, CurveItem, DiscItem, LineItem, Points
from coinbag.gui.figure.text import spoken

DPI = 72  # so that a point is a pixel


def record(figure, layer):
    """(artist type, properties) for each mark on the "still" or "live" canvases."""
    canvases, zoom = [getattr(panel, layer) for panel in figure.panels], figure.zoom
    shapes = [_translate(type(m.item), zoom, *m.values) for c in canvases for m in c.shapes()]
    return shapes + [_text(label, figure) for canvas in canvases for label in canvas.labels]


def _text(label, figure):
    style = {"fontsize": label.size * figure.zoom, "verticalalignment": "center"}
    style["color"] = figure.theme.colour(label.ink).getRgbF()
    place = label.box.left, label.box.centre[1]
    return Text, {"text": spoken(label.text), "position": place, **style}


def _translate(kind, zoom, theme, *values):
    def colour(ink):
        return theme.colour(ink).getRgbF() if ink else "none"

    if kind in (LineItem, CurveItem):
        shape, ink, width, broken, *_ = values
        data = (shape.xs, shape.ys) if isinstance(shape, Points) else (shape[::2], shape[1::2])
        style = {"color": colour(ink), "linewidth": width * zoom}
        return Line2D, {"data": data, "linestyle": "--" if broken else "-", **style}
    if kind is BarItem:
        box, ink = values
        bounds = (box.left, box.top, box.width, box.height)
        return Rectangle, {"bounds": bounds, "facecolor": colour(ink)}
    shape, *_, fill, outline, width = values
    style = {"facecolor": colour(fill), "edgecolor": colour(outline), "linewidth": width * zoom}
    if kind is DiscItem:
        return Ellipse, {
            "center": shape.centre,
            "width": shape.width,
            "height": shape.height,
            **style,
        }
    return Polygon, {"xy": shape, **style}


class _Blitted(FigureCanvasQTAgg):
    def __init__(self, figure):
        fontManager.addfont(ASSETS / "fonts" / "Inter-Regular.otf")
        rcParams["font.family"] = "Inter"
        super().__init__(Figure(dpi=DPI))
        self.setFixedSize(figure.size())

    def cache_background(self):
        self.draw()
        self._background = self.copy_from_bbox(self.figure.bbox)


class PlainFigure(_Blitted):
    """One curve, five bars and thirteen texts move."""

    def __init__(self, figure):
        super().__init__(figure)
        self.axes = self.figure.add_subplot(xlim=(0, 1), ylim=(0, 3))
        self._xs = np.linspace(0.005, 0.995, 100)
        (self._curve,) = self.axes.plot(self._xs, self._xs, lw=3 * figure.zoom, animated=True)
        self._bars = self.axes.bar(np.linspace(0.6, 0.92, 5), 1, width=0.06, animated=True)
        self._texts = [
            self.axes.text(n / 14, 2.8, "", fontsize=17 * figure.zoom, animated=True)
            for n in range(13)
        ]

    def show_frame(self, p):
        self.restore_region(self._background)
        self._curve.set_ydata(-p * np.log2(self._xs) - (1 - p) * np.log2(1 - self._xs))
        for n, bar in enumerate(self._bars):
            bar.set_height(p + n / 5)
        for n, text in enumerate(self._texts):
            text.set_text(f"{p + n / 13:.2f}")
        for artist in (self._curve, *self._bars, *self._texts):
            self.axes.draw_artist(artist)
        self.blit(self.figure.bbox)


class PeerFigure(_Blitted):
    def __init__(self, figure):
        super().__init__(figure)
        page = figure.page
        self.axes = self.figure.add_axes((0, 0, 1, 1), xlim=(0, page.right), ylim=(page.bottom, 0))
        self.axes.set_axis_off()
        for kind, properties in record(figure, "still"):
            self._new(kind).set(**properties)
        self._pool = {}

    def show_frame(self, marks):
        self.restore_region(self._background)
        used = {}
        for kind, properties in marks:
            pool, index = self._pool.setdefault(kind, []), used.get(kind, 0)
            used[kind] = index + 1
            if index == len(pool):
                pool.append(self._new(kind))
                pool[index].set_animated(True)
            for name, value in properties.items():
                getattr(pool[index], f"set_{name}")(value)
            self.axes.draw_artist(pool[index])
        self.blit(self.figure.bbox)

    def _new(self, kind):
        empty = {Text: (), Line2D: ([], []), Polygon: ([(0, 0)],)}.get(kind, ((0, 0), 0, 0))
        return self.axes.add_artist(kind(*empty))
