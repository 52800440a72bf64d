"""Where the Language view draws its marks. The corpus is small enough to count by hand."""

import math

import pytest
from driver import shown, text_faults, texts
from painted import Picture
from pyqtgraph import ScatterPlotItem
from PySide6.QtCore import QSizeF

from coinbag.core.language.scene import PENGUIN, LanguageScene
from coinbag.core.sizes import Size
from coinbag.gui.figure.pointer import light_at
from coinbag.gui.figure.text import spoken
from coinbag.gui.views.language.view import VIEW

pytestmark = pytest.mark.usefixtures("app")

CADABRA = LanguageScene(corpus="abracadabra", text="cadabra", context=1, picked=5, ceiling=4.0)
LONG = LanguageScene(text=(PENGUIN + " ") * 66, picked=4000)


def near(value):
    return pytest.approx(value, abs=0.01)


def letters(picture):
    return [label for label in picture.figure.labels() if label.name == "text"]


def shade_under(picture, label):
    """The opacity of what is painted behind a letter."""
    x, y = label.box.centre
    return max(
        shape.mark.item.opts["brush"].color().alphaF()
        for shape in picture.panel("text").shapes(kind="box")
        if shape.filled and shape.left < x < shape.right and shape.bottom < y < shape.top
    )


def test_the_ladders_bars_stand_at_the_known_losses():
    ladder = Picture(CADABRA).panel("ladder")
    bars = [ladder.shape(f"model {name}", kind="box") for name in ("uniform", 0, 1, 2)]
    assert [bar.top for bar in bars] == near([2.321928, 2.165447, 1.203351, 0.777771])
    assert [bar.centre[0] for bar in bars[1:]] == near([0, 1, 2])
    assert [bar.bottom for bar in bars] == near([0] * 4)


def test_the_training_loss_is_a_dot_on_each_counted_model():
    ladder = Picture(CADABRA.replace(smoothing=0)).panel("ladder")
    entropy = sum(n / 11 * math.log2(11 / n) for n in (5, 2, 2, 1, 1))
    after_a = (math.log2(11 / 5) + 1 + 1 + 2 + 2) / 11  # the first a; then b, b, c and d
    line = ladder.shape("training", kind="curve")
    assert [line.y_at(1e-9), line.y_at(1)] == near([entropy, after_a])


def test_distilgpt2_stands_on_the_same_ladder():
    bar = Picture(LanguageScene(unit="nats")).panel("ladder").shape("model neural", kind="box")
    assert bar.top == near(3.13275 * 19 / 74)
    assert "rival" in bar.inks


def test_an_infinite_loss_gets_an_arrow_and_its_sign():
    picture = Picture(CADABRA.replace(text="barb!", smoothing=0))
    assert picture.panel("ladder").texts.count("∞") == 7
    assert len(picture.panel("ladder").shapes(kind="polygon")) == 7
    assert "make the loss ∞" in shown(picture.figure, "sentence")


def test_the_bag_shows_what_follows_the_context():
    picture = Picture(CADABRA.replace(smoothing=0))
    bag = picture.panel("bag")
    came, *others = sorted(bag.shapes(kind="box"), key=lambda bar: -bar.top)
    assert [bar.right for bar in (came, *others)] == near([0.5, 0.25, 0.25])
    assert came.tip == "“b” came. The model gave it 0.50, and so pays 1.00 bits."
    assert {"The bag after “a”", "what the model expected, from 4 cases in training"} < {*bag.texts}
    assert picture.lit_by(came) == {"text", "bag"}


@pytest.mark.parametrize(("picked", "chance", "cost"), [(3, 0.25, "2.00"), (6, 1.0, "0")])
def test_what_came_has_its_cost_however_long_its_bar(picked, chance, cost):
    picture = Picture(CADABRA.replace(smoothing=0, picked=picked))
    assert picture.panel("bag").shape(f"character {picked - 1}").right == near(chance)
    assert shown(picture.figure, "came") == f"came: {cost} bits"


def test_a_space_at_the_end_of_a_context_shows_in_the_bags_title():
    assert "The bag after “A␣”" in texts(Picture(LanguageScene(picked=3)).figure)


def test_with_no_bag_only_a_chosen_character_is_marked():
    def marks(**keys):
        panel = Picture(LanguageScene(hide={"bag"}, **keys)).panel("text")
        return len([shape for shape in panel.shapes(ink="ink", kind="box") if shape.width])

    assert (marks(), marks(picked=5), marks(picked=5, covered=True)) == (0, 1, 0)


def test_a_text_that_stands_alone_gives_each_tokens_cost_beneath_it():
    scene = LanguageScene(model="neural", unit="nats", hide={"bag", "ladder"})
    picture = Picture(scene)
    costs = [label for label in picture.figure.labels() if label.name == "token cost"]
    assert sum(float(spoken(label.text)) for label in costs) / 19 == near(3.13275)
    first = letters(picture)[0].box
    assert costs[0].box.centre[0] == near(first.centre[0])
    assert costs[0].box.top > first.bottom
    assert text_faults(picture.figure) == []
    assert not shown(Picture(scene.replace(covered=True)).figure, "token cost")


@pytest.mark.parametrize(("model", "space_at"), [("counts", -1), ("neural", 0)])
def test_a_line_breaks_after_a_space_but_before_a_tokens_own(model, space_at):
    cells = Picture(LanguageScene(model=model)).panel("text").panel.cells
    assert {PENGUIN[start + space_at] for start in cells.line_starts[1:]} == {" "}


