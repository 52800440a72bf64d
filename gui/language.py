"""The interface's language, through Qt's translation catalogues."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from coinbag.assets import ASSETS
from coinbag.core import InputError
from coinbag.core.cost import Unit

LANGUAGES = {"en": "English", "zh": "简体中文"}
_LOCALES = {"zh": "zh_CN"}


def tr(text: str, /, **values: object) -> str:
    """The text in the current language, with each {name} filled in if values are given."""
    translated = QCoreApplication.translate("coinbag", text)
    return translated.format(**values) if values else translated


def tr_lesson(text: str) -> str:
    """A title or caption of the built-in lesson in the current language; any other as it is."""
    return QCoreApplication.translate("lesson", text)


def explain(error: InputError) -> str:
    """An error's message in the current language."""
    values = {k: explain(v) if isinstance(v, InputError) else v for k, v in error.values.items()}
    return tr(error.code).format(**values)


def unit_name(unit: Unit) -> str:
    return tr("bits") if unit == "bits" else tr("nats")


def system_language() -> str:
    """The first of the system's languages that coinbag speaks."""
    spoken = (name[:2] for name in QLocale.system().uiLanguages())
    return next((code for code in spoken if code in LANGUAGES), "en")


def use_language(code: str) -> None:
    """Switch the language of all that is built or drawn from now on."""
    app = QCoreApplication.instance()
    assert app is not None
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
