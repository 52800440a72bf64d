"""Where the marks are painted, what they say, and what they keep back."""

import math
import re
from itertools import product

import numpy as np
import pytest
from driver import shown, text_faults, tip_of
from painted import Picture

from coinbag.core.bag.scene import BagScene
from coinbag.core.curves.scene import CurvesScene, Pin
from coinbag.core.lessons.lesson import Step
from coinbag.core.losses import NAMES
from coinbag.core.sizes import Size
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.text import spoken
from coinbag.gui.language import use_language

pytestmark = pytest.mark.usefixtures("app")

# Of the chance that was given to what happened, in bits where there is a unit.
LOSSES = {
    "log": lambda t: -np.log2(t),
    "squared": lambda t: (1 - t) ** 2,
    "absolute": lambda t: 1 - t,
    "zero-one": lambda t: 1.0 * (t < 0.5),
    "focal": lambda t: -((1 - t) ** 2) * np.log2(t),
}
CHANCES = np.array([0.38, 0.45, 0.55, 0.62])
EVERYTHING = frozenset({"arch", "learning", "chain"})


def near(value):
    return pytest.approx(value, abs=0.006)


def mean(loss, p, q):
    return p * LOSSES[loss](q) + (1 - p) * LOSSES[loss](1 - q)


def edges(shape):
    return shape.left, shape.right, shape.bottom, shape.top


def test_each_outcomes_curve_and_their_average():
    curves = Picture(CurvesScene(truth=0.8, assumed=0.25)).panel("curves")
    xs = np.linspace(0.15, 0.85, 8)
    for key, ink, p in (("outcome 0", "outcome0", 1), ("outcome 1", "outcome1", 0)):
        assert curves.shape(key, kind="curve", ink=ink).y_at(xs) == near(mean("log", p, xs))
    assert curves.shape("cross entropy", kind="curve").y_at(xs) == near(mean("log", 0.8, xs))
    discs = {"outcome 0": 2, "outcome 1": 0.415, "cross entropy": 1.683}
    for key, height in discs.items():
        assert curves.shape(key, kind="disc").centre == near((0.25, height))
    assert curves.shape("entropy", kind="disc").centre == near((0.8, 0.722))
    assert edges(curves.shape("entropy", kind="line")) == near((0, 1, 0.722, 0.722))
    assert edges(curves.shape("assumed", kind="line")) == near((0.25, 0.25, 0, 3))
    assert edges(curves.shape("truth", kind="line")) == near((0.8, 0.8, 0, 0.722))


def test_a_cost_off_the_scale_is_an_arrow_on_the_top():
    curves = Picture(CurvesScene(truth=0.05, assumed=0.01)).panel("curves")
    arrow = curves.shape("outcome 0", kind="polygon")
    assert (arrow.centre[0], arrow.bottom) == near((0.01, 3))
    assert "6.64" in curves.texts


def test_the_areas_are_as_wide_as_the_truth_and_as_high_as_the_costs():
    areas = Picture(CurvesScene(truth=0.8, assumed=0.25)).panel("areas")
    assert edges(areas.shape("outcome 0", ink="outcome0")) == near((0, 0.8, 0, 2))
    assert edges(areas.shape("outcome 1", ink="outcome1")) == near((0.8, 1, 0, 0.415))
    assert "height: −log2 p̂, −log2(1 − p̂)" in areas.texts


def test_the_bags_areas_add_up_on_show():
    halves = (1 / 2, 1 / 4, 1 / 8, 1 / 8)
    scene = BagScene(
        truth=halves, assumed=halves, show={"areas"}, hide={"assumed-bag", "assumed-tree", "bars"}
    )
    areas = Picture(scene).panel("areas")
    assert edges(areas.shape("outcome 2", kind="box")) == near((0.75, 0.875, 0, 3))
    assert areas.shape("outcome 2", kind="box").tip.endswith("adds 3/8 bits.")
    assert areas.texts.count("3/8") == 2


