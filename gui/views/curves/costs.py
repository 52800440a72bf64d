"""The cost curves: what each outcome costs against p̂, and the average of the two."""

from typing import NamedTuple

from coinbag.core.cost import chance_costing
from coinbag.core.curves import CurvesScene
from coinbag.core.curves.averages import LOGIT_REACH
from coinbag.core.errors import translatable
from coinbag.core.losses import NAMES
from coinbag.core.scenes.learning import format_signed
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.obstacles import Spot, beside
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import LINE_HEIGHT, Text, Wording, bold, phrase, plain
from coinbag.gui.language import tr
from coinbag.gui.shared.panels import meanings
from coinbag.gui.shared.panels.wording import cost_formula, outcome_names
from coinbag.gui.theme import BODY, GAP, HAIRLINE, LINE, MARKER, SMALL, THICK, TITLE, outcome_ink
from coinbag.gui.views.curves.assumed import ROOMY, AssumedPlot, CurveValue
from coinbag.gui.views.curves.grips import REACH, grip_across, stem
from coinbag.gui.views.curves.layers import AVERAGE, LOGIT_AXIS, OUTCOME_CURVES, PINNED, RIVAL
from coinbag.gui.views.curves.meanings import average, outcome_curve
from coinbag.gui.views.curves.rival import RivalMarks

_WITH_A_RIVAL = (860, 380)
_AVERAGE_WIDTH = 2.8
_AVERAGE_PLACES = (0.88, 0.12, 0.8, 0.2, 0.94, 0.06, 0.7, 0.3)


class _Name(NamedTuple):
    """What an outcome's curve is called, and where that may stand."""

    formula: Text
    case: str
    ink: str
    size: int
    spots: list[Spot]
    away: int  # the way from the curve to the text, 1 for right


