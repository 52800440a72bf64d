import pytest
from driver import clipped
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QMessageBox

from coinbag.core import InputError
from coinbag.core.curves import CurvesScene
from coinbag.core.lessons.file import load_lesson
from coinbag.core.lessons.notation import USUAL, Symbols
from coinbag.core.views import VIEWS
from coinbag.gui.language import symbols_in_use
from coinbag.gui.lessons.recovery import Recovery
from coinbag.gui.theme import CONTRAST, LIGHT
from coinbag.gui.widgets.menu import commands_among

LESSON = """format = 1
[[step]]
caption = "<b>One</b> costs {cross_entropy}."
[[step]]
question = "And now?"
caption = "Now {cross_entropy}."
truth = 0.8
assumed = 0.5
[[step]]
view = "bag"
[[step]]
view = "predictions"
"""


@pytest.fixture
def lesson(window, tmp_path):
    (tmp_path / "a.toml").write_text(LESSON)
    window.main.files.open(tmp_path / "a.toml")
    window.settle()
    return window


def answer(monkeypatch, button):
    monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton[button])


def add_step(window, caption):
    window.press("Ctrl+N")
    QTest.keyClicks(window.main.focusWidget(), caption)


def test_a_caption_stays_text_and_its_numbers_follow_the_sliders(lesson):
    assert lesson.shown("caption") == "<b>One</b> costs 1.146."
    lesson.click("Match")
    assert lesson.shown("caption") == "<b>One</b> costs 0.881."
    lesson.press("R")
    lesson.store.stop()
    assert lesson.scene == CurvesScene()


def test_steps_glide_and_the_room_guesses_first(lesson, qtbot):
    lesson.press("PgDown")
    qtbot.waitUntil(lambda: 0.7 < lesson.scene.truth < 0.8)
    qtbot.waitUntil(lambda: not lesson.store.playing)
    assert (lesson.shown("caption"), lesson.shown("cross entropy")) == ("And now?", "?")
    lesson.press("PgDown")
    assert lesson.shown("caption") == "Now 1.000."


def test_with_motion_off_steps_cut(lesson):
    lesson.choose("Motion")
    lesson.press("PgDown")
    assert (lesson.scene.truth, lesson.store.playing) == (0.8, "")


def test_a_lesson_is_made_in_the_app(window, tmp_path):
    add_step(window, "first")
    window.drag("true probability", to=0.2)
    add_step(window, "second")
    add_step(window, "third")
    window.click("Delete Step")
    window.click("Move Up")
    window.main.files.save_to(tmp_path / "a.toml")
    steps = load_lesson(tmp_path / "a.toml").lesson.steps
    assert [(step.caption, step.scene.truth) for step in steps] == [("second", 0.2), ("first", 0.7)]
    assert window.main.windowTitle() == "a.toml – coinbag"


def test_deleting_a_step_can_be_undone(lesson):
    before = lesson.store.state.lesson
    lesson.press("Ctrl+L")
    lesson.choose("Delete Step")
    lesson.press("Ctrl+Z")
    assert lesson.store.state.lesson == before
    assert not lesson.main.files.unsaved


def test_closing_asks_about_unsaved_work(lesson, monkeypatch, tmp_path):
    add_step(lesson, "new")
    answer(monkeypatch, "Cancel")
    assert not lesson.main.close()
    answer(monkeypatch, "Save")
    assert lesson.main.close()
    assert load_lesson(tmp_path / "a.toml").lesson.steps[1].caption == "new"
    assert not list(tmp_path.glob("settings/unsaved/*"))


def test_undoing_back_to_another_lesson_never_saves_it_over_the_open_file(lesson, tmp_path):
    (tmp_path / "b.toml").write_text("format = 1\n[[step]]\n")
    lesson.main.files.open(tmp_path / "b.toml")
    assert lesson.main.files.path == tmp_path / "b.toml"
    lesson.press("Ctrl+Z")
    assert (lesson.main.files.path, lesson.main.files.unsaved) == (tmp_path / "a.toml", False)


def test_a_second_window_is_not_offered_the_first_ones_work(open_window, qtbot, tmp_path):
    add_step(open_window(), "mine")
    qtbot.waitUntil(lambda: any(tmp_path.glob("settings/unsaved/*.toml")))
    assert not open_window().main.files.offer_recovery()


def test_the_built_in_lesson_is_offered_once_and_blocks_nothing(open_window):
    first = open_window()
    first.main.greet(None)
    first.settle()
    first.drag("true probability", to=0.5)
    assert first.shown("entropy") == "1.000"
    first.click("Start the Lesson")
    assert first.store.state.step == 0
    second = open_window()
    second.main.greet(None)
    assert second.main.notice.words == ""


