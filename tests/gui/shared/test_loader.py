import pytest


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


@pytest.mark.parametrize(
    ("view", "text"),
    [
        ("predictions", "label,p\n1,0.5\n0,\n0,0.25"),
        ("train", "x,label\n1,0\n,1\n3,1\n4,0"),
    ],
)
def test_every_view_says_which_rows_were_left_out(window, qtbot, view, text):
    window.store.open_view(view)
    files = window.page.controls.files
    files.load(text.encode())
    qtbot.waitUntil(lambda: not files.worker.busy, timeout=20_000)
    assert window.scene.tables
    assert "line 3" in window.main.notice.words
