"""Colours and sizes. One colour has one meaning, in sliders, plots and formulas alike."""

from dataclasses import dataclass, replace
from functools import cache

from PySide6.QtGui import QColor

from coinbag.core.errors import translatable

# Text sizes, in page units. Nothing on a figure is smaller than SMALL.
SMALL = 17
BODY = 19
TITLE = 21
CAPTION = 22
LARGE = 26
FORMULA = 30

# Line widths and distances, in page units.
HAIRLINE = 1.2
LINE = 2.4
THICK = 4.0
MARKER = 8.0  # radius
GAP = 6.0

TEXT_PIXELS = 14  # of the controls
OUTCOME_INKS = 8  # in every theme


@dataclass(frozen=True, eq=False)
class Theme:
    """Named inks. Those that text may wear have 4.5:1 contrast with the ground and the shelf."""

    name: str
    dark: bool
    inks: dict[str, str]

    def colour(self, ink: str) -> QColor:
        """The ink of that name; "truth/30" is that ink at 30% opacity."""
        return _colour(self, ink)


def outcome_ink(colour: int) -> str:
    """The ink of an outcome, from its place in the palette."""
    return f"outcome{colour}"


@cache
def see_through(theme: Theme) -> Theme:
    """The theme for an unknown ground: its faintest inks become veils, which show on any."""
    ink = theme.inks["ink"].removeprefix("#")
    return replace(
        theme, inks=theme.inks | {"grid": f"#22{ink}", "shelf": f"#0e{ink}", "ring": "transparent"}
    )


@cache
def _colour(theme: Theme, ink: str) -> QColor:
    name, _, percent = ink.partition("/")
    colour = QColor(theme.inks[name])
    colour.setAlphaF(colour.alphaF() * int(percent or 100) / 100)
    return colour


def _theme(name: str, dark: bool, outcomes: str, **inks: str) -> Theme:
    palette = {outcome_ink(place): colour for place, colour in enumerate(outcomes.split())}
    ring = {"ring": inks["ground"]}  # parts a mark from what it lies on
    return Theme(name, dark, inks | ring | palette)


# The outcomes are blue, red, green, orange, purple, brown, grey and gold. Red, orange, brown
# and gold are one hue to the colour-blind, and so each has a lightness of its own.
LIGHT = _theme(
    "light",
    dark=False,
    outcomes="#016be4 #900525 #1e7b55 #bf4c00 #5d289d #542101 #5f5e6e #775000",
    ground="#ffffff",  # behind a figure, and the ink of text on a filled shape
    shelf="#f3f5f7",  # behind the controls
    grid="#e2e5ea",
    edge="#c6ccd5",
    axis="#7d8594",
    muted="#596173",
    ink="#1b2030",
    truth="#0d5654",
    assumed="#be0c96",
    rival="#9c601a",
    error="#b3261e",
)
DARK = _theme(
    "dark",
    dark=True,
    outcomes="#5f99fb #ff4a50 #51d18f #ff9d2e #d1a6ff #bb9277 #a1b1be #efe163",
    ground="#14171f",
    shelf="#1e222d",
    grid="#2b303d",
    edge="#434a5b",
    axis="#737c8f",
    muted="#a4adbf",
    ink="#eef1f6",
    truth="#7ff0dc",
    assumed="#e36aad",
    rival="#fdb14f",
    error="#ff8a80",
)
CONTRAST = _theme(
    "contrast",
    dark=False,
    outcomes="#0c45d4 #9d0100 #00583c #c44e00 #43038f #44220c #545b6a #4c4900",
    ground="#ffffff",
    shelf="#ffffff",
    grid="#b4b9c2",
    edge="#5c6370",
    axis="#000000",
    muted="#23272f",
    ink="#000000",
    truth="#003134",
    assumed="#85187a",
    rival="#955711",
    error="#a00000",
)
THEMES = {theme.name: theme for theme in (LIGHT, DARK, CONTRAST)}
THEME_TITLES = {
    "light": translatable("Light"),
    "dark": translatable("Dark"),
    "contrast": translatable("High Contrast"),
}
