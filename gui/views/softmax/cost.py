"""What the true class's share costs, on the curve -log p̂."""

from collections.abc import Hashable

from coinbag.core.cost import chance_costing
from coinbag.core.errors import translatable
from coinbag.core.numbers import format_cost
from coinbag.core.softmax.formats import format_share
from coinbag.core.softmax.scene import SoftmaxScene
from coinbag.core.softmax.stages import cost_curve
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.obstacles import Spot, beside
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import FOOT, Y_LABELS, Plot
from coinbag.gui.figure.text import Text, Wording, bold, phrase, plain
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.panels.wording import cost_formula
from coinbag.gui.shared.wording import cost_text
from coinbag.gui.theme import BODY, GAP, LINE, MARKER, SMALL, TITLE, outcome_ink
from coinbag.gui.views.softmax import meanings
from coinbag.gui.views.softmax.class_bars import UNDER_FRAME

_HEAVIEST, _LIGHTEST = 1.7 * MARKER, 0.45 * MARKER  # the radii of a soft label's points
_HEADROOM = 30.0  # above the frame, for a value that is off the scale
_ROOMY = 220.0


class CostCurve(Plot[SoftmaxScene]):
    """A hard label is one point. A soft one has a point for each class, with its weight as area."""

    LAYER = Layer("cost", translatable("Cost curve"))
    SIZE = (310, 400)
    SUBTITLED = True
    IS_RESULT = True

    def setting(self, scene: SoftmaxScene) -> Hashable:
        return scene.is_soft or f"class {scene.true_class}"

    def draw_still(self, scene: SoftmaxScene) -> None:
        top = self.title_band + _HEADROOM
        foot = FOOT if self.alone else UNDER_FRAME  # beside the shares, the axis needs no title
        frame = self.box.inset(Y_LABELS - GAP, top, self.RIGHT, foot)
        self.set_frame((0, 1), (0, scene.top), frame=frame)
        values = {"cost": cost_formula(scene.unit), "unit": plain(unit_name(scene.unit))}
        subtitle = (
            tr("{cost}, weighted by $p$, in {unit}")
            if scene.is_soft
            else tr("{cost} of the true class, in {unit}")
        )
        subtitles = [phrase(subtitle, **values), phrase(tr("{cost}, in {unit}"), **values)]
        self.draw_title(tr("What it costs"), tr("Cost"), subtitles=subtitles)
        self.draw_y_axis("")
        title: Wording | list[Wording] = phrase(tr("softmax $p̂$")) if self.alone else []
        self.draw_x_axis(title, {0: "0", 0.5: "0.5", 1: "1"})
        ink = "axis" if scene.is_soft else outcome_ink(scene.true_class)
        with self.still.means(Meaning("curve", ink, lambda x, y: self._curve_words(scene, x, y))):
            self.plot(self.still, *cost_curve(scene.unit, scene.top), ink)

    def draw(self, scene: SoftmaxScene) -> None:
        if scene.is_soft:
            self._draw_soft(scene)
            return
        live, index, loss = self.live, scene.true_class, scene.in_unit(scene.stages.loss)
        share = scene.stages.assumed[index]
        with live.means(meanings.share(scene, index)):
            self.line(live, (share, 0), (share, loss), "assumed", LINE)
        with live.means(meanings.loss(scene)):
            self._write_loss(scene, self.point(share, loss, outcome_ink(index)))
        with live.means(meanings.share(scene, index)):
            spots = beside(self.x(share), self.frame.bottom + 3, "ne nw")
            live.label(bold(format_share(share)), spots, "assumed", SMALL, minor=True)

    def _draw_soft(self, scene: SoftmaxScene) -> None:
        live, stages, right = self.live, scene.stages, self.frame.right
        loss, floor = scene.in_unit(stages.loss), scene.in_unit(stages.entropy)
        of_loss, of_floor = meanings.loss(scene), meanings.entropy(scene)
        with live.means(of_floor):
            self.line(live, (0, floor), (1, floor), "truth", LINE / 1.5, dotted=True)
        with live.means(of_loss):
            if self.off_scale(loss):
                live.arrow(right, self.frame.top, "ink")
            else:
                self.line(live, (0, loss), (1, loss), "ink", LINE)
        weighted = sorted(enumerate(stages.target), key=lambda pair: -pair[1])
        for index, weight in filter(lambda pair: pair[1], weighted):
            share, cost = stages.assumed[index], scene.in_unit(stages.surprisals[index])
            radius, ink = max(_HEAVIEST * weight**0.5, _LIGHTEST), outcome_ink(index)
            with live.means(meanings.class_cost(scene, index)):
                if self.off_scale(cost):
                    self.point(share, cost, ink)
                else:
                    self.scatter(live, share, cost, radius + LINE / 2, ink, "ring")
                    live.reserve(Box.around(self.x(share), self.y(cost), radius))
        with live.means(of_loss):
            edge = right - 2 * GAP * self.off_scale(loss)
            self._write_loss(scene, [(edge, self.y(loss) - lift, "nw") for lift in (2, 16, 30)])
        with live.means(of_floor):
            value, y = format_cost(floor), self.y(floor)
            words: list[Wording] = [tr("entropy {value}", value=value), value]
            left, inside = self.frame.left + GAP, self.frame.inset(top=-_HEADROOM)
            spots = [(right, y + 1, "sw"), (left, y + 1, "se"), (left, y - 1, "ne")]
            spots += [(right, y - 1, "nw"), (left, y + 3 * GAP, "se")]
            live.label(words, spots, "truth", SMALL, within=inside, name="entropy")

    def _write_loss(self, scene: SoftmaxScene, spots: list[Spot]) -> None:
        words = cost_text(scene, scene.stages.loss)
        wordings: list[Wording] = [bold(words), bold(words.split()[0])]
        size = TITLE if self.frame.width > _ROOMY else BODY
        inside = self.box._replace(left=self.frame.left)
        self.live.label(wordings, spots, "ink", size, within=inside, name="loss")

    def _curve_words(self, scene: SoftmaxScene, x: float, y: float) -> Text:
        cost = round(min(max(self.value_at(x, y)[1], 0), scene.top), 1)
        return phrase(
            tr("A share of {share} costs {cost} {unit}."),
            share=bold(format_share(chance_costing(cost, scene.unit)), "assumed"),
            cost=bold(f"{cost:g}"),
            unit=plain(unit_name(scene.unit)),
        )
