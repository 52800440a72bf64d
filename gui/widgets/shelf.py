"""The shelf beneath a figure, which each view fills by declaring its sliders and commands."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout, QLabel, QMenu, QSizePolicy, QWidget

from coinbag.core.numbers import parse_probability
from coinbag.core.scenes.base import Scene
from coinbag.gui.language import tr
from coinbag.gui.store import Store
from coinbag.gui.widgets import layouts
from coinbag.gui.widgets.commands import command, label
from coinbag.gui.widgets.controls import Controls, S
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.layouts import Part
from coinbag.gui.widgets.shelf_layout import ShelfLayout
from coinbag.gui.widgets.slider import Slider
from coinbag.gui.widgets.symbol import Symbol

_DIGITS = 9
T = TypeVar("T")
Condition: TypeAlias = Callable[[S], object] | None  # None always holds


class SliderRow(NamedTuple):
    """The widgets of one slider: its label, the slider itself, and the box to type into."""

    label: QLabel
    slider: Slider
    field: Field


class _Rule(NamedTuple, Generic[S]):
    """A command, with the conditions on the scene that set its state."""

    action: QAction
    key: str
    when: Condition[S]
    enabled: Condition[S]
    checked: Condition[S]


class Shelf(Controls[S]):
    """Sliders on the left; on the right a leading button, a few plain ones, modes and More.

    Every command is in the Controls menu, and one that has no button is in More as well. Rows
    that open on request (`Tool`, `Drawer`) appear above, so that nothing on the shelf moves.

    A `key` is the name by which a lesson's step asks for a slider or a command: see `offer`.
    `when`, `enabled` and `checked` are conditions on the scene, kept up to date by `refresh`.
    """

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.commands: list[QAction] = []  # the entries of the Controls menu
        self.examples: list[QAction] = []  # and those of Examples
        self.on_slide = False  # whether this is the presenter's shelf, and not the window's
        self.first_control: QWidget | None = None  # where the keyboard starts
        self._offered: frozenset[str] | None = None
        self.more = QMenu(self, toolTipsVisible=True)
        self.more.aboutToShow.connect(self._fill_more)
        self.parts = ShelfLayout(self, self.more)
        self._rules: dict[QAction, _Rule[S]] = {}
        self._visible: dict[QAction, bool] = {}
        self._submenus: dict[QAction, list[QAction]] = {}  # the entries within each
        self._buttons: dict[QAction, tuple[QWidget, Condition[S]]] = {}
        self._widgets: list[tuple[tuple[QWidget, ...], tuple[str, ...], Condition[S]]] = []
        self._followers: list[Callable[[S], None]] = []
        self._stand_ins: dict[QAction, QAction | None] = {}  # what More lists in a submenu's place
        self._typing_menu: QMenu | None = None
        self._group: tuple[str, Condition[S], QMenu | None] = ("", None, None)

    def add_slider(
        self,
        key: str,
        name: str,
        tip: str,
        ink: str,
        *,
        text: Callable[[S], str],
        take: Callable[[S, float], S],
        share: Callable[[S], float] | None = None,
        move: Callable[[S, float], S] | None = None,
        parse: Callable[[str], float] = parse_probability,
        hint: str = "",
        letters: int = 6,
        steps: int = 0,
        symbol: str = "",
        shortcut: str = "",
        when: Condition[S] = None,
        row: QBoxLayout | None = None,
    ) -> SliderRow:
        """Add a label, a slider and a box to type into, beneath the others or in a tool's `row`.

        `share` says where the knob is, from 0 to 1, and `move` gives the scene for a new place;
        by default they are the scene's `share_of` and `swept`. `text` is what the box shows, and
        `take` gives the scene for a typed number. With `steps`, the knob has only so many steps.
        """
        slider = self.slider(name, tip, ink, move or (lambda s, to: s.swept(key, to)), key)
        slider.steps = steps
        field = self.field(slider, take, parse, hint, letters)
        title, sign = label(name, ink), Symbol(symbol, ink) if symbol else None
        widgets = tuple(filter(None, (title, sign, slider, field)))
        if row is None:
            self.parts.add_slider(title, sign, slider, field)
        else:
            for widget in widgets:
                row.addWidget(widget, int(widget is slider))
        self._widgets.append((widgets, (key,), when))

        def show(scene: S) -> None:
            if not slider.isHidden():
                slider.set_share(share(scene) if share else scene.share_of(key))
                field.set_value(text(scene))

        self.follow(show)
        if row is None:
            self.add_typing_command(name, field, shortcut, key=key, when=when)
        return SliderRow(title, slider, field)

    def add_widget(
        self, widget: QWidget, key: str | tuple[str, ...] = "", when: Condition[S] = None
    ) -> None:
        """Add a widget of the view's own among the sliders. It may hold those of several keys."""
        self.parts.add_wide(widget)
        self._widgets.append(((widget,), (key,) if isinstance(key, str) else key, when))

    def add_row(self, *parts: Part, key: str = "", when: Condition[S] = None) -> None:
        """Add a row of widgets above the sliders, which is on show while the condition holds."""
        widget = QWidget()
        widget.setLayout(layouts.row(*parts, gap=6))
        self.parts.add_row(widget)
        self.show_when(widget, key, when)

    def show_when(self, widget: QWidget, key: str = "", when: Condition[S] = None) -> None:
        """Have a widget on show only while its key is on offer and the condition holds."""
        self._widgets.append(((widget,), (key,), when))

    def follow(self, show: Callable[[S], None]) -> None:
        """Have a function called with each scene, to bring some widget up to date."""
        self._followers.append(show)

    @contextmanager
    def group(
        self, key: str = "", when: Condition[S] = None, menu: QMenu | None = None
    ) -> Iterator[None]:
        """Give the commands that are added within this block a key, a `when` and a menu."""
        outer, self._group = self._group, (key, when, menu)
        yield
        self._group = outer

    def add_command(
        self,
        text: str,
        tip: str,
        run: Callable[[], object],
        keys: str = "",
        *,
        checkable: bool = False,
        key: str = "",
        when: Condition[S] = None,
        enabled: Condition[S] = None,
        checked: Condition[S] = None,
        menu: QMenu | None = None,
    ) -> QAction:
        """Add a command, with the shortcuts `keys`. In a `menu` it has that menu's key."""
        action = command(self, text, tip, run, keys, checkable=checkable or bool(checked))
        self._register(_Rule(action, key, when, enabled, checked), menu)
        return action

    def add_edit(
        self, text: str, tip: str, change: Callable[[S], S], keys: str = "", **options: Any
    ) -> QAction:
        """Add a command that changes the scene as one undo step. It has `add_command`'s options."""
        return self.add_command(text, tip, partial(self.edit, text, change), keys, **options)

    def add_switch(self, text: str, tip: str, keys: str = "", **options: Any) -> QAction:
        """Add a tick that is no part of the scene, for a `when` to ask with `isChecked`."""
        return self.add_command(
            text, tip, lambda: self.refresh(self.scene), keys, checkable=True, **options
        )

    def add_menu(
        self, title: str, *, key: str = "", when: Condition[S] = None, menu: QMenu | None = None
    ) -> QMenu:
        """Add a submenu, which is on show while any of its commands is."""
        submenu = QMenu(title, self, toolTipsVisible=True)
        self._register(_Rule(submenu.menuAction(), key, when, None, None), menu)
        return submenu

    def add_choices(
        self,
        title: str,
        tip: str,
        titles: Mapping[T, str],
        choose: Callable[[T], object],
        chosen: Callable[[S], object],
        **options: Any,
    ) -> QMenu:
        """Add a submenu of values, in which the scene's is ticked. It has `add_menu`'s options."""
        menu = self.add_menu(title, **options)
        for value, text in titles.items():
            checked = partial(lambda own, scene: chosen(scene) == own, value)
            self.add_command(text, tip, partial(choose, value), checked=checked, menu=menu)
        return menu

    def add_typing_command(
        self, name: str, field: Field, keys: str = "", **options: Any
    ) -> QAction:
        """Add a command that takes the keyboard to a box. More does not list these."""
        if self._typing_menu is None:
            with self.group():
                self._typing_menu = self.add_menu(tr("Type a Value"))
            self.list_in_more(self._typing_menu, None)
        tip, run = field.accessibleDescription(), field.begin_typing
        return self.add_command(name, tip, run, keys, menu=self._typing_menu, **options)

    def add_examples(self, examples: Mapping[str, Scene]) -> None:
        """Make the commands of the Examples menu. The first nine answer to the digits."""
        for number, (title, scene) in enumerate(examples.items(), 1):
            show = partial(self.store.edit, tr(title), scene.seen_like)
            keys = str(number) if number <= _DIGITS else ""
            action = command(self, tr(title), tr("Show this example"), show, keys)
            self._rules[action] = _Rule(action, "", None, None, None)
            self.examples.append(action)
        self.addActions(self.examples)  # a slide has no menus

    def lead(self, action: QAction, short: str = "", *, when: Condition[S] = None) -> QAction:
        """Give a command the leading button; while `when` fails, it waits in More instead.

        If several commands lead, their conditions must leave one on show.
        """
        self._buttons[action] = self.parts.add_button(action, short, leading=True), when
        return action

    def add_button(self, action: QAction, short: str = "") -> QAction:
        """Give a command a plain button, with a `short` text if the menu's is too long."""
        self._buttons[action] = self.parts.add_button(action, short, leading=False), None
        return action

    def add_modes(self, *actions: QAction) -> None:
        """Give checkable commands a segment each in the segmented control."""
        for action in actions:
            self._buttons[action] = self.parts.segments.add(action), None

    def list_in_more(self, menu: QMenu, stand_in: QAction | None) -> None:
        """Have More list one command, or none, in the place of a submenu of Controls."""
        self._stand_ins[menu.menuAction()] = stand_in

    def offer(self, keys: frozenset[str] | None) -> None:
        """From the next `refresh` on, only what has one of these keys shows and takes shortcuts.

        With None everything does, though a slide then has buttons only for the scene's `SLIDERS`.
        """
        self._offered = keys

    def offers(self, key: str) -> bool:
        """Whether what has this key may be on show."""
        return self.is_whole or self.asks_for(key)

    @property
    def is_whole(self) -> bool:
        """Whether everything is on offer, as it is outside a lesson."""
        return self._offered is None

    def asks_for(self, key: str) -> bool:
        """Whether the lesson's step names this key, so that it must not wait in More."""
        return key in (self._offered or ())

    def refresh(self, scene: S) -> None:
        """Bring all that was declared up to date, and then call `show_scene`."""
        focused = self.window().focusWidget()
        self._refresh_commands(scene)
        for widgets, keys, when in self._widgets:
            shown = any(map(self.offers, keys)) and _holds(when, scene)
            for widget in widgets:
                self.parts.set_shown(widget, shown)
        for show in self._followers:
            show(scene)
        self.show_scene(scene)
        more = self.is_whole and not self.on_slide and any(self._waiting_in_more())
        self.parts.set_shown(self.parts.more, more)
        self.parts.arrange()
        # Qt would pass the keyboard on to a box, which swallows the letters of commands.
        if focused and self.isAncestorOf(focused) and not focused.isVisibleTo(self):
            self.take_keyboard()

    def show_scene(self, scene: S) -> None:
        """Bring up to date whatever the view did not declare, through setters that emit nothing."""

    def take_keyboard(self) -> None:
        """Put the keyboard on the control that the view starts on, or else on its first slider."""
        window = self.window()
        places = (self.first_control, *self.findChildren(Slider))
        usable = (w for w in places if w and w.isVisibleTo(window) and w.isEnabled())
        next(usable, window).setFocus()

    def _register(self, entry: _Rule[S], menu: QMenu | None) -> None:
        key, when, group_menu = self._group
        entry = entry._replace(key=entry.key or key, when=entry.when or when)
        menu = menu or group_menu
        if menu is None:  # Type a Value stays last
            self.commands.insert(len(self.commands) - bool(self._typing_menu), entry.action)
        else:
            menu.addAction(entry.action)
            self._submenus.setdefault(menu.menuAction(), []).append(entry.action)
            if not entry.key and (parent := self._rules.get(menu.menuAction())):
                entry = entry._replace(key=parent.key)
        self._rules[entry.action] = entry

    def _refresh_commands(self, scene: S) -> None:
        # A submenu is registered before its commands, and shows only if one of them does.
        dragging = self.store.dragging  # no menu can be opened until it ends
        for action, key, when, enabled, checked in reversed(self._rules.values()):
            if dragging and action not in self._buttons:
                continue
            within = self._submenus.get(action)
            offered = any(map(self._visible.get, within)) if within else self.offers(key)
            shown = offered and _holds(when, scene)
            if shown != self._visible.get(action):
                self._visible[action] = shown
                action.setVisible(shown)
            if enabled and shown:
                action.setEnabled(bool(enabled(scene)))
            if checked and shown:
                action.setChecked(bool(checked(scene)))
            if action in self._buttons:
                button, wanted = self._buttons[action]
                left_off = self.on_slide and self.is_whole and key not in scene.SLIDERS
                self.parts.set_shown(button, shown and not left_off and _holds(wanted, scene))

    def _waiting_in_more(self) -> Iterator[QAction]:
        for action in self.commands:
            entry = self._stand_ins.get(action, action)
            has_button = entry in self._buttons and not self._buttons[entry][0].isHidden()
            if entry and entry.isVisible() and not has_button:
                yield entry

    def _fill_more(self) -> None:
        for action in self.more.actions():
            self.more.removeAction(action)  # PySide's `clear` would destroy it
        self.more.addActions(list(self._waiting_in_more()))


def is_uncovered(scene: Scene) -> bool:
    """The condition for a command that would give a covered result away."""
    return not scene.covered


def _holds(condition: Condition[S], scene: S) -> bool:
    return condition is None or bool(condition(scene))
