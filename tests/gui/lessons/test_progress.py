"""What the slide shows of the talk's progress."""

from PySide6.QtWidgets import QProgressBar


def present(window, folder, steps):
    (folder / "a.toml").write_text("format = 2\n" + '[[step]]\ncaption = "A step."\n' * steps)
    window.main.files.open(folder / "a.toml")
    window.choose("Motion")
    window.press("F5")
    return window.main.presenter.findChild(QProgressBar, "lesson")


def test_the_bar_along_the_top_counts_the_step_on_show_and_is_full_at_the_last(window, tmp_path):
    bar, shares = present(window, tmp_path, 4), []
    for keys in ((), ("Right",), ("4", "Return"), ("Left",)):
        window.press(*keys)
        shares.append((bar.value() - bar.minimum()) / (bar.maximum() - bar.minimum()))
    assert shares == [1 / 4, 2 / 4, 1, 3 / 4]
    assert bar.isVisible()
    assert (bar.y(), bar.width()) == (0, window.main.presenter.width())


def test_a_lesson_of_one_step_has_no_bar(window, tmp_path):
    assert not present(window, tmp_path, 1).isVisible()
