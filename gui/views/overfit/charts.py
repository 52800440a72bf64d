"""The losses and the accuracy along a run, over a logarithmic axis of steps that can be dragged."""

from collections.abc import Callable, Hashable
from functools import partial

from coinbag.core.errors import translatable
from coinbag.core.measures import Floats
from coinbag.core.overfit.chart import START_PLACE, curve_of, place_of, step_at
from coinbag.core.overfit.scene import OverfitScene
from coinbag.core.overfit.trend import LossTrend
from coinbag.core.scenes.base import COVER
from coinbag.gui.figure.canvas import Grip
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.obstacles import Spot, beside
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import FOOT, Plot
from coinbag.gui.figure.text import Text, Wording, bold, phrase
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.wording import cost_text
from coinbag.gui.theme import BODY, GAP, LARGE, LINE, MARKER, SMALL, THICK, TITLE

LOWEST = Layer("lowest", translatable("Lowest validation loss"))
_NUMBERS = 58.0  # to the left of the frame, enough for "100%"
_RIGHT = 28.0  # half of "10,000"
_DECADE = 60.0  # the width from which every power of ten has room for its number
_TALL = 150.0  # the height from which the accuracy's axis has a number at its middle
_ROOMY = 380.0  # the width of a frame in which the validation's numbers are written large


class StepChart(Plot[OverfitScene]):
    """Curves that end at the scene's step. A drag anywhere in the frame moves that step."""

    IS_RESULT = True

    def setting(self, scene: OverfitScene) -> Hashable:
        return scene.last_step

    def draw_step_axis(self, scene: OverfitScene, top: float, above: float) -> None:
        """Place the frame `above` page units under the title, and write the steps beneath it.

        A chart that stands on another one leaves the steps to that one.
        """
        box = self.box
        charts = (other.box for other in self.others if isinstance(other, StepChart))
        numbered = not any(other.left == box.left and other.top > box.top for other in charts)
        foot = FOOT if numbered else MARKER
        frame = box.inset(_NUMBERS, self.title_band + above, _RIGHT, foot)
        self.set_frame((START_PLACE, place_of(scene.last_step)), (0, top), frame=frame)
        if numbered:
            decades = (1, 10, 100, 1000, 0) if self.x(1.0) - self.x(0.0) > _DECADE else (1, 100)
            steps = [step for step in decades if step < scene.last_step]
            for step in (scene.last_step, *steps):
                self.still.label(f"{step:,}", self.foot(self.x(place_of(step))), "muted", SMALL)
            titles: list[Wording] = [tr("steps of gradient descent"), tr("steps")]
            self.still.label(titles, self.foot(frame.centre[0], line=1), "muted", SMALL)
        self.size_of_value = TITLE if frame.width > _ROOMY else BODY

    def draw_grip(self, scene: OverfitScene) -> None:
        """Let the step be dragged along the frame."""
        box, move = self.frame.grown(MARKER), partial(self._dragged, scene)
        self.live.grip(Grip(box, tr("training step"), move, key="step"))

    def draw_curve(
        self, scene: OverfitScene, values: Floats, ink: str, width: float, meaning: Meaning
    ) -> None:
        """Draw a score, given for every step in the unit of the axis, up to the scene's step."""
        with self.live.means(meaning):
            for places, heights in curve_of(values, scene.step, self.ranges[1][1]):
                self.plot(self.live, places, heights, ink, width)

    def meanings(
        self, scene: OverfitScene, key: str, ink: str, words: Callable[[int], Text]
    ) -> tuple[Meaning, Meaning]:
        """What a curve says at the step under the pointer, and what its end says."""

        def along(x: float, y: float) -> Text:
            return words(step_at(max(self.value_at(x, y)[0], 0), scene.step))

        return Meaning(key, ink, along), Meaning(key, ink, lambda *_: words(scene.step))

    def _dragged(self, scene: OverfitScene, x: float, y: float) -> OverfitScene:
        """The scene at the step under the pointer, which snaps to the lowest validation loss."""
        step = step_at(self.value_at(x, y)[0], scene.last_step)
        best = scene.history.best_step(scene.last_step)
        near = step != scene.last_step and abs(self.x(place_of(best)) - x) < GAP / 2
        return scene.at_step(best if near else step)


