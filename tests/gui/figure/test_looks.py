import itertools

import numpy as np
import pytest
from driver import shown, text_faults
from gallery import LANGUAGES, SIZES, STATES, states_of

from coinbag.core.curves import CurvesScene
from coinbag.core.lessons.lesson import Step
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.text import phrase, plain, spoken, width_of, wrapped
from coinbag.gui.language import use_language
from coinbag.gui.theme import BODY, THEMES

pytestmark = pytest.mark.usefixtures("app")

TEXT_INKS = ["ink", "muted", "truth", "assumed", "error", *(f"outcome{n}" for n in range(8))]
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "normal": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def linear(theme, ink):
    rgb = np.array(theme.colour(ink).getRgbF()[:3])
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)


def contrast(theme, first, second):
    low, high = sorted(TO_XYZ[1] @ linear(theme, ink) + 0.05 for ink in (first, second))
    return high / low


def lab(theme, ink, vision):
    x, y, z = np.cbrt(
        TO_XYZ @ np.clip(np.dot(VISIONS[vision], linear(theme, ink)), 0, 1) / TO_XYZ.sum(1)
    )
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("view", STATES)
def test_no_text_overlaps_or_leaves_the_figure(view, language, size):
    use_language(language)
    with Renderer(Look(size)) as renderer:
        assert [
            fault for s in states_of(view) for fault in text_faults(renderer.draw(Step(s)))
        ] == []


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_result_finds_a_place_wherever_the_sliders_stand(size):
    values = (0.0, 1e-6, 0.01, 0.12, 0.3, 0.5, 0.51, 0.7, 0.88, 0.99, 1.0)
    names = (
        "entropy",
        "cross entropy",
        "KL",
        "formula",
        "cost if y = 1",
        "cost if y = 0",
        "average",
    )
    missing = []
    with Renderer(Look(size)) as renderer:
        for truth, assumed in itertools.product(values, values):
            figure = renderer.draw(Step(CurvesScene(truth=truth, assumed=assumed)))
            missing += [(truth, assumed, name) for name in names if not shown(figure, name)]
    assert missing == []


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_has_enough_contrast(theme):
    pairs = itertools.product(TEXT_INKS, ("ground", "shelf"))
    assert [pair for pair in pairs if contrast(theme, *pair) < 4.5] == []


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_colours_that_meet_stay_apart_for_colour_blind_viewers(theme, vision):
    for pair in (("truth", "assumed"), ("outcome0", "outcome1")):
        first, second = (lab(theme, ink, vision) for ink in pair)
        assert np.linalg.norm(first - second) > 20, pair


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_the_floor_and_the_cap_stay_apart_in_greyscale(theme):
    assert contrast(theme, "truth", "assumed") > 1.4


def test_a_users_words_are_never_read_as_markup():
    assert spoken(phrase("$p̂$ of {name}", name="$x_1$ {name} <b>")) == "p̂ of $x_1$ {name} <b>"


@pytest.mark.parametrize(
    "words", ["one two three " * 9, "x" * 200, "硬币来自袋子，问题越少越好。" * 6, "a\nb p̂, c"]
)
def test_wrapping_loses_nothing_and_keeps_to_the_width(words):
    lines = wrapped(plain(words), BODY, 150)
    assert "".join("".join(map(spoken, lines)).split()) == "".join(words.split())
    assert max(width_of(line, BODY) for line in lines) <= 150.5
    assert not any(spoken(line).startswith(("，", "。")) for line in lines)
