import re
import threading

import polars as pl
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QPushButton, QToolButton

from coinbag.core.tables import read
from coinbag.gui.cli import main
from coinbag.gui.cli.window import open_files

# Always 99% sure, and right eight times in ten.
TOO_SURE = "label,p\n" + "1,0.99\n0,0.01\n" * 4 + "1,0.01\n0,0.99\n"


@pytest.fixture
def files(window):
    return window.main.pages.page("predictions").controls.files


@pytest.fixture
def wait(window, files, qtbot):
    def until_idle():
        qtbot.waitUntil(lambda: not files.worker.busy)
        window.settle()

    return until_idle


@pytest.fixture
def load(window, wait, tmp_path):
    def open_text(text):
        (tmp_path / "mine.csv").write_text(text)
        window.main.files.open(tmp_path / "mine.csv")
        wait()

    return open_text


def test_a_file_shows_its_loss_in_both_units_and_the_choice_of_columns(window, load):
    load(TOO_SURE + TOO_SURE.removeprefix("label,p\n"))
    assert window.shown("loss") == "1.340 bits 0.929 nats"
    assert window.shown("base rate") == "1.000 bits 0.693 nats"
    assert window.shown("accuracy") == "accuracy 80%, perplexity 2.53"
    assert window.shown("costly line").startswith("line 10 line 11")
    assert "labels: “label” · predictions: “p” · positive: “1”" in window.shown("source")
    window.press("Ctrl+Z")
    assert window.scene.table is None


def test_the_temperature_moves_the_loss_while_accuracy_stands_still(window, load):
    load(TOO_SURE)
    assert "Over-confidence is 46.1% of the loss" in window.shown("sentence")
    window.click("Best Temperature")
    assert window.shown("loss").startswith("0.722 bits")
    window.drag("temperature", to=0)
    assert window.shown("loss").startswith("13.26 bits")
    assert window.shown("accuracy").startswith("accuracy 80%,")


def test_cells_pasted_from_a_spreadsheet_load_and_skipped_rows_are_reported(window, wait):
    QGuiApplication.clipboard().setText("won\tchance\r\nTRUE\t50%\r\nFALSE\t\r\n")
    window.main.paste()
    wait()
    assert window.shown("loss").startswith("1.000 bits")
    assert "1 (line 3)" in window.main.notice.words


def test_a_failed_load_leaves_the_window_as_it_was(window, load):
    before = window.store.state
    load("label,p\n1,0.5\n0,0.5\n1,7")
    assert "Line 4, column “p”: 7 is no probability" in window.main.notice.words
    assert window.store.state == before


@pytest.mark.qt_log_ignore("propagateSizeHints", extend=True)  # the offscreen platform's own
def test_an_ambiguous_file_is_settled_in_a_preview(window, files, load, wait):
    load("pet,old,new\ncat,0.5,0.75\ndog,0.1,0.25\ncat,0.2,0.75")
    picker = files.picker
    assert "“old”, “new”" in picker.message.text()
    assert (picker.labels.currentText(), picker.cells.item(1, 2).text()) == ("pet", "0.25")
    picker.predictions.item(2).setCheckState(Qt.CheckState.Checked)
    picker.submit()
    wait()
    assert "“cat”, “dog”" in picker.message.text()
    picker.positive.setCurrentIndex(1)
    picker.submit()
    wait()
    assert files.picker is None
    assert window.shown("loss").startswith("2.000 bits")
    window.more("Columns…")
    wait()
    assert files.picker.positive.currentText() == "dog"


def test_cancel_stops_a_slow_load_while_the_window_stays_live(window, files, qtbot, monkeypatch):
    gate, real = threading.Event(), read.gather
    monkeypatch.setattr(read, "gather", lambda *args: gate.wait(10) and real(*args))
    files.load(TOO_SURE.encode())
    qtbot.waitUntil(lambda: files.worker.dialog is not None)
    window.drag("assumed probability", to=0.25)
    QTest.mouseClick(files.worker.dialog.findChild(QPushButton), Qt.MouseButton.LeftButton)
    assert not files.worker.busy
    gate.set()
    files.shut_down()
    window.settle()
    assert window.scene.assumed == 0.25


def test_a_newer_load_wins(window, files, wait):
    files.load(TOO_SURE.encode())
    files.load(b"label,p\n1,0.25")
    wait()
    assert window.shown("loss").startswith("2.000 bits")


def test_losses_save_as_a_table(window, load, wait, tmp_path, monkeypatch):
    load("label,p\n1,0.5\n0,0.75")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out.csv"), ""))
    window.more("Save Losses…")
    wait()
    assert pl.read_csv(tmp_path / "out.csv")["loss_bits"].to_list() == [1, 2]


@pytest.mark.parametrize("across", [10, 60])
def test_a_click_on_a_column_s_box_or_name_ticks_it(window, files, load, wait, across):
    load("label,old,new\n1,0.5,0.25\n")
    columns = files.picker.predictions
    place = QPoint(across, columns.visualItemRect(columns.item(2)).center().y())
    QTest.mouseClick(columns.viewport(), Qt.MouseButton.LeftButton, pos=place)
    files.picker.submit()
    wait()
    assert window.shown("loss").startswith("2.000 bits")


def test_a_reading_from_the_list_is_what_loads(window, files, load, wait):
    load("label,p\ncat,0.5\ndog,0.125")
    readings = files.picker.readings
    assert (
        readings.item(1).text() == "“label” is what happened, and “p” is the probability of “dog”."
    )
    assert (readings.count(), readings.selectedItems()) == (2, [])
    readings.setCurrentRow(1)
    files.picker.submit()
    wait()
    assert window.shown("loss").startswith("2.000 bits")


