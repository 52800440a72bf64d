import pytest
from driver import LEFT, clipped
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QApplication, QLineEdit

from coinbag.core.bag.scene import BagScene

TRUE_BLUE = "true probability of blue"


@pytest.fixture
def bag(window):
    """The view with both bags on show, as a stored step with no keys has it."""
    window.store.restore(window.store.state.showing(BagScene()))
    window.settle()
    return window


def means(bag):
    return [bag.shown(name).split("= ")[-1] for name in ("best questions", "questions")]


def pick(menu, *texts):
    """Go down a menu and its submenus."""
    action = next(a for a in menu.actions() if a.text() == texts[0] and a.isEnabled())
    if texts[1:]:
        pick(action.menu(), *texts[1:])
    else:
        action.trigger()


def sliders(window):
    found = window.page.controls.findChildren(QAbstractSlider)
    return [slider.accessibleName() for slider in found if slider.isVisible()]


def test_it_opens_on_the_true_bag_and_the_leading_button_brings_the_other(window):
    window.click("Bag")
    assert [p.LAYER.key for p in window.figure.panels] == ["true-bag", "true-tree", "sentence"]
    assert "No strategy asks fewer than 1.75 on average" in window.shown("sentence")
    assert window.buttons() == ["Assume Another Bag", "Play", "Draw", "Build", "Learn", "More"]
    assert [name.split()[0] for name in sliders(window)] == ["true"] * 4
    window.click("Assume Another Bag")
    assert "come to 2 on average, where 1.75 would do" in window.shown("sentence")
    assert (window.buttons()[0], len(sliders(window))) == ("Match", 8)
    window.press("M")
    assert "as good as the best" in window.shown("sentence")


def test_an_example_of_two_bags_brings_the_assumed_one(window):
    window.click("Bag")
    window.choose("Even bag, best strategy")
    assert means(window) == ["2 questions", ""]
    window.choose("A colour ruled out")
    assert means(window) == ["1.75 questions", "∞ questions"]
    assert "never finds it" in window.shown("sentence")


@pytest.mark.parametrize("hidden", [{"assumed-tree"}, BagScene.opening().hide])
def test_build_brings_the_tree_that_it_needs_and_closes_with_it(bag, hidden):
    bag.store.commit("hide", BagScene(hide=frozenset(hidden)))
    bag.click("Build")
    assert len(bag.panel("assumed-tree").live.grips) == 4
    bag.choose("Tree for the assumed bag")
    assert not bag.find(QAbstractButton, "Build").isChecked()
    bag.click("Build")
    assert len(bag.panel("assumed-tree").live.grips) == 4


@pytest.mark.parametrize("share", ["0.00038", "0.999999", "1.5e-6", "0.000012"])
def test_a_share_is_never_cut_off_in_its_box(bag, share):
    bag.main.resize(900, 600)
    field = bag.type(TRUE_BLUE, share)
    assert float(field.text()) == float(share)
    image = field.grab().toImage()
    rows = range(4, image.height() - 4)
    inked = [
        x
        for x in range(1, image.width() - 1)
        if any(image.pixelColor(x, y).lightness() < 150 for y in rows)
    ]
    # Text that is cut off reaches the frame.
    assert 3 < inked[0] < inked[-1] < image.width() - 4


def test_padlocks_and_names_wait_in_more_but_a_shut_padlock_stays(bag):
    def shown():
        kinds = (QAbstractButton, QLineEdit)
        found = [w for kind in kinds for w in bag.page.controls.findChildren(kind)]
        names = (w.accessibleName() for w in found if w.isVisible())
        return [name for name in names if name.startswith(("lock", "name", "menu"))]

    assert shown() == []
    bag.more("Edit Colours")
    assert len(shown()) == 12
    bag.click("lock red")
    bag.more("Edit Colours")
    assert shown() == ["lock red"]
    bag.more("Colours", "green", "Rename")
    assert bag.main.focusWidget().accessibleName() == "name of green"


def test_the_defaults_are_the_lopsided_bag_with_the_even_strategy(bag):
    keys = [panel.LAYER.key for panel in bag.figure.panels]
    assert keys == ["true-bag", "true-tree", "assumed-bag", "assumed-tree", "bars"]
    assert bag.shown("best questions") == "1/2×1 + 1/4×2 + 1/8×3 + 1/8×3 = 1.75 questions"
    assert bag.shown("questions") == "1/2×2 + 1/4×2 + 1/8×2 + 1/8×2 = 2 questions"
    assert bag.shown("question") == "blue? red? green? blue or red? blue? green?"


