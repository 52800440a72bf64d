"""The shelf of the Curves view."""

from functools import partial

from coinbag.core.curves.scene import CurvesScene, parse_logit
from coinbag.core.losses import NAMES, RIVALS
from coinbag.core.scenes.learning import format_signed
from coinbag.core.scenes.pair import LONGEST_NAME, Side
from coinbag.gui.language import tr
from coinbag.gui.shared.learning.tool import LearnTool
from coinbag.gui.shared.panels.wording import outcome_names
from coinbag.gui.store import Store
from coinbag.gui.theme import outcome_ink
from coinbag.gui.views.curves.grips import slider_name
from coinbag.gui.views.curves.layers import LOGIT_AXIS, PINNED, RIVAL
from coinbag.gui.widgets.commands import describe, label
from coinbag.gui.widgets.drawer import Drawer
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.segments import Segments
from coinbag.gui.widgets.shelf import Shelf, SliderRow
from coinbag.gui.widgets.tool import Tool


class CurvesShelf(Shelf[CurvesScene]):
    """A slider for each of p and p̂, with Match, Swap and Learn."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.rows: dict[Side, SliderRow] = {
            "truth": self._add_probability("truth", "p", "T"),
            "assumed": self._add_probability("assumed", "p̂", "A"),
        }
        self.first_control = self.rows["assumed"].slider
        self._names_shown: tuple[str, ...] | None = None

        tip = tr("Assume the truth")
        self.lead(self.add_edit(tr("Match"), tip, CurvesScene.matched, "M"))
        tip = tr("Exchange the truth and the assumption")
        self.add_button(self.add_edit(tr("Swap"), tip, CurvesScene.swapped, "S"))
        self.add_button(LearnTool(self).switcher)
        tip = tr("Keep this state on show, to compare with")
        self.add_edit(tr("Compare"), tip, PINNED.toggled, "P", checked=PINNED.on)
        RivalTool(self)
        self._add_logit_box()
        self._add_name_boxes()

    def show_scene(self, scene: CurvesScene) -> None:
        if scene.names == self._names_shown:
            return
        self._names_shown, outcome = scene.names, outcome_names(scene)[0]
        tips = (
            tr("How often {outcome} really happens. Hold Shift for finer steps.", outcome=outcome),
            tr(
                "The chance that you give to {outcome}. Hold Shift for finer steps.",
                outcome=outcome,
            ),
        )
        for (side, row), tip in zip(self.rows.items(), tips, strict=True):
            name = slider_name(side)
            describe(row.slider, name, tip)
            named = tr("{probability} of {outcome}", probability=name, outcome=outcome)
            row.label.setText(named if scene.names else name)

    def _add_probability(self, side: Side, symbol: str, shortcut: str) -> SliderRow:
        def move(scene: CurvesScene, probability: float) -> CurvesScene:
            return scene.moved(side, probability)

        return self.add_slider(
            side,
            slider_name(side),
            "",
            side,
            text=lambda scene: scene.format_probability(getattr(scene, side)),
            take=move,
            move=move,
            letters=8,
            symbol=symbol,
            shortcut=shortcut,
        )

    def _add_logit_box(self) -> None:
        """Add the command for the logit axis, and the box for typing p̂ that comes with it."""
        slider, axis = self.rows["assumed"].slider, LOGIT_AXIS

        def take(text: str) -> None:
            probability = parse_logit(text)
            self.edit(slider.accessibleName(), lambda scene: scene.moved("assumed", probability))

        tip = tr("Plot the costs against the logit, a model's raw score, which can then be typed")
        self.add_edit(tr("Logit Axis"), tip, axis.toggled, "Z", checked=axis.on)
        tip = tr("The assumed probability as a logit: 0 is fifty-fifty, and −3.89 is 0.02.")
        field = Field(tr("{name}, typed", name=tr("logit")), tip, take)
        field.pair_with(slider)
        self.add_row(label(tr("logit"), "assumed"), field, 1, key="assumed", when=axis.on)
        self.follow(lambda s: field.set_value(format_signed(s.logit, 2) if axis.on(s) else ""))

    def _add_name_boxes(self) -> None:
        title = tr("Name the Outcomes")
        tip = tr("Call the two outcomes by names of your own, such as rain and dry")
        drawer = Drawer(self, title, tip, "N")

        def rename(outcome: int, name: str) -> None:
            self.edit(title, lambda scene: scene.renamed(outcome, name))

        def show(outcome: int, field: Field, scene: CurvesScene) -> None:
            field.set_value(scene.names[outcome] if scene.names else "")

        boxes = (tr("name of y = 1"), tr("rain")), (tr("name of y = 0"), tr("dry"))
        for outcome, (name, example) in enumerate(boxes):
            field = Field(name, tip, partial(rename, outcome), LONGEST_NAME)
            field.setPlaceholderText(tr("such as {name}", name=example))
            drawer.row.addWidget(label(name, outcome_ink(outcome)))
            drawer.row.addWidget(field)
            self.follow(partial(show, outcome, field))
        drawer.row.addStretch()


class RivalTool(Tool[CurvesScene]):
    """A segment for each loss that can be drawn over the log loss."""

    LAYER = RIVAL

    def __init__(self, shelf: Shelf[CurvesScene]) -> None:
        tip = tr("Draw another loss over the log loss, to see whether it rewards the truth")
        super().__init__(shelf, tr("Rival Loss"), tip, "O")
        tips = (
            tr("The square of the distance from the prediction to the label"),
            tr("The distance from the prediction to the label"),
            tr("1 for a mistake and 0 otherwise, as accuracy counts"),
            tr("The log loss, turned down where the prediction is good already"),
        )
        losses = [
            shelf.add_edit(
                tr(NAMES[loss]),
                tip,
                partial(CurvesScene.replace, rival=loss),
                checked=partial(lambda own, scene: scene.rival == own, loss),
                key=RIVAL.key,
                menu=self.menu,
            )
            for loss, tip in zip(RIVALS, tips, strict=True)
        ]
        self.row.addWidget(label(tr("rival loss"), "rival"))
        self.row.addWidget(Segments(*losses))
        self.row.addStretch()