@pytest.mark.parametrize(("unit", "per_bit"), [("bits", 1), ("nats", math.log(2))])
def test_the_bars_stack_the_excess_on_the_entropy(unit, per_bit):
    bars = Picture(CurvesScene(truth=0.8, assumed=0.25, unit=unit)).panel("bars")
    best, floor = bars.shapes("entropy", kind="box")
    cap = bars.shape("excess", kind="box", ink="assumed")
    heights = [best.bottom, best.top, floor.bottom, floor.top, cap.bottom, cap.top]
    assert heights == near(per_bit * np.array([0, 0.722, 0, 0.722, 0.722, 1.683]))
    assert best.right < floor.left == pytest.approx(cap.left)


def test_an_earlier_state_keeps_its_curve_its_bars_and_its_kl():
    picture = Picture(CurvesScene(truth=0.5, assumed=0.9).pinning().swapped())
    curves, bars = picture.panel("curves"), picture.panel("bars")
    assert curves.shape("pinned", kind="curve").y_at(CHANCES) == near(mean("log", 0.5, CHANCES))
    assert curves.shape("pinned", kind="disc").centre == near((0.9, 1.737))
    assert [shadow.top for shadow in bars.shapes("pinned")] == near([1, 1.737])
    assert {"KL was 0.737", "KL 0.531"} <= set(bars.texts)


def test_the_tangent_runs_between_the_two_costs():
    arch = Picture(CurvesScene(truth=0.8, assumed=0.25, show={"arch"})).panel("arch")
    assert arch.shape("entropy", kind="curve").y_at(CHANCES) == near(mean("log", CHANCES, CHANCES))
    assert arch.shape("tangent").y_at([0.01, 0.99]) == near([0.431, 1.984])
    assert edges(arch.shape("excess")) == near((0.8, 0.8, 0.722, 1.683))
    discs = {
        "outcome 0": (1, 2),
        "outcome 1": (0, 0.415),
        "assumed": (0.25, 0.811),
        "entropy": (0.8, 0.722),
        "cross entropy": (0.8, 1.683),
    }
    for key, place in discs.items():
        assert arch.shape(key, kind="disc").centre == near(place)


def test_a_run_falls_to_the_entropy_on_the_figures_own_scale():
    start = CurvesScene(truth=0.8, assumed=0.25, show={"learning"})
    picture = Picture(start.at_step(40))
    chart = picture.panel("learning")
    steps = [0.001, 3, 12, 39.999]
    losses = [mean("log", 0.8, start.at_step(round(step)).assumed) for step in steps]
    assert chart.shape("run", kind="curve").y_at(steps) == near(losses)
    assert chart.shape("cross entropy", kind="disc").centre == near((40, losses[-1]))
    floors = (picture.panel(key).shape("entropy", kind="line") for key in ("learning", "curves"))
    assert len({round(floor.page.top, 3) for floor in floors}) == 1


@pytest.mark.parametrize(
    ("assumed", "row"), [(0.02, ["−3.89", "0.020", "2.738", "−0.680"]), (0, ["−∞", "0", "∞"])]
)
def test_the_table_has_the_textbooks_logit_on_its_outcomes_line(assumed, row):
    table = Picture(CurvesScene(assumed=assumed, show={"chain"})).panel("chain").panel
    line = next(a for a in table.still.labels if spoken(a.text) == "y = 1").box.centre[1]
    cells = [a for a in table.live.labels if a.box.centre[1] == pytest.approx(line)]
    assert [spoken(a.text) for a in sorted(cells, key=lambda a: a.box.left)][: len(row)] == row


