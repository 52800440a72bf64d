"""What the pointer does in every view. Each view's own tests say what its marks mean."""

import re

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


def test_the_description_gives_no_reading_from_elsewhere_on_a_curve(window):
    window.drag("assumed probability", to=0.5)
    assert "at p̂ =" not in window.figure.accessibleDescription()


def test_the_lower_part_of_the_cross_entropys_bar_names_the_whole_bar_too(window):
    floors = Picture.of(window.figure).panel("bars").shapes("entropy", kind="box")
    point_at(window, max(floors, key=lambda shape: shape.middle))
    assert spoken(window.figure.light.tip) == (
        "Of the cross entropy of 1.146 bits, the entropy is 0.881 bits."
    )


def test_a_tip_rings_the_penguin_that_it_names(window):
    window.store.open_view("train")
    window.settle()
    plot, zoom = window.panel("fit"), window.figure.zoom
    near = QPointF(plot.x(5060), plot.y(1.07))
    QTest.mouseMove(window.figure.viewport(), (near * zoom).toPoint())
    light = window.figure.light
    named = float(re.search(r"Gentoo, (\d+) g", spoken(light.tip))[1])
    assert named != 5060
    assert plot.value_at(*light.spot)[0] == pytest.approx(named, abs=1)
    assert light.extent.holds(*light.spot)


@pytest.mark.parametrize(
    ("view", "key", "layer"),
    [
        ("bag", "entropy", "true-tree"),
        ("predictions", "temperature", "steps"),
        ("train", "log loss", "formula"),
    ],
)
def test_the_light_reaches_the_sum_that_gives_its_number(window, view, key, layer):
    window.store.open_view(view)
    window.settle()
    window.figure.light_up(key, "ink")
    lit = window.figure.light.lit_words(window.figure)
    assert any(window.panel(layer).box.holds(*box.centre) for box in lit)


def test_the_description_reaches_the_last_class_of_a_panel(window):
    window.store.open_view("softmax")
    window.settle()
    about_fox = [line for line in window.figure.description().splitlines() if "fox" in line]
    assert any("gradient" in line.lower() and "+0.057" in line for line in about_fox)
