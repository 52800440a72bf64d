import itertools

import pytest
from driver import shown, text_faults
from gallery import LANGUAGES, SIZES, STATES, states_of
from painted import Picture
from scipy.stats import entropy

from coinbag.core.curves import CurvesScene
from coinbag.core.lessons.lesson import Step
from coinbag.core.sizes import Size
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.text import phrase, plain, spoken, width_of, wrapped
from coinbag.gui.language import use_language
from coinbag.gui.theme import BODY

pytestmark = pytest.mark.usefixtures("app")


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("view", STATES)
def test_no_text_overlaps_or_leaves_the_figure(view, language, size):
    use_language(language)
    with Renderer(Look(size)) as renderer:
        assert [
            fault for s in states_of(view) for fault in text_faults(renderer.draw(Step(s)))
        ] == []


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_result_finds_a_place_wherever_the_sliders_stand(size):
    values = (0.0, 1e-6, 0.01, 0.12, 0.3, 0.5, 0.51, 0.7, 0.88, 0.99, 1.0)
    names = (
        "entropy",
        "cross entropy",
        "KL",
        "formula",
        "cost if y = 1",
        "cost if y = 0",
        "average",
    )
    missing = []
    with Renderer(Look(size)) as renderer:
        for truth, assumed in itertools.product(values, values):
            figure = renderer.draw(Step(CurvesScene(truth=truth, assumed=assumed)))
            missing += [(truth, assumed, name) for name in names if not shown(figure, name)]
    assert missing == []


@pytest.mark.parametrize("layers", [("arch",), ("learning", "chain")])
def test_cramped_bars_show_each_number_whole_and_on_its_ground(layers):
    with Renderer(Look(Size(85, 60, "mm"))) as renderer:
        for truth, assumed in itertools.product((0.01, 0.3, 0.7), (0.05, 0.12, 0.46, 0.88)):
            figure = renderer.draw(Step(CurvesScene(truth=truth, assumed=assumed, show=layers)))
            p, q = (truth, 1 - truth), (assumed, 1 - assumed)
            floor, excess = entropy(p, base=2), entropy(p, q, base=2)
            assert shown(figure, "entropy") == f"{floor:.3f}"
            assert shown(figure, "cross entropy") == f"{floor + excess:.3f}"
            assert shown(figure, "KL") == f"KL {excess:.3f}"
            bars = Picture.of(figure).panel("bars")
            for label in (label for label in bars.panel.live.labels if label.ink == "ground"):
                boxes = [bar.page for bar in bars.shapes(kind="box")]
                assert any(b.left <= label.box.left and label.box.right <= b.right for b in boxes)


def test_a_users_words_are_never_read_as_markup():
    assert spoken(phrase("$p̂$ of {name}", name="$x_1$ {name} <b>")) == "p̂ of $x_1$ {name} <b>"


@pytest.mark.parametrize(
    "words", ["one two three " * 9, "x" * 200, "硬币来自袋子，问题越少越好。" * 6, "a\nb p̂, c"]
)
def test_wrapping_loses_nothing_and_keeps_to_the_width(words):
    lines = wrapped(plain(words), BODY, 150)
    assert "".join("".join(map(spoken, lines)).split()) == "".join(words.split())
    assert max(width_of(line, BODY) for line in lines) <= 150.5
    assert not any(spoken(line).startswith(("，", "。")) for line in lines)


def test_a_label_with_no_spot_to_go_to_is_left_out():
    with Renderer(Look()) as renderer:
        canvas = renderer.draw(Step(CurvesScene())).panels[0].live
        assert canvas.label("a name", []) is None
