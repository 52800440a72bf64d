"""The screen repaints only what has changed, and must still show the whole of each scene."""

import numpy as np
import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractSlider

from coinbag.core.overfit.scene import OverfitScene
from coinbag.core.views import VIEWS
from coinbag.gui.catalogue import view_named


def pixels(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGB32)
    return np.array(image.constBits(), dtype=int).reshape(image.height(), image.width(), 4)


def stale_pixels(window):
    """How many pixels on the screen differ visibly from a picture painted afresh."""
    window.settle()
    on_screen = pixels(window.main.screen().grabWindow(window.main.winId()))
    return int((abs(on_screen - pixels(window.main.grab())) > 40).any(axis=2).sum())


@pytest.mark.parametrize("layers", ["usual", "all"])
@pytest.mark.parametrize("view", VIEWS)
def test_a_drag_leaves_nothing_behind(window, view, layers):
    window.store.open_view(view)
    if layers == "all":
        hidden = {layer.key for layer in view_named(view).layers if not layer.at_first}
        window.store.commit("show", window.scene.replace(show=frozenset(hidden)))
    window.settle()
    sliders = [s for s in window.page.findChildren(QAbstractSlider) if hasattr(s, "moved")]
    assert sliders
    for slider in [s for s in sliders if s.isVisible()][:2]:
        for share in (0.31, 0.33, 0.9, 1.0, 0.0, 0.02, 0.5):
            slider.moved.emit(share)
            assert stale_pixels(window) == 0, (slider.accessibleName(), share)


def test_a_race_leaves_nothing_behind(window):
    window.store.open_view("train")
    start = window.scene
    for step in (*range(1, 16), 30, 29, 0):
        window.store.preview("step", start.at_step(step))
        assert stale_pixels(window) == 0, step


def test_axes_may_change_their_scale_by_any_factor(window):
    for start in (1.7e12, 0.0):
        x = [[start + n, n % 3] for n in range(12)]
        window.store.commit("rows", OverfitScene.from_keys({"x": x, "y": [0, 1] * 6, "step": 5}))
        assert stale_pixels(window) == 0
