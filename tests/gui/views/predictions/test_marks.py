"""Where every panel's marks are painted, against values that are worked out here."""

import math

import numpy as np
import pytest
from driver import tip_of
from painted import Picture
from scipy import stats

from coinbag.core.predictions.examples import FORECASTERS
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.table import Table
from coinbag.gui.figure.text import plain, spoken
from coinbag.gui.views.predictions.view import VIEW

approx = pytest.approx
pytestmark = pytest.mark.usefixtures("app")

COINS = PredictionsScene()
# Ten rows at 0.25, of which 4 came, and twenty at 0.85, of which 15 came.
Y = np.array([1] * 4 + [0] * 6 + [1] * 15 + [0] * 5)
P = np.array([0.25] * 10 + [0.85] * 20)
Q = np.array([0.45] * 10 + [0.65] * 20)


def scene_of(labels, predictions, **keys):
    keys.setdefault("classes", ["dry", "rain"])
    return PredictionsScene.from_keys({"labels": labels, "predictions": predictions} | keys)


def bits(chances):
    return -np.log2(np.where(Y, chances, 1 - chances))


def tokens(names, chances):
    lines = np.arange(2, len(names) + 2)
    return Table.unlabelled(np.array(chances, float), lines, names=names, tokens=True)


ONE, TWO = scene_of(Y, P), scene_of(Y, P, rival=Q)
TEXT = COINS.showing(tokens(["The", "Ġcoin", "Ċ", "is", "Ġblue"], [1 / 8, 2**-6, 0.5, 1, 0]))


def near(value):
    return approx(np.array(value), abs=0.004)


def test_typed_rows_lie_at_their_prediction_and_cost():
    plot = Picture(COINS).panel("curves")
    for row, (chance, given) in enumerate([(0.8, 0.8), (0.9, 0.9), (0.3, 0.7)], 1):
        assert plot.shape(f"row {row}").centre == near((chance, -math.log2(given)))
    assert plot.shape("curve 1").y_at(0.25) == approx(2, abs=0.02)
    assert plot.shape("curve 0").y_at(0.25) == approx(0.415, abs=0.02)
    assert plot.shape("row 3").tip == "Row 3: 0.70 on y = 0, which happened, costs 0.515 bits."


def test_a_typed_row_is_one_thing_in_the_list_the_plot_and_the_formula():
    picture = Picture(COINS)
    assert picture.lit_by(picture.panel("curves").shape("row 2")) == {"rows", "curves", "steps"}
    assert picture.lit_by(picture.panel("bars").shape("loss")) == {"rows", "bars", "steps"}


def test_typed_rows_bars_are_as_long_as_their_costs():
    rows = Picture(COINS).panel("rows")
    widths = np.array([rows.shape(key).width for key in ("row 1", "row 2", "row 3", "loss")])
    costs = -np.log2([0.8, 0.9, 0.7, 0.504 ** (1 / 3)])
    assert widths / widths[0] == approx(costs / costs[0])


def test_two_forecasters_have_a_bar_and_coins_each():
    picture = Picture(FORECASTERS.replace(unit="nats"))
    bars = [picture.panel("bars").shape(key) for key in ("loss", "rival loss", "base rate")]
    assert [bar.top for bar in bars] == near([0.5004, 0.9291, 0.6931])
    assert "rival" in bars[1].inks
    assert picture.panel("curves").shape("rival row 5").centre == near((0.01, math.log(100)))


def test_a_tables_discs_lie_at_their_prediction_with_area_for_number():
    discs = sorted(Picture(ONE).panel("curves").shapes(kind="disc"), key=lambda d: d.centre[1])
    given = np.array([0.85, 0.75, 0.25, 0.15])
    assert [d.centre for d in discs] == near(np.c_[[0.85, 0.25, 0.25, 0.85], -np.log2(given)])
    areas = np.array([disc.page.width**2 for disc in discs])
    assert areas / areas.sum() == approx(np.array([15, 6, 4, 5]) / 30)
    assert discs[0].tip == "15 rows, predicted about 0.85. Mean cost: 0.234 bits"


