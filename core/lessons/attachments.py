"""The files that a lesson's picture steps show, which go with it when it is saved elsewhere."""

import filecmp
import os
import shutil
from collections.abc import Iterable
from itertools import count
from pathlib import Path, PureWindowsPath

from coinbag.core.errors import InputError
from coinbag.core.lessons.lesson import Lesson
from coinbag.core.picture.pages import Page
from coinbag.core.picture.scene import PictureScene


def taken_to(folder: Path, lesson: Lesson) -> Lesson:
    """The lesson with its files in a folder, copied there if need be. No file is overwritten.

    A step whose file is missing keeps its name, and goes on saying that it is missing.
    """
    folder = folder.absolute()
    names: dict[tuple[str, str], str] = {}
    steps = []
    for step in lesson.steps:
        if isinstance(scene := step.scene, PictureScene) and scene.folder != str(folder):
            if (source := (scene.folder, scene.file)) not in names:
                names[source] = _copied_name(scene, folder.resolve())
            step = step._replace(scene=scene.replace(file=names[source], folder=str(folder)))
        steps.append(step)
    return lesson._replace(steps=tuple(steps))


def first_unreadable(lesson: Lesson) -> InputError | None:
    """The first step whose file is missing or does not open, with the cause; or else None."""
    for number, step in enumerate(lesson.steps, 1):
        if isinstance(step.scene, PictureScene):
            try:
                Page.of(step.scene).check()
            except InputError as error:
                return InputError("Step {number}: {cause}", number=number, cause=error)
    return None


def folders_of(lesson: Lesson) -> list[str]:
    """The folder of each picture step, in order. A lesson's file does not hold them."""
    return [step.scene.folder for step in lesson.steps if isinstance(step.scene, PictureScene)]


def with_folders(lesson: Lesson, folders: Iterable[str]) -> Lesson:
    """The lesson with its picture steps in these folders, in order."""
    rest = iter(folders)
    steps = (
        step._replace(scene=step.scene.replace(folder=next(rest, "")))
        if isinstance(step.scene, PictureScene)
        else step
        for step in lesson.steps
    )
    return lesson._replace(steps=tuple(steps))


def _copied_name(scene: PictureScene, folder: Path) -> str:
    """Copy a step's file into the folder unless it is there, and return its name there."""
    try:
        source = scene.located()
    except InputError:
        return scene.file
    if source.is_relative_to(folder):
        return source.relative_to(folder).as_posix()
    wanted = target = folder.joinpath(*PureWindowsPath(scene.file).parts)
    if not wanted.parent.resolve().is_relative_to(folder):  # a link leads out of the folder
        wanted = target = folder / wanted.name
    try:
        for number in count(2):
            if not os.path.lexists(target):
                _copy(source, target)
                break
            if not target.is_symlink() and filecmp.cmp(source, target, shallow=False):
                break
            target = wanted.with_stem(f"{wanted.stem}-{number}")
    except OSError as error:
        raise InputError(
            "Cannot write {path}: {cause}.", path=target, cause=error.strerror
        ) from None
    return target.relative_to(folder).as_posix()


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        shutil.copyfile(source, target)
    except OSError:
        target.unlink(missing_ok=True)
        raise
