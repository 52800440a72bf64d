"""Where the Bag's marks are painted, and what they say."""

import math

import pytest
from driver import shown, tip_of
from painted import Picture

from coinbag.core.bag.game import Game
from coinbag.core.bag.scene import BagScene
from coinbag.gui.figure.pointer import light_at
from coinbag.gui.figure.text import spoken

approx = pytest.approx
pytestmark = pytest.mark.usefixtures("app")

OWN = ("true-bag", "true-tree", "assumed-bag", "assumed-tree", "play", "draws", "blocks")
EVERYTHING = BagScene(show=frozenset({"play", "draws", "blocks"}), drawn=50, game=Game(scores=(1,)))


def coins(panel, colour):
    """The outlines of a colour's coins, without those of their letters."""
    shapes = panel.shapes(f"outcome {colour}", kind="disc", ink=f"outcome{colour}")
    return list({shape.mark: shape for shape in reversed(shapes)}.values())


@pytest.mark.parametrize(("key", "counts"), [("true-bag", [4, 2, 1, 1]), ("assumed-bag", [2] * 4)])
def test_a_bag_holds_each_colour_s_share_of_coins_inside_its_sack(key, counts):
    panel = Picture(BagScene()).panel(key)
    assert [len(coins(panel, colour)) for colour in range(4)] == counts
    sack = panel.shape(kind="polygon", ink="shelf")
    for coin in (coin for colour in range(4) for coin in coins(panel, colour)):
        assert sack.left < coin.left < coin.right < sack.right
        assert sack.bottom < coin.bottom < coin.top < sack.top


@pytest.mark.parametrize(
    ("key", "depths"), [("true-tree", [1, 2, 3, 3]), ("assumed-tree", [2] * 4)]
)
def test_a_leaf_lies_one_level_down_for_each_question_at_the_end_of_its_branch(key, depths):
    picture = Picture(BagScene())
    first, second = (picture.panel("true-tree").shape(f"truth question {p}") for p in ("", "n"))
    drop, panel = second.centre[1] - first.centre[1], picture.panel(key)
    leaves = [coins(panel, colour)[0].centre for colour in range(4)]
    assert drop > 40
    assert [(y - first.centre[1]) / drop for _, y in leaves] == approx(depths, abs=0.01)
    assert leaves == sorted(leaves)  # yes is to the left
    for colour, (x, _) in enumerate(leaves):
        end = panel.shapes(f"outcome {colour}", kind="line")[-1].points[-1]
        assert end == approx((x, coins(panel, colour)[0].bottom))


def test_a_drawn_coin_falls_from_the_first_question_to_its_leaf():
    scene = BagScene(truth=(0.0, 0.0, 0.0, 1.0), drawn=1, show=frozenset({"draws"}))
    start, end = (Picture(scene.replace(falling=f)).panel("assumed-tree") for f in (1.0, 0.0))
    assert start.shape("assumed question ").centre in [approx(c.centre) for c in coins(start, 3)]
    assert coins(end, 3)[0].centre == approx(coins(end, 3)[1].centre)


def test_a_block_s_bar_stands_at_its_questions_per_coin_on_the_entropy():
    scene = BagScene(truth=(0.9, 0.1), assumed=(0.9, 0.1), show=frozenset({"blocks"}))
    panel, entropy = Picture(scene).panel("blocks"), -0.9 * math.log2(0.9) - 0.1 * math.log2(0.1)
    for size, cost in ((1, 1), (2, (0.81 + 0.09 * 2 + 0.09 * 3 + 0.01 * 3) / 2)):
        floor, cap = (panel.shape(f"block {size}", ink=ink) for ink in ("truth", "axis"))
        heights = floor.bottom, floor.top, cap.bottom, cap.top
        assert (cap.centre[0], *heights) == approx((size, 0, entropy, entropy, cost), abs=0.01)
    assert panel.shape("entropy", kind="line").top == approx(entropy, abs=0.01)


