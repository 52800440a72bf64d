"""The lessons that come with coinbag, in the order in which they are taken."""

from pathlib import Path
from typing import NamedTuple

from coinbag.assets import ASSETS
from coinbag.core.errors import translatable


class BuiltIn(NamedTuple):
    title: str  # in the Lesson menu: translatable English
    path: Path


_FOLDER = ASSETS / "lessons"
BUILT_IN = {  # by their names on the command line
    "lesson": BuiltIn(translatable("What Cross Entropy Is"), _FOLDER / "cross-entropy.toml"),
    "lesson-2": BuiltIn(translatable("Why Machines Train with It"), _FOLDER / "training.toml"),
    "lesson-3": BuiltIn(translatable("From Logits to Overfitting"), _FOLDER / "softmax.toml"),
    "lesson-4": BuiltIn(translatable("A Language Model's Loss"), _FOLDER / "language.toml"),
}


def sequel_of(name: str) -> BuiltIn | None:
    """The built-in lesson that follows the one of this name, if there is one."""
    return dict(zip(BUILT_IN, list(BUILT_IN.values())[1:], strict=False)).get(name)
