"""The Predictions view's examples. None needs the readers of tables, which are slow to import."""

import csv
from pathlib import Path

import numpy as np

from coinbag.core.predictions.costs import class_costs
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.table import Origin, Table

# Two forecasters, each of whom is right on eight days in ten.
FORECASTERS = PredictionsScene(
    labels=(1.0,) * 5 + (0.0,) * 5,
    predictions=(0.8,) * 4 + (0.2,) * 5 + (0.8,),
    rival=(0.99,) * 4 + (0.01,) * 5 + (0.99,),
    ceiling=8.0,
)

FOUR_PHOTOS = PredictionsScene().showing(
    Table(
        ("cat", "dog", "fox"),
        np.array([0.0, 1.0, 2.0, 0.0]),
        np.array([[0.7, 0.2, 0.1], [0.5, 0.4, 0.1], [0.05, 0.15, 0.8], [0.05, 0.85, 0.1]]),
        np.arange(1, 5, dtype=np.int32),
    )
)

_ROWS = 1000


def synthetic_rain() -> Table:
    """A thousand over-confident forecasts of two classes."""
    return _over_confident(("dry", "rain"), (0.4, 0.0), temperature=1.8)


def synthetic_animals() -> Table:
    """A thousand slightly over-confident predictions of four classes."""
    return _over_confident(("dog", "cat", "fox", "rabbit"), (0.8, 0.5, -0.3, -0.6), temperature=1.3)


def synthetic_rival(rain: Table) -> Table:
    """A model that is less sure than that of `synthetic_rain`, but whose forecasts are noisier."""
    noise = np.random.default_rng(8).normal(0, 0.2, _ROWS)
    odds = np.log(rain.predicted[:, 1] / rain.predicted[:, 0]) / 2.2 + noise
    return Table(rain.classes, rain.labels, 1 / (1 + np.exp(-odds)), rain.lines, origin=rain.origin)


def tokens_in(path: Path) -> Table:
    """The tokens and log-probabilities in one of the examples' own files."""
    with path.open(encoding="utf-8", newline="") as file:
        tokens, logs = zip(*list(csv.reader(file))[1:], strict=True)
    chances, lines = np.exp(np.array(logs, float)), np.arange(2, len(logs) + 2, dtype=np.int32)
    return Table.unlabelled(chances, lines, origin=Origin(path.name), names=tokens, tokens=True)


def _over_confident(classes: tuple[str, ...], bias: tuple[float, ...], temperature: float) -> Table:
    """Random predictions that this temperature would calibrate."""
    random = np.random.default_rng(7)
    logits = random.normal(bias, 1.2, (_ROWS, len(classes)))
    labels = (logits + random.gumbel(size=logits.shape)).argmax(1).astype(np.float64)
    predicted = np.exp(-class_costs(logits * temperature, logits=True).T)
    lines = np.arange(1, _ROWS + 1, dtype=np.int32)
    return Table(classes, labels, predicted, lines, origin=Origin(name="synthetic"))
