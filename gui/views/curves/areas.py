"""The area picture of two outcomes, whose edges can be dragged."""

from functools import partial

from PySide6.QtCore import Qt

from coinbag.core.cost import chance_costing
from coinbag.core.curves import CurvesScene
from coinbag.core.numbers import complement
from coinbag.core.scenes.pair import PairScene
from coinbag.core.stepping import snapped
from coinbag.gui.figure.canvas import Grip
from coinbag.gui.figure.text import Wording, keyed, phrase, plain
from coinbag.gui.language import tr
from coinbag.gui.shared.panels.areas import AreaPicture
from coinbag.gui.shared.panels.meanings import outcome_key
from coinbag.gui.shared.panels.wording import cost_formula
from coinbag.gui.theme import outcome_ink
from coinbag.gui.views.curves.grips import REACH, slider_name, stem

_UP_DOWN = Qt.CursorShape.SizeVerCursor


class DraggableAreas(AreaPicture):
    """The area picture, in which a block's top sets p̂, and the edge between the blocks sets p."""

    MINOR = True
    SIZE = (310, 230)  # low enough to stay in a paper's column of 85 × 110 mm

    def draw_still(self, scene: PairScene) -> None:
        super().draw_still(scene)
        if_1, if_0 = (
            keyed(cost_formula(scene.unit, outcome_ink(o), opposite=o == 1), outcome_key(o))
            for o in (0, 1)
        )
        both = phrase(tr("height: {formula}"), formula=if_1 + plain(", ") + if_0)
        self._heights: list[Wording] = [both, tr("height: its cost")]

    def heights(self, scene: PairScene) -> list[Wording]:
        return self._heights

    def widths(self) -> list[Wording]:
        return [phrase(tr("width: how often, $p$ and $1 − p$")), tr("width: how often")]

    def draw(self, scene: PairScene) -> None:
        super().draw(scene)
        assert isinstance(scene, CurvesScene)
        for outcome, area in self.areas.items():
            edge = area._replace(top=area.top - REACH, bottom=area.top + REACH)
            move = partial(self._lift, scene, outcome)
            with self.live.result():  # under the cover, a block's top is not its cost
                self.live.grip(Grip(edge, slider_name("assumed"), move, None, _UP_DOWN, "assumed"))
        top = min(area.top for area in self.areas.values())
        between = stem(self.x(scene.truth), top + REACH, self.frame.bottom + REACH)
        self.live.grip(
            Grip(between, slider_name("truth"), partial(self._widen, scene), key="truth")
        )

    def _lift(self, scene: CurvesScene, outcome: int, x: float, y: float) -> CurvesScene:
        chance = snapped(chance_costing(self.value_at(x, y)[1], scene.unit))
        return scene.moved("assumed", complement(chance) if outcome else chance)

    def _widen(self, scene: CurvesScene, x: float, y: float) -> CurvesScene:
        return scene.moved("truth", snapped(self.value_at(x, y)[0]))
