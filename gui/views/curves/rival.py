"""A rival loss, drawn over the log loss."""

from coinbag.core.curves import CurvesScene
from coinbag.core.curves.averages import lowest_between
from coinbag.core.losses import NAMES, Rival
from coinbag.core.scenes.base import COVER
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.obstacles import Spot, beside
from coinbag.gui.figure.text import Wording, bold, phrase
from coinbag.gui.language import tr
from coinbag.gui.shared.panels.meanings import probability
from coinbag.gui.shared.panels.wording import outcome_names
from coinbag.gui.theme import GAP, HAIRLINE, LARGE, LINE, MARKER, SMALL, THICK
from coinbag.gui.views.curves import meanings
from coinbag.gui.views.curves.assumed import AssumedPlot, CurveValue

_NAME_PLACES = (0.2, 0.8, 0.3, 0.7, 0.1, 0.9, 0.4, 0.6)
_STRETCH_WIDTH = 2 * MARKER


class RivalMarks:
    """Draws a rival loss. The panel calls each method in turn, so that lines lie under markers."""

    def __init__(self, plot: AssumedPlot, scene: CurvesScene, loss: Rival) -> None:
        self._plot, self._scene, self._loss = plot, scene, loss

    def draw_outcomes(self) -> None:
        """Draw the rival's dashed curve for each outcome."""
        plot = self._plot
        for outcome in plot.outcomes():
            with plot.still.means(self._outcome(outcome)):
                curve = plot.curve_of(self._loss, 1 - outcome)
                ink, width = ("rival/45", HAIRLINE) if plot.compares_averages else ("rival", LINE)
                plot.plot(plot.still, *curve, ink, width, dashed=True)

    def values(self) -> list[CurveValue]:
        """The rival's heights at p̂: of its average if that is on show, or else of each outcome."""
        scene, loss = self._scene, self._loss

        def height(truth: float, name: str, meaning: Meaning) -> CurveValue:
            value = scene.loss_at(loss, truth, scene.assumed)
            return CurveValue(value, "rival", name, meaning._replace(also=("assumed",)))

        def here(_: float) -> float:
            return scene.assumed

        if self._plot.compares_averages:
            return [height(scene.truth, "rival average", meanings.average(scene, loss, here))]
        return [
            height(1 - o, f"rival if y = {1 - o}", meanings.outcome_curve(scene, loss, o, here))
            for o in self._plot.outcomes()
        ]

    def name_outcomes(self) -> None:
        """Label the rival's curve for each outcome."""
        plot, name = self._plot, tr(NAMES[self._loss])
        for outcome in plot.outcomes():
            shares = tuple(abs(outcome - share) for share in (0.03, 0.1, 0.2, 0.3))
            spots = [s for side in "sn" for s in plot.along(self._loss, 1 - outcome, shares, side)]
            case = outcome_names(self._scene)[outcome]
            wordings: list[Wording] = [tr("{loss}, if {outcome}", loss=name, outcome=case), name]
            with plot.live.means(self._outcome(outcome)):
                plot.live.label(wordings, spots, "rival", SMALL, within=plot.frame, minor=True)

    def draw_question(self) -> None:
        """Draw the line of the truth alone, in place of the averages that are covered."""
        plot, scene = self._plot, self._scene
        at, frame = plot.place(scene.truth), plot.frame
        with plot.live.means(probability(scene, "truth")):
            plot.line(plot.live, (at, 0), (at, scene.top), "truth", LINE)
            text = phrase("$p$ = {value}", value=scene.format_probability(scene.truth))
            spots = beside(plot.x(at), frame.bottom, "nw ne")
            plot.live.label(text, spots, "truth", SMALL, within=frame)
        if not plot.outcomes():
            spots = [(plot.x(plot.place(at)), frame.centre[1], "c") for at in (0.5, 0.25)]
            plot.live.label(bold(COVER), spots, "muted", 2 * LARGE)

    def draw_average(self) -> None:
        """Draw the rival's average, with a stem or a band where it is lowest."""
        plot, scene, loss = self._plot, self._scene, self._loss
        low, high = lowest_between(loss, scene.truth)
        self._stretch = low < high
        inside = (low + 3 * high) / 4 if high > 0.5 else (3 * low + high) / 4
        self._lowest = scene.loss_at(loss, scene.truth, inside if self._stretch else low)
        left, right, y = plot.place(low), plot.place(high), self._lowest
        self._place = (left + right) / 2
        with plot.live.means(meanings.rival_lowest(scene, loss)):
            if self._stretch:
                plot.line(plot.live, (left, y), (right, y), "rival/25", _STRETCH_WIDTH)
            else:
                plot.line(plot.live, (left, 0), (left, y), "rival", LINE)
        with plot.live.means(meanings.average(scene, loss, plot.chance)):
            plot.plot(plot.live, *plot.curve_of(loss, scene.truth), "rival", THICK, dashed=True)
        if not self._stretch:
            with plot.live.means(meanings.rival_lowest(scene, loss)):
                plot.point(self._place, self._lowest, "rival", hollow=True)

    def name_average(self) -> None:
        """Label the rival's average and its lowest point."""
        plot, scene, name = self._plot, self._scene, tr(NAMES[self._loss])
        best = meanings.rival_best(scene)
        templates = (
            [tr("lowest, and flat")]
            if self._stretch
            else [tr("lowest at $p̂$ = {best}"), tr("lowest: {best}")]
        )
        words: list[Wording] = [phrase(template, best=best) for template in templates]
        x, y = plot.x(self._place), plot.y(self._lowest)
        spots: list[Spot] = []
        if self._stretch:  # in its middle, or to one side of the line of p
            truth = plot.x(plot.place(scene.truth))
            spots = beside(x, y, "s n", MARKER + 2) + beside(truth, y, "se sw ne nw", MARKER + 2)
        for lift in (0, 0.6, 1.5, 2.5, 4):
            spots += beside(x, y - lift * SMALL, "ne nw", MARKER)
            spots += beside(x, y + lift * SMALL, "se sw", GAP)
        with plot.live.means(meanings.rival_lowest(scene, self._loss)):
            plot.live.label(words, spots, "rival", SMALL, within=plot.frame, name="rival lowest")
        # Above its steep ends, the name would lie in the log loss's bowl.
        spots = plot.along(self._loss, scene.truth, (*_NAME_PLACES, 0.03, 0.97), "s")
        spots += plot.along(self._loss, scene.truth, _NAME_PLACES, "n")
        with plot.live.means(meanings.average(scene, self._loss, plot.chance)):
            names: list[Wording] = [tr("average {loss}", loss=name), name]
            plot.live.label(names, spots or (x, y, "s"), "rival", SMALL, within=plot.frame)

    def _outcome(self, outcome: int) -> Meaning:
        return meanings.outcome_curve(self._scene, self._loss, outcome, self._plot.chance)
