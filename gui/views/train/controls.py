"""The shelf of the Train view."""

from functools import partial

from coinbag.core.numbers import parse_number
from coinbag.core.train.decision_tree import MOST_SPLITS
from coinbag.core.train.formats import format_weight
from coinbag.core.train.s_curve_scene import RATES
from coinbag.core.train.scene import TrainScene
from coinbag.gui.language import tr
from coinbag.gui.shared.loader import Loader, OpensFiles
from coinbag.gui.shared.run_commands import RunCommands
from coinbag.gui.shared.table_commands import add_own_data_commands
from coinbag.gui.store import Store
from coinbag.gui.views.train.push import Push
from coinbag.gui.views.train.rows_tool import RowsTool
from coinbag.gui.views.train.unfinished_run import as_drawn, stop_run_on_press
from coinbag.gui.widgets.shelf import Shelf


class TrainShelf(OpensFiles, Shelf[TrainScene]):
    """The S-curve's two sliders with Run; or, in their place, the tree's threshold with Best."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._add_weight("slope", "w", tr("How steep the S-curve is. Below 0, it falls."), "W")
        self._add_weight("intercept", "b", tr("Shifts the S-curve sideways."), "I")
        self._add_curve_commands()
        self._add_tree_controls()
        tip = tr("Fit an S-curve")
        curve = self.add_edit(tr("S-curve"), tip, _with_model("curve"), "S", checked=_is_curve)
        tip = tr("Fit a decision tree")
        tree = self.add_edit(tr("Tree"), tip, _with_model("tree"), "D", checked=_is_tree)
        self.add_modes(curve, tree)
        RowsTool(self)
        self._add_file_commands()

    def _add_weight(self, key: str, symbol: str, tip: str, shortcut: str) -> None:
        drawn = partial(as_drawn, self.store)

        def share(scene: TrainScene) -> float:
            exact = drawn(scene).share_of(key)
            # A run need not repaint the knob for less than a pixel.
            return round(exact, 3) if self.store.playing else exact

        row = self.add_slider(
            key,
            tr(TrainScene.SLIDERS[key]),
            tip,
            "assumed",
            text=lambda s: format_weight(getattr(drawn(s).visible.fit().curve, key)),
            take=lambda scene, value: drawn(scene).moved(key, value),
            move=lambda scene, to: drawn(scene).swept(key, to),
            share=share,
            parse=parse_number,
            hint=tr("Type a number, or step it with the arrow keys."),
            symbol=symbol,
            shortcut=shortcut,
            when=_is_curve,
        )
        stop_run_on_press(self.store, row.slider)

    def _add_curve_commands(self) -> None:
        with self.group(key="step", when=_is_curve):
            runs = RunCommands(self)
            # The run starts over, so that two rates can be compared.
            runs.add_rates(RATES, lambda scene, rate: scene.at_step(0).replace(rate=rate))
            tip = tr("Jump to the S-curve that is best under each loss")
            self.add_edit(tr("Best Fit"), tip, _at_best, "M")
        self.lead(runs.run)
        self.add_button(runs.step)
        self.add_button(runs.rewind)
        with self.group(when=_is_curve):
            self.add_edit(
                tr("Race Squared Error"),
                tr("Train a second curve on squared error, from the same start"),
                lambda s: s.replace(rival="none" if s.rival == "squared" else "squared"),
                "Q",
                checked=lambda scene: scene.rival != "none",
            )
            tip = tr("Show how hard each row pushes the curve, which is why squared error stalls")
            layer = Push.LAYER
            self.add_edit(tr("Each Row's Gradient"), tip, layer.toggled, "Y", checked=layer.on)

    def _add_tree_controls(self) -> None:
        self.add_slider(
            "threshold",
            tr("threshold"),
            tr("Where the selected question parts the rows."),
            "ink",
            text=lambda s: s.format_threshold(s.selected_split, 10) if s.splits else "",
            take=lambda scene, value: scene.with_split(scene.selected_split, value),
            parse=parse_number,
            hint=tr("Type a number, or step it with the arrow keys."),
            letters=11,
            shortcut="T",
            when=_is_tree,
        )
        with self.group(key="threshold", when=_is_tree):
            tip = tr("Ask the question with the highest information gain: it lowers the loss most")
            self.lead(self.add_edit(tr("Best Question"), tip, _at_best, "M"))
            add = self.add_edit(
                tr("Add Threshold"),
                tr("Ask one more question"),
                TrainScene.with_new_split,
                "A",
                enabled=lambda scene: len(scene.splits) < MOST_SPLITS,
            )
            self.add_button(add, tr("Add"))
            remove = self.add_edit(
                tr("Remove Threshold"),
                tr("Remove the selected threshold"),
                TrainScene.without_split,
                "Shift+A",
                enabled=lambda scene: scene.splits,
            )
            self.add_button(remove, tr("Remove"))
            self.add_edit(
                tr("Next Threshold"),
                tr("Select the next threshold"),
                TrainScene.next_split,
                "X",
                enabled=lambda scene: len(scene.splits) > 1,
            )
            tip = tr("Move the selected threshold to where the cross entropy is lowest")
            self.add_edit(tr("Best Place"), tip, TrainScene.with_best_place, "Shift+M")

    def _add_file_commands(self) -> None:
        self.files = Loader(self, TrainScene().view)
        tip = tr(
            "Open a table with a numeric column and a two-class label. "
            "You can also drop or paste one."
        )
        add_own_data_commands(self, self.files, tip)


def _is_curve(scene: TrainScene) -> bool:
    return scene.model == "curve"


def _is_tree(scene: TrainScene) -> bool:
    return scene.model == "tree"


def _with_model(model: str) -> partial[TrainScene]:
    return partial(TrainScene.replace, model=model)


def _at_best(scene: TrainScene) -> TrainScene:
    return scene.ready_to_run().at_best()
