"""The Bag view."""

from coinbag.core.errors import translatable

TITLE = translatable("Bag")
QUESTION = translatable("Why is that cost a number of yes/no questions?")
