"""The Chinese catalogue is complete, and the bundled fonts can show all of it."""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtGui import QRawFont

ROOT = Path(__file__).parents[2]
CATALOGUE = ROOT / "assets" / "translations" / "coinbag_zh_CN.ts"


def test_every_string_is_translated_and_compiled():
    check = subprocess.run(
        [sys.executable, "-X", "utf8", ROOT / ".ci" / "translations.py", "--check"],
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    output = check.stdout + check.stderr
    assert (check.returncode, output) == (0, ""), output


def test_every_character_of_every_translation_is_in_a_bundled_font(app):
    translations = ElementTree.parse(CATALOGUE).iter("translation")
    characters = {letter for words in translations for letter in words.text or ""} - {"\n"}
    assert "熵" in characters
    for weights in (("Regular",), ("SemiBold", "Bold")):
        paths = [path for w in weights for path in (ROOT / "assets" / "fonts").glob(f"*-{w}.otf")]
        fonts = [QRawFont(str(path), 12) for path in paths]
        missing = {c for c in characters if not any(f.supportsCharacter(ord(c)) for f in fonts)}
        assert missing == set(), weights
