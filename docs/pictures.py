"""Remake every picture of the README and the docs.

python docs/pictures.py [FOLDER]
"""

import sys
import tempfile
from pathlib import Path

from PIL import Image

from coinbag.core.views import VIEWS
from coinbag.gui.cli import main as coinbag
from coinbag.gui.start import application

EXPORTS = {
    "race.gif": "--view train --film race --show hills --hide push landscape --size 720x380",
    "arch.png": "--panel arch --ceiling 1.5 --size 600x400",
}
KEYS_PRESSED = {"bag": "4", "predictions": "5", "train": "e" * 30}  # two examples, and a race


def photograph_window(folder):
    """Save the window on each view, and then with the lesson editor."""
    from PySide6.QtCore import QSettings
    from PySide6.QtTest import QTest

    from coinbag.gui.preferences import Preferences
    from coinbag.gui.window.main import Window

    def save(name):
        window.store.wait()
        app.processEvents()
        window.grab().save(str(folder / f"{name}.png"))

    app = application(display=False)
    with tempfile.TemporaryDirectory() as settings:
        preferences = Preferences(QSettings(f"{settings}/a.ini", QSettings.Format.IniFormat))
        preferences.set("language", "en")
        window = Window(preferences)
        window.resize(1280, 720)
        window.show()
        window.activateWindow()
        app.processEvents()
        for view in VIEWS:
            window.store.open_view(view)
            QTest.keyClicks(window, KEYS_PRESSED.get(view, ""))
            save(view)
        window.set_theme("dark")
        window.files.open_built_in()
        steps = window.store.state.lesson.steps
        window.controller.go_to(
            next(at for at, step in enumerate(steps) if step.goal and step.scene.view == "curves")
        )
        window.workspace.show_editor(True)
        window.resize(1440, 810)
        save("editor")
        window.close()


def shrink(path):
    """Keep a picture in 256 colours, which takes a third of the space."""
    with Image.open(path) as image:
        fewer = image.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=10_000)
    fewer.save(path, optimize=True)


def main(folder):
    folder.mkdir(exist_ok=True)
    for name, flags in EXPORTS.items():
        if status := coinbag(["export", str(folder / name), *flags.split()]):
            sys.exit(status)
    photograph_window(folder)
    for path in folder.glob("*.png"):
        shrink(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).with_suffix(""))