@pytest.mark.parametrize("axis", ["probability", "logit"])
@pytest.mark.parametrize(
    ("loss", "best"), [("squared", 0.8), ("absolute", 1), ("focal", 0.626615), ("zero-one", None)]
)
def test_a_rival_is_dashed_and_marked_where_its_average_is_lowest(loss, best, axis):
    def place(q):
        with np.errstate(divide="ignore"):
            return q if axis == "probability" else np.log(q / (1 - np.array(q))).clip(-6, 6)

    curves = Picture(CurvesScene(truth=0.8, assumed=0.25, rival=loss, axis=axis)).panel("curves")
    for key, p in (("rival", 0.8), ("rival 0", 1), ("rival 1", 0)):
        curve = curves.shape(key, kind="curve", ink="rival", dashed=True)
        assert curve.y_at(place(CHANCES)) == near(mean(loss, p, CHANCES))
    ours = curves.shape("cross entropy", kind="curve", dashed=False)
    assert ours.y_at(place(CHANCES)) == near(mean("log", 0.8, CHANCES))
    assert curves.shape("rival", kind="disc").centre == near((place(0.25), mean(loss, 0.8, 0.25)))
    assert curves.shape("entropy", kind="disc").centre == near((place(0.8), 0.722))
    if best:
        lowest = curves.shape("rival lowest", kind="disc")
        assert lowest.centre == near((place(best), mean(loss, 0.8, best)))
    else:
        assert edges(curves.shape("rival lowest")) == near((place(0.5), place(1), 0.2, 0.2))


def test_a_loss_with_no_unit_is_the_same_in_nats_and_never_called_bits():
    for unit in ("bits", "nats"):
        curves = Picture(CurvesScene(rival="squared", unit=unit)).panel("curves")
        marker = curves.shape("rival", kind="disc")
        assert marker.centre == near((0.4, 0.3))
        assert marker.tip == "The average squared error at p̂ = 0.40 is 0.300"
        assert unit not in curves.texts


def test_without_the_average_a_rival_is_read_outcome_by_outcome():
    curves = Picture(CurvesScene(rival="squared", hide={"average"})).panel("curves")
    heights = [curves.shape(f"rival {outcome}", kind="disc").centre[1] for outcome in (0, 1)]
    assert heights == near([0.36, 0.16])
    assert not curves.shapes("rival lowest")


def test_a_logit_beyond_the_axis_gets_an_arrowhead_and_its_number():
    curves = Picture(CurvesScene(assumed=0.0, axis="logit")).panel("curves")
    assert curves.shape("assumed", kind="polygon").right == near(-6)
    assert any(text.startswith("z = −∞") for text in curves.texts)


def test_the_blue_block_the_blue_curve_and_its_term_are_one_thing():
    picture = Picture(CurvesScene(show=EVERYTHING))
    block = picture.panel("areas").shape("outcome 0")
    assert block.tip == "y = 1 costs 1.322 bits. It has true chance 0.70, and so adds 0.925 bits."
    assert picture.lit_by(block) == {"curves", "arch", "chain", "areas", "formula"}
    formula = picture.panel("formula").panel.live.labels
    term = next(label for label in formula if spoken(label.text) == "0.70 log2(1/0.40)")
    assert picture.figure.meaning_within(term.box.grown(-5)).key == "outcome 0"
    assert [label for label in formula if list(label.parts("outcome 0"))] == [term]


def test_a_curves_tip_reads_it_where_the_pointer_is():
    curves = Picture(CurvesScene()).panel("curves")
    words = curves.shape("outcome 1", kind="curve").mark.meaning.words(curves.panel.x(0.75), 0)
    assert spoken(words) == "If y = 0 comes, the log loss at p̂ = 0.75 is 2.000 bits"


def test_every_mark_but_the_axes_and_the_gaps_has_a_meaning():
    scene = CurvesScene(show=EVERYTHING, pinned=Pin(0.2, 0.3), rival="focal").at_step(5)
    for key, panel in Picture(scene).panels().items():
        bare = [s.inks for s in panel.shapes() if not s.key]
        assert all(inks & {"grid", "axis", "edge", "ring"} for inks in bare), key


