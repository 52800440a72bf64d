"""The views of the window. Each is imported only when it is first shown."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from coinbag.core.errors import translatable
from coinbag.core.scenes.base import Scene

if TYPE_CHECKING:
    from coinbag.gui.figure.panel import Layer, Panel
    from coinbag.gui.store import Store
    from coinbag.gui.widgets.controls import Controls

# Each view's title, and the question that it answers. Its folder holds a `view.VIEW`.
VIEWS = {
    "curves": (
        translatable("Curves"),
        translatable("What does it cost to assume p̂ when the truth is p?"),
    ),
    "bag": (
        translatable("Bag"),
        translatable("Why is that cost a number of yes/no questions?"),
    ),
    "predictions": (
        translatable("Predictions"),
        translatable("Why is it the loss of a classifier, and how good is mine?"),
    ),
}
FIRST_VIEW = "curves"


class View(NamedTuple):
    """All that the window, the presenter and the exports need to know about a view."""

    scene: type[Scene]  # its defaults are the scene that the view opens on
    panels: "tuple[type[Panel[Any]], ...]"
    controls: "Callable[[Store], Controls[Any]]"  # beneath the figure
    sliders: "Callable[[Store], Controls[Any]]"  # all that the presenter shows of them
    examples: Mapping[str, Scene]  # by translatable title

    @property
    def layers(self) -> "list[Layer]":
        from coinbag.gui.figure.panel import CAPTIONS, TITLES

        own = (layer for panel in self.panels for layer in (panel.LAYER, *panel.PARTS))
        return [*own, TITLES, CAPTIONS]


@cache
def view_named(name: str) -> View:
    view: View = import_module(f"coinbag.gui.views.{name}.view").VIEW
    return view
