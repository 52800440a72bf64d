"""In a narrow figure, the words among the rows keep off the model."""

import numpy as np
import pytest
from driver import texts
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


@pytest.mark.usefixtures("language")
def test_the_lowest_point_of_a_narrow_map_is_not_under_its_name():
    with Renderer(Look(Size(178, 90, "mm"))) as renderer:
        maps = Picture.of(renderer.draw(Step(TrainScene(show={"race"})))).panel("landscape")
        names = [label.box for label in maps.panel.still.labels if label.name == "best"]
        marks = [m for m in maps.panel.still.shapes() if m.meaning and "best" in m.meaning.key]
        assert len(names) == len(marks) == 2
        assert not [box for box in names for mark in marks if mark.touches(box.grown(-2))]


@pytest.mark.parametrize(
    ("y", "heading"), [([0, 1, 0, 1], "one bowl"), ([0, 0, 1, 1], "no lowest")]
)
def test_a_map_is_called_a_bowl_only_if_it_has_a_lowest_point(app, y, heading):
    figure = Picture(TrainScene.from_keys({"x": [1, 2, 3, 4], "y": y})).figure
    assert [text for text in texts(figure) if text.startswith(f"log loss: {heading}")]
