"""Where the Train view's marks are painted, against values worked out here."""

import numpy as np
import pytest
from driver import shown, text_faults, texts, tip_of
from painted import Picture
from scipy.special import expit
from scipy.stats import entropy

from coinbag.core.lessons.lesson import Step
from coinbag.core.sizes import Size
from coinbag.core.train.dataset import penguins
from coinbag.core.train.examples import EXAMPLES
from coinbag.core.train.scene import TrainScene
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.text import spoken
from coinbag.gui.language import use_language

pytestmark = pytest.mark.usefixtures("app")

GRAMS, LABELS = penguins("mass").x, penguins("mass").y
X = (GRAMS - GRAMS.mean()) / GRAMS.std()
EXTRAS = frozenset({"costs", "race", "hills", "row"})
ONE_STRAY = {"x": list(range(12)), "y": [0, 1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1]}
TREE = TrainScene(model="tree", splits=(4325, 4787.5))


def raced(squared, steps=30):
    path = [np.array([-6.0, 0.0])]
    for _ in range(steps):
        q = expit(path[-1] @ (X, X**0))
        pushes = (q - LABELS) * (2 * q * (1 - q) if squared else 1)
        path.append(path[-1] - (np.mean(pushes * X), np.mean(pushes)))
    return np.array(path)


PATHS = {"log loss": raced(False), "rival": raced(True)}


def chance(curve, grams):
    return expit(curve[0] * (grams - GRAMS.mean()) / GRAMS.std() + curve[1])


def only(scene, layer):
    others = {"fit", "push", "landscape", "tree", "places"} - {layer}
    return Picture(scene.replace(show={layer} & EXTRAS, hide=others)).panel(layer)


def test_the_rows_lie_at_their_masses_beyond_their_labels():
    fit = only(TrainScene(), "fit")
    for label in (0, 1):
        grams, heights = np.transpose([d.centre for d in fit.shapes(f"rows {label}", kind="disc")])
        assert sorted(grams) == pytest.approx(sorted(GRAMS[label == LABELS]), abs=3)
        assert (heights > 1).all() if label else (heights < 0).all()


def test_each_row_has_a_line_to_the_curve_and_the_worst_names_its_cost():
    fit = only(TrainScene(intercept=0.5), "fit")
    for label in (0, 1):
        for stem in fit.shapes(f"rows {label}", kind="box"):
            ends = sorted((label, chance((-6, 0.5), stem.centre[0])))
            assert (stem.bottom, stem.top) == pytest.approx(ends, abs=0.01)
    assert len(fit.shapes("rows 1", kind="box")) > 30
    assert fit.shape("row", kind="line").left == pytest.approx(6300, abs=3)
    assert f"this row costs {-np.log2(chance((-6, 0.5), 6300)):.2f} bits" in fit.texts


def test_no_lines_lie_under_the_words_of_the_opening_figure_or_of_a_race():
    for scene in (TrainScene(), TrainScene(slope=1, step=3)):
        assert only(scene, "fit").shapes("rows 1", kind="box") == []


def test_both_curves_are_where_gradient_descent_leads():
    fit = only(TrainScene(step=30), "fit")
    for key, path in (*PATHS.items(), ("start", PATHS["rival"][:1])):
        curve = fit.shape(key, kind="curve")
        assert curve.dashed == (key == "rival")
        assert curve.points[:, 1] == pytest.approx(chance(path[-1], curve.points[:, 0]), abs=0.006)
    middle = fit.shape("intercept")
    assert chance(PATHS["log loss"][-1], middle.centre[0]) == pytest.approx(
        middle.centre[1], abs=0.005
    )
    assert {"90.9% right", "9.5% right"} <= set(fit.texts)


def test_the_rows_ride_on_each_losss_slope():
    push = only(TrainScene(step=30), "push")
    for key, path in PATHS.items():
        line, discs = push.shape(f"{key} push", kind="curve"), push.shapes(key, kind="disc")
        for margins, heights in (line.points.T, np.transpose([disc.centre for disc in discs])):
            right = expit(margins)
            slopes = (1 - right) * (2 * right * (1 - right) if key == "rival" else 1)
            assert heights == pytest.approx(slopes, abs=0.006)
        areas = [disc.page.width**2 for disc in discs]
        mean = np.mean((2 * LABELS - 1) * (path[-1] @ (X, X**0)))
        assert np.average([d.centre[0] for d in discs], weights=areas) == pytest.approx(
            mean, abs=0.1
        )


