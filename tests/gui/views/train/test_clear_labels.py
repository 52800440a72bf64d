"""In a narrow figure, the words among the rows keep off the model."""

import numpy as np
import pytest
from gallery import SIZES
from painted import Picture

from coinbag.core.lessons.lesson import Step
from coinbag.core.sizes import Size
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
        labels = fit.panel.live.labels
        names = [a.box for a in labels if a.meaning and a.meaning.key.startswith("rows ")]
        costs = [a.box for a in labels if a.name == "row cost"]
        assert len(names) == 2
        assert costs
        stem = fit.shape("row", kind="line").page
        line = (stem.left, stem.bottom, stem.right, stem.top)
        assert not [a for a in labels if a.name == "accuracy" and a.box.hits_any([line])]
        curve = fit.shape("log loss", kind="curve").page
        for box in names + costs:
            ys = curve.y_at(np.linspace(box.left, box.right, 200))
            assert not ((box.top + 2 < ys) & (ys < box.bottom - 2)).any()


@pytest.mark.usefixtures("language")
@pytest.mark.parametrize("size", [*SIZES[:3], Size(1920, 1080)], ids=str)
def test_no_disc_of_the_push_touches_a_word(size):
    scenes = [TrainScene(slope=0, intercept=b) for b in (0, 1, 2.5)]
    scenes += [TrainScene(slope=-1000), *map(TrainScene().at_step, (0, 5, 7, 9, 30, 200))]
    with Renderer(Look(size)) as renderer:
        for scene in scenes:
            push = Picture.of(renderer.draw(Step(scene))).panel("push")
            assert {a.meaning.key for a in push.panel.still.labels if a.meaning} == {
                "log loss push",
                "rival push",
            }
            for disc in (shape.page for shape in push.shapes(kind="disc")):
                for box in (label.box for label in push.panel.still.labels):
                    nearest = np.clip(disc.centre, box[:2], box[2:])
                    assert np.hypot(*(nearest - disc.centre)) > disc.width / 2, scene


@pytest.mark.usefixtures("language")
def test_a_narrow_figure_keeps_a_cost_by_its_row_and_a_scale_on_its_axis():
    with Renderer(Look(Size(85, 110, "mm"))) as renderer:
        fit = Picture.of(renderer.draw(Step(TrainScene(slope=0)))).panel("fit")
        stem = fit.shape("row", kind="line").page
        costs = [a.box for a in fit.panel.live.labels if a.name == "row cost"]
        assert costs
        assert all(stem.bottom < box.centre[1] < stem.top for box in costs)
        places = Picture.of(renderer.draw(Step(TrainScene(model="tree")))).panel("places")
        assert len([words for words in places.texts if words.endswith("000")]) > 1
