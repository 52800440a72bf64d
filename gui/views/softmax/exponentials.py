"""Each logit's exponential, and their sum."""

from coinbag.core.errors import translatable
from coinbag.core.softmax.formats import format_exponentials, format_logit
from coinbag.core.softmax.scene import SoftmaxScene
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import Text, bold, maths
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, SMALL, outcome_ink
from coinbag.gui.views.softmax import meanings
from coinbag.gui.views.softmax.class_bars import ClassBars

_NUMBERS = 82.0  # beside the longest bar


class Exponentials(ClassBars):
    """The bars have no axis, since only their proportions matter."""

    LAYER = Layer("exponentials", translatable("Exponentials"))
    SIZE = (245, 400)
    MINOR = True

    def draw_still(self, scene: SoftmaxScene) -> None:
        self.set_rows(scene, (0, 1), right=_NUMBERS)
        frame = self.frame
        self.still.line(frame.left, frame.bottom, frame.right, frame.bottom, "axis")

    def draw_bars(self, scene: SoftmaxScene) -> None:
        live, (terms, total) = self.live, format_exponentials(scene.stages)
        shifted = 0.0 if scene.covered else scene.stages.subtracted
        title = tr("Subtract the largest") if shifted else tr("Make them positive")
        self.draw_title(
            title,
            tr("Exponentials"),
            subtitles=[_formula(shifted, scene.temperature != 1)],
            live=True,
        )
        for index, value in enumerate(scene.stages.exponentials):
            ink, end = outcome_ink(index), value / scene.longest_exponential
            with live.result(meanings.exponential(scene, index)):
                self.draw_bar(index, 0, end, f"{ink}/55")
                spot = self.x(end) + GAP, self.y(-index), "e"
                live.label(bold(terms[index]), spot, ink, self.text_size, name=f"exp {index}")
        with live.result(meanings.total(scene)):
            spot = self.frame.left, self.foot(0)[1], "se"
            live.label(bold(tr("sum {total}", total=total)), spot, "ink", SMALL, name="sum")
        if scene.covered:
            live.question_mark(self.frame)


def _formula(largest: float, tempered: bool) -> Text:
    """What is exponentiated: the largest logit may be subtracted first, and T may divide."""
    if not largest:
        return maths("exp(z / T)" if tempered else "exp(z)")
    exponent = f"z {'−' if largest > 0 else '+'} {format_logit(abs(largest)).removesuffix('.0')}"
    return maths(f"exp(({exponent}) / T)" if tempered else f"exp({exponent})")
