"""In a narrow figure, the words among the rows keep off the model."""

import numpy as np
import pytest
from gallery import SIZES
from painted import Picture

from coinbag.core.lessons.lesson import Step
from coinbag.core.train.scene import TrainScene
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.language import use_language


@pytest.fixture(params=["en", "zh"])
def language(app, request):
    use_language(request.param)
    yield
    use_language("en")


@pytest.mark.usefixtures("language")
@pytest.mark.parametrize("size", SIZES[3:], ids=str)
@pytest.mark.parametrize("layer", ["row", "costs"])
def test_a_rows_cost_and_the_names_of_the_classes_lie_on_no_line(layer, size):
    with Renderer(Look(size)) as renderer:
        fit = Picture.of(renderer.draw(Step(TrainScene(show=frozenset({layer}))))).panel("fit")
        labels = fit.panel.still.labels + fit.panel.live.labels
        names = [a.box for a in labels if a.meaning and a.meaning.key.startswith("rows ")]
        costs = [a.box for a in labels if a.name == "row cost"]
        assert len(names) == 2
        assert costs
        curve = fit.shape("log loss", kind="curve").page
        for box in names + costs:
            ys = curve.y_at(np.linspace(box.left, box.right, 200))
            assert not ((box.top + 2 < ys) & (ys < box.bottom - 2)).any()
