"""Every rule for reading a table is listed, explained, and needed by its own example."""

import pytest

from coinbag.core import InputError
from coinbag.core.tables.choice import Choice
from coinbag.core.tables.read import Reader
from coinbag.core.tables.readings import candidates, classes, event, groups, scales, truth
from coinbag.core.tables.readings.rules import Rule

MODULES = truth, candidates, groups, scales, classes, event
LISTED = [
    pytest.param(module, name, rule, id=f"{module.__name__.split('.')[-1]}.{rule.apply.__name__}")
    for module in MODULES
    for name, rules in vars(module).items()
    if type(rules) is tuple and isinstance(rules[0], Rule)
    for rule in rules
]


def outcome(rule, folder):
    flags = dict(rule.flags)
    if "labels_from" in flags:
        (folder / "labels.csv").write_text(flags["labels_from"].replace(" / ", "\n"))
        flags["labels_from"] = str(folder / "labels.csv")
    try:
        return Reader(rule.example.replace(" / ", "\n").encode()).read(Choice(**flags)).reading
    except InputError as error:
        return str(error), getattr(error, "answers", None)


@pytest.mark.parametrize(("module", "name", "rule"), LISTED)
def test_a_rules_example_is_read_otherwise_without_it(module, name, rule, monkeypatch, tmp_path):
    with_it = outcome(rule, tmp_path)
    monkeypatch.setattr(module, name, [each for each in getattr(module, name) if each is not rule])
    assert outcome(rule, tmp_path) != with_it


def test_the_rules_are_tried_in_the_order_that_they_are_written_in():
    written = [rule for m in MODULES for rule in vars(m).values() if isinstance(rule, Rule)]
    assert [listed.values[2] for listed in LISTED] == written
    assert all(rule.apply.__doc__.endswith(".") for rule in written)
