import pytest
from driver import shown, text_faults, texts

from coinbag.core.bag.game import Game
from coinbag.core.bag.scene import BagScene
from coinbag.core.lessons.lesson import Step
from coinbag.core.sizes import parse_size
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.text import spoken
from coinbag.gui.theme import THEMES, outcome_ink

DEEP = tuple(2.0 ** -min(depth, 7) for depth in range(1, 9))
BAGS = {
    "two": BagScene(truth=(0.9, 0.1), assumed=(0.99, 0.01)),
    "four": BagScene(),
    "certain and wrong": BagScene(truth=(1.0, 0.0, 0.0, 0.0), assumed=(0.0, 0.0, 0.0, 1.0)),
    "eight": BagScene(truth=(0.3, 0.2, 0.15, 0.12, 0.1, 0.06, 0.04, 0.03), assumed=(1 / 8,) * 8),
    "deep": BagScene(truth=DEEP, assumed=(0.01, 0.01, 0.02, 0.04, 0.07, 0.14, 0.27, 0.44)),
    "long names": BagScene(names=tuple(letter * 16 for letter in "WMOQ")),
}
LAYERS = [(), ("areas", "formula"), ("play",), ("draws",), ("blocks",), ("learning", "chain")]


@pytest.mark.parametrize("name", BAGS)
def test_every_question_count_and_mean_is_legible_in_a_small_window(window, name):
    scene = BAGS[name].replace(drawn=100)
    trees = [scene.tree(side) for side in ("truth", "assumed")]
    for layers in LAYERS:
        window.store.commit("layers", scene.replace(show=frozenset(layers)))
        window.settle()
        names = [label.name for label in window.figure.labels()]
        assert names.count("question") == sum(len(tree.forks) for tree in trees), layers
        assert sum(map(names.count, scene.outcomes)) == sum(len(tree.leaves) for tree in trees)
        assert {"best questions", "questions", "entropy", "cross entropy"} <= set(names)
        assert text_faults(window.figure) == []


@pytest.mark.parametrize("size", ["85x60mm", "1024x768", "600x1200"])
def test_text_never_overlaps_in_an_export(app, size):
    with Renderer(Look(parse_size(size))) as renderer:
        for scene in BAGS.values():
            for layers in [*LAYERS, sum(LAYERS, ())]:
                step = Step(scene.replace(drawn=100, show=frozenset(layers)).at_step(30))
                assert text_faults(renderer.draw(step)) == []


def test_blocks_of_a_90_10_coin_show_the_lecture_s_numbers(app):
    with Renderer(Look()) as renderer:
        figure = renderer.draw(Step(BAGS["two"].replace(show=frozenset({"blocks"}))))
        assert shown(figure, "block").startswith("1 0.645 0.533")
        assert "entropy 0.469 bits" in texts(figure)


ALONE = frozenset({"assumed-bag", "assumed-tree", "bars"})


@pytest.mark.parametrize("truth", [(0.5, 0.5), (0.5, 0.25, 0.125, 0.125), (1 / 8,) * 8])
def test_a_tree_with_half_a_slide_to_itself_fills_it(app, truth):
    with Renderer(Look()) as renderer:
        figure = renderer.draw(Step(BagScene(truth=truth, assumed=truth, hide=ALONE)))
        panel = figure.panels[1]
        top, bottom = panel.branches.top, panel.branches.bottom
        assert (top + bottom) / 2 == pytest.approx(panel.room.centre[1], abs=30)
        assert bottom - top > (0.8 if len(truth) > 2 else 0.4) * panel.room.height


def test_a_narrow_tree_still_says_that_there_is_nothing_to_ask(app):
    scene = BagScene(truth=(0.99, 0.01), assumed=(1.0, 0.0), show=frozenset({"blocks"}))
    with Renderer(Look()) as renderer:
        assert "nothing to ask" in texts(renderer.draw(Step(scene)))


