"""The Overfit view."""

from coinbag.core.errors import translatable

TITLE = translatable("Overfit")
QUESTION = translatable("Why does the validation loss rise while accuracy holds?")
