"""The shelf of the Softmax view."""

from functools import partial

from PySide6.QtGui import QGuiApplication

from coinbag.core.numbers import format_probability, parse_number, parse_probability
from coinbag.core.softmax.formats import format_logit
from coinbag.core.softmax.scene import MOST_CLASSES, SoftmaxScene
from coinbag.gui.language import tr
from coinbag.gui.shared.run_commands import RunCommands
from coinbag.gui.shared.smoothing_slider import add_smoothing_slider
from coinbag.gui.store import Store
from coinbag.gui.views.softmax.class_boxes import ClassBoxes
from coinbag.gui.views.softmax.meanings import class_name
from coinbag.gui.widgets.shelf import Shelf


class SoftmaxShelf(Shelf[SoftmaxScene]):
    """Temperature and label smoothing, with Step Downhill and Rewind."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.add_slider(
            "temperature",
            tr("temperature"),
            tr("Divides every logit: below 1 the model is surer, and above 1 less sure."),
            "assumed",
            text=lambda scene: f"{scene.temperature:g}",
            take=lambda scene, value: scene.changed(temperature=value),
            parse=parse_number,
            hint=tr("Type a number, or step it with the arrow keys."),
            steps=40,
            symbol="T",
            shortcut="T",
        )
        add_smoothing_slider(self, lambda scene, value: scene.changed(smoothing=value), "ε")
        with self.group(key="step"):
            runs = RunCommands(self)
        runs.step.setText(tr("Step Downhill"))
        self.lead(runs.step)
        self.add_button(runs.rewind)
        self._add_boxes()
        self._add_edits()
        tip = tr("Copy the line of PyTorch that gives this loss")
        self.add_command(tr("Copy as PyTorch"), tip, self._copy, "P")

    def _add_boxes(self) -> None:
        logits = ClassBoxes(
            self,
            tr("Type the Logits"),
            tr("Type each logit, or step it with the arrow keys"),
            "Z",
            name_of=lambda _, name: tr("logit of {name}", name=name),
            text=lambda scene, index: format_logit(scene.z[index]),
            take=lambda scene, index, text: scene.with_logit(index, parse_number(text)),
            nudge=SoftmaxScene.with_logit_nudged,
            key="logits",
        )
        self.add_button(logits.switcher, tr("Logits"))
        ClassBoxes(
            self,
            tr("Soft Label"),
            tr("Type each class's share of the truth, as a teacher model might give it"),
            "L",
            name_of=lambda _, name: tr("true probability of {name}", name=name),
            text=lambda scene, index: format_probability(scene.label[index]),
            take=lambda scene, index, text: scene.with_true_share(index, parse_probability(text)),
            nudge=SoftmaxScene.with_true_share_nudged,
            key="truth",
        )
        ClassBoxes(
            self,
            tr("Name the Classes"),
            tr("Call the classes by names of your own"),
            "N",
            name_of=lambda index, _: tr("name of class {number}", number=index + 1),
            text=class_name,
            take=SoftmaxScene.with_name,
        )

    def _add_edits(self) -> None:
        self.add_edit(
            tr("Next True Class"),
            tr("Make the next class the true one"),
            lambda scene: scene.with_true_class((scene.true_class + 1) % scene.classes),
            "Y",
            key="truth",
        )
        self.add_edit(
            tr("Add a Class"),
            tr("Add a class after the last, up to eight"),
            SoftmaxScene.with_new_class,
            "K",
            enabled=lambda scene: scene.classes < MOST_CLASSES,
        )
        self.add_edit(
            tr("Remove a Class"),
            tr("Remove the last class"),
            SoftmaxScene.without_last_class,
            "Shift+K",
            enabled=lambda scene: scene.classes > 2,
        )
        menu = self.add_menu(tr("Add to Every Logit"))
        tip = tr("Add the same to every logit: no share moves, and nor does the loss")
        for amount, keys in ((1, "A"), (-1, "Shift+A"), (1000, "M"), (-1000, "Shift+M")):
            self.add_edit(
                f"{amount:+,}".replace("-", "−"),
                tip,
                partial(SoftmaxScene.shifted, amount=amount),
                keys,
                enabled=partial(SoftmaxScene.can_shift, amount=amount),
                menu=menu,
            )

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.scene.visible.pytorch)
        self.noticed.emit(tr("The line of PyTorch is on the clipboard. It gives the loss in nats."))
