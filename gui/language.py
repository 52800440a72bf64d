"""The interface's language, through Qt's translation catalogues, and its notation."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from coinbag.assets import ASSETS
from coinbag.core.cost import Unit
from coinbag.core.errors import Message
from coinbag.core.lessons.notation import USUAL, Symbols

LANGUAGES = {"en": "English", "zh": "简体中文"}
_LOCALES = {"zh": "zh_CN"}
_symbols = USUAL


def tr(text: str, /, **values: object) -> str:
    """The text in the current language and symbols. Each {name} is filled in just as given."""
    translated = _written(text, _symbols)
    return translated.format(**values) if values else translated


@lru_cache(maxsize=2048)
def _written(text: str, symbols: Symbols) -> str:
    return symbols.written_in(QCoreApplication.translate("coinbag", text))


def tr_lesson(text: str) -> str:
    """A title or caption of the built-in lesson in the current language; any other as it is."""
    return QCoreApplication.translate("lesson", text)


def explain(message: Message) -> str:
    """A message, or an `InputError`, as a sentence in the current language."""
    values = {k: explain(v) if isinstance(v, Message) else v for k, v in message.values.items()}
    return QCoreApplication.translate("coinbag", message.code).format(**values)


def unit_name(unit: Unit) -> str:
    """The translated name of a unit."""
    return tr("bits") if unit == "bits" else tr("nats")


def system_language() -> str:
    """The first of the system's languages that coinbag speaks."""
    spoken = (name[:2] for name in QLocale.system().uiLanguages())
    return next((code for code in spoken if code in LANGUAGES), "en")


def symbols_in_use() -> Symbols:
    """The symbols in which p, p̂ and y are being written."""
    return _symbols


def use_symbols(symbols: Symbols) -> None:
    """Switch the symbols of all that is built or drawn from now on."""
    global _symbols
    _symbols = symbols


@contextmanager
def using_symbols(symbols: Symbols | None) -> Iterator[None]:
    """Draw in other symbols for a while; None keeps those in use."""
    before = _symbols
    use_symbols(symbols or before)
    try:
        yield
    finally:
        use_symbols(before)


def use_language(code: str) -> None:
    """Switch the language of all that is built or drawn from now on."""
    app = QCoreApplication.instance()
    assert app is not None
    _written.cache_clear()
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    if code not in _LOCALES:
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("coinbag", str(ASSETS / "translations"))):
        translator = QTranslator(app)
        if translator.load(f"{name}_{_LOCALES[code]}", folder):
            app.installTranslator(translator)
