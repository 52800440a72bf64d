from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QPushButton


def test_one_key_copies_the_figure(window):
    window.press("Ctrl+C")
    assert QGuiApplication.clipboard().image().size().toTuple() == (2560, 1440)
    assert "clipboard" in window.main.notice.words
    QGuiApplication.clipboard().clear()


def test_copying_an_empty_figure_says_why_not_and_leaves_the_clipboard_alone(window):
    for layer in window.main.menus.of_view.layers.actions():
        if layer.isChecked():
            layer.trigger()
    QGuiApplication.clipboard().setText("kept")
    window.press("Ctrl+C")
    assert "Every layer is hidden" in window.main.notice.words
    assert QGuiApplication.clipboard().text() == "kept"
    QGuiApplication.clipboard().clear()


def test_the_dialog_previews_and_exports_what_was_chosen(window, qtbot, tmp_path):
    dialog = window.main.export()
    dialog.sizes.setCurrentText("400x400")
    dialog.theme.setCurrentText("Dark")
    preview = dialog.preview.pixmap().toImage()
    assert (preview.width(), preview.pixelColor(1, 1).name()) == (preview.height(), "#14171f")
    with qtbot.waitSignal(dialog.exported):
        dialog.export_to(tmp_path / "a.png")
    assert Image.open(tmp_path / "a.png").size == (400, 400)


def test_the_dialog_explains_a_bad_size_and_a_failure(window, qtbot, tmp_path):
    dialog = window.main.export()
    dialog.sizes.setCurrentText("85 by 60")
    assert "is no size" in dialog.status.text()
    dialog.sizes.setCurrentText("85x60mm")
    assert "7.1 pt" in dialog.status.text()
    dialog.export_to(tmp_path / "nowhere" / "a.png")
    qtbot.waitUntil(lambda: "no folder" in dialog.status.text())


def test_a_film_shows_progress_and_cancel_writes_nothing(window, qtbot, tmp_path):
    dialog = window.main.export()
    dialog.what.setCurrentText("Film: a learning run")
    dialog.export_to(tmp_path / "a.gif")
    qtbot.waitUntil(lambda: dialog.progress.value() > 1)
    dialog.reject()
    qtbot.wait(50)
    assert not list(tmp_path.glob("a.*"))


def test_the_next_export_opens_on_the_size_and_format_of_the_last(window, qtbot, tmp_path):
    dialog = window.main.export()
    dialog.sizes.setCurrentText("85x60mm")
    dialog.format.setCurrentText("PDF")
    with qtbot.waitSignal(dialog.exported):
        dialog.export_to(tmp_path / "a.pdf")
    again = window.main.export()
    assert (again.sizes.currentText(), again.format.currentText()) == ("85x60mm", "PDF")


def test_a_papers_column_after_a_dark_slide_is_dark_on_light(window):
    dialog = window.main.export()
    dialog.theme.setCurrentText("Dark")
    dialog.transparent.setChecked(True)
    assert "needs a dark page" in dialog.status.text()
    while not dialog.sizes.currentText().endswith("both columns"):
        QTest.keyClick(dialog.sizes, Qt.Key.Key_Down)
    assert dialog.theme.currentText() == "Light"
    assert "dark page" not in dialog.status.text()


def test_a_worksheet_is_offered_a_place_beside_its_lesson(window, tmp_path, monkeypatch):
    offered = []
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *a: (offered.append(a[2]), ""))
    (tmp_path / "week 3.toml").write_text("format = 2\n[[step]]\n")
    window.main.files.open(tmp_path / "week 3.toml")
    dialog = window.main.export()
    dialog.what.setCurrentText("Worksheet")
    next(b for b in dialog.findChildren(QPushButton) if b.isDefault()).click()
    assert offered == [str(tmp_path / "week 3-worksheet.pdf")]


def test_a_broken_formula_is_named_before_it_is_exported(window, tmp_path):
    (tmp_path / "a.toml").write_text("format = 2\n[[step]]\n[[step]]\ncaption = '$\\oops$'")
    window.main.files.open(tmp_path / "a.toml")
    dialog = window.main.export()
    dialog.what.setCurrentText("The whole lesson")
    assert dialog.status.text() == r"Step 2 has a mistake: There is no command \oops."


def test_a_missing_slide_is_named_before_it_is_exported(window, tmp_path):
    lesson = tmp_path / "a.toml"
    lesson.write_text('format = 3\n[[step]]\n[[step]]\nview = "picture"\nfile = "b.pdf"')
    window.main.files.open(lesson)
    dialog = window.main.export()
    assert "missing" not in dialog.status.text()
    dialog.what.setCurrentText("The whole lesson")
    assert dialog.status.text().startswith("Step 2: b.pdf is missing")
