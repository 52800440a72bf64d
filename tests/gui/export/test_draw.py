import math
import os
import pickle
import subprocess
import sys
import time
from contextlib import suppress
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import polars as pl
import psutil
import pytest
from PIL import Image
from programs import NO_DISPLAY, output_of

from coinbag.core import InputError
from coinbag.core.lessons.embedded import load_embedded
from coinbag.core.lessons.file import read_step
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
    lesson = load_embedded(tmp_path / "a.png").lesson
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


def described(picture, folder):
    picture.save(folder / "a.svg")
    return ElementTree.parse(folder / "a.svg").findtext("{*}desc")


def test_a_picture_depends_on_no_earlier_one(tmp_path):
    first = draw(truth=0.5, assumed=0.25, size="640x360")
    draw(truth=0.9, caption="other", covered=True, show=["arch"], size="640x360")
    for look in ({"language": "zh"}, {"symbols": "y,q"}, {"theme": "dark"}):
        draw(size="640x360", **look)
    assert draw(truth=0.5, assumed=0.25, size="640x360")._repr_png_() == first._repr_png_()
    assert "1.208" in described(pickle.loads(pickle.dumps(first)), tmp_path)


def test_masked_rows_are_left_out_and_later_changes_do_not_reach_the_picture(tmp_path):
    p = np.ma.array([0.8, 0.3, 0.99], mask=[0, 0, 1])
    picture = draw(view="predictions", labels=[1, 0, 0], predictions=p, unit="nats")
    p[0] = 0.1
    assert "0.290" in described(picture, tmp_path)


@pytest.mark.parametrize(
    ("labels", "columns"),
    [(["yes", "no"], ["yes", "no"]), ([1, 0], ["p_1", "p_0"]), ([True, False], ["True", "False"])],
)
def test_yes_is_the_positive_class_wherever_its_column_stands(labels, columns):
    frame = pl.DataFrame(dict(zip(columns, ([0.8, 0.3], [0.2, 0.7]), strict=True)))
    table = read_step({"view": "predictions", "labels": labels, "predictions": frame}).scene.table
    assert table.classes == tuple(map(str, labels[::-1]))
    assert (table.labels.tolist(), table.predicted[:, 1].tolist()) == ([1, 0], [0.8, 0.3])


def test_a_saved_picture_has_the_rights_of_any_new_file(tmp_path):
    draw(size="320x180").save(tmp_path / "a.png")
    (tmp_path / "plain").touch()
    assert (tmp_path / "a.png").stat().st_mode == (tmp_path / "plain").stat().st_mode


CALLER = """
import os, signal, sys, threading, time, psutil
from coinbag.gui import draw
def png(truth):
    return draw(truth=truth, size="320x180")._repr_png_()
def server():
    [child] = psutil.Process().children()
    return child
first = png(0.1)
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and POSIX signals")


def has_ended(pid):
    deadline = time.monotonic() + 20
    with suppress(psutil.NoSuchProcess):
        while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                return False
            time.sleep(0.05)
    return True


@posix_only
def test_one_process_serves_every_call_through_threads_forks_interrupts_and_its_own_death():
    code = """
from concurrent.futures import ThreadPoolExecutor
pid, second = server().pid, png(0.9)
with ThreadPoolExecutor(4) as pool:
    assert list(pool.map(png, [0.1, 0.9] * 4)) == [first, second] * 4
if not (child := os.fork()):
    sys.exit(png(0.9) != second)  # by way of atexit, which must spare the parent's server
assert os.waitpid(child, 0)[1] == 0
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    os.killpg(0, signal.SIGINT)  # as a terminal or a notebook does, between two calls
    time.sleep(20)
except KeyboardInterrupt:
    assert (png(0.1), server().pid) == (first, pid)
server().suspend()
threading.Timer(0.2, signal.pthread_kill, (threading.get_ident(), signal.SIGINT)).start()
try:
    png(0.1)
except KeyboardInterrupt:
    assert not psutil.pid_exists(pid)
assert png(0.9) == second
(killed := server()).kill()
while killed.status() != psutil.STATUS_ZOMBIE or killed.num_threads() > 1:
    time.sleep(0.01)
assert png(0.1) == first
print(server().pid)
"""
    pid = output_of(
        sys.executable, "-W", "error::ResourceWarning", "-c", CALLER + code, start_new_session=True
    )
    assert not psutil.pid_exists(int(pid))


@posix_only
def test_no_process_outlives_a_killed_caller_even_if_its_fork_does():
    code = """
print(server().pid, flush=True)
if not os.fork():
    sys.stdin.read()
    os._exit(0)
os.kill(os.getpid(), signal.SIGKILL)
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", CALLER + code], **pipes) as caller:
        assert has_ended(int(caller.stdout.readline()))
