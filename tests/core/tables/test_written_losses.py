"""Every column of the table of losses, under a temperature and a clip."""

import io

import numpy as np
import polars as pl
import pytest
from scipy.special import expit, logit

from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.tables.write import write_losses

Y = np.array([1, 0, 1, 0])
FIRST, RIVAL = np.array([0.9, 0.3, 1e-6, 0.5]), np.array([0.2, 0.9999, 0.6, 1e-9])


def table_of(chances):
    keys = {"labels": Y, "predictions": chances, "classes": ["dry", "rain"]}
    return PredictionsScene.from_keys(keys).table


@pytest.mark.parametrize("clip", [None, 0.05])
@pytest.mark.parametrize("temperature", [1, 2])
def test_both_models_losses_follow_the_temperature_and_the_clip(temperature, clip):
    def given(chances):
        tempered = expit((2 * Y - 1) * logit(chances) / temperature)
        return tempered.clip(clip or 0, 1 - (clip or 0))

    scene = PredictionsScene().with_rows(table_of(FIRST), table_of(RIVAL), clip)
    write_losses(scene.replace(temperature=temperature), file := io.BytesIO())
    written = pl.read_csv(file.getvalue())
    assert written["label"].to_list() == ["rain", "dry", "rain", "dry"]
    assert written["likelihood"].to_numpy() == pytest.approx(given(FIRST))
    for column, chances in (("loss", FIRST), ("rival_loss", RIVAL)):
        assert written[f"{column}_nats"].to_numpy() == pytest.approx(-np.log(given(chances)))
        assert written[f"{column}_bits"].to_numpy() == pytest.approx(-np.log2(given(chances)))
