import re
from types import SimpleNamespace

import pytest
from driver import LEFT, clipped
from PySide6.QtCore import QMimeData, QPoint, QPointF, QRect, Qt, QUrl
from PySide6.QtGui import QAccessible, QDropEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QComboBox,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QScrollBar,
)

from coinbag.core.curves import CurvesScene
from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.views import VIEWS
from coinbag.gui.cli import main
from coinbag.gui.export.job import Job
from coinbag.gui.export.renderer import Look
from coinbag.gui.theme import DARK, LIGHT
from coinbag.gui.window.toolbar import Toolbar


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    event = QDropEvent(
        QPointF(),
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    window.main.dropEvent(event)
    window.settle()


@pytest.mark.parametrize("view", VIEWS)
def test_every_control_has_a_name_a_tooltip_and_a_place_in_the_menus(window, view):
    window.store.open_view(view)
    window.choose("Edit Lesson")
    commands = window.main.menus.commands()
    for kind in (QAbstractButton, QAbstractSlider, QLineEdit, QComboBox):
        for control in window.main.workspace.findChildren(kind):
            if control.isVisible() and not isinstance(control, QScrollBar):
                assert control.accessibleName(), control
                assert control.toolTip(), control.accessibleName()
                action = getattr(control, "defaultAction", lambda: None)()
                is_tab = action and action.actionGroup()
                is_more = control is window.page.controls.parts.more  # the menus hold all of it
                assert not action or is_tab or is_more or action in commands, control.text()


@pytest.mark.parametrize("view", VIEWS)
def test_no_two_commands_share_a_key(window, view):
    window.store.open_view(view)
    keys = [
        key.toString() for action in set(window.main.menus.commands()) for key in action.shortcuts()
    ]
    assert sorted(keys) == sorted(set(keys))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("view", VIEWS)
def test_no_button_or_label_is_clipped_in_the_smallest_window(window, view, language):
    window.main.set_language(language)
    window.store.open_view(view)
    window.main.resize(900, 600)
    window.settle()
    assert clipped(window.main) == []
    window.main.resize(1024, 600)
    window.press("Ctrl+N")
    assert clipped(window.main) == []


def test_the_layers_menu_lists_only_what_the_scene_can_show(window):
    def listed():
        return {
            action.text()
            for action in window.main.menus.of_view.layers.actions()
            if action.isVisible()
        }

    window.press("Ctrl+3")
    by_hand = listed()
    window.choose("Four Classes (Synthetic)")
    assert "Mean loss and base rate" in by_hand - listed()
    assert "Reliability diagram" in listed() - by_hand


def test_the_theme_follows_the_system_until_one_is_chosen(window, monkeypatch):
    hints = QGuiApplication.styleHints()
    monkeypatch.setattr(hints, "colorScheme", lambda: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert window.figure.grab().toImage().pixelColor(1, 1) == DARK.colour("ground")
    window.choose("Light")
    assert window.figure.grab().toImage().pixelColor(1, 1) == LIGHT.colour("ground")


@pytest.mark.parametrize("view", VIEWS)
def test_a_switched_theme_looks_as_it_does_from_the_start(open_window, view):
    switched = open_window()
    switched.store.open_view(view)
    switched.choose("Dark")
    picture = switched.main.grab().toImage()
    fresh = open_window()
    fresh.main.resize(switched.main.size())
    fresh.store.open_view(view)
    fresh.settle()
    assert picture.pixelColor(640, 45) == DARK.colour("shelf")
    assert picture == fresh.main.grab().toImage()


def test_the_window_remembers_its_size_theme_unit_language_and_files(open_window, tmp_path):
    first = open_window()
    first.main.resize(930, 640)
    first.main.files.save_to(tmp_path / "a.toml")
    for text in ("Dark", "nats", "简体中文"):
        first.choose(text)
    first.destroy()
    second = open_window()
    assert (second.main.height(), second.main.theme, second.scene.unit) == (640, DARK, "nats")
    assert "交叉熵" in second.texts()
    assert second.main.preferences.recent == [tmp_path / "a.toml"]


def test_changing_the_language_keeps_the_scene_and_its_undo(window):
    window.click("Match")
    window.choose("简体中文")
    assert window.shown("cross entropy") == "0.881"
    assert "不是数字" in window.type("真实概率（输入）", "x").problem
    window.press("Esc", "Ctrl+Z")
    assert window.scene == CurvesScene()


def test_undo_returns_to_the_view_of_the_edit(window):
    window.click("Match")
    window.press("Ctrl+2", "Ctrl+Z")
    assert window.scene == CurvesScene()


def test_a_dropped_picture_comes_back_to_life(window, tmp_path):
    main(["export", str(tmp_path / "slide.PNG"), "--true", "0.8", "--assumed", "0.99"])
    drop(window, tmp_path / "slide.PNG")
    assert window.shown("cross entropy") == "1.340"


def test_a_picture_with_only_a_heading_opens_with_it(window, tmp_path):
    lesson = Lesson((Step(window.scene, heading="Mine"),))
    list(Job(tmp_path / "a.svg", lesson, Look()).run())
    window.main.files.open(tmp_path / "a.svg")
    assert window.shown("heading") == "Mine"
    window.choose("Caption")
    assert window.shown("heading") == ""


def test_a_broken_file_leaves_the_window_as_it_was(window, tmp_path):
    (tmp_path / "a.toml").write_text("format = 1\n[[step]]\nshow = ['<b>pie']")
    drop(window, tmp_path / "a.toml")
    assert "a.toml: Step 1, from line 2: There is no layer “<b>pie”" in window.main.notice.words
    assert (window.scene, window.store.state.lesson) == (CurvesScene(), None)


def test_undo_keeps_only_a_few_tables_alive(window, qtbot, tmp_path):
    path, history = tmp_path / "rows.csv", window.store.history
    for rows in range(1, 7):
        path.write_text("label,p\n" + "1,0.5\n" * rows)
        drop(window, path)
        qtbot.waitUntil(lambda rows=rows: [t.rows for t in window.scene.tables] == [rows])
    while history.canUndo():
        window.store.undo()
    assert window.scene.table.rows == 4


def test_quick_steps_are_one_undo_step_and_a_pause_begins_another(window, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr("coinbag.gui.store.time", clock)
    for now in (0.0, 0.6, 1.2, 3.0, 3.1):  # noqa: B007
        window.press("Up")
    values = [window.scene.assumed]
    while window.store.history.canUndo():
        window.press("Ctrl+Z")
        values.append(window.scene.assumed)
    assert values == [0.45, 0.43, 0.4]


def test_quick_steps_of_two_sliders_and_two_drags_are_undone_apart(window):
    window.press("Up", "Shift+Tab", "Shift+Tab", "Up")
    window.drag("true probability", to=0.2, through=[0.5])
    window.drag("true probability", to=0.3)
    assert window.store.history.count() == 4


def test_the_layers_menu_stays_open_while_it_is_ticked(window):
    menu = window.main.menus.of_view.layers
    menu.popup(window.main.pos())
    first = menu.actions()[0]
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(first).center())
    assert (menu.isVisible(), first.isChecked(), len(window.scene.hide)) == (True, False, 1)
    menu.setActiveAction(first)
    QTest.keyClick(menu, Qt.Key.Key_Space)
    assert (menu.isVisible(), window.scene) == (True, CurvesScene())
    menu.close()


def test_there_is_one_list_of_keys_and_it_starts_with_the_view_on_show(window):
    for view in ("bag", "curves"):
        window.store.open_view(view)
        window.choose("Keys")
    [dialog] = window.main.findChildren(QDialog)
    words = [label.text() for label in dialog.findChildren(QLabel)]
    assert words.index("Match") < words.index("Fair Coin") < words.index("Everywhere")
    assert words.index("Everywhere") < words.index("Open")
    assert "Counts" not in words


def test_controls_grow_with_a_large_window_and_shrink_again(window):
    heights = []
    for size in ((1280, 720), (2560, 1440), (1280, 720)):
        window.main.resize(*size)
        window.settle()
        window.settle()
        heights.append(window.find(QAbstractSlider, "true probability").height())
        assert clipped(window.main) == []
    assert heights[0] == heights[2] < heights[1] / 1.5


def test_no_word_stands_twice_at_the_top(window):
    words = [action.iconText() for action in window.main.menus.actions()]
    words += [tool.text() for tool in window.main.findChild(Toolbar).findChildren(QAbstractButton)]
    assert sorted(words) == sorted(set(words))


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=lambda theme: theme.name)
def test_icons_wear_the_themes_ink(window, theme):
    window.main.set_theme(theme.name)
    image = window.find(QAbstractButton, "Copy").icon().pixmap(90, 72).toImage()
    across = (image.pixelColor(x, 36) for x in range(image.width()))
    assert {c.name() for c in across if c.alpha() == 255} == {theme.inks["muted"]}


def test_a_slider_speaks_what_its_field_shows(window):
    slider = window.find(QAbstractSlider, "true probability")
    speaker = QAccessible.queryAccessibleInterface(slider)
    assert (speaker.role(), speaker.text(QAccessible.Text.Value)) == (QAccessible.Slider, "0.70")
    window.type("true probability", "0.001")
    assert speaker.text(QAccessible.Text.Value) == "0.001"
    assert speaker.text(QAccessible.Text.Name) == "true probability"


@pytest.mark.parametrize("view", VIEWS)
def test_tab_reaches_every_control(window, view):
    window.store.open_view(view)
    window.press("Ctrl+N")
    kinds = (QAbstractButton, QAbstractSlider, QLineEdit, QComboBox)
    controls = {w for kind in kinds for w in window.main.workspace.findChildren(kind)}
    wanted = {
        w for w in controls if w.isVisible() and w.isEnabled() and not isinstance(w, QScrollBar)
    }
    for _ in range(len(wanted) + 10):
        window.press("Tab")
        wanted.discard(window.main.focusWidget())
    assert [control.accessibleName() for control in wanted] == []


def test_a_slider_repaints_all_that_a_move_has_changed(window):
    slider = window.find(QAbstractSlider, "assumed probability")
    window.drag("assumed probability", to=0.9, through=[0.1, 0.11], release=False)
    place = QRect(slider.mapTo(window.main, QPoint()), slider.size())
    on_screen = window.main.screen().grabWindow(window.main.winId(), *place.getRect()).toImage()
    afresh = window.main.grab(place).toImage()
    assert on_screen.convertToFormat(afresh.format()) == afresh


@pytest.mark.parametrize(
    ("shown", "reader"), [("curves", "predictions"), ("bag", "predictions"), ("train", "train")]
)
def test_a_table_goes_to_the_view_on_show_if_that_reads_tables(
    window, qtbot, tmp_path, shown, reader
):
    (tmp_path / "rows.csv").write_text("label,p\n1,0.75\n0,0.25\n1,0.5\n")
    window.store.open_view(shown)
    drop(window, tmp_path / "rows.csv")
    qtbot.waitUntil(window.store.history.canUndo, timeout=20000)
    assert (window.scene.view, window.scene.facts()["rows"]) == (reader, "3")


def test_the_open_dialog_offers_lessons_pictures_and_tables(window, monkeypatch, tmp_path):
    def choose(_parent, _title, _folder, kinds):
        assert {"*.toml", "*.svg", "*.xlsx"} <= set(re.findall(r"\*\.\w+", kinds))
        return str(tmp_path / "a.toml"), ""

    (tmp_path / "a.toml").write_text("format = 1\n[[step]]\ntruth = 0.5")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", choose)
    window.page.controls.open_asked.emit()
    assert window.shown("entropy") == "1.000"
