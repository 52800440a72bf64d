"""Typing, picking, files and the neural model's process, in the real window."""

import sys

import pytest
from driver import clipped
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QInputMethodEvent, QRawFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QInputDialog, QPlainTextEdit

from coinbag.assets import ASSETS
from coinbag.core.language import extra
from coinbag.core.language.corpus import bundled_corpus
from coinbag.core.language.scene import PENGUIN
from coinbag.core.replies import Reply, Token, write_reply
from coinbag.gui.views.language import neural_run

HI = write_reply(Reply("me/tiny", (Token(b"h", -1.0), Token(b"i", -2.0))))


@pytest.fixture
def view(window):
    window.store.open_view("language")
    window.settle()
    window.failures = []
    window.page.controls.failed.connect(window.failures.append)
    return window


def entry_of(view):
    return view.find(QPlainTextEdit, "your text")


def type_anew(view, text):
    view.page.controls.take_keyboard()
    view.press("T")
    QTest.keyClicks(entry_of(view), text)
    view.settle()


def click_character(view, index, across=0.5):
    (box,) = view.panel("text").cells.boxes(range(index, index + 1))
    view.drag_figure((box.left + across * box.width, box.centre[1]))


def stand_in(view, monkeypatch, program):
    """Have Run Neural Model start a small program in the place of `coinbag tokens`."""
    monkeypatch.setattr(extra, "find_spec", lambda name: True)
    monkeypatch.setattr(neural_run, "PROGRAM", (sys.executable, "-c", "import sys\n" + program))
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, text: (text, True))
    type_anew(view, "hi")
    view.click("Run Neural Model")
    return view.page.controls.neural_run


def test_typing_shades_as_it_goes_and_is_one_undo_step(view):
    type_anew(view, "Cut 1 wax")  # C, U, W, X and 1 are shortcuts elsewhere
    assert (view.scene.text, view.scene.unit, view.scene.covered) == ("Cut 1 wax", "bits", False)
    assert view.shown("text") == "C u t 1 w a x"
    assert "The bag after “wa”" in view.texts()
    assert view.shown("not run")
    view.press("Ctrl+Z")
    assert view.scene.text == entry_of(view).toPlainText() == PENGUIN


def test_a_click_picks_a_character_and_puts_the_caret_beside_it(view):
    click_character(view, 2, across=0.2)
    assert view.scene.picked == 3
    QTest.keyClicks(entry_of(view), "big ")
    assert view.scene.text.startswith("A big penguin")
    view.press("Escape", "X")
    assert view.scene.text[view.scene.picked_index] == ","


def test_dragging_selects_and_the_arrow_keys_follow_the_figures_lines(view):
    cells = view.panel("text").cells
    view.drag_figure(cells.caret(2).centre, cells.caret(9).centre)
    assert entry_of(view).textCursor().selectedText() == "penguin"
    view.press("Home", "Down")
    assert entry_of(view).textCursor().position() == cells.line_starts[1]


def test_an_input_method_composes_at_the_caret_and_commits(view):
    type_anew(view, "a")
    entry = entry_of(view)
    QApplication.sendEvent(entry, QInputMethodEvent("qi'e", []))
    assert view.scene.text == "a"
    commit = QInputMethodEvent()
    commit.setCommitString("😀企e\u0301")
    QApplication.sendEvent(entry, commit)
    view.settle()
    assert (view.scene.text, view.scene.picked) == ("a😀企é", 4)
    caret = entry.inputMethodQuery(Qt.InputMethodQuery.ImCursorRectangle).center()
    on_page = (caret + QPointF(entry.pos())) / view.figure.zoom
    (last,) = view.panel("text").cells.boxes(range(3, 4))
    assert on_page.toTuple() == pytest.approx((last.right, last.centre[1]), abs=2)
    view.press("Backspace")
    assert view.scene.text == "a😀企"


def test_too_long_a_paste_is_refused_and_loses_nothing(view):
    type_anew(view, "mine")
    QApplication.clipboard().setText("x" * 5000)
    view.press("Ctrl+V")
    assert view.failures == ["The text may have up to 5,000 characters, but this would have 5,004."]
    assert view.scene.text == entry_of(view).toPlainText() == "mine"


def test_pasting_outside_the_text_replaces_it(view, qtbot):
    QApplication.clipboard().setText("two\r\nlines")
    view.page.controls.take_keyboard()
    view.press("Ctrl+V")
    qtbot.waitUntil(lambda: view.scene.text == "two\nlines")


def test_under_the_cover_the_text_is_uncovered_a_character_at_a_time(view):
    click_character(view, 1)
    view.press("Escape", "C")
    assert view.shown("text") == "A ?"
    assert not view.page.controls.entry.isVisible()
    view.click("Uncover Next")
    view.press("N")
    assert view.shown("text") == "A p e ?"


