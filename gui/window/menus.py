"""The menus: every command of the window has a place here."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication
from PySide6.QtWidgets import QMenuBar

from coinbag.core.cost import NATS_PER, Unit
from coinbag.core.lessons.built_in import BUILT_IN
from coinbag.core.lessons.notation import Symbols
from coinbag.core.views import VIEWS
from coinbag.gui.catalogue import title_of
from coinbag.gui.language import LANGUAGES, tr, unit_name
from coinbag.gui.lessons.commands import EditCommands, StepCommands
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.lessons.student import Student
from coinbag.gui.preferences import SYSTEM, Preferences
from coinbag.gui.store import Store
from coinbag.gui.theme import THEME_TITLES
from coinbag.gui.widgets.commands import as_menu_text
from coinbag.gui.widgets.menu import Entry, ListMenu, Menu, commands_in
from coinbag.gui.widgets.notation import NotationMenu
from coinbag.gui.window.files import Files
from coinbag.gui.window.help import show_about
from coinbag.gui.window.view_menus import ViewMenus


class WindowCommands(NamedTuple):
    """The commands that take the whole window to carry out."""

    copy: Callable[[], object]
    paste: Callable[[], object]
    export: Callable[[], object]
    present: Callable[..., None]
    show_editor: Callable[[bool], None]
    show_keys: Callable[[], None]
    set_unit: Callable[[Unit], None]
    set_theme: Callable[[str], None]
    set_language: Callable[[str], None]
    set_symbols: Callable[[Symbols], None]
    quit: Callable[[], object]


class Menus(QMenuBar):
    """The menu bar. Its commands also serve the toolbar, the lesson's bar and the presenter."""

    def __init__(
        self,
        store: Store,
        controller: LessonController,
        student: Student,
        preferences: Preferences,
        files: Files,
        window: WindowCommands,
    ) -> None:
        super().__init__()
        self._store, self._controller, self._preferences = store, controller, preferences
        self._student, self._files, self._window = student, files, window
        self._fill_file_menu(Menu(self, tr("&File")))
        self._fill_edit_menu(Menu(self, tr("&Edit")))
        self._fill_view_menu(Menu(self, tr("&View")))
        self._fill_lesson_menu(Menu(self, tr("&Lesson")))
        menu = Menu(self, tr("&Help"))
        menu.add(tr("Keys"), tr("List the keys"), window.show_keys, "? | F1")
        menu.add(tr("About coinbag"), tr("The version and the licences"), partial(show_about, self))

    def refresh(self) -> None:
        """Bring check marks and greyed commands up to date."""
        scene, history = self._store.scene, self._store.history
        for view, action in self.views.items():  # none, for a step of text
            action.setChecked(view == scene.view)
        self._units[scene.unit].setChecked(True)
        self.unit.setIconText(unit_name(scene.unit))
        self._undo.setEnabled(history.canUndo() or bool(self._store.playing))
        self._redo.setEnabled(history.canRedo())
        self._undo.setText(tr("Undo {step}", step=as_menu_text(history.undoText())).strip())
        self._redo.setText(tr("Redo {step}", step=as_menu_text(history.redoText())).strip())
        self.close_lesson.setEnabled(self._store.state.lesson is not None)
        self.of_view.refresh()
        self.steps.refresh()
        self.edits.refresh()

    def commands(self) -> list[QAction]:
        return commands_in(self)

    def presenter_commands(self) -> list[QAction]:
        """The window's commands whose keys work on the slide too."""
        return [*self.views.values(), self.unit, *self.of_view.ranges, self._undo]

    def _fill_file_menu(self, menu: Menu) -> None:
        files, window = self._files, self._window
        tip = tr("Open a lesson, an exported picture or a table")
        menu.add(tr("Open…"), tip, files.choose, "Ctrl+O")
        ListMenu(menu, tr("Open Recent"), self._recent_files)
        menu.add(tr("Save"), tr("Save the lesson, or else the scene"), files.save, "Ctrl+S")
        menu.add(tr("Save As…"), tr("Save under another name"), files.save_as, "Ctrl+Shift+S")
        menu.addSeparator()
        tip = tr("Export as PNG, SVG, PDF or GIF")
        self.export = menu.add(tr("Export…"), tip, window.export, "Ctrl+E")
        menu.addSeparator()
        leave = menu.add(tr("Quit"), tr("Close coinbag"), window.quit, "Ctrl+Q")
        leave.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)  # from a progress box too

    def _fill_edit_menu(self, menu: Menu) -> None:
        store, keys = self._store, "Ctrl+Shift+Z | Ctrl+Y"
        self._undo = menu.add(tr("Undo"), tr("Take back the last change"), store.undo, "Ctrl+Z")
        self._redo = menu.add(tr("Redo"), tr("Make that change again"), store.redo, keys)
        menu.addSeparator()
        tip = tr("Copy the figure to the clipboard")
        self.copy = menu.add(tr("Copy Figure"), tip, self._window.copy, "Ctrl+C")
        self.copy.setIconText(tr("Copy"))
        tip = tr("Score rows copied from a spreadsheet")
        menu.add(tr("Paste Table"), tip, self._window.paste, "Ctrl+V")

    def _fill_view_menu(self, menu: Menu) -> None:
        window, preferences, group = self._window, self._preferences, QActionGroup(menu)
        group.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
        self.views = {}
        for number, view in enumerate(VIEWS, 1):
            title, question = map(tr, title_of(view))
            run = partial(self._open_view, view)
            self.views[view] = menu.add(title, question, run, f"Ctrl+{number}", checkable=True)
            group.addAction(self.views[view])
        menu.addSeparator()
        self.of_view = ViewMenus(self, menu, self._store)
        self.of_view.examples.triggered.connect(self._set_words_aside)
        menu.addSeparator()
        units = Menu(menu, tr("Unit"))
        self._units = units.add_choices({u: unit_name(u) for u in NATS_PER}, window.set_unit)
        units.addSeparator()
        tip = tr("Switch between bits and nats")
        self.unit = units.add(tr("Switch Unit"), tip, self._switch_unit, "U")
        system = {SYSTEM: tr("Follow the System")}
        themes = system | {name: tr(title) for name, title in THEME_TITLES.items()}
        Menu(menu, tr("Theme")).add_choices(themes, window.set_theme, preferences.choice("theme"))
        Menu(menu, tr("Language")).add_choices(
            system | LANGUAGES, window.set_language, preferences.choice("language")
        )
        NotationMenu(menu, window.set_symbols)
        tip = tr("Glide from step to step")
        self._motion = menu.add(tr("Motion"), tip, self._switch_motion, checkable=True)
        self._motion.setChecked(preferences.flag("motion", default=True))

    def _fill_lesson_menu(self, menu: Menu) -> None:
        lessons = zip_longest(BUILT_IN.values(), ("Ctrl+T", "Ctrl+Shift+T"))
        for number, (lesson, keys) in enumerate(lessons, 1):
            text, run = f"{number}. {tr(lesson.title)}", partial(self._files.open, lesson.path)
            menu.add(text, tr("Start this built-in lesson"), run, keys or "")
        menu.addSeparator()
        tip = tr("Show the figure full screen")
        self.present = menu.add(tr("Present"), tip, self._window.present, "F5 | Shift+F5")
        ListMenu(menu, tr("Present On"), self._screens)
        menu.addSeparator()
        self.steps = StepCommands(
            self, self._store, self._controller, self._student, self._files.open
        )
        menu.addActions([*self.steps.all, self.steps.sum_up, self.steps.clear])
        menu.addSeparator()
        tip = tr("Start a lesson of your own")
        menu.add(tr("New Lesson"), tip, partial(self._close_lesson, editing=True), "Ctrl+Shift+N")
        tip = tr("Show the steps and their captions")
        self.editor = menu.add(tr("Edit Lesson"), tip, self._edit, "Ctrl+L", checkable=True)
        steps = Menu(menu, tr("Edit Steps"))
        self.edits = EditCommands(steps, self._controller, self._files.choose_slides)
        menu.addSeparator()
        tip = tr("Leave the lesson")
        self.close_lesson = menu.add(tr("Close Lesson"), tip, self._close_lesson, "Ctrl+W")

    def _recent_files(self) -> Iterator[Entry]:
        for path in self._preferences.recent:
            yield path.name, str(path), partial(self._files.open, path)

    def _screens(self) -> Iterator[Entry]:
        for number, screen in enumerate(QGuiApplication.screens(), 1):
            text = f"{number}: {screen.name()} ({screen.size().width()} × {screen.size().height()})"
            run = partial(self._window.present, screen.name())
            yield text, tr("Present on this screen from now on"), run

    def _open_view(self, view: str) -> None:
        self._store.open_view(view)
        self._student.sum_up(False)

    def _set_words_aside(self) -> None:
        self._controller.set_words_aside(self._store.state.view)

    def _edit(self) -> None:
        self._window.show_editor(self.editor.isChecked())

    def _close_lesson(self, *, editing: bool = False) -> None:
        if self._files.may_discard():
            self._controller.end()
            self._window.show_editor(editing)

    def _switch_unit(self) -> None:
        self._window.set_unit("nats" if self._store.scene.unit == "bits" else "bits")

    def _switch_motion(self) -> None:
        self._preferences.set("motion", self._motion.isChecked())
