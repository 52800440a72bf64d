"""Where the leaves of a tree built by hand are painted, and what stands beneath them."""

from fractions import Fraction

import pytest
from painted import Picture

from coinbag.core.bag.scene import BagScene
from coinbag.core.lessons.lesson import Step
from coinbag.core.sizes import Size
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.text import spoken

pytestmark = pytest.mark.usefixtures("app")


def test_beneath_each_leaf_stands_the_chance_that_its_depth_implies():
    scene = BagScene(strategy=("nny", "y", "nnn", "ny"))
    tree = Picture(scene).panel("assumed-tree")
    coins = [tree.shapes(f"outcome {colour}", kind="disc")[0] for colour in range(4)]
    assert sorted(range(4), key=lambda colour: coins[colour].centre) == [1, 3, 0, 2]
    top, drop = coins[1].centre[1], coins[3].centre[1] - coins[1].centre[1]
    assert [1 + (coin.centre[1] - top) / drop for coin in coins] == pytest.approx([3, 1, 3, 2])
    labels = [label for label in tree.panel.live.labels if label.name == "implied"]
    beneath = [
        [spoken(a.text) for a in labels if coin.left < a.box.centre[0] < coin.right]
        for coin in coins
    ]
    assert beneath == [["1/8"], ["1/2"], ["1/8"], ["1/4"]]
    assert labels[0].box.top > max(coin.top for coin in coins)


@pytest.mark.parametrize("size", [Size(85, 60, "mm"), Size(1024, 768)], ids=str)
@pytest.mark.parametrize("colours", [2, 4, 5, 8])
def test_a_narrow_tree_gives_the_chance_of_every_colour(size, colours):
    even = (1 / colours,) * colours
    scene = BagScene(truth=even, assumed=even, show=frozenset({"build"}))
    with Renderer(Look(size)) as renderer:
        labels = [a for a in renderer.draw(Step(scene)).labels() if a.name == "implied"]
        chances = [float(Fraction(spoken(label.text))) for label in labels]
    assert len(chances) == colours * (2 if colours == 5 else 1)  # then the slider's differ
    assert sum(chances[:colours]) == pytest.approx(1, abs=0.005 * colours + 1e-9)
