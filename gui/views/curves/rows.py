"""Rows of controls that stay out of sight until they are asked for."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QWidget

from coinbag.core.curves.scene import CurvesScene, parse_logit
from coinbag.core.losses import NAMES, RIVALS
from coinbag.core.scenes.pair import LONGEST_NAME
from coinbag.core.scenes.run import format_signed
from coinbag.gui.language import tr
from coinbag.gui.theme import outcome_ink
from coinbag.gui.views.curves.layers import LOGIT_AXIS, RIVAL
from coinbag.gui.widgets.commands import button, command, label
from coinbag.gui.widgets.controls import Controls
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.slider import Slider
from coinbag.gui.widgets.tool import Tool


class RivalTool(Tool[CurvesScene]):
    """A button for each rival loss."""

    LAYER = RIVAL

    def __init__(self, controls: Controls[CurvesScene]) -> None:
        tip = tr("Draw another loss over the log loss, to see whether it rewards the truth")
        super().__init__(controls, tr("Rival Loss"), tip, "O")
        self.row.addWidget(label(tr("rival loss"), "rival"))
        tips = (
            tr("The square of the distance from the prediction to the label"),
            tr("The distance from the prediction to the label"),
            tr("1 for a mistake and 0 otherwise, as accuracy counts"),
            tr("The log loss, turned down where the prediction is good already"),
        )
        self._losses = {
            loss: self.add_button(tr(NAMES[loss]), tip, partial(self._choose, loss))
            for loss, tip in zip(RIVALS, tips, strict=True)
        }
        for action in self._losses.values():
            action.setCheckable(True)
        self.row.addWidget(button(command(self, tr("none"), tr("Remove the rival"), self.switch)))
        self.row.addStretch()

    def show_scene(self, scene: CurvesScene) -> None:
        super().show_scene(scene)
        if not all(map(self.controls.offers, scene.SLIDERS)):
            self.hide()  # the step asks for a clean slide
        for loss, action in self._losses.items():
            action.setChecked(loss == scene.rival)

    def show_open(self, scene: CurvesScene) -> None:
        pass

    def _choose(self, loss: str) -> None:
        self.edit(self.switcher.text(), lambda scene: scene.replace(rival=loss))
        self.show_scene(self.controls.scene)  # a second click must not untick it


class LogitRow(QWidget):
    """A box for typing p̂ as a logit, on show with the logit axis."""

    def __init__(self, controls: Controls[CurvesScene], slider: Slider) -> None:
        super().__init__(controls)
        self._controls, self._slider = controls, slider
        tip = tr("Plot the costs against the logit, a model's raw score, which can then be typed")
        self.switcher = controls.add_edit(tr("Logit Axis"), tip, LOGIT_AXIS.toggled, "Z")
        self.switcher.setCheckable(True)
        tip = tr("The assumed probability as a logit: 0 is fifty-fifty, and −3.89 is 0.02.")
        self._field = Field(tr("{name}, typed", name=tr("logit")), tip, self._take)
        self._field.pair_with(slider)
        _lay_out(self, self._field, label(tr("logit"), "assumed"))

    def show_scene(self, scene: CurvesScene) -> None:
        on = LOGIT_AXIS.on(scene)
        self.switcher.setChecked(on)
        self.setVisible(on and self._controls.offers("assumed"))
        if on:
            self._field.set_value(format_signed(scene.logit, 2))

    def _take(self, text: str) -> None:
        chance = parse_logit(text)
        self._controls.edit(self._slider.accessibleName(), lambda s: s.moved("assumed", chance))


class NamesRow(QWidget):
    """A box for the name of each outcome."""

    def __init__(self, controls: Controls[CurvesScene]) -> None:
        super().__init__(controls)
        self._controls = controls
        tip = tr("Call the two outcomes by names of your own, such as rain and dry")
        self._switcher = controls.add_command(
            tr("Name the Outcomes"), tip, self._switch, "N", checkable=True
        )
        self._fields: list[Field] = []
        widgets: list[QWidget] = []
        boxes = (tr("name of y = 1"), tr("rain")), (tr("name of y = 0"), tr("dry"))
        for outcome, (name, example) in enumerate(boxes):
            field = Field(name, tip, partial(self._take, outcome), LONGEST_NAME)
            field.setPlaceholderText(tr("such as {name}", name=example))
            self._fields.append(field)
            widgets += label(name, outcome_ink(outcome)), field
        done = command(self, tr("Done"), tr("Hide these boxes"), self._switcher.trigger)
        _lay_out(self, *widgets, button(done))

    def show_scene(self, scene: CurvesScene) -> None:
        for field, name in zip(self._fields, scene.names or ("", ""), strict=True):
            field.set_value(name)

    def _switch(self) -> None:
        self.setVisible(self._switcher.isChecked())
        if self.isVisible():
            self._fields[0].setFocus()
        else:
            self._controls.take_keyboard()

    def _take(self, outcome: int, name: str) -> None:
        self._controls.edit(self._switcher.text(), lambda scene: scene.renamed(outcome, name))


def _lay_out(row: QWidget, *widgets: QWidget) -> None:
    layout = QHBoxLayout(row)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(12)
    for widget in widgets:
        layout.addWidget(widget)
    layout.addStretch()
    row.hide()
