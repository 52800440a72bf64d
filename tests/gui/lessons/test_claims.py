"""A built-in caption is true in every state that its step's controls and marks can reach.

Each lesson has a file in `claims`, named as the lesson's own file is. Its `CLAIMS` maps a few words
of a caption or question to what they assert of a scene. Its `GOALS` maps the heading of each step
with a goal to a way of reaching that goal.
"""

import random
import runpy
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QApplication, QMenu

from coinbag.core.lessons.built_in import BUILT_IN
from coinbag.core.lessons.file import load_lesson

FURTHER_MOVES = 8  # chosen at random, after each move has been made once


def stated(name):
    path = Path(__file__).with_name("claims") / BUILT_IN[name].path.with_suffix(".py").name
    return runpy.run_path(str(path))


def commands_in(actions):
    for action in actions:
        if action.isVisible() and action.isEnabled():
            inner = QMenu.menuInAction(action)
            yield from commands_in(inner.actions()) if inner else [action]


def moves(window):
    """All that a student can do to the scene on show, without Explore."""
    shelf, figure = window.page.controls, window.figure
    found = [action.trigger for action in commands_in(shelf.commands)]
    for slider in filter(QAbstractSlider.isVisible, shelf.findChildren(QAbstractSlider)):
        found += [partial(slider.moved.emit, share) for share in (0.0, 1.0, 0.37)]
    found += [button.click for button in shelf.findChildren(QAbstractButton) if button.isVisible()]
    live = window.store.shown.offered
    grips = {g.name: g for p in figure.panels for g in p.live.grips if g.key in live}
    for grip in grips.values():
        for end in (figure.page[:2], figure.page[2:], grip.box.centre):
            found.append(partial(drag, window, grip, end))
    return found


def drag(window, grip, end):
    grip.move(*grip.box.centre)
    window.store.commit(grip.name, (grip.drop or grip.move)(*end))


def reached(window, chance):
    """The scenes along a walk that makes every move once, and then some more."""
    store, count = window.store, len(moves(window))
    further = [chance.randrange(count) for _ in range(FURTHER_MOVES if count else 0)]
    for number in [*range(count), *further]:
        offered = moves(window)
        offered[number % len(offered)]()
        if popup := QApplication.activePopupWidget():
            popup.close()
        if store.playing and (later := store._frames(1.0)):
            yield later
        store.stop()
        store.wait()
        yield store.scene


@pytest.mark.parametrize("name", BUILT_IN)
def test_its_captions_are_true_wherever_their_steps_can_go(window, name):
    claims, used = stated(name)["CLAIMS"], set()
    window.main.preferences.set("motion", False)
    window.main.files.open(BUILT_IN[name].path)
    for number, step in enumerate(window.main.controller.steps, 1):
        assert step.sliders is not None, f"step {number} does not name its sliders"
        window.main.controller.go_to(number - 1)
        if window.main.controller.revealing:
            window.main.controller.forward()
        window.store.wait()
        scenes = {window.scene, *reached(window, random.Random(number))}
        own = [words for words in claims if words in f"{step.question}\n{step.caption}"]
        assert own or len(scenes) == 1, f"step {number} can change, but has no claim"
        assert step.sliders or len(scenes) == 1, f"step {number} should hold still"
        assert len(scenes) > 1 or not step.goal, f"nothing moves toward step {number}'s goal"
        used.update(own)
        for scene in scenes:
            for words in own:
                assert claims[words](scene.replace(covered=False)), (number, words, scene)
    assert set(claims) - used == set()


@pytest.mark.parametrize("name", BUILT_IN)
def test_its_goals_are_open_at_first_and_can_be_reached(name):
    ways = stated(name)["GOALS"]
    steps = [step for step in load_lesson(BUILT_IN[name].path).lesson.steps if step.goal]
    assert {step.heading for step in steps} == set(ways) != set()
    for step in steps:
        scene = step.revealed.scene
        assert not step.goal.is_reached(scene), step.heading
        assert step.goal.is_reached(ways[step.heading](scene)), step.heading
