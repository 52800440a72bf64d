"""The menus: every command of the window has a place here."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication
from PySide6.QtWidgets import QMenu, QMenuBar

from coinbag.core.cost import NATS_PER
from coinbag.core.views import VIEWS
from coinbag.gui.catalogue import title_of, view_named
from coinbag.gui.figure.figure import Figure
from coinbag.gui.figure.panel import CAPTIONS, TITLES, Layer
from coinbag.gui.language import LANGUAGES, tr, unit_name
from coinbag.gui.lessons.commands import EditCommands, StepCommands
from coinbag.gui.pages import Page
from coinbag.gui.preferences import SYSTEM
from coinbag.gui.theme import THEME_TITLES
from coinbag.gui.widgets.commands import as_menu_text, command

if TYPE_CHECKING:
    from coinbag.gui.window.main import Window


class Menus(QMenuBar):
    def __init__(self, window: "Window") -> None:
        super().__init__()
        self._window, self._store = window, window.store
        self._layers: dict[Layer, QAction] = {}
        self._figure: Figure | None = None
        self.steps = StepCommands(self, window.store, window.controller, clicker=False)
        self.edits = EditCommands(self, window.controller)
        self._add_file_menu()
        self._add_edit_menu()
        self._add_view_menu()
        self.controls = self._menu(tr("&Controls"))
        self.examples = self._menu(tr("E&xamples"))
        self._add_lesson_menu()
        menu = self._menu(tr("&Help"))
        self._add(menu, tr("Keys"), tr("List the keys"), window.show_keys, "? | F1")
        self._add(menu, tr("About coinbag"), tr("The version and the licences"), window.show_about)

    def refresh(self) -> None:
        """Bring check marks and greyed commands up to date."""
        scene, history = self._store.scene, self._store.history
        self.views[scene.view].setChecked(True)
        self.units[scene.unit].setChecked(True)
        self.unit.setIconText(unit_name(scene.unit))
        panels = self._figure.panels_for(scene) if self._figure else []
        offered = {layer for panel in panels for layer in (panel.LAYER, *panel.PARTS, TITLES)}
        if self._store.shown.words_for(scene):
            offered.add(CAPTIONS)
        for layer, action in self._layers.items():
            action.setChecked(layer.on(scene))
            action.setVisible(layer in offered)
        self._undo.setEnabled(history.canUndo() or bool(self._store.playing))
        self._redo.setEnabled(history.canRedo())
        self._undo.setText(tr("Undo {step}", step=as_menu_text(history.undoText())).strip())
        self._redo.setText(tr("Redo {step}", step=as_menu_text(history.redoText())).strip())
        self.close_lesson.setEnabled(self._store.state.lesson is not None)
        self.steps.refresh()
        self.edits.refresh()

    def show_view(self, page: Page) -> None:
        """Fill the menus that differ from view to view."""
        view = view_named(self._store.state.view)
        for menu in (self.controls, self.examples, self.layers):
            for action in menu.actions():
                menu.removeAction(action)
                if action.parent() is menu:
                    action.deleteLater()
        self._figure = page.figure
        self.controls.addActions(page.controls.commands)
        for title, scene in view.examples.items():
            run = partial(self._store.edit, tr(title), scene.seen_like)
            self._add(self.examples, tr(title), tr("Show this example"), run)
        self._layers = {}
        parts = {part for panel in view.panels for part in panel.PARTS}
        for layer in view.layers:
            text = "    " * (layer in parts) + tr(layer.title)
            run = partial(self._store.edit, tr(layer.title), layer.toggled)
            self._layers[layer] = self._add(
                self.layers, text, tr("Show or hide this"), run, checkable=True
            )
        self.layers.addSeparator()
        self.layers.addActions(self._ranges)

    def commands(self, menu: QMenu | None = None) -> list[QAction]:
        """Every command on offer, in the order of the menus."""
        found = []
        for action in (menu or self).actions():
            if action.isVisible():
                inner = QMenu.menuInAction(action)
                found += self.commands(inner) if inner else [action]
        return list(dict.fromkeys(found))

    def presenter_commands(self) -> list[QAction]:
        """Those whose keys work while presenting too."""
        return [*self.views.values(), self.unit, *self._ranges, self._undo]

    def _add_file_menu(self) -> None:
        window, files, menu = self._window, self._window.files, self._menu(tr("&File"))
        self._add(
            menu,
            tr("Open…"),
            tr("Open a lesson, an exported picture or a table"),
            files.choose,
            "Ctrl+O",
        )
        self._recent = self._menu(tr("Open Recent"), menu)
        self._recent.aboutToShow.connect(self._list_recent)
        self._add(menu, tr("Save"), tr("Save the lesson, or else the scene"), files.save, "Ctrl+S")
        self._add(
            menu, tr("Save As…"), tr("Save under another name"), files.save_as, "Ctrl+Shift+S"
        )
        menu.addSeparator()
        self.export = self._add(
            menu, tr("Export…"), tr("Export as PNG, SVG, PDF or GIF"), window.export, "Ctrl+E"
        )
        menu.addSeparator()
        leave = self._add(menu, tr("Quit"), tr("Close coinbag"), window.close, "Ctrl+Q")
        leave.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)  # from a progress box too

    def _add_edit_menu(self) -> None:
        window, menu = self._window, self._menu(tr("&Edit"))
        self._undo = self._add(
            menu, tr("Undo"), tr("Take back the last change"), self._store.undo, "Ctrl+Z"
        )
        self._redo = self._add(
            menu,
            tr("Redo"),
            tr("Make that change again"),
            self._store.redo,
            "Ctrl+Shift+Z | Ctrl+Y",
        )
        self._undo.setIconText(tr("Undo"))
        self._redo.setIconText(tr("Redo"))
        menu.addSeparator()
        self.copy = self._add(
            menu, tr("Copy Figure"), tr("Copy the figure to the clipboard"), window.copy, "Ctrl+C"
        )
        self.copy.setIconText(tr("Copy"))
        self._add(
            menu,
            tr("Paste Table"),
            tr("Score rows copied from a spreadsheet"),
            window.paste,
            "Ctrl+V",
        )

    def _add_view_menu(self) -> None:
        window, preferences, menu = self._window, self._window.preferences, self._menu(tr("&View"))
        group = QActionGroup(self)
        self.views = {}
        for number, view in enumerate(VIEWS, 1):
            title, question = title_of(view)
            run = partial(self._store.open_view, view)
            self.views[view] = self._add(
                menu, tr(title), tr(question), run, f"Ctrl+{number}", checkable=True
            )
            group.addAction(self.views[view])
        menu.addSeparator()
        self.layers = self._menu(tr("Layers"), menu)
        self._ranges = [
            command(
                self,
                tr("Higher Vertical Range"),
                tr("Fit larger costs"),
                partial(self._zoom, 1),
                "Ctrl+-",
            ),
            command(
                self,
                tr("Lower Vertical Range"),
                tr("Magnify small costs"),
                partial(self._zoom, -1),
                "Ctrl++ | Ctrl+=",
            ),
        ]
        menu.addActions(self._ranges)
        units = self._menu(tr("Unit"), menu)
        self.units = self._choices(
            units, {unit: unit_name(unit) for unit in NATS_PER}, window.set_unit, ""
        )
        units.addSeparator()
        self.unit = self._add(
            units, tr("Switch Unit"), tr("Switch between bits and nats"), self._switch_unit, "U"
        )
        system = {SYSTEM: tr("Follow the System")}
        themes = system | {name: tr(title) for name, title in THEME_TITLES.items()}
        self._choices(
            self._menu(tr("Theme"), menu), themes, window.set_theme, preferences.choice("theme")
        )
        self._choices(
            self._menu(tr("Language"), menu),
            system | LANGUAGES,
            window.set_language,
            preferences.choice("language"),
        )
        self._motion = self._add(
            menu, tr("Motion"), tr("Glide from step to step"), self._switch_motion, checkable=True
        )
        self._motion.setChecked(preferences.flag("motion", default=True))

    def _add_lesson_menu(self) -> None:
        window, menu = self._window, self._menu(tr("&Lesson"))
        self.lesson = menu
        self._add(
            menu,
            tr("Start the Built-in Lesson"),
            tr("Cross entropy in about 20 minutes"),
            window.files.open_built_in,
            "Ctrl+T",
        )
        self.present = self._add(
            menu, tr("Present"), tr("Show the figure full screen"), window.present, "F5"
        )
        self._screens = self._menu(tr("Present On"), menu)
        self._screens.aboutToShow.connect(self._list_screens)
        menu.addSeparator()
        menu.addActions(self.steps.all)
        menu.addSeparator()
        self._add(
            menu,
            tr("New Lesson"),
            tr("Start a lesson of your own"),
            window.new_lesson,
            "Ctrl+Shift+N",
        )
        self.editor = self._add(
            menu,
            tr("Edit Lesson"),
            tr("Show the steps and their captions"),
            window.show_editor,
            "Ctrl+L",
            checkable=True,
        )
        menu.addActions(self.edits.all)
        menu.addSeparator()
        self.close_lesson = self._add(
            menu, tr("Close Lesson"), tr("Leave the lesson"), window.close_lesson, "Ctrl+W"
        )

    def _menu(self, title: str, parent: QMenu | None = None) -> QMenu:
        menu = QMenu(title, self)
        menu.setToolTipsVisible(True)
        (parent or self).addMenu(menu)
        return menu

    def _add(
        self,
        menu: QMenu,
        text: str,
        tip: str,
        run: Callable[[], object],
        keys: str = "",
        *,
        checkable: bool = False,
    ) -> QAction:
        action = command(menu, text, tip, run, keys, checkable=checkable)
        menu.addAction(action)
        return action

    def _choices(
        self, menu: QMenu, titles: Mapping[str, str], choose: Callable[..., None], chosen: str
    ) -> dict[str, QAction]:
        group, actions = QActionGroup(menu), {}
        for key, title in titles.items():
            actions[key] = self._add(
                menu, title, f"{menu.title()}: {title}", partial(choose, key), checkable=True
            )
            actions[key].setChecked(key == chosen)
            group.addAction(actions[key])
        return actions

    def _relist(
        self, menu: QMenu, entries: Iterable[tuple[str, str, Callable[[], object]]]
    ) -> None:
        menu.clear()
        for text, tip, run in entries:
            self._add(menu, as_menu_text(text), tip, run)
        if menu.isEmpty():
            menu.addAction(tr("None yet")).setEnabled(False)

    def _list_recent(self) -> None:
        window = self._window
        paths = window.preferences.recent
        self._relist(self._recent, ((p.name, str(p), partial(window.files.open, p)) for p in paths))

    def _list_screens(self) -> None:
        entries = []
        for number, screen in enumerate(QGuiApplication.screens(), 1):
            text = f"{number}: {screen.name()} ({screen.size().width()} × {screen.size().height()})"
            entries.append(
                (
                    text,
                    tr("Present on this screen from now on"),
                    partial(self._window.present, screen.name()),
                )
            )
        self._relist(self._screens, entries)

    def _zoom(self, steps: int) -> None:
        self._store.edit(tr("Vertical range"), lambda scene: scene.zoomed(steps), merge=True)

    def _switch_unit(self) -> None:
        self._window.set_unit("nats" if self._store.scene.unit == "bits" else "bits")

    def _switch_motion(self) -> None:
        self._window.preferences.set("motion", self._motion.isChecked())
