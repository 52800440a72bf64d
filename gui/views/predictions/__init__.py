"""The Predictions view."""

from coinbag.core.errors import translatable

TITLE = translatable("Predictions")
QUESTION = translatable("Why is it the loss of a classifier, and how good is mine?")
