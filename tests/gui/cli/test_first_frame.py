"""What a real start has loaded by the time that its window is on show."""

import json
import sys

import pytest
from programs import output_of

START = """
import json, linecache, os, sys
os.environ["XDG_CONFIG_HOME"] = sys.argv[1]
from coinbag.gui import start

def application(real=start.application, **keys):  # Qt is imported just when coinbag would do so
    app = real(**keys)
    from PySide6.QtCore import QSettings
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
    type(app).exec = report
    return app

def report(app):
    app.processEvents()
    (window,) = (widget for widget in app.topLevelWidgets() if widget.isVisible())
    drawn = [panel.LAYER.key for panel in window.pages.current.figure.panels]
    print(json.dumps({"modules": [*sys.modules], "sources": [*linecache.cache], "drawn": drawn}))

start.application = application
from coinbag.gui.cli import main
main([])
"""
LIBRARIES = """polars scipy ziamath PIL wakepy tomllib rtoml difflib html importlib.metadata
pypdfium2 hashlib statistics"""
OWN = """core.tables core.bag core.train core.predictions.scene core.lessons.file
core.lessons.worksheet gui.export gui.lessons.editor gui.lessons.presenter gui.lessons.desk
gui.shared.loader gui.views.bag.view gui.views.predictions.view gui.views.train.view
core.softmax core.overfit core.language"""


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    return json.loads(output_of(sys.executable, "-c", START, tmp_path_factory.mktemp("settings")))


def test_the_first_frame_has_its_figure_and_imports_nothing_that_it_does_not_show(started):
    assert {"curves", "formula"} <= set(started["drawn"])
    unwanted = {*LIBRARIES.split(), *(f"coinbag.{name}" for name in OWN.split())}
    assert unwanted & set(started["modules"]) == set()


def test_the_start_keeps_no_library_source_in_memory(started):
    assert [path for path in started["sources"] if "numpy" in path or "pyqtgraph" in path] == []
