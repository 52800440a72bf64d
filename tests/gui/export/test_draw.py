import math
import os
import sys
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from programs import NO_DISPLAY, output_of

from coinbag.core import InputError
from coinbag.core.lessons.stamps import load_stamp
from coinbag.gui import draw


def test_a_picture_saves_in_three_formats_and_shows_itself(tmp_path):
    picture = draw(
        truth="1/2", assumed=np.float32(0.25), notes="private",
        size=(800, 450), theme="dark", language="zh", symbols=("p", "q"),
    )  # fmt: skip
    shown = Image.open(BytesIO(picture._repr_png_()))
    assert (shown.size, shown.getpixel((1, 1))) == ((800, 450), (0x14, 0x17, 0x1F))
    for name in ("a.png", "a.SVG", "a.pdf"):
        picture.save(str(tmp_path / name))
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    words = ElementTree.parse(tmp_path / "a.SVG").findtext("{*}desc")
    assert "1.208" in words
    assert "交叉熵" in words
    lesson = load_stamp(tmp_path / "a.png").lesson
    assert (lesson.symbols, lesson.steps[0].notes) == (("p", "q"), "")
    for name, cause in (("a.jpg", "End its name"), ("nowhere/a.png", "Cannot write")):
        with pytest.raises(InputError, match=cause):
            picture.save(tmp_path / name)
    assert len(list(tmp_path.iterdir())) == 3


def test_arrays_of_any_length_are_scored_and_stay_out_of_the_file(tmp_path):
    y = np.arange(20_000) % 2
    p = np.where(y, 0.87654321, 0.5)
    draw(view="predictions", labels=y, predictions=p, unit="nats").save(tmp_path / "a.svg")
    text = (tmp_path / "a.svg").read_text("utf-8")
    assert f"{-(math.log(0.87654321) + math.log(0.5)) / 2:.3f}" in text.partition("</desc>")[0]
    assert "0.87654321" not in text


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"truth": 2}, "between 0 and 1"),
        ({"truht": 0.5}, "no key “truht”"),
        ({"caption": r"$\oops$"}, "in “caption”"),
        ({"size": 5}, "is no size"),
        ({"symbols": "p"}, "two symbols"),
        ({"theme": "pink"}, "light, dark, contrast"),
        ({"hide": ["pie"]}, "no layer “pie”"),
    ],
)
def test_bad_input_is_refused_at_once(keys, cause):
    with pytest.raises(InputError, match=cause):
        draw(**keys)


def test_the_caller_gets_no_qt_and_keeps_its_environment():
    code = """
import os, sys
before = dict(os.environ)
import coinbag.gui
assert "numpy" not in sys.modules
print(coinbag.gui.draw(size="320x180"), "PySide6" in sys.modules, dict(os.environ) == before)
"""
    foreign = {"QT_QPA_PLATFORM": "nonesuch", "QT_PLUGIN_PATH": "none", "PYQTGRAPH_QT_LIB": "PyQt5"}
    said = output_of(sys.executable, "-c", code, env=NO_DISPLAY | foreign)
    assert said == "<coinbag picture, 320 × 180 px> False True\n"


def test_another_thread_can_draw_beside_a_running_application(app):
    from concurrent.futures import ThreadPoolExecutor

    from coinbag.gui.language import tr, use_language

    use_language("zh")
    before = dict(os.environ), tr("bits"), app.font(), app.allWidgets()
    with ThreadPoolExecutor() as pool:
        picture = pool.submit(draw, size="320x180").result()
    assert Image.open(BytesIO(picture._repr_png_())).size == (320, 180)
    assert (dict(os.environ), tr("bits"), app.font(), app.allWidgets()) == before
