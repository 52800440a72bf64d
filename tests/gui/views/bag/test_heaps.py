"""How many coins each drawn bag holds, where its shares need more than it can show."""

from itertools import combinations
from math import dist

import numpy as np
import pytest
from painted import Picture

from coinbag.core.bag.scene import BagScene

pytestmark = pytest.mark.usefixtures("app")

SHARES = {"true-bag": (0.71, 0.19, 0.1), "assumed-bag": (0.13, 0.27, 0.6)}
SCENE = BagScene(truth=SHARES["true-bag"], assumed=SHARES["assumed-bag"])


@pytest.mark.parametrize("coins", [0, 100, 1000])
@pytest.mark.parametrize("key", SHARES)
def test_a_large_bag_shows_its_own_shares_to_the_nearest_of_forty_coins(key, coins):
    filling = SCENE.true_bag.replace(coins=coins)
    bag = Picture(SCENE.replace(true_bag=filling, assumed_bag=filling)).panel(key)
    heaps = [
        {disc.mark: disc for disc in reversed(bag.shapes(f"outcome {colour}", kind="disc"))}
        for colour in range(3)
    ]
    assert list(map(len, heaps)) == np.round(40 * np.array(SHARES[key])).tolist()
    assert "to the nearest coin" in bag.texts
    discs = [disc for heap in heaps for disc in heap.values()]
    assert all(dist(a.centre, b.centre) > a.width for a, b in combinations(discs, 2))


@pytest.mark.parametrize("hidden", [(), ("assumed-tree",), ("true-tree", "bars")], ids=str)
@pytest.mark.parametrize(
    ("assumed", "coins"), [((1 / 3, 1 / 3, 1 / 3), 12), ((0.13, 0.27, 0.6), 40)], ids=str
)
def test_the_two_bags_are_as_large_as_each_other_and_hold_as_many_coins(assumed, coins, hidden):
    picture = Picture(BagScene(truth=(0.5, 0.25, 0.25), assumed=assumed, hide=frozenset(hidden)))
    sizes = []
    for key, side in zip(SHARES, ("truth", "assumed"), strict=True):
        bag = picture.panel(key)
        discs = [d for colour in range(3) for d in bag.shapes(f"outcome {colour}", kind="disc")]
        assert len({disc.mark for disc in discs}) == coins
        sizes.append(max(shape.width for shape in bag.shapes(side) if shape.kind != "disc"))
    assert sizes[0] == pytest.approx(sizes[1], rel=0.02)
