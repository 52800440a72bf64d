"""What the Softmax view is made of."""

from coinbag.core.softmax.examples import EXAMPLES
from coinbag.core.softmax.scene import SoftmaxScene
from coinbag.gui.shared.view import View
from coinbag.gui.views.softmax.controls import SoftmaxShelf
from coinbag.gui.views.softmax.cost import CostCurve
from coinbag.gui.views.softmax.exponentials import Exponentials
from coinbag.gui.views.softmax.logits import Logits
from coinbag.gui.views.softmax.shares import Shares
from coinbag.gui.views.softmax.strips import GradientSentence, LossFormula, PyTorchLine

VIEW = View(
    scene=SoftmaxScene,
    panels=(Logits, Exponentials, Shares, CostCurve, LossFormula, GradientSentence, PyTorchLine),
    controls=SoftmaxShelf,
    examples=EXAMPLES,
)
