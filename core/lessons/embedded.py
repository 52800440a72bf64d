"""The lesson file of one step that an exported PNG or SVG carries, so that coinbag can open it."""

import base64
import html
import re
from io import BytesIO
from pathlib import Path

from coinbag.core.errors import InputError
from coinbag.core.lessons.file import MOST_BYTES, Layers, LessonFile, read_bytes, read_lesson

PNG_KEY = "coinbag"
MOST_PICTURE_BYTES = 100_000_000
# XML 1.0 has no way to write these, not even as character references.
NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

_BASE64 = "base64,"  # opens a lesson that holds such characters; no TOML file starts so
_SVG_METADATA = '<metadata id="coinbag">{}</metadata>\n'
_SVG_PATTERN = re.compile(rb'<metadata[^<>]{0,200}\bid="coinbag"[^<>]{0,200}>([^<]*)<')


def svg_with_lesson(svg: bytes, lesson: str) -> bytes:
    """The SVG with a lesson's text inside it."""
    if NOT_XML.search(lesson):
        lesson = _BASE64 + base64.b64encode(lesson.encode()).decode()
    head, tail = svg.rsplit(b"</svg>", 1)
    return head + _SVG_METADATA.format(html.escape(lesson, quote=False)).encode() + b"</svg>" + tail


def load_embedded(path: Path, layers: Layers | None = None) -> LessonFile:
    """The scene in a picture that coinbag exported."""
    content = read_bytes(path, MOST_PICTURE_BYTES)
    try:
        if len(content) > MOST_PICTURE_BYTES:
            raise InputError("A picture holds up to {most} MB.", most=MOST_PICTURE_BYTES // 10**6)
        lesson = _in_png(content) if path.suffix.lower() == ".png" else _in_svg(content)
        if not lesson:
            raise InputError(
                "This picture carries no scene. Open the file as coinbag exported it: "
                "other programs often drop the scene when they save a copy."
            )
        return read_lesson(lesson.encode(), layers)
    except InputError as error:
        raise InputError("{file}: {cause}", file=path.name, cause=error) from None


def _in_svg(content: bytes) -> str:
    match = _SVG_PATTERN.search(content)
    text = match[1] if match else b""
    if not text.startswith(_BASE64.encode()):
        return html.unescape(text.decode(errors="replace"))
    try:
        return base64.b64decode(text[len(_BASE64) :]).decode()
    except ValueError:
        return ""


def _in_png(content: bytes) -> str:
    from PIL import PngImagePlugin

    # Pillow unpacks 1 MiB of text unless it is told otherwise.
    PngImagePlugin.MAX_TEXT_CHUNK = max(PngImagePlugin.MAX_TEXT_CHUNK, MOST_BYTES + 1)
    try:
        return str(PngImagePlugin.PngImageFile(BytesIO(content)).info.get(PNG_KEY, ""))
    except (OSError, SyntaxError, ValueError):
        raise InputError("This is no PNG picture, or a damaged one.") from None
