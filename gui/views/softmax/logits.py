"""The model's logits, as bars that can be dragged."""

from collections.abc import Hashable
from functools import partial

from coinbag.core.errors import translatable
from coinbag.core.softmax.formats import format_logit
from coinbag.core.softmax.scene import LARGEST_LOGIT, SoftmaxScene
from coinbag.gui.figure.axes import round_numbers
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import bold, phrase, plain, width_of
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, LINE, MARKER, SMALL, THICK, outcome_ink
from coinbag.gui.views.softmax import meanings
from coinbag.gui.views.softmax.class_bars import ClassBars

_NUMBERS = 34.0  # beyond the frame, for the number beside a long bar
_WHOLE_TICKS = 10  # an axis up to this long can have a number at every whole logit


class Logits(ClassBars):
    """Bars from 0. Where the logits are far from 0, the bars are broken off at the frame."""

    LAYER = Layer("logits", translatable("Logits"))
    SIZE = (430, 400)

    def setting(self, scene: SoftmaxScene) -> Hashable:
        return super().setting(scene), scene.visible.logit_range

    def draw_still(self, scene: SoftmaxScene) -> None:
        low, high = scene.visible.logit_range
        self.set_rows(scene, (low, high), right=min(_NUMBERS, self.box.width / 9))
        frame, still = self.frame, self.still
        subtitles = [phrase(tr("logits $z$: any numbers")), phrase(tr("logits $z$"))]
        self.draw_title(tr("The model's scores"), tr("Scores"), subtitles=subtitles)
        self._base = min(max(0.0, low), high)
        if not self._base:
            still.line(self.x(0.0), frame.top, self.x(0.0), frame.bottom, "axis")
        still.line(frame.left, frame.bottom, frame.right, frame.bottom, "axis")
        for value, words in self._ticks(low, high).items():
            x = self.x(value)
            still.line(x, frame.bottom - GAP, x, frame.bottom, "axis")
            still.label(words, self.foot(x), "muted", SMALL)

    def draw_bars(self, scene: SoftmaxScene) -> None:
        live, (low, high), base = self.live, self.ranges[0], self.x(self._base)
        knob = min(MARKER, 0.3 * self.row_height)
        for index, logit in enumerate(scene.z):
            ink, end = outcome_ink(index), min(max(logit, low), high)
            x, y, outward = self.x(end), self.y(-index), 1 if logit >= self._base else -1
            with live.means(meanings.logit(scene, index)):
                self.draw_bar(index, self._base, end, ink)
                if end != logit:
                    live.arrow_between((x, y), (x + outward * 1.8 * MARKER, y), ink)
                elif self.offers("logits"):
                    self.scatter(live, end, -index, knob, "ground", ink, LINE)
                half = self.half_bar * self.row_height
                if self._base and abs(x - base) > 4 * GAP:
                    cut = base + outward * 2 * GAP
                    live.line(cut - GAP, y + half + 2, cut + GAP, y - half - 2, "ground", THICK)
                live.reserve(Box(min(x, base), y - half, max(x, base), y + half))
                live.reserve(Box.around(x, y, knob).inset(left=-2 * LINE, right=-2 * LINE))
                out, back = ("e", "w") if outward > 0 else ("w", "e")
                words, size = bold(format_logit(logit)), self.text_size
                past = x + outward * (knob + GAP), y, out
                behind = base - outward * (knob + GAP), y, back
                top = y - max(half, knob)
                spots = [past, (x, top, "n"), (base + outward * GAP, top, f"n{out}"), behind]
                live.label(words, spots, ink, size, name=f"logit {index}")
            name = tr("logit of {name}", name=meanings.class_name(scene, index))
            box = self.row_box(index, self.frame.grown(MARKER))
            drag, drop = (partial(self._moved, scene, index, ends) for ends in (False, True))
            live.grip(Grip(box, name, drag, drop, key="logits"))

    def _moved(
        self, scene: SoftmaxScene, index: int, ends: bool, x: float, y: float
    ) -> SoftmaxScene:
        logit = min(max(scene.logit_near(self.value_at(x, y)[0]), -LARGEST_LOGIT), LARGEST_LOGIT)
        return scene.with_logit(index, logit) if ends else scene.dragging_logit(index, logit)

    def _ticks(self, low: float, high: float) -> dict[float, str]:
        """Every whole logit if their numbers fit side by side, or else fewer round ones."""
        widest = max(width_of(plain(f"{end:.0f}"), SMALL) for end in (low, high)) + 2 * GAP
        if high - low > _WHOLE_TICKS:
            return round_numbers(low, high, self.frame.width)
        stride = next((n for n in (1, 2) if n * self.frame.width / (high - low) > widest), 5)
        wholes = range(int(-(-low // stride)) * stride, int(high // 1) + 1, stride)
        return {float(whole): str(whole).replace("-", "−") for whole in wholes}
