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
