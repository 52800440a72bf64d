"""What every view's shelf keeps to."""

import pytest
from driver import clipped
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QApplication,
    QLabel,
    QLineEdit,
    QMenu,
)

from coinbag.core.curves import CurvesScene
from coinbag.core.views import VIEWS
from coinbag.gui.theme import THEMES
from coinbag.gui.widgets.drawer import Drawer
from coinbag.gui.widgets.keys import rows_of
from coinbag.gui.widgets.menu import commands_among
from coinbag.gui.widgets.slider import Slider
from coinbag.gui.widgets.tool import Tool

SMALLEST = (900, 600)


def opened(window, view, size=SMALLEST):
    window.store.open_view(view)
    window.main.resize(*size)
    window.settle()
    window.settle()
    return window.page.controls


def on_show(parent, *kinds):
    return [w for kind in kinds for w in parent.findChildren(kind) if w.isVisible()]


def place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def menus_in(menu):
    yield menu
    for action in menu.actions():
        if action.isVisible() and (inner := QMenu.menuInAction(action)):
            yield from menus_in(inner)


@pytest.mark.parametrize("view", VIEWS)
def test_a_shelf_has_one_leading_button_at_most_five_more_and_short_menus(window, view):
    shelf = opened(window, view)
    assert not on_show(shelf, Tool, Drawer)
    for example in (None, *shelf.examples):
        if example:
            example.trigger()
            window.settle()
        buttons = on_show(shelf.parts.buttons, QAbstractButton)
        assert [bool(b.property("leading")) for b in buttons].count(True) == 1, window.buttons()
        assert len(buttons) <= 6, window.buttons()
        assert window.buttons()[-1] == "More"
        if not on_show(shelf, Tool, Drawer):
            assert set(on_show(shelf, QAbstractButton)) == set(buttons)
        assert clipped(window.main) == []
        bar = window.main.menus
        for menu in (*list(menus_in(bar))[1:], shelf.more):
            assert menu.sizeHint().height() <= SMALLEST[1] - bar.height(), menu.title()


@pytest.mark.parametrize("view", VIEWS)
def test_every_command_has_a_button_or_waits_in_more_and_no_example_does(window, view):
    shelf = opened(window, view)
    shelf.more.aboutToShow.emit()
    buttons = shelf.findChildren(QAbstractButton)
    reached = {*commands_among(shelf.more.actions()), *(b.defaultAction() for b in buttons)}
    for entry in shelf.commands:
        commands = [action for action in commands_among([entry]) if not action.isSeparator()]
        # A tool's commands come with its row, and a box is there to be clicked.
        if commands and entry.text() != "Type a Value":
            assert commands[0] in reached, entry.text()
    examples = {action.text() for action in shelf.examples}
    assert examples
    assert not examples & {action.text() for action in commands_among(shelf.commands)}


@pytest.mark.parametrize("size", [SMALLEST, (1280, 780)], ids=str)
@pytest.mark.parametrize("view", VIEWS)
def test_no_button_moves_when_a_tool_or_a_mode_opens(window, view, size):
    shelf = opened(window, view, size)
    rows = [*shelf.findChildren(Tool), *shelf.findChildren(Drawer)]
    modes = [b.defaultAction() for b in on_show(shelf.parts.segments, QAbstractButton)]
    fixed = [shelf.parts.more, *on_show(shelf.parts.segments, QAbstractButton)]
    before = list(map(place, fixed))
    for action in dict.fromkeys([row.switcher for row in rows] + modes):
        if action.isVisible() and action.isEnabled():
            action.trigger()
            window.store.stop()
            window.settle()
            window.settle()
            assert list(map(place, fixed)) == before, action.text()
            assert clipped(window.main) == [], action.text()


@pytest.mark.parametrize("presenting", [False, True])
@pytest.mark.parametrize("view", VIEWS)
def test_only_what_is_on_offer_shows_and_takes_keys(window, view, presenting):
    opened(window, view)
    window.press(*["F5"] * presenting)
    shelf = window.page.controls
    shelf.offer(frozenset())
    shelf.refresh(window.scene)
    assert shelf.isHidden()
    assert commands_among([*shelf.commands, *shelf.examples]) == []
    for key in window.scene.SLIDERS:
        shelf.offer(frozenset({key}))
        shelf.refresh(window.scene)
        assert {slider.objectName() for slider in on_show(shelf, Slider)} <= {key}
        assert "More" not in window.buttons()
    shelf.offer(None)
    shelf.refresh(window.scene)
    assert ("More" in window.buttons()) != presenting


def test_a_key_of_a_command_that_is_not_on_offer_does_nothing(window):
    window.main.pages.as_seen = lambda step: step._replace(sliders=frozenset({"assumed"}))
    window.main.pages.refresh()
    window.press("M", "S", "L", "G", "O", "2", "T")
    assert (window.scene, window.store.history.count()) == (CurvesScene(), 0)
    controls = on_show(window.page.controls, QAbstractSlider, QAbstractButton, QLineEdit)
    assert [w.accessibleName() for w in controls] == [
        "assumed probability",
        "assumed probability, typed",
    ]
    window.press("A")
    assert window.main.focusWidget() is controls[1]


