"""The Language view."""

from coinbag.core.errors import translatable

TITLE = translatable("Language")
QUESTION = translatable("What does a language model's loss mean?")
