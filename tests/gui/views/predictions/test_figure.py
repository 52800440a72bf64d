import math
from itertools import combinations

import pytest
from driver import shown, text_faults, texts
from painted import Picture
from PySide6.QtCore import QRectF

from coinbag.assets import ASSETS
from coinbag.core.lessons.lesson import Step
from coinbag.core.predictions import edits
from coinbag.core.predictions.examples import FORECASTERS
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.sizes import parse_size
from coinbag.core.tables.read import read_table
from coinbag.gui.cli import main
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.text import spoken
from coinbag.gui.views.predictions.view import VIEW

COINS = PredictionsScene()
ANIMALS = ASSETS / "examples" / "synthetic-animals.csv"
AWKWARD = b"label,prob_<b>a rather long class name</b>\n<b>a rather long class name</b>,0\n$x$,0.2"
MANY = b"label,a,b,c,d,e,f,g\nb,0.4,0.1,0.1,0.1,0.1,0.1,0.1"
MODELS = VIEW.examples["Two Models (Synthetic)"]
STORY = VIEW.examples["A Language Model (DistilGPT2)"]
SCENES = (
    COINS,
    edits.perfect(COINS),
    COINS.replace(labels=(1, 0, 0.5) * 4, predictions=(0, 1, 0.8, 1e-6, 0.999999, 1) * 2),
    FORECASTERS,
    FORECASTERS.replace(covered=True),
    COINS.showing(read_table(ANIMALS)).replace(temperature=0.1, clip=1e-15),
    COINS.showing(read_table(ANIMALS)).replace(covered=True),
    COINS.showing(read_table(AWKWARD)),
    COINS.showing(read_table(MANY)),
    COINS.showing(read_table(b"label,p\n1,1")),
    MODELS,
    MODELS.replace(pick="rival bin 4", skip=30),
    MODELS.replace(covered=True),
)


@pytest.mark.parametrize("size", ["1920x1080", "1024x768", "900x420", "600x900", "85x60mm"])
def test_the_loss_is_on_show_and_no_text_collides(app, size):
    with Renderer(Look(parse_size(size))) as renderer:
        for scene in SCENES:
            figure = renderer.draw(Step(scene))
            assert text_faults(figure) == []
            assert shown(figure, "loss")
            assert shown(figure, "base rate")


@pytest.mark.parametrize("rows", [b"1,0", b"0,0", b"1,1", b"0,1"])
def test_a_crowd_on_the_edge_covers_no_word_of_the_axes(app, rows):
    with Renderer(Look()) as renderer:
        figure = renderer.draw(Step(COINS.showing(read_table(b"label,p" + (b"\n" + rows) * 30))))
        panels = Picture.of(figure).panels().values()
        shapes = [shape.page for panel in panels for shape in panel.shapes(kind="disc")]
        discs = [QRectF(s.left, s.bottom, s.width, s.height) for s in shapes]
        assert discs
        for label in figure.labels():
            assert not any(disc.intersects(label.box.grown(-2).rect()) for disc in discs), label


@pytest.mark.parametrize("size", ["1920x1080", "85x60mm"])
@pytest.mark.parametrize(
    ("keys", "marks"),
    [
        ({"labels": (1,), "predictions": (0.8,), "rival": (0.8,)}, "A B"),
        ({"predictions": (0.5, 0.5, 0.5)}, "1 2 3"),
        ({"predictions": (1, 1, 0)}, "1 2 3"),
        ({"predictions": (0.125, 0.13, 0.9), "ceiling": 3.0}, "1 2"),
        ({"labels": (1,) * 5, "predictions": (0.8, 0.81, 0.82, 0.83, 0.84)}, "1 2 3 4 5"),
    ],
)
def test_no_coin_hides_another_and_each_keeps_its_prediction(app, size, keys, marks):
    scene = COINS.replace(**keys)
    with Renderer(Look(parse_size(size))) as renderer:
        plot = Picture.of(renderer.draw(Step(scene))).panel("curves")
        coins = plot.shapes(kind="disc")
        assert [spoken(a.text) for a in plot.panel.live.labels[: len(coins)]] == marks.split()
        for one, other in combinations(coins, 2):
            assert math.dist(one.page.centre, other.page.centre) > 0.85 * one.page.width
        for coin in coins:
            row = int(coin.key.split()[-1]) - 1
            chance = scene.predictions[row]
            cost = -math.log2(chance if scene.labels[row] else 1 - chance)
            ends = [coin.centre, *(t.points[0] for t in plot.shapes(coin.key, kind="line"))]
            assert tuple(ends[-1]) == pytest.approx((chance, cost), abs=0.01)
            assert coin.centre[0] == pytest.approx(chance, abs=0.005)