class Losses(StepChart):
    """The training and the validation loss, both against the real labels."""

    LAYER = Layer("losses", translatable("Training and validation loss"))
    PARTS = (LOWEST,)
    SIZE = (600, 315)
    SUBTITLED = True

    def draw_still(self, scene: OverfitScene) -> None:
        self.draw_step_axis(scene, scene.top, 4 * GAP)
        self.draw_y_axis("")
        if not self.titled:
            self.draw_unit(unit_name(scene.unit))

    def draw_cover(self, scene: OverfitScene) -> None:
        self._draw_title(scene, "untrained")
        super().draw_cover(scene)

    def draw(self, scene: OverfitScene) -> None:
        self._draw_title(scene, scene.trend.loss)
        self.draw_grip(scene)
        live, history, place = self.live, scene.history, place_of(scene.step)
        scale = scene.in_unit(1.0)
        training, validation = history.loss * scale, history.validation_loss * scale
        along_training, of_training = self._meanings(scene, validating=False)
        along_validation, of_validation = self._meanings(scene, validating=True)
        self.draw_curve(scene, training, "muted", LINE, along_training)
        self.draw_curve(scene, validation, "assumed", THICK, along_validation)
        best, spots_of_lowest = scene.best_step, []
        if LOWEST.on(scene) and best != scene.step and scene.trend.loss != "falling":
            with live.means(self._lowest(scene)):
                spots_of_lowest = self.point(place_of(best), validation[best], "truth")
        upper = bool(validation[scene.step] >= training[scene.step])
        with live.means(of_training):
            spots_of_training = self._mark_end(place, training[scene.step], "muted", not upper)
        with live.means(of_validation):
            spots = self._mark_end(place, validation[scene.step], "assumed", upper)
            value = scene.format_cost(validation[scene.step])
            wordings: list[Wording] = [bold(tr("validation {value}", value=value)), bold(value)]
            self._write(wordings, spots, "assumed", self.size_of_value, "validation loss")
        with live.means(of_training):
            value = scene.format_cost(training[scene.step])
            wordings = [tr("training {value}", value=value), value]
            self._write(wordings, spots_of_training, "muted", SMALL, "training loss")
        if spots_of_lowest:
            self._name_lowest(scene, validation[best], spots_of_lowest)

    def _mark_end(self, place: float, value: float, ink: str, upper: bool) -> list[Spot]:
        """Mark the end of a curve, and return spots for its label, away from the other curve."""
        x, y, spots = self.x(place), self.y(value), self.point(place, value, ink)
        spots.sort(key=lambda spot: spot[2].startswith("n") != upper)
        return [*spots, *((x, y - lift * GAP, "nw") for lift in (4, 8, 12))]

    def _name_lowest(self, scene: OverfitScene, loss: float, last_spots: list[Spot]) -> None:
        values = {"value": scene.format_cost(loss), "step": f"{scene.best_step:,}"}
        wordings: list[Wording] = [
            tr("lowest {value}, at step {step}", **values),
            tr("lowest, at step {step}", **values),
            tr("lowest {value}", **values),
            tr("lowest"),
        ]
        x, y = self.x(place_of(scene.best_step)), self.y(loss)
        spots = [*beside(x, y, "n s", 2 * GAP), (x, y - 4 * GAP, "n"), *last_spots]
        with self.live.means(self._lowest(scene)):
            self._write(wordings, spots, "truth", SMALL, "lowest")

    def _write(
        self, wordings: list[Wording], spots: list[Spot], ink: str, size: int, name: str
    ) -> None:
        within = self.frame.inset(GAP, -4 * GAP, -_RIGHT)
        self.live.label(wordings, spots, ink, size, within=within, name=name)

    def _draw_title(self, scene: OverfitScene, trend: LossTrend) -> None:
        claims = {
            "turned": tr("The validation loss turns back up"),
            "rising": tr("The validation loss is above its start"),
            "falling": tr("The validation loss is still falling"),
            "lowest": tr("The validation loss is at its lowest"),
            "level": tr("The validation loss is near its lowest"),
            "diverging": tr("The run diverges"),
        }
        title = claims.get(trend, tr("Training and validation loss"))
        unit = unit_name(scene.unit)
        subtitles = [tr("mean cross entropy, in {unit}", unit=unit), unit]
        if scene.smoothing:  # an exported figure has no slider to say so
            template = tr("{losses}; label smoothing {smoothing}")
            smoothing = f"{scene.smoothing:g}"
            subtitles[:1] = [template.format(losses=s, smoothing=smoothing) for s in subtitles]
        self.draw_title(title, tr("Losses"), subtitles=subtitles, live=True)

    def _meanings(self, scene: OverfitScene, *, validating: bool) -> tuple[Meaning, Meaning]:
        def words(step: int) -> Text:
            template, losses = (
                (tr("Validation loss at step {step}: {value}"), scene.history.validation_loss)
                if validating
                else (tr("Training loss at step {step}: {value}"), scene.history.loss)
            )
            return phrase(template, step=f"{step:,}", value=bold(cost_text(scene, losses[step])))

        key, ink = ("validation loss", "assumed") if validating else ("training loss", "muted")
        return self.meanings(scene, key, ink, words)

    def _lowest(self, scene: OverfitScene) -> Meaning:
        def words(*_: float) -> Text:
            return phrase(
                tr("The lowest validation loss so far: {value}, at step {step}"),
                value=bold(cost_text(scene, scene.history.validation_loss[scene.best_step])),
                step=f"{scene.best_step:,}",
            )

        return Meaning("lowest", "truth", words)