def test_the_sliders_and_the_ladder_choose_the_model(view):
    view.type("context", "4")
    view.drag("smoothing", to=0)
    assert (view.scene.context, view.shown("loss")) == (4, "∞")
    ladder = view.panel("ladder")
    view.drag_figure((ladder.frame.right - 20, ladder.frame.bottom - 5))
    assert (view.scene.model, view.shown("loss")) == ("neural", "1.16")
    view.drag("context", to=0)
    assert (view.scene.model, view.scene.context) == ("counts", 0)
    view.type("context", "2.5")
    assert view.scene.context == 0


def test_each_press_writes_another_line(view):
    view.click("Let It Write")
    first = view.shown("writing")
    view.click("Let It Write")
    assert first != view.shown("writing")
    view.type("temperature", "0.01")
    assert view.shown("writing").startswith("It writes: “the the the")
    assert clipped(view.top) == []


def test_a_text_file_becomes_the_corpus_and_a_bad_one_changes_nothing(view, qtbot, tmp_path):
    type_anew(view, "cadabra")
    (tmp_path / "spell.txt").write_text("abracadabra\n")
    view.main.files.open(tmp_path / "spell.txt")
    qtbot.waitUntil(lambda: view.shown("loss") == "0.78")
    assert view.shown("source") == "Training text: spell.txt, 11 characters."
    (tmp_path / "bad.txt").write_bytes(b"\0\1\2")
    view.main.files.open(tmp_path / "bad.txt")
    qtbot.waitUntil(lambda: bool(view.failures))
    assert view.shown("loss") == "0.78"
    view.more("Bundled Training Text", "Chinese")
    assert "model-written Chinese" in view.shown("source")


def test_a_typed_corpus_is_quoted_on_screen_and_a_foreign_text_gets_a_hint(view):
    view.store.commit("Typing", view.scene.replace(corpus="abracadabra").with_text("a企鹅"))
    view.settle()
    assert view.shown("source") == (
        "Training text: “abracadabra”, 11 characters. Your text has 2 that it lacks. "
        "For another language, see Learn From… and More."
    )


def test_a_token_file_brings_its_text(view, qtbot, tmp_path):
    (tmp_path / "hi.json").write_bytes(HI)
    view.main.files.open(tmp_path / "hi.json")
    qtbot.waitUntil(lambda: view.scene.text == "hi")
    assert view.shown("loss") == "2.16"  # 1.5 nats
    assert "tiny" in view.texts()


def test_without_the_extra_one_sentence_says_what_to_do(view, monkeypatch):
    monkeypatch.setattr(extra, "find_spec", lambda name: None)
    view.click("Run Neural Model")
    (said,) = view.failures
    assert "[models]" in said


def test_the_typed_text_goes_to_a_process_whose_result_is_shown(view, qtbot, monkeypatch):
    program = f"assert open(sys.argv[1]).read() == 'hi'\nopen(sys.argv[2], 'wb').write({HI!r})"
    stand_in(view, monkeypatch, program)
    qtbot.waitUntil(lambda: view.scene.model == "neural", timeout=20_000)
    assert view.shown("loss") == "2.16"
    view.main.activateWindow()  # which a desktop does as the dialog closes
    view.settle()
    type_anew(view, "ho")
    assert "tiny" not in view.texts()


def test_a_result_for_a_text_that_has_changed_is_not_shown(view, qtbot, monkeypatch):
    run = stand_in(
        view, monkeypatch, "sys.stdin.read(1)\n" + f"open(sys.argv[2], 'wb').write({HI!r})"
    )
    view.store.commit("Typing", view.scene.with_text("ho"))
    run._process.write(b"!")
    qtbot.waitUntil(lambda: run.dialog is None, timeout=20_000)
    assert (view.scene.text, view.scene.neural) == ("ho", None)


def test_a_run_shows_its_progress_and_can_be_cancelled(view, qtbot, monkeypatch):
    program = "print('Scored 5 of 9 tokens', file=sys.stderr, flush=True)\nsys.stdin.read()"
    run = stand_in(view, monkeypatch, program)
    qtbot.waitUntil(lambda: run.dialog.value() == 5, timeout=20_000)
    process = run._process
    run.dialog.canceled.emit()
    assert process.state() == process.ProcessState.NotRunning
    assert (run.dialog, view.scene.neural, view.failures) == (None, None, [])


def test_a_failed_run_passes_its_sentence_on(view, qtbot, monkeypatch):
    stand_in(view, monkeypatch, "sys.exit('Loading…\\ncoinbag: Cannot get it.')")
    qtbot.waitUntil(lambda: view.failures == ["Cannot get it."], timeout=20_000)


def test_the_bundled_fonts_hold_the_corpora(app):
    paths = [ASSETS / "fonts" / f"{name}-Regular.otf" for name in ("Inter", "NotoSansCJKsc")]
    fonts = [QRawFont(str(path), 12) for path in paths]
    used = set(bundled_corpus("english").text + bundled_corpus("chinese").text + "␣↵") - {"\n"}
    assert [c for c in used if not any(font.supportsCharacter(ord(c)) for font in fonts)] == []


def test_a_screen_reader_hears_the_typed_text_once_the_typing_pauses(view, qtbot):
    type_anew(view, "krill")
    qtbot.waitUntil(lambda: "The text: krill" in view.figure.accessibleDescription())
