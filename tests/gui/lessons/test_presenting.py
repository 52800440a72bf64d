import pytest
from driver import clipped, shown
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSlider, QApplication, QLabel, QLineEdit, QScrollArea

from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.views import VIEWS, scene_type
from coinbag.gui.figure.figure import Figure
from coinbag.gui.store import Document
from coinbag.gui.widgets.symbol import Symbol

LESSON = """format = 2
[[step]]
question = "What does it cost?"
caption = "It costs {cross_entropy}."
notes = "<b>Vote</b> first."
sliders = ["assumed"]
[[step]]
caption = "A fair coin."
truth = 0.5
sliders = []
[[step]]
view = "bag"
[[step]]
covered = true
"""


@pytest.fixture
def talk(window, tmp_path):
    (tmp_path / "a.toml").write_text(LESSON)
    window.main.files.open(tmp_path / "a.toml")
    window.choose("Motion")
    window.press("F5")
    return window


@pytest.fixture
def desk(talk):
    talk.main.presenter.placed.emit(True)  # as on two screens
    talk.settle()
    return talk.main.workspace.desk


def visible(top, kind):
    return [widget for widget in top.findChildren(kind) if widget.isVisible()]


def sliders(top):
    return [slider.objectName() for slider in visible(top, QAbstractSlider)]


def words(top):
    return [label.text() for label in visible(top, QLabel)]


def point_at(figure, key):
    mark = next(mark for mark in figure.marks() if mark.meaning and mark.meaning.key == key)
    point = figure.mapFromScene(mark.item.sceneBoundingRect().center())
    QTest.mouseMove(figure.window().windowHandle(), figure.mapTo(figure.window(), point))


def press_on_desk(talk, *keys):
    talk.main.activateWindow()
    talk.settle()
    for key in keys:
        QTest.keySequence(talk.main.focusWidget() or talk.main, QKeySequence(key))
        talk.settle()


def test_a_slide_shows_only_its_sliders_and_one_key_brings_the_rest(talk):
    assert sliders(talk.top) == ["assumed"]
    assert [len(visible(talk.top, kind)) for kind in (QLineEdit, QLabel, Symbol)] == [1, 1, 1]
    talk.press("V")
    assert sliders(talk.top) == ["truth", "assumed"]
    talk.press("Space", "Space")
    assert sliders(talk.top) == []
    assert talk.figure.height() == talk.page.height()
    assert sliders(talk.main.pages) == []


@pytest.mark.parametrize("view", VIEWS)
def test_every_view_can_leave_any_of_its_sliders_off_a_slide(window, view):
    scene = scene_type(view)()
    steps = tuple(Step(scene, sliders=frozenset([key])) for key in scene.SLIDERS)
    window.main.controller.begin(Lesson((*steps, Step(scene, sliders=frozenset()))), Document())
    window.press("F5", "V")
    every = set(sliders(window.top))
    assert every <= set(scene.SLIDERS)
    window.press("V")
    for key in (*scene.SLIDERS, None):
        assert set(sliders(window.top)) == every & {key}
        window.press("PgDown")


def test_up_and_down_turn_the_page_until_tab_picks_a_slider(talk):
    talk.press("Down", "Down", "Up")
    assert (talk.store.state.step, talk.scene.assumed) == (0, 0.4)
    talk.press("Tab", "Up")
    assert (talk.store.state.step, talk.scene.assumed) == (0, 0.41)
    assert talk.figure.light.key == "assumed"
    talk.press("Right", "Right", "Down", "Down")
    assert talk.store.state.step == 3


def test_digits_and_enter_go_to_a_step_and_leave_the_bag_alone(talk):
    talk.press("3", "Return")
    bag = talk.scene
    talk.press("4", "5")
    assert (talk.store.state.step, talk.scene) == (2, bag)
    talk.press("Return")
    assert talk.main.notice.words == "There is no step 45."
    talk.press("2", "Return")
    assert talk.shown("caption") == "A fair coin."


def test_a_step_is_picked_from_a_list_that_gives_no_answer_away(talk):
    talk.press("Ctrl+G")
    menu = QApplication.activePopupWidget()
    listed = [action.text() for action in menu.actions()]
    assert listed == ["1. What does it cost?", "2. A fair coin.", "3. Bag", "4. Curves"]
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(menu, key)
    assert talk.store.state.step == 1


def test_the_key_sheet_shows_a_few_keys_and_then_all(talk):
    talk.press("?")
    few = words(talk.top.keys)
    assert (few[1], len(few) <= 20, "Match" in few) == ("Next", True, False)
    talk.press("?")
    assert ("First Step" in words(talk.top.keys), "Match" in words(talk.top.keys)) == (True, False)
    talk.press("?")
    assert talk.top.keys is None


def test_the_pointer_lights_what_it_is_on_and_stays_in_sight(talk):
    talk.press("Space")
    figure = talk.figure
    point_at(figure, "entropy")
    assert figure.light.key == "entropy"
    assert figure.viewport().cursor().shape() != Qt.CursorShape.BlankCursor


def test_the_screen_is_kept_awake_for_as_long_as_the_talk(talk):
    from wakepy import modecount

    assert modecount() == 1
    talk.press("Shift+F5")
    assert modecount() == 1
    talk.press("Esc")
    assert modecount() == 0


