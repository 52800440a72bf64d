"""What each outcome costs against p̂, and the average of the two."""

from coinbag.core.cost import chance_costing
from coinbag.core.curves.scene import CurvesScene, average_curve
from coinbag.core.errors import translatable
from coinbag.core.scenes.base import Scene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Spot, beside
from coinbag.gui.figure.panel import Layer, S
from coinbag.gui.figure.plot import CostPlot
from coinbag.gui.figure.text import LINE_HEIGHT, Wording, phrase, plain
from coinbag.gui.language import tr
from coinbag.gui.shared.panels.words import cost_formula
from coinbag.gui.theme import BODY, GAP, HAIRLINE, LINE, MARKER, SMALL, TITLE, outcome_ink
from coinbag.gui.views.curves.grips import REACH, grip_across, stem


class _PinLayer(Layer):
    """On whenever a state is pinned; switching it on pins the current one."""

    def on(self, scene: Scene) -> bool:
        return isinstance(scene, CurvesScene) and scene.pinned is not None

    def switched(self, scene: S, on: bool) -> S:
        return (
            scene.pinning() if on and isinstance(scene, CurvesScene) else scene.replace(pinned=None)
        )


OUTCOME_CURVES = (
    Layer("cost-if-1", translatable("Cost if y = 1")),
    Layer("cost-if-0", translatable("Cost if y = 0")),
)
AVERAGE = Layer("average", translatable("Average cost"))
PINNED = _PinLayer("pinned", translatable("Pinned state"), at_first=False)

_ROOMY = 420.0  # a frame this wide has room for minor labels
_AVERAGE_WIDTH = 2.8