@pytest.mark.parametrize("presenting", [False, True])
def test_each_row_of_the_story_is_one_key_away(bag, presenting):
    bag.press(*["F5"] * presenting)
    for key, mean in zip("12345", ["2", "1.75", "0", "2", "2.25"], strict=True):
        bag.press(key)
        assert (means(bag)[1], bag.shown("cross entropy")) == (f"{mean} questions", mean)


def test_a_drag_is_one_undo_step_and_the_proportions_survive_a_stop_at_1(bag):
    bag.drag(TRUE_BLUE, through=[0.1, 0.7], to=1)
    assert "nothing to ask" in bag.texts()
    bag.drag(TRUE_BLUE, to=0.2)
    assert bag.scene.p == (0.2, 0.4, 0.2, 0.2)
    bag.press("Ctrl+Z", "Ctrl+Z")
    assert bag.scene == BagScene()


@pytest.mark.parametrize("keys", [("Ctrl+Z", "Ctrl+Z"), ("Ctrl+1",)])
def test_a_slider_that_goes_while_it_is_held_moves_nothing_more(bag, keys):
    bag.more("Add a Colour")
    slider = bag.find(QAbstractSlider, "assumed probability of purple")
    bag.drag(slider.accessibleName(), to=0.5, release=False)
    bag.press(*keys)
    before = bag.store.state
    QTest.mouseMove(slider, slider.point_of(0.3).toPoint())
    QTest.keyClick(slider, Qt.Key.Key_Right)
    bag.settle()
    assert (slider.isVisible(), slider.isSliderDown(), bag.store.state) == (False, False, before)
    QTest.mouseRelease(slider, LEFT)


def test_a_locked_colour_holds_and_an_impossible_entry_is_explained(bag):
    bag.more("Colours", "red", "Lock")
    assert not bag.find(QAbstractSlider, "true probability of red").isEnabled()
    before = bag.scene
    assert bag.type(TRUE_BLUE, "90%").problem == "The locked colours leave only 3/4."
    assert bag.scene == before
    assert bag.type(TRUE_BLUE, "1/4").problem == ""
    assert bag.scene.p == (0.25,) * 4


def test_counts_can_be_typed(bag):
    bag.more("Counts")
    assert bag.find(QLineEdit, f"{TRUE_BLUE}, typed").text() == "4"
    bag.type(TRUE_BLUE, "12")
    assert bag.scene.p == (12 / 16, 2 / 16, 1 / 16, 1 / 16)


def test_colours_are_added_up_to_eight_and_removed_down_to_two(bag):
    bag.more("Edit Colours")
    for _ in range(5):
        bag.click("+ Colour")
    assert len(bag.scene.p) == 8
    for name in ("blue", "red", "green", "orange", "purple", "brown"):
        pick(bag.find(QAbstractButton, f"menu of {name}").menu(), "Remove")
    assert bag.scene.outcomes == ("grey", "gold")
    assert not bag.find(QAbstractButton, "menu of gold").menu().actions()[-1].isEnabled()


@pytest.mark.parametrize("width", [900, 1280, 1920])
def test_every_slider_can_be_aimed_and_every_name_read(bag, width):
    bag.main.resize(width, 720)
    for count in (2, 4, 5, 6, 8, 3):
        even = (1 / count,) * count
        bag.store.commit("colours", BagScene(truth=even, assumed=even))
        bag.settle()
        bag.settle()
        for name in bag.scene.outcomes:
            for side in ("true", "assumed"):
                slider = bag.find(QAbstractSlider, f"{side} probability of {name}")
                assert slider.point_of(1).x() - slider.point_of(0).x() >= 60, count
        bag.more("Edit Colours")
        bag.settle()
        for name in bag.scene.outcomes:
            field = bag.find(QLineEdit, f"name of {name}")
            assert field.width() > field.fontMetrics().horizontalAdvance(f"{name} "), count
        assert (bag.main.width(), clipped(bag.main)) == (width, [])
        bag.more("Edit Colours")


def test_a_colour_set_to_0_in_the_assumed_bag_is_never_found(bag):
    bag.more("Colours", "orange", "Set to 0 in the Assumed Bag")
    assert (bag.shown("lost"), means(bag)[1]) == ("never found", "∞ questions")


def test_a_name_stays_as_it_was_typed(bag):
    bag.more("Edit Colours")
    bag.type("name of blue", "<b>{x} & $y$")
    assert bag.shown("question").startswith("<b>{x} & $y$?")
    assert "both be called" in bag.type("name of green", "RED").problem


