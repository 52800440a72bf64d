import sys

from programs import NO_DISPLAY, output_of
from PySide6.QtGui import QFileOpenEvent

from coinbag.gui.application import on_file_opened


def test_a_file_that_macos_hands_over_opens_in_the_window(window, app, tmp_path):
    (tmp_path / "a.toml").write_text("format = 2\n[[step]]\ntruth = 0.125")
    on_file_opened(window.main.files.open)
    app.sendEvent(app, QFileOpenEvent(str(tmp_path / "a.toml")))
    app.file_opened.disconnect()
    assert window.store.shown.scene.truth == 0.125


def test_qt_knows_the_command_line_so_that_macos_does_not_open_its_files_again(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from coinbag.gui.start import application\n"
        "print(*application(display=True).arguments()[1:], sep='\\n')"
    )
    environment = NO_DISPLAY | {"QT_QPA_PLATFORM": "offscreen"}
    printed = output_of(sys.executable, script, "a.csv", "b c.csv", env=environment)
    assert printed.splitlines() == [str(script), "a.csv", "b c.csv"]