class CostCurves(CostPlot[CurvesScene]):
    LAYER = Layer("curves", translatable("Cost curves"))
    PARTS = (*OUTCOME_CURVES, AVERAGE, PINNED)
    SIZE = (680, 380)

    def setting(self, scene: CurvesScene) -> tuple[object, ...]:
        return scene.truth == 0, scene.truth == 1, scene.pinned

    def draw_still(self, scene: CurvesScene) -> None:
        self.draw_cost_axis(scene, tr("What each outcome costs"), tr("Costs"))
        self.draw_x_axis(
            [phrase(tr("assumed probability $p̂$ that y = 1")), phrase(tr("assumed $p̂$"))]
        )
        if scene.earlier:
            curve = average_curve(scene.earlier.truth, scene.unit, scene.top)
            self.plot(self.still, *curve, "muted/60", HAIRLINE)
        for outcome in self._outcomes(scene):
            ink = outcome_ink(outcome) + ("/25" if scene.p[outcome] == 0 else "")
            self.plot(self.still, *average_curve(1 - outcome, scene.unit, scene.top), ink)

    def draw(self, scene: CurvesScene) -> None:
        cost, frame = scene.cost, self.frame
        assumed, truth, lowest = self.x(scene.assumed), self.x(scene.truth), self.y(cost.entropy)
        averaged = AVERAGE.on(scene) and not scene.covered
        self.live.line(assumed, frame.top, assumed, frame.bottom, "assumed", LINE)
        if averaged:
            self.live.line(frame.left, lowest, frame.right, lowest, "truth", HAIRLINE, dotted=True)
            self.live.line(truth, lowest, truth, frame.bottom, "truth", LINE)
            curve = average_curve(scene.truth, scene.unit, scene.top)
            self.plot(self.live, *curve, "ink", _AVERAGE_WIDTH, dashed=True)

        earlier = scene.earlier
        pin = earlier and self.point(
            earlier.assumed, earlier.cost.cross_entropy, "muted", hollow=True
        )
        dip = self.point(scene.truth, cost.entropy, "truth") if averaged else None
        values = [
            (cost.surprisals[o], _ink(scene, o), f"cost if y = {1 - o}")
            for o in self._outcomes(scene)
        ]
        values += [(cost.cross_entropy, "ink", "average")] * averaged
        spots = [self.point(scene.assumed, value, ink) for value, ink, _ in values]
        past_the_axis = self.box._replace(left=frame.left)
        size = BODY if frame.width > _ROOMY else SMALL
        alike: dict[str, list[int]] = {}  # markers that coincide share one number
        for index, (value, _, _) in enumerate(values):
            alike.setdefault(scene.format_cost(value, 2), []).append(index)
        for number, group in alike.items():
            text, ink = plain(number, bold=True), "ink" if group[1:] else values[group[0]][1]
            name = " & ".join(values[index][2] for index in group)
            self.live.label(text, spots[group[-1]], ink, size, within=past_the_axis, name=name)

        for outcome in self._outcomes(scene):
            self._name_curve(scene, outcome)
        self._name_assumption(scene, any(self.off_scale(value) for value, _, _ in values))
        if dip:
            named = self._name_lowest(truth, lowest)
            self._name_truth(scene)
            if named:
                self.live.reserve(named.grown(SMALL))  # or the next label would read as part of it
            self._name_average(scene)
        if earlier and pin:
            pinned_here = scene.pinned == scene.pinning().pinned
            where = phrase(tr("pinned: $p$ = {truth}, $p̂$ = {assumed}"), **earlier.facts())
            self.live.label(
                [where, tr("pinned")], pin, "muted", SMALL, within=past_the_axis, minor=pinned_here
            )

        grip_across(self, scene, "assumed", frame.grown(REACH))
        if averaged:
            grip_across(self, scene, "truth", stem(truth, lowest, frame.bottom))
        for value, _, _ in values:
            grip_across(self, scene, "assumed", Box.around(assumed, self.y(value), REACH))

    def _outcomes(self, scene: CurvesScene) -> list[int]:
        return [outcome for outcome, layer in enumerate(OUTCOME_CURVES) if layer.on(scene)]

    def _name_curve(self, scene: CurvesScene, outcome: int) -> None:
        """The formula goes beside the curve's steep end, or above it in a narrow frame."""
        ink, frame = _ink(scene, outcome), self.frame
        roomy = frame.width > _ROOMY
        size = TITLE if roomy else SMALL
        inward, side = (1, "se") if outcome == 0 else (-1, "sw")

        def curve_at(y: float) -> float:
            chance = chance_costing(self.value_at(0, y)[1], scene.unit)
            return self.x(chance if outcome == 0 else 1 - chance)

        edge = frame.left if outcome == 0 else frame.right
        spots: list[Spot] = [] if roomy else [(edge, frame.top - 3, side.replace("s", "n"))]
        past_line = self.x(scene.assumed) + inward * 2 * GAP
        for y in (frame.top + GAP, frame.top + GAP + 2.5 * size):
            x = curve_at(y + size * LINE_HEIGHT) + inward * 2 * GAP
            on_its_side = (past_line - x) * inward > 0 < (frame.centre[0] - past_line) * inward
            spots += [(x, y, side)] + [(past_line, y, side)] * on_its_side
        formula = cost_formula(scene.unit, ink, opposite=outcome == 1)
        box = self.live.label(formula, spots, ink, size)
        if box and roomy:
            x = curve_at(box.bottom + SMALL * LINE_HEIGHT) + inward * 2 * GAP
            words = tr("if {outcome}", outcome=scene.outcomes[outcome])
            below = [(box.centre[0], box.bottom, "s"), (x, box.bottom, side)]
            self.live.label(words, below, ink, SMALL, minor=True)

    def _name_assumption(self, scene: CurvesScene, arrowed: bool) -> None:
        """Its value heads the line, unless costs that are off the scale stand there."""
        text = phrase("$p̂$ = {value}", value=scene.format_probability(scene.assumed))
        x, frame = self.x(scene.assumed), self.frame
        spots: list[Spot] = [] if arrowed else [(x, frame.top - 3, "n")]
        for share in (0.02, 0.35, 0.5, 0.7, 0.88):
            spots += beside(x, frame.top + share * frame.height, "se sw")
        self.live.label(
            text,
            spots,
            "assumed",
            SMALL,
            within=self.box._replace(left=frame.left - MARKER),
            minor=True,
        )

    def _name_truth(self, scene: CurvesScene) -> None:
        text = phrase("$p$ = {value}", value=scene.format_probability(scene.truth))
        x, frame = self.x(scene.truth), self.frame
        spots = [*beside(x, frame.bottom, "nw ne"), *beside(x, frame.bottom - 2 * SMALL, "nw ne")]
        self.live.label(text, spots, "truth", SMALL, within=frame, minor=True)

    def _name_lowest(self, x: float, y: float) -> Box | None:
        wordings: list[Wording] = [phrase(tr("lowest at $p̂ = p$")), tr("lowest")]
        lower = [
            spot for drop in (1.3, 2.6) for spot in beside(x, y + drop * SMALL, "se sw", MARKER)
        ]
        spots = [
            *beside(x, y, "se sw ne nw", MARKER),
            *lower,
            *beside(x, y - 1.5 * SMALL, "ne nw", MARKER),
        ]
        return self.live.label(wordings, spots, "truth", SMALL, within=self.frame)

    def _name_average(self, scene: CurvesScene) -> None:
        xs, ys = average_curve(scene.truth, scene.unit, scene.top)
        places = (0.88, 0.12, 0.8, 0.2, 0.94, 0.06, 0.7, 0.3)
        nearest: list[int] = xs[:-1].searchsorted(places).tolist() if len(xs) else []
        spots = [
            spot
            for index in nearest
            for spot in beside(
                self.x(xs[index]), self.y(ys[index]), "nw" if xs[index] > scene.truth else "ne"
            )
        ]
        if spots:
            self.live.label(tr("average"), spots, size=SMALL, within=self.frame, minor=True)


def _ink(scene: CurvesScene, outcome: int) -> str:
    """An outcome that never comes fades."""
    return "muted" if scene.p[outcome] == 0 else outcome_ink(outcome)
