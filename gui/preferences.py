"""What the window remembers between runs."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication

from coinbag.core.cost import Unit
from coinbag.core.errors import InputError
from coinbag.core.lessons.notation import USUAL, Symbols
from coinbag.gui.language import LANGUAGES, system_language
from coinbag.gui.theme import DARK, LIGHT, THEMES, Theme

SYSTEM = "system"
_RECENT_FILES = 8


class Preferences:
    """Settings, read with care: a stored value may have been edited by hand."""

    def __init__(self, settings: QSettings | None = None) -> None:
        ini, user = QSettings.Format.IniFormat, QSettings.Scope.UserScope
        self._settings = settings or QSettings(ini, user, "coinbag", "coinbag")
        # Unsaved work stays on this machine, where Windows lets the settings roam.
        local = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.GenericConfigLocation
        )
        self.local_folder = self.folder if settings else Path(local, "coinbag")

    @property
    def folder(self) -> Path:
        """Where the settings are kept."""
        return Path(self._settings.fileName()).parent

    def set(self, key: str, value: str | bool | QByteArray) -> None:
        self._settings.setValue(key, value)

    def choice(self, key: str) -> str:
        """The stored "theme" or "language", or SYSTEM."""
        value = self.text(key)
        return value if value in (THEMES if key == "theme" else LANGUAGES) else SYSTEM

    def flag(self, key: str, *, default: bool) -> bool:
        """A stored yes or no. QSettings would return it as text unless asked for the type."""
        return bool(self._settings.value(key, default, bool))

    @property
    def theme(self) -> Theme:
        dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        return THEMES.get(self.choice("theme"), DARK if dark else LIGHT)

    @property
    def language(self) -> str:
        choice = self.choice("language")
        return system_language() if choice == SYSTEM else choice

    @property
    def unit(self) -> Unit:
        return "nats" if self.text("unit") == "nats" else "bits"

    @property
    def symbols(self) -> Symbols:
        try:
            return Symbols.typed(*self.text("symbols").split(","))
        except InputError:
            return USUAL

    @property
    def screen(self) -> str:
        """The name of the screen to present on."""
        return self.text("screen")

    @property
    def geometry(self) -> QByteArray:
        value = self._settings.value("geometry")
        return value if isinstance(value, QByteArray) else QByteArray()

    @property
    def recent(self) -> list[Path]:
        """The files last opened or saved, newest first."""
        return [Path(line) for line in self.text("recent").splitlines()]

    def add_recent(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent])
        self.set("recent", "\n".join(map(str, list(paths)[:_RECENT_FILES])))

    def text(self, key: str) -> str:
        """A stored value as text; empty if there is none."""
        return str(self._settings.value(key, ""))
