"""What the Curves view is made of."""

from coinbag.core.curves import CurvesScene
from coinbag.core.errors import translatable
from coinbag.gui.shared.learning.chart import LearningCurve
from coinbag.gui.shared.learning.logits import LogitTable
from coinbag.gui.shared.panels.bars import CostBars
from coinbag.gui.shared.panels.formula import Formula
from coinbag.gui.shared.view import View
from coinbag.gui.views.curves.arch import EntropyArch
from coinbag.gui.views.curves.areas import DraggableAreas
from coinbag.gui.views.curves.controls import CurvesShelf
from coinbag.gui.views.curves.costs import CostCurves
from coinbag.gui.views.curves.sentence import CurvesSentence

VIEW = View(
    scene=CurvesScene,
    panels=(
        CostCurves,
        EntropyArch,
        LearningCurve,
        LogitTable,
        DraggableAreas,
        CostBars,
        Formula,
        CurvesSentence,
    ),
    controls=CurvesShelf,
    examples={
        translatable("A Poor Guess"): CurvesScene(),
        translatable("Fair Coin"): CurvesScene(truth=0.5, assumed=0.5),
        translatable("Confident and Wrong"): CurvesScene(truth=0.2, assumed=0.99, ceiling=8.0),
        translatable("Rare Event"): CurvesScene(truth=0.02, assumed=0.001, ceiling=12.0),
        translatable("Certain"): CurvesScene(truth=1.0, assumed=1.0),
        translatable("Ruled Out, Yet It Happens"): CurvesScene(truth=0.8, assumed=1.0),
        translatable("Does Another Loss Reward the Truth?"): CurvesScene(truth=0.8).against(
            "absolute"
        ),
    },
)