class CostCurves(AssumedPlot):
    """The curves -log p̂ and -log(1 - p̂), their average, and a marker on each at p̂."""

    LAYER = Layer("curves", translatable("Cost curves"))
    PARTS = (*OUTCOME_CURVES, AVERAGE, PINNED, RIVAL, LOGIT_AXIS)
    SIZE = (680, 380)

    def size(self, scene: CurvesScene) -> tuple[float, float]:
        return _WITH_A_RIVAL if scene.rival else self.SIZE

    def setting(self, scene: CurvesScene) -> tuple[object, ...]:
        certain = scene.truth == 0, scene.truth == 1
        return certain, scene.pinned, scene.rival, scene.axis, scene.names

    def draw_still(self, scene: CurvesScene) -> None:
        title = tr("The log loss, and a rival") if scene.rival else tr("What each outcome costs")
        self.draw_axes(scene, title, tr("Costs"))
        self._earlier = earlier = None if scene.covered else scene.earlier
        if earlier:
            with self.still.means(meanings.pinned(earlier)):
                self.plot(self.still, *self.curve_of("log", earlier.truth), "muted/60", HAIRLINE)
        self._curves = {o: outcome_curve(scene, "log", o, self.chance) for o in self.outcomes()}
        for outcome, meaning in self._curves.items():
            ink = outcome_ink(outcome) + "/25" * (self.compares_averages or scene.p[outcome] == 0)
            with self.still.means(meaning):
                self.plot(
                    self.still,
                    *self.curve_of("log", 1 - outcome),
                    ink,
                    LINE if self.compares_averages else THICK,
                )
        self._names = {
            o: self._plan_name(scene, o) for o in self._curves if not self.compares_averages
        }
        if scene.rival:
            RivalMarks(self, scene, scene.rival).draw_outcomes()

    def draw(self, scene: CurvesScene) -> None:
        cost, frame, live = scene.cost, self.frame, self.live
        at, true_at = self.place(scene.assumed), self.place(scene.truth)
        assumed, truth, lowest = self.x(at), self.x(true_at), self.y(cost.entropy)
        averaged, comparing = self.shows_average, self.compares_averages
        rival = RivalMarks(self, scene, scene.rival) if scene.rival else None
        assumption, reality = (meanings.probability(scene, side) for side in ("assumed", "truth"))
        entropy, mean = meanings.entropy(scene), average(scene, "log", self.chance)

        with live.means(assumption):
            self.line(live, (at, 0), (at, scene.top), "assumed", LINE)
            self._point_past_the_axis(scene)
        if averaged:
            if not comparing:
                with live.means(entropy):
                    start, end = ((x, cost.entropy) for x in self.ranges[0])
                    self.line(live, start, end, "truth", dotted=True)
            with live.means(reality):
                self.line(live, (true_at, 0), (true_at, cost.entropy), "truth", LINE)
            with live.means(mean):  # beside a rival, dashes are the rival's alone
                curve = self.curve_of("log", scene.truth)
                self.plot(live, *curve, "ink", THICK if rival else _AVERAGE_WIDTH, dashed=not rival)
            if rival:
                rival.draw_average()
        elif rival and scene.covered:
            rival.draw_question()

        if earlier := self._earlier:
            with live.means(meanings.pinned(earlier)):
                place = self.place(earlier.assumed)
                pin = self.point(place, earlier.cost.cross_entropy, "muted", hollow=True)
        if averaged:
            with live.means(entropy):
                self.point(true_at, cost.entropy, "truth")
        values = (
            [] if scene.covered else self._curve_values(scene) + (rival.values() if rival else [])
        )
        self._mark(scene, at, values, BODY if frame.width > ROOMY else SMALL)

        if rival and comparing:
            rival.name_average()
        for outcome, name in self._names.items():
            with live.means(self._curves[outcome]):
                self._name_curve(name, assumed)
        with live.means(assumption):
            self._name_assumption(scene, assumed, any(self.off_scale(r.value) for r in values))
        if averaged:
            with live.means(entropy):
                named = self._name_lowest(truth, lowest)
            with live.means(reality):
                self._name_truth(scene, truth)
            if named:
                live.reserve(named.grown(SMALL))  # or the next label would read as part of it
            with live.means(mean):
                self._name_average(scene)
        if rival and not comparing:
            rival.name_outcomes()
        if earlier:
            self._name_earlier(scene, earlier, pin)

        grip_across(self, scene, "assumed", frame.grown(REACH), scene.axis)
        if averaged:
            grip_across(self, scene, "truth", stem(truth, lowest, frame.bottom), scene.axis)
        for each in values:
            near = Box.around(assumed, self.y(each.value), REACH)
            grip_across(self, scene, "assumed", near, scene.axis)

    def _curve_values(self, scene: CurvesScene) -> list[CurveValue]:
        """The heights at p̂ of the log loss's curves that are on show."""
        cost = scene.cost
        values = [
            CurveValue(
                cost.surprisals[outcome],
                _ink(scene, outcome),
                f"cost if y = {1 - outcome}",
                meanings.outcome(scene, outcome, "assumed"),
            )
            for outcome in self._names
        ]
        mean = meanings.cross_entropy(scene, "assumed", "truth")
        if self.shows_average:
            values.append(CurveValue(cost.cross_entropy, "ink", "average", mean))
        return values

    def _mark(self, scene: CurvesScene, at: float, values: list[CurveValue], size: int) -> None:
        """Draw a marker and a number for each value. Markers that coincide share one number."""
        alike: dict[str, list[CurveValue]] = {}
        spots: dict[str, list[Spot]] = {}
        for each in values:
            number = scene.format_cost(each.value, 2)
            alike.setdefault(number, []).append(each)
            with self.live.means(each.meaning):
                spots[number] = self.point(at, each.value, each.ink)
        room = self.box._replace(left=self.frame.left)
        for number, group in alike.items():
            text, ink = bold(number), "ink" if group[1:] else group[0].ink
            name = " & ".join(each.name for each in group)
            with self.live.means(group[-1].meaning):
                self.live.label(text, spots[number], ink, size, within=room, name=name)

    def _point_past_the_axis(self, scene: CurvesScene) -> None:
        """A logit beyond the axis waits at its end, with an arrowhead that points on."""
        if scene.axis == "logit" and abs(scene.logit) > LOGIT_REACH + 1e-9:
            x, y = self.x(self.place(scene.assumed)), self.frame.centre[1]
            tip = x + (MARKER + 2) * (1 if scene.logit > 0 else -1)
            self.live.polygon(((x, y - MARKER), (tip, y), (x, y + MARKER)), "assumed")

    def _plan_name(self, scene: CurvesScene, outcome: int) -> _Name:
        """The formula goes beside the curve's steep end, or above it in a narrow frame."""
        frame, logits = self.frame, scene.axis == "logit"
        roomy = frame.width > ROOMY
        size = TITLE if roomy else SMALL
        # Over the logit, the curves meet in the middle and leave the corners free.
        away, side, other = (1, "se", "sw") if (outcome == 0) != logits else (-1, "sw", "se")

        def off_curve(y: float, direction: int) -> float:
            chance = chance_costing(scene.top * (frame.bottom - y) / frame.height, scene.unit)
            return self.x(self.place(1 - chance if outcome else chance)) + direction * 2 * GAP

        top, edge = frame.top + GAP, frame.right if outcome else frame.left
        corner = "w" if outcome else "e"
        near = 0 if logits else size * LINE_HEIGHT  # where the curve comes nearest to the text
        spots: list[Spot] = [] if roomy else [(edge, frame.top - 3, "n" + corner)]
        spots += [(off_curve(y + near, away), y, side) for y in (top, top + 2.5 * size)]
        spots += [(off_curve(top, -away), top, other), (edge, top, "s" + corner)]
        for y in (top + 2.5 * size, top + 5 * size):
            spots += [(off_curve(y + size * LINE_HEIGHT - near, -away), y, other)]
            spots += [(off_curve(y + near, away), y, side)]
        formula = cost_formula(scene.unit, _ink(scene, outcome), opposite=outcome == 1)
        case = tr("if {outcome}", outcome=outcome_names(scene)[outcome]) if roomy else ""
        return _Name(formula, case, _ink(scene, outcome), size, spots, away)

    def _name_curve(self, name: _Name, line: float) -> None:
        spots, past = name.spots, line + name.away * 2 * GAP
        x, y, side = spots[0]
        if name.case and (past - x) * name.away > 0 < (self.frame.centre[0] - past) * name.away:
            spots = [spots[0], (past, y, side), *spots[1:]]  # it steps aside for p̂'s line
        box = self.live.label(name.formula, spots, name.ink, name.size)
        if box and name.case:
            inner = box.right if name.away > 0 else box.left
            below = [
                (box.centre[0], box.bottom, "s"),
                (inner, box.bottom, "sw" if name.away > 0 else "se"),
                (inner, box.bottom, "s"),
            ]
            self.live.label(name.case, below, name.ink, SMALL, minor=True)

    def _name_assumption(self, scene: CurvesScene, x: float, arrowed: bool) -> None:
        """Write p̂'s value above its line, or beside it if arrows for large costs stand there."""
        frame = self.frame
        text = phrase("$p̂$ = {value}", value=scene.format_probability(scene.assumed))
        wordings: list[Wording] = [text]
        if scene.axis == "logit":
            z = phrase("$z$ = {value}", value=format_signed(scene.logit, 2))
            wordings = [z + plain(", ") + text, z]
        spots: list[Spot] = [] if arrowed else [(x, frame.top - 3, "n")]
        for share in (0.02, 0.35, 0.5, 0.7, 0.88):
            spots += beside(x, frame.top + share * frame.height, "se sw")
        room = self.box._replace(left=frame.left - MARKER)
        self.live.label(wordings, spots, "assumed", SMALL, within=room, minor=True)

    def _name_truth(self, scene: CurvesScene, x: float) -> None:
        text = phrase("$p$ = {value}", value=scene.format_probability(scene.truth))
        frame = self.frame
        spots = [*beside(x, frame.bottom, "nw ne"), *beside(x, frame.bottom - 2 * SMALL, "nw ne")]
        self.live.label(text, spots, "truth", SMALL, within=frame, minor=True)

    def _name_lowest(self, x: float, y: float) -> Box | None:
        wordings: list[Wording] = [phrase(tr("lowest at $p̂ = p$")), tr("lowest")]
        spots = [
            *beside(x, y, "se sw ne nw", MARKER),
            *beside(x, y + 1.3 * SMALL, "se sw", MARKER),
            *beside(x, y + 2.6 * SMALL, "se sw", MARKER),
            *beside(x, y - 1.5 * SMALL, "ne nw", MARKER),
        ]
        return self.live.label(wordings, spots, "truth", SMALL, within=self.frame)

    def _name_average(self, scene: CurvesScene) -> None:
        if spots := self.along("log", scene.truth, _AVERAGE_PLACES, "n"):
            loss = tr(NAMES["log"])
            words: list[Wording] = (
                [tr("average {loss}", loss=loss), loss] if scene.rival else [tr("average")]
            )
            self.live.label(words, spots, size=SMALL, within=self.frame)

    def _name_earlier(self, scene: CurvesScene, earlier: CurvesScene, spots: list[Spot]) -> None:
        truth, assumed = map(scene.format_probability, (earlier.truth, earlier.assumed))
        where = phrase(tr("before: $p$ = {truth}, $p̂$ = {assumed}"), truth=truth, assumed=assumed)
        room = self.box._replace(left=self.frame.left)
        unmoved = (scene.truth, scene.assumed) == (earlier.truth, earlier.assumed)
        with self.live.means(meanings.pinned(earlier)):
            self.live.label(
                [where, tr("before")], spots, "muted", SMALL, within=room, minor=unmoved
            )


def _ink(scene: CurvesScene, outcome: int) -> str:
    """The ink of an outcome's marks, which is grey if the outcome never comes."""
    return "muted" if scene.p[outcome] == 0 else outcome_ink(outcome)
