"""The Softmax view."""

from coinbag.core.errors import translatable

TITLE = translatable("Softmax")
QUESTION = translatable("What does a framework's cross-entropy loss do with my logits?")
