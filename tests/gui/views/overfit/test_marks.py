"""Where the Overfit view's marks are painted, and whether its words are true."""

import math

import numpy as np
import pytest
from driver import shown, text_faults, texts
from painted import Picture

from coinbag.core.overfit.examples import EXAMPLES
from coinbag.core.overfit.scene import OverfitScene
from coinbag.gui.language import use_language

approx = pytest.approx
pytestmark = pytest.mark.usefixtures("app")

END = OverfitScene.opening().replace(unit="nats")
SQUARE = {"x": [[0, 0], [2, 0], [0, 2], [2, 2], [3, 1]], "y": [*"ababb"], "validation": [5]}


def place_under(figure, words):
    """Where a number of the axis of steps, beneath both charts, stands across the page."""
    panel = next(panel for panel in figure.panels if panel.LAYER.key == "accuracy")
    labels = [label for label in panel.still.labels if label.box.top > panel.frame.bottom]
    return next(label.box.centre[0] for label in labels if label.text[0].letters == words)


def test_the_losses_lie_over_a_logarithmic_axis():
    picture = Picture(END)
    panel = picture.panel("losses")
    for key, at_10, at_1000 in (("training", 0.131, 0.008), ("validation", 0.216, 0.266)):
        curve = panel.shape(f"{key} loss", kind="curve")
        places = [place_under(picture.figure, step) for step in ("10", "1,000")]
        heights = np.interp(places, curve.page.points[:, 0], curve.points[:, 1])
        assert heights == approx([at_10, at_1000], abs=0.002)
    ten, hundred = (place_under(picture.figure, step) for step in ("10", "100"))
    lowest = panel.shape("lowest")
    assert (lowest.page.centre[0] - ten) / (hundred - ten) == approx(math.log10(5.4), abs=0.005)
    assert lowest.centre[1] == approx(0.185161, abs=0.002)


def test_the_curves_end_at_the_scenes_step():
    picture = Picture(END.at_step(10))
    for key, meaning, height in (("losses", "loss", 0.2157), ("accuracy", "accuracy", 288 / 311)):
        panel, ten = picture.panel(key), place_under(picture.figure, "10")
        assert panel.shape(f"validation {meaning}", kind="curve").page.right == approx(ten)
        assert panel.shape(f"validation {meaning}", kind="disc").centre[1] == approx(height, 0.01)
    assert picture.panel("losses").shapes("lowest") == []


@pytest.mark.parametrize("size", [(1920, 1080), (480, 340), (480, 620)])
@pytest.mark.parametrize("hide", [set(), {"accuracy"}, {"losses"}])
def test_the_steps_are_numbered_and_named_once_whichever_charts_are_on_show(size, hide):
    words = texts(Picture(END.replace(hide=hide), size).figure)
    assert words.count("10,000") == sum(text.startswith("steps") for text in words) == 1


@pytest.mark.parametrize("rows", [171, 340])
def test_the_higher_curve_has_the_higher_label(rows):
    scene = END.with_training_rows(rows)
    heights = {label.name: label.box.top for label in Picture(scene).figure.labels()}
    is_higher = scene.history.validation_loss[-1] > scene.history.loss[-1]
    assert (heights["validation loss"] < heights["training loss"]) == is_higher


def test_training_rows_are_filled_and_validation_rows_hollow():
    panel = Picture(END).panel("regions")
    rows = [shape for shape in panel.shapes() if (shape.key or "").startswith("rows")]
    assert (sum(row.filled for row in rows), len(rows)) == (31, 342)
    adelies = np.array([row.centre for row in rows if row.filled and "outcome0" in row.inks])
    assert np.abs(adelies / (37.8, 3700) - 1).sum(1).min() < 0.001  # row 11 of the file


def test_the_costliest_row_is_ringed():
    picture = Picture(END)
    assert picture.panel("regions").shape("selected row", kind="disc").centre == approx(
        (52, 4800), 0.001
    )
    assert shown(picture.figure, "selected row") == "sure and wrong: costs 15.5 nats"


def test_each_region_is_on_its_classs_side_and_hardens():
    def shaded(step, ink):
        scene = OverfitScene.from_keys(SQUARE | {"rate": 1, "step": step})
        shapes = Picture(scene).panel("regions").shapes(ink=ink)
        return [shape for shape in shapes if shape.key is None]

    # After one step, b's logit leads by x₁ - 1. Its first shade begins at odds of 1.5.
    assert min(s.left for s in shaded(1, "outcome1")) == approx(1 + math.log(1.5), abs=0.01)
    assert max(s.right for s in shaded(1, "outcome0")) == approx(1 - math.log(1.5), abs=0.01)
    assert 1 < shaded(1000, "outcome1")[-1].left < shaded(100, "outcome1")[-1].left
    assert shaded(0, "outcome1") == []


@pytest.mark.parametrize(
    ("step", "title", "sentence"),
    [
        (0, "Training and validation loss", "every row costs 1.099 nats"),
        (10, "The validation loss is still falling", "accuracy is 92.6%"),
        (54, "The validation loss is at its lowest", "early stopping keeps this model"),
        (100, "The validation loss is near its lowest", "within 10% of its lowest"),
        (1000, "The validation loss turns back up", "hardly more right: 22 mistakes"),
        (10_000, "The validation loss turns back up", "no more right: 23 mistakes"),
    ],
)
def test_titles_and_the_sentence_are_true_of_the_step_on_show(step, title, sentence):
    figure = Picture(END.at_step(step)).figure
    assert title in texts(figure)
    assert ("while its accuracy holds" in texts(figure)) == (step >= 1000)
    assert sentence in shown(figure, "sentence")


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        (SQUARE | {"y": [*"ababc"]}, "No training row is c"),
        (SQUARE | {"x": [[0, 1], [2, 1], [0, 1], [2, 1], [3, 7]]}, "“x₂” is the same in every"),
        (SQUARE | {"x": [[0, 0], [1, 0], [2, 1], [3, 1], [3, 1]], "rate": 100}, "overshoots"),
    ],
)
def test_a_missing_class_a_constant_feature_and_divergence_are_explained(keys, said):
    assert said in shown(Picture(OverfitScene.from_keys(keys | {"step": 2})).figure, "sentence")


def test_the_figure_says_when_its_labels_were_smoothed():
    words = texts(Picture(END.replace(smoothing=0.05)).figure)
    assert "mean cross entropy, in nats; label smoothing 0.05" in words


def test_the_cover_hides_all_that_the_run_did():
    covered = END.replace(covered=True)
    picture = Picture(covered)
    assert picture.fingerprint() == Picture(covered.replace(step=3, rate=1.0)).fingerprint()
    assert picture.panel("regions").shapes("rows 0 True")[0].tip.endswith("It costs ? nats.")


@pytest.mark.parametrize(("language", "size"), [("en", (1024, 560)), ("zh", (1920, 1080))])
def test_every_example_has_all_its_numbers_and_no_overlap(language, size):
    use_language(language)
    names = ("class 0", "class 1", "class 2", "training loss", "validation loss", "accuracy")
    for scene in EXAMPLES.values():
        figure = Picture(scene, size).figure
        assert [name for name in names if not shown(figure, name)] == []
        assert text_faults(figure) == []
