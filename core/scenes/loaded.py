"""The forms in which rows from a file reach a scene."""

from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from coinbag.core.measures import Floats
from coinbag.core.scenes.readers import Request


class LoadedTable:
    """A file's content inside a scene, which is too large to compare or copy with every edit.

    A lesson file holds it once, as a [[table]] that its steps point to.
    """

    request: Request | None = None  # how the window read it; None for an example or a lesson's

    @property
    def rows(self) -> int:
        raise NotImplementedError

    def to_builtins(self) -> dict[str, Any]:
        """The table as lists, numbers and text, ready for TOML."""
        raise NotImplementedError

    @classmethod
    def from_builtins(cls, data: dict[str, Any]) -> Self:
        """The table that `to_builtins` wrote, or an error that says what is wrong with it."""
        raise NotImplementedError


class FeatureRows(NamedTuple):
    """One numeric column beside a label of two classes, as read from a table."""

    x: Floats  # finite
    y: Floats  # 0 or 1
    feature: str  # the names of the two columns
    label: str
    classes: tuple[str, str]  # what y = 0 and y = 1 are called
    skipped: int = 0  # rows that lacked the feature or the label
    source: str = ""  # the file's name


class ClassRows(NamedTuple):
    """Several numeric columns beside a label of two or more classes, as read from a table."""

    x: Floats  # finite, with the shape (rows, features)
    y: NDArray[np.intp]  # the index of each row's class
    features: tuple[str, ...]  # the names of the columns
    label: str
    classes: tuple[str, ...]
    skipped: int = 0  # rows that lacked a feature or the label
    source: str = ""  # the file's name
