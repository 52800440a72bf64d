"""Remake every picture of the README and the docs.

python docs/pictures.py [FOLDER]
"""

import sys
import tempfile
from pathlib import Path

from coinbag.assets import ASSETS
from coinbag.gui.cli import main as coinbag
from coinbag.gui.start import application

RAIN = ASSETS / "examples" / "synthetic-rain.csv"
EXPORTS = {
    "sweep.gif": ["--film", "assumed", "--size", "960x470"],
    "race.gif": ["--view", "train", "--film", "race", "--size", "960x540"],
    "bag.png": ["--view", "bag", "--size", "1280x720"],
    "predictions.png": ["--from", str(RAIN), "--size", "1280x720"],
    "arch.png": ["--panel", "arch", "--ceiling", "1.5", "--size", "720x480"],
}


def photograph_window(folder):
    from PySide6.QtCore import QSettings

    from coinbag.gui.preferences import Preferences
    from coinbag.gui.window.main import Window

    app = application(display=False)
    with tempfile.TemporaryDirectory() as settings:
        preferences = Preferences(QSettings(f"{settings}/a.ini", QSettings.Format.IniFormat))
        preferences.set("language", "en")
        window = Window(preferences)
        window.resize(1280, 720)
        window.show()
        app.processEvents()
        window.grab().save(str(folder / "window.png"))
        window.set_theme("dark")
        window.files.open_built_in()
        window.controller.go_to(9)
        window.controller.forward()
        window.workspace.show_editor(True)
        window.resize(1440, 810)
        app.processEvents()
        window.grab().save(str(folder / "editor.png"))
        window.close()


def main(folder):
    folder.mkdir(exist_ok=True)
    for name, flags in EXPORTS.items():
        if status := coinbag(["export", str(folder / name), *flags]):
            sys.exit(status)
    photograph_window(folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).with_suffix(""))
