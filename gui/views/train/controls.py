"""The controls of the Train view."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from coinbag.core.numbers import parse_number
from coinbag.core.train.decision_tree import MOST_SPLITS
from coinbag.core.train.formats import format_value, format_weight
from coinbag.core.train.s_curve_scene import RATES
from coinbag.core.train.scene import TrainScene
from coinbag.gui.language import tr
from coinbag.gui.shared.loader import Loader, OpensFiles
from coinbag.gui.shared.run_commands import RunCommands
from coinbag.gui.store import Store
from coinbag.gui.views.train.rows import RowsTool
from coinbag.gui.widgets.commands import button, label
from coinbag.gui.widgets.controls import Controls
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.slider import Slider
from coinbag.gui.widgets.symbol import Symbol


class TrainSliders(Controls[TrainScene]):
    """The S-curve's two sliders and its run; or, in their place, the tree's threshold."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(18, 10, 24, 10)
        self.grid.setHorizontalSpacing(10)
        self.grid.setVerticalSpacing(6)
        self.grid.setColumnStretch(1, 1)
        self._rows: dict[str, tuple[Slider, Field]] = {}
        self._parts: dict[str, list[QWidget]] = {key: [] for key in TrainScene.SLIDERS}
        self._mode: tuple[object, ...] = ()
        self._add_row("slope", 0, "w", tr("How steep the S-curve is. Below 0, it falls."))
        self._add_row("intercept", 1, "b", tr("Shifts the S-curve sideways."))
        self._add_row("threshold", 0, "", tr("Where the chosen question parts the rows."))
        self._run_line, self._tree_line = _line(), _line()
        self.grid.addLayout(self._run_line, 1, 4)
        self.grid.addLayout(self._tree_line, 1, 1, 1, 4)
        self._add_model_commands()
        self._add_run_commands()
        self._add_tree_commands()
        self.add_separator()
        tip = tr("Jump to the best S-curves, or ask the best next question")
        best = self.add_edit(tr("Best"), tip, lambda s: _bare(s).at_best(), "M")
        for key, line in (("step", self._run_line), ("threshold", self._tree_line)):
            self._parts[key].append(widget := button(best))
            line.addWidget(widget)
        self._tree_line.addStretch()

    def show_scene(self, scene: TrainScene) -> None:
        if self.store.working:
            return
        tree, public = scene.model == "tree", scene.visible
        for key in ("threshold",) if tree else ("slope", "intercept"):
            slider, field = self._rows[key]
            share = scene.share_of(key)  # a run need not repaint a handle for less than a pixel
            slider.set_share(round(share, 3) if self._runner.running else share)
            if tree:
                field.set_value(
                    format_value(scene.splits[scene.selected_split]) if scene.splits else ""
                )
            else:
                field.set_value(format_weight(getattr(public.fit().curve, key)))
        self._runner.show_scene(scene, enabled=not tree)
        self._rival.setChecked(scene.rival != "none")
        for model, action in self._models.items():
            action.setChecked(model == scene.model)
        mode = (
            (
                scene.model,
                scene.rate,
                scene.selected_split,
                len(scene.splits),
                self._runner.running,
            ),
            (scene.step == scene.last_step, bool(scene.step or scene.best), self._offered),
        )
        if mode != self._mode:
            self._mode = mode
            self._show_mode(scene)

    def _show_mode(self, scene: TrainScene) -> None:
        tree = scene.model == "tree"
        focused = next((slider for slider, _ in self._rows.values() if slider.hasFocus()), None)
        for key, widgets in self._parts.items():
            for widget in widgets:
                widget.setVisible((key == "threshold") == tree and self.offers(key))
        self.setFocusProxy(self._rows["threshold" if tree else "slope"][0])
        if focused and focused.isHidden():
            self.take_keyboard()
        for action in self._for_curves:
            action.setEnabled(not tree)
        self._runner.show_rate(scene.rate)
        count = len(scene.splits)
        for action, wanted in zip(
            self._for_trees, (True, count < MOST_SPLITS, count > 0, count > 1, True), strict=True
        ):
            action.setEnabled(tree and wanted)

    def _add_row(self, key: str, line: int, symbol: str, tip: str) -> None:
        def take(scene: TrainScene, value: float) -> TrainScene:
            return (
                scene.moved(key, value) if symbol else scene.with_split(scene.selected_split, value)
            )

        name, ink = tr(TrainScene.SLIDERS[key]), "assumed" if symbol else "ink"
        slider = self.slider(name, tip, ink, lambda scene, share: scene.swept(key, share), key)
        hint = tr("Type a number, or step it with the arrow keys.")
        field = self.field(slider, take, parse_number, hint, letters=5 if symbol else 11)
        self._parts[key] += [Symbol(symbol, ink), slider, field, label(name, ink)]
        for column, widget in enumerate(self._parts[key]):
            self.grid.addWidget(widget, line, column)
        self._rows[key] = slider, field

    def _add_model_commands(self) -> None:
        self._models = {
            model: self.add_edit(text, tip, partial(TrainScene.replace, model=model), keys)
            for model, text, tip, keys in (
                ("curve", tr("S-curve"), tr("Fit an S-curve"), "S"),
                ("tree", tr("Tree"), tr("Fit a decision tree"), "D"),
            )
        }
        self._rival = self.add_edit(
            tr("Rival"),
            tr("Train a second curve on squared error, from the same start"),
            lambda scene: scene.replace(rival="none" if scene.rival == "squared" else "squared"),
            "Q",
        )
        for action in (*self._models.values(), self._rival):
            action.setCheckable(True)
        self.add_separator()

    def _add_run_commands(self) -> None:
        self._for_curves = [
            self._rival,
            self.add_focus_command(tr("Type the Slope"), self._rows["slope"][1], "W"),
            self.add_focus_command(tr("Type the Intercept"), self._rows["intercept"][1], "I"),
        ]
        self._runner = runner = RunCommands(self)
        # The run starts over, so that two rates can be compared.
        rates = runner.add_rates(RATES, lambda scene, rate: scene.at_step(0).replace(rate=rate))
        self._for_curves.append(rates)
        self._run_line.addSpacing(16)
        self._run_line.addStretch()
        for widget in map(button, (runner.run, runner.step, runner.rewind)):
            self._run_line.addWidget(widget)
            self._parts["step"].append(widget)

    def _add_tree_commands(self) -> None:
        self.add_separator()
        edits: tuple[tuple[str, str, Callable[[TrainScene], TrainScene], str], ...] = (
            (tr("Add Threshold"), tr("Ask one more question"), TrainScene.with_new_split, "A"),
            (tr("Remove"), tr("Remove the chosen threshold"), TrainScene.without_split, "Shift+A"),
            (tr("Next Threshold"), tr("Choose the next threshold"), TrainScene.next_split, "X"),
            (
                tr("Best Place"),
                tr("Move the chosen threshold to where the cross entropy is lowest"),
                TrainScene.with_best_place,
                "Shift+M",
            ),
        )
        self._for_trees = [
            self.add_focus_command(tr("Type the Threshold"), self._rows["threshold"][1], "T"),
            *(self.add_edit(*edit) for edit in edits),
        ]
        self._for_trees[1].setIconText(tr("Add"))
        for action in self._for_trees[1:]:
            self._parts["threshold"].append(widget := button(action))
            self._tree_line.addWidget(widget)


