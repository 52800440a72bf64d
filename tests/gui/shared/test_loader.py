from coinbag.core.tables.choice import Choice
from coinbag.core.tables.read import Reader
from coinbag.gui.shared.loader import _preview


def test_the_picker_starts_from_the_columns_that_the_reader_settled():
    shown = _preview(Reader(b"y,a,b\na,0.8,0.2\nb,0.3,0.3"), Choice(), None, False).choice
    assert (shown.label, shown.predictions) == ("y", ("a", "b"))
