"""How a view's controls talk to the store and to the window. `Shelf` lays them out."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar, cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coinbag.core.numbers import parse_probability
from coinbag.core.scenes.base import Scene
from coinbag.gui.language import tr
from coinbag.gui.store import Store
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.slider import Slider

S = TypeVar("S", bound=Scene)


class Controls(QWidget, Generic[S]):
    """The base of `Shelf`: it makes widgets that report edits, and passes news to the window."""

    noticed = Signal(str)  # news for the window's notice bar
    failed = Signal(str)  # an error, for the same bar
    offered = Signal(str, object)  # an offer's words, and a function for each button's text
    refused = Signal(str, object)  # an error, with buttons like an offer's
    opened = Signal(Path)  # a file, for the list of recent ones
    open_asked = Signal()  # for the window's Open dialog, whose tables come back to `open_file`
    lit = Signal(str, str)  # the key and the ink of the marks that the focused slider moves

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store = store

    @property
    def scene(self) -> S:
        """The scene on show, as this view's type."""
        return cast(S, self.store.scene)

    def open_file(self, path: Path) -> None:
        """Load a file. Only a view that reads files has this."""
        raise NotImplementedError

    def paste(self, text: str) -> None:
        """Load the clipboard's text as a file. Only a view that reads files has this."""
        raise NotImplementedError

    def shut_down(self) -> None:
        """End all work in the background: the controls are about to go."""

    def edit(self, name: str, change: Callable[[S], S], *, merge: bool = False) -> None:
        """Change the scene as one undo step. With `merge`, quick repeats join that step."""
        self.store.edit(name, lambda _: change(self.scene), merge=merge)

    def slider(
        self, name: str, tip: str, ink: str, change: Callable[[S, float], S], key: str = ""
    ) -> Slider:
        """A slider whose whole drag is one undo step.

        `change` always gets the scene from before the drag, so that passing an end loses nothing.
        Its `key`, by default its ink, is one of the scene's `SLIDERS`, and with the keyboard on it,
        it lights the marks that have that key.
        """
        slider = Slider(name, tip, ink)
        slider.setObjectName(key or ink)

        def move(share: float) -> None:
            if slider.isSliderDown():
                scene = change(cast(S, self.store.settled), share)
                self.store.preview(slider.accessibleName(), scene)
            else:
                self.edit(slider.accessibleName(), lambda s: change(s, share), merge=True)

        slider.moved.connect(move)
        slider.keyed.connect(lambda on: self.lit.emit(slider.objectName() if on else "", ink))
        slider.sliderPressed.connect(self.store.stop)
        slider.sliderReleased.connect(self.store.stop)
        return slider

    def field(
        self,
        slider: Slider,
        change: Callable[[S, float], S],
        parse: Callable[[str], float] = parse_probability,
        tip: str = "",
        letters: int = 8,
    ) -> Field:
        """A field for typing a slider's value. Its arrow keys step the slider."""
        name = slider.accessibleName()

        def take(text: str) -> None:
            value = parse(text)
            self.edit(name, lambda scene: change(scene, value))

        tip = tip or tr("Type it as 0.25, 1/4 or 25%, or step it with the arrow keys.")
        field = Field(tr("{name}, typed", name=name), tip, take, letters)
        field.pair_with(slider)
        return field
