"""The bundled fonts, so that every machine and every export shows the same letters."""

from functools import cache
from typing import Literal, TypeAlias

from PySide6.QtGui import QFont, QFontDatabase

from coinbag.assets import ASSETS
from coinbag.gui.theme import SMALL

Face: TypeAlias = Literal[
    "sans", "bold", "roman", "italic", "subscript", "superscript", "hat", "sign"
]

SANS = ["Inter", "Noto Sans CJK SC"]
_SERIF = ["STIXGeneral", *SANS]
_SERIF_SCALE = 1.16  # STIX looks smaller than Inter at the same size
_SCRIPT_SCALE = 0.8
_SIGN_SCALE = 1.45  # at the size of the text, ∞ looks like a speck


@cache
def load_fonts() -> None:
    """Make the bundled fonts known to Qt; needs the application object."""
    for path in sorted((ASSETS / "fonts").glob("*.otf")):
        if str(path).isascii():
            QFontDatabase.addApplicationFont(str(path))  # mapped, and so cheaper
        else:  # off screen on Windows, Qt cannot open a path that the code page cannot spell
            QFontDatabase.addApplicationFontFromData(path.read_bytes())


def as_typed(families: list[str]) -> QFont:
    """A font without alternates, which make an arrow of "-->" and lose "=" from a PDF's text."""
    result = QFont(families)
    for feature in ("calt", "case"):
        result.setFeature(QFont.Tag(feature), 0)
    return result


@cache
def font(face: Face, size: int) -> QFont:
    """A figure's font. It is unhinted, so that text keeps its shape as the page scales."""
    load_fonts()
    result = as_typed(SANS if face in ("sans", "bold") else _SERIF)
    if face in ("subscript", "superscript"):
        size = max(SMALL, round(size * _SCRIPT_SCALE))
    elif face == "sign":
        size = round(size * _SIGN_SCALE)
    elif face not in ("sans", "bold"):
        size = round(size * _SERIF_SCALE)
    result.setPixelSize(size)
    result.setItalic(face in ("italic", "hat"))
    result.setWeight(QFont.Weight.DemiBold if face == "bold" else QFont.Weight.Normal)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return result
