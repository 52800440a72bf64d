"""The shelf of the Bag view."""

from coinbag.core.bag import edits
from coinbag.core.bag.scene import MOST_COLOURS, SIDES, BagScene
from coinbag.gui.language import tr
from coinbag.gui.shared.learning.tool import LearnTool
from coinbag.gui.store import Store
from coinbag.gui.views.bag.colour_controls import ColourControls
from coinbag.gui.views.bag.colour_grid import ColourGrid
from coinbag.gui.views.bag.tools import BuildTool, DrawTool, PlayTool
from coinbag.gui.widgets.commands import button
from coinbag.gui.widgets.shelf import Shelf


class BagShelf(Shelf[BagScene]):
    """A slider for each colour of each bag on show, with the tools as a segmented control."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._add_bag_commands()
        tools = (PlayTool(self), DrawTool(self), BuildTool(self), LearnTool(self))
        for tool in tools:
            tool.excludes = [other.LAYER for other in tools if other is not tool]
        self.add_modes(*(tool.switcher for tool in tools))

        tip = tr("Show the colours' padlocks, names and menus")
        self._editing = self.add_switch(tr("Edit Colours"), tip, "I")
        add = self.add_edit(
            tr("Add a Colour"),
            tr("Put one more colour into both bags"),
            edits.with_colour_added,
            enabled=lambda scene: len(scene.p) < MOST_COLOURS,
        )
        add.setIconText(tr("+ Colour"))
        menu, typing = self.add_menu(tr("Colours")), edits.TypedShares()
        self.colours = [
            ColourControls(self, colour, typing, menu, self._editing)
            for colour in range(MOST_COLOURS)
        ]
        self._grid = ColourGrid(self.colours, add_button := button(add))
        self.show_when(add_button, when=lambda _: self._editing.isChecked() and self.is_whole)
        self.add_widget(self._grid, SIDES)

        first = self.colours[0].fields
        self.add_typing_command(tr("true probability"), first["truth"], "T", key="truth")
        self.add_typing_command(
            tr("assumed probability"), first["assumed"], "A", key="assumed", when=_shows_assumed
        )

    def show_scene(self, scene: BagScene) -> None:
        editing = self._editing.isChecked() and self.is_whole
        assumed = self.offers("assumed") and scene.shows_assumed
        for controls in self.colours[: len(scene.p)]:
            controls.show_scene(scene, editing=editing)
        self._grid.show_colours(len(scene.p), (self.offers("truth"), assumed), editing=editing)
        self.first_control = self.colours[0].sliders["assumed" if assumed else "truth"]

    def _add_bag_commands(self) -> None:
        self.lead(
            self.add_edit(
                tr("Assume Another Bag"),
                tr("See what it costs to ask the questions that were made for another bag"),
                BagScene.showing_assumed,
                "A",
                when=lambda scene: not scene.shows_assumed,
            )
        )
        tip = tr("Assume the truth")
        match = self.add_edit(tr("Match"), tip, lambda s: edits.matched(s.showing_assumed()), "M")
        self.lead(match, when=_shows_assumed)
        tip = tr("Exchange the truth and the assumption")
        self.add_edit(tr("Swap"), tip, lambda s: edits.swapped(s.showing_assumed()), "S")
        self.add_edit(
            tr("Counts"),
            tr("Type numbers of coins in place of probabilities"),
            lambda scene: scene.replace(counts=not scene.counts),
            "K",
            checked=lambda scene: scene.counts,
        )


def _shows_assumed(scene: BagScene) -> bool:
    return scene.shows_assumed