def test_the_arrows_of_the_push_point_toward_right_and_the_rivals_is_shorter():
    push = only(TrainScene(), "push")
    ends = {spoken(a.text): a.box.centre[0] for a in push.panel.still.labels}
    assert ends["sure and wrong"] < ends["sure and right"]
    lengths = []
    for key in PATHS:
        shaft, head = (push.shape(f"{key} push", kind=kind).page for kind in ("line", "polygon"))
        tip = head.points[np.abs(head.points[:, 1] - shaft.centre[1]).argmin()]
        assert shaft.left < head.left < tip[0] == head.right
        lengths.append(head.right - shaft.left)
    assert lengths[0] > 3 * lengths[1]


def test_one_curve_is_not_called_two_and_two_best_curves_show_their_slopes():
    assert not [words for words in only(TrainScene(), "fit").texts if "both" in words]
    assert {"slope 2.91", "slope 4.43"} <= set(only(EXAMPLES["Five Wrong Labels"], "fit").texts)


def test_close_thresholds_get_tags_of_their_own():
    rows = {"x": [1_699_999_900, 1_700_000_200, 1_700_000_900], "y": [0, 1, 0]}
    picture = Picture(TrainScene.from_keys(rows | {"splits": [1_700_000_000, 1_700_000_500]}))
    assert shown(picture.figure, "threshold") == "1700000000 1700000500"
    line = picture.panel("fit").shape("threshold 1", kind="line").page
    dots = sorted(d.page.centre[0] for d in picture.panel("fit").shapes(kind="disc"))
    assert (line.left - dots[0]) / (dots[2] - dots[0]) == pytest.approx(0.6)


def test_the_view_box_is_in_the_features_own_units():
    (low, high), _ = only(TrainScene(), "fit").panel.view_box.viewRange()
    assert (low, high) == pytest.approx((2850 - 138, 6300 + 138))


def on_ground(panel, loss, point):
    box = panel.panel.axes[loss].frame
    return 25 * (point[0] - box.centre[0]) / box.width, 25 * (box.centre[1] - point[1]) / box.height


def test_the_maps_show_each_path_and_each_lowest_point():
    maps = only(TrainScene(step=30), "landscape")
    lowest = {"log": (5.1977, -0.5839), "squared": (4.4413, -0.4940)}
    for (key, path), loss in zip(PATHS.items(), lowest, strict=True):
        *footprints, marker = sorted(maps.shapes(key, kind="disc"), key=lambda disc: disc.width)
        assert on_ground(maps, loss, marker.centre) == pytest.approx(path[-1], abs=0.02)
        slopes = sorted(on_ground(maps, loss, dot.centre)[0] for dot in footprints)
        assert slopes == pytest.approx(path[: len(slopes), 0], abs=0.02)
        for arm in [maps.shape(f"{key} best")]:
            assert on_ground(maps, loss, arm.centre) == pytest.approx(lowest[loss], abs=0.02)
        box = maps.panel.axes[loss].frame
        contours = [s for s in maps.shapes(kind="curve", ink="axis") if box.holds(*s.centre)]
        assert len(contours) > 10
        for line in contours:
            logits = np.array([on_ground(maps, loss, p) for p in line.points]) @ (X, X**0)
            terms = np.logaddexp(0, logits) - LABELS * logits
            heights = (terms if loss == "log" else (expit(logits) - LABELS) ** 2).mean(1)
            assert np.ptp(heights) < (0.1 if loss == "log" else 0.01)
    assert "nearly flat: stuck" in maps.texts


