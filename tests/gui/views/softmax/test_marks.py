"""Where the Softmax view's marks are painted."""

import math

import pytest
from driver import shown, text_faults, texts
from painted import Picture

from coinbag.core.lessons.notation import Symbols
from coinbag.core.softmax.examples import EXAMPLES
from coinbag.core.softmax.scene import SoftmaxScene
from coinbag.gui.language import use_language, use_symbols

approx = pytest.approx
pytestmark = pytest.mark.usefixtures("app")

SCENE = SoftmaxScene(unit="nats")
TEACHER = SCENE.replace(truth=(0.7, 0.25, 0.05), ceiling=6.0)
SHARES = (0.253716, 0.689672, 0.056612)


def bars(panel, classes=3):
    return [panel.shape(f"class {index}", kind="box") for index in range(classes)]


def test_logits_are_bars_from_0_with_a_knob_at_their_end():
    panel = Picture(SCENE).panel("logits")
    ends = [(bar.left, bar.right) for bar in bars(panel)]
    assert ends == [approx(pair, abs=0.01) for pair in ((0, 1), (0, 2), (-0.5, 0))]
    knobs = [panel.shape(f"class {index}", kind="disc").centre[0] for index in range(3)]
    assert knobs == approx([1, 2, -0.5], abs=0.01)


def test_logits_far_from_0_keep_their_differences_on_show():
    panel = Picture(SCENE.shifted(1000)).panel("logits")
    assert [bar.right for bar in bars(panel)] == approx([1001, 1002, 999.5], abs=0.05)


@pytest.mark.parametrize("shift", [0, 1000])
def test_exponentials_are_in_proportion(shift):
    cat, dog, fox = (b.width for b in bars(Picture(SCENE.shifted(shift)).panel("exponentials")))
    assert (dog / cat, fox / cat) == approx((math.e, math.exp(-1.5)))


def test_dragging_one_logit_leaves_the_other_exponentials_alone():
    before, after = (
        bars(Picture(scene).panel("exponentials"))[0].width
        for scene in (SCENE, SCENE.dragging_logit(1, 0.5))
    )
    assert after == approx(before)


def test_the_rows_of_the_three_panels_line_up_from_the_top_down():
    picture = Picture(SCENE)
    first, *others = (
        [bar.page.centre[1] for bar in bars(picture.panel(key))]
        for key in ("logits", "exponentials", "shares")
    )
    assert others == [approx(first)] * 2
    assert first == sorted(first)


@pytest.mark.parametrize(
    ("scene", "truth"),
    [
        (SCENE, (1, 0, 0)),
        (SCENE.with_true_class(1), (0, 1, 0)),
        (SCENE.replace(smoothing=0.3), (0.8, 0.1, 0.1)),
        (TEACHER.replace(truth=(0.5, 0.3, 0.2)), (0.5, 0.3, 0.2)),
    ],
)
def test_each_arrow_runs_from_the_share_to_the_truth(scene, truth):
    panel = Picture(scene).panel("shares")
    assert [bar.right for bar in bars(panel)] == approx(SHARES, abs=1e-5)
    for index, (share, p) in enumerate(zip(SHARES, truth, strict=True)):
        assert panel.shape(f"truth {index}").centre[0] == approx(p, abs=1e-5)
        assert panel.shape(f"gradient {index}", kind="line").points[0, 0] == approx(share, abs=1e-5)
        tip, *barbs = panel.shape(f"gradient {index}", kind="polygon").points[:3, 0]
        assert tip == approx(p, abs=1e-5)
        assert all((tip - barb) * (p - share) > 0 for barb in barbs)


def test_the_gradients_words_agree_with_its_sign_and_the_temperature():
    figure = Picture(SCENE.replace(temperature=2.0)).figure
    assert shown(figure, "gradient 0") == "gradient −0.340: raise its logit"
    assert shown(figure, "gradient 1") == "gradient +0.264: lower it"
    assert "(p̂ − p) / T" in shown(figure, "sentence")
    assert any(text.startswith("softmax p̂ at T = 2") for text in texts(figure))