def test_more_is_reached_by_pointer_and_by_keyboard_and_opens_inside_the_window(window):
    window.click("More")
    menu = QApplication.activePopupWidget()
    compare = next(action for action in menu.actions() if action.text() == "Compare")
    assert menu.geometry().bottom() < window.main.geometry().bottom()
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(compare).center())
    assert window.scene.pinned is not None
    window.main.activateWindow()
    window.settle()
    window.press(*["Tab"] * 5)
    assert window.main.focusWidget().accessibleName() == "More"
    window.press("Space")
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Return)
    assert window.scene.pinned is None


def test_a_second_row_opens_above_the_first_which_stays(window):
    window.more("Rival Loss")
    window.settle()
    before = place(window.find(QAbstractButton, "focal loss"))
    window.more("Name the Outcomes")
    window.settle()
    field = window.find(QLineEdit, "name of y = 1")
    assert (place(window.find(QAbstractButton, "focal loss")), field.hasFocus()) == (before, True)
    assert place(field).bottom() < before.top()
    window.click("Close Name the Outcomes")
    assert isinstance(window.main.focusWidget(), QAbstractSlider)


def test_a_slider_of_whole_numbers_moves_by_one(app):
    slider, shares = Slider("context", "", "ink"), []
    slider.steps = 6
    slider.moved.connect(shares.append)
    slider.set_share(2 / 6)
    slider.show()
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Left, Qt.Key.Key_End):
        QTest.keyClick(slider, key)
    QTest.mouseClick(slider, Qt.MouseButton.LeftButton, pos=slider.point_of(0.8).toPoint())
    slider.close()
    assert shares == [3 / 6, 1 / 6, 1, 5 / 6]


def lightness(widget):
    """Of a button's fill, beside its text."""
    return (
        widget.window()
        .grab(place(widget))
        .toImage()
        .pixelColor(5, widget.height() // 2)
        .lightness()
    )


@pytest.mark.parametrize("theme", THEMES)
def test_a_button_that_is_down_shows_it_in_every_theme(window, theme):
    window.main.set_theme(theme)
    for view, name in (("curves", "Learn"), ("bag", "Draw")):
        opened(window, view)
        up = lightness(button := window.find(QAbstractButton, name))
        button.defaultAction().trigger()
        window.store.stop()
        window.settle()
        assert abs(lightness(button) - up) >= 24, name


@pytest.mark.parametrize("view", VIEWS)
def test_no_two_commands_on_offer_share_a_key(window, view):
    shelf = opened(window, view)
    for example in (None, *shelf.examples):
        if example:
            example.trigger()
        for _ in ("uncovered", "covered"):
            window.settle()
            commands = window.main.menus.commands()
            keys = [key.toString() for action in commands for key in action.shortcuts()]
            assert sorted(keys) == sorted(set(keys))
            assert not {"B", "H", ".", "F6"} & set(keys)  # the presenter's own
            window.main.controller.cover()


def test_the_lesson_menu_fits_the_smallest_window_with_the_editor_open(window):
    opened(window, "curves")
    window.press("Ctrl+N")
    for menu in list(menus_in(window.main.menus))[1:]:
        assert menu.sizeHint().height() <= SMALLEST[1] - window.main.menus.height(), menu.title()


@pytest.mark.parametrize("view", VIEWS)
def test_tab_reaches_every_control_of_the_shelf_and_of_each_row_that_opens(window, view):
    shelf = opened(window, view)
    rows = [*shelf.findChildren(Tool), *shelf.findChildren(Drawer)]
    for switcher in (None, *(row.switcher for row in rows)):
        if switcher:
            switcher.trigger()
            window.store.stop()
            window.settle()
        controls = on_show(shelf, QAbstractButton, QAbstractSlider, QLineEdit)
        reached = []
        while window.main.focusWidget() not in reached:
            reached.append(window.main.focusWidget())
            window.main.focusNextChild()
        assert [c.accessibleName() for c in controls if c.isEnabled() and c not in reached] == []


@pytest.mark.parametrize("view", ["train", "overfit"])
def test_run_keeps_its_place_whatever_it_says(window, view):
    shelf = opened(window, view)
    run = next(b for b in on_show(shelf, QAbstractButton) if b.property("leading"))
    before, said = place(run), set()
    for step in (0, *window.scene.PAUSES[:-1]):
        window.store.commit("step", window.scene.at_step(step))
        window.settle()
        window.settle()
        said.add(run.text())
        assert place(run) == before, run.text()
    window.press("G")
    window.settle()
    assert (run.text(), place(run)) == ("Pause", before)
    assert "Run" in said


def test_the_list_of_keys_says_which_submenu_a_command_is_in(window):
    shelf = opened(window, "bag")
    rows = dict(rows_of({"": shelf.commands})[""])
    assert [rows[key] for key in ("M", "L", "G", "O", "T")] == [
        "Match",
        "Learn",
        "Learn: Run",
        "Draw 1",
        "Type a Value: true probability",
    ]
    assert shelf.commands[-1].text() == "Type a Value"


def test_news_hides_no_tab_and_no_button(window):
    opened(window, "curves")
    window.main.notice.tell("Exported " + "a folder with a long name/" * 4)
    news = window.main.findChild(QLabel, "news")
    assert news.isVisible()
    buttons = on_show(window.main, QAbstractButton)
    assert [button.text() for button in buttons if place(button).intersects(place(news))] == []