def test_each_ball_rests_on_its_hill():
    hills = only(TrainScene(step=30), "hills")
    for (key, path), loss in zip(PATHS.items(), ("log", "squared"), strict=True):
        ground, ball = hills.shape(key, kind="curve"), hills.shape(key, kind="disc")
        slopes = np.array([on_ground(hills, loss, point)[0] for point in ground.points])
        logits = slopes[:, None] * X + path[-1][1]
        terms = np.logaddexp(0, logits) - LABELS * logits
        losses = (terms if loss == "log" else (expit(logits) - LABELS) ** 2).mean(1)
        heights = hills.panel.axes[loss].frame.bottom - ground.points[:, 1]
        assert heights / heights.max() == pytest.approx(losses / losses.max(), abs=0.01)
        assert on_ground(hills, loss, ball.centre)[0] == pytest.approx(path[-1][0], abs=0.2)
        assert hills.shape(f"{key} best").centre == pytest.approx(
            ground.points[losses.argmin()], abs=0.1
        )
        assert 0 < ground.y_at(ball.centre[0]) - ball.centre[1] < ball.width


def test_each_rows_pin_is_as_high_as_its_cost():
    costs = only(TrainScene(slope=1, intercept=1), "costs")
    for label in (0, 1):
        grams, bits = np.transpose([d.centre for d in costs.shapes(f"rows {label}", kind="disc")])
        assert bits == pytest.approx(-np.log2(abs(1 - label - chance((1, 1), grams))), abs=0.01)
    mean = -np.log2(abs(1 - LABELS - chance((1, 1), GRAMS))).mean()
    assert costs.shape("loss", kind="line").top == pytest.approx(mean, abs=0.01)


def test_the_race_charts_the_share_that_is_right():
    race = only(TrainScene(step=30), "race")
    for key, path in PATHS.items():
        right = 100 * ((path @ (X, X**0) > 0) == LABELS).mean(1)
        assert race.shape(key, kind="disc").centre == pytest.approx((30, right[-1]), abs=0.2)
        steps, shares = race.shape(key, kind="curve").points.T
        assert shares == pytest.approx(np.interp(steps, range(31), right), abs=0.5)


def test_after_best_the_chart_shows_a_long_run():
    race = only(TrainScene(best=True), "race")
    right = 100 * ((raced(True, 300) @ (X, X**0) > 0) == LABELS).mean(1)
    for step in (30, 150, 250):
        assert race.shape("rival", kind="curve").y_at(step) == pytest.approx(right[step], abs=1)


def test_the_formula_of_a_very_steep_curve_has_the_digits_to_place_it():
    formula = shown(Picture(TrainScene(slope=1000)).figure, "formula")
    assert "4318.1) / 834.4" in formula


def test_the_trees_steps_pies_and_losses():
    picture = Picture(TREE)
    fit, tree, places = map(picture.panel, ("fit", "tree", "places"))
    leaves = np.searchsorted(TREE.splits, GRAMS)
    for place in range(3):
        step, share = fit.shape(f"leaf {place}"), LABELS[leaves == place].mean()
        assert step.top == pytest.approx(share, abs=0.005)
        assert step.left < GRAMS[leaves == place].min() < GRAMS[leaves == place].max() < step.right
        if share < 1:
            x, y = tree.shape(f"leaf {place}", kind="polygon").points.T
            area = abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2
            radius = tree.shape(f"leaf {place}", kind="disc").width / 2
            assert area / (np.pi * radius**2) == pytest.approx(share, abs=0.005)
    pies = [tree.shape(f"leaf {place}", kind="disc").centre[0] for place in range(3)]
    assert pies == sorted(pies)
    first = {
        spoken(a.text): a.box for a in sorted(tree.panel.live.labels, key=lambda a: -a.box.top)
    }
    assert first["yes"].right < first["body mass ≤ 4325 g?"].centre[0] < first["no"].left
    assert fit.shape("threshold 1", kind="line").left == pytest.approx(4787.5, abs=3)
    assert places.shape("threshold 1").centre == pytest.approx((4787.5, 0.317652), rel=0.003)

    def bits(split):
        parts = np.searchsorted(sorted((4325, split)), GRAMS)
        counts = [np.bincount(LABELS[parts == part].astype(int)) for part in set(parts)]
        return sum(count.sum() * entropy(count, base=2) for count in counts) / len(GRAMS)

    for split in (3010, 3930, 4510, 5510):
        assert places.shape("places").y_at(split) == pytest.approx(bits(split), abs=0.003)


