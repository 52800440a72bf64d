"""A neural model's tokens are shaded on the characters' scale, so the two can be compared."""

import math

import pytest
from painted import Picture

from coinbag.core.language.neural import NeuralResult
from coinbag.core.language.scene import LanguageScene

BITS = {"a": 4, "bc": 4, "defg": 4, "hij": 9}  # what each token costs


@pytest.mark.parametrize("unit", ["bits", "nats"])
def test_a_tokens_shade_is_its_cost_for_each_of_its_characters(app, unit):
    result = NeuralResult("tiny", tuple(BITS), tuple(-b * math.log(2) for b in BITS.values()))
    scene = LanguageScene(ceiling=4.0, unit=unit).with_neural(result)
    picture = Picture(scene)
    boxes = [box for box in picture.panel("text").shapes(kind="box") if box.filled]
    shades = [
        box.mark.item.opts["brush"].color().alphaF()
        for x, y in (label.box.centre for label in picture.figure.labels() if label.name == "text")
        for box in boxes
        if box.left < x < box.right and box.bottom < y < box.top
    ]
    costs = [bits / len(token) for token, bits in BITS.items() for _ in token]
    shares = [cost * (1 if unit == "bits" else math.log(2)) / scene.top for cost in costs]
    assert shades == pytest.approx([0.03 + 0.55 * share for share in shares], abs=0.03)
