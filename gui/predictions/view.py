"""What the Predictions view is made of."""

from coinbag.core.errors import translatable
from coinbag.core.predictions.examples import FORECASTERS, synthetic_animals, synthetic_rain
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.predictions.bars import LossBars
from coinbag.gui.predictions.controls import PredictionsControls, PredictionsSliders
from coinbag.gui.predictions.curves import RowCurves
from coinbag.gui.predictions.reliability import Reliability
from coinbag.gui.predictions.results import ClassLosses, Costliest, MeanLoss
from coinbag.gui.predictions.rows import HandRows
from coinbag.gui.predictions.sentence import Sentence, Source
from coinbag.gui.predictions.steps import Steps
from coinbag.gui.views import View

_COINS = PredictionsScene()

VIEW = View(
    scene=PredictionsScene,
    panels=(
        HandRows,
        RowCurves,
        LossBars,
        Reliability,
        MeanLoss,
        ClassLosses,
        Costliest,
        Steps,
        Sentence,
        Source,
    ),
    controls=PredictionsControls,
    sliders=PredictionsSliders,
    examples={
        translatable("Three Coins"): _COINS,
        translatable("One Confident Mistake"): _COINS.with_a_confident_mistake().but(ceiling=8.0),
        translatable("Two Forecasters"): FORECASTERS,
        translatable("Over-confident Forecasts (Synthetic)"): _COINS.showing(synthetic_rain()),
        translatable("Four Classes (Synthetic)"): _COINS.showing(synthetic_animals()),
    },
)
