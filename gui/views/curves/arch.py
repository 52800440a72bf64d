"""The entropy against p, with its tangent at p̂."""

from coinbag.core.cost import cost_of
from coinbag.core.curves.scene import CurvesScene, entropy_arch, tangent
from coinbag.core.errors import translatable
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import beside
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import CostPlot
from coinbag.gui.figure.text import maths, phrase, plain
from coinbag.gui.language import tr
from coinbag.gui.shared.panels.words import result
from coinbag.gui.theme import HAIRLINE, LINE, MARKER, SMALL, THICK, outcome_ink
from coinbag.gui.views.curves.grips import REACH, grip_across, stem


class EntropyArch(CostPlot[CurvesScene]):
    """The tangent's ends are the two costs, and its height at p is the cross entropy."""

    LAYER = Layer("arch", translatable("Entropy arch and its tangent"), at_first=False)
    SIZE = (440, 380)

    def draw_still(self, scene: CurvesScene) -> None:
        self.draw_cost_axis(scene, tr("The entropy, and its tangent"), tr("The arch"))
        self.draw_x_axis([phrase(tr("true probability $p$ that y = 1")), phrase(tr("true $p$"))])
        self.plot(self.still, *entropy_arch(scene.unit), "truth")

    def draw(self, scene: CurvesScene) -> None:
        cost, frame, live = scene.cost, self.frame, self.live
        x, floor, cap = self.x(scene.truth), self.y(cost.entropy), self.y(cost.cross_entropy)
        self.plot(live, *tangent(scene), "assumed", LINE)
        live.line(x, floor, x, frame.bottom, "truth", HAIRLINE, dotted=True)
        live.line(x, cap, x, floor, "assumed", THICK)
        touch = cost_of(scene.q, scene.q, scene.unit).entropy
        touching = self.point(scene.assumed, touch, "assumed", hollow=True)
        marks = [
            (scene.truth, cost.entropy, "truth", result(scene, cost.entropy), "$H(p)$ = "),
            (1, cost.surprisals[0], outcome_ink(0), scene.format_cost(cost.surprisals[0], 2), ""),
            (0, cost.surprisals[1], outcome_ink(1), scene.format_cost(cost.surprisals[1], 2), ""),
            (
                scene.truth,
                cost.cross_entropy,
                "ink",
                result(scene, cost.cross_entropy),
                "$H(p, p̂)$ = ",
            ),
        ]
        spots = [self.point(across, value, ink) for across, value, ink, _, _ in marks]
        room, named = frame._replace(top=frame.top - 2 * SMALL), set()
        for (across, _, ink, number, name), places in reversed(
            list(zip(marks, spots, strict=True))
        ):
            if (across, number) not in named:  # markers that coincide share one number
                named.add((across, number))
                bold = plain(number, bold=True)
                live.label([phrase(name) + bold, bold], places, ink, SMALL, within=room)
        if floor - cap > 2 * MARKER + SMALL:
            gap = beside(x, (cap + floor) / 2, "e w")
            live.label(plain("KL", bold=True), gap, "assumed", SMALL, minor=True)
        live.label(maths("p̂"), [(self.x(scene.assumed), self.y(touch) - MARKER, "n"), *touching])
        live.label(maths("p"), beside(x, frame.bottom, "ne nw"))
        xs, ys = entropy_arch(scene.unit)
        flanks = [
            spot
            for index in xs.searchsorted((0.12, 0.88, 0.25, 0.75))
            for spot in beside(
                self.x(xs[index]), self.y(ys[index]), "se" if xs[index] < 0.5 else "sw"
            )
        ]
        live.label(tr("entropy"), flanks, "truth", SMALL, within=frame, minor=True)

        grip_across(self, scene, "assumed", frame.grown(REACH))
        grip_across(self, scene, "truth", stem(x, cap, frame.bottom))
        grip_across(
            self, scene, "assumed", Box.around(self.x(scene.assumed), self.y(touch), MARKER)
        )
