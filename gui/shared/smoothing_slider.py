"""The label smoothing slider, for any view whose scene has a `smoothing` of its labels."""

from collections.abc import Callable

from coinbag.core.scenes.smoothing import SMOOTHING_STEPS
from coinbag.gui.language import tr
from coinbag.gui.widgets.controls import S
from coinbag.gui.widgets.shelf import Shelf


def add_smoothing_slider(shelf: Shelf[S], take: Callable[[S, float], S], symbol: str = "") -> None:
    """Add the slider to a shelf. `take` gives the scene for a smoothing that was typed."""
    shelf.add_slider(
        "smoothing",
        tr("label smoothing"),
        tr("Spreads this much of the truth evenly over all the classes."),
        "truth",
        text="{0.smoothing:g}".format,
        take=take,
        steps=SMOOTHING_STEPS,
        symbol=symbol,
        shortcut="S",
    )
