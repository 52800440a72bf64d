"""What the Predictions view is made of."""

from coinbag.core.errors import translatable
from coinbag.core.predictions.examples import FORECASTERS, synthetic_animals, synthetic_rain
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.shared.view import View
from coinbag.gui.views.predictions.bars import LossBars
from coinbag.gui.views.predictions.controls import PredictionsControls, PredictionsSliders
from coinbag.gui.views.predictions.curves import RowCurves
from coinbag.gui.views.predictions.reliability import Reliability
from coinbag.gui.views.predictions.results import ClassLosses, Costliest, MeanLoss
from coinbag.gui.views.predictions.rows import HandRows
from coinbag.gui.views.predictions.sentence import Sentence, Source
from coinbag.gui.views.predictions.steps import Steps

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
        translatable("One Confident Mistake"): _COINS.with_a_confident_mistake().replace(
            ceiling=8.0
        ),
        translatable("Two Forecasters"): FORECASTERS,
        translatable("Over-confident Forecasts (Synthetic)"): _COINS.showing(synthetic_rain()),
        translatable("Four Classes (Synthetic)"): _COINS.showing(synthetic_animals()),
    },
)
