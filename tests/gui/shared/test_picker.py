"""The picker hands back what it shows, and what is chosen in it reads the file."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication, QWidget

from coinbag.core import InputError
from coinbag.core.predictions.score import score_of
from coinbag.core.tables.choice import Choice
from coinbag.core.tables.features import binary_rows, class_rows
from coinbag.core.tables.read import Reader
from coinbag.gui.shared.picker import Picker, preview_of

READ = (Reader.read, binary_rows, class_rows)  # by the number of features


@pytest.fixture
def picking(qtbot):
    """Opens the picker on a text. Gives it, and a function that submits it and reads the rows."""
    qtbot.addWidget(parent := QWidget())

    def open_on(text, features=0):
        reader, chosen = Reader(text.replace(" / ", "\n").encode()), []
        try:
            choice, problem = READ[features](reader, Choice()).reading, None
        except InputError as error:
            choice, problem = Choice(), error
        picker = Picker(parent, b"")
        picker.show_preview(preview_of(reader, choice, problem, features), str(problem or ""))
        picker.chosen.connect(lambda choice, _: chosen.append(choice))

        def submitted():
            picker.submit()
            return READ[features](reader, chosen[-1]).rows

        return picker, submitted

    return open_on


def choose(combo, text):
    combo.setCurrentText(text)
    combo.activated.emit(combo.currentIndex())


def test_no_reading_looks_chosen_until_one_is(picking, qtbot):
    picker, submitted = picking("y,p / cat,.25 / dog,.5")
    QApplication.sendEvent(picker.readings, QFocusEvent(QEvent.Type.FocusIn))
    assert picker.readings.currentRow() == -1
    qtbot.keyClick(picker.readings, Qt.Key.Key_Down)
    assert submitted().classes == ("dog", "cat")


def test_it_starts_from_the_columns_that_the_reader_settled(picking):
    picker, _ = picking("y,a,b / a,0.8,0.2 / b,0.3,0.3")
    assert (picker.labels.currentText(), picker.predictions.ticked()) == ("y", ("a", "b"))
    assert not any(box.isVisibleTo(picker) for box in (picker.label_columns, picker.decimal))


def test_a_label_may_be_a_column_for_each_class(picking):
    picker, submitted = picking("y,t_a,t_b,p_a,p_b / a,0,1,.5,.5 / a,1,0,.25,.75")
    choose(picker.labels, "a column for each class")
    assert picker.label_columns.isVisibleTo(picker)
    for row in (1, 2):
        picker.label_columns.item(row).setCheckState(Qt.CheckState.Checked)
    assert submitted().labels.tolist() == [1, 0]


def test_a_loss_takes_the_labels_away(picking):
    picker, submitted = picking("y,x / 1,.5 / 0,.25")
    choose(picker.scale, "loss in nats")
    assert score_of(submitted()).loss == pytest.approx(0.375)


def test_two_features_are_chosen_by_a_reading_or_by_hand(picking):
    picker, submitted = picking("a,b,c,y / 1.5,5,2,u / 2.5,3,7,v", features=2)
    picker.readings.setCurrentRow(1)
    assert submitted().x.tolist() == [[1.5, 2], [2.5, 7]]
    choose(picker.feature, "b")
    assert submitted().features == ("b", "c")
    assert not picker.positive.isVisibleTo(picker)


def test_the_decimal_mark_is_offered_where_a_number_is_unclear(picking):
    picker, submitted = picking('x,y / "3,750",0 / 950,1', features=1)
    assert picker.decimal.isVisibleTo(picker)
    picker.readings.setCurrentRow(0)
    assert submitted().x.tolist() == [3750, 950]
    choose(picker.decimal, "1.234,5")
    assert submitted().x.tolist() == [3.75, 950]
