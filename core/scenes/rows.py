"""Rows that a scene shows, but that came from a file."""

from typing import Any, NamedTuple, Self

from coinbag.core.measures import Floats


class LoadedTable:
    """Too large to compare or copy. A lesson holds it once, as a [[table]] that steps point to."""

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
    """A numeric column beside a two-class label, as read from a table."""

    x: Floats  # finite
    y: Floats  # 0 or 1
    feature: str  # the names of the two columns
    label: str
    classes: tuple[str, str]  # what y = 0 and y = 1 are called
    skipped: int = 0  # rows that lacked either
    source: str = ""  # the file's name