def test_no_number_of_the_ladder_touches_a_dot_of_the_training_loss():
    picture = Picture(LanguageScene(text="the other pen"))
    panel = picture.panel("ladder").panel
    (dots,) = [mark for mark in panel.live.shapes() if isinstance(mark.item, ScatterPlotItem)]
    centres = [(panel.x(x), panel.y(y)) for x, y in zip(*dots.item.getData(), strict=True)]
    assert len(centres) == 7
    assert not [c for c in centres for label in panel.live.labels if label.box.grown(1).holds(*c)]


def test_the_writing_takes_the_place_of_a_hidden_text_in_large_letters():
    def lines(*hidden):
        figure = Picture(LanguageScene(show={"writing"}, hide=set(hidden))).figure
        return [label for label in figure.labels() if label.name == "writing"]

    (small,), large = lines(), lines("text")
    assert min(line.size for line in large) > 2 * small.size
    assert spoken(large[-1].text).endswith("…”")


def test_a_papers_column_has_the_whole_text_its_scale_and_every_models_loss():
    figure = Picture(LanguageScene()).figure
    figure.set_picture(QSizeF(85, 60), Size(85, 60, "mm").least_text)
    assert shown(figure, "text").replace(" ", "") == PENGUIN.replace(" ", "")
    assert {"8 bits", "training loss", "5.98", "4.22", "3.60", "1.16"} < set(texts(figure))
    assert text_faults(figure) == []


def test_each_letter_is_shaded_by_its_cost():
    picture = Picture(CADABRA.replace(smoothing=0))
    costs = [math.log2(11), 0, 2, 0, 1, 0, 0]
    shades = [shade_under(picture, label) for label in letters(picture)]
    assert shades == pytest.approx([0.03 + 0.55 * cost / 4 for cost in costs], abs=0.03)


def test_the_scale_runs_from_faint_at_zero_to_strong_at_the_top():
    panel = Picture(CADABRA).panel("text")
    swatches = sorted(panel.shapes("shading"), key=lambda shape: shape.left)
    strengths = [int(shape.mark.values[3].partition("/")[2]) for shape in swatches]
    assert strengths == sorted(set(strengths))
    assert (strengths[0], strengths[-1]) == (3, 58)
    ends = {spoken(label.text): label.box.left for label in panel.panel.still.labels}
    assert ends["0"] < swatches[0].left < swatches[-1].right < ends["4 bits"]


def test_the_pick_is_framed_and_its_context_underlined():
    picture = Picture(CADABRA.replace(context=2))
    panel, xs = picture.panel("text"), [label.box.centre[0] for label in letters(picture)]
    (frame,) = [shape for shape in panel.shapes(ink="ink") if not shape.filled]
    line = panel.shape("context")
    assert [at for at, x in enumerate(xs) if frame.left < x < frame.right] == [4]
    assert [at for at, x in enumerate(xs) if line.left < x < line.right] == [2, 3]


def test_pointing_at_a_letter_gives_its_cost():
    picture = Picture(CADABRA.replace(smoothing=0))
    light = light_at(picture.figure, *letters(picture)[2].box.centre)
    assert spoken(light.tip) == "“d” costs 2.00 bits: the model gave it a chance of 0.25."


def test_a_neural_model_shows_tokens_and_explains_its_perplexity():
    picture = Picture(LanguageScene(model="neural", picked=26, unit="nats"))
    assert {"␣sea", "␣beach"} < set(picture.panel("bag").texts)
    assert "3.13 nats a token: as much as guessing among 22.94" in shown(picture.figure, "sentence")
    keys = {mark.meaning.key for mark in picture.panel("text").panel.live.shapes() if mark.meaning}
    assert len({key for key in keys if key.startswith("character")}) == 19


@pytest.mark.parametrize("model", ["counts", "neural"])
def test_the_cover_hides_the_rest_of_the_text_and_every_cost(model):
    scene = LanguageScene(picked=15, covered=True, model=model, show={"writing"})
    picture = Picture(scene)
    assert "".join(spoken(label.text) for label in letters(picture)) == "Apenguinwalks?"
    assert "sea" not in picture.figure.description()
    assert not picture.panel("ladder").shapes(kind="box")
    assert not picture.panel("bag").shapes()
    assert shown(picture.figure, "writing") == "It writes: “?…”"


def test_a_long_text_shows_the_page_with_the_pick():
    picture = Picture(LONG)
    page = picture.panel("text").panel.page
    assert 3999 in page
    assert shown(picture.figure, "span") == f"{page.start + 1:,}–{page.stop:,} of 4,950"


EDGES = [
    LanguageScene(text=""),
    LanguageScene(text="\n\n\ta\u0301 😀\u200d <b>हिन्दी</b> مرحبا" + "W" * 90, picked=1),
    LanguageScene(text="a\n" * 40, covered=True, picked=9),
]


@pytest.mark.parametrize("size", [(1920, 1080), (500, 900)])
@pytest.mark.parametrize("scene", [*VIEW.examples.values(), *EDGES])
def test_no_text_overlaps_and_the_loss_has_its_number(scene, size):
    figure = Picture(scene, size).figure
    assert text_faults(figure) == []
    assert shown(figure, "loss") or scene.covered or not scene.text
    assert "Better models pay less" in texts(figure)


def test_every_example_carries_a_neural_result():
    assert all(scene.neural_result for scene in VIEW.examples.values())
