"""What the Train view is made of."""

from coinbag.core.train.examples import EXAMPLES
from coinbag.core.train.scene import TrainScene
from coinbag.gui.shared.view import View
from coinbag.gui.views.train.charts import Race, RowCosts
from coinbag.gui.views.train.controls import TrainControls, TrainSliders
from coinbag.gui.views.train.fit import FitPlot
from coinbag.gui.views.train.landscapes import Hills, Maps
from coinbag.gui.views.train.push import Push
from coinbag.gui.views.train.strips import Formula, Sentence, SourceLine
from coinbag.gui.views.train.tree import Places, Questions

VIEW = View(
    scene=TrainScene,
    panels=(
        FitPlot,
        RowCosts,
        Race,
        Push,
        Hills,
        Maps,
        Places,
        Questions,
        Formula,
        Sentence,
        SourceLine,
    ),
    controls=TrainControls,
    sliders=TrainSliders,
    examples=EXAMPLES,
)
