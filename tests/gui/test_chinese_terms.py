"""The Chinese catalogue uses the words of a Chinese course in machine learning."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

CATALOGUE = ElementTree.parse(
    Path(__file__).parents[2] / "assets" / "translations" / "coinbag_zh_CN.ts"
)
TRANSLATIONS = {m.findtext("source"): m.findtext("translation") for m in CATALOGUE.iter("message")}


@pytest.mark.parametrize("wording", ["坡度", "出错", "一只碗", "同一个想法"])
def test_no_translation_has_a_wording_that_reads_as_foreign(wording):
    assert [words for words in TRANSLATIONS.values() if wording in words] == []


def test_a_gradient_has_its_own_name():
    about = [words for source, words in TRANSLATIONS.items() if "gradient" in source.lower()]
    assert about
    assert [words for words in about if "梯度" not in words] == []


def test_a_row_that_a_model_is_scored_or_trained_on_is_a_sample():
    """A row of a file or of an array is still 行."""
    scored = re.compile(
        r"\b(each|this|selected|training|validation) row|\brows? (right|costs?)", re.I
    )
    stored = re.compile(r"file|column|list|line|table|CSV", re.I)
    about = [s for s in TRANSLATIONS if scored.search(s) and not stored.search(s)]
    assert about
    assert [s for s in about if re.search("[一每这该个些]行", TRANSLATIONS[s])] == []