class Accuracy(StepChart):
    """The share of the validation rows whose own class is the model's likeliest."""

    LAYER = Layer("accuracy", translatable("Validation accuracy"))
    SIZE = (600, 185)
    STACKS = True
    MINOR = True

    def draw_still(self, scene: OverfitScene) -> None:
        self.draw_step_axis(scene, 1.0, 2 * GAP)
        shares = (0, 0.5, 1) if self.frame.height > _TALL else (0, 1)
        self.draw_y_axis("", {share: f"{share:.0%}" for share in shares})

    def draw_cover(self, scene: OverfitScene) -> None:
        self.draw_title(tr("Validation accuracy"), tr("Accuracy"), live=True)
        self.live.label(bold(COVER), (*self.frame.centre, "c"), "muted", LARGE)  # the frame is low

    def draw(self, scene: OverfitScene) -> None:
        accuracies, trend = scene.history.validation_accuracy, scene.trend
        after_losses = any(isinstance(other, Losses) for other in self.others)
        holds = after_losses and trend.loss in ("turned", "rising") and trend.accuracy == "holds"
        title = tr("while its accuracy holds") if holds else tr("Validation accuracy")
        self.draw_title(title, tr("Accuracy"), live=True)
        self.draw_grip(scene)

        def words(step: int) -> Text:
            template = tr("Validation accuracy at step {step}: {value}")
            value = bold(scene.shown_accuracy(accuracies[step]))
            return phrase(template, step=f"{step:,}", value=value)

        along, at_end = self.meanings(scene, "validation accuracy", "assumed", words)
        self.draw_curve(scene, accuracies, "assumed", THICK, along)
        with self.live.means(at_end):
            place, accuracy = place_of(scene.step), accuracies[scene.step]
            self.point(place, accuracy, "assumed")
            x, y, value = self.x(place), self.y(accuracy), scene.shown_accuracy(accuracy)
            spots = [
                *beside(x, y, "sw se" if x > self.frame.centre[0] else "se sw", MARKER),
                *beside(x, y, "e ne nw", 1.5 * MARKER),
            ]
            wordings: list[Wording] = [bold(tr("{share} right", share=value)), bold(value)]
            within = self.frame.inset(GAP, -GAP, -_RIGHT, -GAP)
            size = self.size_of_value
            self.live.label(wordings, spots, "assumed", size, within=within, name="accuracy")
