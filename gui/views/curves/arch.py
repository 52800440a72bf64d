"""The entropy against p, with its tangent at p̂."""

from coinbag.core.curves.averages import chance_at, entropy_arch
from coinbag.core.curves.scene import CurvesScene, tangent
from coinbag.core.errors import translatable
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.obstacles import beside
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import CostPlot
from coinbag.gui.figure.text import bold, maths, phrase
from coinbag.gui.language import tr
from coinbag.gui.shared.panels import meanings
from coinbag.gui.shared.panels.wording import outcome_names
from coinbag.gui.theme import LINE, MARKER, SMALL, THICK, outcome_ink
from coinbag.gui.views.curves import meanings as own
from coinbag.gui.views.curves.grips import REACH, grip_across, stem


class EntropyArch(CostPlot[CurvesScene]):
    """The entropy's curve. Its tangent ends at the two costs, and at p is the cross entropy."""

    LAYER = Layer("arch", translatable("Entropy arch and its tangent"), at_first=False)
    SIZE = (440, 380)

    def setting(self, scene: CurvesScene) -> tuple[str, ...]:
        return scene.names

    def draw_still(self, scene: CurvesScene) -> None:
        self.draw_cost_axis(scene, tr("The entropy, and its tangent"), tr("Entropy"))
        long = phrase(tr("true probability $p$ of {outcome}"), outcome=outcome_names(scene)[0])
        self.draw_x_axis([long, phrase(tr("true $p$"))])
        xs, ys = entropy_arch(scene.unit)
        self._arch = own.arch(scene, lambda x: chance_at(self.value_at(x, 0)[0], "probability"))
        with self.still.means(self._arch):
            self.plot(self.still, xs, ys, "truth")
        self._flanks = [
            beside(self.x(xs[index]), self.y(ys[index]), "se" if xs[index] < 0.5 else "sw")[0]
            for index in xs.searchsorted((0.12, 0.88, 0.25, 0.75))
        ]

    def draw(self, scene: CurvesScene) -> None:
        grip_across(self, scene, "assumed", self.frame.grown(REACH))
        with self.live.result():
            self._draw_results(scene)
        with self.live.means(self._arch):
            words = tr("entropy")
            self.live.label(words, self._flanks, "truth", SMALL, within=self.frame, minor=True)

    def _draw_results(self, scene: CurvesScene) -> None:
        cost, frame, live = scene.cost, self.frame, self.live
        x, floor, cap = self.x(scene.truth), self.y(cost.entropy), self.y(cost.cross_entropy)
        assumption, reality = (meanings.probability(scene, side) for side in ("assumed", "truth"))
        on_arch = scene.truth, cost.entropy
        with live.means(own.tangent(scene)):
            self.plot(live, *tangent(scene), "assumed", LINE)
        with live.means(reality):
            self.line(live, (scene.truth, 0), on_arch, "truth", dotted=True)
        with live.means(meanings.excess(scene)):
            self.line(live, on_arch, (scene.truth, cost.cross_entropy), "assumed", THICK)
        touch = scene.entropy_at(scene.assumed)
        with live.means(assumption):
            touching = self.point(scene.assumed, touch, "assumed", hollow=True)
        self._mark_costs(scene)
        if floor - cap > 2 * MARKER + SMALL:
            with live.means(meanings.excess(scene)):
                gap = beside(x, (cap + floor) / 2, "e w")
                live.label(bold("KL"), gap, "assumed", SMALL, minor=True)
        touched = Box.around(self.x(scene.assumed), self.y(touch), MARKER)
        with live.means(assumption):
            live.label(maths("p̂"), [(touched.centre[0], touched.top, "n"), *touching])
        with live.means(reality):
            sides = "nw ne" if scene.truth > 0.5 else "ne nw"  # away from the nearer end's cost
            live.label(maths("p"), beside(x, frame.bottom, sides))
        grip_across(self, scene, "truth", stem(x, cap, frame.bottom))
        grip_across(self, scene, "assumed", touched)

    def _mark_costs(self, scene: CurvesScene) -> None:
        cost, live = scene.cost, self.live
        mean = meanings.cross_entropy(scene, "truth", "assumed")
        marks = [
            (scene.truth, cost.entropy, 3, "truth", "$H(p)$ = ", meanings.entropy(scene)),
            *(
                (1 - o, value, 2, outcome_ink(o), "", meanings.outcome(scene, o, "assumed"))
                for o, value in enumerate(cost.surprisals)
            ),
            (scene.truth, cost.cross_entropy, 3, "ink", "$H(p, p̂)$ = ", mean),
        ]
        labels = {}  # markers that coincide share one number
        for across, value, places, ink, name, meaning in marks:
            number = bold(scene.format_cost(value, places))
            with live.means(meaning):
                labels[across, number] = name, self.point(across, value, ink), ink, meaning
        room = self.frame._replace(top=self.frame.top - 2 * SMALL)
        for (_, number), (name, spots, ink, meaning) in reversed(labels.items()):
            with live.means(meaning):
                live.label([phrase(name) + number, number], spots, ink, SMALL, within=room)