def test_class_names_stay_text(app):
    with Renderer(Look()) as renderer:
        assert "if $x$" in texts(renderer.draw(Step(COINS.showing(read_table(AWKWARD)))))


def test_a_file_exports_from_the_command_line(app, tmp_path):
    out = tmp_path / "animals.svg"
    assert main(["export", str(out), "--view", "predictions", "--from", str(ANIMALS)]) == 0
    assert "<image" not in out.read_text("utf-8")


@pytest.mark.parametrize("size", ["1920x1080", "178x90mm"])
def test_a_class_name_is_cut_only_when_its_bar_has_given_way(app, size):
    table = read_table(b"label,Chinstrap penguin,Gentoo,Emperor\nGentoo,0.2,0.5,0.3")
    with Renderer(Look(parse_size(size))) as renderer:
        assert "Chinstrap penguin" in texts(renderer.draw(Step(COINS.showing(table))))


@pytest.mark.parametrize(("right", "words"), [(7740, "77.4%"), (9999, ">99.9%"), (10_000, "100%")])
def test_the_figure_and_the_caption_give_one_accuracy(app, right, words):
    table = read_table(b"label,p\n" + b"1,0.9\n" * right + b"1,0.1\n" * (10_000 - right))
    with Renderer(Look()) as renderer:
        figure = renderer.draw(Step(COINS.showing(table), "{accuracy}"))
        assert shown(figure, "caption") == words
        assert shown(figure, "accuracy").startswith(f"accuracy {words},")


@pytest.mark.parametrize("size", ["1920x1080", "1024x768", "600x900", "85x60mm"])
def test_a_comparison_and_a_text_keep_their_results_at_every_size(app, size):
    with Renderer(Look(parse_size(size))) as renderer:
        figure = renderer.draw(Step(MODELS))
        assert shown(figure, "verdict") == "B is better."
        assert "0.007" in shown(figure, "difference")
        two = read_table(b"y,p\n1,.5\n0,.5"), read_table(b"y,p\n1,.25\n0,.75")
        assert "2.000 bits" in shown(renderer.draw(Step(COINS.with_rows(*two))), "rival loss")
        for scene in (STORY, STORY.against(STORY.table)):
            figure = renderer.draw(Step(scene.replace(unit="nats")))
            assert text_faults(figure) == []
            assert shown(figure, "tokens").startswith("Once upon a time, a girl")
            assert shown(figure, "loss").startswith("2.374 nats")  # as transformers gives it


def test_a_long_number_is_rounded_and_never_cut(app):
    keys = {"labels": [1] * 13, "predictions": [1e-300] * 13, "rival": [0.5] * 13}
    with Renderer(Look()) as renderer:
        figure = renderer.draw(Step(PredictionsScene.from_keys(keys)))
        assert shown(figure, "costly loss").startswith("996.6 1.00")
        assert not [text for text in texts(figure) if "…" in text]


@pytest.mark.parametrize("size", ["85x60mm", "85x110mm", "600x900"])
def test_no_curve_s_name_veils_a_line(app, size):
    with Renderer(Look(parse_size(size))) as renderer:
        for scene in (COINS, FORECASTERS, MODELS.against(None)):
            labels = renderer.draw(Step(scene)).labels()
            names = [a for a in labels if a.meaning and a.meaning.key.startswith("curve")]
            assert {name.meaning.key for name in names} == {"curve 0", "curve 1"}
            assert not [spoken(name.text) for name in names if name.backed]
