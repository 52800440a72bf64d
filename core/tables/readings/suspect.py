"""Signs that a column named "label" is a model's guess, as PyCaret and transformers write it."""

from functools import cached_property

from coinbag.core.tables.cells.sheet import Column, Group
from coinbag.core.tables.readings import guesses

_EVERYDAY_WORDS = {"yes", "no", "y", "n", "true", "false", "t", "f"}  # that any feature may hold


class Suspect:
    """A column named "label", beside one model's predictions and the `possible` labels."""

    def __init__(self, column: Column, model: Group, possible: list[Column]) -> None:
        self.column, self._model, self._possible = column, model, possible
        self._width = sum(each.width or 1 for each in model)

    @property
    def behaves_like_a_guess(self) -> bool:
        return self.has_its_confidence or self._is_the_likeliest

    @property
    def is_beside_a_score(self) -> bool:
        """Whether a column named score or confidence comes right after it."""
        first = self._model[0]
        return first.says("score") and first.place == self.column.place + 1

    @property
    def is_named_by_pycaret(self) -> bool:
        """Whether the names are Label and Score, or Label, Score_a, Score_b and so on."""
        names = self.column.name, self._model[0].name.split("_")[0]
        return names == ("Label", "Score") and (self.is_beside_a_score or self._width > 1)

    @property
    def is_worded(self) -> bool:
        """Whether its classes are words that no feature would hold by chance."""
        names = {name.lower() for name in self.column.classes}
        return not self.column.numbers and not names <= _EVERYDAY_WORDS

    @cached_property
    def has_its_confidence(self) -> bool:
        """Whether the predictions read as the model's confidence in this column's class."""
        if self._width > 1:
            constant = len(set(self.column.sides)) == 1
            return self.is_named_by_pycaret and (self._is_the_likeliest or constant)
        never_below_even = not (guesses.leaning(self._model[0]) < 0).any()
        return len(self.column.classes) > 2 or never_below_even

    @cached_property
    def twins(self) -> list[Column]:
        """The other columns with its classes, one of which would then be the truth."""
        twins = guesses.twins_of(self.column, self._possible)
        twins = [twin for twin in twins if len(twin.classes) > 1 or twin.says("label")]
        if self._width == 1:
            return twins
        # The truth may have classes that are never guessed.
        wider = [c for c in self._possible if set(self.column.sides) < set(c.sides)]
        twins += [c for c in wider if len(c.classes) <= self._width and c not in twins]
        return [twin for twin in twins if twin.sides != self.column.sides]

    @cached_property
    def _is_the_likeliest(self) -> bool:
        return guesses.is_the_likeliest(self.column, self._model)
