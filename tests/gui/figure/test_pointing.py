"""What the pointer does in every view. Each view's own tests say what its marks mean."""

import pytest
from painted import Picture
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from coinbag.core.views import VIEWS
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.text import spoken


def point_at(window, shape):
    figure = window.figure
    QTest.mouseMove(figure.viewport(), (QPointF(*shape.middle) * figure.zoom).toPoint())
    window.settle()


def shapes_with_meanings(window):
    panels = Picture.of(window.figure).panels().values()
    return [shape for panel in panels for shape in panel.shapes() if shape.key]


@pytest.mark.parametrize("view", VIEWS)
def test_a_tip_names_the_mark_and_stays_on_the_page(window, view):
    window.store.open_view(view)
    window.settle()
    shapes = list({shape.key: shape for shape in shapes_with_meanings(window)}.values())
    assert len(shapes) > 3
    for shape in shapes:
        point_at(window, shape)
        light, page = window.figure.light, window.figure.page
        assert spoken(light.tip).strip(), shape.key
        assert page.holds(*light.box[:2])
        assert page.holds(*light.box[2:])


def test_the_light_is_no_part_of_the_scene_or_an_export_and_leaves_with_the_pointer(window):
    with Renderer(Look()) as renderer:
        exported, plain = renderer.image(window.store.shown), window.figure.grab().toImage()
        point_at(window, Picture.of(window.figure).panel("bars").shape("excess", kind="box"))
        assert "0.265" in spoken(window.figure.light.tip)  # 0.7 log(0.7/0.4) + 0.3 log(0.3/0.6)
        assert window.figure.grab().toImage() != plain
        assert renderer.image(window.store.shown) == exported
    assert not window.store.history.canUndo()
    QApplication.sendEvent(window.figure, QEvent(QEvent.Type.Leave))
    assert window.figure.grab().toImage() == plain


def test_the_description_in_words_follows_the_scene(window):
    window.drag("assumed probability", to=0.5)
    words = window.figure.accessibleDescription()
    assert "1.000 bits" in words
    assert "0.119" in words  # what is left of one bit over the entropy of 0.7, which is 0.881
