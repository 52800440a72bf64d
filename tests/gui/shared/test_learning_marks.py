"""Where the learning curve's band and the cells of the table of logits are painted."""

import numpy as np
import pytest
from painted import Picture
from scipy.stats import entropy

from coinbag.core.bag.scene import BagScene
from coinbag.core.curves import CurvesScene
from coinbag.gui.figure.text import spoken

approx = pytest.approx
pytestmark = pytest.mark.usefixtures("app")

BAG = BagScene(truth=(0.5, 0.3, 0.2), assumed=(0.1, 0.2, 0.7))


@pytest.mark.parametrize(("unit", "base"), [("bits", 2), ("nats", np.e)])
@pytest.mark.parametrize("start", [CurvesScene(truth=0.8, assumed=0.25), BAG])
def test_the_band_is_the_kl_between_the_run_and_the_entropy(start, unit, base):
    scene = start.replace(unit=unit, show={"learning"}).at_step(20)
    chart, floor = Picture(scene).panel("learning"), entropy(start.p, base=base)
    losses = [floor + entropy(start.p, start.at_step(n).q, base=base) for n in range(21)]
    outline = [*enumerate(losses), (20, floor), (0, floor)]
    assert chart.shape("run", kind="polygon").points[:-1] == approx(np.array(outline), abs=0.01)
    assert chart.shape("entropy", kind="line").top == approx(floor, abs=0.01)


def test_each_colours_line_holds_its_own_numbers_each_under_its_head():
    table = Picture(BAG.replace(show={"chain"})).panel("chain").panel
    heads = {spoken(label.text): label.box for label in table.still.labels}

    def column(head):
        boxes = [(heads[head].centre[0], heads[row].centre[1]) for row in ("blue", "red", "green")]
        cells = [next(a for a in table.live.labels if a.box.grown(8).holds(*at)) for at in boxes]
        return np.array([float(spoken(cell.text).replace("−", "-")) for cell in cells])

    p, q = np.array(BAG.truth), np.array(BAG.assumed)
    assert np.diff(column("logit")) == approx(np.diff(np.log(q)), abs=0.011)
    assert column("softmax") == approx(q)
    assert column("loss") == approx(-p * np.log(q), abs=0.001)
    assert column("gradient") == approx(q - p)
