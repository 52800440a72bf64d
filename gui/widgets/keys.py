"""The list of keys, made from the commands themselves so that it is never out of date."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QGridLayout, QMenu, QWidget

from coinbag.gui.language import tr
from coinbag.gui.widgets.commands import key_name, label

Row = tuple[str, str]  # some keys, and what they do
_ONE_COLUMN = 18  # rows; more go in two
_MOST_KEYS = 3  # per command


def rows_of(groups: Mapping[str, Sequence[QAction]]) -> dict[str, list[Row]]:
    """The commands that have keys, each in the first group that holds it."""
    listed: set[QAction] = set()
    rows = {}
    for title, entries in groups.items():
        names = dict(_named(entries))
        rows[title] = [
            ("  ".join(map(key_name, action.shortcuts()[:_MOST_KEYS])), name)
            for action, name in names.items()
            if action.shortcuts() and action not in listed
        ]
        listed.update(names)
    return rows


def _named(entries: Iterable[QAction], within: str = "") -> Iterator[tuple[QAction, str]]:
    """Each visible command and its name. One in a submenu is named after it, as in "Learn: Run"."""
    for action in filter(QAction.isVisible, entries):
        name = action.text().rstrip("…")
        if submenu := QMenu.menuInAction(action):
            yield from _named(submenu.actions(), name)
        else:
            yield action, name if within in name else tr("{menu}: {name}", menu=within, name=name)


def slider_rows() -> list[Row]:
    """The keys that every slider takes."""
    return [
        (key_name("Tab"), tr("Go to the next control")),
        ("↑ ↓", tr("Step a slider")),
        (f"{key_name('Shift+Up')} ↓", tr("Step it finely")),
        (f"{key_name('Ctrl+Up')} ↓", tr("Step it by a millionth")),
        (f"{key_name('Home')}  {key_name('End')}", tr("Take it to either end")),
    ]


class KeyList(QFrame):
    """A table of keys and what they do, in groups that may have titles."""

    def __init__(self, groups: Mapping[str, Sequence[Row]], parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Keys"))
        lines: list[Row] = []
        for title, rows in groups.items():
            lines += [("", title), *rows] if title and rows else rows
        height = len(lines) if len(lines) <= _ONE_COLUMN else -(-len(lines) // 2)
        height += not lines[height - 1][0]  # a title stays with its first row
        grid = QGridLayout(self)
        grid.setContentsMargins(24, 18, 24, 18)
        grid.setHorizontalSpacing(22)
        grid.setVerticalSpacing(4)
        for index, (keys, name) in enumerate(lines):
            column, row = divmod(index, height)
            words = label(name)
            if keys:
                grid.addWidget(label(keys, "muted"), row, 2 * column)
                grid.addWidget(words, row, 2 * column + 1)
            else:
                words.setObjectName("title")
                grid.addWidget(words, row, 2 * column, 1, 2)
