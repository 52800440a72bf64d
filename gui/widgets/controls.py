"""The base of every view's controls."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar, cast

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from coinbag.core.numbers import parse_probability
from coinbag.core.scenes.base import Scene
from coinbag.gui.language import tr
from coinbag.gui.store import Store
from coinbag.gui.widgets.commands import command
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.slider import Slider

S = TypeVar("S", bound=Scene)


class Controls(QWidget, Generic[S]):
    """Widgets that report edits to the store, and are told each scene of their view in return."""

    noticed = Signal(str)  # news for the window's notice bar
    failed = Signal(str)
    offered = Signal(str, object)  # words, and what to run by the words on each button
    refused = Signal(str, object)  # a failure, with such buttons
    opened = Signal(Path)  # a file, for the list of recent ones
    open_asked = Signal()  # for the window's Open dialog, whose tables come back to `open_file`
    lit = Signal(str, str)  # the quantity that the keyboard's slider moves, and its ink

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store = store
        self.commands: list[QAction] = []  # the view's menu; their keys work while it is on show
        self.side: QWidget | None = None  # goes to the right of the figure
        self.first_control: QWidget = self
        self.on_slide = False  # whether these are the presenter's, and not the window's
        self.offered_keys: frozenset[str] | None = None
        self._offered: frozenset[str] | None = None
        self._tied: list[tuple[str, QWidget]] = []

    @property
    def scene(self) -> S:
        return cast(S, self.store.scene)

    def refresh(self, scene: S) -> None:
        self.show_scene(scene)

    def show_scene(self, scene: S) -> None:
        """Bring the widgets up to date, through setters that emit nothing."""
        raise NotImplementedError

    def open_file(self, path: Path) -> None:
        """Load a table, in the view that reads them."""
        raise NotImplementedError

    def paste(self, text: str) -> None:
        """Load a table from the clipboard's text, in the view that reads them."""
        raise NotImplementedError

    def shut_down(self) -> None:
        """End all work in the background: the controls are about to go."""

    def setFocusProxy(self, start: QWidget) -> None:
        """Name the control that the keyboard starts on. Qt's way makes Tab skip those before it."""
        self.first_control = start

    def take_keyboard(self) -> None:
        start = self.first_control
        (start if start.isVisibleTo(self.window()) else self.window()).setFocus()

    def offer(self, keys: frozenset[str] | None) -> None:
        """Show only the sliders with these keys and what is tied to them, or with None, all."""
        if keys != self._offered:
            self._offered = keys
            for key, widget in self._tied:
                widget.setVisible(self.offers(key))
            self.setVisible(keys != frozenset())

    def offers(self, key: str) -> bool:
        """Whether a slider is on show. `show_scene` must ask before it shows one itself."""
        return self._offered is None or key in self._offered or key not in self.scene.SLIDERS

    def tie(self, slider: Slider, *widgets: QWidget) -> None:
        """Have labels and buttons leave a slide when their slider does."""
        self._tied += [(slider.objectName(), widget) for widget in widgets]

    def add_command(
        self,
        text: str,
        tip: str,
        run: Callable[[], object],
        keys: str = "",
        *,
        checkable: bool = False,
    ) -> QAction:
        """A command in the view's menu."""
        self.commands.append(command(self, text, tip, run, keys, checkable=checkable))
        return self.commands[-1]

    def add_edit(self, text: str, tip: str, change: Callable[[S], S], keys: str = "") -> QAction:
        """A command that changes the scene, as one undo step."""
        return self.add_command(text, tip, partial(self.edit, text, change), keys)

    def add_separator(self) -> None:
        self.commands.append(QAction(self))
        self.commands[-1].setSeparator(True)

    def edit(self, name: str, change: Callable[[S], S], *, merge: bool = False) -> None:
        """The store's `edit`, for this view's type of scene."""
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
        self.tie(slider, slider)

        def move(share: float) -> None:
            if slider.isSliderDown():
                scene = change(cast(S, self.store.settled), share)
                self.store.preview(slider.accessibleName(), scene)
            else:
                self.edit(slider.accessibleName(), lambda s: change(s, share), merge=True)

        slider.moved.connect(move)
        slider.keyed.connect(lambda on: self.lit.emit(slider.objectName() * on, ink))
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
        self.tie(slider, field)
        return field

    def add_focus_command(self, text: str, field: Field, keys: str = "") -> QAction:
        """A command that takes the keyboard to a field, so that it too has a place in the menus."""

        def focus() -> None:
            if self._offered is None or field.isVisible():
                field.setFocus()
                field.selectAll()

        return self.add_command(text, field.accessibleDescription(), focus, keys)
