"""Encoders for PNG, SVG, PDF and GIF. The slow ones yield the share that is done."""

from collections.abc import Generator, Sequence
from io import BytesIO
from itertools import product
from typing import TypeAlias

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from coinbag.core import InputError
from coinbag.core.lessons.embedded import NOT_XML, PNG_KEY, svg_with_lesson
from coinbag.core.lessons.films import Frame
from coinbag.core.lessons.lesson import Step
from coinbag.core.sizes import MM_PER_INCH, POINTS_PER_INCH, Size
from coinbag.core.views import PICTURE
from coinbag.gui.catalogue import title_of
from coinbag.gui.export.renderer import Page, Renderer
from coinbag.gui.figure.text import spoken
from coinbag.gui.language import tr
from coinbag.gui.theme import Theme

Encoding: TypeAlias = Generator[float, None, bytes]

LARGEST_FILM = 1920  # pixels along the longer side
_GIF_COLOURS = 256
_PNG_QUALITY = 80  # Qt's name for light compression: a seventh larger, in half the time


def png(renderer: Renderer, step: Step, lesson: str) -> bytes:
    """A step as a PNG that carries `lesson`, the text of a lesson file."""
    image = renderer.image(step)
    if not renderer.look.transparent:
        image.convertTo(QImage.Format.Format_RGB32)
    dots_per_metre = round(renderer.look.size.dpi / MM_PER_INCH * 1000)
    image.setDotsPerMeterX(dots_per_metre)
    image.setDotsPerMeterY(dots_per_metre)
    image.setText(PNG_KEY, lesson)
    buffer = _buffer()
    if not image.save(buffer, "PNG", _PNG_QUALITY):  # type: ignore[call-overload]
        raise InputError("There is not enough memory for a picture of this size.")
    return bytes(buffer.data().data())


def svg(renderer: Renderer, step: Step, lesson: str) -> bytes:
    """A step as an SVG that carries `lesson`, the text of a lesson file."""
    figure, size, buffer = renderer.draw(step), renderer.look.size, _buffer()
    generator = QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setSize(QSize())  # Qt would round it, and write pixels as millimetres
    generator.setViewBox(figure.page.rect())
    # The letters are outlines, so the words go here for search and for screen readers.
    heading = [label for label in figure.labels() if label.name == "heading"]
    title = " ".join(spoken(label.text) for label in heading) or tr(title_of(step.scene.view)[1])
    generator.setTitle(_printable(title))
    generator.setDescription(_printable(figure.description()))
    with QPainter(generator) as painter:
        renderer.page(step)(painter, figure.page.rect())
    sides = f'<svg role="img" width="{size.width:g}{size.unit}" height="{size.height:g}{size.unit}"'
    return svg_with_lesson(bytes(buffer.data().data()).replace(b"<svg", sides.encode(), 1), lesson)


def pdf(pages: Sequence[Page], size: Size, title: str) -> Encoding:
    """The pages as one PDF."""
    buffer = _buffer()
    writer = QPdfWriter(buffer)
    writer.setCreator("coinbag")
    writer.setTitle(title)
    # Qt rounds a page to whole points.
    points = QSizeF(*(round(side * POINTS_PER_INCH) for side in size.inches))
    writer.setPageSize(
        QPageSize(points, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)
    )
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        for index, page in enumerate(pages):
            if index:
                writer.newPage()
            page(painter, QRectF(0, 0, writer.width(), writer.height()))
            yield (index + 1) / len(pages)
    return bytes(buffer.data().data())


def gif(renderer: Renderer, frames: Sequence[Frame]) -> Encoding:
    """The frames as a GIF. Each is encoded as it is drawn, and holds only the part that changed."""
    from PIL import GifImagePlugin, Image, ImageChops

    width, height = renderer.look.size.pixels
    shrink = min(1.0, LARGEST_FILM / max(width, height))
    pixels = round(width * shrink), round(height * shrink)
    palette = Image.new("P", (1, 1))
    palette.putpalette(_palette(renderer.look.theme))
    film, before = BytesIO(), None
    for index, (step, seconds) in enumerate(frames):
        drawn = renderer.image(step, pixels).convertToFormat(QImage.Format.Format_RGBX8888)
        picture = Image.frombytes("RGB", pixels, bytes(drawn.constBits()), "raw", "RGBX")
        changed = ImageChops.difference(picture, before).getbbox() if before else (0, 0, *pixels)
        changed = changed or (0, 0, 1, 1)
        own_colours = step.scene.view == PICTURE  # a lecturer's slide does not keep to the theme
        part = picture.crop(changed)
        part = part.quantize(palette=None if own_colours else palette, dither=Image.Dither.NONE)
        if before is None:
            blank = Image.new("P", pixels)
            blank.putpalette(palette.getpalette() or ())
            film.writelines(GifImagePlugin.getheader(blank, info={"loop": 0, "optimize": False})[0])
        options = {"duration": round(seconds * 1000), "include_color_table": own_colours}
        film.writelines(GifImagePlugin.getdata(part, changed[:2], **options))
        before = picture
        yield (index + 1) / len(frames)
    return film.getvalue() + b";"


def _palette(theme: Theme) -> list[int]:
    """A GIF's colours: a ramp from the background to each ink, for tints and smooth edges."""
    ground = theme.colour("ground")
    flat = [theme.colour(name) for name in ("ground", "shelf", "grid", "edge")]
    inks = [colour for name in theme.inks if (colour := theme.colour(name)) not in flat]
    levels = (_GIF_COLOURS - len(flat)) // len(inks)
    palette = [value for colour in flat for value in _rgb(colour)]
    for ink, level in product(inks, range(1, levels + 1)):
        ends = zip(_rgb(ground), _rgb(ink), strict=True)
        palette += [round(start + (end - start) * level / levels) for start, end in ends]
    return palette


def _rgb(colour: QColor) -> tuple[int, int, int]:
    return colour.red(), colour.green(), colour.blue()


def _printable(words: str) -> str:
    """The words without the characters that XML forbids, which Qt would let through."""
    return NOT_XML.sub("", words)


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer
