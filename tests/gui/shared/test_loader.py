import pytest

from coinbag.core.tables.choice import Choice
from coinbag.core.tables.read import Reader
from coinbag.gui.shared.loader import _preview


def test_the_picker_starts_from_the_columns_that_the_reader_settled():
    shown = _preview(Reader(b"y,a,b\na,0.8,0.2\nb,0.3,0.3"), Choice(), None, False).choice
    assert (shown.label, shown.predictions) == ("y", ("a", "b"))


@pytest.mark.qt_log_ignore("propagateSizeHints", extend=True)  # the offscreen platform's own
def test_columns_opens_the_file_that_undo_brought_back(window, qtbot, tmp_path):
    window.store.open_view("train")
    files = window.page.controls.files
    for name, rows in (("a.csv", "1,0\n2,1\n3,0\n4,1"), ("b.csv", "5,1\n6,0\n7,0\n9,1")):
        (tmp_path / name).write_text("x,label\n" + rows)
        files.load(tmp_path / name)
        qtbot.waitUntil(lambda: not files.worker.busy, timeout=20_000)
    window.store.undo()
    files.choose_columns()
    qtbot.waitUntil(lambda: files.picker is not None, timeout=20_000)
    assert files.picker.windowTitle().endswith("a.csv")
