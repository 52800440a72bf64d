"""The window, its figures and the command line. Importing this package loads no Qt."""

from typing import TYPE_CHECKING

__all__ = ["draw"]

if TYPE_CHECKING:
    from coinbag.gui.export.picture import draw
else:

    def __getattr__(name: str) -> object:
        if name != "draw":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from coinbag.gui.export.picture import draw

        return draw
