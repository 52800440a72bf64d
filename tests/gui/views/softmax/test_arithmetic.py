"""A student who works out the Softmax view's formula on a calculator gets its loss."""

import math
import re

import pytest
from driver import shown
from painted import Picture
from true_numbers import true_numbers

from coinbag.core.softmax.examples import EXAMPLES
from coinbag.core.softmax.scene import SoftmaxScene

SCENES = [
    *EXAMPLES.values(),
    SoftmaxScene(logits=(-1.0, 0.5)),
    SoftmaxScene(logits=(-50.0, -48.0, -49.0)),
    SoftmaxScene(truth=(0.0, 0.0, 1.0), temperature=0.5),
    SoftmaxScene(temperature=2.0, smoothing=0.2, step=3),
]


def worked_out(written):
    python = written.replace("−", "-").replace("×", "*").replace("nats", "")
    return eval(re.sub(r"ln ([\d.]+)", r"ln(\1)", python), {"ln": math.log})


@pytest.mark.parametrize("scene", SCENES)
def test_each_side_of_the_formula_comes_to_the_loss(app, scene):
    scene = scene.replace(unit="nats")
    _, *sides = shown(Picture(scene).figure, "formula").split(" = ")
    assert len(sides) > 1
    loss = true_numbers(scene)["loss"]
    assert [*map(worked_out, sides)] == pytest.approx([loss] * len(sides), abs=0.005)
