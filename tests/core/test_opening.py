from pathlib import Path

import pytest

from coinbag.core import InputError
from coinbag.core.opening import Opening
from coinbag.core.scenes.readers import PredictionsReader, Request, TextReader, reader_for

TEXT = TextReader(most_bytes=20, suffixes=(".txt",))


def read(tmp_path, data):
    (tmp_path / "a.txt").write_bytes(data)
    return Opening(Request(tmp_path / "a.txt", TEXT)).read().content


def test_a_text_file_is_read_without_its_byte_order_mark(tmp_path):
    assert read(tmp_path, "企鹅 é".encode("utf-8-sig")) == ("企鹅 é", "a.txt")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no text"),
        (b" \r\n", "no text"),
        (b"a" * 21, "larger than"),
        (b"\x89PNG\r\n", "not UTF-8"),
        ("abc".encode("utf-16-le"), "not UTF-8"),
        ("café".encode("cp1252"), "not UTF-8"),
    ],
)
def test_a_file_that_is_no_usable_text_is_refused_with_the_cause(tmp_path, data, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, data)


def test_a_file_goes_to_the_first_reader_that_takes_its_name():
    tables = PredictionsReader()
    assert reader_for((TEXT, tables), Path("A.TXT")) is TEXT
    assert reader_for((TEXT, tables), Path("a.csv")) is tables
    assert reader_for((TEXT,), b"pasted") is None
