"""The controls of the Bag view."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QGridLayout,
    QHBoxLayout,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from coinbag.core.bag import edits
from coinbag.core.bag.edits import Typing
from coinbag.core.bag.examples import STORY
from coinbag.core.bag.scene import MOST_COLOURS, BagScene
from coinbag.gui.language import tr
from coinbag.gui.shared.learning.tool import LearnTool
from coinbag.gui.store import Store
from coinbag.gui.views.bag.colours import ColourControls
from coinbag.gui.views.bag.lanes import Lanes
from coinbag.gui.views.bag.tools import BuildTool, DrawTool, PlayTool
from coinbag.gui.widgets.commands import button
from coinbag.gui.widgets.controls import Controls
from coinbag.gui.widgets.tool import Tool

_MARGINS = (14, 6, 14, 8)
_GAP = 6
_GROUP_GAP = 14
_OF_THE_ASSUMED = {"assumed-bag", "assumed-tree", "bars"}  # layers that start on
_OF_THE_TRUTH = {"draws", "blocks", "play"}  # layers that start off
_COMPACT = "QToolButton { padding: 4px 1px; }"  # so that the buttons fit a small window


class BagSliders(Controls[BagScene]):
    """Two sliders for each colour, above the buttons of whichever tool is open."""

    NAMES = False  # in a table: on a slide, a coin and its letter leave the sliders more room

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.setStyleSheet(_COMPACT)
        typed = Typing()
        self.colours = [ColourControls(self, colour, typed) for colour in range(MOST_COLOURS)]
        self.lanes = Lanes(self.colours, names=self.NAMES)

        self._add_commands()
        self.tools: list[Tool[BagScene] | LearnTool] = [
            BuildTool(self),
            PlayTool(self),
            DrawTool(self),
            LearnTool(self),
        ]
        self.shelf = QWidget()
        # A wide tool moves to a row of its own, and never widens the window.
        self.shelf.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        shelved = QVBoxLayout(self.shelf)
        shelved.setContentsMargins(0, 0, 0, 0)
        for tool in self.tools:
            tool.rivals = [other.LAYER for other in self.tools if other is not tool]
            shelved.addWidget(tool)

        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(*_MARGINS)
        self.grid.setVerticalSpacing(_GAP)
        self.grid.setHorizontalSpacing(_GROUP_GAP)
        self.grid.addWidget(self.lanes, 0, 0, 1, 2)
        self.grid.addWidget(self.shelf, 2, 0, 1, 2)
        self.grid.setColumnStretch(1, 1)

    def offers_assumed(self, scene: BagScene) -> bool:
        """A projector has no room for sliders that would move nothing."""
        return _shows_assumed(scene)

    def show_scene(self, scene: BagScene) -> None:
        for colour, controls in enumerate(self.colours):
            there = colour < len(scene.p)
            if there:
                controls.show_scene(scene)
            controls.menu.menuAction().setVisible(there)
        assumed = self.offers("assumed") and self.offers_assumed(scene)
        self.lanes.set_count(len(scene.p), (self.offers("truth"), assumed))
        moves = assumed and _shows_assumed(scene)
        self.setFocusProxy(self.colours[0].sliders["assumed" if moves else "truth"])
        for tool in self.tools:
            tool.show_scene(scene)
        self.shelf.setVisible(not all(tool.isHidden() for tool in self.tools))

    def _add_commands(self) -> None:
        self._story = []
        for number, example in enumerate(STORY, 1):
            title = tr(example.title)
            show = partial(self.edit, title, example.shown_in)
            action = self.add_command(title, title, show, str(number), checkable=True)
            action.setIconText(tr(example.button))
            self._story.append(action)
        self.add_separator()
        self._edits = [
            self.add_edit(tr("Match"), tr("Assume the truth"), edits.matched, "M"),
            self.add_edit(
                tr("Swap"), tr("Exchange the truth and the assumption"), edits.swapped, "S"
            ),
            self.add_edit(
                tr("Counts"),
                tr("Type numbers of coins in place of probabilities"),
                lambda scene: scene.replace(counts=not scene.counts),
                "K",
            ),
        ]
        self._edits[-1].setCheckable(True)
        self.add_separator()
        self.add_focus_command(
            tr("Type the True Probability"), self.colours[0].fields["truth"], "T"
        )
        self.add_focus_command(
            tr("Type the Assumed Probability"), self.colours[0].fields["assumed"], "A"
        )
        self.commands += [colour.menu.menuAction() for colour in self.colours]
        self._add = self.add_edit(
            tr("Add a Colour"), tr("Put one more colour into both bags"), edits.with_colour_added
        )
        self._add.setIconText(tr("+ Colour"))


class BagControls(BagSliders):
    """The sliders, the story's five rows, and a button for each tool."""

    NAMES = True

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        add = button(self._add)
        add.setStyleSheet("padding: 0 3px;")
        self.lanes.corner.addWidget(add)
        self._rows = QHBoxLayout(), QHBoxLayout()
        self._buttons = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._buttons.setSpacing(_GAP)
        switchers = [tool.switcher for tool in self.tools]
        for row, groups in zip(self._rows, ([self._story], [self._edits, switchers]), strict=True):
            row.setSpacing(_GAP // 2)
            row.setAlignment(Qt.AlignmentFlag.AlignLeft)
            for group in groups:
                row.addSpacing(_GAP * bool(row.count()))
                for action in group:
                    row.addWidget(button(action))
            self._buttons.addLayout(row)
        self.grid.addLayout(self._buttons, 1, 0)
        self._beside = False

    def show_scene(self, scene: BagScene) -> None:
        super().show_scene(scene)
        for action, example in zip(self._story, STORY, strict=True):
            action.setChecked(example.is_in(scene))
        self._edits[-1].setChecked(scene.counts)
        self._add.setEnabled(len(scene.p) < MOST_COLOURS)
        self._place_shelf()

    def offers_assumed(self, scene: BagScene) -> bool:
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_shelf()

    def _place_shelf(self) -> None:
        """Where the width runs short the tool takes a row of its own, and then the story does."""
        wide = sum(row.sizeHint().width() for row in self._rows) + _GAP + 3 * _GROUP_GAP
        ways = QBoxLayout.Direction
        self._buttons.setDirection(ways.LeftToRight if wide <= self.width() else ways.TopToBottom)
        if self.shelf.isHidden():
            return
        needed = wide + self.shelf.sizeHint().width()
        if (beside := needed <= self.width()) != self._beside:
            self._beside = beside
            self.grid.removeWidget(self.shelf)
            self.grid.addWidget(self.shelf, *((1, 1, 1, 1) if beside else (2, 0, 1, 2)))


def _shows_assumed(scene: BagScene) -> bool:
    return not (scene.hide >= _OF_THE_ASSUMED and scene.show <= _OF_THE_TRUTH)