def test_the_desk_shows_what_the_slide_keeps_back(talk, desk):
    assert {"1 / 4", "It costs 1.146.", "<b>Vote</b> first."} <= set(words(desk))
    assert shown(desk.next.findChild(Figure), "caption") == "A fair coin."
    on_slide = " ".join(talk.texts() + words(talk.top))
    assert ("1.146" in on_slide, "Vote" in on_slide) == (False, False)
    assert clipped(talk.main) == []
    talk.type("assumed probability", "0.7")
    assert "It costs 0.881." in words(desk)
    press_on_desk(talk, "4", "Return")
    assert {"4 / 4", "This is the last step."} <= set(words(desk))
    assert shown(desk.answer_picture.findChild(Figure), "cross entropy") == "1.146"


def test_the_editor_takes_the_desks_place_during_a_talk_and_gives_it_back(talk, desk):
    workspace = talk.main.workspace
    for editing in (True, False):
        workspace.show_editor(editing)
        talk.settle()
        assert (workspace.editor.isVisible(), desk.isVisible()) == (editing, not editing)
    press_on_desk(talk, "4", "Return")
    assert "4 / 4" in words(desk)


def test_the_desk_counts_the_minutes(desk):
    assert desk.clock.text().endswith(", 0 min in")
    desk._began -= 150
    desk._show_time()
    assert desk.clock.text().endswith(", 2 min in")


def test_a_clickers_keys_work_on_the_desk_and_only_during_the_talk(talk, desk):
    press_on_desk(talk, "Space", "Right", "Down", "Left", "B")
    assert (talk.store.state.step, talk.main.presenter.blank.isVisible()) == (1, True)
    press_on_desk(talk, "Esc", "Right")
    assert (talk.main.presenter, talk.main.workspace.desk) == (None, None)
    assert (talk.store.state.step, talk.scene.assumed) == (1, 0.4)


def test_the_key_sheet_at_the_desk_leaves_the_clicker_working(talk, desk):
    talk.main.presenter._apart = True
    press_on_desk(talk, "?", "?")
    assert "Scroll the Notes Down" in words(talk.main.presenter.keys)
    assert talk.main.presenter.keys.window() is QApplication.activeWindow() is talk.main
    press_on_desk(talk, "PgDown")
    assert (talk.scene.covered, talk.main.presenter.keys) == (False, None)


def test_typing_on_the_desk_is_typing(talk, desk):
    press_on_desk(talk, "A", "0", ".", "2", "5", "Return")
    assert (talk.scene.assumed, talk.main.presenter.blank.isVisible()) == (0.25, False)
    press_on_desk(talk, "Down")
    assert not talk.scene.covered


def test_the_window_catches_up_with_a_drag_on_the_slide(talk):
    talk.press("Space")
    talk.drag("assumed probability", to=0.7)
    assert shown(talk.main.pages.current.figure, "cross entropy") == "0.881"


def test_what_is_pointed_at_on_the_desk_lights_up_on_the_slide(talk, desk):
    press_on_desk(talk, "Space")
    point_at(talk.main.pages.current.figure, "entropy")
    assert talk.figure.light.key == "entropy"


def test_the_editor_makes_way_for_the_desk_and_comes_back(talk):
    talk.main.show_editor(True)
    talk.main.presenter.placed.emit(True)
    assert talk.main.workspace.editor.isHidden()
    talk.press("H", "Esc")
    assert talk.main.workspace.editor.isVisible()


@pytest.mark.parametrize("step", [1, 2])
def test_a_number_left_half_typed_on_one_slide_does_not_reach_another(talk, step):
    field = talk.find(QLineEdit, "assumed probability, typed")
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, "0.9")
    talk.main.controller.go_to(step)
    talk.settle()
    assert talk.scene == talk.store.written.scene
    assert talk.store.state.scene_of("curves").assumed == 0.4


def test_a_low_desk_keeps_its_room_for_the_notes(talk, desk):
    talk.main.resize(1280, 600)
    talk.settle()
    assert desk.findChild(QScrollArea).height() > 1.5 * desk.next.height()


def test_leaving_the_slide_in_mid_drag_shows_the_window_where_the_drag_stood(window):
    window.press("F5")
    plot = window.panel("curves")
    window.drag_figure(*((plot.x(share), plot.y(2)) for share in (0.4, 0.5)), release=False)
    window.main.presenter.close()
    window.settle()
    assert window.shown("cross entropy") == "1.000"


def test_the_desk_says_while_the_slide_is_black(talk, desk):
    for key, black in (("B", True), ("B", False), ("B", True), ("PgDown", False)):
        press_on_desk(talk, key)
        assert ("The slide is black. B brings it back." in words(desk)) == black


def test_the_minutes_run_on_after_an_unplugging_but_not_into_the_next_talk(talk):
    began = talk.main.presenter.began = talk.main.presenter.began - 600
    QApplication.instance().screenRemoved.emit(talk.top.screen())
    assert talk.main.presenter is None
    talk.main.present()
    assert talk.main.presenter.began == began
    talk.main.presenter.close()
    talk.main.present()
    assert talk.main.presenter.began >= began + 600


def test_a_light_does_not_wait_for_its_view_to_come_back(talk):
    talk.figure.light_up("entropy", "truth")
    talk.press("3", "Return", "1", "Return")
    assert (talk.scene.view, talk.figure.light) == ("curves", None)
