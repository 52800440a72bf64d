"""What the Bag view is made of."""

from coinbag.core.bag.examples import EXAMPLES
from coinbag.core.bag.scene import BagScene
from coinbag.gui.shared.learning.chart import LearningCurve
from coinbag.gui.shared.learning.logits import LogitTable
from coinbag.gui.shared.panels.bars import CostBars
from coinbag.gui.shared.view import View
from coinbag.gui.views.bag.assumed_tree import AssumedTree
from coinbag.gui.views.bag.bags import AssumedBag, TrueBag
from coinbag.gui.views.bag.blocks import BlockCosts
from coinbag.gui.views.bag.controls import BagShelf
from coinbag.gui.views.bag.cost_panels import BagAreas, BagFormula
from coinbag.gui.views.bag.draws import RunningMeans
from coinbag.gui.views.bag.game import GameTable
from coinbag.gui.views.bag.sentence import BagSentence
from coinbag.gui.views.bag.trees import TrueTree

VIEW = View(
    scene=BagScene,
    panels=(
        TrueBag,
        TrueTree,
        AssumedBag,
        AssumedTree,
        GameTable,
        RunningMeans,
        BlockCosts,
        LearningCurve,
        LogitTable,
        BagAreas,
        CostBars,
        BagFormula,
        BagSentence,
    ),
    controls=BagShelf,
    examples=EXAMPLES,
)
