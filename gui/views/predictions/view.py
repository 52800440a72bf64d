"""What the Predictions view is made of."""

from coinbag.assets import ASSETS
from coinbag.core.errors import translatable
from coinbag.core.predictions import edits
from coinbag.core.predictions.examples import (
    FORECASTERS,
    FOUR_PHOTOS,
    synthetic_animals,
    synthetic_rain,
    synthetic_rival,
    tokens_in,
)
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.shared.view import View
from coinbag.gui.views.predictions.controls import PredictionsShelf
from coinbag.gui.views.predictions.cost_curves import CostCurves
from coinbag.gui.views.predictions.likelihood import LikelihoodSteps
from coinbag.gui.views.predictions.loss_bars import LossBars
from coinbag.gui.views.predictions.reliability import Reliability
from coinbag.gui.views.predictions.results import ClassLosses, Difference, MeanLoss, TextTotals
from coinbag.gui.views.predictions.row_list import CostliestRows, DifferingRows
from coinbag.gui.views.predictions.row_table import RowTable
from coinbag.gui.views.predictions.sentence import Sentence, SourceLine
from coinbag.gui.views.predictions.tokens import RunningText, TokenAlternatives

_COINS = PredictionsScene()
_RAIN = synthetic_rain()
_TOKENS = tokens_in(ASSETS / "examples" / "distilgpt2-tokens.csv")

VIEW = View(
    scene=PredictionsScene,
    panels=(
        RowTable,
        CostCurves,
        LossBars,
        RunningText,
        TokenAlternatives,
        Reliability,
        MeanLoss,
        Difference,
        TextTotals,
        ClassLosses,
        CostliestRows,
        DifferingRows,
        LikelihoodSteps,
        Sentence,
        SourceLine,
    ),
    controls=PredictionsShelf,
    examples={
        translatable("Three Coins"): _COINS,
        translatable("One Confident Mistake"): edits.with_a_confident_mistake(_COINS).replace(
            ceiling=8.0
        ),
        translatable("Two Forecasters"): FORECASTERS,
        translatable("Four Photos, Three Classes"): FOUR_PHOTOS,
        translatable("Over-confident Forecasts (Synthetic)"): _COINS.showing(_RAIN),
        translatable("Four Classes (Synthetic)"): _COINS.showing(synthetic_animals()),
        translatable("Two Models (Synthetic)"): _COINS.with_rows(_RAIN, synthetic_rival(_RAIN)),
        translatable("A Language Model (DistilGPT2)"): _COINS.showing(_TOKENS),
    },
)