def test_a_clicker_drives_the_presenter(lesson):
    lesson.choose("Motion")
    lesson.press("F5")
    presenter = lesson.main.presenter
    assert presenter.isFullScreen()
    lesson.press("Right", "Space", "PgDown")
    assert lesson.scene.view == "bag"
    lesson.press("PgUp", "Left", "Up", "Tab", "Tab", "Up", "Esc")
    assert (lesson.store.state.step, lesson.scene.assumed) == (0, 0.41)
    lesson.press("B")
    assert presenter.grab().toImage().pixelColor(200, 200).name() == "#000000"
    lesson.press("B", "H", "?")
    assert lesson.main.theme is CONTRAST
    assert "Blank the Screen" in [
        label.text() for label in presenter.keys.findChildren(QLabel) if label.isVisible()
    ]
    lesson.press("Esc", "Esc")
    assert (lesson.main.presenter, lesson.main.theme) == (None, LIGHT)


def test_the_views_own_keys_work_while_presenting(window):
    window.press("F5", "M", "U")
    assert window.shown("cross entropy") == "0.611"


@pytest.mark.parametrize("view", VIEWS)
def test_the_presenters_keys_are_distinct_and_their_list_fits_a_small_projector(window, view):
    window.store.open_view(view)
    window.press("F5")
    presenter = window.main.presenter
    presenter.showNormal()
    presenter.resize(1024, 768)
    window.press("?", "?")
    commands = commands_among(presenter.actions())
    keys = [key.toString() for action in commands for key in action.shortcuts()]
    assert sorted(keys) == sorted(set(keys))
    assert presenter.rect().contains(presenter.keys.geometry())
    assert clipped(presenter) == []


@pytest.mark.parametrize("size", [(1024, 768), (3840, 2160)])
def test_no_presented_text_is_under_a_45th_of_the_height(lesson, size):
    lesson.press("F5")
    presenter = lesson.main.presenter
    presenter.showNormal()
    presenter.resize(*size)
    for index in range(4):
        lesson.main.controller.go_to(index)
        lesson.settle()
        assert presenter.size().toTuple() == size
        heights = [label.size * lesson.figure.zoom for label in lesson.figure.labels()]
        widgets = lesson.page.findChildren(QLabel) + lesson.page.findChildren(QLineEdit)
        heights += [widget.font().pixelSize() for widget in widgets]
        assert min(heights) >= size[1] / 45


def test_a_saved_scene_follows_the_sliders(window, tmp_path):
    window.main.files.save_to(tmp_path / "a.toml")
    window.main.files.open(tmp_path / "a.toml")
    window.type("assumed probability", "0.47")
    assert window.main.files.unsaved
    window.press("Ctrl+S")
    assert load_lesson(tmp_path / "a.toml").lesson.steps[0].scene.assumed == 0.47
    assert not window.main.files.unsaved


def test_saving_a_lesson_says_when_the_scene_on_show_is_not_in_it(lesson):
    lesson.press("M", "Ctrl+S")
    assert "kept only while the editor is open" in lesson.main.notice.words


def test_an_updated_step_still_asks_its_question(lesson):
    lesson.press("PgDown", "PgDown", "M", "Ctrl+L", "Ctrl+U")
    assert (lesson.store.written.scene.covered, lesson.store.written.scene.assumed) == (True, 0.8)


def test_a_step_with_more_rows_than_a_file_holds_is_refused(lesson, qtbot, tmp_path):
    (tmp_path / "a.csv").write_text("label,p\n" + "1,0.5\n" * 10_001)
    lesson.main.files.open(tmp_path / "a.csv")
    qtbot.waitUntil(lambda: bool(lesson.scene.tables))
    for edit in (lesson.main.controller.add, lesson.main.controller.update):
        with pytest.raises(InputError, match="up to 10,000 rows"):
            edit()
    assert not lesson.main.files.unsaved


def test_undo_reaches_past_the_caption_box(window):
    window.press("Ctrl+N", "Ctrl+Z")
    assert window.store.state.lesson is None


def test_the_screen_stays_blank_through_a_glide(lesson, qtbot):
    lesson.press("F5", "PgDown", "B")
    qtbot.waitUntil(lambda: not lesson.store.playing)
    assert lesson.main.presenter.blank.isVisible()


def test_tab_goes_from_slider_to_slider_while_presenting(window):
    window.press("F5", "Tab", "Up")
    assert window.scene.truth == 0.71


@pytest.mark.parametrize("caption", ["", "first"])
def test_saving_while_the_second_step_is_set_up_leaves_the_first_alone(window, tmp_path, caption):
    add_step(window, caption)
    window.main.files.save_to(tmp_path / "a.toml")
    window.drag("true probability", to=0.2)
    window.press("Ctrl+S", "Ctrl+N", "Ctrl+S")
    steps = load_lesson(tmp_path / "a.toml").lesson.steps
    assert [step.scene.truth for step in steps] == [0.7, 0.2]