def test_whole_questions_are_never_passed_off_as_the_cross_entropy(bag):
    bag.store.commit("two", BagScene(truth=(0.5, 0.5), assumed=(0.99, 0.01)))
    assert means(bag) == ["1 question", "1 question"]
    assert "3.329 bits" in bag.shown("assumed note")
    assert bag.shown("implied") == "1/2 1/2 0.99 0.01"


def test_dragging_blue_to_the_top_builds_the_best_strategy(bag):
    branches = bag.panel("assumed-tree").branches
    bag.drag_figure(branches.point_of(0), branches.points[""])
    assert bag.scene.q == bag.scene.p
    assert means(bag) == ["1.75 questions"] * 2
    bag.press("Ctrl+Z")
    assert bag.scene == BagScene()


def test_a_coin_that_is_only_clicked_or_dropped_outside_stays(bag):
    coin = bag.panel("assumed-tree").branches.point_of(0)
    bag.drag_figure(coin)
    bag.drag_figure(coin, (5, 5))
    assert bag.store.history.count() == 0


def test_a_coin_dropped_in_the_corner_is_ruled_out(bag):
    panel = bag.panel("assumed-tree")
    bag.drag_figure(panel.branches.point_of(3), (panel.box.right - 10, panel.room.top + 10))
    assert bag.scene.q == (0.25, 0.25, 0.5, 0)


def test_the_poor_tree_can_be_built_from_the_menu(bag):
    bag.click("Build")
    bag.click("Move a Colour")
    menu = QApplication.activePopupWidget()
    pick(menu, "orange", "Ask first")
    menu.close()
    assert bag.scene.q == (1 / 8, 1 / 8, 1 / 4, 1 / 2)
    assert (means(bag)[1], bag.shown("KL")) == ("2.625 questions", "KL 0.875")


def test_halving_the_colours_always_takes_two_questions(bag):
    bag.click("Play")
    for _ in range(3):
        bag.click("ask about blue")
        bag.click("ask about red")
        bag.click("Ask")
        assert bag.shown("asked").startswith("1.  blue or red?")
        bag.drag_figure(bag.panel("play").live.grips[0].box.centre)
        assert bag.shown("verdict").endswith("Questions: 2.")
        bag.click("Next Coin")
    shown = [bag.shown(name) for name in ("your mean", "long run", "game entropy")]
    assert shown == ["2", "1.75", "1.75"]
    bag.click("New Game")
    assert bag.shown("your mean") == "–"


def test_drawn_coins_settle_and_repeat(bag):
    bag.click("Draw")
    samples = []
    for _ in range(2):
        bag.click("Draw 10,000")
        bag.store.stop()
        samples.append(float(bag.shown("truth sample").split()[-1]))
        assert bag.shown("drawn") == "10,000 coins"
        bag.click("Start Over")
    assert samples[0] == samples[1] == pytest.approx(1.75, abs=0.03)
    assert "whole number" in bag.type("seed", "-1").problem


def test_a_single_coin_runs_down_the_tree_and_counts_when_it_lands(bag, qtbot):
    bag.choose("Draw 1")
    assert (bag.scene.falling > 0, bag.shown("drawn")) == (True, "0 coins")
    qtbot.waitUntil(lambda: not bag.store.playing)
    assert (bag.scene.falling, bag.shown("drawn")) == (0, "1 coin")


def test_one_tool_is_open_at_a_time(bag):
    bag.click("Play")
    bag.click("Draw")
    assert bag.scene.show == {"draws"}
    bag.click("Draw")
    assert bag.scene == BagScene()


def test_no_key_has_two_meanings(bag):
    keys = [key.toString() for action in bag.main.menus.commands() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))
    bag.press("Y")
    assert bag.scene.show == {"build"}


def test_a_bag_typed_box_by_box_is_the_bag_that_was_typed(bag):
    for shares in ((0.925, 0.025, 0.04, 0.01), (0.1, 0.2, 0.3, 0.4)):
        for name, share in zip(bag.scene.outcomes, shares, strict=True):
            assert bag.type(f"true probability of {name}", str(share)).problem == ""
        assert bag.scene.p == shares


def tab_to(bag, name):
    for _ in range(120):
        if bag.top.focusWidget().accessibleName() == name:
            return
        bag.press("Tab")
    pytest.fail(f"Tab never reaches {name}")


def test_a_slider_with_the_keyboard_lights_its_own_colour(bag):
    lights = []
    bag.page.controls.lit.connect(lambda key, _: lights.append(key))
    tab_to(bag, "true probability of green")
    assert lights[-1] == "truth 2"
    lit = [mark for mark in bag.panel("true-bag").live.marks() if mark.is_lit_by("truth 2")]
    assert len(lit) == 1  # of eight coins
    assert not any(mark.is_lit_by("truth 2") for mark in bag.panel("assumed-bag").live.marks())


