"""Which pixels the pointer's light changes."""

import numpy as np
import pytest
from painted import Picture
from PySide6.QtGui import QImage, QPainter

from coinbag.core.curves import CurvesScene
from coinbag.gui.figure.pointer import light_at
from coinbag.gui.figure.text import spoken
from coinbag.gui.theme import LIGHT

pytestmark = pytest.mark.usefixtures("app")


def painted(light, figure):
    """The red, green, blue and opacity of the light alone, by x and y of the page."""
    width, height = int(figure.page.right) + 1, int(figure.page.bottom) + 1
    image = QImage(width, height, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        light.paint(painter, figure, LIGHT)
    return np.array(image.constBits()).reshape(height, width, 4).swapaxes(0, 1)


@pytest.mark.parametrize(("lit", "dark"), [(0, 1), (1, 0)])
def test_a_block_its_curve_and_its_term_glow_in_their_ink_and_the_others_do_not(lit, dark):
    picture = Picture(CurvesScene())
    areas, curves = picture.panel("areas"), picture.panel("curves")
    terms = [a for a in picture.panel("formula").panel.live.labels if "log" in spoken(a.text)]
    light = light_at(picture.figure, *areas.shape(f"outcome {lit}").middle)
    pixels = painted(light._replace(tip=()), picture.figure)

    def on_marks_of(outcome):
        block = areas.shape(f"outcome {outcome}").page
        curve = curves.shape(f"outcome {outcome}", kind="curve").page
        x = curves.panel.x(0.2)
        points = (block.centre[0], block.bottom), (x, curve.y_at(x)), terms[outcome].box.centre
        return np.array([pixels[round(x), round(y)] for x, y in points])

    ink = LIGHT.colour(f"outcome{lit}").getRgb()[:3]
    assert on_marks_of(lit)[:, :3] == pytest.approx(np.array([ink] * 3), abs=8)
    assert on_marks_of(lit)[:, 3].all()
    assert not on_marks_of(dark).any()


def test_a_tip_is_written_on_its_own_ground_and_leaves_the_pointer_clear():
    picture = Picture(CurvesScene())
    x, y = picture.panel("bars").shape("excess", kind="box").middle
    light = light_at(picture.figure, x, y)
    left, top, right, bottom = map(round, light.box.grown(-3))
    inside = painted(light, picture.figure)[left:right, top:bottom]
    assert (inside[..., 3] == 255).all()
    assert 0.02 < (inside[..., :3].max(-1) < 128).mean() < 0.3  # the letters
    assert not light.box.holds(x, y)
    assert light.box.grown(200).holds(x, y)
