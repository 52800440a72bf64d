"""The store keeps slow work off the interface's thread, and the newest request wins."""

import subprocess
import sys
import threading

import pytest

from coinbag.core.scenes.base import Scene
from coinbag.core.scenes.slow import checkpoint, slow
from coinbag.gui.store import Store

gate, computed = threading.Event(), []


@slow
def square(number):
    while not gate.wait(0.001):
        checkpoint()
    computed.append((number, threading.current_thread()))
    return number**2


class Squaring(Scene, frozen=True, tag="curves"):
    number: int = 0

    def prepare(self):
        if self.number:
            square(self.number)


@pytest.fixture
def store(app):
    square.cache_clear()
    computed.clear()
    gate.clear()
    store = Store()
    store.commit("start", Squaring())
    yield store
    gate.set()
    store.wait()


def test_the_last_finished_scene_stays_until_the_new_one_is_ready(store, qtbot):
    store.commit("slow", Squaring(number=3))
    assert (store.scene.number, store.finished.scene.number, store.working) == (3, 0, True)
    with qtbot.waitSignal(store.changed):
        gate.set()
    assert (store.finished.scene.number, store.working) == (3, False)
    assert [thread is threading.main_thread() for _, thread in computed] == [False]


def test_a_newer_edit_cancels_the_work_before_it(store):
    before = set(threading.enumerate())
    store.commit("first", Squaring(number=3))
    (first,) = set(threading.enumerate()) - before
    store.commit("second", Squaring(number=4))
    first.join()
    gate.set()
    store.wait()
    assert (store.finished.scene.number, [number for number, _ in computed]) == (4, [4])


def test_a_drag_shows_what_has_finished_and_skips_to_its_newest_scene(store):
    drawn = []
    store.changed.connect(lambda: drawn.append(store.finished.scene.number))
    for number in (1, 2, 3):
        store.preview("drag", Squaring(number=number))
    gate.set()
    store.wait()
    assert drawn == [0, 0, 0, 1, 3]


def test_quitting_does_not_wait_for_a_job():
    program = (
        "from coinbag.core.scenes.slow import Job, checkpoint\n"
        "def endless():\n"
        "    while True: checkpoint()\n"
        "Job(endless).start()"
    )
    assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode == 0


def test_undo_during_slow_work_shows_the_earlier_scene_at_once(store):
    store.commit("slow", Squaring(number=3))
    store.undo()
    assert (store.finished.scene.number, store.working) == (0, False)
