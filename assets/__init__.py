"""Fonts, icons, lessons, translations and examples."""

from pathlib import Path

ASSETS = Path(__file__).parent
