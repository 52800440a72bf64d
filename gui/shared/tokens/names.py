"""Characters and tokens as they can be shown, even those that leave no ink."""

import unicodedata

from coinbag.gui.language import tr

_SIGNS = {"\n": "↵", "\t": "→"}


def visible(text: str) -> str:
    """The text on one line, with a sign for each character that would not show."""
    if text.isprintable():
        return text
    return "".join(
        _SIGNS.get(c) or (c if c.isprintable() else " " if c.isspace() else "·") for c in text
    )


def alone(text: str) -> str:
    """A character or token that stands by itself: an accent gets a blank to sit on."""
    marks = text and unicodedata.category(text[0]).startswith("M")
    return "\u00a0" + visible(text) if marks else visible(text)


def name_of(text: str) -> str:
    """A character or token for a list: spaces and line ends by name, or else as ␣ and ↵."""
    names = {" ": tr("space"), "\n": tr("new line"), "\t": tr("tab")}
    return names.get(text) or alone(text).replace(" ", "␣")
