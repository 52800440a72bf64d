"""The Train view."""

from coinbag.core.errors import translatable

TITLE = translatable("Train")
QUESTION = translatable("Why train with this loss, and not with another?")