class TrainControls(OpensFiles, TrainSliders):
    """Also buttons for the model and the rival, and the user's own rows."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.tool = RowsTool(self)
        self.grid.addWidget(self.tool, 2, 0, 1, -1)
        self.add_separator()
        self.files = Loader(self, TrainScene().view)
        tip = tr(
            "Open a table with a numeric column and a two-class label. "
            "You can also drop or paste one."
        )
        opening = self.add_command(tr("Open Your Own Data…"), tip, self.open_asked.emit)
        opening.setIconText(tr("Open…"))
        tip = tr("Choose the columns from a preview")
        self._columns = self.add_command(tr("Columns…"), tip, self.files.choose_columns)
        line = _line()
        line.addStretch()
        for actions in (self._models.values(), (self._rival, self.tool.switcher, opening)):
            line.addSpacing(12)
            for action in actions:
                line.addWidget(button(action))
        self.grid.addLayout(line, 0, 4)

    def show_scene(self, scene: TrainScene) -> None:
        super().show_scene(scene)
        self.tool.show_scene(scene)
        self._columns.setEnabled(bool(scene.tables) and self.files.can_choose_columns())


def _line() -> QHBoxLayout:
    line = QHBoxLayout()
    line.setSpacing(6)
    return line


def _bare(scene: TrainScene) -> TrainScene:
    """The scene as it is on show, uncovered: to train is to see the results."""
    return scene.visible.replace(covered=False)
