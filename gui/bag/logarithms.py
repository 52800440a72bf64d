"""The panels that bring in logarithms, which wait here until they are asked for."""

from coinbag.core.bag.letters import letters_for
from coinbag.core.guess import GuessScene
from coinbag.gui.panels.areas import AreaPicture
from coinbag.gui.panels.formula import Formula
from coinbag.gui.panels.words import outcome_names


class BagAreas(AreaPicture):
    """A narrow area carries its coin's letter."""

    LAYER = AreaPicture.LAYER._replace(at_first=False)

    def size(self, scene: GuessScene) -> tuple[float, float]:
        return 280 + 25 * len(scene.p), self.SIZE[1]

    def names(self, scene: GuessScene, index: int) -> list[str]:
        names = outcome_names(scene)
        return [names[index], letters_for(names)[index]]


class BagFormula(Formula):
    LAYER = Formula.LAYER._replace(at_first=False)
