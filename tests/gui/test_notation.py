import re

import pytest
from driver import texts, tip_of
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from coinbag.core.curves import CurvesScene
from coinbag.core.lessons.built_in import BUILT_IN
from coinbag.core.lessons.lesson import Step
from coinbag.core.lessons.notation import Symbols
from coinbag.core.views import VIEWS
from coinbag.gui.catalogue import view_named
from coinbag.gui.documents import read_document
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.text import spoken
from coinbag.gui.language import symbols_in_use, tr_lesson, use_language, using_symbols
from coinbag.gui.widgets.notation import NotationDialog, NotationMenu
from coinbag.gui.widgets.symbol import Symbol

Y_HAT = Symbols("y", "y\u0302")
# With y as the truth, these are left over. A letter of the Language view's text is not: it is in
# quotation marks, or ends the uncovered part of "A penguin".
LEFT_OVER = re.compile(r"(?<![A-Za-z&“])(?<!A )(p(?![A-Za-z>])|y = [01](?![.\d]))")
# These are right: a letter of the text, and the shares of a one-hot truth.
RIGHTLY_SHOWN = {"language": {"p"}, "softmax": {"y = 1", "y = 0"}}


def everything_in(figure):
    return [*texts(figure), *(tip_of(mark) for mark in figure.marks())]


def steps_of_every_kind():
    for view in map(view_named, VIEWS):
        for scene in (view.scene(), *view.examples.values()):
            yield Step(scene)
        for layer in view.layers:
            yield Step(layer.switched(view.scene(), True))
    for lesson in BUILT_IN.values():
        for step in read_document(lesson.path).lesson.steps:
            yield from dict.fromkeys((step, step.revealed))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_label_tip_or_built_in_caption_keeps_the_usual_symbols(app, language):
    use_language(language)
    said = set()
    with Renderer(Look()) as renderer:
        assert "p̂ = 0.40" in texts(renderer.draw(Step(CurvesScene())))  # fills the caches
        with using_symbols(Y_HAT):
            for step in steps_of_every_kind():
                if getattr(step.scene, "truth", None) in (0, 1):
                    continue  # where the truth y is 1, a label may well say so
                own = {*everything_in(renderer.draw(step)), tr_lesson(step.notes)}
                said |= own - RIGHTLY_SHOWN.get(step.scene.view, set())
    assert sorted(filter(LEFT_OVER.search, said)) == []
    assert "y\u0302 = 0.40" in said


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_control_keeps_the_usual_symbols(window, language):
    window.main.set_language(language)
    window.choose("y and y\u0302" if language == "en" else "y 和 y\u0302")
    window.settle()
    for view in VIEWS:
        window.store.open_view(view)
    window.settle()
    offered = window.main.findChild(NotationMenu).actions()
    said = {spoken(symbol._text) for symbol in window.main.findChildren(Symbol)}
    assert "y\u0302" in said
    for part in {*window.main.findChildren(QWidget), *window.main.findChildren(QAction)}:
        keys = ("text", "toolTip", "accessibleName", "accessibleDescription", "placeholderText")
        said.update(str(part.property(key)) for key in keys if part not in offered)
    assert sorted(filter(LEFT_OVER.search, said)) == []


def test_a_users_own_words_are_never_rewritten(app):
    scene = CurvesScene(names=("p", "y = 1"), titles={"bars": "p and p̂"})
    with using_symbols(Symbols("a", "b")), Renderer(Look()) as renderer:
        said = texts(renderer.draw(Step(scene, r"p, p̂ and $p$, but $\truth$")))
    assert {"p and p̂", "p, p̂ and p, but a", "b = 0.40", "p"} <= set(said)


def test_letters_of_your_own_are_chosen_in_a_dialog_that_refuses_two_alike(window):
    window.main.findChild(NotationMenu).actions()[-1].trigger()
    dialog = window.main.findChild(NotationDialog)
    truth, assumed = dialog.fields
    truth.setText("θ")
    window.type_into(assumed, "theta")
    assert dialog.isVisible()
    assert "different symbols" in dialog.hint.text()
    window.type_into(assumed, "theta^")
    window.settle()
    assert symbols_in_use() == ("θ", "θ\u0302")
    assert "θ\u0302 = 0.40" in window.texts()
