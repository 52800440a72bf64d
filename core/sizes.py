"""The size of an exported figure."""

import re
from typing import Literal, NamedTuple

from coinbag.core.errors import InputError

MM_PER_INCH = 25.4
POINTS_PER_INCH = 72
SCREEN_DPI = 96
PRINT_DPI = 600
LEAST_POINTS = 7.1  # journals ask for 7; the rest absorbs rounding in the file formats
LIMITS = {"px": (64, 10_000), "mm": (20, 2_000)}
_LEAST_PIXELS = 9.5
_MOST_PIXELS = 50_000_000

_SIDE = r"(\d{1,6}(?:[.,]\d+)?)\s*(px|mm|cm|in)?"
_SIZE = re.compile(rf"\s*{_SIDE}\s*[x×*]\s*{_SIDE}\s*", re.IGNORECASE)
_IN_MILLIMETRES = {"mm": 1.0, "cm": 10.0, "in": MM_PER_INCH}


class Size(NamedTuple):
    width: float
    height: float
    unit: Literal["px", "mm"] = "px"

    def __str__(self) -> str:
        return f"{self.width:g} × {self.height:g} {self.unit}"

    @property
    def inches(self) -> tuple[float, float]:
        per_inch = MM_PER_INCH if self.unit == "mm" else SCREEN_DPI
        return self.width / per_inch, self.height / per_inch

    @property
    def dpi(self) -> float:
        """The resolution of a bitmap; a poster gets less than a column, to stay within memory."""
        width, height = self.inches
        most: float = (_MOST_PIXELS / (width * height)) ** 0.5
        return min(PRINT_DPI, most) if self.unit == "mm" else SCREEN_DPI

    @property
    def pixels(self) -> tuple[int, int]:
        width, height = self.inches
        return round(width * self.dpi), round(height * self.dpi)

    @property
    def least_text(self) -> float:
        """The smallest readable text, in this size's unit."""
        return LEAST_POINTS * MM_PER_INCH / POINTS_PER_INCH if self.unit == "mm" else _LEAST_PIXELS

    def in_points(self, length: float) -> float:
        return length / self.width * self.inches[0] * POINTS_PER_INCH


PAPERS = {"A4": Size(210, 297, "mm"), "Letter": Size(215.9, 279.4, "mm")}


def parse_size(text: str) -> Size:
    """A size such as 1920x1080 (pixels), 85x60mm, 8.5x6cm, 7x4in or A4.

    >>> parse_size("8,5 × 6 cm")
    Size(width=85.0, height=60.0, unit='mm')
    """
    if paper := PAPERS.get(text.strip().title()):
        return paper
    match = _SIZE.fullmatch(text)
    units = {unit.lower() for unit in match.group(2, 4) if unit} if match else set()
    if not match or len(units) > 1:
        raise InputError(
            "“{text}” is no size. Write it as 1920x1080, 85x60mm or A4.", text=text[:40]
        )
    unit = units.pop() if units else "px"
    width, height = (float(side.replace(",", ".")) for side in match.group(1, 3))
    if unit == "px":
        size = Size(round(width), round(height))
    else:
        size = Size(width * _IN_MILLIMETRES[unit], height * _IN_MILLIMETRES[unit], "mm")
    least, most = LIMITS[size.unit]
    if not least <= min(size[:2]) <= max(size[:2]) <= most:
        raise InputError(
            "The size is {size}, but each side must lie between {least} and {most} {unit}.",
            size=str(size),
            least=least,
            most=most,
            unit=size.unit,
        )
    return size
