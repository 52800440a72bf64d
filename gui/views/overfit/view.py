"""What the Overfit view is made of."""

from coinbag.core.overfit.examples import EXAMPLES
from coinbag.core.overfit.scene import OverfitScene
from coinbag.gui.shared.view import View
from coinbag.gui.views.overfit.charts import Accuracy, Losses
from coinbag.gui.views.overfit.controls import OverfitShelf
from coinbag.gui.views.overfit.regions import Regions
from coinbag.gui.views.overfit.strips import Source, TrendSentence

VIEW = View(
    scene=OverfitScene,
    panels=(Regions, Losses, Accuracy, TrendSentence, Source),
    controls=OverfitShelf,
    examples=EXAMPLES,
)
