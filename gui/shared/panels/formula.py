"""The cross entropy's formula, with the current numbers."""

from collections.abc import Iterator

from coinbag.core.errors import translatable
from coinbag.core.scenes.pair import PairScene
from coinbag.gui.figure.panel import Layer, Strip
from coinbag.gui.figure.text import LINE_HEIGHT, Text, keyed, maths, roman, width_of
from coinbag.gui.language import unit_name
from coinbag.gui.shared.panels import meanings
from coinbag.gui.shared.panels.words import log_of, result
from coinbag.gui.theme import BODY, FORMULA, GAP, LARGE, SMALL, TITLE

_SIZES = (FORMULA, LARGE, TITLE, BODY, SMALL)
_ROOMY = 900.0  # a page on which the formula is written large
_FADED = "muted"


class Formula(Strip[PairScene]):
    """Every term in full where there is room, then as products, and last as a sum sign."""

    LAYER = Layer("formula", translatable("Formula"))

    def height(self, scene: PairScene, width: float) -> float:
        return FORMULA * LINE_HEIGHT + 3 * GAP if width > _ROOMY else TITLE * LINE_HEIGHT + GAP

    def draw(self, scene: PairScene) -> None:
        total = roman(f"{result(scene, scene.cost.cross_entropy)} {unit_name(scene.unit)}")
        sizes = [size for size in _SIZES if size <= TITLE or self.box.width > _ROOMY]
        for middle in self._middles(scene):
            text = keyed(maths("H(p, p̂)"), "cross entropy") + roman(" = ") + middle
            text += roman(" = ") + keyed(total, "cross entropy")
            for size in sizes:
                if width_of(text, size) <= self.box.width:
                    self.live.label(text, (*self.box.centre, "c"), size=size, name="formula")
                    return

    def _middles(self, scene: PairScene) -> Iterator[Text]:
        for term in (self._in_full, self._as_product):
            text: Text = ()
            for index in range(len(scene.p)):
                # An outcome that never comes adds nothing, and its term fades.
                faded = _FADED if scene.p[index] == 0 else None
                share = roman(scene.format_probability(scene.p[index]), faded or "truth")
                whole = keyed(share, "truth") + term(scene, index, faded)
                text += roman(" + ") * bool(index) + keyed(whole, meanings.outcome_key(index))
            yield text
        yield maths(f"Σ p {log_of(scene.unit)}(1/p̂)")

    def _in_full(self, scene: PairScene, index: int, faded: str | None) -> Text:
        assumed, ink = scene.format_probability(scene.q[index]), faded or "assumed"
        log = maths(f" {log_of(scene.unit)}(", faded)
        top, slash, bottom = assumed.partition("/")
        inverse = (bottom if top == "1" else f"{bottom}/{top}") if slash else assumed
        over = () if slash else roman("1/", faded)
        return log + over + keyed(roman(inverse, ink), "assumed") + roman(")", faded)

    def _as_product(self, scene: PairScene, index: int, faded: str | None) -> Text:
        cost = scene.format_cost(scene.cost.surprisals[index], 2)
        return roman("×", faded) + keyed(roman(cost, faded or "assumed"), "assumed")
