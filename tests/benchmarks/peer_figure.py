"""A peer for a drag in Curves: a plain blitted matplotlib figure, such as anyone would write."""

import os

os.environ["QT_API"] = "pyside6"

import numpy as np
from matplotlib import rcParams
from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager

from coinbag.assets import ASSETS

DPI = 72  # so that a point is a pixel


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
