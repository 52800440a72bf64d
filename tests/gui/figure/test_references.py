"""A few whole pictures, against ones that have been looked at.

COINBAG_NEW_REFERENCES=1 pytest tests/gui/figure/test_references.py   makes them anew
"""

import os
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageFilter, ImageQt

from coinbag.core.lessons.lesson import Step
from coinbag.core.predictions.examples import synthetic_rain
from coinbag.core.sizes import Size
from coinbag.core.views import scene_type
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.theme import DARK, LIGHT

pytestmark = pytest.mark.usefixtures("app")

FOLDER = Path(__file__).parents[2] / "data" / "pictures"
PICTURES = {
    "curves": (lambda: scene_type("curves")(), LIGHT),
    "bag": (lambda: scene_type("bag")(), DARK),
    "predictions": (lambda: scene_type("predictions")().with_rows(synthetic_rain()), LIGHT),
    "train": (lambda: scene_type("train")(step=30), LIGHT),
    "softmax": (lambda: scene_type("softmax").opening(), DARK),
    "overfit": (lambda: scene_type("overfit").opening(), LIGHT),
    "language": (lambda: scene_type("language").opening(), LIGHT),
}
MOST_DIFFERING = 0.001  # of the pixels


def drawn(scene, theme):
    with Renderer(Look(Size(960, 540), theme)) as renderer:
        return ImageQt.fromqimage(renderer.image(Step(scene))).convert("RGB")


def differing(*pictures):
    """The share of pixels that differ plainly, once a blur has evened out how edges are shaded."""
    first, second = (np.array(p.filter(ImageFilter.GaussianBlur(1.2)), int) for p in pictures)
    return (abs(first - second) > 36).any(axis=2).mean()


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_as_it_was(name):
    scene, theme = PICTURES[name]
    picture, path = drawn(scene(), theme), FOLDER / f"{name}.png"
    if os.environ.get("COINBAG_NEW_REFERENCES"):
        picture.save(path, optimize=True)
    assert differing(picture, Image.open(path)) < MOST_DIFFERING


def test_the_tolerance_does_not_hide_a_small_drag():
    moved = drawn(scene_type("curves")(assumed=0.41), LIGHT)
    assert differing(moved, Image.open(FOLDER / "curves.png")) > MOST_DIFFERING
