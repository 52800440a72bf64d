"""All that the window, the presenter and the exports need to know about a view."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from coinbag.core.scenes.base import Scene
from coinbag.gui.figure.panel import CAPTIONS, TITLES, Layer, Panel
from coinbag.gui.store import Store
from coinbag.gui.widgets.controls import Controls


class View(NamedTuple):
    scene: type[Scene]
    panels: tuple[type[Panel[Any]], ...]
    controls: Callable[[Store], Controls[Any]]  # beneath the figure
    examples: Mapping[str, Scene]  # by translatable title
    sliders: Callable[[Store], Controls[Any]] | None = None  # for a slide, if not the controls

    @property
    def layers(self) -> list[Layer]:
        own = (layer for panel in self.panels for layer in (panel.LAYER, *panel.PARTS))
        return [*own, TITLES, CAPTIONS]