def all_that_is_said(picture):
    marks = [mark for mark in picture.figure.marks() if mark.meaning]
    tips = [tip_of(mark) for mark in marks]
    return " | ".join([*tips, *(spoken(label.text) for label in picture.figure.labels())])


def test_names_replace_the_labels_everywhere_and_stay_as_typed():
    use_language("zh")
    names = ("red", "$p$ <b>{loss}")
    said = all_that_is_said(Picture(CurvesScene(names=names, show=EVERYTHING, rival="squared")))
    assert all(name in said for name in names)
    assert "y =" not in said
    assert "红" not in said


@pytest.mark.parametrize("rival", [None, "zero-one", "focal"])
def test_a_covered_scene_paints_only_what_is_given(rival):
    def covered(truth, assumed, pin):
        scene = CurvesScene(truth=truth, assumed=assumed, pinned=pin, rival=rival, show=EVERYTHING)
        return Picture(scene.at_step(2).replace(covered=True))

    def results(picture):
        """All that is painted, but for the places of p and p̂, and the widths of the areas."""
        return {
            key: [
                shape.page.points[:, int(key == "areas" or shape.key in ("assumed", "truth")) :]
                .round(2)
                .tolist()
                for shape in panel.shapes()
            ]
            for key, panel in picture.panels().items()
        }

    one, other = covered(0.8, 0.25, Pin(0.5, 0.9)), covered(0.3, 0.6, Pin(0.1, 0.2))
    assert results(one) == results(other)
    assert not re.search(r"\d (bits|nats)|above|below", all_that_is_said(one))


def test_a_covered_rival_shows_the_truth_that_it_asks_about():
    scene = CurvesScene(truth=0.8, rival="squared", covered=True, hide={"cost-if-1", "cost-if-0"})
    curves = Picture(scene).panel("curves")
    assert curves.shape("truth", kind="line").left == pytest.approx(0.8, abs=0.002)
    assert {"p = 0.80", "?"} <= set(curves.texts)


def test_a_covered_scene_writes_no_cost():
    scene = CurvesScene(truth=0.8, assumed=0.25, show=EVERYTHING, rival="focal", covered=True)
    said = set(
        re.findall(r"\d\.\d\d+", " ".join(spoken(a.text) for a in Picture(scene).figure.labels()))
    )
    assert said <= {"0.80", "0.20", "0.25", "0.75", "0.250", "0.750", "1.10"}


def test_the_bags_covered_areas_stand_equally_high():
    scene = BagScene(assumed=(1 / 2, 1 / 4, 1 / 8, 1 / 8), show={"areas"}, covered=True)
    blocks = Picture(scene).panel("areas").shapes(kind="box")
    assert [block.top for block in blocks] == near([scene.top] * 4)


@pytest.mark.parametrize(("height", "kept"), [(60, False), (110, True)])
def test_the_areas_give_way_only_on_a_cramped_page(height, kept):
    with Renderer(Look(Size(85, height, "mm"))) as renderer:
        panels = Picture.of(renderer.draw(Step(CurvesScene()))).panels()
    assert {"curves", "bars", "formula"} <= set(panels)
    assert ("areas" in panels) == kept


@pytest.mark.parametrize("axis", ["probability", "logit"])
@pytest.mark.parametrize("rival", ["squared", "absolute", "zero-one", "focal"])
def test_a_rival_and_its_lowest_point_are_named_throughout_a_drag(rival, axis):
    with Renderer(Look(Size(1024, 640))) as renderer:
        for truth, assumed in product((0, 0.03, 0.3, 0.5, 0.8, 1), (0, 0.3, 0.5, 0.8, 1)):
            scene = CurvesScene(truth=truth, assumed=assumed, axis=axis).against(rival)
            figure = renderer.draw(Step(scene))
            on_plot = [spoken(label.text) for label in figure.panels[0].live.labels]
            assert any(NAMES[rival] in text for text in on_plot), scene
            assert shown(figure, "rival lowest"), scene
            assert shown(figure, "rival average"), scene
            assert text_faults(figure) == []
