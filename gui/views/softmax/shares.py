"""The softmax beside the truth, with the gradient as the gap between them."""

from coinbag.core.errors import translatable
from coinbag.core.softmax.formats import (
    format_exponentials,
    format_gradient,
    format_share,
    format_truth,
)
from coinbag.core.softmax.scene import SoftmaxScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.obstacles import Spot
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import Wording, bold, maths, phrase
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, MARKER, SMALL, THICK, outcome_ink
from coinbag.gui.views.softmax import meanings
from coinbag.gui.views.softmax.class_bars import ClassBars

GRADIENT = Layer("gradient", translatable("Gradient"))
_NUMBERS = 68.0  # beside a share of 1
_TICK_OVERHANG = 0.3  # of a bar's half height


class Shares(ClassBars):
    """An arrow runs from each share to the truth: the way that a step downhill moves its logit."""

    LAYER = Layer("shares", translatable("Softmax and truth"))
    PARTS = (GRADIENT,)
    SIZE = (380, 400)

    def draw_still(self, scene: SoftmaxScene) -> None:
        self.set_rows(scene, (0, 1), right=_NUMBERS)
        subtitles = [phrase(tr("softmax $p̂$, beside the truth $p$")), phrase(tr("softmax $p̂$"))]
        self.draw_title(tr("Share them out"), tr("Shares"), subtitles=subtitles)

    def draw_bars(self, scene: SoftmaxScene) -> None:
        for index in range(scene.classes):
            self._draw_share(scene, index)
        for index in range(scene.classes) if GRADIENT.on(scene) else ():
            self._draw_gradient(scene, index)
        with self.live.result(meanings.total(scene)):
            total = format_exponentials(scene.stages)[1]
            wordings: list[Wording] = [
                bold(tr("each ÷ {total}; sum 1", total=total)),
                bold(tr("sum {total}", total=1)),
            ]
            self.live.label(wordings, (self.frame.left, self.foot(0)[1], "se"), "ink", SMALL)
        if scene.covered:
            self.live.question_mark(self.frame)

    def _draw_share(self, scene: SoftmaxScene, index: int) -> None:
        live, size = self.live, self.text_size
        share, truth = scene.stages.assumed[index], scene.stages.target[index]
        y, half = self.y(-index), self.half_bar * self.row_height
        end, tick, reach = self.x(share), self.x(truth), self.half_bar * (1 + _TICK_OVERHANG)
        of_share, of_truth = meanings.share(scene, index), meanings.truth(scene, index)
        with live.result(of_share):
            self.draw_bar(index, 0, share, outcome_ink(index))
            live.reserve(Box(self.frame.left, y - half, end, y + half))
        with live.means(of_truth):
            self.line(live, (truth, -index - reach), (truth, -index + reach), "truth", THICK)
            live.reserve(Box(tick - THICK, y - half, tick + THICK, y + half))
        past_tick: Spot = tick + GAP + 2, y, "e"
        with live.result(of_share):
            spots = [(end + GAP + 2, y, "e"), past_tick, (end, y - half, "n")]
            box = live.label(bold(format_share(share)), spots, "assumed", size, name=f"p̂ {index}")
        if truth and (self.roomy or scene.label[index]):
            above = (tick, self.y(reach - index), "n")
            after = (box.right + 2 * GAP if box else tick, y, "e")
            spots = [past_tick, above, after] if self.roomy else [past_tick, after]
            with live.means(of_truth):
                words = maths(f"p = {format_truth(truth)}", "truth")
                live.label(words, spots, "truth", SMALL, minor=not self.roomy, name=f"p {index}")

    def _draw_gradient(self, scene: SoftmaxScene, index: int) -> None:
        live, gradient = self.live, scene.stages.gradient[index]
        tail, tip = self.x(scene.stages.assumed[index]), self.x(scene.stages.target[index])
        under = self.y(-index - self.half_bar * (1 + _TICK_OVERHANG))
        y = under + min(MARKER, 0.12 * self.row_height)
        left, right = sorted((tail, tip))
        spots: list[Spot] = [(right + GAP, y + 3, "e"), (left, y + GAP, "se")]
        if self.roomy and right - left > self.frame.width / 4:
            spots.reverse()
        if not self.roomy:
            spots = [spots[0], (self.box.right, self.y(-index), "w"), (right + GAP, y, "se")]
        value = format_gradient(gradient)
        wordings: list[Wording] = [tr("gradient {value}", value=value), value]
        if self.roomy and gradient < 0:
            wordings.insert(0, tr("gradient {value}: raise its logit", value=value))
        elif self.roomy and gradient > 0:
            wordings.insert(0, tr("gradient {value}: lower it", value=value))
        with live.result(meanings.gradient(scene, index)):
            live.arrow_between((tail, y), (tip, y), "ink")
            within = self.box.inset(left=self.frame.left - self.box.left)
            within = within._replace(bottom=self.frame.bottom + GAP)
            name = f"gradient {index}"
            live.label(wordings, spots, "ink", SMALL, within=within, minor=True, name=name)
