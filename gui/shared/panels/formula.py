"""The cross entropy's formula, with the current numbers."""

from collections.abc import Iterator
from itertools import accumulate

from coinbag.core.errors import translatable
from coinbag.core.scenes.pair import PairScene
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.panel import Layer, Strip
from coinbag.gui.figure.text import LINE_HEIGHT, Text, keyed, maths, roman, width_of
from coinbag.gui.language import unit_name
from coinbag.gui.shared.panels import meanings
from coinbag.gui.shared.panels.wording import log_of
from coinbag.gui.theme import BODY, FORMULA, GAP, LARGE, SMALL, TITLE

_SIZES = (FORMULA, LARGE, TITLE, BODY, SMALL)
_ROOMY = 900.0  # a page on which the formula is written large
_FADED = "muted"

_Piece = tuple[Text, Meaning | None]  # each is a label of its own, to be pointed at
_EQUALS, _PLUS = (roman("="), None), (roman("+"), None)


class Formula(Strip[PairScene]):
    """The sum with every term in full where there is room, else as products, else with a Σ."""

    LAYER = Layer("formula", translatable("Formula"))

    def height(self, scene: PairScene, width: float) -> float:
        return FORMULA * LINE_HEIGHT + 3 * GAP if width > _ROOMY else TITLE * LINE_HEIGHT + GAP

    def draw(self, scene: PairScene) -> None:
        whole = meanings.cross_entropy(scene)
        total = roman(f"{scene.shown_cost(scene.cost.cross_entropy)} {unit_name(scene.unit)}")
        sizes = [size for size in _SIZES if size <= TITLE or self.box.width > _ROOMY]
        for middle in self._middles(scene):
            pieces = [(maths("H(p, p̂)"), whole), _EQUALS, *middle, _EQUALS, (total, whole)]
            for size in sizes:
                space = width_of(roman(" "), size)
                widths = [width_of(text, size) + space for text, _ in pieces]
                if sum(widths) - space <= self.box.width:
                    x, y = self.box.centre
                    starts = accumulate(widths, initial=x - (sum(widths) - space) / 2)
                    for (text, meaning), start in zip(pieces, starts, strict=False):
                        with self.live.means(meaning):
                            self.live.label(text, (start, y, "e"), size=size, name="formula")
                    return

    def _middles(self, scene: PairScene) -> Iterator[list[_Piece]]:
        """The ways to write what lies between the two equals signs, longest first."""
        for term in (self._in_full, self._as_product):
            pieces: list[_Piece] = []
            for index, chance in enumerate(scene.p):
                # An outcome that never comes adds nothing, and its term fades.
                faded = _FADED if chance == 0 else None
                share = keyed(
                    roman(scene.format_probability(chance), faded or "truth"),
                    "truth",
                    f"truth {index}",
                )
                pieces += _PLUS, (share + term(scene, index, faded), meanings.outcome(scene, index))
            yield pieces[1:]
        yield [(maths(f"Σ p {log_of(scene.unit)}(1/p̂)"), meanings.cross_entropy(scene))]

    def _in_full(self, scene: PairScene, index: int, faded: str | None) -> Text:
        """An outcome's cost written as log(1/p̂)."""
        assumed, ink = scene.format_probability(scene.q[index]), faded or "assumed"
        log = maths(f" {log_of(scene.unit)}(", faded)
        top, slash, bottom = assumed.partition("/")
        inverse = (bottom if top == "1" else f"{bottom}/{top}") if slash else assumed
        over = () if slash else roman("1/", faded)
        return (
            log
            + over
            + keyed(roman(inverse, ink), "assumed", f"assumed {index}")
            + roman(")", faded)
        )

    def _as_product(self, scene: PairScene, index: int, faded: str | None) -> Text:
        """An outcome's cost written as a factor, such as ×1.32."""
        cost = scene.shown_cost(scene.cost.surprisals[index], 2)
        return roman("×", faded) + keyed(
            roman(cost, faded or "assumed"), "assumed", f"assumed {index}"
        )
