"""What the datasets of the Train and Overfit views share: their limits, checks and base class."""

from functools import cached_property
from typing import Annotated, Any, TypeAlias

import numpy as np
from msgspec import Meta

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.records import Value
from coinbag.core.scenes.loaded import LoadedTable

MOST_ROWS = 10_000  # a longer table is sampled
MANY_ROWS = 1000  # with more, a run ends sooner, so that its last step takes only seconds
LAST_STEP_OF_MANY = 2000
LONGEST_NAME = 60
LARGEST = 1e100  # of a feature, so that its square is still a number

Name: TypeAlias = Annotated[str, Meta(max_length=LONGEST_NAME)]
Count: TypeAlias = Annotated[int, Meta(ge=0)]


class TrainingRows(LoadedTable):
    """Features x and labels y. They are hashed once, so that scenes compare quickly."""

    x: Floats
    y: np.ndarray
    loaded: bool  # from a table, and not written in a lesson's step

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, type(self)) and self._content == other._content)

    def __hash__(self) -> int:
        return hash(self._content)  # bytes remember their hash

    @property
    def rows(self) -> int:
        """The number of rows."""
        return len(self.y)

    def naming(self) -> object:
        """The names and the origin of the rows, which equal datasets also share."""
        raise NotImplementedError

    @cached_property
    def _content(self) -> tuple[object, ...]:
        return self.x.tobytes(), self.y.tobytes(), self.naming(), self.loaded


def given_fields(record: Value) -> dict[str, Any]:
    """The fields of a record that differ from their defaults, as keys for a lesson file."""
    default, names = type(record)(), record.__struct_fields__
    return {key: value for key in names if (value := getattr(record, key)) != getattr(default, key)}


def check_usable(values: Floats, key: str) -> None:
    """Refuse the first row that has a missing or an astronomical number, under a lesson's key."""
    if (unusable := np.nonzero(~(np.abs(values) <= LARGEST))[0]).size:
        raise InputError(
            "In “{key}”, row {row} is missing or too large.", key=key, row=unusable[0] + 1
        )


def check_step(step: int, rows: TrainingRows) -> None:
    """Refuse a step beyond the end of the shorter run that a long table has."""
    if step > LAST_STEP_OF_MANY and rows.rows > MANY_ROWS:
        raise InputError(
            "With more than {rows} rows, a run takes up to {steps} steps.",
            rows=f"{MANY_ROWS:,}",
            steps=f"{LAST_STEP_OF_MANY:,}",
        )
