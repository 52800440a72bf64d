"""The commands of a view that reads a table: opening one, and choosing its columns again."""

from typing import Any

from coinbag.gui.language import tr
from coinbag.gui.shared.loader import Loader
from coinbag.gui.widgets.shelf import Shelf


def add_own_data_commands(shelf: Shelf[Any], files: Loader, tip: str) -> None:
    """Add Open Your Own Data, whose `tip` says what table the view trains on, and Columns."""
    shelf.add_command(tr("Open Your Own Data…"), tip, shelf.open_asked.emit)
    add_columns_command(shelf, files)


def add_columns_command(shelf: Shelf[Any], files: Loader) -> None:
    """Add Columns, which is enabled while the scene's table is one that came from a file."""
    shelf.add_command(
        tr("Columns…"),
        tr("Choose the columns from a preview"),
        files.choose_columns,
        enabled=lambda _: files.can_choose_columns(),
    )