def test_both_sums_stay_beside_the_chart_of_drawn_coins(window):
    window.store.commit("draws", BagScene(show=frozenset({"draws"})))
    window.settle()
    assert window.shown("best questions").replace(" ", "").startswith("1/2×1+1/4×2+1/8×3+1/8×3=")
    assert (window.shown("truth goal"), window.shown("assumed goal")) == ("1.75", "2")


def test_the_chart_of_drawn_coins_leaves_out_a_hidden_tree(app):
    with Renderer(Look()) as renderer:
        figure = renderer.draw(Step(BagScene(drawn=1000, show=frozenset({"draws"}), hide=ALONE)))
        assert shown(figure, "truth sample").startswith("sample: 1.7")
        assert shown(figure, "assumed sample") == shown(figure, "assumed goal") == ""


def test_a_cover_hides_every_result(app):
    layers = frozenset(sum(LAYERS, ()))
    scene = BagScene(assumed=(1 / 8, 1 / 8, 1 / 4, 1 / 2), drawn=1000, game=Game(scores=(1,)))
    with Renderer(Look()) as renderer:
        for covered in (False, True):
            words = " ".join(
                texts(renderer.draw(Step(scene.replace(show=layers, covered=covered))))
            )
            for result in ("1.75", "2.625", "0.875"):
                assert (result in words) != covered, result


@pytest.mark.parametrize("tool", ["play", "draws", "blocks", "learning"])
def test_a_papers_column_names_both_bars_and_cuts_no_words_short(app, tool):
    with Renderer(Look(parse_size("85x60mm"))) as renderer:
        words = texts(renderer.draw(Step(BagScene(show={tool}))))
    assert {"H(p)", "H(p,p̂)"} <= set(words)
    assert [text for text in words if "…" in text] == []


def test_a_number_inside_a_block_is_called_an_area(app):
    """Red's chance is 1/4 and its cost 2 bits, so a bare 1/2 would read as a chance."""
    scene = BagScene(show={"areas"}, hide={"true-bag", "true-tree", "assumed-bag", "assumed-tree"})
    with Renderer(Look()) as renderer:
        figure = renderer.draw(Step(scene))
        red = figure.panels[0].areas[1]
        inside = [spoken(label.text) for label in figure.labels() if red.holds(*label.box.centre)]
    assert " ".join(inside) == "red area 1/2"


def test_yes_leads_left_at_every_question(app):
    scene = BagScene(hide={"true-bag", "assumed-bag", "assumed-tree", "bars"})
    with Renderer(Look()) as renderer:
        labels = sorted(renderer.draw(Step(scene)).labels(), key=lambda label: label.box.top)
        yeses, questions, noes = (
            [label.box.centre[0] for label in labels if spoken(label.text).endswith(ending)]
            for ending in ("yes", "?", "no")
        )
    assert [a < b < c for a, b, c in zip(yeses, questions, noes, strict=True)] == [True] * 3


@pytest.mark.parametrize("theme", THEMES)
def test_a_coin_looks_like_the_colour_that_it_is_named_after(theme):
    """Hues are in degrees. Brown is a dark orange, so an orange must be bright too."""
    blue, red, green, orange = (THEMES[theme].colour(outcome_ink(colour)) for colour in range(4))
    assert 200 <= blue.hue() <= 240
    assert (red.hue() + 15) % 360 <= 23
    assert 100 <= green.hue() <= 165
    assert 20 <= orange.hue() <= 40
    assert orange.valueF() >= 0.7


def test_the_game_speaks_of_the_entropy_only_once_its_bar_is_on_show(app):
    with Renderer(Look()) as renderer:
        assert shown(renderer.draw(Step(BagScene(show={"play"}))), "game entropy") == "1.75"
        figure = renderer.draw(Step(BagScene(show={"play"}, hide={"bars"})))
        assert (shown(figure, "game entropy"), shown(figure, "long run")) == ("", "1.75")