def test_an_infinite_row_hides_no_finite_one():
    plot = Picture(scene_of([0, 0, 1] + [0] * 10, [1.0, 0.98, 0.9] + [0.2] * 10)).panel("curves")
    highest = max(plot.shapes(kind="disc"), key=lambda disc: disc.top)
    assert highest.centre == near((0.98, 5.644))
    arrow = plot.shape(kind="polygon")
    assert (arrow.centre[0], arrow.bottom) == near((1, 6))
    assert arrow.tip == "1 row off the scale: ∞ bits"


def test_rows_off_the_scale_share_an_arrow_that_gives_the_highest_cost():
    scene = scene_of([1] * 15, [2**-7, 2**-10, 0] * 5)
    assert "up to 10.00, ∞" in Picture(scene).panel("curves").texts


def test_with_many_classes_a_disc_lies_at_the_chance_of_what_happened():
    scene = scene_of(["c"] * 30, [[0.7, 0.05, 0.25]] * 30, classes=list("abc"))
    assert Picture(scene).panel("curves").shape(kind="disc").centre == near((0.25, 2))
    assert Picture(scene).panel("reliability").shape(kind="disc").centre == near((0.7, 0))


def test_each_bin_shows_its_count_and_its_interval():
    plot = Picture(ONE).panel("reliability")
    marks = zip(plot.shapes("bins", kind="disc"), plot.shapes("bins", kind="box"), strict=True)
    for (disc, bar), (chance, came, rows) in zip(
        marks, ((0.25, 4, 10), (0.85, 15, 20)), strict=True
    ):
        assert disc.centre == near((chance, came / rows))
        assert disc.tip.startswith(f"{rows} rows, predicted {chance} on average.")
        wilson = stats.binomtest(came, rows).proportion_ci(method="wilson")
        assert (bar.centre[0], bar.bottom, bar.top) == near((chance, *wilson))
        assert str(rows) in plot.texts
    assert plot.shape("calibrated").y_at(0.3) == near(0.3)
    assert plot.shape("reliability").y_at(0.55) == near(0.575)


def test_a_bin_of_one_stray_row_does_not_pull_the_line_down():
    scene = scene_of([1, 0] * 50 + [0], [0.45] * 50 + [0.55] * 50 + [0.95])
    plot = Picture(scene).panel("reliability")
    assert plot.shape("reliability").right == near(0.55)
    assert plot.shapes("bins", kind="disc")[-1].centre == near((0.95, 0))


def test_the_rival_alone_is_dashed_on_the_reliability_plot():
    plot = Picture(TWO).panel("reliability")
    line = plot.shape(dashed=True)
    assert ("rival" in line.inks, line.y_at(0.55)) == (True, near(0.575))
    assert plot.shapes("rival bins", kind="disc")[0].centre == near((0.45, 0.4))


def test_level_bars_are_as_long_as_their_losses():
    picture = Picture(TWO)
    widths = [
        picture.panel("score").shape(key).width for key in ("loss", "rival loss", "base rate")
    ]
    losses = [bits(P).mean(), bits(Q).mean(), stats.entropy([19, 11], base=2)]
    assert np.divide(widths, widths[0]) == approx(np.divide(losses, losses[0]))
    pairs = [(f"class {y + 1}", ink) for y in (0, 1) for ink in ("assumed", "rival")]
    widths = [picture.panel("classes").shape(key, ink=ink).width for key, ink in pairs]
    losses = [bits(chances)[y == Y].mean() for y in (0, 1) for chances in (P, Q)]
    assert np.divide(widths, widths[0]) == approx(np.divide(losses, losses[0]))


def test_the_difference_and_its_interval_stand_to_scale_around_0():
    panel = Picture(TWO).panel("difference")
    zero, bar = panel.shape(ink="axis").left, panel.shape(kind="line", ink="ink")
    low, high = stats.ttest_rel(bits(P), bits(Q)).confidence_interval()
    painted = np.array([bar.left, panel.shape(kind="disc").centre[0], bar.right]) - zero
    assert painted / painted[2] * high == approx([low, (bits(P) - bits(Q)).mean(), high])
    assert painted[2] > 0
    assert "These rows can't tell." in panel.texts


def test_a_rival_with_its_classes_swapped_is_the_same_picture():
    swapped = scene_of(1 - Y, 1 - Q, classes=["rain", "dry"]).table
    one, other = (Picture(scene).fingerprint() for scene in (TWO, ONE.against(swapped)))
    assert one == other


