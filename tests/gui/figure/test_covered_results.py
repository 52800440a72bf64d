"""Under the cover no result is written, told by a tip, or read out by a screen reader."""

import re

import pytest
from driver import texts, tip_of
from painted import Picture

from coinbag.core.language.scene import LanguageScene
from coinbag.core.views import VIEWS, scene_type
from coinbag.gui.catalogue import view_named

pytestmark = pytest.mark.usefixtures("app")


def with_every_layer(scene):
    layers = [layer for p in view_named(scene.view).panels for layer in (p.LAYER, *p.PARTS)]
    return scene.replace(show=frozenset(layer.key for layer in layers), hide=frozenset())


def all_that_is_said(figure):
    return {*texts(figure), *map(tip_of, figure.marks()), figure.description()}


def results_in(scene):
    """The scene's results, in either unit, that have too many digits to turn up by chance."""
    facts = [fact for unit in ("bits", "nats") for fact in scene.replace(unit=unit).facts().items()]
    results = (value for name, value in facts if name not in scene.GIVEN)
    return {value for value in results if re.fullmatch(r"\d+\.(\d+[1-9]|\d%)", value)}


@pytest.mark.parametrize("unit", ["bits", "nats"])
@pytest.mark.parametrize("view", VIEWS)
def test_the_cover_takes_every_result_off_every_layer(view, unit):
    scene = with_every_layer(scene_type(view).opening().replace(unit=unit))
    results = results_in(scene)

    def on_show(covered):
        said = " ".join(all_that_is_said(Picture(scene.replace(covered=covered)).figure))
        return {*re.findall(r"\d+\.\d+%?", said)}

    assert on_show(covered=False) & results
    assert on_show(covered=True) & results == set()


@pytest.mark.parametrize(
    "hidden",
    [
        {"text": "cadxyz!"},
        {"corpus": "abracaxabra"},
        {"corpus": "cacacacacad"},
        {"smoothing": 0.0},
    ],
)
def test_a_covered_text_looks_the_same_whatever_follows_and_whatever_was_learnt(hidden):
    scene = LanguageScene(corpus="abracadabra", text="cadabar", context=1, picked=3, covered=True)
    scene = scene.replace(show={"writing"}, hide={"source"})
    one, other = Picture(scene), Picture(scene.replace(**hidden))
    assert all_that_is_said(one.figure) == all_that_is_said(other.figure)
    assert one.fingerprint() == other.fingerprint()
