import numpy as np
import pytest
from driver import shown, text_faults, texts
from programs import need, output_of

from coinbag.core.curves import CurvesScene
from coinbag.core.lessons.lesson import Step
from coinbag.core.lessons.typesetting import laid_out
from coinbag.core.sizes import Size, parse_size
from coinbag.core.text.scene import TextScene
from coinbag.core.views import VIEWS
from coinbag.gui import draw
from coinbag.gui.catalogue import view_named
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.lesson_text import typeset
from coinbag.gui.figure.panel import Strip
from coinbag.gui.figure.text import overhang, spoken, width_of, wrapped
from coinbag.gui.theme import LIGHT

LIVE = r"It costs $\frac{\truth}{\assumed} = \val{cross_entropy}$ at $\val{truth}$."


@pytest.fixture
def renderer(app):
    with Renderer(Look()) as renderer:
        yield renderer


def test_a_formula_follows_a_drag_without_being_typeset_anew(renderer):
    figure = renderer.draw(Step(CurvesScene(), LIVE))
    assert shown(figure, "caption") == "It costs p/p̂ = 1.146 at 0.70."
    typeset_so_far = laid_out.cache_info().misses
    for assumed in np.linspace(0.1, 0.5, 9):
        figure = renderer.draw(Step(CurvesScene(assumed=assumed), LIVE))
    assert shown(figure, "caption") == "It costs p/p̂ = 1.000 at 0.70."
    assert laid_out.cache_info().misses == typeset_so_far


def test_a_covered_number_leaves_no_trace_in_a_formula(app):
    small, large = (typeset(LIVE, CurvesScene(assumed=q, covered=True)) for q in (0.5, 1e-9))
    assert spoken(small) == "It costs p/p̂ = ? at 0.70."
    assert small == large


def test_a_fraction_is_painted_with_each_symbol_in_its_ink(renderer):
    image = renderer.image(Step(TextScene(), r"$$\frac{p}{\hat p}$$"))
    pixels = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1)
    truth, rule, assumed = (
        np.nonzero(pixels == LIGHT.colour(ink).rgba()) for ink in ("truth", "ink", "assumed")
    )
    assert truth[0].max() < rule[0].min() <= rule[0].max() < assumed[0].min()
    assert rule[1].mean() == pytest.approx(image.width() / 2, abs=8)


def test_formulas_wrap_with_the_prose_and_are_never_broken(app):
    text = typeset("a word $a+b=c$, " * 6 + "$" + "x+" * 40 + "x$")
    lines = wrapped(text, 20, 300)
    assert len(lines) > 3
    assert max(width_of(line, 20) for line in lines) <= 300
    assert sum(bool(span.drawing) for line in lines for span in line) == 7
    assert not any(spoken(line).startswith(",") for line in lines)


def test_a_tall_formula_pushes_the_lines_around_it_away(renderer):
    figure = renderer.draw(Step(TextScene(), r"above $$\sum_{i=1}^n \frac{1}{i}$$ below"))
    above, formula, below = figure.labels()
    up, down = overhang(formula.text, formula.size)
    assert min(up, down) > formula.size / 3
    assert above.box.bottom <= formula.box.top - up
    assert below.box.top >= formula.box.bottom + down


def test_a_heading_stands_above_the_figure_and_a_title_can_be_rewritten(renderer):
    scene = CurvesScene(titles={"bars": r"<b>Mine</b>, for $\truth$"})
    figure = renderer.draw(Step(scene, heading="Costs of {truth}"))
    heading, *others = sorted(figure.labels(), key=lambda label: label.box.top)
    assert spoken(heading.text) == "Costs of 0.70"
    assert all(label.box.top >= heading.box.bottom for label in others)
    assert "<b>Mine</b>, for p" in texts(figure)


@pytest.mark.parametrize("view", VIEWS)
def test_every_panel_of_every_view_takes_a_title(renderer, view):
    declared, untitled = view_named(view), set()
    layers = [panel.LAYER for panel in declared.panels if not issubclass(panel, Strip)]
    titles = {layer.key: "Mine" for layer in layers}
    switched = (layer.switched(declared.scene(), True) for layer in layers if not layer.at_first)
    for scene in (declared.scene(), *switched, *declared.examples.values()):
        for panel in renderer.draw(Step(scene.replace(titles=titles))).panels:
            if "Mine" not in [
                spoken(label.text) for label in panel.still.labels + panel.live.labels
            ]:
                untitled.add(panel.LAYER.key)
    assert untitled & titles.keys() == set()


@pytest.mark.parametrize("size", [Size(1920, 1080), parse_size("85x60mm")], ids=str)
def test_a_text_step_shows_all_its_words(app, size):
    words = "A definition that takes a while to say. " * 8
    with Renderer(Look(size)) as renderer:
        figure = renderer.draw(Step(TextScene(), words, heading="Entropy"))
        assert " ".join(texts(figure)) == f"Entropy {words}".strip()
        assert text_faults(figure) == []


def test_formulas_are_vectors_and_a_pdf_keeps_the_text_as_typed(app, tmp_path):
    need("pdftotext")
    picture = draw(
        view="bag", names=["a-->b", "", "", ""], caption=r"2 × 3 = 6 --> $\sqrt{x} = \val{entropy}$"
    )
    for name in ("a.pdf", "a.svg"):
        picture.save(tmp_path / name)
    assert b"<image" not in (tmp_path / "a.svg").read_bytes()
    assert b"/Image" not in (tmp_path / "a.pdf").read_bytes().replace(b"/ImageB", b"").replace(
        b"/ImageC", b""
    )
    copied = output_of("pdftotext", "-raw", tmp_path / "a.pdf", "-")
    for typed in ("2×3=6-->", "a-->b", "x=1.75", "1/2×1"):
        assert typed in "".join(copied.split())
