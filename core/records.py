"""Immutable records that check their fields against their annotations, whatever the source."""

import copy
import math
import re
from collections.abc import Mapping
from functools import cache
from typing import Any, Self, TypeVar

import msgspec
import numpy as np
from msgspec import inspect as kinds

from coinbag.core.errors import InputError, Message
from coinbag.core.numbers import parse_probability

V = TypeVar("V", bound="Value")
_LONGEST_SHOWN = 60
_LARGEST = 2.0**1023
_SURROGATE = re.compile("[\ud800-\udfff]")  # what Python makes of bad bytes in a flag


class FrozenMap(dict[str, Any]):
    """A hashable dict: how a record holds an inline table of a lesson file."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


class Value(msgspec.Struct, frozen=True, omit_defaults=True):
    """A record that is checked whenever it is made. Its fields are keys of lesson files."""

    def __post_init__(self) -> None:
        self._take({name: getattr(self, name) for name in self.__struct_fields__})

    def check(self) -> None:
        """Raise InputError for a fault that no single field's annotation can rule out."""

    def replace(self, **changes: object) -> Self:
        """A copy with some fields changed."""
        new = copy.copy(self)
        new._take(changes)
        return new

    but = replace  # for panels that were written against coinbag 0.1

    def _take(self, values: dict[str, object]) -> None:
        fields = fields_of(type(self))
        for name, value in values.items():
            if name not in fields:
                raise TypeError(f"{type(self).__name__} has no field {name!r}")
            if value is not fields[name].default:
                value = _conformed(value, fields[name].type, name)
            msgspec.structs.force_setattr(self, name, value)
        self.check()


@cache
def fields_of(kind: type[Value]) -> dict[str, kinds.Field]:
    """A record type's fields by name, with their types and defaults."""
    info = kinds.type_info(kind)
    assert isinstance(info, kinds.StructType)
    return {field.name: field for field in info.fields}


def converted(keys: Mapping[str, Any], kind: type[V]) -> V:
    """The record with these keys, or an InputError that names the key and the cause."""
    fields = fields_of(kind)
    if unknown := [key for key in keys if key not in fields]:
        raise InputError("There is no key “{key}”.", key=unknown[0][:_LONGEST_SHOWN])
    if missing := [name for name, field in fields.items() if field.required and name not in keys]:
        raise InputError("The key “{key}” is missing.", key=missing[0])
    return kind(**keys)


def _conformed(value: Any, kind: kinds.Type, key: str) -> Any:
    """The value as its annotation has it: tuples for lists, floats for "1/4", and so on."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    match kind, value:
        case kinds.FloatType(ge=0, le=1), str():
            try:
                return parse_probability(value)
            except InputError as error:
                raise InputError("in “{key}”, {cause}", key=key, cause=error) from None
        case kinds.FloatType(), float() | int() if _is_within(value, kind):
            return float(value)
        case kinds.IntType(), int() if _is_within(value, kind):
            return value
        case kinds.CollectionType(), tuple() | frozenset() | list() | set():
            _check_length(value, kind, key)
            items = [_conformed(item, kind.item_type, key) for item in value]
            return frozenset(items) if isinstance(kind, kinds.FrozenSetType) else tuple(items)
        case kinds.StrType(), str():
            _check_length(value, kind, key)
            if not value.isascii() and _SURROGATE.search(value):
                raise InputError("in “{key}”, the text is not valid Unicode.", key=key)
            return value
        case kinds.LiteralType(), str() if value.lower() in kind.values:
            return value.lower()
        case kinds.UnionType(), _:
            return None if value is None and kind.includes_none else _either(value, kind, key)
        case kinds.StructType(), dict():
            return converted(value, kind.cls)  # type: ignore[type-var]
        case kinds.StructType() | kinds.CustomType(), _ if isinstance(value, kind.cls):
            return value
        case kinds.DictType(value_type=kinds.StrType()), dict():
            return FrozenMap({k: _conformed(v, kind.value_type, key) for k, v in value.items()})
        case (kinds.BoolType(), bool()) | (kinds.DictType(), dict()):
            return value
    shown = str(value)[:_LONGEST_SHOWN]
    raise InputError("in “{key}”, “{value}” is not {need}.", key=key, value=shown, need=_need(kind))


def _either(value: object, union: kinds.UnionType, key: str) -> object:
    """Conform a list to a union's list type, and any other value to its other type."""
    listed = isinstance(value, list | tuple)
    fitting = (kind for kind in union.types if isinstance(kind, kinds.CollectionType) == listed)
    return _conformed(value, next(fitting, union.types[0]), key)


def _is_within(number: float, kind: kinds.FloatType | kinds.IntType) -> bool:
    return (
        not isinstance(number, bool)
        and (abs(number) < _LARGEST or abs(number) == math.inf)
        and (kind.ge is None or number >= kind.ge)
        and (kind.le is None or number <= kind.le)
        and (kind.gt is None or number > kind.gt)
        and (kind.lt is None or number < kind.lt)
    )


def _check_length(value: Any, kind: kinds.StrType | kinds.CollectionType, key: str) -> None:
    if len(value) > (kind.max_length or math.inf) or len(value) < (kind.min_length or 0):
        limit = f"≤ {kind.max_length}" if kind.max_length else f"≥ {kind.min_length}"
        raise InputError("in “{key}”, the length must be {limit}.", key=key, limit=limit)


def _need(kind: kinds.Type) -> Message:
    """What an annotation asks for, in words for someone who has never met Python's types."""
    match kind:
        case (
            kinds.FloatType(ge=int() | float() as low, le=int() | float() as high)
            | kinds.FloatType(gt=int() | float() as low, lt=int() | float() as high)
        ):
            return Message("a number between {low} and {high}", low=f"{low:g}", high=f"{high:g}")
        case kinds.FloatType() | kinds.IntType():
            bounds = {"≥": kind.ge, ">": kind.gt, "≤": kind.le, "<": kind.lt}
            said = ", ".join(f"{sign} {n:.15g}" for sign, n in bounds.items() if n is not None)
            limits = f" ({said})" if said else ""
            if isinstance(kind, kinds.IntType):
                return Message("a whole number{limits}", limits=limits)
            return Message("a number{limits}", limits=limits)
        case kinds.LiteralType():
            return Message("one of: {choices}", choices=", ".join(map(str, kind.values)))
        case kinds.CollectionType():
            return Message("a list in square brackets")
        case kinds.StrType():
            return Message("text in quotes")
        case kinds.BoolType():
            return Message("true or false")
    return Message("keys in curly brackets")