def test_a_steps_layers_cover_and_unit_do_not_outlive_it(window, tmp_path):
    step = '[[step]]\nview = "{}"\nhide = ["bars"]\nunit = "nats"\ncovered = true\nreveal = false\n'
    (tmp_path / "a.toml").write_text("format = 1\n" + step.format("bag") + step.format("curves"))
    window.main.files.open(tmp_path / "a.toml")
    window.press("PgDown", "Ctrl+2")
    assert window.shown("cross entropy") == "2"
    window.press("Ctrl+1", "Ctrl+W")
    assert window.shown("cross entropy") == "1.146"


def test_one_key_goes_back_to_the_first_step_while_presenting(lesson):
    lesson.main.controller.go_to(3)
    lesson.press("F5", "Ctrl+Home")
    assert (lesson.store.state.step, lesson.scene) == (0, CurvesScene())


def test_escape_takes_the_keyboard_from_the_caption_to_the_sliders(window):
    add_step(window, "words")
    window.press("Esc", "M")
    assert (window.store.written.caption, window.scene.assumed) == ("words", 0.7)


def test_a_new_lesson_takes_the_place_of_the_open_one(lesson):
    lesson.press("Ctrl+Shift+N")
    add_step(lesson, "mine")
    assert [step.caption for step in lesson.main.controller.steps] == ["mine"]
    assert lesson.main.files.path is None


def test_a_caption_can_be_hidden_for_a_clean_figure(lesson):
    lesson.choose("Caption")
    assert (lesson.shown("caption"), lesson.shown("cross entropy")) == ("", "1.146")


def test_a_covered_steps_caption_keeps_its_answer_back(lesson):
    lesson.press("C")
    assert lesson.shown("caption") == "<b>One</b> costs ?."
    assert not any("1.146" in text for text in lesson.texts())


def test_leaving_a_changed_step_says_so_and_undo_brings_it_back(lesson):
    lesson.choose("Motion")
    lesson.press("Ctrl+2", "PgDown", "PgDown", "PgUp")
    assert lesson.main.notice.words == ""
    lesson.press("M", "PgDown")
    assert "changes to step 1 were not kept. Ctrl+Z" in lesson.main.notice.words
    lesson.press("Ctrl+Z")
    assert (lesson.store.state.step, lesson.scene.assumed) == (0, 0.7)


def test_a_save_never_silently_drops_what_another_window_saved(lesson, open_window, tmp_path):
    def captions():
        return [step.caption for step in load_lesson(tmp_path / "a.toml").lesson.steps]

    other = open_window()
    other.main.files.open(tmp_path / "a.toml")
    add_step(other, "theirs")
    assert other.main.files.save()
    assert other.main.files.save()
    lesson.main.activateWindow()
    lesson.settle()
    add_step(lesson, "mine")
    assert not lesson.main.files.save()
    assert "another window or program has changed a.toml" in lesson.main.notice.words
    assert (captions()[1], lesson.main.files.unsaved) == ("theirs", True)
    lesson.click("Replace It")
    assert (captions()[1], lesson.main.files.unsaved) == ("mine", False)


def test_unsaved_work_is_found_beside_the_settings_too_and_kept_in_the_local_folder(tmp_path):
    (tmp_path / "roaming").mkdir()
    (tmp_path / "roaming" / "1-1.toml").write_text(LESSON)
    recovery = Recovery(tmp_path / "local", tmp_path / "roaming")
    assert recovery.claim_orphan()
    recovery.keep(load_lesson(recovery.orphan).lesson)
    recovery.drop_orphan()
    assert [copy.parent.name for copy in tmp_path.glob("*/*.toml")] == ["local"]
    recovery.release()


def test_a_lessons_symbols_hold_while_it_is_open_and_the_readers_own_otherwise(window, tmp_path):
    def symbols():
        window.settle()
        return "".join(symbols_in_use())

    window.main.set_symbols(Symbols("a", "b"))
    (tmp_path / "a.toml").write_text('format = 2\nsymbols = ["p", "q"]\n[[step]]\n')
    window.main.files.open(tmp_path / "a.toml")
    assert symbols() == "pq"
    window.press("Ctrl+W")
    assert symbols() == "ab"
    window.press("Ctrl+N")
    assert window.store.state.lesson.symbols == ("a", "b")
    window.main.set_symbols(USUAL)
    assert window.store.state.lesson.symbols == USUAL


def test_a_step_of_text_has_no_tab_and_closing_it_returns_to_a_view(window):
    window.press("Ctrl+L")
    window.choose("Add Text Step")
    assert not any(tab.isChecked() for tab in window.main.menus.views.values())
    assert not window.find(QAbstractButton, "Examples").isEnabled()
    window.choose("Delete Step")
    assert (window.scene, window.main.menus.views["curves"].isChecked()) == (CurvesScene(), True)
