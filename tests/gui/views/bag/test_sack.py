import math
from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPolygonF

from coinbag.gui.figure.box import Box
from coinbag.gui.views.bag.sack import Sack

ROOMS = [Box(0, 0, *size) for size in ((420, 130), (300, 200), (600, 560), (200, 900), (1200, 600))]


@pytest.mark.parametrize("room", ROOMS)
def test_a_sack_keeps_its_proportions_inside_its_room(room):
    xs, ys = zip(*Sack(room).outline, strict=True)
    assert 0.85 < (max(xs) - min(xs)) / (max(ys) - min(ys)) < (1.6 if room.height >= 200 else 2.7)
    assert all(room.grown(2).holds(*point) for point in zip(xs, ys, strict=True))


@pytest.mark.parametrize("room", ROOMS)
def test_any_number_of_coins_lies_apart_inside_the_sack_and_fills_it(room):
    sack = Sack(room)
    cloth = QPolygonF([QPointF(*point) for point in sack.outline])
    bounds = cloth.boundingRect()
    for coins in range(1, 41):
        radius, centres = sack.heap(coins)
        assert len(centres) == coins
        assert all(math.dist(a, b) > 1.999 * radius for a, b in combinations(centres, 2))
        for x, y in centres:
            assert cloth.containsPoint(QPointF(x, y), Qt.FillRule.OddEvenFill)
            assert min(math.dist((x, y), point) for point in sack.outline) > radius
        if coins >= 8:
            assert coins * math.pi * radius**2 > 0.3 * bounds.width() * bounds.height(), coins


def test_eight_coins_in_a_low_sack_make_two_rows_of_four():
    rows = [y for _, y in Sack(ROOMS[0]).heap(8).centres]
    assert rows == [min(rows)] * 4 + [max(rows)] * 4