def test_past_eight_classes_no_colour_stands_for_two():
    names = list("abcdefghi")
    scene = scene_of(names, np.full((9, 9), 1 / 9), classes=names)
    bars = Picture(scene).panel("classes").shapes(kind="box")
    assert len(bars) == 5
    assert all("assumed" in bar.inks for bar in bars)


def test_a_long_text_shows_a_page_that_holds_the_picked_token():
    scene = COINS.showing(tokens([f" w{n}" for n in range(1, 50_001)], [0.5] * 50_000))
    first = Picture(scene).panel("tokens")
    assert first.texts[1].startswith("w1 w2 ")
    assert first.texts[-1].endswith(" of 50,000")
    later = Picture(scene.replace(pick="token 31234")).panel("tokens")
    assert later.shape("row 31234", ink="ink").tip.startswith("“w31234”")


@pytest.mark.parametrize("scene", [*VIEW.examples.values(), TWO.replace(pick="class 1"), TEXT])
def test_every_mark_that_is_no_axis_has_a_meaning(scene):
    picture = Picture(scene)
    for panel in picture.panels().values():
        shapes = () if panel.panel.LAYER.key == "tokens" else panel.shapes()  # it has targets
        unexplained = [shape for shape in shapes if not shape.key]
        assert all(shape.inks & {"grid", "axis", "edge"} for shape in unexplained)
    for mark in picture.figure.shapes():
        assert not mark.meaning or tip_of(mark)


GIVEN = {"curves", "costliest", "differences"}  # under the cover, these show the predictions


def seven(seed):
    predicted = np.random.default_rng(seed).dirichlet([1] * 7, 70)
    return scene_of(np.arange(70) % 7, predicted, classes=list("abcdefg"))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (ONE.replace(hide=GIVEN), scene_of(Y, Q**9, hide=GIVEN)),
        (TWO.replace(hide=GIVEN), scene_of(Y, Q, rival=P**9, hide=GIVEN)),
        (seven(1).replace(hide=GIVEN), seven(2).replace(hide=GIVEN)),
        (TEXT, COINS.showing(tokens(TEXT.table.names, [0.9] * 5))),
        (
            FORECASTERS.replace(hide={"rows", "steps"}),
            FORECASTERS.replace(hide={"rows", "steps"}, rival=(0.5,) * 10, predictions=(0,) * 10),
        ),
    ],
)
def test_a_covered_picture_and_its_tips_are_the_same_whatever_the_results(one, other):
    one, other = (Picture(scene.replace(covered=True)) for scene in (one, other))
    assert one.fingerprint() == other.fingerprint()
    assert one.figure.description() == other.figure.description()
    assert [tip_of(m) for m in one.figure.marks()] == [tip_of(m) for m in other.figure.marks()]


def test_a_covered_table_shows_its_predictions_and_no_loss():
    picture = Picture(ONE.replace(covered=True))
    discs = picture.panel("curves").shapes(kind="disc")
    assert sorted(d.centre for d in discs) == near([(0.25, 0), (0.25, 0), (0.85, 0), (0.85, 0)])
    assert all(disc.tip.endswith("Mean cost: ? bits") for disc in discs)
    assert picture.panel("costliest").texts.count("0.25 on rain") == 4
    assert "63.3% of the rows" in picture.panel("classes").texts
    assert not picture.panel("reliability").shapes(kind="disc")


def test_two_models_share_the_reliability_plot_without_counts_until_those_are_asked_for():
    calm, full = (Picture(s).panel("reliability") for s in (TWO, TWO.replace(show={"ranges"})))
    assert (calm.shapes(kind="box"), "20" in calm.texts) == ([], False)
    assert (len(full.shapes(kind="box")), "20" in full.texts) == (4, True)


@pytest.mark.parametrize(("scene", "panel"), [(TWO, "differences"), (FORECASTERS, "rows")])
def test_no_row_s_loss_is_singled_out_in_bold(scene, panel):
    labels = Picture(scene).panel(panel).panel.live.labels
    losses = [label.text for label in labels if label.name in ("costly loss", "row cost")]
    assert losses
    assert all(text == plain(spoken(text)) for text in losses)


def test_a_loss_is_the_model_s_and_not_the_reader_s():
    assert "model" in Picture(ONE).panel("score").texts
    assert "predictions" in Picture(COINS).panel("bars").texts
