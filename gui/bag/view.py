"""What the Bag view is made of."""

from coinbag.core.bag.examples import FURTHER, STORY
from coinbag.core.bag.scene import BagScene
from coinbag.gui.bag.bags import AssumedBag, TrueBag
from coinbag.gui.bag.blocks import BlockCosts
from coinbag.gui.bag.building import AssumedTree
from coinbag.gui.bag.controls import BagControls, BagSliders
from coinbag.gui.bag.draws import RunningMeans
from coinbag.gui.bag.game import GameTable
from coinbag.gui.bag.logarithms import BagAreas, BagFormula
from coinbag.gui.bag.trees import TrueTree
from coinbag.gui.learning.chain import Chain
from coinbag.gui.learning.chart import LearningCurve
from coinbag.gui.panels.bars import CostBars
from coinbag.gui.views import View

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
        Chain,
        BagAreas,
        CostBars,
        BagFormula,
    ),
    controls=BagControls,
    sliders=BagSliders,
    examples={example.title: example.shown_in(BagScene()) for example in (*STORY, *FURTHER)},
)