def test_a_running_mean_starts_at_one_coin_and_settles_on_its_tree_s_line():
    panel = Picture(BagScene(drawn=10_000, show=frozenset({"draws"}))).panel("draws")
    frame = panel.panel.frame
    for side, mean in (("truth", 1.75), ("assumed", 2)):
        curve, end = (panel.shape(f"{side} sample", kind=kind) for kind in ("curve", "disc"))
        assert panel.shape(f"{side} questions").top == approx(mean, abs=0.01)
        assert [curve.points[-1][1], end.centre[1]] == approx([mean] * 2, abs=0.03)
        assert curve.page.points[[0, -1], 0] == approx([frame.left, frame.right])
        words = spoken(curve.mark.meaning.words(frame.centre[0], 0))
        assert words.startswith("The mean number of questions after coin 100: ")


def test_the_game_s_bars_are_as_long_as_their_means():
    panel = Picture(BagScene(show=frozenset({"play"}), game=Game(scores=(3, 2)))).panel("play")
    for key, ink, mean in (("your mean", "assumed", 2.5), ("truth questions", "truth", 1.75)):
        bar, track = panel.shape(key, ink=ink), panel.shape(key, ink="grid")
        assert (bar.left, bar.width) == approx((track.left, track.width * mean / 3))


def test_every_coin_branch_and_bar_has_a_meaning():
    panels = Picture(EVERYTHING).panels()
    for key in OWN:
        live = panels[key].panel.live.marks()
        mute = [s for s in panels[key].shapes() if s.mark in live and not s.key]
        assert mute == [], key


def test_a_coin_lights_its_leaves_its_block_and_its_term():
    picture = Picture(BagScene(show=frozenset({"areas", "formula"})))
    (coin,) = coins(picture.panel("true-bag"), 2)
    assert picture.lit_by(coin) == {*OWN[:4], "areas", "formula"}
    assert coin.tip.endswith("of green: 1/8")
    tree = picture.panel("true-tree")
    assert coins(tree, 2)[0].tip == "Questions to find green: 3. Its true chance is 1/8."
    way = {s.key for s in tree.shapes(kind="line") if s.mark.is_lit_by("outcome 2")}
    assert way == {"truth branch n", "truth branch nn", "outcome 2"}
    tip = light_at(picture.figure, *tree.shape("truth question n").middle).tip
    assert spoken(tip) == "Question 2: is it red? The share of coins that get it: 1/2"


def tips(panel):
    return [tip_of(mark) for mark in panel.panel.live.marks()]


def test_a_covered_picture_is_the_same_whatever_the_answers_are():
    """Only the true bag's coins, which are the question, tell the two apart."""
    bags = ((0.25,) * 4, (0.7, 0.2, 0.06, 0.04))
    scene = EVERYTHING.replace(assumed=(0.31, 0.29, 0.21, 0.19), drawn=0, covered=True)
    first, second = (Picture(scene.replace(truth=bag)) for bag in bags)
    for key in (*OWN[1:], "bars"):
        assert first.fingerprint()[key] == second.fingerprint()[key], key
    for key in ("true-tree", "draws", "blocks", "bars"):
        assert tips(first.panel(key)) == tips(second.panel(key)), key


def test_a_cover_hides_the_assumed_tree_only_where_it_is_the_answer():
    scene = BagScene(covered=True)
    assert shown(Picture(scene).figure, "question") == "blue or red? blue? green?"
    assert shown(Picture(scene.replace(assumed=scene.p)).figure, "question") == ""


def test_a_cover_hides_the_heights_in_the_panels_of_logarithms_too():
    scene = BagScene(show=frozenset({"areas", "learning"}), covered=True)
    bags = ((0.25,) * 4, (0.7, 0.1, 0.1, 0.1))
    first, second = (Picture(scene.replace(assumed=q).at_step(30)).fingerprint() for q in bags)
    for key in ("areas", "learning"):
        assert first[key] == second[key], key


def test_a_run_with_a_colour_locked_at_0_charts_an_infinite_cost():
    scene = BagScene(assumed=(0.1, 0.1, 0.8, 0.0), locked=frozenset({3}))
    picture = Picture(scene.replace(show=frozenset({"learning"})).at_step(30))
    assert (shown(picture.figure, "loss"), shown(picture.figure, "nudge")) == ("∞", "")
    assert picture.panel("learning").shapes(kind="curve", ink="assumed") == []
