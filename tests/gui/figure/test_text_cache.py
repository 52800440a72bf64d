"""The screen copies text from a cache of bitmaps, and must show what writing it would."""

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter

from coinbag.core.curves import CurvesScene
from coinbag.gui.figure import text_cache
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.labels import Label, paint_labels
from coinbag.gui.figure.lesson_text import typeset
from coinbag.gui.figure.text import bold, maths, plain
from coinbag.gui.theme import DARK, LIGHT

pytestmark = pytest.mark.usefixtures("app")

LINES = {
    "formula": lambda: maths("H(p, p̂) = −log_2(1 − p̂) f^{−d}"),
    "words": lambda: plain("jÅQgy 硬币 ∞ 1.146") + bold(" fly", "truth"),
    "right to left": lambda: plain("The bag after “رح”"),
    "typeset": lambda: typeset(r"$\sum_{i=1}^n \frac{\sqrt{p_i}}{2}$", CurvesScene()),
}


def painted(text, zoom, ratio, theme, *, cached):
    image = QImage(int(500 * zoom * ratio), int(160 * zoom * ratio), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(theme.colour("ground"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(zoom, zoom)
        label = Label(Box(40, 60, 460, 90), text, 24, "ink", "", None)
        paint_labels(painter, [label], theme, cached=cached)
    pixels = np.array(image.constBits(), dtype=int).reshape(image.height(), image.width(), 4)
    return pixels - pixels[0, 0]


@pytest.mark.parametrize(
    ("zoom", "ratio", "theme"), [(0.7, 1, LIGHT), (1, 1.5, DARK), (3, 2, DARK)]
)
@pytest.mark.parametrize("line", LINES)
def test_a_bitmap_has_all_of_the_ink_in_its_place(line, zoom, ratio, theme):
    written, cached = (
        painted(LINES[line](), zoom, ratio, theme, cached=cached) for cached in (False, True)
    )
    for first, second in ((written, cached), (cached, written)):
        faint = abs(second).max(axis=2) > 10
        near = np.any([np.roll(faint, (y, x), (0, 1)) for x in (-1, 0, 1) for y in (-1, 0, 1)], 0)
        dark = abs(first).max(axis=2) > 90
        assert dark.any()
        assert not (dark & ~near).any()


def test_spans_keep_their_inks():
    pixels = painted(bold("■", "truth") + bold("■"), 3, 1, LIGHT, cached=True)
    colours = {tuple(pixel[2::-1] + 255) for pixel in np.unique(pixels.reshape(-1, 4), axis=0)}
    assert {LIGHT.colour(ink).getRgb()[:3] for ink in ("truth", "ink")} <= colours


def test_bitmaps_are_used_again_but_do_not_pile_up():
    kept = text_cache.TextCache(LIGHT, 0.5)
    first = kept.line(plain("0.70"), 20, "ink")[0][2]
    assert kept.line(plain("0.70") + bold("!"), 20, "ink")[0][2] is first
    for number in range(300):
        kept.line(plain(f"{number} " + "a long caption " * 9), 20, "ink")
    assert kept.line(plain("0.70"), 20, "ink")[0][2] is not first
