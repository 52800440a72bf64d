"""The figure on the clipboard."""

from PySide6.QtGui import QGuiApplication

from coinbag.core.lessons.lesson import Step
from coinbag.core.sizes import Size
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.theme import Theme

_SHARP_SLIDE = Size(2560, 1440)


def copy_figure(step: Step, theme: Theme) -> None:
    """Copy a picture in a slide's shape, whatever the shape of the window."""
    with Renderer(Look(_SHARP_SLIDE, theme)) as renderer:
        QGuiApplication.clipboard().setImage(renderer.image(step))
