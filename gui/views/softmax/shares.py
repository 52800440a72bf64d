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
from coinbag.gui.figure.text import Wording, bold, keyed, maths, phrase
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, MARKER, SMALL, THICK, outcome_ink
from coinbag.gui.views.softmax import meanings
from coinbag.gui.views.softmax.class_bars import ClassBars
from coinbag.gui.views.softmax.exponentials import Exponentials

GRADIENT = Layer("gradient", translatable("Gradient"))
_NUMBERS = 68.0  # the width of a column of numbers, beside a share of 1
_TICK = 1.3  # the height of the truth's tick, in bars


class Shares(ClassBars):
    """An arrow runs from each share to the truth: the way that a step downhill moves its logit."""

    LAYER = Layer("shares", translatable("Softmax and truth"))
    PARTS = (GRADIENT,)
    SIZE = (380, 400)

    def draw_still(self, scene: SoftmaxScene) -> None:
        columns = 2 if GRADIENT.on(scene) and not self.has_roomy_rows(scene) else 1
        self.set_rows(scene, (0, 1), right=columns * _NUMBERS)

    def draw_bars(self, scene: SoftmaxScene) -> None:
        self._draw_title(scene)
        live, classes, foot = self.live, range(scene.classes), self.foot(0)[1]
        ends = [self._draw_share(scene, index) for index in classes]
        if GRADIENT.on(scene):
            for index in classes:
                self._draw_gradient(scene, index)
            if not self.roomy:
                live.label(tr("gradient"), (self.box.right, foot, "sw"), "muted", SMALL)
        for index, end in enumerate(ends):
            self._name_truth(scene, index, end)
        with live.result(meanings.total(scene)):
            total = format_exponentials(scene.stages)[1]
            wordings: list[Wording] = [bold(tr("sum {total}", total=1))]
            if any(isinstance(other, Exponentials) for other in self.others):
                wordings.insert(0, bold(tr("each ÷ {total}; sum 1", total=total)))
            live.label(wordings, (self.frame.left, foot, "se"), "ink", SMALL)
        if scene.covered:
            live.question_mark(self.frame)

    def _draw_title(self, scene: SoftmaxScene) -> None:
        """Write the title, and any temperature, since an exported figure has no slider."""
        templates = (
            (tr("softmax $p̂$, beside the truth $p$"), tr("softmax $p̂$"))
            if scene.temperature == 1
            else (tr("softmax $p̂$ at {t}, beside the truth $p$"), tr("softmax $p̂$ at {t}"))
        )
        value = keyed(maths(f"T = {scene.temperature:g}"), "temperature")
        subtitles = [phrase(template, t=value) for template in templates]
        self.draw_title(tr("Share them out"), tr("Shares"), subtitles=subtitles, live=True)

    def _draw_share(self, scene: SoftmaxScene, index: int) -> float:
        """Draw a class's bar, its number and the truth's tick. Return where they end."""
        live, size = self.live, self.text_size
        share, truth = scene.stages.assumed[index], scene.stages.target[index]
        y, half = self.y(-index), self.half_bar * self.row_height
        end, tick, reach = self.x(share), self.x(truth), self.half_bar * _TICK
        of_share = meanings.share(scene, index)
        with live.result(of_share):
            self.draw_bar(index, 0, share, outcome_ink(index))
            live.reserve(Box(self.frame.left, y - half, end, y + half))
        with live.means(meanings.truth(scene, index)):
            self.line(live, (truth, -index - reach), (truth, -index + reach), "truth", THICK)
            live.reserve(Box(tick - THICK, y - half, tick + THICK, y + half))
        with live.result(of_share):
            # Past a tick that stands well clear of the bar, it would read as the tick's value.
            past_tick, above = (tick + GAP + 2, y, "e"), (end, y - half, "n")
            others = [above, past_tick] if tick - end > 2 * GAP else [past_tick, above]
            spots = [(end + GAP + 2, y, "e"), *others]
            box = live.label(bold(format_share(share)), spots, "assumed", size, name=f"p̂ {index}")
        return max(box.right, tick) if box else tick

    def _name_truth(self, scene: SoftmaxScene, index: int, end: float) -> None:
        """Write a class's true probability. A tick at 0 needs no number while it has its bar."""
        truth, y = scene.stages.target[index], self.y(-index)
        if scene.covered or (truth and (self.roomy or scene.label[index])):
            tick, top = self.x(truth), self.y(self.half_bar * _TICK - index)
            above: list[Spot] = [(tick, top, "n")] * self.roomy
            spots = [(tick + GAP + 2, y, "e"), *above, (end + 2 * GAP, y, "e")]
            with self.live.means(meanings.truth(scene, index)):
                words = maths(f"p = {format_truth(truth)}", "truth")
                self.live.label(words, spots, "truth", SMALL, minor=True, name=f"p {index}")

    def _draw_gradient(self, scene: SoftmaxScene, index: int) -> None:
        """Draw the arrow. Its number lies by it, or where the rows are tight, in a column."""
        live, gradient = self.live, scene.stages.gradient[index]
        tail, tip = self.x(scene.stages.assumed[index]), self.x(scene.stages.target[index])
        y = self.y(-index - self.half_bar * _TICK) + min(MARKER, 0.12 * self.row_height)
        left, right = sorted((tail, tip))
        value = format_gradient(gradient)
        wordings: list[Wording] = [value]
        spots: list[Spot] = [(self.box.right, self.y(-index), "w")]
        if self.roomy:
            wordings.insert(0, tr("gradient {value}", value=value))
            if gradient < 0:
                wordings.insert(0, tr("gradient {value}: raise its logit", value=value))
            elif gradient > 0:
                wordings.insert(0, tr("gradient {value}: lower it", value=value))
            beside, under = (right + GAP, y + 3, "e"), (left, y + GAP, "se")
            is_short = right - left < self.frame.width / 4 and right < self.frame.centre[0]
            spots = [beside, under] if is_short else [under, beside]
        with live.result(meanings.gradient(scene, index)):
            live.arrow_between((tail, y), (tip, y), "ink")
            live.reserve(Box(left, y - 1, right, y + 1))
            within = self.box._replace(left=self.frame.left, bottom=self.frame.bottom + GAP)
            live.label(wordings, spots, "ink", SMALL, within=within, name=f"gradient {index}")