def test_the_separator_can_be_overruled(window, files, load, wait):
    load("note,x:y:p\na,b:1:0.5\nc,d:0:0.875")
    window.main.notice.findChildren(QToolButton)[0].click()
    picker = files.picker
    picker.separator.setCurrentIndex(picker.separator.findData(":"))
    picker.separator.activated.emit(0)
    wait()
    picker.submit()
    wait()
    assert window.shown("loss").startswith("2.000 bits")


def test_labels_can_come_from_a_second_file(window, files, load, wait, tmp_path, monkeypatch):
    (tmp_path / "key.csv").write_text("id,won\nb,0\na,1")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "key.csv"), ""))
    load("id,p\na,0.5\nb,0.875")
    next(b for b in files.picker.findChildren(QPushButton) if "File" in b.text()).click()
    wait()
    files.picker.submit()
    wait()
    assert window.shown("loss").startswith("2.000 bits")


def test_compare_with_sets_a_rival_beside_the_table(
    window, files, load, wait, tmp_path, monkeypatch
):
    rival = tmp_path / "rival.csv"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(rival), ""))
    load("y,p\n1,0.5\n0,0.5")
    rival.write_text("y,p\n1,0.8\n1,0.1")
    window.page.controls.file_commands.ask_to_compare()
    wait()
    assert "first at row 2" in window.main.notice.words
    assert window.scene.rival_table is None
    rival.write_text("y,p\n1,0.8\n0,0.1")
    window.page.controls.file_commands.ask_to_compare()
    wait()
    assert window.scene.rival_table.predicted.tolist() == [0.8, 0.1]


def test_a_rival_may_be_another_column_and_outlasts_a_new_choice(window, files, load, wait):
    load("y,prob,other\n1,0.5,0.8\n0,0.5,0.1")
    window.page.controls.file_commands.compare_with(files.request.source)
    wait()
    assert files.picker.windowTitle().endswith("mine.csv")
    for row, state in ((1, Qt.CheckState.Unchecked), (2, Qt.CheckState.Checked)):
        files.picker.predictions.item(row).setCheckState(state)
    files.picker.submit()
    wait()
    files.choose_columns()
    wait()
    files.picker.submit()
    wait()
    assert window.scene.table.predicted.tolist() == [0.5, 0.5]
    assert window.scene.rival_table.predicted.tolist() == [0.8, 0.1]


def test_a_file_with_the_labels_of_the_one_before_offers_to_compare(window, load, wait):
    load("y,p\n1,0.5\n0,0.5")
    load("y,p\n1,0.8\n0,0.1")
    assert "the same labels as mine.csv" in window.main.notice.words
    window.main.notice.findChildren(QToolButton)[0].click()
    wait()
    assert window.scene.table.predicted.tolist() == [0.8, 0.1]
    assert window.scene.rival_table.predicted.tolist() == [0.5, 0.5]


def test_a_result_worse_than_its_mirror_image_is_doubted(window, load):
    load("y,p\n1,0.1\n0,0.8")
    assert "may be misread" in window.main.notice.words


def test_an_offer_goes_with_the_file_that_it_is_about(window, load):
    load("y,p\n1,0.5\n0,0.5")
    load("y,p\n1,0.8\n0,0.1")
    window.drag("temperature", to=0.7)
    assert "the same labels" in window.main.notice.words
    window.more("Close File")
    assert window.main.notice.words == ""


def test_two_models_are_each_given_their_own_best_temperature(window, load, wait):
    load("label,p\n" + "1,0.6\n0,0.4\n" * 3 + "1,0.4\n0,0.6\n" * 2)
    load(TOO_SURE)
    window.click("Compare")
    wait()
    # At its best, a model that is right 8 or 6 times in 10 pays the entropy of that.
    assert "A costs 0.722 and B 0.971." in window.shown("sentence")
    best = next(a for a in window.page.controls.commands if a.text() == "Best Temperature")
    assert not best.isVisible()


def test_two_files_on_the_command_line_open_as_two_models(window, files, qtbot, tmp_path):
    first, second = tmp_path / "a.csv", tmp_path / "b.csv"
    first.write_text("y,p\n1,0.5\n0,0.5")
    second.write_text("y,p\n1,0.25\n0,0.75")
    open_files(window.main, first, second)
    qtbot.waitUntil(lambda: not files.worker.busy)
    window.settle()
    assert window.scene.facts()["loss"] == "1.000"
    assert window.scene.facts()["rival_loss"] == "2.000"


def test_what_was_left_out_is_said_for_each_of_two_files(window, files, wait, tmp_path):
    first, second, said = tmp_path / "a.csv", tmp_path / "b.csv", []
    first.write_text("y,p\n1,0.5\n0,0.5\n1,")
    second.write_text("y,p\n1,0.25\n0,0.75\n1,\n0,")
    files.controls.offered.connect(lambda words, _: said.append(words))
    open_files(window.main, first, second)
    wait()
    assert re.fullmatch(r"a.csv: .*\(line 4\)\. b.csv: .*\(lines 4-5\)\.", said[-1])


def test_a_lesson_cannot_be_one_of_two_models(tmp_path, capsys):
    for name in ("a.csv", "b.toml"):
        (tmp_path / name).touch()
    assert main([str(tmp_path / "a.csv"), str(tmp_path / "b.toml")]) == 2
    assert "b.toml is no table" in capsys.readouterr().err


def test_a_refusal_names_its_file_above_the_earlier_numbers(window, load):
    before = window.store.state.scene_of("predictions")
    load("y_true,y_pred\n1,1\n0,1\n0,0\n1,1\n")
    assert window.main.notice.words.startswith("mine.csv: The table has no predictions")
    assert window.store.state.scene_of("predictions") == before
