"""All that the window, the presenter and the exports need to know about a view."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from coinbag.core.scenes.base import Scene
from coinbag.gui.figure.panel import CAPTIONS, TITLES, Layer, Panel
from coinbag.gui.store import Store
from coinbag.gui.widgets.shelf import Shelf


class View(NamedTuple):
    """A view's type of scene, the panels of its figure, its shelf and its examples."""

    scene: type[Scene]
    panels: tuple[type[Panel[Any]], ...]
    controls: Callable[[Store], Shelf[Any]]  # the same in the window and on a slide
    examples: Mapping[str, Scene]  # by translatable title

    @property
    def layers(self) -> list[Layer]:
        """All that can be shown and hidden, in the order of the Layers menu."""
        own = (layer for panel in self.panels for layer in (panel.LAYER, *panel.PARTS))
        return [*own, TITLES, CAPTIONS]
