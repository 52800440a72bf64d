from PySide6.QtGui import QFileOpenEvent

from coinbag.gui.application import on_file_opened


def test_a_file_that_macos_hands_over_opens_in_the_window(window, app, tmp_path):
    (tmp_path / "a.toml").write_text("format = 2\n[[step]]\ntruth = 0.125")
    on_file_opened(window.main.files.open)
    app.sendEvent(app, QFileOpenEvent(str(tmp_path / "a.toml")))
    app.file_opened.disconnect()
    assert window.store.shown.scene.truth == 0.125
