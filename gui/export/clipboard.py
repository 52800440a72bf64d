"""The figure on the clipboard."""

from PySide6.QtGui import QGuiApplication

from coinbag.core.lesson import Step
from coinbag.core.sizes import Size
from coinbag.gui.export.sheet import Look, Sheet
from coinbag.gui.theme import Theme

_SHARP_SLIDE = Size(2560, 1440)


def copy_figure(step: Step, theme: Theme) -> None:
    """Copy a picture in a slide's shape, whatever the shape of the window."""
    with Sheet(Look(_SHARP_SLIDE, theme)) as sheet:
        QGuiApplication.clipboard().setImage(sheet.image(step))
