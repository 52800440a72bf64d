import pytest
from driver import clipped
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QComboBox, QLineEdit, QScrollBar

from coinbag.core.curves import CurvesScene
from coinbag.core.views import VIEWS
from coinbag.gui.cli import main
from coinbag.gui.theme import DARK, LIGHT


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
                assert action is None or action in commands, control.accessibleName()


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