def test_the_formula_says_how_the_feature_is_standardised():
    formula = " ".join(shown(Picture(TrainScene(step=30)).figure, "formula").split())
    assert (
        formula == "p̂ = σ(2.66 x − 0.31), x = (body mass − 4318) / 834 mean log loss = 0.328 bits"
    )


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        (TrainScene(step=30), "90.9% of 274 rows right, and squared error 9.5%. It is stuck"),
        (EXAMPLES["Perfectly Separable"], "no best slope: the loss falls toward 0 for ever"),
        (EXAMPLES["Five Wrong Labels"], "slope 2.91"),
        (TrainScene.from_keys(ONE_STRAY).at_best(), "For squared error, steeper is always better"),
        (TrainScene.from_keys(ONE_STRAY | {"x": [*range(11), 1e15]}).at_best(), "An outlier"),
        (EXAMPLES["A Poor Question"], "saves 0.109 bits"),
        (TrainScene.from_keys({"x": [1, 2], "y": [0, 1]}).flipped(0), "All rows have one label"),
    ],
)
def test_the_sentence(scene, words):
    assert words in shown(Picture(scene).figure, "sentence")


def test_a_curve_lights_its_twins():
    picture = Picture(TrainScene(step=30))
    marker = max(picture.panel("landscape").shapes("rival", kind="disc"), key=lambda d: d.width)
    assert picture.lit_by(marker) >= {"fit", "push", "landscape", "sentence"}


def test_the_cover_hides_how_a_run_ends_and_every_cost():
    covered = TrainScene(covered=True, show=EXTRAS)
    start = Picture(covered).fingerprint()
    assert Picture(covered.replace(step=30)).fingerprint() == start
    assert Picture(covered.replace(best=True)).fingerprint() == start
    for scene, results in (
        (covered, ("7.347", "8.4%")),
        (TREE.replace(covered=True), ("0.318", "0.675", "0.310")),
    ):
        figure = Picture(scene).figure
        said = " ".join([*texts(figure), *(tip_of(m) for m in figure.marks())])
        assert [result for result in results if result in said] == []
        assert not {"places", "gain", "loss"} & {m.meaning.key for m in figure.marks() if m.meaning}


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", [Size(1024, 640), Size(85, 60, "mm")])
def test_the_results_always_find_a_place(language, size):
    use_language(language)
    far = TrainScene.from_keys(
        {"x": [-1e90, 0, 1e-9, 1e99], "y": [0, 1, 0, 1], "feature": "w" * 60}
    )
    scenes = [*EXAMPLES.values(), *map(TrainScene().at_step, (3, 7, 30, 150, 300)), TREE]
    scenes += [
        TrainScene(slope=1e6, intercept=-1e6, step=2),
        far.at_best(),
        far.replace(model="tree").at_best(),
    ]
    with Renderer(Look(size)) as renderer:
        for scene in scenes:
            figure = renderer.draw(Step(scene))
            assert text_faults(figure) == []
            wanted = ["formula", "threshold" if scene.model == "tree" else "accuracy"]
            wanted += ["rival accuracy"] * bool(scene.step)
            assert [name for name in wanted if not shown(figure, name)] == [], scene
            assert text_faults(renderer.draw(Step(scene.replace(show=EXTRAS)))) == []


@pytest.mark.parametrize("size", [Size(1280, 520), Size(1024, 700), Size(85, 60, "mm")])
def test_the_push_panel_names_both_losses(size):
    alone = {"hide": {"fit", "landscape"}}
    with Renderer(Look(size)) as renderer:
        for layers in [alone] if size.width == 85 else [alone, {"show": {"race"}}, {}]:
            said = " ".join(texts(renderer.draw(Step(TrainScene(**layers)))))
            assert "log loss pushes hard" in said, layers
            assert "squared error hardly pushes" in said, layers


def test_every_frame_of_the_race_names_both_racers():
    names = ("accuracy", "rival accuracy", "log loss name", "rival name")
    with Renderer(Look(Size(1280, 600))) as renderer:
        for step in (*range(1, 31), *range(40, 301, 10)):
            figure = renderer.draw(Step(TrainScene(step=step, show={"race"}, hide={"push"})))
            assert [name for name in names if not shown(figure, name)] == [], step
            assert step > 30 or shown(figure, "rival ground") == "nearly flat: stuck"
