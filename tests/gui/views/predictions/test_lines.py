"""What stands on each line of the lists and the formula."""

import numpy as np
import pytest
from painted import Picture

from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.table import Table
from coinbag.gui.figure.text import spoken

approx = pytest.approx
pytestmark = pytest.mark.usefixtures("app")

Y = [1, 0, 1, 0, 1, 1]
A = [1 / 2, 3 / 4, 1 / 8, 15 / 16, 1 / 32, 1]  # 1, 2, 3, 4, 5 and 0 bits
B = [1 / 16, 1 / 2, 1 / 8, 3 / 4, 1 / 2, 1]  # 4, 1, 3, 2, 1 and 0 bits


def table(**keys):
    """Weights, though all alike, keep so few rows in the layout of a large table."""
    tables = {
        key: Table(
            ("dry", "rain"), np.array(Y, float), np.array(chances), np.arange(1, 7), np.ones(6)
        )
        for key, chances in (("table", A), ("rival_table", keys.get("rival")))
        if chances
    }
    return PredictionsScene(**tables)


def lines_of(scene, key):
    """A panel's words, line by line from the top, and each line from the left."""
    lines = []
    for label in sorted(Picture(scene).panel(key).panel.live.labels, key=lambda a: a.box.centre[1]):
        if not lines or label.box.centre[1] > lines[-1][0].box.centre[1] + 4:
            lines.append([])
        lines[-1].append(label)
    return [[spoken(a.text) for a in sorted(line, key=lambda a: a.box.left)] for line in lines]


def test_the_costliest_rows_stand_in_order_each_with_its_chance_and_cost():
    _, *rows, foot = lines_of(table(), "costliest")
    assert [(row[0].split()[-1], row[1].split()[-1], row[2]) for row in rows] == [
        ("5", "rain", "5.00 bits"),
        ("4", "dry", "4.00 bits"),
        ("3", "rain", "3.00 bits"),
        ("2", "dry", "2.00 bits"),
        ("1", "rain", "1.00 bits"),
    ]
    assert rows[2][1] == "0.125 on rain"
    assert "100%" in foot[0]


def test_two_models_costs_stand_under_their_names_with_the_widest_gap_first():
    _, head, *rows, _ = lines_of(table(rival=B), "differences")
    assert head == ["bits", "A", "B"]
    assert [(row[0].split()[-1], *row[1:]) for row in rows] == [
        ("5", "rain", "5.00", "1.00"),
        ("1", "rain", "1.00", "4.00"),
        ("4", "dry", "4.00", "2.00"),
        ("2", "dry", "2.00", "1.00"),
    ]


def test_each_class_has_its_own_loss_on_its_line():
    assert lines_of(table(), "classes")[1:] == [["rain", "2.250 bits"], ["dry", "3.000 bits"]]
    both = lines_of(table(rival=B), "classes")[1:]
    assert both == [["rain", "2.250", "2.000"], ["dry", "3.000", "1.500"]]


def test_a_typed_row_keeps_its_label_predictions_and_costs_on_one_line():
    scene = PredictionsScene(labels=(1, 0), predictions=(0.5, 0.75), rival=(0.25, 0.2))
    _, first, second, mean = lines_of(scene, "rows")
    assert first == ["1", "1", "0.50", "1.000", "0.25", "2.000"]
    assert second == ["2", "0", "0.75", "2.000", "0.20", "0.322"]
    assert mean == ["mean", "1.500", "1.161"]


def test_the_steps_lead_down_from_the_likelihood_to_the_mean():
    lines = lines_of(PredictionsScene(labels=(1, 0), predictions=(0.8, 0.4)), "steps")
    assert [name for name, _ in lines] == ["likelihood", "negative log", "mean loss"]
    ends = "0.80 × 0.60 = 0.48", "0.322 + 0.737 = 1.059 bits", "1.059 / 2 = 0.529 bits"
    assert all(end in words for end, (_, words) in zip(ends, lines, strict=True)), lines