@pytest.mark.parametrize(("unit", "loss", "half"), [("nats", 1.3715, 0.6931), ("bits", 1.9787, 1)])
def test_the_loss_is_a_point_on_the_curve(unit, loss, half):
    panel = Picture(SCENE.replace(unit=unit)).panel("cost")
    assert panel.shape("loss", kind="disc").centre == approx((SHARES[0], loss), abs=0.002)
    assert panel.shape("curve").y_at(0.5) == approx(half, abs=0.005)


def test_a_soft_label_has_a_weighted_point_for_each_class_above_its_entropy():
    panel = Picture(TEACHER).panel("cost")
    points = [panel.shape(f"class {index}", kind="disc") for index in range(3)]
    assert [p.centre for p in points] == [approx((q, -math.log(q)), abs=0.002) for q in SHARES]
    assert points[0].page.width > points[1].page.width > points[2].page.width
    assert panel.shape("loss").top == approx(1.196539, abs=0.002)
    assert panel.shape("entropy").top == approx(0.746033, abs=0.002)


def test_in_bits_the_frameworks_nats_are_said_too():
    figure = Picture(SoftmaxScene()).figure
    assert shown(figure, "formula").endswith("= 1.372 nats = 1.979 bits")
    figure = Picture(SoftmaxScene(hide={"formula"})).figure
    assert shown(figure, "pytorch").endswith("# 1.372 nats")


def test_the_shares_name_their_divisor_only_beside_the_exponentials():
    assert "each ÷ 10.714; sum 1" in texts(Picture(SCENE).figure)
    assert "sum 1" in texts(Picture(SCENE.replace(hide={"exponentials"})).figure)


@pytest.mark.parametrize("scene", [SCENE.at_step(30), *EXAMPLES.values()])
def test_a_logits_number_keeps_off_its_knob(scene):
    picture = Picture(scene, (1280, 570))
    boxes = {label.name: label.box for label in picture.figure.labels()}
    for index in range(scene.classes):
        x, y = picture.panel("logits").shape(f"class {index}", kind="disc").page.centre
        assert not boxes[f"logit {index}"].hits_any([(x - 12, y - 2, x + 12, y + 2)])


def test_pointing_at_a_class_lights_it_in_every_panel():
    picture = Picture(SCENE)
    bar = bars(picture.panel("exponentials"))[0]
    assert bar.tip == "The exponential of cat's logit: 2.718"
    assert picture.lit_by(bar) == {"logits", "exponentials", "shares", "cost", "formula"}


def test_the_cover_leaves_the_logits_and_the_truth_and_nothing_that_follows():
    a, b = (
        Picture(SoftmaxScene(logits=z, covered=True)).fingerprint() for z in ((1, 2), (102, 101))
    )
    assert [key for key in a if a[key] != b[key]] == ["logits", "pytorch"]
    stepped = Picture(SCENE.replace(step=5, covered=True))
    assert stepped.fingerprint() == Picture(SCENE.replace(covered=True)).fingerprint()
    assert stepped.panel("shares").shape("truth 0").centre[0] == approx(1)
    assert [shown(stepped.figure, f"p {index}") for index in (0, 1)] == ["p = 1", "p = 0"]


def test_the_users_own_symbols_and_names_are_used():
    use_symbols(Symbols.typed("t", "q"))
    figure = Picture(SCENE.replace(names=("<b>p</b>", "", ""))).figure
    assert "q − t" in shown(figure, "sentence")
    assert {"<b>p</b>", "dog", "t = 1"} <= set(texts(figure))


@pytest.mark.parametrize(("language", "size"), [("en", (1024, 560)), ("zh", (1920, 1080))])
def test_every_example_has_all_its_numbers_and_no_overlap(language, size):
    use_language(language)
    for scene in EXAMPLES.values():
        figure = Picture(scene, size).figure
        kinds = ("name", "logit", "exp", "p̂", "gradient")
        names = ["loss", *(f"{kind} {index}" for kind in kinds for index in range(scene.classes))]
        assert [name for name in names if not shown(figure, name)] == []
        assert text_faults(figure) == []
