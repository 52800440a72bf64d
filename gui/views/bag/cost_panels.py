"""The area picture and the formula. They need logarithms, so in the Bag they start hidden."""

from coinbag.core.bag.letters import letters_for
from coinbag.core.scenes.pair import PairScene
from coinbag.gui.figure.text import Wording, maths, phrase
from coinbag.gui.language import tr
from coinbag.gui.shared.panels.areas import AreaPicture
from coinbag.gui.shared.panels.formula import Formula
from coinbag.gui.shared.panels.wording import log_of, outcome_names


class BagAreas(AreaPicture):
    """The area picture, in which a narrow block is named by its coin's letter."""

    LAYER = AreaPicture.LAYER._replace(at_first=False)

    def size(self, scene: PairScene) -> tuple[float, float]:
        return 280 + 25 * len(scene.p), self.SIZE[1]

    def names(self, scene: PairScene, index: int) -> list[str]:
        names = outcome_names(scene)
        return [names[index], letters_for(names)[index]]

    def heights(self, scene: PairScene) -> list[Wording]:
        """With only the true bag in the story, there is no p̂ to speak of yet."""
        if scene.p != scene.q or "assumed-bag" not in scene.hide:
            return super().heights(scene)
        formula = maths(f"{log_of(scene.unit)}(1/p)")
        return [phrase(tr("height: {formula}"), formula=formula), formula]


class BagFormula(Formula):
    """The cross entropy as a sum over the colours."""

    LAYER = Formula.LAYER._replace(at_first=False)
