"""What the Overfit view says of one row, and how the keyboard goes from row to row."""

import math
import re

import pytest
from painted import Picture

from coinbag.core.overfit.scene import OverfitScene

ROWS = {"x": [[0, 0], [2, 0], [0, 2], [2, 2], [3, 1], [-1, 1]], "y": [*"ababaa"]}


def test_each_rows_tip_gives_its_number_its_class_its_part_and_its_cost(app):
    keys = ROWS | {"validation": [5, 6], "rate": 1, "step": 1, "unit": "nats"}
    shapes = Picture(OverfitScene.from_keys(keys)).panel("regions").shapes()
    rows = [shape for shape in shapes if (shape.key or "").startswith("rows")]
    assert len(rows) == 6
    for row in rows:
        place = [round(value) for value in row.centre]
        index = ROWS["x"].index(place)
        name, part = ROWS["y"][index], "training" if index < 4 else "validation"
        assert row.tip.startswith(f"Row {index + 1}, {name}, is a {part} row.")
        lead = (place[0] - 1) * (1 if name == "b" else -1)  # after one step, b's is x₁ - 1
        cost = float(re.search(r"costs ([\d.]+) nats", row.tip)[1])
        assert cost == pytest.approx(math.log1p(math.exp(-lead)), abs=0.005)


def test_each_key_goes_to_the_row_that_its_command_names(window):
    window.store.open_view("overfit")
    window.settle()
    commands = {action.text(): action for action in window.page.controls.commands}
    losses = window.scene.scores.losses
    ranks = []
    for name in ("Cheaper Row", "Cheaper Row", "Costlier Row", "Costlier Row"):
        window.press(commands[name].shortcut().toString())
        ranks.append((losses > losses[window.scene.selected_index]).sum())
    assert ranks == [1, 2, 1, 0]
