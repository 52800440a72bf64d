"""The plots are pyqtgraph's: its items hold the data, paint the screen, and reach every export."""

import subprocess

import numpy as np
import pyqtgraph as pg
import pytest
from PIL import Image, ImageQt
from programs import need
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from coinbag.core.curves import CurvesScene
from coinbag.core.lessons.lesson import Step
from coinbag.core.views import VIEWS
from coinbag.gui.export.formats import svg
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.plot import Plot


def view_box(figure, key):
    return next(panel for panel in figure.panels if key == panel.LAYER.key).view_box


def items(figure, key, kind):
    held = view_box(figure, key).childGroup.childItems()
    return [item for item in held if isinstance(item, kind) and item.isVisible()]


def rgb(image):
    return np.array(ImageQt.fromqimage(image).convert("RGB"), dtype=int)


def on_screen(figure):
    return rgb(figure.grab().toImage())


def test_the_items_hold_the_data(window):
    figure = window.figure
    curves = [item.getData() for item in items(figure, "curves", pg.PlotCurveItem)]
    long = [(xs[1:-1], ys[1:-1]) for xs, ys in curves if len(xs) > 20]
    for cost in (lambda q: -np.log2(q), lambda q: -np.log2(1 - q)):
        assert any(np.allclose(cost(xs), ys) for xs, ys in long)
    points = [np.ravel(item.getData()) for item in items(figure, "curves", pg.ScatterPlotItem)]
    expected = [(0.4, 0.736966), (0.4, 1.146439), (0.4, 1.321928), (0.7, 0.881291)]
    assert np.array(sorted(map(tuple, points))) == pytest.approx(np.array(expected), abs=1e-6)
    tops = sorted(item.dataBounds(1)[1] for item in items(figure, "bars", pg.BarGraphItem))
    assert tops == pytest.approx([0.881291, 0.881291, 1.146439], abs=1e-6)
    assert view_box(figure, "curves").viewRange() == [[0, 1], [0, 3]]


@pytest.mark.parametrize("kind", [pg.PlotCurveItem, pg.BarGraphItem, pg.ScatterPlotItem])
def test_pyqtgraph_paints_the_screen(window, monkeypatch, kind):
    before = on_screen(window.figure)
    monkeypatch.setattr(kind, "paint", lambda *_: None)
    other = window.figure.__class__(
        [type(p) for p in window.figure.panels_for(window.scene)], window.figure.theme, window.store
    )
    other.resize(window.figure.size())
    other.draw(Step(window.scene))
    other.show()
    missing = (abs(on_screen(other) - before) > 40).any(axis=2).sum()
    other.deleteLater()
    window.settle()
    assert missing > 300


@pytest.mark.parametrize("view", VIEWS)
def test_every_plot_has_its_view_box_in_the_scene_and_exports_as_it_shows(window, view):
    window.store.open_view(view)
    window.settle()
    figure = window.figure
    for plot in (panel for panel in figure.panels if isinstance(panel, Plot)):
        assert plot.view_box.scene() is figure.scene()
        frame = plot.view_box.mapRectToScene(plot.view_box.rect())
        assert frame.getCoords() == pytest.approx(plot.frame)
    image = QImage(figure.size(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        figure.paint_on(painter, QRectF(image.rect()))
    shown, exported = (
        np.array(Image.fromarray(each.astype("uint8")).reduce(6), dtype=int)
        for each in (on_screen(figure), rgb(image))
    )
    assert (abs(shown - exported) > 60).any(axis=2).mean() < 0.0005


def add_a_level_line(figure):
    """A green line at 2.5 bits, as anyone would write it for pyqtgraph; and a point on it."""
    line = pg.PlotDataItem([0.3, 0.7], [2.5, 2.5], pen=pg.mkPen("#00ff00", width=6))
    view_box(figure, "bars").addItem(line)
    spot = view_box(figure, "bars").mapViewToScene(pg.Point(0.5, 2.5))
    return line, spot.x() * figure.zoom, spot.y() * figure.zoom


def greens(pixels):
    return np.argwhere((pixels == (0, 255, 0)).all(axis=2))


def test_an_added_item_shows_where_its_data_say_and_follows_them(window):
    figure = window.figure
    line, x, y = add_a_level_line(figure)
    assert greens(on_screen(figure)).mean(axis=0) == pytest.approx((y, x), abs=1.5)
    window.settle()
    line.setData([0.3, 0.7], [2.9, 2.9])
    window.settle()
    shown = rgb(window.main.screen().grabWindow(window.main.winId()).toImage())
    assert (
        greens(shown)[:, 0].max() - figure.mapTo(window.main, figure.rect().topLeft()).y() < y - 9
    )


def test_an_added_item_reaches_an_svg_as_a_plain_line(app, tmp_path):
    need("rsvg-convert")
    step = Step(CurvesScene())
    with Renderer(Look()) as renderer:
        _, x, y = add_a_level_line(renderer.draw(step))
        content = svg(renderer, step, "")
    assert b"non-scaling-stroke" not in content
    assert b"<image" not in content
    command = ["rsvg-convert", "-w", "1920", "-o", tmp_path / "out.png"]
    subprocess.run(command, input=content, check=True)
    found = greens(np.array(Image.open(tmp_path / "out.png").convert("RGB")))
    assert found.mean(axis=0) == pytest.approx((y, x), abs=1.5)
    assert np.ptp(found[:, 0]) < 12
