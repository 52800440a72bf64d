"""The Curves figure in blitted matplotlib.

It is given every advantage: positions and wording are recorded from coinbag's own figure before
the clock starts, and all text is plain, with no mathtext.
"""

import os

os.environ["QT_API"] = "pyside6"

from matplotlib import rcParams
from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.lines import Line2D
from matplotlib.patches import Ellipse, Polygon, Rectangle
from matplotlib.text import Text

from coinbag.assets import ASSETS
from coinbag.gui.figure.items import BarItem, CurveItem, DiscItem, LabelItem, LineItem, Points
from coinbag.gui.figure.text import spoken

DPI = 72  # so that a point is a pixel


def record(figure, layer):
    """(artist type, properties) for each mark on the "still" or "live" canvases."""
    marks, zoom = [], figure.zoom
    for panel in figure.panels:
        for kind, slots in getattr(panel, layer)._items.items():
            marks += [_translate(kind, panel, zoom, *mark[1:]) for _, mark in slots if mark]
    return marks


def _translate(kind, panel, zoom, theme, *values):
    def colour(ink):
        return theme.colour(ink).getRgbF() if ink else "none"

    if kind is LabelItem:
        box, text, size, ink, _ = values
        style = {"fontsize": size * zoom, "color": colour(ink), "verticalalignment": "center"}
        return Text, {"text": spoken(text), "position": (box.left, box.centre[1]), **style}
    if kind in (LineItem, CurveItem):
        shape, ink, width, broken, *_ = values
        data = (shape.xs, shape.ys) if isinstance(shape, Points) else (shape[::2], shape[1::2])
        style = {"color": colour(ink), "linewidth": width * zoom}
        return Line2D, {"data": data, "linestyle": "--" if broken else "-", **style}
    if kind is BarItem:
        x0, x1, y0, y1, ink = values
        bounds = (panel.x(x0), panel.y(y1), panel.x(x1) - panel.x(x0), panel.y(y0) - panel.y(y1))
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


class PeerFigure(FigureCanvasQTAgg):
    def __init__(self, figure):
        fontManager.addfont(ASSETS / "fonts" / "Inter-Regular.otf")
        rcParams["font.family"] = "Inter"
        super().__init__(Figure(dpi=DPI))
        self.setFixedSize(figure.size())
        page = figure.page
        self.axes = self.figure.add_axes((0, 0, 1, 1), xlim=(0, page.right), ylim=(page.bottom, 0))
        self.axes.set_axis_off()
        for kind, properties in record(figure, "still"):
            self._new(kind).set(**properties)
        self._pool = {}

    def cache_background(self):
        self.draw()
        self._background = self.copy_from_bbox(self.figure.bbox)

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