@pytest.mark.parametrize("presenting", [False, True])
def test_a_tree_is_built_by_keyboard(bag, presenting):
    bag.press(*["F5"] * presenting, "W")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_Return):
        QTest.keyClick(QApplication.activePopupWidget(), key)
    assert bag.scene.strategy == ("y", "ny", "nny", "nnn")


@pytest.mark.parametrize("presenting", [False, True])
def test_the_game_is_played_and_coins_are_drawn_by_keyboard(bag, presenting):
    bag.press(*["F5"] * presenting, "P")
    while not bag.scene.standing.known:
        asked = len(bag.scene.game.asked)
        tab_to(bag, f"ask about {bag.scene.outcomes[bag.scene.standing.possible[0]]}")
        bag.press("Return", "Q")
        assert len(bag.scene.game.asked) == asked + 1
    bag.press("N")
    assert len(bag.scene.game.scores) == 1
    bag.press("Shift+O")
    bag.store.stop()
    assert bag.scene.drawn == 100


def test_a_slide_has_long_sliders_for_eight_colours_and_only_those_on_offer(bag):
    bag.store.commit("eight", BagScene(truth=(1 / 8,) * 8, assumed=(1 / 8,) * 8))
    bag.press("F5")
    bag.top.showNormal()
    bag.top.resize(1024, 768)
    bag.settle()
    bag.settle()
    slider = bag.find(QAbstractSlider, TRUE_BLUE)
    assert slider.point_of(1).x() - slider.point_of(0).x() > 90
    bag.page.controls.offer(frozenset({"assumed"}))
    bag.page.controls.refresh(bag.scene)
    for kind in (QAbstractSlider, QLineEdit):
        names = [w.accessibleName() for w in bag.top.findChildren(kind) if w.isVisible()]
        assert [name.split()[0] for name in names if "probability" in name] == ["assumed"] * 8


def test_match_swap_and_learn_leave_a_locked_colour_alone(bag):
    bag.more("Colours", "green", "Lock")  # 1/8 of the true bag, and 1/4 of the assumed
    bag.click("Match")
    assert bag.scene.q == pytest.approx((3 / 7, 3 / 14, 1 / 4, 3 / 28))
    bag.press("Ctrl+Z")
    bag.more("Swap")
    assert bag.scene.p == pytest.approx((7 / 24, 7 / 24, 1 / 8, 7 / 24))
    assert bag.scene.q == pytest.approx((3 / 7, 3 / 14, 1 / 4, 3 / 28))
    bag.press("Ctrl+Z")
    for _ in range(5):
        bag.choose("Step")
    assert bag.scene.q[0] > 0.27
    assert bag.scene.q[2] == pytest.approx(1 / 4)


def test_an_assumed_bag_typed_from_its_last_box_is_the_bag_that_was_typed(bag):
    shares = (0.025, 0.0, 0.05, 0.925)
    for name, share in reversed([*zip(bag.scene.outcomes, shares, strict=True)]):
        assert bag.type(f"assumed probability of {name}", str(share)).problem == ""
    assert bag.scene.q == pytest.approx(shares, abs=1e-12)


def test_in_the_game_the_keyboard_waits_on_the_next_move(bag):
    bag.press("P")
    while not bag.scene.standing.known:
        first = bag.scene.outcomes[bag.scene.standing.possible[0]]
        assert bag.main.focusWidget().accessibleName() == f"ask about {first}"
        bag.press("Space", "Q")
    bag.press("Space")
    assert len(bag.scene.game.scores) == 1
    assert bag.main.focusWidget().accessibleName() == "ask about blue"


@pytest.mark.parametrize(
    ("key", "truth", "assumed"),
    [
        ("M", (1 / 2, 1 / 4, 1 / 8, 1 / 8), (1 / 2, 1 / 4, 1 / 8, 1 / 8)),
        ("S", (1 / 4, 1 / 4, 1 / 4, 1 / 4), (1 / 2, 1 / 4, 1 / 8, 1 / 8)),
        ("A", (1 / 2, 1 / 4, 1 / 8, 1 / 8), (1 / 4, 1 / 4, 1 / 4, 1 / 4)),
    ],
)
def test_the_assumed_bags_keys_work_before_it_is_on_show_and_bring_it(window, key, truth, assumed):
    window.press("Ctrl+2", key)
    assert (window.scene.p, window.scene.q) == (truth, assumed)
    assert window.buttons()[0] == "Match"
