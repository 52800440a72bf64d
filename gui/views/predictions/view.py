"""What the Predictions view is made of."""

from coinbag.assets import ASSETS
from coinbag.core.errors import translatable
from coinbag.core.predictions.examples import (
    FORECASTERS,
    synthetic_animals,
    synthetic_rain,
    synthetic_rival,
    tokens_in,
)
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.shared.view import View
from coinbag.gui.views.predictions.bars import LossBars
from coinbag.gui.views.predictions.controls import PredictionsControls, PredictionsSliders
from coinbag.gui.views.predictions.curves import RowCurves
from coinbag.gui.views.predictions.lists import Costliest, Differences
from coinbag.gui.views.predictions.reliability import Reliability
from coinbag.gui.views.predictions.results import ClassLosses, Difference, MeanLoss
from coinbag.gui.views.predictions.rows import HandRows
from coinbag.gui.views.predictions.sentence import Sentence, SourceLine
from coinbag.gui.views.predictions.steps import Steps
from coinbag.gui.views.predictions.tokens import RunningText

_COINS = PredictionsScene()
_RAIN = synthetic_rain()
_TOKENS = tokens_in(ASSETS / "examples" / "distilgpt2-tokens.csv")

VIEW = View(
    scene=PredictionsScene,
    panels=(
        HandRows,
        RowCurves,
        LossBars,
        RunningText,
        Reliability,
        MeanLoss,
        Difference,
        ClassLosses,
        Costliest,
        Differences,
        Steps,
        Sentence,
        SourceLine,
    ),
    controls=PredictionsControls,
    sliders=PredictionsSliders,
    examples={
        translatable("Three Coins"): _COINS,
        translatable("One Confident Mistake"): _COINS.with_a_confident_mistake().replace(
            ceiling=8.0
        ),
        translatable("Two Forecasters"): FORECASTERS,
        translatable("Over-confident Forecasts (Synthetic)"): _COINS.showing(_RAIN),
        translatable("Four Classes (Synthetic)"): _COINS.showing(synthetic_animals()),
        translatable("Two Models (Synthetic)"): _COINS.with_rows(_RAIN, synthetic_rival(_RAIN)),
        translatable("A Language Model (DistilGPT2)"): _COINS.showing(_TOKENS),
    },
)
