"""The Curves view."""

from coinbag.core.errors import translatable

TITLE = translatable("Curves")
QUESTION = translatable("What does it cost to assume p̂ when the truth is p?")
