"""One thing has one colour, in every panel that shows it."""

import numpy as np
import pytest
from painted import Picture

from coinbag.core.bag.scene import BagScene
from coinbag.core.curves import CurvesScene
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.text import spoken

pytestmark = pytest.mark.usefixtures("app")

BLUE, RED, GREEN, PURPLE, GOLD = (f"outcome{place}" for place in (0, 1, 2, 4, 7))
NEUTRAL = {"ground", "ring", "shelf", "grid", "edge", "axis", "muted", "ink"}

CURVES = CurvesScene(show={"arch", "learning"}).at_step(5)
BAG = BagScene(
    truth=(0.5, 0.25, 0.25),
    assumed=(0.25, 0.25, 0.5),
    palette=("gold", "blue", "purple"),
    drawn=20,
    show={"areas", "play", "draws", "chain"},
)
RACE = TrainScene(step=30, show={"costs", "race", "hills"})


def predictions(labels, chances, **keys):
    return PredictionsScene.from_keys({"labels": labels, "predictions": chances} | keys)


TYPED = PredictionsScene(labels=(1, 0), predictions=(0.8, 0.4))
TYPED_PAIR = TYPED.replace(rival=(0.6, 0.3), hide={"curves"})
Y, P = np.arange(30) % 2, np.linspace(0.1, 0.9, 30)
TWO_MODELS = predictions(Y, P, rival=P**2, classes=["dry", "rain"])
WITH_RANGES = TWO_MODELS.replace(show={"ranges"})
TWO_CLASSES = predictions(Y, P, classes=["dry", "rain"])
THREE_CLASSES = predictions(list("abc"), np.full((3, 3), 1 / 3), classes=list("abc"))


@pytest.mark.parametrize(
    ("scene", "panels", "inks"),
    [
        (CURVES, "curves arch areas", {"outcome 0": BLUE, "outcome 1": RED}),
        (CURVES, "curves arch learning bars", {"entropy": "truth"}),
        (CURVES, "curves", {"truth": "truth", "assumed": "assumed"}),
        (CURVES, "arch bars", {"excess": "assumed"}),
        (CURVES, "learning", {"run": "assumed"}),
        (
            BAG,
            "true-bag true-tree assumed-bag assumed-tree play areas",
            {"outcome 0": GOLD, "outcome 1": BLUE, "outcome 2": PURPLE},
        ),
        (BAG, "draws", {"truth sample": "truth", "assumed sample": "assumed"}),
        (BAG, "draws", {"truth questions": "truth", "assumed questions": "assumed"}),
        (TYPED, "rows curves", {"row 1": BLUE, "row 2": RED}),
        (TYPED, "curves", {"curve 1": BLUE, "curve 0": RED}),
        (TYPED_PAIR, "rows bars", {"loss": "assumed", "rival loss": "rival"}),
        (TWO_MODELS, "score", {"loss": "assumed", "rival loss": "rival"}),
        (TWO_MODELS, "reliability", {"reliability": "assumed", "rival reliability": "rival"}),
        (WITH_RANGES, "reliability", {"bins": "assumed", "rival bins": "rival"}),
        (TWO_CLASSES, "classes", {"class 2": BLUE, "class 1": RED}),
        (THREE_CLASSES, "classes", {"class 1": BLUE, "class 2": RED, "class 3": GREEN}),
        (RACE, "fit costs", {"rows 1": BLUE, "rows 0": RED}),
        (RACE, "fit race push hills landscape", {"log loss": "assumed", "rival": "rival"}),
        (RACE, "push", {"log loss push": "assumed", "rival push": "rival"}),
    ],
)
def test_the_marks_of_one_thing_wear_its_ink(scene, panels, inks):
    picture = Picture(scene)
    for name in panels.split():
        panel = picture.panel(name)
        worn = {key: {ink for s in panel.shapes(key) for ink in s.inks} - NEUTRAL for key in inks}
        assert worn == {key: {ink} for key, ink in inks.items()}, name


def test_a_tables_discs_wear_the_ink_of_the_curve_that_they_lie_on():
    plot = Picture(TWO_CLASSES).panel("curves")
    for ink, label in ((BLUE, 1), (RED, 0)):
        chances, bits = np.transpose([disc.centre for disc in plot.shapes(kind="disc", ink=ink)])
        assert bits == pytest.approx(-np.log2(abs(1 - label - chances)), abs=0.03)


def test_a_leafs_pie_is_blue_for_its_ones_on_red_for_the_rest():
    scene = TrainScene.from_keys({"x": [1, 2, 3, 4, 5, 6], "y": [0, 0, 1, 0, 1, 1]})
    tree = Picture(scene.replace(model="tree", splits=(2.5, 4.5))).panel("tree")
    pies = [{s.kind: min(s.inks) for s in tree.shapes(f"leaf {n}") if s.filled} for n in range(3)]
    assert pies == [{"disc": RED}, {"disc": RED, "polygon": BLUE}, {"disc": BLUE}]


def test_the_table_of_logits_names_each_colour_in_that_colour():
    labels = Picture(BAG).panel("chain").panel.still.labels
    inks = {spoken(label.text): label.ink for label in labels}
    assert [inks[name] for name in ("gold", "blue", "purple")] == [GOLD, BLUE, PURPLE]
