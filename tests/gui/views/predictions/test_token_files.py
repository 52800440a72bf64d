"""A language model's tokens: the cost of the whole text, and two tokenizers side by side."""

import io
import math

import numpy as np
import polars as pl
import pytest
from driver import shown, text_faults
from painted import Picture

from coinbag.core import InputError
from coinbag.core.lessons.file import read_lesson, write_lesson
from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.table import Table
from coinbag.core.sizes import Size
from coinbag.core.tables.write import write_losses
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.pointer import light_at
from coinbag.gui.figure.text import spoken

pytestmark = pytest.mark.usefixtures("app")


def tokens(bits, **keys):
    lines = np.arange(2, len(bits) + 2)
    chances = 0.5 ** np.array([*bits.values()])
    return Table.unlabelled(chances, lines, names=[*bits], tokens=True, **keys)


# "the café ok": 11 characters and 12 bytes, at 22 bits and at 33.
WORDS = PredictionsScene().showing(tokens({"the": 4, " café": 12, " ok": 6}))
PARTS = tokens({"th": 3, "e": 2, " ca": 10, "fé": 10, " ok": 8})


def test_a_text_s_cost_is_given_in_all_and_by_character_and_byte():
    figure = Picture(WORDS).figure
    names = "total_bits", "bits_per_character", "bits_per_byte"
    assert [shown(figure, name) for name in names] == ["22.0", "2.000", "1.833"]


def test_two_tokenizers_compare_per_character():
    both = WORDS.against(PARTS)
    figure = Picture(both).figure
    assert shown(figure, "loss").startswith("2.000 bits")
    assert shown(figure, "rival loss").startswith("3.000 bits")
    assert shown(figure, "difference").startswith("A − B = −1.000 bits")
    assert shown(figure, "rival_total_bits") == "33.0"
    assert text_faults(figure) == []
    assert both.against(None) == WORDS
    again = read_lesson(write_lesson(Lesson((Step(both),))).encode()).lesson.steps[0].scene
    assert again.facts() == both.facts()


def test_the_totals_names_are_not_cut_in_a_journal_s_column():
    with Renderer(Look(Size(85, 60, "mm"))) as renderer:
        totals = Picture.of(renderer.draw(Step(WORDS.against(PARTS)))).panel("totals")
        assert {"bits/char", "bits/byte"} <= set(totals.texts)


def test_a_clip_holds_each_token_and_not_each_shared_piece():
    facts = WORDS.against(PARTS).replace(clip=2**-9).facts()
    assert facts["rival_loss"] == facts["rival_bits_per_character"] == f"{31 / 11:.3f}"
    assert facts["loss"] == f"{19 / 11:.3f}"


def test_two_tokenizers_losses_are_saved_for_the_pieces_that_both_end():
    write_losses(WORDS.against(PARTS), file := io.BytesIO())
    saved = pl.read_csv(file.getvalue())
    assert saved["token"].to_list() == ["the", " café", " ok"]
    assert saved["rival_loss_bits"].to_list() == pytest.approx([5, 20, 8])


def test_two_different_texts_are_refused_where_they_part():
    with pytest.raises(InputError, match="from character 5 on"):
        WORDS.against(tokens({"the": math.pi, " bar": 1}))


def shades(panel, ink, key=None):
    """The shaded boxes of one ink in the order of reading, and the opacity of each."""
    boxes = [box for box in panel.shapes(kind="box", ink=ink) if box.key == key]
    boxes.sort(key=lambda box: (round(box.top), box.left))
    items = (box.mark.item for box in boxes)
    brushes = (item.brush() if key else item.opts["brush"] for item in items)
    return boxes, np.array([brush.color().alphaF() for brush in brushes])


def test_tokens_run_as_text_and_each_says_what_it_cost():
    picture = Picture(PredictionsScene().showing(tokens({"The": 3, "Ġcoin": 6, "Ċ": 1, "is": 0})))
    text = picture.panel("tokens")
    assert {"The coin↵", "is"} <= set(text.texts)
    (the, coin, newline, is_), _ = shades(text, "assumed")
    assert the.right < coin.left < coin.right < newline.left
    assert is_.left == the.left
    assert is_.bottom > the.top
    tip = light_at(picture.figure, *coin.middle).tip
    assert spoken(tip) == "“coin”: a chance of 1/64, which costs 6.000 bits."
    assert picture.lit_by(coin) == {"tokens", "costliest"}


def test_each_model_shades_a_token_as_its_legend_says():
    """The scale runs to 12 bits, so the legend's five swatches stand for 0, 3, 6, 9 and 12."""
    bits = {"assumed": [12, 0, 6, 3, 9], "rival": [3, 9, 0, 12, 6]}
    names = "a", " b", " c", " d", " e"
    first, rival = (tokens(dict(zip(names, own, strict=True))) for own in bits.values())
    text = Picture(PredictionsScene().showing(first).against(rival)).panel("tokens")
    for ink, costs in bits.items():
        (_, painted), (_, legend) = shades(text, ink), shades(text, ink, "shading")
        assert (np.diff(legend) > 0).all()
        assert painted == pytest.approx(legend[np.array(costs) // 3])
    swatches = shades(text, "assumed", "shading")[0]
    ends = {spoken(label.text): label.box for label in reversed(text.panel.live.labels)}
    assert ends["A: 0"].right < swatches[0].left < swatches[-1].right < ends["12 bits"].left
    for token, line in zip(*(shades(text, ink)[0] for ink in bits), strict=True):
        assert (line.left, line.right) == pytest.approx((token.left, token.right))
        assert 0 < line.bottom - token.top < 3  # just beneath it, on the page


def test_the_alternatives_are_those_of_the_costliest_token_or_of_the_selected_one():
    others = [[("The", -math.log(2))], [("Ġcoin", -math.log(8)), ("Ġcat", -math.log(2))]]
    scene = PredictionsScene().showing(tokens({"The": 1, "Ġcoin": 3}, alternatives=others))
    panel = Picture(scene).panel("alternatives")
    bars = sorted(panel.shapes(kind="box"), key=lambda bar: -bar.top)
    assert [bar.right for bar in bars] == pytest.approx([0.5, 0.125, 0.375])
    assert {"After “The”", "␣cat", "␣coin"} <= set(panel.texts)
    assert "At the start" in Picture(scene.replace(pick="token 1")).panel("alternatives").texts
    assert "alternatives" not in Picture(WORDS).panels()
